"""Measure an archive on labelled questions and drafts, beside plain top-k retrieval."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from ..core.answers import Answer, Decision, Draft
from ..core.dates import Period
from ..core.evidence import Source
from ..core.sentences import paragraphs
from ..core.terms import words
from ..graph.sources import article_sources
from ..planner.baseline import top_k
from . import Desk
from .cases import Case


@dataclass(frozen=True, slots=True)
class Scores:
    """Shares from 0 to 1; None where no question has the label."""

    answered: float | None
    on_target: float | None
    thirds_covered: float | None
    abstained_rightly: float | None


@dataclass(frozen=True, slots=True)
class Outcome:
    id: str | int
    decision: Decision
    reason: str
    expected: Decision | None


@dataclass(frozen=True, slots=True)
class Evaluation:
    saidwhen: Scores
    top_k: Scores
    drafts: int
    """Those given, and those that the writer wrote for the questions."""
    stopped: int
    """Drafts that were pruned or held, and would have gone out whole without the gate."""
    unexpected: int
    outcomes: tuple[Outcome, ...]


@dataclass(frozen=True, slots=True)
class _Cited:
    speaker: str | None
    said_on: str | None
    published: date
    passage: str


def evaluate(desk: Desk, cases: Sequence[Case]) -> Evaluation:
    """Stores no receipt and queues nothing."""
    outcomes: list[Outcome] = []
    ours: list[tuple[Case, list[_Cited] | None]] = []
    plain: list[tuple[Case, list[_Cited] | None]] = []
    for number, case in enumerate(cases, 1):
        if case.question is None:
            answer = desk.verify(Draft(text=case.text or "", sources=case.sources), record=False)
        else:
            answer = desk.ask(case.question, record=False)
            ours.append((case, None if answer.decision == "abstained" else _cited(desk, answer)))
            plain.append((case, [_remark(source) for source in top_k(desk.store, case.question)] or None))
        outcomes.append(Outcome(number if case.id is None else case.id, answer.decision, answer.reason, case.expected))
    return Evaluation(
        saidwhen=_scores(ours),
        top_k=_scores(plain),
        drafts=sum(outcome.decision != "abstained" for outcome in outcomes),
        stopped=sum(outcome.decision in ("pruned", "held") for outcome in outcomes),
        unexpected=sum(outcome.expected not in (None, outcome.decision) for outcome in outcomes),
        outcomes=tuple(outcomes),
    )


def _cited(desk: Desk, answer: Answer) -> list[_Cited]:
    articles = article_sources(desk.store, {cited.marker: cited.article_id for cited in answer.sources})
    by_marker = {article.marker: article for article in articles}
    return [
        _Cited(each.speaker, each.said_on, each.published, _around(by_marker[each.marker], each.start, each.end))
        for each in answer.sources
    ]


def _remark(source: Source) -> _Cited:
    said = next(statement for statement in source.statements if statement.remark == source.remark)
    return _Cited(said.speaker, said.said_on, source.published, _around(source, said.start, said.end))


def _around(source: Source, start: int, end: int) -> str:
    """The paragraphs of a span, and one on each side."""
    spans = [(first + source.offset, last + source.offset) for first, last in paragraphs(source.text)]
    own = [at for at, (first, last) in enumerate(spans) if first < end and start < last]
    return " ".join(map(source.words, spans[max(0, own[0] - 1) : own[-1] + 2]))


def _scores(results: Sequence[tuple[Case, list[_Cited] | None]]) -> Scores:
    """A result of None is an abstention."""
    answerable = [(case, cited or []) for case, cited in results if case.expected != "abstained"]
    good = [(case, [each for each in cited if _on_target(case, each)]) for case, cited in answerable]
    return Scores(
        answered=_share(bool(cited) for _, cited in good),
        on_target=_share(_on_target(case, each) for case, cited in answerable for each in cited),
        thirds_covered=_share(
            hit for case, cited in good if case.kind == "longitudinal" for hit in _thirds(case, cited)
        ),
        abstained_rightly=_share(cited is None for case, cited in results if case.expected == "abstained"),
    )


def _on_target(case: Case, cited: _Cited) -> bool:
    def ends(name: str) -> list[str]:
        return words(name)[:1] + words(name)[-1:]

    said = Period.of(cited.said_on or cited.published.isoformat())
    return bool(
        (not case.speakers or ends(cited.speaker or "") in map(ends, case.speakers))
        and Period.between(case.first, case.last).overlap(said)
        and re.search(case.topic_pattern, cited.passage, re.IGNORECASE)
    )


def _thirds(case: Case, cited: Sequence[_Cited]) -> list[bool]:
    """For each third of the labelled evidence's span that holds some of it: is that third cited?"""
    if not (days := [example.published for example in case.evidence]):
        return []
    width = (max(days) - min(days)).days / 3 + 1

    def third(day: date) -> int:
        return min(2, max(0, int((day - min(days)).days // width)))

    reached = {third(each.published) for each in cited}
    return [wanted in reached for wanted in set(map(third, days))]


def _share(hits: Iterable[bool]) -> float | None:
    seen = list(hits)
    return round(sum(seen) / len(seen), 3) if seen else None
