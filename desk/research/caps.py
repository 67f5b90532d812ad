"""What a model is given of a result: whole rows, within the same bounds as a writer's facts, with the cut declared."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Any

import msgspec

from ...core.errors import InputError
from ...narrative.briefing import MOST_CELLS, MOST_FACT_BYTES, MOST_ROWS
from ...planner.research.grouping import Row
from ...planner.research.intents import Intent, read_intent
from .research import Research

_LIMITS = f"{MOST_ROWS} rows, {MOST_CELLS} cells and {MOST_FACT_BYTES:,} bytes"
_ROOM_FOR_THE_CUT = 1_000


def capped(head: Mapping[str, Any], totals: Mapping[str, int] | None = None, **tables: Sequence[Row]) -> dict[str, Any]:
    """The tables take a row each in turn, so put aggregates first. Each loses its tail, never its middle.

    `totals` has the full length of any table that was already cut. Rows are flat.
    """
    kept: dict[str, list[Row]] = {name: [] for name in tables}
    rows, cells, room = MOST_ROWS, MOST_CELLS, MOST_FACT_BYTES - _ROOM_FOR_THE_CUT - _size(head)
    if room < 0:
        raise InputError(f"The reply would be over {MOST_FACT_BYTES:,} bytes. Ask for less.", code="reply_too_long")
    for number, turn in enumerate(zip_longest(*(table[:MOST_ROWS] for table in tables.values()))):
        for name, row in zip(tables, turn, strict=True):
            if row and rows and len(kept[name]) == number and len(row) <= cells and _size(row) < room:
                kept[name].append(row)
                rows, cells, room = rows - 1, cells - len(row), room - _size(row) - 1
    lengths = {name: len(table) for name, table in tables.items()} | dict(totals or {})
    cuts = [f"{name}: {len(kept[name])} of {length:,}" for name, length in lengths.items() if len(kept[name]) < length]
    cut = f"Only some rows are shown ({'; '.join(cuts)}). A reply holds at most {_LIMITS}." if cuts else None
    return msgspec.to_builtins({**head, **kept, "cut": cut})


def capped_query(research: Research, given: Mapping[str, Any]) -> dict[str, Any]:
    """A page that does not fit is asked for again with a lower limit, so that its hash is that of what is shown."""
    intent: Intent = read_intent(given)
    limit = min(intent.limit, MOST_ROWS)
    while True:
        result = msgspec.to_builtins(research.query(msgspec.structs.replace(intent, limit=limit)))
        rows = result.pop("rows")
        reply = capped(result, {"rows": result["rows_matched"]}, rows=rows)
        if len(reply["rows"]) == len(rows):
            return reply
        if not (limit := len(reply["rows"])):
            return reply | {"hash": None, "truncated": True}


def _size(value: object) -> int:
    return len(msgspec.json.encode(value))
