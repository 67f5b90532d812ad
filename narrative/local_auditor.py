"""The local entailment model as auditor. No text leaves the machine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..core.evidence import Source
from ..core.sentences import sentences as split_sentences
from ..core.terms import stems
from ..gate.drafts import without_markers
from ..language.claude import ModelReply
from ..language.entailment import MODEL, Entailment, entailment
from .briefing import clean_text
from .opinions import Audit, Stance, citable

_PASSAGE_WORDS = 120
_MOST_SOURCES = 3
"""Read for one sentence."""
_CONTRADICTED = 0.9
_SUPPORTS = 0.5
_OPPOSES = 0.9


class _Passage(NamedTuple):
    shared: int
    """How many of the sentence's stems it holds."""
    marker: str
    text: str


@dataclass(frozen=True, slots=True)
class LocalAuditor:
    threshold: float
    infer: Callable[[Sequence[tuple[str, str]]], list[Entailment | None]] = entailment

    @property
    def model(self) -> str:
        return MODEL

    def audit(self, sentences: Sequence[str], sources: Sequence[Source]) -> ModelReply[tuple[Audit, ...]]:
        audits: list[Audit] = []
        unread = 0
        for sentence in sentences:
            claim = without_markers(sentence)
            nearest = sorted((_nearest(claim, each) for each in citable(sentence, sources)), key=lambda p: -p.shared)
            passages = [passage for passage in nearest[:_MOST_SOURCES] if passage.shared]
            scores = self.infer([(passage.text, claim) for passage in passages])
            unread += scores.count(None)
            found = [self._audit(passage, score) for passage, score in zip(passages, scores, strict=True) if score]
            audits.append(max(found, key=lambda a: (a.verdict != "unsupported", a.score), default=Audit()))
        return ModelReply(value=tuple(audits), model=MODEL, cut=_declare(unread))

    def stances(self, proposition: str, statements: Sequence[str]) -> ModelReply[tuple[Stance, ...]]:
        scores = self.infer([(statement, proposition) for statement in statements])
        value = tuple(_stance(score) if score else Stance() for score in scores)
        return ModelReply(value=value, model=MODEL, cut=_declare(scores.count(None)))

    def _audit(self, passage: _Passage, score: Entailment) -> Audit:
        if score.entails >= self.threshold:
            verdict = "supported"
        else:
            verdict = "contradicted" if score.contradicts >= _CONTRADICTED else "unsupported"
        return Audit(verdict=verdict, score=score.entails, marker=passage.marker, passage=passage.text)


def _stance(score: Entailment) -> Stance:
    if score.entails >= _SUPPORTS:
        return Stance(label="supports", score=score.entails)
    if score.contradicts >= _OPPOSES:
        return Stance(label="opposes", score=score.contradicts)
    return Stance(score=max(0.0, 1 - score.entails - score.contradicts))


def _nearest(claim: str, source: Source) -> _Passage:
    """The run of whole sentences that shares most of the claim's words. It is unbroken, so pronouns keep their sense."""
    wanted = set(stems(claim))
    text = clean_text(source)
    spans = split_sentences(text)
    lengths = [len(text[start:end].split()) for start, end in spans]
    shared = [wanted.intersection(stems(text[start:end])) for start, end in spans]
    best = _Passage(0, source.marker, "")
    for first in range(len(spans)):
        stop = first + 1
        while stop < len(spans) and sum(lengths[first : stop + 1]) <= _PASSAGE_WORDS:
            stop += 1
        if (count := len(set[str]().union(*shared[first:stop]))) > best.shared:
            best = _Passage(count, source.marker, text[spans[first][0] : spans[stop - 1][1]])
    return best


def _declare(unread: int) -> tuple[str, ...]:
    return (f"{unread} of the texts were too long for the model, and were not judged",) if unread else ()
