"""Score a remark: is it on the topic, and does it state a position that stands on its own?"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from math import exp, log1p
from typing import NamedTuple

from ..core.dates import Period
from .recollections import is_undated, looks_back
from .search import holds
from .signs import CHANGE_OF_MIND, FIRST_PERSON, LEANS_ON_CONTEXT, POSITION, QUOTES_ANOTHER
from .topics import Subject

_LEAST_RELEVANCE = 0.4
_SURE_RELEVANCE = 0.62
_EVEN_ODDS = 0.68
_ABSENT = 0.2
"""The worth of a passage that lacks all of the reader's words. Much goes unsaid, so it is not 0."""
_TERM = 0.55
_NAME = 0.75


class Found(NamedTuple):
    """A candidate, as the query planner/windows gives it."""

    key: str
    article_id: str
    start: int
    speaker: str
    ymd: str
    said_on: str
    date_basis: str
    method: str
    is_whole_quote: bool
    genre: str | None
    words: str
    terms: str
    context: str
    role: str | None


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Remark:
    key: str
    article_id: str
    speaker: str
    day: date
    only_the_year: bool
    is_undated: bool
    is_whole_quote: bool
    words: str
    stems: Sequence[str]
    relevance: float
    score: float
    why: str
    says_so: bool
    """The reader's own words for the subject are in the remark or its passage."""
    names_a_term: bool
    """Its own words, and not only its passage, hold one of the subject's terms."""
    names_it: bool
    """That term is one of the surest."""
    stands_alone: bool
    """It is also a whole quote, and surely dated."""

    @property
    def sure(self) -> bool:
        return self.relevance >= _SURE_RELEVANCE

    @property
    def is_plain(self) -> bool:
        return self.sure and self.names_a_term

    def repeats(self, other: "Remark") -> bool:
        own, others = set(self.stems), set(other.stems)
        return len(own & others) > 0.6 * min(len(own), len(others))


Ranked = dict[Period, list[Remark]]


class _Match(NamedTuple):
    relevance: float
    fit: float
    says_so: bool
    names_a_term: bool
    names_it: bool
    reasons: list[str]


@dataclass(frozen=True, slots=True)
class Ranker:
    subject: Subject | None
    reprints: dict[str, int]
    """By remark: how many later reports repeat it. What newsrooms quote again is what mattered."""

    def rank(self, candidates: Sequence[Found]) -> list[Remark]:
        """Those that are on the subject, best first."""
        kept = [self._remark(found, match) for found in candidates if (match := _match(found, self.subject))]
        return sorted(kept, key=lambda remark: (-remark.score, remark.day, remark.article_id, remark.key))

    def _remark(self, found: Found, match: _Match) -> Remark:
        only_the_year = len(found.said_on) == len("YYYY")
        day, own = date.fromisoformat(found.ymd), found.terms.split()
        undated = is_undated(found.date_basis, found.method)
        recalled = undated and looks_back(day, set(found.context.split()).difference(own), found.start, found.genre)
        # Neither has a sure place among the other remarks.
        quality = self._quality(found, match.reasons) * (0.5 if only_the_year else 0.6 if recalled else 1)
        return Remark(
            key=found.key,
            article_id=found.article_id,
            speaker=found.speaker,
            day=day,
            only_the_year=only_the_year,
            is_undated=undated,
            is_whole_quote=found.is_whole_quote,
            words=found.words,
            stems=own,
            relevance=match.relevance,
            score=round(match.fit * quality, 4),
            why="; ".join(match.reasons),
            says_so=match.says_so,
            names_a_term=match.names_a_term,
            names_it=match.names_it,
            stands_alone=match.names_it and found.is_whole_quote and not (only_the_year or recalled),
        )

    def _quality(self, found: Found, reasons: list[str]) -> float:
        text = found.words
        length = text.count(" ") + 1
        quality = min(1.0, 0.25 + length / 16) * (0.85 if length > 90 else 1.0)
        if not found.is_whole_quote:
            quality *= 0.3
        if found.is_whole_quote and FIRST_PERSON.search(text):
            quality *= 2.5
        if POSITION.search(text):
            quality *= 1.25
            reasons.append("states a position")
        if CHANGE_OF_MIND.search(text):
            quality *= 1.5
            reasons.append("tells of a change of mind")
        if LEANS_ON_CONTEXT.match(text):
            quality *= 0.85
        if found.is_whole_quote and QUOTES_ANOTHER.search(text):
            quality *= 0.6
        if text.rstrip().endswith("?"):
            quality *= 0.5
        if "..." in text or "…" in text:
            quality *= 0.75
        if found.genre == "opinion":
            quality *= 0.8
        if again := self.reprints.get(found.key):
            quality *= 1 + 0.5 * log1p(again)
            reasons.append(f"reported {again + 1} times")
        return quality


def _match(found: Found, subject: Subject | None) -> _Match | None:
    if not subject:
        return _Match(1, 1, True, True, True, [])
    own, passage = f" {found.terms} ", f" {found.terms} . {found.context} "
    if not all(holds(passage, name) for name in subject.required):
        return None
    near = {term: weight for term, weight in subject.weights.items() if holds(passage, term)}
    covered = _ABSENT ** sum(share for term, share in subject.shares.items() if f" {term} " not in passage)
    together = any(f" {pair} " in passage for pair in subject.pairs)
    surest, second, *_ = (*near.values(), 0, 0)
    relevance = 0.5 * surest + 0.1 * second + 0.3 * covered + 0.1 * together
    if relevance < _LEAST_RELEVANCE:
        return None
    # Readers see the quote alone, so it should name the subject itself and stay on it.
    inside = {term: weight for term, weight in near.items() if holds(own, term)}
    surest, second, *_ = (*inside.values(), 0, 0)
    said = sum(share for term, share in subject.shares.items() if f" {term} " in own)
    directness = exp(3 * (surest - 1) + 0.5 * second + 0.8 * said)
    likelihood = 1 / (1 + exp(14 * (_EVEN_ODDS - relevance)))
    reasons = [f"says {', '.join(inside)}"] if inside else [f"its passage has {', '.join(near)}"]
    says_so = not subject.named.keys().isdisjoint(near)
    return _Match(relevance, likelihood * directness, says_so, surest >= _TERM, surest >= _NAME, reasons)
