"""The dated record of what speakers said on a topic, with its stances and turning points."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec

from ...core.evidence import Topic
from ...graph.columns import NEVER, said_on
from ...planner.research.intents import Filters, Intent, several, topic_of
from ...planner.research.results import as_run, frame_of
from ...planner.research.stances import Label, StanceLabel, read_labels, turns
from .remarks import Remark, keys_of, read_remarks
from .visits import Entity, Visit

if TYPE_CHECKING:
    from pandas import DataFrame

CODE_COLUMN = "code"
_MOST_TURNS = 50
_LABELS: tuple[StanceLabel, ...] = ("supports", "opposes", "unclear")


@dataclass(frozen=True, slots=True, kw_only=True)
class Volume:
    speaker_id: str | None
    month: str | None
    """`YYYY-MM`, or `YYYY` where only the year is known."""
    remarks: int
    supports: int
    opposes: int
    unclear: int


@dataclass(frozen=True, slots=True, kw_only=True)
class TurningPoint:
    before: Remark
    after: Remark
    confirmed: bool
    """An editor confirmed both labels. Any other turn is a lead to check."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Record:
    """A page of remarks, oldest first. `volume` and `turning_points` are of the whole record."""

    speakers: list[Entity]
    topic: Topic | None
    proposition: str | None
    remarks: list[Remark]
    remarks_matched: int
    truncated: bool
    volume: list[Volume]
    turning_points: list[TurningPoint]
    unlabelled: int
    intent: dict[str, Any]
    """The typed query that counts the whole record, with a hash to cite."""
    withheld: bool
    notices: tuple[str, ...]

    def columns(self) -> list[str]:
        names = [field.name for field in fields(Remark) if field.name not in ("spans", "stance")]
        return [*names, *(_coding(self.proposition, {}) if self.proposition else ())]

    def rows(self) -> list[dict[str, Any]]:
        return [row_of(remark, self.proposition) for remark in self.remarks]

    def frame(self) -> "DataFrame":
        return frame_of(self.rows(), self.columns())


class Entry(NamedTuple):
    """A remark, before its text is read."""

    key: str
    speaker: int
    first: int
    last: int
    stance: Label | None


def entries_of(visit: Visit, filters: Filters, proposition: str | None) -> list[Entry]:
    selection = visit.scope.statements(filters)
    table, leads = selection.table, selection.remarks()
    keys, labels = keys_of(table, leads), read_labels(visit.store, proposition) if proposition else {}
    if visit.reader:
        labels = {key: replace(given, by=None) for key, given in labels.items() if given.origin == "editor"}
    speakers = selection.speakers(len(visit.scope.catalogue.names))
    columns = (column[leads].tolist() for column in (speakers, table.first, table.last))
    return list(map(Entry._make, zip(keys, *columns, map(labels.get, keys), strict=True)))


def remarks_of(visit: Visit, entries: Sequence[Entry]) -> list[Remark]:
    stances = {entry.key: entry.stance for entry in entries}
    found = read_remarks(visit, list(stances))
    return [replace(remark, stance=stances[remark.id]) if stances[remark.id] else remark for remark in found]


def record_of(
    visit: Visit, filters: Filters, proposition: str | None, stance: StanceLabel | None, page: slice
) -> Record:
    entries = entries_of(visit, filters, proposition)
    chosen = [entry for entry in entries if entry.stance and entry.stance.label == stance] if stance else entries
    remarks, turning_points = remarks_of(visit, chosen[page]), list(_turning_points(visit, entries))
    numbers = visit.scope.catalogue.entity_numbers
    return Record(
        speakers=[visit.described(numbers[each]) for each in several(filters.speaker)],
        topic=topic_of(filters.topic) if filters.topic else None,
        proposition=proposition,
        remarks=remarks,
        remarks_matched=len(chosen),
        truncated=len(remarks) < len(chosen),
        volume=_volume(visit, entries),
        turning_points=turning_points,
        unlabelled=sum(not entry.stance for entry in entries) if proposition else 0,
        intent=as_run(Intent(op="count", of="remarks", **msgspec.structs.asdict(filters))),
        withheld=visit.scope.withheld,
        notices=visit.notices,
    )


def row_of(remark: Remark, proposition: str | None) -> dict[str, Any]:
    """A flat row. With a proposition it has an empty column for a coder, and can be loaded again."""
    row = msgspec.to_builtins(remark)
    del row["spans"]
    given: dict[str, Any] = row.pop("stance") or {}
    return row | _coding(proposition, given) if proposition else row


def _coding(proposition: str, given: dict[str, Any]) -> dict[str, Any]:
    stance = {"stance": given.get("label"), "stance_origin": given.get("origin"), "stance_by": given.get("by")}
    return {"proposition": proposition, **stance, "stance_score": given.get("score"), CODE_COLUMN: None}


def _volume(visit: Visit, entries: Sequence[Entry]) -> list[Volume]:
    ids = visit.scope.catalogue.entity_ids
    by_date = Counter(
        (speaker, first // 100, last // 100, stance and stance.label) for _, speaker, first, last, stance in entries
    )
    months: dict[tuple[int, str | None], Counter[str | None]] = {}
    for (speaker, first, last, label), count in by_date.items():
        month = None if first == NEVER // 100 else said_on(first * 100, last * 100 + 1)
        months.setdefault((speaker, month), Counter())[label] += count
    return [
        Volume(
            speaker_id=ids[speaker] if speaker < len(ids) else None,
            month=month,
            remarks=tally.total(),
            **{label: tally[label] for label in _LABELS},
        )
        for (speaker, month), tally in months.items()
    ]


def _turning_points(visit: Visit, entries: Sequence[Entry]) -> Iterator[TurningPoint]:
    labelled: dict[int, list[tuple[Entry, Label]]] = {}
    for entry in entries:
        if entry.stance and said_on(entry.first, entry.last):
            labelled.setdefault(entry.speaker, []).append((entry, entry.stance))
    pairs = [
        (own[before][0], own[after][0])
        for own in labelled.values()
        for before, after in turns([(entry.first, entry.last, stance) for entry, stance in own])
    ]
    if len(pairs) > _MOST_TURNS:
        visit.note(f"Only the first {_MOST_TURNS} of {len(pairs):,} turning points are shown. Narrow the period.")
    read = {each.id: each for each in remarks_of(visit, [entry for pair in pairs[:_MOST_TURNS] for entry in pair])}
    for pair in pairs[:_MOST_TURNS]:
        if all(entry.key in read for entry in pair):
            confirmed = all(entry.stance and entry.stance.origin == "editor" for entry in pair)
            yield TurningPoint(before=read[pair[0].key], after=read[pair[1].key], confirmed=confirmed)
