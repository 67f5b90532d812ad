"""Keeping an archive in step with a CMS or a feed."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import asdict

from ...core.articles import Rejection
from ...core.errors import SaidwhenError
from ...graph.store import Store
from .. import pipeline
from ..pipeline import IngestReport
from ..readers import OnNote, ReadOptions, Record
from . import cursors
from .arc import Arc
from .feed import Feed
from .mirror import Source
from .wordpress import WordPress

__all__ = ["Arc", "Feed", "Source", "WordPress", "pending", "sync"]

_RECORDS_A_CHECKPOINT = 2_000


def sync(
    store: Store,
    source: Source,
    options: ReadOptions | None = None,
    *,
    full: bool = False,
    on_rejection: Callable[[Rejection], None] | None = None,
    on_note: OnNote | None = None,
) -> IngestReport:
    """One round. The cursor is saved only after the records that it covers, so a stopped round loses nothing."""
    cursor = _cursor(store, source, full)
    batches = source.changes(store, cursor, options or ReadOptions.of(store.settings, store.archive), on_note)
    counts: Counter[str] = Counter()
    while True:
        records, failure = _gather(batches)
        counts.update(asdict(pipeline.ingest(store, records, on_rejection=on_rejection)))
        cursors.save(store, source.identity, source.name, cursor)
        if failure:
            raise failure
        if len(records) < _RECORDS_A_CHECKPOINT:
            return IngestReport(**counts)


def pending(
    store: Store, source: Source, options: ReadOptions, *, full: bool = False, on_note: OnNote | None = None
) -> Iterator[Record]:
    """What the next round would load. Nothing is changed."""
    for batch in source.changes(store, _cursor(store, source, full), options, on_note):
        yield from batch


def _cursor(store: Store, source: Source, full: bool) -> cursors.Cursor:
    cursor = cursors.load(store, source.identity)
    if full:
        cursor.start_over()
    return cursor


def _gather(batches: Iterator[list[Record]]) -> tuple[list[Record], SaidwhenError | None]:
    """What came before a failure is still loaded."""
    records: list[Record] = []
    try:
        for batch in batches:
            records += batch
            if len(records) >= _RECORDS_A_CHECKPOINT:
                break
    except SaidwhenError as error:
        return records, error
    return records, None
