"""`saidwhen doctor`."""

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ...core.errors import InputError, SaidwhenError
from ...core.settings import Settings
from .base import any_archive_option, cli, json_option, print_json, print_table

if TYPE_CHECKING:
    from ...graph.diagnosis import Finding

TABLES = ("access", "auditor", "claims", "desk", "guardrails", "ingest", "pages", "reading", "research", "writer")
SERVER_TABLES = ("log", "neo4j", "server")
"""These cannot be set for one archive."""


@cli.command()
@any_archive_option
@json_option
def doctor(as_json: bool) -> None:
    """Check the settings, the disk, Neo4j and the archives. Starts and changes nothing."""
    from ...graph.diagnosis import Finding, diagnose

    findings: list[Finding] = []
    for name, check in (("settings", _check_settings), ("neo4j", diagnose)):
        try:
            findings.extend(check(Settings.load()))
        except SaidwhenError as error:
            if all(finding.detail != str(error) for finding in findings):
                findings.append(Finding(name, "fault", str(error)))
    healthy = all(finding.state != "fault" for finding in findings)
    if as_json:
        print_json({"healthy": healthy, "findings": findings})
    else:
        print_table(["Check", "State", "Detail"], [(each.check, each.state, each.detail) for each in findings])
    sys.exit(0 if healthy else 1)


def _check_settings(settings: Settings) -> Iterator["Finding"]:
    from ...graph.diagnosis import Finding

    file = settings.home / "saidwhen.toml"
    archives = settings.section("archives", dict[str, dict[str, object]])
    unread = [name for name in settings.tables if name not in (*TABLES, *SERVER_TABLES, "archives")]
    unread += [f"archives.{archive}.{name}" for archive in archives for name in archives[archive] if name not in TABLES]
    if unread:
        raise InputError(f"{file}: nothing reads [{'], ['.join(unread)}]. See docs/settings.md for the tables.")
    for archive in ("default", *archives):
        _read_tables(settings, archive)
    yield Finding("settings", "ok", str(file) if file.exists() else f"The defaults, since there is no {file}.")


def _read_tables(settings: Settings, archive: str) -> None:
    """As each feature does when it is first used. None of this connects."""
    from ...core.logs import LogSettings
    from ...graph.database import Database
    from ...graph.local.server import Options
    from ...ingest.extractor import noise_patterns
    from ...ingest.readers.options import ReadOptions
    from ...planner.research.policy import ResearchPolicy
    from ..http.service import Service

    database = Database(settings)
    settings.section("log", LogSettings)
    settings.section("neo4j", Options)
    noise_patterns(settings, archive)
    ReadOptions.of(settings, archive)
    ResearchPolicy.of(database.store(archive))
    Service(database, "127.0.0.1")
