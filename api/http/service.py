"""What one worker keeps between requests: settings and caches. All state is in Neo4j."""

from ...core.errors import InputError, NotFound
from ...core.settings import Settings
from ...desk import Desk
from ...desk.examples import PagesSettings
from ...graph.database import Database
from .epochs import Epochs
from .limits import AccessSettings, RateLimiter, ServerSettings, is_loopback


class Service:
    def __init__(self, database: Database, host: str) -> None:
        """Checks the settings of every configured archive, so that a fault stops the start and not a request."""
        settings = database.settings
        self.database = database
        self.on_loopback = is_loopback(host)
        self.server = settings.section("server", ServerSettings)
        self.limiter = RateLimiter()
        self.epochs = Epochs(self._read_epoch)
        configured = configured_archives(settings)
        self._usual_access = settings.section("access", AccessSettings)
        self._access = {name: settings.section("access", AccessSettings, name) for name in configured}
        self._desks = {name: Desk(database.store(name)) for name in configured}
        for desk in self._desks.values():
            PagesSettings.of(desk.store)

    def access(self, archive: str) -> AccessSettings:
        return self._access.get(archive, self._usual_access)

    def desk(self, archive: str, *, exists: bool = False) -> Desk | None:
        """None for an archive that was never written to or configured: a request cannot create one."""
        if archive not in self._desks and exists:
            self._desks.setdefault(archive, Desk(self.database.store(archive)))
        return self._desks.get(archive)

    def _read_epoch(self, archive: str) -> int:
        try:
            store = self.database.store(archive)
        except InputError:
            raise no_such_archive() from None
        return store.epoch()


def configured_archives(settings: Settings) -> list[str]:
    return list(dict.fromkeys(["default", *settings.tables.get("archives", {})]))


def no_such_archive() -> NotFound:
    return NotFound("This server has no archive of that name.", code="unknown_archive")
