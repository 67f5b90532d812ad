"""Lifting embargoes. Every question asks first whether one has ended, so that check imports none of a load's code."""

from datetime import UTC, datetime

from ..graph.store import Store
from .revisions import instant

_RELEASES_PER_STEP = 100


def release_due(store: Store) -> int:
    """Put on the record the articles whose embargo has ended. One index look-up when there are none."""
    if not _any_due(store):
        return 0
    from . import changes, writes

    released = 0
    while _any_due(store):
        released += changes.change(
            store, lambda tx: writes.release(tx, tx.run("ingest/due", now=_now(), limit=_RELEASES_PER_STEP))
        )
    changes.settle(store)
    return released


def _any_due(store: Store) -> bool:
    return bool(store.read("ingest/due", now=_now(), limit=1))


def _now() -> str | None:
    return instant(datetime.now(UTC))
