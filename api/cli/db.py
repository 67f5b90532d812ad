"""`saidwhen db`: the Neo4j server."""

from ...core.errors import InputError
from ...core.settings import Settings
from .base import any_archive_option, cli, json_option, print_json, say


@cli.group()
def db() -> None:
    """Start, stop or inspect the local Neo4j."""


@db.command()
@any_archive_option
@json_option
def start(as_json: bool) -> None:
    """Start Neo4j and bring its schema up to date. Any command that needs it does the same."""
    from ...graph.database import Database

    settings = Settings.load()
    with Database(settings) as database:
        database.connect()
    _report(settings, as_json)


@db.command()
@any_archive_option
@json_option
def stop(as_json: bool) -> None:
    """Stop the local Neo4j. Its data stays."""
    from ...graph.local.server import LocalServer

    settings = Settings.load()
    if settings.neo4j_uri:
        raise InputError(
            "NEO4J_URI names a server of your own, which saidwhen does not stop. Unset it for the local one."
        )
    LocalServer(settings).stop()
    _report(settings, as_json)


@db.command()
@any_archive_option
@json_option
def status(as_json: bool) -> None:
    """Say whether Neo4j is running, and where. Starts nothing."""
    _report(Settings.load(), as_json)


def _report(settings: Settings, as_json: bool) -> None:
    from ...graph.status import server_status

    found = server_status(settings)
    if as_json:
        print_json(found)
    elif found.running:
        say(
            f"Neo4j is running at {found.uri}"
            + (f" (process {found.pid}, data in {found.folder})." if found.local else ".")
        )
    else:
        say(found.problem or "Neo4j is stopped. It starts when a command needs it.")
