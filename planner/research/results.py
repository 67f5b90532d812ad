"""A page of an intent's rows, with what is needed to cite it."""

import hashlib
import platform
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, Literal

import msgspec

from ...gate.canonical import canonical
from .grouping import Row
from .intents import DEFAULT_ROWS, SCHEMA, Intent, several, topic_of
from .selection import Scope

if TYPE_CHECKING:
    from pandas import DataFrame

HASHED = ("intent", "digest", "rows", "rows_matched", "truncated", "withheld")
_SETS = ("speaker", "about", "role", "outlet", "genre")


@dataclass(frozen=True, slots=True, kw_only=True)
class Result:
    status: Literal["ok"] = "ok"
    rows: list[Row]
    rows_matched: int
    """On all pages."""
    truncated: bool
    withheld: bool
    """A kill switch kept something out."""
    hash: str
    digest: str
    """Of the archive's standing articles."""
    intent: dict[str, Any]
    """As it ran, with ids for names and stems for words. It can be sent again."""
    notices: tuple[str, ...]
    versions: dict[str, str]

    def frame(self) -> "DataFrame":
        """The rows, with all else in the frame's `attrs`."""
        found = frame_of(self.rows)
        found.attrs = {name: value for name, value in msgspec.to_builtins(self).items() if name != "rows"}
        return found


def frame_of(rows: list[Row], columns: Sequence[str] | None = None) -> "DataFrame":
    import pandas as pd

    # Nullable types, or one undated row would turn every year into a float.
    return pd.DataFrame(rows, columns=None if columns is None else list(columns)).convert_dtypes()


def result_of(scope: Scope, intent: Intent, rows: list[Row], matched: int, notices: tuple[str, ...] = ()) -> Result:
    # A limit that cuts nothing must not change the hash: MCP, for one, always sets its own.
    left = matched - intent.offset
    limit = intent.limit if intent.limit < left else max(left, DEFAULT_ROWS)
    cited: dict[str, Any] = {
        "intent": as_run(msgspec.structs.replace(intent, limit=limit)),
        "digest": scope.catalogue.digest,
        "rows": rows,
        "rows_matched": matched,
        "truncated": len(rows) < matched,
        "withheld": scope.withheld,
    }
    return Result(**cited, hash=hashlib.sha256(canonical(cited)).hexdigest(), notices=notices, versions=_versions())


def as_run(intent: Intent) -> dict[str, Any]:
    """One spelling for intents that mean the same."""
    fields: dict[str, Any] = {"schema": SCHEMA, "op": intent.op, "of": intent.of} | msgspec.to_builtins(intent)
    fields |= {name: sorted(set(several(fields[name]))) for name in _SETS if name in fields}
    fields |= {name: str(fields[name]) for name in ("from", "to") if name in fields}
    if intent.by:
        fields["by"] = list(intent.groups)
    if intent.topic:
        topic = topic_of(intent.topic)
        fields["topic"] = {"label": topic.label, "terms": list(topic.terms)}
    if intent.attributes:
        fields["attributes"] = {name: sorted(set(several(values))) for name, values in intent.attributes.items()}
    return fields


@cache
def _versions() -> dict[str, str]:
    from importlib.metadata import version

    system = f"{platform.system()} {platform.machine()}"
    return {"saidwhen": version("saidwhen"), "python": platform.python_version(), "platform": system}
