"""Whether Neo4j is up, found without starting it or changing it."""

import msgspec

from ..core.errors import Unavailable
from ..core.settings import Settings
from .database import Database


class ServerStatus(msgspec.Struct, frozen=True):
    running: bool
    local: bool
    uri: str | None = None
    pid: int | None = None
    folder: str | None = None
    problem: str | None = None


def server_status(settings: Settings) -> ServerStatus:
    if settings.neo4j_uri:
        problem = _remote_problem(settings)
        return ServerStatus(running=not problem, local=False, uri=settings.neo4j_uri, problem=problem)
    from .local.server import LocalServer

    server = LocalServer(settings)
    if running := server.status():
        return ServerStatus(running=True, local=True, uri=running.uri, pid=running.pid, folder=str(server.folder))
    return ServerStatus(running=False, local=True, folder=str(server.folder))


def _remote_problem(settings: Settings) -> str | None:
    try:
        with Database(settings, migrating=False) as database:
            database.connect()
    except Unavailable as error:
        return str(error)
    return None
