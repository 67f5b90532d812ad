"""The steps that change versions in the graph, and the work that they leave owed.

A change is one transaction that leaves whole articles. It marks the names and versions that it touched, and `settle`
then resolves, links and folds them. The marks are stored, so whoever comes next finishes what a dead process began.
"""

from collections.abc import Callable
from datetime import date
from typing import Any, TypeVar

from ..core.dates import utc_now
from ..graph.keys import key
from ..graph.store import Row, Store, Transaction
from .entities.storing import resolve_owed
from .repeats import fold

T = TypeVar("T")

_VERSIONS_PER_STEP = 300


def change(store: Store, work: Callable[[Transaction], T]) -> T:
    """Run `work` as the archive's only writer: every other change waits until it ends.

    A query that changes a version, its statements or an entity returns their keys as `touched`, for the journal.
    """

    def locked(tx: Transaction) -> T:
        touched: set[str] = set()

        def run(name: str, params: dict[str, Any]) -> list[Row]:
            rows = tx.run(name, **params)
            touched.update(*(row.get("touched", ()) for row in rows))
            return rows

        tx.run("archive/lock_graph")
        result = work(Transaction(tx.archive, run))
        # Last, because it locks the node that a kill switch must also write.
        tx.run("archive/raise_epoch")
        tx.run("ingest/mark_content", touched=list(touched))
        return result

    store.epoch()  # refuses while the archive is being restored
    return store.transaction(locked)


def change_and_settle(store: Store, work: Callable[[Transaction], T]) -> T:
    """For a small change. What it owes nearly always fits in the same transaction, so readers see both at once."""

    def whole(tx: Transaction) -> T:
        result = work(tx)
        for step in (resolve_owed, _relink_owed, _fold_owed):
            step(tx)
        return result

    result = change(store, whole)
    settle(store)
    return result


def log(tx: Transaction, editor: str, action: str, target: str, note: str) -> None:
    """Add a line to the desk's log, together with the change itself."""
    entry = {"at": utc_now(), "editor": editor, "action": action, "target": target, "note": note}
    tx.run("desk/add_log_entry", entry=entry)


def put_articles(tx: Transaction, articles: list[dict[str, Any]]) -> None:
    """Set each one's `fields`, by its `key`, and keep the archive's count and span of days true."""
    if not tx.run("ingest/put_articles", articles=articles)[0]["tallied"]:
        tx.run("ingest/put_tally", **tx.run("sources/coverage")[0])


def close(tx: Transaction, days: dict[str, date | None]) -> None:
    """Take versions off the record from a day on, or with None as if they had never been on it."""
    if days:
        _take_out(tx, list(days))
        tx.run("ingest/close_versions", closings=[{"key": version, "day": day} for version, day in days.items()])


def empty(tx: Transaction, versions: list[str]) -> None:
    _take_out(tx, versions)
    tx.run("ingest/empty_versions", versions=versions)


def settle(store: Store) -> None:
    """Do all the work that changes have left owed, in steps that each leave a sound graph."""
    while any((owed := store.read("ingest/anything_owed")[0]).values()):
        change(store, resolve_owed if owed["names"] else _relink_owed if owed["links"] else _fold_owed)


def _take_out(tx: Transaction, versions: list[str]) -> None:
    tx.run("ingest/uncount_entities", versions=versions)
    tx.run("ingest/uncount_names", versions=versions)
    tx.run("ingest/owe_repeats", versions=versions)


def _take_owed(tx: Transaction, work: str, then: str | None) -> list[str]:
    return [row["key"] for row in tx.run("ingest/owed_versions", work=work, then=then, limit=_VERSIONS_PER_STEP)]


def _relink_owed(tx: Transaction) -> None:
    if versions := _take_owed(tx, "links", then="repeats"):
        tx.run("ingest/owe_repeats", versions=versions)
        (row,) = tx.run("ingest/link", versions=versions, scope=key(tx.archive))
        tx.run("ingest/count_entities", versions=versions, gains=row["gains"])


def _fold_owed(tx: Transaction) -> None:
    if versions := _take_owed(tx, "repeats", then=None):
        fold(tx, versions)
