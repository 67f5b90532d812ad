"""Writing all that an archive holds to a file, whatever its labels and relationships."""

import os
import tempfile
from array import array
from collections import Counter
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any, BinaryIO

import msgspec
import numpy as np

from ..core.errors import InputError, NotFound, Unavailable
from . import backup_format
from .backup_format import Header, Node, Record, Relationship, Summary, Unreadable, packed
from .migrations import latest_version
from .store import Store

Progress = Callable[[int], None]
"""Told how many more nodes and relationships are done."""

_ATTEMPTS = 4
_PROGRESS_EVERY = 2000
_NODES_PER_QUERY = 1000


class Contents(msgspec.Struct, frozen=True):
    archive: str
    created: datetime
    release: str
    schema: int
    nodes: dict[str, int]
    relationships: int


def back_up(store: Store, path: Path, progress: Progress = lambda _: None) -> Contents:
    """The file appears, for its owner alone, once it is whole and has been read back. Readers and editors work on."""
    if path.exists():
        raise InputError(f"{path} exists, and a backup replaces nothing. Choose another name.", code="file_exists")
    store.epoch()
    if not store.read("backup/occupied")[0]["occupied"]:
        names = ", ".join(row["name"] for row in store.database.read("database/overview")[:20]) or "none"
        raise NotFound(f"The archive {store.archive!r} is empty. Name one with --archive. There are: {names}.")
    try:
        if contents := _attempt(store, path, progress):
            return contents
        # Something is at work on the archive, so loads and corrections must now wait.
        with store.database.holding("archive/lock_graph", archive=store.archive):
            for _ in range(_ATTEMPTS - 1):
                if contents := _attempt(store, path, progress):
                    return contents
    except OSError as error:
        raise Unavailable(f"Cannot write {path}: {error.strerror}. No backup was made.", code="not_written") from error
    raise Unavailable(
        f"The archive {store.archive!r} changed during each of {_ATTEMPTS} attempts, so no backup was made. "
        "Try again when the desk is quieter.",
        code="archive_busy",
    )


def examine(file: BinaryIO) -> Contents:
    """Read a backup to its end. Raises Unreadable unless every part of it can be restored."""
    records = (record for record, _ in backup_format.read(file, values=False))
    header, summary = next(records), None
    if not isinstance(header, Header):
        raise Unreadable("is damaged")
    labels, numbers, ends = Counter[str](), array("q"), array("q")
    for record in records:
        match record:
            case Node() if not (ends or summary):
                numbers.append(record.number)
                labels.update(record.labels)
            case Relationship() if not summary:
                ends.extend((record.start, record.end))
            case Summary() if not summary:
                summary = record
            case _:
                raise Unreadable("is damaged")
    if summary != Summary(dict(labels), len(ends) // 2) or not np.isin(ends, numbers).all():
        raise Unreadable("is damaged")
    nodes = dict(sorted(labels.items()))
    return Contents(header.archive, header.created, header.release, header.schema, nodes, len(ends) // 2)


def _attempt(store: Store, path: Path, progress: Progress) -> Contents | None:
    """Neo4j has no snapshots, and no lock may hold up a kill switch. An unchanged epoch proves one state instead."""
    epoch = store.epoch()
    descriptor, draft = tempfile.mkstemp(".part", f"{path.name}.", path.parent)
    try:
        with os.fdopen(descriptor, "w+b") as file:
            backup_format.write(file, _while_unchanged(store, epoch, progress))
            file.flush()
            os.fsync(descriptor)
            file.seek(0)
            contents = examine(file)
        Path(draft).rename(path)
    except Unreadable:
        return None
    finally:
        Path(draft).unlink(missing_ok=True)
    return contents


def _while_unchanged(store: Store, epoch: int, progress: Progress) -> Iterator[Record]:
    """Ends early, and so leaves a file that `examine` refuses, when the archive changes."""
    for count, record in enumerate(_records(store), 1):
        if count % _PROGRESS_EVERY == 0 or isinstance(record, Summary):
            progress(_PROGRESS_EVERY)
            if store.epoch() != epoch:
                return
        yield record


def _values(store: Store, query: str, **params: Any) -> Iterator[tuple[Any, ...]]:
    return store.database.records(query, archive=store.archive, **params)


def _records(store: Store) -> Iterator[Record]:
    yield Header(store.archive, latest_version(), version("saidwhen"), datetime.now(UTC))
    labelled, numbers, relationships = Counter[str](), array("q"), 0
    for number, labels, properties in _values(store, "backup/nodes"):
        labelled.update(labels)
        numbers.append(number)
        yield Node(number, labels, packed(properties))
    for at in range(0, len(numbers), _NODES_PER_QUERY):
        ((found,),) = _values(store, "backup/relationships", numbers=numbers[at : at + _NODES_PER_QUERY].tolist())
        relationships += len(found)
        yield from (Relationship(start, end, kind, packed(properties)) for start, end, kind, properties in found)
    yield Summary(dict(labelled), relationships)
