"""Group selected rows, and count each thing once in each of its groups."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property
from math import prod
from typing import Any

import numpy as np

from ...core.dates import Period
from ...core.errors import InputError
from ...graph.columns import NEVER, Ints, day_number, day_text
from .intents import ATTRIBUTE, TIME, Intent, several
from .selection import Scope, Selection, flags

Row = dict[str, Any]

_OF_STATEMENTS = ("speaker", "about", "role", "kind")
_DENSE = 1 << 23
_MOST_ZERO_DAYS = 200 * 366


@dataclass(frozen=True, slots=True)
class Dimension:
    codes: Ints
    """One for each item, in the order of their labels."""
    none: int
    """The code, above all others, of items that have no value."""
    cells: Callable[[int], Row]


@dataclass(frozen=True)
class Items:
    """What is grouped: statements, once for each entity spoken of if that is a grouping, or else articles."""

    scope: Scope
    places: Ints
    """Rows of the selection's table or, without one, versions."""
    unit: Ints | None = None
    """Items with one number here are one thing. Without it, each is a thing of its own."""
    selection: Selection | None = None
    about: Ints | None = None
    weight: Ints | None = None
    """How many statements or remarks each item stands for, where that is not one."""

    @cached_property
    def version(self) -> Ints:
        return self.selection.table.version.take(self.places) if self.selection else self.places

    @property
    def things(self) -> Ints:
        return self.places if self.unit is None else self.unit

    def dimension(self, name: str) -> Dimension:
        catalogue = self.scope.catalogue
        if name in ("outlet", "genre"):
            return _labelled(name, getattr(catalogue, name).take(self.version), getattr(catalogue, f"{name}s"))
        if not self.selection:
            published = catalogue.published[self.version]
            return in_time(name, published, published)
        table, rows = self.selection.table, self.selection.rows
        if name in TIME:
            date_of_row, examples = table.dates
            dates = in_time(name, table.first[examples], table.last[examples])
            return Dimension(dates.codes.take(date_of_row.take(rows)), dates.none, dates.cells)
        if name == "kind":
            return _labelled(name, (~table.direct.take(rows)).astype(np.int32), ["direct", "indirect"])
        if name == "role":
            return _labelled(name, table.role.take(rows), table.roles)
        if name.startswith(ATTRIBUTE):
            labels, codes = self.scope.attribute(name.removeprefix(ATTRIBUTE))
            return _labelled(name, codes.take(table.speaker.take(rows)), labels)
        codes = self.about if name == "about" and self.about is not None else table.speaker.take(rows)
        names, ids = _labelled(name, codes, catalogue.names), _labelled(f"{name}_id", codes, catalogue.entity_ids)
        return Dimension(codes, names.none, lambda code: names.cells(code) | ids.cells(code))


@dataclass(frozen=True)
class Groups:
    """In the order of their labels."""

    dimensions: list[Dimension]
    """With a code for each group."""
    _combined: Ints
    """For each item, one number made of all its codes."""
    _distinct: Ints
    _items: Ints

    @property
    def size(self) -> int:
        return len(self._distinct)

    @cached_property
    def of_item(self) -> Ints:
        if not self.size or self._distinct[-1] >= _DENSE:
            return np.searchsorted(self._distinct, self._combined)
        places = np.empty(self._distinct[-1] + 1, np.intp)
        places[self._distinct] = np.arange(self.size)
        return places.take(self._combined)

    def cells(self, group: int) -> Row:
        return {name: value for each in self.dimensions for name, value in each.cells(int(each.codes[group])).items()}

    def count(self, unit: Ints | None, weight: Ints | None = None) -> Ints:
        """The distinct units in each group. None means that every item is one, or as many as its weight."""
        if weight is not None:
            return np.bincount(self.of_item, weight, self.size).astype(np.intp)
        if unit is None or not len(unit):
            return self._items
        span = int(unit.max()) + 1
        group = self._combined if (int(self._distinct[-1]) + 1) * span < 1 << 63 else self.of_item
        found = distinct(group * np.int64(span) + unit)
        ends = np.flatnonzero(np.diff(found // span, append=-1) != 0)
        return np.diff(ends, prepend=-1)


def items_of(scope: Scope, intent: Intent) -> Items:
    catalogue = scope.catalogue
    if intent.of == "articles" and not through_statements(intent):
        versions = scope.articles(intent)
        return Items(scope, versions, catalogue.article[versions])
    selection = scope.statements(intent)
    table, rows, about = selection.table, selection.rows, None
    if intent.of in ("statements", "remarks") and intent.counts and set(intent.groups) <= set(TIME):
        # Rows are in the order of their dates, so one can stand for all of its date. A remark has one date.
        rows = selection.remarks() if intent.of == "remarks" else rows
        starts = np.searchsorted(rows, table.dates[1])
        weight = np.diff(starts, append=len(rows))
        rows = rows[starts[weight > 0]]
        return Items(scope, rows, None, Selection(table, rows), weight=weight[weight > 0])
    if intent.of == "remarks" and intent.counts and set(intent.groups) <= {*TIME, "outlet", "genre"}:
        # All the parts of a remark are in one such group, so its first stands for it.
        rows = selection.remarks()
        return Items(scope, rows, None, Selection(table, rows))
    if intent.of == "entities":
        rows = rows.compress(table.speaker.take(rows) < len(catalogue.names))
    if "about" in intent.groups:
        rows, about = Selection(table, rows).about()
        if intent.about:
            asked = scope.entities(several(intent.about))[about]
            rows, about = rows[asked], about[asked]
    column = {"remarks": table.lead, "entities": table.speaker, "articles": table.version}.get(intent.of)
    unit = None if column is None else column.take(rows)
    if unit is not None and intent.of == "articles":
        unit = catalogue.article.take(unit)
    return Items(scope, rows, unit, Selection(table, rows), about)


def through_statements(intent: Intent) -> bool:
    """Whether articles are chosen by a statement in them, and not by their own date and text."""
    by_speech = any(name in _OF_STATEMENTS or name.startswith(ATTRIBUTE) for name in intent.groups)
    return by_speech or any(getattr(intent, name) for name in (*_OF_STATEMENTS, "speaker_kind", "attributes"))


def grouped(dimensions: Sequence[Dimension], items: int) -> Groups:
    """With no dimensions, there is one group, even of nothing."""
    if not dimensions:
        return Groups([], np.zeros(items, np.intp), np.zeros(1, np.intp), np.array([items]))
    shape, combined = [each.none + 1 for each in dimensions], dimensions[0].codes
    for each in dimensions[1:]:
        combined = combined * np.int64(each.none + 1) + each.codes
    if prod(shape) < 4 * items:
        counts = np.bincount(combined)
        values = np.flatnonzero(counts > 0)
        counts = counts[values]
    else:
        values, counts = np.unique(combined, return_counts=True)
    codes = np.unravel_index(values, shape)
    return Groups([replace(each, codes=c) for each, c in zip(dimensions, codes, strict=True)], combined, values, counts)


def distinct(values: Ints) -> Ints:
    """Sorted. Several times as fast as `numpy.unique`, which hashes."""
    if (top := int(values.max(initial=0))) < _DENSE:
        return np.flatnonzero(flags(top + 1, values))
    ordered = values.astype(np.uint32 if top < 1 << 32 else np.int64)  # Narrow numbers sort twice as fast.
    ordered.sort()
    return ordered.compress(np.append(True, ordered[1:] != ordered[:-1])).astype(np.int64, copy=False)


def in_time(name: str, first: Ints, last: Ints) -> Dimension:
    """A date that is coarser than the unit of time has no value: "2014" is in no month."""
    start, end = (_bucket(name, days) for days in (first, last))
    dated = (start == end) & (first != NEVER)
    buckets = distinct(start[dated])
    spellings: dict[str, Callable[[int], int | str]] = {
        "year": int,
        "quarter": lambda code: f"{code // 10:04}-Q{code % 10}",
        "month": lambda code: day_text(code * 100)[:7],
        "day": day_text,
    }
    codes, none = np.where(dated, np.searchsorted(buckets, start), len(buckets)), len(buckets)
    return Dimension(codes, none, lambda code: {name: None if code == none else spellings[name](int(buckets[code]))})


def every_bucket(name: str, period: Period) -> list[Row]:
    """The cells of each year, quarter, month or day in a period."""
    length = (period.last - period.first).days + 1
    if length > _MOST_ZERO_DAYS:
        raise InputError("`zeros` fills 200 years at most. Narrow `from` and `to`.", code="bad_intent")
    days = np.array([day_number(period.first + timedelta(n)) for n in range(length)], np.int32)
    dimension = in_time(name, days, days)
    return [dimension.cells(code) for code in distinct(dimension.codes).tolist()]


def as_date(number: int) -> date:
    return date.fromisoformat(day_text(number))


def _bucket(name: str, days: Ints) -> Ints:
    if name == "quarter":
        return days // 10_000 * 10 + (days // 100 % 100 + 2) // 3
    return days // {"year": 10_000, "month": 100, "day": 1}[name]


def _labelled(name: str, codes: Ints, labels: Sequence[str]) -> Dimension:
    return Dimension(codes, len(labels), lambda code: {name: labels[code] if code < len(labels) else None})
