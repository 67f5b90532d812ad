"""The database that holds all archives. Nothing is imported, started or connected before the first query."""

import threading
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, LiteralString, Self, TypeVar, cast

from .. import cypher
from ..core.settings import Settings
from .store import Row, Store

if TYPE_CHECKING:
    import neo4j

    from .connection import Connection

T = TypeVar("T")
Tracer = Callable[[str, Mapping[str, Any]], None]
Run = Callable[[str, dict[str, Any]], list[Row]]


class Database:
    """Safe to share between threads. Its own query methods are for what spans archives; all else uses a Store."""

    def __init__(self, settings: Settings, *, migrating: bool = True) -> None:
        self.settings = settings
        self._migrating = migrating
        self._tracers: list[Tracer] = []
        self._lock = threading.Lock()
        self._opened: Connection | None = None

    def store(self, archive: str) -> Store:
        return Store(self, archive, self.settings)

    def connect(self) -> None:
        """Start, connect and migrate now, and make sure that the server answers."""
        self.read("database/schema_state")

    def stop_waiting(self) -> None:
        """For a server: from now on, while Neo4j is being started again, calls fail at once and do not queue."""
        self._connection.patient = False

    def read(self, name: str, /, **params: Any) -> list[Row]:
        return self._connection.retried(lambda session: self._rows(session, name, params), write=False)

    def execute(self, name: str, /, **params: Any) -> list[Row]:
        """Run a query that commits by itself, on a cluster's leader, however long. It must be harmless to repeat."""
        from .connection import row

        return self._connection.retried(lambda s: list(map(row, self._unhurried(s, name, params))), write=True)

    def stream(self, name: str, /, **params: Any) -> Iterator[Row]:
        """Rows as they arrive. A broken stream raises Unavailable, since a retry would repeat rows."""
        from .connection import row

        yield from map(row, self.records(name, **params))

    def records(self, name: str, /, **params: Any) -> Iterator["neo4j.Record"]:
        """As `stream`, in the driver's own types, which lose nothing."""
        self.connect()
        with self._connection.translating_errors(), self._connection.session(write=False) as session:
            yield from self._unhurried(session, name, params)

    def transaction(self, work: Callable[[Run], T]) -> T:
        """Run `work` in one write transaction, again from the start after a deadlock or a lost connection."""

        def attempt(session: "neo4j.Session") -> T:
            with session.begin_transaction() as tx:
                return work(lambda name, params: self._rows(tx, name, params))

        return self._connection.retried(attempt, write=True)

    @contextmanager
    def holding(self, name: str, /, **params: Any) -> Generator[None]:
        """Keep a query's locks for the length of the block. What it wrote is then rolled back."""
        self.connect()
        with self._connection.translating_errors(), self._connection.session(write=True) as session:
            self._run(session.begin_transaction(timeout=0), name, params).consume()
            yield

    def plan(self, name: str, params: dict[str, Any], *, profile: bool) -> dict[str, Any]:
        """A query's tree of operators. With `profile` it is run, counted and rolled back."""

        def attempt(session: "neo4j.Session") -> dict[str, Any]:
            if not profile:
                summary: Any = self._run(session, name, params, "EXPLAIN\n").consume()
                return cast("dict[str, Any]", summary.plan or {})
            with session.begin_transaction() as tx:
                summary = self._run(tx, name, params, "PROFILE\n").consume()
                tx.rollback()
            return cast("dict[str, Any]", summary.profile or {})

        return self._connection.retried(attempt, write=True)

    def remove_archives(self, archives: Sequence[str]) -> None:
        """Delete every node of these archives, in batches."""
        self.execute("database/remove_archives", archives=list(archives))

    @contextmanager
    def tracing(self, tracer: Tracer) -> Generator[None]:
        """Show `tracer` the name and parameters of every named query, from any thread."""
        self._tracers.append(tracer)
        try:
            yield
        finally:
            self._tracers.remove(tracer)

    def close(self) -> None:
        """The local server stays up until it has been idle for a while."""
        if self._opened:
            self._opened.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def _connection(self) -> "Connection":
        with self._lock:
            if not self._opened:
                from .connection import Connection
                from .migrations import migrate

                self._opened = Connection(self.settings, prepare=lambda: migrate(self) if self._migrating else None)
            return self._opened

    def _rows(self, runner: "neo4j.Session | neo4j.Transaction", name: str, params: dict[str, Any]) -> list[Row]:
        from .connection import row

        return [row(record) for record in self._run(runner, name, params)]

    def _run(
        self, runner: "neo4j.Session | neo4j.Transaction", name: str, params: dict[str, Any], prefix: str = ""
    ) -> "neo4j.Result":
        return runner.run(cast(LiteralString, prefix + self._traced(name, params)), params)

    def _unhurried(self, session: "neo4j.Session", name: str, params: dict[str, Any]) -> "neo4j.Result":
        """Exempt from the server's time limit: an export or an index takes as long as the archive is large."""
        from neo4j import Query

        return session.run(Query(cast(LiteralString, self._traced(name, params)), timeout=0), params)

    def _traced(self, name: str, params: dict[str, Any]) -> str:
        for tracer in tuple(self._tracers):
            tracer(name, params)
        return cypher.load(name)
