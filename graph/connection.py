"""The Neo4j driver: where it connects, what is tried again, and how its errors and values reach the rest."""

import logging
import random
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterable
from contextlib import contextmanager
from typing import Any, TypeVar, cast

from ..core.errors import InputError, SaidwhenError, Unavailable
from ..core.settings import Settings

# The driver imports these if it can, only to accept their types as parameters. That would double a command's start-up.
_hidden = {"pandas", "pyarrow"} - sys.modules.keys()
for _name in _hidden:
    sys.modules[_name] = cast(Any, None)
try:
    import neo4j
    from neo4j import exceptions
    from neo4j.graph import Entity
    from neo4j.time import Date, DateTime
finally:
    for _name in _hidden:
        del sys.modules[_name]

T = TypeVar("T")

_CONNECT_SECONDS = 4
_OUTAGE_SECONDS = 1  # a caller is waiting, and can ask again
_CONFLICT_SECONDS = 60  # a deadlock between writers always clears
_REVIVAL_SECONDS = 0.25
_CANNOT_BEGIN = "Neo.DatabaseError.Transaction.TransactionStartFailed"
_CANNOT_COMMIT = "Neo.DatabaseError.Transaction.TransactionLogError"
_LOST = (exceptions.ServiceUnavailable, exceptions.SessionExpired)
_PLAIN = frozenset({str, int, float, bool, bytes, type(None)})
_logger = logging.getLogger("saidwhen.graph")


class Connection:
    """One driver, shared by threads. `prepare` is run on each new driver before anyone else gets it."""

    def __init__(self, settings: Settings, prepare: Callable[[], None]) -> None:
        self._settings = settings
        self._prepare = prepare
        self._local = None
        if not settings.neo4j_uri:
            from .local.server import LocalServer

            self._local = LocalServer(settings)
        self.database_name = "neo4j" if self._local else settings.neo4j_database
        # Bookmarks make a cluster's follower wait until it has what this process has written or seen.
        self._bookmarks = None if self._local else neo4j.GraphDatabase.bookmark_manager()
        self._lock = threading.RLock()
        self._driver: neo4j.Driver | None = None
        self._uri = ""
        self._preparing = False
        self._ready: neo4j.Driver | None = None
        self._reviver: threading.Thread | None = None
        self._reviver_lock = threading.Lock()
        self.patient = True

    def driver(self) -> neo4j.Driver:
        if ready := self._ready:
            return ready
        if not self.patient and threading.current_thread() is not self._reviver:
            return self._revived_in_time()
        with self._lock:
            if not self._ready:
                self._open()
            if not (self._ready or self._preparing):
                self._preparing = True  # `prepare` comes back here
                try:
                    self._prepare()
                finally:
                    self._preparing = False
                self._ready = self._driver
            assert self._driver
            return self._driver

    def session(self, *, write: bool) -> neo4j.Session:
        return self.driver().session(  # pyright: ignore[reportUnknownMemberType]
            database=self.database_name,
            default_access_mode=neo4j.WRITE_ACCESS if write else neo4j.READ_ACCESS,
            bookmark_manager=self._bookmarks,
        )

    def retried(self, work: Callable[[neo4j.Session], T], *, write: bool) -> T:
        """The driver's own retries wait as long for a dead server as for a deadlock, and cannot follow a new port."""
        first_failure, pause = None, 0.02
        with self.translating_errors():
            while True:
                try:
                    with self.session(write=write) as session:
                        return work(session)
                except (exceptions.Neo4jError, exceptions.DriverError) as error:
                    first_failure = first_failure or time.monotonic()
                    if time.monotonic() - first_failure >= _patience(error):
                        raise
                    self._notice(error)
                time.sleep(random.uniform(pause / 2, pause))
                pause = min(pause * 2, 1)

    @contextmanager
    def translating_errors(self) -> Generator[None]:
        """Turn what an operator can mend into Unavailable. A fault in a query stays the driver's error."""
        try:
            yield
        except (exceptions.Neo4jError, exceptions.DriverError) as error:
            self._notice(error)
            if translated := self._translate(error):
                raise translated from error
            raise

    def close(self) -> None:
        with self._lock:
            if self._driver:
                self._driver.close()
            if self._local:
                self._local.release()
            self._driver = self._ready = None

    def _notice(self, error: Exception) -> None:
        if self._local and _code(error) in (_CANNOT_BEGIN, _CANNOT_COMMIT):
            self._local.stop(only_if_failed=True)  # now, before the machine's shutdown can stop it the harmful way
            self._ready = None
        elif self._local and isinstance(error, _LOST):
            self._ready = None

    def _revived_in_time(self) -> neo4j.Driver:
        with self._reviver_lock:
            if not (self._reviver and self._reviver.is_alive()):
                self._reviver = threading.Thread(target=self._revive, daemon=True)
                self._reviver.start()
            reviver = self._reviver
        reviver.join(_REVIVAL_SECONDS)
        if ready := self._ready:
            return ready
        raise Unavailable("Neo4j is not ready. Try again shortly.")

    def _revive(self) -> None:
        try:
            self.driver()
        except SaidwhenError as error:
            _logger.error("%s", error)

    def _open(self) -> None:
        if self._local:
            uri, auth = self._local.start().uri, ("neo4j", self._local.password())
        else:
            uri, auth = self._settings.neo4j_uri or "", (self._settings.neo4j_username, self._settings.neo4j_password)
        if self._driver and uri == self._uri:
            return
        try:
            driver = neo4j.GraphDatabase.driver(  # pyright: ignore[reportUnknownMemberType]
                uri,
                auth=auth,
                telemetry_disabled=True,
                notifications_min_severity="OFF",
                connection_timeout=_CONNECT_SECONDS,
                connection_acquisition_timeout=30 if self._local else _CONNECT_SECONDS,
            )
        except (exceptions.ConfigurationError, ValueError) as error:
            message = (
                "NEO4J_URI must look like neo4j://HOST:7687, neo4j+s://HOST or bolt://HOST:7687, with no password."
            )
            raise InputError(message, code="bad_setting") from error
        if self._driver:
            self._driver.close()
        self._driver, self._uri = driver, uri

    def _translate(self, error: exceptions.Neo4jError | exceptions.DriverError) -> Unavailable | None:
        code = _code(error)
        server = f"Neo4j at {self._uri}"
        if isinstance(error, exceptions.AuthError) or code.endswith("AuthenticationRateLimit"):
            source = self._local.password_file if self._local else "NEO4J_USERNAME and NEO4J_PASSWORD"
            return Unavailable(f"{server} refused the user name or password. Check {source}.", code="neo4j_password")
        if code.endswith("DatabaseNotFound"):
            return Unavailable(f"{server} has no database {self.database_name!r}. Check NEO4J_DATABASE.")
        remedy = (
            f"Try again; if it persists, check free disk and see the logs in {self._local.folder}."
            if self._local
            else "Check that it is running and that NEO4J_URI is right, then try again."
        )
        if isinstance(error, exceptions.IncompleteCommit):
            return Unavailable(f"{server} went away during a write, which may or may not be stored. {remedy}")
        if isinstance(error, (*_LOST, exceptions.ConnectionPoolError)):
            return Unavailable(f"{server} cannot be reached. {remedy}")
        if isinstance(error, exceptions.Neo4jError) and (
            not isinstance(error, exceptions.ClientError)
            or code.split(".")[2] in {"Security", "Transaction", "General"}
        ):
            return Unavailable(f"{server} could not do the work: {error.message} {remedy}")
        return None


def _code(error: Exception) -> str:
    return (error.code or "") if isinstance(error, exceptions.Neo4jError) else ""


def _patience(error: exceptions.Neo4jError | exceptions.DriverError) -> float:
    if _code(error) == _CANNOT_BEGIN:
        return _OUTAGE_SECONDS
    if not error.is_retryable():
        return 0
    return _CONFLICT_SECONDS if ".Transaction." in _code(error) else _OUTAGE_SECONDS


def row(record: neo4j.Record) -> dict[str, Any]:
    """A record in Python's own types. A node or relationship becomes its properties."""
    return {
        name: value if type(value) in _PLAIN else _native(value)
        for name, value in zip(record.keys(), cast("Iterable[Any]", record), strict=True)
    }


def _native(value: Any) -> Any:
    if isinstance(value, list):
        return [item if type(item) in _PLAIN else _native(item) for item in cast(list[Any], value)]
    if isinstance(value, dict | Entity):
        return {name: _native(item) for name, item in cast(dict[str, Any], value).items()}
    return value.to_native() if isinstance(value, Date | DateTime) else value
