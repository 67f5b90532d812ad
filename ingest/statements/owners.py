"""Speeches and releases: whose text an article is, and which of its paragraphs are in that person's own voice."""

import re
from collections.abc import Sequence
from itertools import takewhile

from ...core.articles import Article, Span
from ...core.terms import words
from .people import Entity
from .quotes import Quote
from .words import NAMES

_OFFICIAL = re.compile(r"(?:^|[./])(?:gov|govt|gouv|gc|parliament)(?:\.[a-z]{2})?(?:/|$)")
_COLLECTION = re.compile(r"\b(?:transcripts|speeches|(?:press|media) releases|office of)\b", re.IGNORECASE)
_FIRST_PERSON = re.compile(r"\b(?:I|[Mm]y|[Ww]e|[Oo]ur)\b")
_SPOKEN = re.compile(r"\b(?:speech|remarks|address|transcript|doorstop|press conference)\b", re.IGNORECASE)
_SHARED = re.compile(r"\b(?:joint(?! (?:press|door))|communiqu[eé]|spokes(?:person|man|woman)|letter)\b", re.IGNORECASE)
_OFFICE_ACTS = re.compile(
    r"\b[Tt]he (?:Prime Minister|President|Mayor|Governor|Senator|Congress(?:wo)?man),? (?:today|said)\b"
)
_HANDS_OVER = re.compile(r"\b(?:following|this) (?:(?!joint)[a-z]+ ){0,2}(?:statement|remarks|speech|comments?)\b")
_OWN_NAME = re.compile(r"\b(?:I am|I['’]m|[Mm]y name is|[Mm]y (?:wife|husband))\b")
_SEVERAL = re.compile(r"\b(?:Sens|Reps|Senators|Representatives|Congressmen)\b|\) and [A-Z]")
_SIGN_OFF = re.compile(r"#\s?#\s?#|-\s?30\s?-|(?:Background|BACKGROUND|Note|NOTE|Contact)\b")


def own_speaker(article: Article) -> str | None:
    """Whose text it is: as given, or the author of a speech, a release or a page of a public body's own site."""
    is_own = article.genre in ("speech", "release") or any(
        _OFFICIAL.search("/".join((address or "").split("/")[:3])) for address in (article.url, article.source)
    )
    is_own = is_own or bool(_COLLECTION.search(article.source or ""))
    author = article.author if is_own and article.author and 1 < len(article.author.split()) < 5 else None
    if author and (words(author)[-1:] or [""])[0] in NAMES["organisations"] | {"staff"}:
        author = None
    return (article.speaker or "").strip() or author


def own_paragraphs(
    article: Article, text: str, paragraphs: Sequence[Span], quotes: Sequence[Sequence[Quote]], owner: Entity
) -> list[int]:
    """All of a speech; of a release that speaks of its owner, only a statement that it hands over to."""
    surname = [word for word in owner.name.split() if word.lower().rstrip(".") not in NAMES["suffixes"]][-1:]
    named = re.compile(rf"(?<!\w){re.escape(''.join(surname))}(?!\w| Government| Administration)", re.IGNORECASE)
    narration = [_narration(text, span, own) for span, own in zip(paragraphs, quotes, strict=True)]
    told = [index for index, own in enumerate(narration) if _speaks_of(own, named, bool(quotes[index]))]
    is_given = bool(article.speaker) or article.genre == "speech"
    if is_given or _SPOKEN.search(article.title):  # a speech may name its own speaker, or a relative
        told = [index for index in told if index < 3 or quotes[index] or "said" in narration[index]]
        told = [index for index in told if not _OWN_NAME.search(narration[index])]
    first = told[0] + 1 if told else 0
    if told:
        handover = _HANDS_OVER.search(opening := narration[told[0]])
        if not handover or _SEVERAL.search(opening, 0, handover.start()) or not named.search(opening, 0, 160):
            return []
    elif not is_given and (_SHARED.search(article.title) or _SHARED.search(text, 0, 150)):
        return []
    stops = {*told, *(index for index, own in enumerate(narration) if index > first and _SIGN_OFF.match(own))}
    run = list(takewhile(lambda index: index not in stops, range(first, len(paragraphs))))
    own = [index for index in run if not is_quotation(paragraphs[index], quotes[index])]
    in_first_person = [index for index in own if _FIRST_PERSON.search(narration[index])]
    if told:  # after the last "I" or "we", the words may be the press office's again
        return [index for index in own if index <= in_first_person[-1]] if in_first_person and own[0] == first else []
    return own if is_given or in_first_person or _SPOKEN.search(article.title) else []


def _speaks_of(narration: str, named: re.Pattern[str], has_quotes: bool) -> bool:
    is_prose = len(narration) > 120 or narration.endswith((".", ":")) or has_quotes
    return is_prose and bool(named.search(narration) or _OFFICE_ACTS.search(narration))


def is_quotation(paragraph: Span, quotes: Sequence[Quote]) -> bool:
    """A paragraph that opens with a quote: in a speech, someone else's words."""
    return bool(quotes) and quotes[0].outer[0] == paragraph[0] and not quotes[0].is_fragment


def _narration(text: str, paragraph: Span, quotes: Sequence[Quote]) -> str:
    edges = [paragraph[0], *(edge for quote in quotes for edge in quote.outer), paragraph[1]]
    return " ".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
