"""What an operator should know about the home folder and Neo4j, found without starting or changing anything."""

import os
import shutil
from collections.abc import Iterator
from typing import Literal

import msgspec
import psutil

from ..core.settings import Settings
from .database import Database
from .local import java
from .local.server import LocalServer, Options
from .migrations import latest_version
from .status import server_status

_LEAST_NEO4J = (5, 26)
_LITTLE_ROOM = 2 << 30
_NO_ROOM = 100 << 20
_BESIDE_NEO4J = 2 << 30  # a load's own processes, and Java's memory beyond the heap


class Finding(msgspec.Struct, frozen=True):
    check: str
    state: Literal["ok", "warning", "fault"]
    detail: str


def diagnose(settings: Settings) -> Iterator[Finding]:
    yield _disk(settings)
    if not settings.neo4j_uri:
        yield from _local(settings)
    status = server_status(settings)
    if status.running:
        with Database(settings, migrating=False) as database:
            yield from _database(database, status.uri or "")
    elif status.problem:
        yield Finding("neo4j", "fault", status.problem)
    else:
        yield Finding(
            "neo4j", "ok", "Stopped until it is needed. To check its data too, run `saidwhen db start` first."
        )


def _disk(settings: Settings) -> Finding:
    folder = next(folder for folder in (settings.home, *settings.home.parents) if folder.exists())
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        return Finding("disk", "fault", f"{folder} is not a folder that you can write to. Set SAIDWHEN_HOME to one.")
    free = shutil.disk_usage(folder).free
    room = f"{_gigabytes(free)} free for {settings.home}."
    if free < _LITTLE_ROOM:
        return Finding("disk", "fault" if free < _NO_ROOM else "warning", f"Only {room} Make room.")
    return Finding("disk", "ok", room)


def _local(settings: Settings) -> Iterator[Finding]:
    options, server = settings.section("neo4j", Options), LocalServer(settings)
    if missing := sum(not jar.path.is_file() for jar in java.jars(options.mirror)):
        yield Finding("downloads", "warning", f"{missing} of Neo4j's files are yet to come. Run `saidwhen db start`.")
    if server.password_file.exists() and server.password_file.stat().st_mode & 0o077:
        yield Finding("password", "fault", f"Other users may read {server.password_file}. Give it the mode 600.")
    yield _memory(
        options, sum(file.stat().st_size for file in server.folder.glob("data/databases/neo4j/neostore*.db*"))
    )


def _memory(options: Options, stored: int) -> Finding:
    memory = psutil.virtual_memory().total
    sizes = f"Heap {options.heap or 'automatic'} and page cache {options.page_cache or 'automatic'}"
    sizes += f", for a store of {_gigabytes(stored)}."
    if sum(java.size_in_bytes(size) for size in (options.heap, options.page_cache) if size) + _BESIDE_NEO4J > memory:
        return Finding("memory", "warning", f"{sizes} A load may not fit in this machine's {_gigabytes(memory)}.")
    if options.page_cache and stored > 2 * java.size_in_bytes(options.page_cache):
        return Finding("memory", "warning", f"{sizes} For speed, raise or remove page_cache in the table [neo4j].")
    if stored > memory:
        return Finding("memory", "warning", f"{sizes} It would be faster with more memory than {_gigabytes(memory)}.")
    return Finding("memory", "ok", sizes)


def _database(database: Database, uri: str) -> Iterator[Finding]:
    (release,) = database.read("database/release")
    server = f"Neo4j {release['version']} ({release['edition']}) at {uri}."
    if tuple(int(part) for part in release["version"].partition("-")[0].split(".")[:2]) < _LEAST_NEO4J:
        yield Finding("neo4j", "fault", f"{server} Upgrade it to 5.26 or later.")
        return
    yield Finding("neo4j", "ok", server)

    found, known = database.read("database/schema_state")[0]["version"], latest_version()
    if found > known:
        yield Finding("schema", "fault", f"Version {found}, and this saidwhen knows only {known}. Upgrade saidwhen.")
    elif found < known:
        yield Finding("schema", "warning", f"Version {found}. The next command brings it to {known}.")
    else:
        yield Finding("schema", "ok", f"Version {found}.")
    for index in database.read("database/indexes"):
        if index["state"] != "ONLINE":
            state = "fault" if index["state"] == "FAILED" else "warning"
            yield Finding("indexes", state, f"The index {index['name']} is {index['state'].lower()}. See Neo4j's log.")

    for archive in database.read("database/overview"):
        if archive["restoring"]:
            yield Finding("archive", "fault", f"{archive['name']}: a restore has not finished. Run it again.")
        else:
            yield Finding("archive", "ok", f"{archive['name']}: {archive['waiting']:,} waiting for an editor.")


def _gigabytes(size: int) -> str:
    return f"{size / (1 << 30):,.1f} GB"
