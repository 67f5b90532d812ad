"""Run an intent. The rows have a total order, so any page of them can be cut and hashed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from ...core.dates import Period
from ...graph.columns import NEVER, Ints
from .grouping import Groups, Items, Row, as_date, distinct, every_bucket, grouped, items_of
from .intents import TIME, Intent
from .listing import COLUMNS, article_rows, entity_rows, remark_rows, statement_rows
from .selection import Scope

_PLACES = 6


@dataclass(frozen=True, slots=True)
class Rows:
    """All that matched. Only the pages that are asked for are ever built."""

    size: int
    page: Callable[[slice], list[Row]]

    @classmethod
    def of(cls, rows: list[Row]) -> "Rows":
        return cls(len(rows), rows.__getitem__)


def run(scope: Scope, intent: Intent) -> Rows:
    """The intent's speakers are entity ids."""
    items = items_of(scope, intent)
    if intent.op == "list":
        return _listed(items, intent)
    groups = grouped([items.dimension(name) for name in intent.groups], len(items.places))
    return _counted(items, groups, intent) if intent.counts else _at_edge(items, groups, intent)


def columns_of(intent: Intent) -> list[str]:
    """The names in each of its rows, known even when there are none."""
    names = ["rank"] * (intent.op == "rank")
    for name in intent.groups:
        names += [name, f"{name}_id"] if name in ("speaker", "about") else [name]
    if not intent.counts:
        return list(dict.fromkeys(names + COLUMNS[intent.of]))
    return [
        *names,
        "count",
        *["total", "share"] * (intent.op == "share"),
        *["articles", "per_article"] * bool(intent.per),
    ]


def _listed(items: Items, intent: Intent) -> Rows:
    if intent.of == "entities":
        return Rows.of(entity_rows(items))
    chosen = distinct(items.version if intent.of == "articles" else items.things)
    if intent.of == "articles":
        chosen = chosen[np.argsort(items.scope.catalogue.published[chosen], kind="stable")]
    return Rows(len(chosen), lambda page: _shown(items, intent, chosen[page]))


def _at_edge(items: Items, groups: Groups, intent: Intent) -> Rows:
    """The first or last dated thing in each group."""
    things = items.version if intent.of == "articles" else items.things
    if items.selection:
        order = np.flatnonzero(items.selection.table.first[items.selection.rows] != NEVER)
    else:
        order = np.argsort(items.scope.catalogue.published[things], kind="stable")
    order = order if intent.op == "first" else order[::-1]
    found, places = np.unique(groups.of_item[order], return_index=True)

    def page(cut: slice) -> list[Row]:
        shown = _shown(items, intent, things[order[places[cut]]])
        return [groups.cells(group) | row for group, row in zip(found[cut].tolist(), shown, strict=True)]

    return Rows(len(found), page)


def _shown(items: Items, intent: Intent, things: Ints) -> list[Row]:
    if intent.of == "articles" or not items.selection:
        return article_rows(items.scope, things)
    return (remark_rows if intent.of == "remarks" else statement_rows)(items.scope, items.selection.table, things)


def _counted(items: Items, groups: Groups, intent: Intent) -> Rows:
    counts = groups.count(items.unit, items.weight)
    order = np.arange(groups.size)
    if intent.op == "rank":
        named = np.logical_and.reduce([each.codes != each.none for each in groups.dimensions])
        order = order[named][np.argsort(-counts[named], kind="stable")]
    descending = -counts[order]
    total = 0
    if intent.op == "share":
        total = len(distinct(items.things)) if items.weight is None else int(items.weight.sum())
    articles = _denominator(items.scope, intent) if intent.per else None

    def finished(cells: Row, count: int) -> Row:
        row = cells | {"count": count}
        if intent.op == "rank":
            row = {"rank": int(np.searchsorted(descending, -count)) + 1} | row
        if intent.op == "share":
            row |= {"total": total, "share": _ratio(count, total)}
        if articles:
            row |= {"articles": articles(cells), "per_article": _ratio(count, articles(cells))}
        return row

    def page(cut: slice) -> list[Row]:
        return [finished(groups.cells(group), int(counts[group])) for group in order[cut].tolist()]

    if not intent.zeros:
        return Rows(len(order), page)
    (name,), found = intent.groups, page(slice(None))
    taken = {row[name] for row in found}
    found += [finished(cells, 0) for cells in _buckets(items.scope, intent) if cells[name] not in taken]
    return Rows.of(found if intent.op == "rank" else sorted(found, key=lambda row: (row[name] is None, row[name])))


def _buckets(scope: Scope, intent: Intent) -> Sequence[Row]:
    """Only within the days that the archive covers: outside them, a zero would mean nothing."""
    days = scope.catalogue.published[scope.catalogue.visible(intent.as_of)]
    covered = len(days) and Period(as_date(int(days.min())), as_date(int(days.max()))).overlap(intent.period)
    return every_bucket(intent.groups[0], covered) if covered else []


def _denominator(scope: Scope, intent: Intent) -> Callable[[Row], int]:
    """Given a row: all the articles of its period, outlet and genre, whatever they are about."""
    versions = scope.articles(intent, on_topic=False)
    names = [name for name in intent.groups if name in (*TIME, "outlet", "genre")]
    groups = grouped([Items(scope, versions).dimension(name) for name in names], len(versions))
    counts = {tuple(groups.cells(group).values()): count for group, count in enumerate(groups.count(None).tolist())}
    return lambda row: counts.get(tuple(row[name] for name in names), 0)


def _ratio(part: int, whole: int) -> float | None:
    return round(part / whole, _PLACES) if whole else None
