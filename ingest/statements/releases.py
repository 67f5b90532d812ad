"""Quotes with no tag, in a release that gives words to its owner and to nobody else."""

import re
from collections.abc import Iterator, Sequence

from ...core.articles import Article, Span
from .cast import Cast
from .owners import FIRST_PERSON, SEVERAL, handover, is_owners_alone, surname_of
from .people import Entity
from .speech import Speech, Voice
from .tokens import within

_JOINT = re.compile(
    rf"{SEVERAL.pattern}|(?i:\b(?:joined|joint|bicameral|delegation|letter|and (?:U\.S\. )?(?:sen|rep|congress)\w*"
    r"|(?:lawmakers|members|senators|they) (?:wrote|said|write|stated))\b)"
)
_OWN_OCCASION = re.compile(r"\b(?:statement|remarks|speech)\b.*:$")
_SUBJECT_HEADING = re.compile(r"On [^,:.]{3,80}:")
_NEAR = 250
_LEAD = 600


def give_to_owner(
    article: Article, text: str, paragraphs: Sequence[Span], speeches: Sequence[Speech], cast: Cast
) -> None:
    if not (owner := cast.owner):
        return
    quotes = [speech for speech in speeches if speech.kind == "direct" and not speech.fragment]
    if all(quote.voice.sure for quote in quotes) or any(_is_anothers(text, quote, owner) for quote in quotes):
        return
    named, lead = surname_of(owner), text[: min(quotes[0].span[0], _LEAD)]
    has_the_floor = not named.search(article.title) and handover(text, paragraphs[:5], named)
    if not (has_the_floor or is_owners_alone(article.title, owner)) or _JOINT.search(lead):
        return
    for run in _runs(text, quotes):
        start, end = run[0].span[0], run[-1].span[1]
        before = text[max(0, start - _LEAD) : start - 1].rstrip().rpartition("\n")[2]
        others = within(cast.references, (max(text.rfind(before, 0, start), start - _NEAR), start))
        has_other = any(each.entity.kind == "person" and each.entity is not owner for each in others)
        # A colon announces someone's words, and not always the owner's.
        is_handed = _SUBJECT_HEADING.fullmatch(before) or (named.search(before) and _OWN_OCCASION.search(before))
        is_announced = not is_handed and (has_other or before.endswith(":"))
        is_doubtful = is_announced or _JOINT.search(before) or named.search(text, start, end)
        if FIRST_PERSON.search(text, start, end) and not is_doubtful:
            for speech in run:
                speech.voice = speech.voice if speech.voice.sure else Voice(None, owner, "author", True)


def _is_anothers(text: str, quote: Speech, owner: Entity) -> bool:
    """With a tag or a label, a quote that has no speaker is still someone's: "the lawmakers wrote"."""
    entity = quote.voice.entity
    is_marked = quote.cue is not None or text.endswith(": ", 0, quote.span[0] - 1)
    return entity is not owner and (is_marked or (entity is not None and entity.kind == "person"))


def _runs(text: str, quotes: Sequence[Speech]) -> Iterator[list[Speech]]:
    """Quotes that fill paragraphs, with nothing but marks between them."""
    run: list[Speech] = []
    for quote in quotes:
        if run and any(map(str.isalnum, text[run[-1].span[1] : quote.span[0]])):
            yield run
            run = []
        if not quote.cue and (run or "\n" in text[max(0, quote.span[0] - 3) : quote.span[0]]):
            run.append(quote)
    if run:
        yield run
