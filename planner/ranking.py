"""Score a remark: is it on the topic, and does it state a position that stands on its own?"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from math import log1p, prod
from typing import NamedTuple

from ..language.embeddings import embed, unpack
from .facets import covered_by
from .lexicon import Lexicon
from .question import Leaning
from .recollections import is_undated, looks_back
from .search import holds, terms_in
from .signs import CHANGE_OF_MIND, LEANING, LEANS_ON_CONTEXT, POSITION, QUOTES_ANOTHER
from .topics import Subject

LEAST_RELEVANCE = 0.38
_LIKELY_RELEVANCE = 0.6
_SURE_RELEVANCE = 0.7
_LEAST_COVERED = 0.45
_COVERED = 0.7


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
    vector: bytes


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Remark:
    key: str
    article_id: str
    speaker: str
    day: date
    only_the_year: bool
    is_undated: bool
    is_whole_quote: bool
    stems: Sequence[str]
    relevance: float
    score: float
    why: str
    says_so: bool
    """The reader's own words for the subject are in the remark or its passage."""
    covered: float
    """How much of the subject its passage has, in the reader's words or in others."""
    names_a_term: bool
    """Its own words, and not only its passage, hold one of the subject's terms."""
    takes_the_side: bool
    """It has words for or against the subject, as the question asked."""
    stands_alone: bool
    """It is a whole quote, surely dated, that names the subject itself."""

    @property
    def covers_it(self) -> bool:
        return self.covered >= _COVERED

    @property
    def likely(self) -> bool:
        return self.relevance >= _LIKELY_RELEVANCE and self.covered >= _LEAST_COVERED

    @property
    def sure(self) -> bool:
        return self.likely and (self.says_so or (self.names_a_term and self.relevance >= _SURE_RELEVANCE))

    def repeats(self, other: "Remark") -> bool:
        own, others = set(self.stems), set(other.stems)
        return len(own & others) > 0.6 * min(len(own), len(others))


class _Match(NamedTuple):
    relevance: float
    fit: float
    covered: float
    says_so: bool
    names_a_term: bool
    names_it: bool
    reasons: list[str]


@dataclass(frozen=True, slots=True)
class Ranker:
    subject: Subject | None
    lexicon: Lexicon
    reprints: dict[str, int]
    """By remark: how many later reports repeat it. What newsrooms quote again is what mattered."""
    leaning: Leaning | None = None

    def rank(self, candidates: Sequence[Found]) -> list[Remark]:
        """Those that are on the subject, best first."""
        if self.subject and candidates:
            matches = self._matches(candidates, self.subject)
        else:
            matches = (_Match(1.0, 1.0, 1.0, True, True, True, []) for _ in candidates)
        pairs = zip(candidates, matches, strict=True)
        kept = [self._remark(found, match) for found, match in pairs if match.relevance >= LEAST_RELEVANCE]
        return sorted(kept, key=lambda remark: (-remark.score, remark.day, remark.article_id, remark.key))

    def _remark(self, found: Found, match: _Match) -> Remark:
        only_the_year = len(found.said_on) == len("YYYY")
        day, own = date.fromisoformat(found.ymd), found.terms.split()
        undated = is_undated(found.date_basis, found.method)
        recalled = undated and looks_back(day, set(found.context.split()).difference(own), found.start, found.genre)
        # Neither has a sure place among the other remarks.
        quality = self._quality(found, match.reasons) * (0.5 if only_the_year else 0.6 if recalled else 1)
        sided = bool(self.leaning and any(map(self._is_about_subject, LEANING[self.leaning].finditer(found.words))))
        if sided:
            quality *= 3
            match.reasons.append(f"has words that speak {self.leaning}")
        return Remark(
            key=found.key,
            article_id=found.article_id,
            speaker=found.speaker,
            day=day,
            only_the_year=only_the_year,
            is_undated=undated,
            is_whole_quote=found.is_whole_quote,
            stems=own,
            relevance=match.relevance,
            score=round(match.fit * quality, 4),
            why="; ".join(match.reasons),
            says_so=match.says_so,
            covered=match.covered,
            names_a_term=match.names_a_term,
            takes_the_side=sided,
            stands_alone=match.names_it and found.is_whole_quote and not (only_the_year or recalled),
        )

    def _matches(self, candidates: Sequence[Found], subject: Subject) -> Iterator[_Match]:
        own = [set(found.terms.split()) for found in candidates]
        passages = [words.union(found.context.split()) for words, found in zip(own, candidates, strict=True)]
        closeness = unpack([found.vector for found in candidates]) @ embed([subject.label])[0]
        leans, stays = (self.lexicon.places(texts) @ subject.direction for texts in (passages, own))
        covered = (covered_by(subject.facets, passage) for passage in passages)
        for found, *measures in zip(
            candidates, covered, leans.tolist(), stays.tolist(), closeness.tolist(), strict=True
        ):
            yield _match(found, subject, *measures)

    def _is_about_subject(self, position: re.Match[str]) -> bool:
        around = position.string[max(0, position.start() - 50) : position.end() + 70]
        return bool(self.subject and terms_in(around, self.subject.named))

    def _quality(self, found: Found, reasons: list[str]) -> float:
        text = found.words
        length = text.count(" ") + 1
        quality = min(1.0, 0.25 + length / 16) * (0.85 if length > 90 else 1.0)
        if not found.is_whole_quote:
            quality *= 0.3
        if positions := list(POSITION.finditer(text))[:4]:
            quality *= 1.7 if any(map(self._is_about_subject, positions)) else 1.25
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


def _match(found: Found, subject: Subject, covered: float, leans: float, stays: float, closeness: float) -> _Match:
    """The cosines are the subject's with the passage and with the remark, and the question's vector with its own."""
    own, passage = f" {found.terms} ", f" {found.terms} . {found.context} "
    near = {term: weight for term, weight in subject.weights.items() if holds(passage, term)}
    inside = [term for term in near if holds(own, term)]
    says_so = any(subject.named.get(term, 0) >= 0.8 for term in near)
    if len(subject.facets) == 1:  # it has no other part to miss, so any of its terms stands in
        covered, together = max([covered, *near.values()]), says_so
    else:
        together = any(" " in term and "+" not in term for term in near.keys() & subject.named)
    # The best term counts in full and the others less, as terms of one subject overlap.
    strengths = sorted((weight * (0.9 if term in inside else 0.55) for term, weight in near.items()), reverse=True)
    by_terms = 1 - prod([1 - strength / rank for rank, strength in enumerate(strengths, 1)])
    # A term alone can mislead ("wage war"), so the passage as a whole must lean the subject's way.
    trust = min(1.2, max(0.9 if covered > 0.99 else 0.0, 0.2 + 1.3 * leans))
    astray = max(0.0, 0.8 * subject.strength - max(leans, 0.0))
    relevance = 0.6 * by_terms * trust + 0.4 * covered + 0.1 * together - astray
    # Readers see the quote alone, so it should name the subject itself and stay on it.
    best_inside = max((near[term] for term in inside), default=0.0)
    directness = (0.3 + 0.7 * best_inside) * (0.6 + max(stays, 0.0) * bool(inside))
    reasons = [f"says {', '.join(inside)}"] if inside else [f"its passage has {', '.join(near)}"]
    fit = (min(relevance, 1) + 0.3 * closeness) ** 3 * directness
    return _Match(relevance, fit, covered, says_so, bool(inside), best_inside >= 0.75, reasons)
