"""The local entailment models as auditor. No text leaves the machine."""

import logging
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, TypeVar

from ..core.errors import Unavailable
from ..core.evidence import Source
from ..core.sentences import sentences as split_sentences
from ..core.terms import stems
from ..gate.drafts import read_draft, without_markers
from ..gate.reader import surname
from ..gate.times import DATE
from ..language.claude import ModelReply
from ..language.entailment import AUDITING, LABELLING, Entailment, Model, entailment
from .briefing import clean_text
from .opinions import Audit, Said, Stance, citable, markers_in
from .propositions import ANYONE, sides_of

T = TypeVar("T")

_PASSAGE_WORDS = 120
_MOST_SOURCES = 3
"""Read for one sentence."""
_CONTRADICTED = 0.9
_STRICTEST_LAST = ("unsupported", "supported", "contradicted")
_KINDEST_LAST = ("unsupported", "contradicted", "supported")
_LEAST_LEAN = 2 / 3
_WHEN = re.compile(rf"\b(?:on|in) (?:{DATE})\b,? ?", re.IGNORECASE)
_log = logging.getLogger(__name__)


class _Passage(NamedTuple):
    shared: int
    """How many of the sentence's stems it holds."""
    marker: str
    text: str


@dataclass(frozen=True, slots=True)
class LocalAuditor:
    threshold: float
    infer: Callable[[Model, Sequence[tuple[str, str]]], list[Entailment | None]] = entailment

    @property
    def model(self) -> str:
        return AUDITING.name

    @property
    def labeller(self) -> str:
        return LABELLING.name

    def audit(self, sentences: Sequence[str], sources: Sequence[Source]) -> ModelReply[tuple[Audit, ...]]:
        text_of = cache(_Text)

        def judge(sentence: str) -> Audit | None:
            if any(each.has_quote for each in read_draft(sentence, {})):
                return Audit()  # the gate settles quotes, and this model doubts true ones
            claim = without_markers(sentence)
            wanted = set(stems(claim))
            nearest = [text_of(clean_text(each)).nearest(wanted, each.marker) for each in citable(sentence, sources)]
            passages = [each for each in sorted(nearest, key=lambda each: -each.shared)[:_MOST_SOURCES] if each.shared]
            scores = self.infer(AUDITING, [(passage.text, claim) for passage in passages])
            if None in scores:
                return None
            found = [
                self._audit(claim, passage, score) for passage, score in zip(passages, scores, strict=True) if score
            ]
            # A source that the sentence cites may not contradict it. Any other may just be about something else.
            order = _STRICTEST_LAST if markers_in(sentence) else _KINDEST_LAST
            return max(found, key=lambda audit: (order.index(audit.verdict), audit.score), default=Audit())

        return _reply(self.model, lambda: list(map(judge, sentences)), Audit())

    def stances(self, proposition: str, statements: Sequence[Said]) -> ModelReply[tuple[Stance, ...]]:
        """A remark takes the side that it implies far more surely than the other."""

        def judge() -> list[Stance | None]:
            pairs = [
                (premise, side) for premise, who in map(_premise, statements) for side in sides_of(proposition, who)
            ]
            scores = self.infer(LABELLING, pairs)
            return [
                pro and con and _stance(pro.entails - con.entails)
                for pro, con in zip(scores[::2], scores[1::2], strict=True)
            ]

        return _reply(self.labeller, judge, Stance())

    def _audit(self, claim: str, passage: _Passage, score: Entailment) -> Audit:
        if score.entails >= self.threshold:
            verdict = "supported"
        else:
            verdict = "contradicted" if self._contradicts(claim, passage, score) else "unsupported"
        return Audit(verdict=verdict, score=score.entails, marker=passage.marker, passage=passage.text)

    def _contradicts(self, claim: str, passage: _Passage, score: Entailment | None) -> bool:
        """A passage says "Tuesday" where a draft gives the date. The gate checks dates, so the rest must conflict."""
        if score and score.contradicts >= _CONTRADICTED and _WHEN.search(claim):
            [score] = self.infer(AUDITING, [(passage.text, _WHEN.sub("", claim))])
        return score is not None and score.contradicts >= _CONTRADICTED


def _stance(lean: float) -> Stance:
    if abs(lean) < _LEAST_LEAN:
        return Stance(score=1 - abs(lean))
    return Stance(label="supports" if lean > 0 else "opposes", score=abs(lean))


def _reply(model: str, judge: Callable[[], list[T | None]], unjudged: T) -> ModelReply[tuple[T, ...]]:
    try:
        found = judge()
    except Unavailable as error:
        _log.warning("%s", error)
        return ModelReply(failure="unreachable", model=model)
    unread = found.count(None)
    cut = (f"{unread} of the texts were too long for the model, and were not judged",) if unread else ()
    return ModelReply(value=tuple(unjudged if each is None else each for each in found), model=model, cut=cut)


def _premise(said: Said) -> tuple[str, str]:
    """With what to call the speaker. In a reporter's sentence, the model would take "the speaker" for the reporter."""
    if not said.reported_of:
        return f'{ANYONE} said: "{said.words}"', ANYONE
    who = surname(said.reported_of)
    return said.words if who in said.words else f"{who} spoke. {said.words}", who


class _Text:
    """A source's sentences, read once for all the claims."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._spans = split_sentences(text)
        self._lengths = [len(text[start:end].split()) for start, end in self._spans]
        self._stems = [set(stems(text[start:end])) for start, end in self._spans]

    def nearest(self, wanted: set[str], marker: str) -> _Passage:
        """The run of whole sentences that holds most of the stems. It is unbroken, so pronouns keep their sense."""
        shared = [wanted & each for each in self._stems]
        best = _Passage(0, marker, "")
        for first in range(len(self._spans)):
            stop = first + 1
            while stop < len(self._spans) and sum(self._lengths[first : stop + 1]) <= _PASSAGE_WORDS:
                stop += 1
            if (count := len(set[str]().union(*shared[first:stop]))) > best.shared:
                best = _Passage(count, marker, self._text[self._spans[first][0] : self._spans[stop - 1][1]])
        return best
