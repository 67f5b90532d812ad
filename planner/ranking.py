"""Score a remark: is it on the topic, and does it state a position that stands on its own?"""

import re
from dataclasses import dataclass
from datetime import date
from math import log1p, prod
from typing import NamedTuple

from ..core.terms import stems
from .lexicon import Lexicon
from .question import Leaning
from .search import Row, holds
from .signs import CHANGE_OF_MIND, LEANING, LEANS_ON_CONTEXT, POSITION
from .topics import Subject

LEAST_RELEVANCE = 0.42
SURE_RELEVANCE = 0.6


@dataclass(frozen=True, slots=True, eq=False)
class Remark:
    key: str
    article_id: str
    speaker: str
    day: date
    only_the_year: bool
    stems: tuple[str, ...]
    relevance: float
    score: float
    why: str
    says_so: bool
    """The reader's own words for the subject are in the remark or its passage."""
    stands_alone: bool
    """It is a whole quote, surely dated, that names the subject itself."""

    @property
    def sure(self) -> bool:
        return self.says_so and self.relevance >= SURE_RELEVANCE

    def repeats(self, other: "Remark") -> bool:
        own, others = set(self.stems), set(other.stems)
        return len(own & others) > 0.6 * min(len(own), len(others))


class _Match(NamedTuple):
    relevance: float
    directness: float
    says_so: bool
    names_it: bool
    reasons: list[str]


@dataclass(frozen=True, slots=True)
class Ranker:
    subject: Subject | None
    lexicon: Lexicon
    reprints: dict[str, int]
    """By remark: how many later reports repeat it. What newsrooms quote again is what mattered."""
    leaning: Leaning | None = None

    def score(self, row: Row, closeness: float) -> Remark:
        """`closeness` is the cosine between the remark's vector and the question's."""
        match = self._match(row, self.subject) if self.subject else _Match(1.0, 1.0, True, True, [])
        quality = self._quality(row, match.reasons)
        return Remark(
            row["key"],
            row["article_id"],
            row["speaker"],
            date.fromisoformat(row["day"]),
            len(row["said_on"]) == len("YYYY"),
            tuple(row["terms"].split()),
            match.relevance,
            round((min(match.relevance, 1) + 0.3 * closeness) ** 2 * match.directness * quality, 4),
            "; ".join(match.reasons),
            match.says_so,
            match.names_it and row["kind"] == "direct" and not row["fragment"] and len(row["said_on"]) > len("YYYY"),
        )

    def _match(self, row: Row, subject: Subject) -> _Match:
        own, passage = f" {row['terms']} ", f" {row['terms']} . {row['context']} "
        near = {term: weight for term, weight in subject.weights.items() if holds(passage, term)}
        inside = [term for term in near if holds(own, term)]
        # The best term counts in full and the others less, as terms of one subject overlap.
        strengths = sorted((weight * (0.9 if term in inside else 0.55) for term, weight in near.items()), reverse=True)
        by_terms = 1 - prod(1 - strength / (1 + rank) for rank, strength in enumerate(strengths))
        covered = sum(share for term, share in subject.asked.items() if f" {term} " in passage)
        says_so = any(subject.named.get(term, 0) >= 0.8 for term in near)
        # A term alone can mislead ("wage war"), so the passage as a whole must lean the subject's way.
        leans = float(self.lexicon.place(passage.split()) @ subject.direction)
        trust = min(1.2, max(0.9 if covered > 0.99 else 0.0, 0.2 + 1.3 * leans))
        # Readers see the quote alone, so it should name the subject itself and stay on it.
        stays = float(self.lexicon.place(own.split()) @ subject.direction) if inside else 0.0
        best_inside = max((near[term] for term in inside), default=0.0)
        directness = (0.3 + 0.7 * best_inside) * (0.6 + max(stays, 0.0))
        reasons = [f"says {', '.join(inside)}"] if inside else [f"its passage has {', '.join(near)}"]
        return _Match(by_terms * trust * (0.8 + 0.2 * covered), directness, says_so, best_inside >= 0.75, reasons)

    def _is_about_subject(self, position: re.Match[str]) -> bool:
        around = position.string[max(0, position.start() - 50) : position.end() + 70]
        padded = f" {' '.join(stems(around))} "
        return any(holds(padded, term) for term in (self.subject.named if self.subject else ()))

    def _quality(self, row: Row, reasons: list[str]) -> float:
        text = row["words"]
        length = text.count(" ") + 1
        quality = min(1.0, 0.25 + length / 16) * (0.85 if length > 90 else 1.0)
        if row["kind"] == "indirect" or row["fragment"]:
            quality *= 0.3
        if positions := list(POSITION.finditer(text))[:4]:
            quality *= 1.7 if any(map(self._is_about_subject, positions)) else 1.25
            reasons.append("states a position")
        if CHANGE_OF_MIND.search(text):
            quality *= 1.5
            reasons.append("tells of a change of mind")
        if LEANS_ON_CONTEXT.match(text):
            quality *= 0.85
        if text.rstrip().endswith("?"):
            quality *= 0.5
        if "..." in text or "…" in text:
            quality *= 0.75
        if len(row["said_on"]) == len("YYYY"):
            quality *= 0.5  # it has no sure place among that year's other remarks
        if row["genre"] == "opinion":
            quality *= 0.8
        if self.leaning and LEANING[self.leaning].search(text):
            quality *= 4
            reasons.append(f"has words that speak {self.leaning}")
        if again := self.reprints.get(row["key"]):
            quality *= 1 + 0.5 * log1p(again)
            reasons.append(f"reported {again + 1} times")
        return quality
