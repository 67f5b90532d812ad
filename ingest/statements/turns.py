"""Transcripts, speeches and statements: text that is speech without quotation marks."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...core.articles import Article, Span
from ...core.sentences import sentences
from ...core.terms import words
from .attribution import Speech
from .cast import Cast, Entity, office_of
from .names import TITLES
from .quotes import Quote
from .speakers import Voice
from .words import NAMES, ROLES

_LABEL = re.compile(
    r"(?P<name>[A-ZÀ-Þ][\w.'’-]{0,25}(?: (?:[A-ZÀ-Þ0-9][\w.'’-]{0,25}|of|for|the|de|van)){0,6}?)"
    r"(?:,? \([^()\n]{1,60}\)|, [A-Z][^:\n.]{1,70})? ?:(?: +|$)|(?P<letter>[QA])\. +",
    re.MULTILINE,
)
_OFFICIAL = re.compile(r"(?:^|[./])(?:gov|govt|gouv|gc|parliament)(?:\.[a-z]{2})?(?:/|$)")
_COLLECTION = re.compile(r"\b(?:transcripts|speeches|(?:press|media) releases|office of)\b", re.IGNORECASE)
_FIRST_PERSON = re.compile(r"\b(?:I|[Mm]y|[Ww]e|[Oo]ur)\b")
_SPOKEN = re.compile(
    r"\b(?:speech|remarks|address|transcript|doorstop|press conference|statement (?:on|to))\b", re.IGNORECASE
)
_SHARED = re.compile(r"\b(?:joint(?! (?:press|door))|communiqu[eé]|spokes(?:person|man|woman))\b", re.IGNORECASE)
_ENDS_SENTENCE = re.compile(r"""[.?!…]['"’”)\]]*$""")
_ASIDE = re.compile(r"[\[(][^\n]*[\])]\.?$")
_LONGEST_STATEMENT = 900


@dataclass(frozen=True, slots=True)
class _Label:
    name: str
    span: Span
    end: int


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


def find_turns(
    article: Article, text: str, paragraphs: Sequence[Span], quotes: Sequence[Sequence[Quote]], cast: Cast
) -> dict[int, list[Speech]]:
    """The speech of each paragraph that belongs to a turn, by the paragraph's index."""
    name = own_speaker(article)
    owner = cast.person(name) if name else None
    labels = _labels(text, paragraphs, article, owner)
    voice = None
    if owner and not labels and _is_monologue(article, text, paragraphs, quotes, cast, owner):
        voice = Voice(None, owner, "given" if article.speaker else "author", True)
    voices = _voices(labels, cast, owner, article)
    turns: dict[int, list[Speech]] = {}
    for index, (start, end) in enumerate(paragraphs):
        if label := labels.get(index):
            known = voices[label.name]
            voice, start = Voice(label.span, known.entity, known.method, known.sure), label.end
        elif labels and (unknown := _LABEL.match(text, start, end)) and unknown[0].isupper():
            voice = Voice(None)
        elif text.startswith(("###", "# # #"), start) or (
            labels and not owner and not _runs_on(labels, index, quotes[index])
        ):
            voice = None
        if voice:
            turns[index] = [Speech("direct", span, span, voice) for span in _pieces(text, start, end, bool(label))]
    return turns


def _runs_on(labels: dict[int, _Label], index: int, quotes: Sequence[Quote]) -> bool:
    """In a news story a turn's next paragraph may be the reporter's again, unless another turn soon follows."""
    return (
        index - 1 in labels
        and labels[index - 1].end == labels[index - 1].span[1] + 1
        or (
            any(index + ahead in labels for ahead in range(1, 8))
            and len(labels) > 5
            and not any(quote.is_tagged for quote in quotes)
        )
    )


def _labels(text: str, paragraphs: Sequence[Span], article: Article, owner: Entity | None) -> dict[int, _Label]:
    found: dict[int, _Label] = {}
    for index, (start, end) in enumerate(paragraphs):
        if (match := _LABEL.match(text, start, end)) and not text.startswith(('"', "“"), match.end()):
            group = "name" if match["name"] else "letter"
            if ROLES["headings"].isdisjoint(words(match[group])):
                found[index] = _Label(match[group], match.span(group), match.end())
    counts = Counter(label.name for label in found.values())
    returning = [name for name, count in counts.items() if count > 1]
    opens = any(label.name.isupper() and office_of(label.name) for label in found.values())
    if (len(returning) > 1 or (returning and article.genre == "interview")) or (owner and opens):
        return found
    return {}


def _voices(labels: dict[int, _Label], cast: Cast, owner: Entity | None, article: Article) -> dict[str, Voice]:
    counts = Counter(label.name for label in labels.values())
    voices: dict[str, Voice] = {}
    offices: list[str] = []
    for label in counts:
        parts = [part for part in label.split() if part.lower() not in ("the", "hon", "hon.", "rt", "mp")]
        at = max((index + 1 for index, part in enumerate(parts) if part.lower().rstrip(".") in TITLES), default=0)
        name = " ".join(part.title() if part.isupper() else part for part in parts[at:])
        voices[label] = Voice(None)
        if not ROLES["interviewers"].isdisjoint(words(label)) and (not name or at == 0):
            continue
        if not name or label == "A":
            offices.append(label)
        elif len(parts) - at < 4 and parts[at].islower() is False and parts[at].lower() not in ("of", "for"):
            person = cast.labelled(name, " ".join(parts[:at]).title(), may_add=counts[label] > 1 or label.isupper())
            voices[label] = Voice(None, person, "label", person is not None)
    speaking = {voice.entity for voice in voices.values()}
    offices.sort(key=lambda label: -counts[label])
    for label in offices:
        office = office_of(label)
        holders = [person for person in cast.holders(office, former=False) if person not in speaking]
        is_first = office == office_of(offices[0])
        if owner and is_first and (owner in holders or (owner not in speaking and office in ROLES["leading"] | {None})):
            voices[label] = Voice(None, owner, "label", True)
            if office:
                owner.roles["Prime Minister" if label == "PM" else label.title().removeprefix("The ")] += 1
        elif len(holders) == 1:
            voices[label] = Voice(None, holders[0], "label", not owner and office in ROLES["sole"])
    return voices


def _is_monologue(
    article: Article,
    text: str,
    paragraphs: Sequence[Span],
    quotes: Sequence[Sequence[Quote]],
    cast: Cast,
    owner: Entity,
) -> bool:
    """A release that speaks of its owner is a news story; only a text in their own voice is all theirs."""
    prose = [span for span in paragraphs if _ENDS_SENTENCE.search(text, max(span[0], span[1] - 4), span[1])]
    quoted = [quote.outer for own in quotes for quote in own]
    told = [each.name.start for each in cast.references if each.entity is owner][:50]
    if any(_inside(at, prose) and not _inside(at, quoted) for at in told) or re.search(
        r"\bThe Prime Minister,? ", text[:600]
    ):
        return False
    if article.speaker or article.genre == "speech":
        return True
    if _SHARED.search(article.title) or _SHARED.search(text, 0, 150):
        return False
    return bool(_SPOKEN.search(article.title) and not quoted) or any(
        not _inside(match.start(), quoted) for _, match in zip(range(50), _FIRST_PERSON.finditer(text), strict=False)
    )


def _inside(at: int, spans: Sequence[Span]) -> bool:
    return any(start <= at < end for start, end in spans)


def _pieces(text: str, start: int, end: int, labelled: bool) -> Iterator[Span]:
    """A paragraph, cut between sentences if it is very long. Headings and stage directions are not speech."""
    is_prose = _ENDS_SENTENCE.search(text, max(start, end - 4), end) or end - start > 120 or labelled
    if start >= end or not is_prose or _ASIDE.fullmatch(text, start, end):
        return
    if end - start > _LONGEST_STATEMENT:
        for first, last in sentences(text, start, end):
            if last - start > _LONGEST_STATEMENT and first > start:
                yield start, len(text[start:first].rstrip()) + start
                start = first
    yield start, end
