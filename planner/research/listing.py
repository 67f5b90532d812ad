"""Rows that show statements, remarks, articles and entities."""

from collections.abc import Sequence

import numpy as np

from ...graph.columns import NEVER, Ints, Statements, day_text, said_on
from ...graph.keys import key
from .grouping import Items, Row, distinct, grouped
from .selection import Scope

_OMISSION = " … "
_SPOKEN = "said_on date_basis speaker speaker_id role kind fragment text"
_PLACED = "article_id published outlet genre"
COLUMNS = {
    **dict.fromkeys(("statements", "remarks"), f"{_SPOKEN} {_PLACED} start end reprint".split()),
    "articles": f"{_PLACED} title url".split(),
    "entities": ["speaker", "speaker_id", "speaker_kind", "statements", "articles", "first", "last"],
}


def statement_rows(scope: Scope, table: Statements, rows: Ints) -> list[Row]:
    catalogue, keys = scope.catalogue, [each.decode() for each in table.key[rows].tolist()]
    texts = {cells[0]: cells[1:] for cells in scope.view.store.read("research/statement_texts", keys=keys)[0]["found"]}
    found: list[Row] = []
    for row, statement in zip(rows.tolist(), keys, strict=True):
        # One that was erased since the columns were read has no text to show.
        end, fragment, basis, text = texts.get(statement, (None, None, None, None))
        version, speaker = int(table.version[row]), int(table.speaker[row])
        found.append(
            {
                "said_on": said_on(int(table.first[row]), int(table.last[row])),
                "date_basis": basis,
                "speaker": _label(catalogue.names, speaker),
                "speaker_id": _label(catalogue.entity_ids, speaker),
                "role": _label(table.roles, int(table.role[row])),
                "kind": "direct" if table.direct[row] else "indirect",
                "fragment": fragment,
                "text": text,
                **_article(scope, version),
                "start": int(table.start[row]),
                "end": end,
                "reprint": bool(table.repeat[row]),
            }
        )
    return found


def remark_rows(scope: Scope, table: Statements, leads: Ints) -> list[Row]:
    """A remark's statements as one row. It is direct only if all of it is."""
    parts = np.flatnonzero(np.isin(table.lead, leads))
    parts = parts[np.argsort(table.start[parts], kind="stable")]
    remarks: dict[int, Row] = {}
    for lead, part in zip(table.lead[parts].tolist(), statement_rows(scope, table, parts), strict=True):
        if (whole := remarks.setdefault(lead, part)) is not part:
            whole["text"], whole["end"] = f"{whole['text']}{_OMISSION}{part['text']}", part["end"]
            whole["fragment"] = whole["fragment"] or part["fragment"]
            whole["kind"] = whole["kind"] if whole["kind"] == part["kind"] else "indirect"
    return [dict(remarks[lead]) for lead in leads.tolist()]


def article_rows(scope: Scope, versions: Ints) -> list[Row]:
    store, found = scope.view.store, [_article(scope, version) for version in versions.tolist()]
    keys = [key(store.archive, row["article_id"]) for row in found]
    titles = {row.pop("id"): row for row in store.read("research/article_titles", keys=keys)}
    return [row | titles.get(row["article_id"], {"title": None, "url": None}) for row in found]


def entity_rows(items: Items) -> list[Row]:
    """Those who made the statements, the most quoted first."""
    assert items.selection
    catalogue, table, rows = items.scope.catalogue, items.selection.table, items.selection.rows
    groups = grouped([items.dimension("speaker")], len(rows))
    counts, articles = groups.count(None).tolist(), groups.count(items.version).tolist()
    earliest, latest = np.full(groups.size, NEVER), np.zeros(groups.size, np.int64)
    dated = table.first[rows] != NEVER
    np.minimum.at(earliest, groups.of_item[dated], rows[dated])
    np.maximum.at(latest, groups.of_item[dated], rows[dated])

    def when(row: int) -> str | None:
        return said_on(int(table.first[row]), int(table.last[row]))

    found: list[Row] = [
        {
            "speaker": catalogue.names[entity],
            "speaker_id": catalogue.entity_ids[entity],
            "speaker_kind": catalogue.kind_of(entity),
            "statements": counts[at],
            "articles": articles[at],
            "first": None if earliest[at] == NEVER else when(earliest[at]),
            "last": None if earliest[at] == NEVER else when(latest[at]),
        }
        for at, entity in enumerate(distinct(items.things).tolist())
    ]
    return sorted(found, key=lambda row: -row["statements"])


def _article(scope: Scope, version: int) -> Row:
    catalogue = scope.catalogue
    return {
        "article_id": catalogue.article_ids[catalogue.article[version]],
        "published": day_text(int(catalogue.published[version])),
        "outlet": _label(catalogue.outlets, catalogue.outlet[version]),
        "genre": _label(catalogue.genres, catalogue.genre[version]),
    }


def _label(labels: Sequence[str], code: int) -> str | None:
    return labels[code] if code < len(labels) else None
