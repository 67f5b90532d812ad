"""Speeches and releases: whose text an article is, and which of its paragraphs are in that person's own voice."""

import re
from collections.abc import Sequence
from itertools import takewhile

from ...core.articles import Article, Span
from ...core.sentences import sentences
from ...core.terms import words
from .people import Entity
from .quotes import Quote
from .words import NAMES

_OFFICIAL = re.compile(r"(?:^|[./])(?:gov|govt|gouv|gc|parliament)(?:\.[a-z]{2})?(?:/|$)")
_COLLECTION = re.compile(r"\b(?:transcripts|speeches|(?:press|media) releases|office of)\b", re.IGNORECASE)
FIRST_PERSON = re.compile(r"\b(?:I|[Mm]y|[Ww]e|[Oo]ur)\b")
SAYS_I = re.compile(r"\bI\b")
_SPOKEN = re.compile(r"\b(?:speech|remarks|address|lecture|oration|transcript|doorstop|press conference)\b", re.I)
_SHARED = re.compile(r"\b(?:joint(?! (?:press|door))|communiqu[eé]|spokes(?:person|man|woman)|letter)\b", re.IGNORECASE)
_OFFICE_ACTS = re.compile(
    r"\b[Tt]he (?:Prime Minister|President|Mayor|Governor|Senator|Congress(?:wo)?man),? (?:today|said)\b"
)
_HANDS_OVER = re.compile(
    r"\b(?:following|this) (?:(?!joint)[a-z]+ ){0,2}(?:statement|remarks|speech|comments?|op-ed|column)\b"
    r"(?! from| by| on behalf)"
    r"|\b(?:remarks|speech|statement),? \(?"
    r"(?:as (?:prepared|delivered)|(?:(?:is|are) )?below|follows?)\b[^.:\n]{0,40}(?=[.:])"
)
_BYLINE = re.compile(r"By:? (?!.*\band\b).{5,60}")
_ANOTHER_ACTS = re.compile(
    r"\b(?:[A-Z][a-z]+|who)(?: \([^()]{1,25}\))? (?:today )?"
    r"(?:released|issued|made|gave|sent|offered|delivered) (?:the )?$"
)
_JOINED = re.compile(r"[,&/]|\b(?:and|Sens|Reps|Senators|Representatives)\b", re.IGNORECASE)
_NOT_ALONE = re.compile(
    r"\b(?:joins?|leads|colleagues|delegation|ICYMI|in the news|in case you missed)\b", re.IGNORECASE
)
_LONGEST_LEAD = 450
_OWN_NAME = re.compile(r"\b(?:I am|I['’]m|[Mm]y name is|[Mm]y (?:wife|husband))\b")
SEVERAL = re.compile(r"\b(?:Sens|Reps|Senators|Representatives|Congressmen)\b|\) and [A-Z]| and (?:Sen|Rep|Congress)")
SIGN_OFF = re.compile(r"#\s?#\s?#|-\s?30\s?-|(?:Background|BACKGROUND|Note|NOTE|Contact|Next Article)\b")


def own_speaker(article: Article) -> str | None:
    """Whose text it is: as given, or the author of a speech, a release or a page of a public body's own site."""
    is_own = article.genre in ("speech", "release") or any(
        _OFFICIAL.search(_host(address or "")) for address in (article.url, article.source)
    )
    is_own = is_own or bool(_COLLECTION.search(article.source or ""))
    author = (
        article.author
        if is_own and article.author and 1 < len(article.author.split()) < 5 + article.author.endswith("Jr.")
        else None
    )
    if author and (words(author)[-1:] or [""])[0] in NAMES["organisations"] | {"staff"}:
        author = None
    return (article.speaker or "").strip() or author


def _host(address: str) -> str:
    """Of an archived copy, that of the original."""
    original = re.sub(r"^https?://web\.archive\.org/web/\w+/", "", address)
    return "/".join(original.split("/")[:3])


def own_paragraphs(
    article: Article, text: str, paragraphs: Sequence[Span], quotes: Sequence[Sequence[Quote]], owner: Entity
) -> dict[int, Span]:
    """All of a speech; of a release that speaks of its owner, only a statement that it hands over to. By index."""
    named = surname_of(owner)
    narration = [_narration(text, span, own) for span, own in zip(paragraphs, quotes, strict=True)]
    told = [index for index, own in enumerate(narration) if _speaks_of(own, named, bool(quotes[index]))]
    is_given = bool(article.speaker) or article.genre == "speech"
    is_spoken = is_given or bool(_SPOKEN.search(article.title))
    if is_spoken:  # a speech may name its own speaker, or a relative
        told = [index for index in told if index < 3 or quotes[index] or "said" in narration[index]]
        told = [index for index in told if not _OWN_NAME.search(narration[index])]
    spans = dict(enumerate(paragraphs))
    first, is_handed = 0, bool(told) and not (is_spoken and _is_under_way(narration[: told[0]]))
    if is_handed:
        if not (handed := handover(text, paragraphs[: told[:4][-1] + 1], named)):
            return {}
        first, start = handed
        rest = text[start : paragraphs[first][1]]
        is_quoted_next = first + 1 < len(paragraphs) and is_quotation(paragraphs[first + 1], quotes[first + 1])
        if quotes[first] or is_quoted_next or named.search(rest) or not FIRST_PERSON.search(rest):
            first += 1
        else:  # the statement starts in the same paragraph
            spans[first] = start, paragraphs[first][1]
            told = [index for index in told if index != first]
    elif not is_given and (_SHARED.search(article.title) or (not is_spoken and _SHARED.search(text, 0, 150))):
        return {}
    stops = {*told, *(index for index, own in enumerate(narration) if index > first and SIGN_OFF.match(own))}
    run = list(takewhile(lambda index: index not in stops, range(first, len(paragraphs))))
    own = [index for index in run if not is_quotation(paragraphs[index], quotes[index])]
    in_first_person = [index for index in own if FIRST_PERSON.search(narration[index])]
    if is_handed:  # after the last "I" or "we", the words may be the press office's again
        own = [index for index in own if index <= in_first_person[-1]] if in_first_person and own[0] == first else []
    elif not (is_spoken or in_first_person):
        own = []
    return {index: spans[index] for index in own}


def opening_statement(
    article: Article, text: str, paragraphs: Sequence[Span], quotes: Sequence[Sequence[Quote]], owner: Entity
) -> dict[int, Span]:
    """The speech before the first question, where it has no label. A host would greet the owner."""
    opening = text[: paragraphs[-1][1]] if paragraphs else ""
    is_greeted = surname_of(owner).search(opening) or any(f", {role}" in opening for role in owner.roles)
    if is_greeted or "joint" in article.title.lower() or not _SPOKEN.search(article.title):
        return {}
    own = own_paragraphs(article, text, paragraphs, quotes, owner)
    return own if _is_under_way([text[start:end] for start, end in own.values()]) else {}


def _is_under_way(narration: Sequence[str]) -> bool:
    """Whether these paragraphs are somebody's speech, and no press office's heading or lead."""
    return sum(bool(SAYS_I.search(each)) for each in narration) > 1


def is_owners_alone(title: str, owner: Entity) -> bool:
    """Whether a release's title is about its owner and nobody beside."""
    named = surname_of(owner).search(title)
    if not named or named.start() > 45 or _SHARED.search(title) or _NOT_ALONE.search(title):
        return False
    return not _JOINED.search(title, 0, named.end() + 5)


def surname_of(owner: Entity) -> re.Pattern[str]:
    surname = [word for word in owner.name.split() if word.lower().rstrip(".") not in NAMES["suffixes"]][-1:]
    return re.compile(
        rf"(?<!\w){re.escape(''.join(surname).rstrip(','))}(?!\w| Government| Administration)", re.IGNORECASE
    )


def handover(text: str, paragraphs: Sequence[Span], named: re.Pattern[str]) -> tuple[int, int] | None:
    """The paragraph in which the owner alone is given the floor, and where that sentence ends."""
    for index, (start, end) in enumerate(paragraphs):
        if _BYLINE.fullmatch(text, start, end) and named.search(text, start, end):
            return index, end
        if words := _HANDS_OVER.search(text, start, end):
            lead = max(start, words.start() - _LONGEST_LEAD)
            names = [*named.finditer(text, lead, words.end())]
            if not names or SEVERAL.search(text, lead, words.start()):
                return None
            if _ANOTHER_ACTS.search(text, names[-1].end(), words.start()):
                return None
            colon = text.find(":", words.end(), end)
            stop = next((last for _, last in sentences(text, words.start(), end)), end)
            rest = colon + 1 if 0 <= colon < stop else stop
            return index, end - len(text[rest:end].lstrip())
    return None


def _speaks_of(narration: str, named: re.Pattern[str], has_quotes: bool) -> bool:
    is_prose = len(narration) > 120 or narration.endswith((".", ":")) or has_quotes
    return is_prose and bool(named.search(narration) or _OFFICE_ACTS.search(narration))


def is_quotation(paragraph: Span, quotes: Sequence[Quote]) -> bool:
    """A paragraph that opens with a quote: in a speech, someone else's words."""
    return bool(quotes) and quotes[0].outer[0] == paragraph[0] and not quotes[0].is_fragment


def _narration(text: str, paragraph: Span, quotes: Sequence[Quote]) -> str:
    edges = [paragraph[0], *(edge for quote in quotes for edge in quote.outer), paragraph[1]]
    return " ".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
