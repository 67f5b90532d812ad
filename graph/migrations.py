"""Bringing a database to this release's schema.

Version N is the folder cypher/schema/N, whose files run in the order of their names. Each must be harmless to
repeat: that alone makes an interrupted migration, or two at once, end in the right state.
"""

import hashlib
import time
from typing import TYPE_CHECKING

from neo4j.exceptions import ClientError

from .. import cypher
from ..core.errors import Unavailable

if TYPE_CHECKING:
    from .database import Database

_RACE_ATTEMPTS = 20


def migrate(database: "Database") -> None:
    """Costs one query when there is nothing to do."""
    versions = _versions()
    latest = max(versions)
    (state,) = database.execute("database/schema_state")
    if state["version"] > latest:
        raise Unavailable(
            f"The database has schema version {state['version']}, and this saidwhen knows only {latest}. "
            "Upgrade saidwhen; the database was not changed.",
            code="schema_too_new",
        )
    for version, names in sorted(versions.items()):
        digest = hashlib.sha256("\0".join(map(cypher.load, names)).encode()).hexdigest()
        if version > state["version"] or (version == state["version"] and digest != state["digest"]):
            for name in names:
                _apply(database, name)
            database.execute("database/await_indexes")
            database.execute("database/record_schema", version=version, digest=digest)


def latest_version() -> int:
    return max(_versions())


def _versions() -> dict[int, list[str]]:
    versions: dict[int, list[str]] = {}
    for name in cypher.names("schema"):
        versions.setdefault(int(name.split("/")[1]), []).append(name)
    return versions


def _apply(database: "Database", name: str) -> None:
    for attempts_left in reversed(range(_RACE_ATTEMPTS)):
        try:
            database.execute(name)
            return
        except ClientError as error:
            # IF NOT EXISTS does not cover a rule that another process is creating at this moment.
            if not (attempts_left and (error.code or "").startswith("Neo.ClientError.Schema.")):
                raise
            time.sleep(0.25)
