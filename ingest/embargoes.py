"""Lifting embargoes. Every question asks first whether one has ended, so that check imports none of a load's code."""

from datetime import UTC, datetime
from functools import lru_cache

from ..graph.store import Store
from .revisions import instant

_RELEASES_PER_STEP = 100


def release_due(store: Store) -> int:
    """Put on the record the articles whose embargo has ended. One index look-up when there are none."""
    if not any_due(store):
        return 0
    from . import changes, writes

    released = 0
    while any_due(store):
        released += changes.change(
            store, lambda tx: writes.release(tx, tx.run("ingest/due", now=_now(), limit=_RELEASES_PER_STEP))
        )
    changes.settle(store)
    return released


def any_due(store: Store, epoch: int | None = None) -> bool:
    """Pass the epoch when it has just been read, and all but the first call in it take no query."""
    ends = _next_end(store) if epoch is None else _next_end_at(store, epoch)
    return ends is not None and ends <= (_now() or "")


def _next_end(store: Store) -> str | None:
    return store.read("ingest/next_embargo")[0]["ends"]


@lru_cache(maxsize=64)
def _next_end_at(store: Store, epoch: int) -> str | None:
    return _next_end(store)


def _now() -> str | None:
    return instant(datetime.now(UTC))
