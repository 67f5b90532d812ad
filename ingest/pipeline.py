"""From a stream of records to the graph: skip what is known, extract on all cores, write in batches, settle."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from functools import partial
from itertools import islice

import msgspec

from ..core.articles import Article, Extraction, Rejection, Withdrawal
from ..core.errors import InputError
from ..graph.keys import key
from ..graph.store import Store
from . import changes, writes
from .embargoes import release_due
from .extractor import Extractor, fetch_model, noise_patterns
from .revisions import judge
from .rows import Derived
from .workers import Failure, in_process, spread
from .writes import Ready

_LOOKUP_RECORDS = 200
_BATCH_RECORDS = 200
_BATCH_CHARACTERS = 1_200_000
_SMALL_BATCH = 20
_FIRST_SETTLING = 1000


@dataclass(frozen=True, slots=True, kw_only=True)
class IngestReport:
    """Each record is counted once among the first four."""

    added: int = 0
    updated: int = 0
    unchanged: int = 0
    rejected: int = 0
    statements: int = 0
    withdrawn: int = 0
    """Of the updated."""
    embargoed: int = 0
    """Of the added and the updated."""
    outdated: int = 0
    """Of the unchanged: older than the stored revision, or retracted, or erased."""
    stale: int = 0
    """Of the unchanged: read by another extractor, or with other noise patterns."""

    @property
    def records(self) -> int:
        return self.added + self.updated + self.unchanged + self.rejected


Progress = Callable[[IngestReport], None]


def ingest(
    store: Store,
    records: Iterable[Article | Withdrawal | Rejection],
    *,
    progress: Progress | None = None,
    on_rejection: Callable[[Rejection], None] | None = None,
    workers: int | None = None,
    executor: Executor | None = None,
) -> IngestReport:
    """Load records. It is safe to stop at any moment, to repeat, and to run beside another load.

    `on_rejection` gets the Rejections among the records, and one for each article on which extraction fails.
    """
    load = _Load(store, progress, on_rejection)
    results = spread(load.extractor, load.news(records), workers=workers, executor=executor, prepare=fetch_model)
    with load, closing(results):
        for record, result in results:
            if isinstance(record, Ready):
                load.add(record)
            elif isinstance(result, Failure):
                load.fail(record, result)
            elif result:
                load.add(Ready(record, _given(result)))
    return load.report


def write_extracted(
    store: Store, pairs: Iterable[tuple[Article, Extraction]], *, progress: Progress | None = None
) -> IngestReport:
    """The same write path, for articles whose extraction is at hand."""
    load = _Load(store, progress, None)
    with load:
        for article, extraction in pairs:
            load.add(Ready(article, _given(load.extractor.derive(article, extraction))))
    return load.report


def _given(derived: Derived) -> Callable[[], Derived]:
    return lambda: derived


class _Load:
    def __init__(self, store: Store, progress: Progress | None, on_rejection: Callable[[Rejection], None] | None):
        self._store, self._progress, self._on_rejection = store, progress, on_rejection
        self.extractor = Extractor(store.archive, noise_patterns(store.settings, store.archive))
        self._counts = Counter[str]()
        self._under_way = Counter[str]()
        self._batch: dict[str, Ready] = {}
        self._characters = 0
        self._settle_at = _FIRST_SETTLING

    @property
    def report(self) -> IngestReport:
        return IngestReport(**self._counts)

    def __enter__(self) -> None:
        release_due(self._store)

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        # A file that turns out to be unreadable leaves what came before it loaded and settled.
        if error is None or issubclass(error, InputError):
            self._write(changes.change_and_settle if len(self._batch) <= _SMALL_BATCH else changes.change)
            changes.settle(self._store)

    def news(self, records: Iterable[Article | Withdrawal | Rejection]) -> Iterator[Article | Ready]:
        """The records that change something: as an Article if that takes extraction."""
        version, stream = self.extractor.version, iter(records)
        while chunk := list(islice(stream, _LOOKUP_RECORDS)):
            readable = [record for record in chunk if self._is_readable(record) and not isinstance(record, Rejection)]
            keys = [key(self._store.archive, record.id) for record in readable]
            # What is stored says nothing about an article that has an earlier record still on its way.
            unsettled = set(self._under_way)
            known, now = writes.states(self._store.read("ingest/states", keys=keys)[0]), datetime.now(UTC)
            for article_key, record in zip(keys, readable, strict=True):
                state = known.get(article_key)
                verdict = "store" if record.id in unsettled else judge(state, record, now)
                if verdict in ("unchanged", "outdated"):
                    self._counts.update({"unchanged", verdict})
                    self._counts["stale"] += bool(state and state.current and state.extractor != version)
                    continue
                unsettled.add(record.id)
                self._under_way[record.id] += 1
                if isinstance(record, Withdrawal):
                    yield Ready(record)
                else:
                    yield Ready(record, partial(self._derive_now, record)) if verdict == "redate" else record
            self._show()

    def add(self, ready: Ready) -> None:
        if ready.record.id in self._batch:
            self._write()
        self._batch[ready.record.id] = ready
        self._characters += len(ready.record.body) if isinstance(ready.record, Article) else 0
        if len(self._batch) >= _BATCH_RECORDS or self._characters >= _BATCH_CHARACTERS:
            self._write()

    def fail(self, article: Article, failure: Failure) -> None:
        self._under_way -= Counter([article.id])
        self._reject(_rejection(article, f"extraction failed: {failure.reason}"))

    def _write(self, change: Callable[..., Counter[str]] = changes.change) -> None:
        if not self._batch:
            return
        batch = list(self._batch.values())
        self._counts += change(self._store, partial(writes.write, batch=batch))
        self._under_way -= Counter(self._batch.keys())
        self._batch, self._characters = {}, 0
        self._show()
        # Settling as a load grows keeps its graph close to the final form, for a bounded share of the time.
        if (written := self._counts["added"] + self._counts["updated"]) >= self._settle_at:
            self._settle_at = 4 * written
            changes.settle(self._store)

    def _derive_now(self, article: Article) -> Derived:
        """For the rare record that another load made new again after it was judged known."""
        with in_process:
            return self.extractor([article])[0]

    def _is_readable(self, record: Article | Withdrawal | Rejection) -> bool:
        if isinstance(record, Rejection):
            self._reject(record)
            return False
        try:
            msgspec.json.encode(record)
        except UnicodeEncodeError:
            self._reject(_rejection(record, "its text holds half of a character pair; save it again as UTF-8"))
            return False
        return True

    def _reject(self, rejection: Rejection) -> None:
        self._counts["rejected"] += 1
        if self._on_rejection:
            self._on_rejection(rejection)

    def _show(self) -> None:
        if self._progress:
            self._progress(self.report)


def _rejection(record: Article | Withdrawal, reason: str) -> Rejection:
    given = json.dumps(asdict(record), default=str)
    return Rejection(file="", place=f"article {record.id!r}", reason=reason, record=given)
