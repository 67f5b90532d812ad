"""Transcripts, speeches and statements: text that is speech without quotation marks."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ...core.articles import Article, Span
from ...core.sentences import sentences
from ...core.terms import words
from .cast import Cast
from .names import TITLES, recased
from .owners import ENDS_SENTENCE, is_quotation, own_paragraphs
from .people import Entity
from .quotes import Quote
from .roles import add_role, office_of
from .speech import Speech, Voice
from .words import NAMES, ROLES

_LABEL = re.compile(
    r"(?P<name>[A-ZÀ-Þ][\w.'’-]{0,25}(?: (?:[A-ZÀ-Þ0-9][\w.'’-]{0,25}|of|for|the|de|van)){0,6}?)"
    r"(?:,? \([^()\n]{1,60}\)|, [A-Z][^:\n.]{1,70})? ?:(?: +|$)|(?P<letter>[QA])\. +",
    re.MULTILINE,
)
_ODD_LABEL = re.compile(r"[^a-z:]{2,}[^:.?!]{0,90}:(?: |$)|[^a-z]{4,60}$", re.MULTILINE)
_FIGURES = re.compile(r"[$\d].{0,30}")
_NO_NAME = NAMES["organisations"] | NAMES["fields"] | {"of", "for", "grab", "clip", "video", "audio", "voice", "member"}
_ASIDE = re.compile(r"[\[(][^\n]*[\])]\.?$")
_LONGEST_STATEMENT = 900


@dataclass(frozen=True, slots=True)
class _Label:
    name: str
    span: Span
    end: int


def find_turns(
    article: Article, text: str, paragraphs: Sequence[Span], quotes: Sequence[Sequence[Quote]], cast: Cast
) -> dict[int, list[Speech]]:
    """The speech of each paragraph that belongs to a turn, by the paragraph's index."""
    owner = cast.owner
    labels = _labels(text, paragraphs, article, owner)
    voices = _voices(labels, cast, owner, article)
    if any(voice.entity for voice in voices.values()):
        return _transcript(
            text, paragraphs, quotes, labels, voices, is_whole=bool(owner) or article.genre == "interview"
        )
    if not owner or labels:
        return {}
    voice = Voice(None, owner, "given" if article.speaker else "author", True)
    return {
        index: [_speech(text, span, voice) for span in _pieces(text, *paragraphs[index], False)]
        for index in own_paragraphs(article, text, paragraphs, quotes, owner)
    }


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
        match = _LABEL.match(text, start, end)
        if match and not text.startswith(('"', "“"), match.end()) and not _FIGURES.fullmatch(text, match.end(), end):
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
    voices = dict.fromkeys(counts, Voice(None))
    offices: list[str] = []
    start = min((label.span[0] for label in labels.values()), default=0)
    initials: dict[str, str] = {}
    for label, count in counts.most_common():
        parts = [part for part in label.split() if part.lower().rstrip(".") not in ("the", "hon", "rt", "mp")]
        keys = [part.lower().rstrip(".") for part in parts]
        at = max((index + 1 for index, key in enumerate(keys) if key in TITLES), default=0)
        if not ROLES["interviewers"].isdisjoint(keys):
            continue
        if spelt := next(
            (
                other
                for other in counts
                if " " in other and label != "PM" and label == "".join(word[0] for word in other.split())
            ),
            None,
        ):
            initials[label] = spelt
        elif at == len(parts) or label == "A":
            offices.append(label)
        elif len(parts) - at < 4 and _NO_NAME.isdisjoint(keys[at:]):
            name = " ".join(map(recased, parts[at:]))
            person = cast.labelled(
                name, " ".join(parts[:at]).title(), before=start, may_add=count > 1 or label.isupper()
            )
            voices[label] = Voice(None, person, "label", person is not None)
    speaking = {voice.entity for voice in voices.values()}
    for label in offices:
        role = "Prime Minister" if label == "PM" else label.title().removeprefix("The ")
        holders = [person for person in cast.people() if person not in speaking and role in person.roles]
        leads = role.lower() in ROLES["leading"] and all(
            other == label
            or other.lower() not in ROLES["leading"]
            or counts[other] < counts[label]
            or {other, label} == {"PM", "PRIME MINISTER"}
            for other in offices
        )
        if owner and (leads or (label == "A" and article.speaker)):
            voices[label] = Voice(None, owner, "label", True)
            if leads:
                add_role(owner, role)
        elif len(holders) == 1:
            voices[label] = Voice(None, holders[0], "label", not owner and role.lower() in ROLES["leading"])
    return voices | {label: voices[spelt] for label, spelt in initials.items()}


def _pieces(text: str, start: int, end: int, labelled: bool) -> Iterator[Span]:
    """A paragraph, cut between sentences if it is very long. Headings and stage directions are not speech."""
    is_prose = ENDS_SENTENCE.search(text, max(start, end - 4), end) or end - start > 120 or labelled
    if start >= end or not is_prose or _ASIDE.fullmatch(text, start, end):
        return
    if end - start > _LONGEST_STATEMENT:
        for first, last in sentences(text, start, end):
            if last - start > _LONGEST_STATEMENT and first > start:
                yield start, len(text[start:first].rstrip()) + start
                start = first
    yield start, end


def _transcript(
    text: str,
    paragraphs: Sequence[Span],
    quotes: Sequence[Sequence[Quote]],
    labels: dict[int, _Label],
    voices: dict[str, Voice],
    *,
    is_whole: bool,
) -> dict[int, list[Speech]]:
    turns: dict[int, list[Speech]] = {}
    voice = None
    for index, (start, end) in enumerate(paragraphs):
        if label := labels.get(index):
            voice, start = replace(voices[label.name], span=label.span), label.end
        elif voice and _ODD_LABEL.match(text, start, end):
            voice = Voice(None)
        elif text.startswith(("###", "# # #"), start) or not (is_whole or _runs_on(labels, index, quotes[index])):
            voice = None
        if voice:
            pieces = (
                ()
                if not label and is_quotation((start, end), quotes[index])
                else _pieces(text, start, end, bool(label))
            )
            turns[index] = [_speech(text, span, voice) for span in pieces]
    return turns


def _speech(text: str, span: Span, voice: Voice) -> Speech:
    is_whole = not text[span[0]].islower() and ENDS_SENTENCE.search(text, max(span[0], span[1] - 4), span[1])
    return Speech("direct", span, span, voice, fragment=not is_whole)
