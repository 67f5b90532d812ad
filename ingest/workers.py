"""Running a pure function of articles on all cores, or on any executor, without ever dropping one."""

import os
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any, Generic, TypeVar, cast

import psutil

from ..core.articles import Article
from ..core.errors import InputError, SaidwhenError, Unavailable
from ..core.garbage import collect_seldom

T = TypeVar("T")
R = TypeVar("R")

_CHUNK_CHARACTERS = 100_000
_CHUNK_RECORDS = 64
_CHUNKS_WORTH_A_POOL = 6
_CHUNKS_AHEAD = 48
_WORKER_BYTES = 600 << 20
_MOST_DEATHS_IN_A_ROW = 8
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "BLIS_NUM_THREADS"), "1")

in_process = threading.Lock()
"""The models are not safe to share between threads."""


@dataclass(frozen=True, slots=True)
class Failure:
    """Stands for the result of an article on which the work failed."""

    reason: str


def spread(
    work: Callable[[Sequence[Article]], Sequence[R]],
    records: Iterable[T],
    *,
    workers: int | None = None,
    executor: Executor | None = None,
    prepare: Callable[[], object] = lambda: None,
) -> Generator[tuple[T, R | Failure | None]]:
    """Each record with its result, in order; anything but an Article passes through with None.

    `work` must be picklable. A small job runs in this process. `prepare` runs once, before any worker starts.
    """
    chunks = _chunks(records)
    head: list[list[T]] = []
    for chunk in chunks:
        if _articles(chunk):
            head = [chunk, *islice(chunks, _CHUNKS_WORTH_A_POOL - 1)]
            break
        yield from _paired(chunk, list[R]())
    if executor is None and (len(head) < _CHUNKS_WORTH_A_POOL or workers == 1):
        for chunk in chain(head, chunks):
            with in_process:
                results = _guarded(work, _articles(chunk))
            yield from _paired(chunk, results)
        return
    if executor is None:
        prepare()
    pool = _Pool(work, workers or _cores(), executor)
    try:
        yield from pool.run(chain(head, chunks))
    finally:
        pool.close()


@contextmanager
def dask_executor(address: str) -> Generator[Executor]:
    """The workers of the Dask scheduler at this address. Each needs the same release of saidwhen."""
    try:
        import distributed
    except ImportError as error:
        raise InputError('Dask is not installed. Install "saidwhen[dask]".', code="missing_extra") from error
    try:
        client: Any = distributed.Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise Unavailable(f"No Dask scheduler answers at {address}. Check the address.") from error
    with client:
        yield client.get_executor(pure=False)


class _Pool(Generic[R]):
    def __init__(self, work: Callable[[Sequence[Article]], Sequence[R]], workers: int, given: Executor | None) -> None:
        self._work, self._workers, self._given = work, workers, given
        self._executor = given or _processes(workers)
        self._deaths = 0

    def run(self, chunks: Iterator[list[T]]) -> Iterator[tuple[T, R | Failure | None]]:
        waiting: deque[tuple[list[T], Future[list[R | Failure]]]] = deque()
        while True:
            # Enough work is queued to keep the workers busy while the caller writes a batch.
            room = _CHUNKS_AHEAD + 4 * self._workers - len(waiting)
            waiting.extend((chunk, self._submit(_articles(chunk))) for chunk in islice(chunks, room))
            if not waiting:
                return
            chunk, future = waiting.popleft()
            results = self._result(future)
            if results is None:
                results = [self._alone(article) for article in _articles(chunk)]
                waiting = deque((c, self._submit(_articles(c)) if _lost(f) else f) for c, f in waiting)
            yield from _paired(chunk, results)

    def close(self) -> None:
        if not self._given:
            cast(Any, self._executor).shutdown(kill_workers=True)

    def _submit(self, articles: list[Article]) -> "Future[list[R | Failure]]":
        future = Future[list[R | Failure]]()
        try:
            if articles:
                return self._executor.submit(_guarded, self._work, articles)
            future.set_result([])
        except BrokenExecutor as error:
            future.set_exception(error)
        return future

    def _result(self, future: "Future[list[R | Failure]]") -> list[R | Failure] | None:
        """None when a worker died; there are new ones by then."""
        try:
            results = future.result()
        except SaidwhenError:
            raise
        except Exception as error:
            self._deaths += 1
            if self._deaths >= _MOST_DEATHS_IN_A_ROW:
                raise Unavailable(
                    f"Worker processes keep dying ({type(error).__name__}). Check free memory, or use fewer with "
                    "--workers; the same command goes on where it stopped.",
                    code="workers_died",
                ) from error
            if not self._given:
                self.close()
                self._executor = _processes(self._workers)
            return None
        self._deaths = 0
        return results

    def _alone(self, article: Article) -> R | Failure:
        """With nothing else running, two deaths show that this article is the cause."""
        results = self._result(self._submit([article])) or self._result(self._submit([article]))
        return results[0] if results else Failure("it stopped a worker process twice, perhaps for lack of memory")


def _lost(future: "Future[Any]") -> bool:
    return future.done() and (future.cancelled() or future.exception() is not None)


def _cores() -> int:
    import loky

    return max(1, min(cast(int, cast(Any, loky).cpu_count()), psutil.virtual_memory().available // _WORKER_BYTES))


def _processes(workers: int) -> Executor:
    # Unlike the standard pool, loky neither forks a threaded process nor runs the caller's script again.
    import loky

    return cast(Any, loky).ProcessPoolExecutor(workers, initializer=_follow, initargs=(os.getpid(),), env=_ONE_THREAD)


def _follow(parent: int) -> None:
    """End this worker when its parent ends, even by kill -9. Ctrl-C is the parent's to handle."""
    import signal

    def watch() -> None:
        while psutil.Process().ppid() == parent:
            time.sleep(1)
        os._exit(1)

    collect_seldom()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def _guarded(work: Callable[[Sequence[Article]], Sequence[R]], articles: Sequence[Article]) -> list[R | Failure]:
    """One article that cannot be read does not take the others with it."""
    try:
        return list(work(articles)) if articles else []
    except (SaidwhenError, ImportError):
        raise
    except Exception as error:
        if len(articles) == 1:
            return [Failure(f"{type(error).__name__}: {error}"[:200])]
    return [result for article in articles for result in _guarded(work, [article])]


def _chunks(records: Iterable[T]) -> Iterator[list[T]]:
    chunk: list[T] = []
    characters = 0
    for record in records:
        chunk.append(record)
        characters += len(record.body) if isinstance(record, Article) else 0
        if characters >= _CHUNK_CHARACTERS or len(chunk) >= _CHUNK_RECORDS:
            yield chunk
            chunk, characters = [], 0
    if chunk:
        yield chunk


def _articles(chunk: Sequence[object]) -> list[Article]:
    return [record for record in chunk if isinstance(record, Article)]


def _paired(chunk: list[T], results: Sequence[R | Failure]) -> Iterator[tuple[T, R | Failure | None]]:
    found = iter(results)
    return ((record, next(found) if isinstance(record, Article) else None) for record in chunk)
