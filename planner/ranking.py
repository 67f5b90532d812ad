"""Score a remark: is it on the topic, and does it state a position that stands on its own?"""

from dataclasses import dataclass
from datetime import date
from math import log1p, prod

from ..core.terms import words
from .lexicon import Lexicon
from .question import Leaning
from .search import Row, holds
from .signs import CHANGE_OF_MIND, LEANING, LEANS_ON_CONTEXT, POSITION
from .topics import Subject

LEAST_RELEVANCE = 0.42
SURE_RELEVANCE = 0.6


@dataclass(frozen=True, slots=True)
class Remark:
    key: str
    article_id: str
    speaker: str
    day: date
    stems: frozenset[str]
    relevance: float
    score: float
    why: str
    says_so: bool
    """The reader's own words for the subject are in the remark or its passage."""

    @property
    def sure(self) -> bool:
        return self.says_so and self.relevance >= SURE_RELEVANCE

    def repeats(self, other: "Remark") -> bool:
        return len(self.stems & other.stems) > 0.6 * min(len(self.stems), len(other.stems))


@dataclass(frozen=True, slots=True)
class Ranker:
    subject: Subject | None
    lexicon: Lexicon
    reprints: dict[str, int]
    """By remark: how many later reports repeat it. What newsrooms quote again is what mattered."""
    leaning: Leaning | None = None

    def score(self, row: Row, closeness: float) -> Remark:
        """`closeness` is the cosine between the remark's vector and the question's."""
        relevance, says_so, reasons = self._relevance(row) if self.subject else (1.0, True, [])
        quality = self._quality(row, reasons)
        return Remark(
            row["key"],
            row["article_id"],
            row["speaker"],
            row["day"],
            frozenset(row["terms"].split()),
            relevance,
            round((relevance + 0.3 * closeness) ** 2 * quality, 4),
            "; ".join(reasons),
            says_so,
        )

    def _relevance(self, row: Row) -> tuple[float, bool, list[str]]:
        assert self.subject
        subject = self.subject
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
        trust = min(1.0, max(0.9 if covered > 0.99 else 0.0, 0.25 + 1.1 * leans))
        reasons = [f"says {', '.join(inside)}"] if inside else [f"its passage has {', '.join(near)}"]
        return by_terms * trust * (0.75 + 0.25 * covered), says_so, reasons

    def _quality(self, row: Row, reasons: list[str]) -> float:
        text = row["words"]
        length = len(words(text))
        quality = min(1.0, 0.45 + length / 25) * (0.85 if length > 90 else 1.0)
        if row["kind"] == "indirect" or row["fragment"]:
            quality *= 0.4
        if POSITION.search(text):
            quality *= 1.35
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
        if row["genre"] == "opinion":
            quality *= 0.8
        if self.leaning and LEANING[self.leaning].search(text):
            quality *= 1.6
            reasons.append(f"has words that speak {self.leaning}")
        if again := self.reprints.get(row["key"]):
            quality *= 1 + 0.3 * log1p(again)
            reasons.append(f"reported {again + 1} times")
        return quality
