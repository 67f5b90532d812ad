"""Putting a backup into a database."""

from array import array
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO, cast
from uuid import uuid4

import numpy as np
from neo4j.exceptions import ConstraintError

from ..core.errors import InputError, Unavailable
from . import backup_format
from .backup import Contents, Progress, examine
from .backup_format import Node, Record, Relationship, Unreadable
from .database import Database
from .migrations import latest_version
from .store import Store

_BATCH_RECORDS = 20_000
_BATCH_BYTES = 4 << 20


def restore(
    database: Database,
    path: Path,
    *,
    archive: str | None = None,
    replace: bool = False,
    progress: Progress = lambda _: None,
) -> Contents:
    """Nothing changes until the whole file has been checked. From then until the end, the archive answers nobody."""
    try:
        with path.open("rb") as file:
            contents = examine(file)
            store = database.store(contents.archive)
            _check_destination(store, contents, path, archive, replace)
            file.seek(0)
            _Restore(store, progress).run(file)
    except Unreadable as error:
        raise InputError(f"{path} {error}. Nothing was changed. Use another copy.", code="bad_backup") from None
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror or error}.", code="bad_backup") from error
    return contents


def _check_destination(store: Store, contents: Contents, path: Path, archive: str | None, replace: bool) -> None:
    if contents.schema != latest_version():
        raise InputError(
            f"{path} has schema version {contents.schema}, and this saidwhen has {latest_version()}. "
            f"Restore it with saidwhen {contents.release}, which wrote it, and upgrade afterwards.",
            code="bad_backup",
        )
    if archive not in (None, contents.archive):
        message = f"{path} holds the archive {contents.archive!r}, whose keys depend on that name. Leave out --archive."
        raise InputError(message, code="bad_backup")
    if not replace and store.read("backup/occupied")[0]["occupied"]:
        raise InputError(
            f"The archive {contents.archive!r} is not empty. To discard what it holds now, add --replace.",
            code="archive_not_empty",
        )


class _Restore:
    def __init__(self, store: Store, progress: Progress) -> None:
        self._store = store
        self._progress = progress
        self._attempt = uuid4().hex
        # Each node's number in the file and its id here: 16 bytes a node, where a dict would take a hundred.
        self._numbers, self._ids = array("q"), array("q")
        self._order = np.empty(0, np.intp)
        self._archive_id = 0
        self._archive_properties: dict[str, Any] = {}
        self._created = 0

    def run(self, file: BinaryIO) -> None:
        self._archive_id = self._write("backup/begin_restore")["id"]
        self._store.database.execute("backup/clear", archive=self._store.archive)
        for batch in _batches(file):
            if isinstance(batch[0], Node):
                self._add_nodes(cast(list[Node], batch))
            elif isinstance(batch[0], Relationship):
                self._add_relationships(cast(list[Relationship], batch))
            self._progress(len(batch))
        self._write("backup/finish_restore", nodes=self._created, properties=self._archive_properties)

    def _add_nodes(self, nodes: list[Node]) -> None:
        for node in nodes:
            if "Archive" in node.labels:
                self._archive_properties = node.properties
                self._numbers.append(node.number)
                self._ids.append(self._archive_id)
        nodes = [node for node in nodes if "Archive" not in node.labels]
        ids = self._write("backup/add_nodes", rows=[[node.labels, node.properties] for node in nodes])["ids"]
        if len(ids) != len(nodes):
            raise self._disturbed()
        self._numbers.extend(node.number for node in nodes)
        self._ids.extend(ids)
        self._created += len(ids)

    def _add_relationships(self, links: list[Relationship]) -> None:
        numbers, ids = np.asarray(self._numbers), np.asarray(self._ids)
        if not self._order.size:
            self._order = np.argsort(numbers)
        places = np.searchsorted(numbers, [(link.start, link.end) for link in links], sorter=self._order)
        ends, among_ends = np.unique(ids[self._order[places]], return_inverse=True)
        pairs: list[list[int]] = among_ends.reshape(-1, 2).tolist()
        rows = [[*pair, link.kind, link.properties] for pair, link in zip(pairs, links, strict=True)]
        if self._write("backup/add_relationships", ids=ends.tolist(), rows=rows)["added"] != len(rows):
            raise self._disturbed()

    def _write(self, name: str, **params: Any) -> dict[str, Any]:
        try:
            rows = self._store.write(name, attempt=self._attempt, **params)
        except ConstraintError:
            raise self._disturbed() from None
        if not rows:
            raise self._disturbed()
        return rows[0]

    def _disturbed(self) -> Unavailable:
        message = f"Something else wrote to the archive {self._store.archive!r}. Stop it, and restore again."
        return Unavailable(message, code="archive_busy")


def _batches(file: BinaryIO) -> Iterator[list[Record]]:
    """Each of one kind of record. The summary is left over."""
    batch: list[Record] = []
    weight = 0
    try:
        for record, size in backup_format.read(file):
            if batch and (type(record) is not type(batch[0]) or len(batch) == _BATCH_RECORDS or weight > _BATCH_BYTES):
                yield batch
                batch, weight = [], 0
            batch.append(record)
            weight += size
    except Unreadable:
        raise InputError("The backup changed while it was read. Restore again.", code="bad_backup") from None
