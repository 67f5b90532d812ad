"""The five stages in order, each timed. Nothing here is stored or shown."""

import time
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, replace
from datetime import date
from functools import partial
from typing import Any, NamedTuple, TypeVar, get_args

from ...core.evidence import Source
from ...gate.passages import LONGEST_PASSAGE
from ...planner.search import Search
from .context import Context, Weighed, add_context
from .evidence import Found, find_evidence, main_years
from .explanations import explain
from .impact import assess
from .intake import Claim, take_in
from .proofs import Proof
from .records import Check, Finding, Relation, Stage, StageName
from .settings import ClaimSettings
from .verifier import Outcome, verify

T = TypeVar("T")

_MOST_OF_A_SIDE = 3
_SPEAKER_UNKNOWN = ("speaker_unsure", "unknown_person")


@dataclass(frozen=True, slots=True)
class Examined:
    check: Check
    sources: tuple[Source, ...] = ()
    """The whole article of each of the check's sources, under its marker."""
    proof: Proof | None = None
    for_the_desk: bool = False


class _Judged(NamedTuple):
    claim: Claim
    found: Found
    context: Context
    outcome: Outcome


def examine(search: Search, settings: ClaimSettings, text: str, today: date) -> Examined:
    times: dict[StageName, float] = {}

    def timed(stage: StageName, work: Callable[[], T]) -> T:
        began = time.perf_counter()
        result = work()
        times[stage] = round(times.get(stage, 0) + (time.perf_counter() - began) * 1000, 2)
        return result

    def judge(*readings: Claim) -> _Judged:
        claim, found = readings[0], Found()
        for claim in readings:
            found = timed("evidence", partial(find_evidence, search, claim))
            if found.has_the_words:
                break
        if not found.sightings:
            return _Judged(claim, found, Context(), Outcome("UNVERIFIABLE", _why_nothing(search, claim, found)))
        context = timed("context", partial(add_context, claim, found, settings))
        return _Judged(claim, found, context, timed("verifier", partial(verify, claim, context)))

    intake = timed("intake", partial(take_in, search, settings, text, today))
    judged = judge(*intake.readings)
    # "Officials said the bridge was safe" has no speaker in the graph, but may be just what an article says.
    if judged.outcome.reason in _SPEAKER_UNKNOWN and judged.found.has_the_words and not intake.as_fact.verb:
        as_fact = judge(intake.as_fact)
        judged = as_fact if as_fact.outcome.verdict == "TRUE" else judged
    claim, found, context, outcome = judged
    rests_on_absence = outcome.reason in ("misdated", "misattributed", "no_evidence")
    if claim.period and rests_on_absence and not claim.period.overlap(main_years(search)):
        outcome = Outcome("UNVERIFIABLE", "thin_coverage", related=outcome.contradicting)
    impact = timed("impact", lambda: assess(claim, found, outcome.verdict, today))

    shown = list(_shown(outcome))
    deciding = outcome.deciding.speaker if outcome.deciding else None
    meant = [each.speaker for each in claim.named.candidates]
    check = Check(
        verdict=outcome.verdict,
        reason=outcome.reason,
        text=explain(claim, outcome, search.coverage),
        claim=text,
        reading=claim.reading(next((each.name for each in meant if deciding and each.id == deciding.id), None)),
        choices=tuple(each.name for each in meant) if outcome.reason == "ambiguous_name" else (),
        sources=tuple(_finding(f"S{number}", *each) for number, each in enumerate(shown, 1)),
        absolutes=context.absolutes,
        impact=impact,
        stages=tuple(Stage(stage, times.get(stage)) for stage in get_args(StageName)),
    )
    sources = tuple(replace(each.sighting.source, marker=f"S{number}") for number, (each, _) in enumerate(shown, 1))
    return Examined(check, sources, outcome.proof, outcome.near_miss or outcome.verdict == "CONFLICTING_EVIDENCE")


def _why_nothing(search: Search, claim: Claim, found: Found) -> str:
    if not search.coverage.articles:
        return "empty_archive"
    if found.outside:
        return "outside_archive"
    if not claim.words:
        return "missing_words"
    if claim.verb and not claim.named.candidates:
        return "unknown_person" if claim.has_subject else "missing_speaker"
    return "no_evidence"


def _shown(outcome: Outcome) -> Iterator[tuple[Weighed, Relation]]:
    """The deciding source first. One passage of an article, so that no reader can collect it whole."""
    sides: list[tuple[Relation, list[Weighed]]] = [
        ("supports", list(outcome.supporting)),
        ("contradicts", list(outcome.contradicting)),
        ("related", list(outcome.related)),
    ]
    for relation, side in reversed(sides) if outcome.verdict == "FALSE" else sides:
        by_article: dict[str, Weighed] = {}
        for each in side:
            by_article.setdefault(each.sighting.source.article_id, each)
        for each in list(by_article.values())[:_MOST_OF_A_SIDE]:
            yield each, relation


def _finding(marker: str, weighed: Weighed, relation: Relation) -> Finding:
    sighting = weighed.sighting
    passage, statement = sighting.passage, sighting.statement
    start, end = sighting.sentences
    if end - start > LONGEST_PASSAGE:
        start, end = sighting.span[0], min(sighting.span[1], sighting.span[0] + LONGEST_PASSAGE)
    if statement and statement.end - statement.start > LONGEST_PASSAGE:
        first, last = passage.in_body((start, end))
        statement = replace(statement, start=max(first, statement.start), end=min(last, statement.end))
    cited = passage.cite(statement or (start, end))
    wording = passage.words((start, end))
    if statement and statement.kind == "direct" and not statement.fragment:
        spoken = [
            passage.span_of(each) for each in passage.overlapping((start, end)) if each.remark == statement.remark
        ]
        parts = ((max(first, start), min(last, end)) for first, last in spoken)
        wording = " ".join(map(passage.words, parts))
    fields: dict[str, Any] = asdict(cited) | {"marker": marker}
    return Finding(**fields, relation=relation, authority=weighed.authority, marks=weighed.marks, wording=wording)
