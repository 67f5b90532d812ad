"""Keep an archive's columns in memory and on disk until its content changes. They are only a cache."""

import os
import shutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import fields
from functools import lru_cache
from pathlib import Path
from threading import RLock, get_ident
from typing import Any, TypeVar

import msgspec
import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file, save_file  # pyright: ignore[reportUnknownVariableType]

from .columns import KEY, Catalogue, Flags, Statements, read_catalogue, read_statements
from .keys import key
from .store import Store

Table = TypeVar("Table", Catalogue, Statements)

_FORMAT = 1
_MOST_ARCHIVES = 32
_MOST_SLICES = 32
_MOST_SEARCHES = 128


class View:
    """One archive at one content stamp. Each table is read when first needed, and once however many threads ask."""

    def __init__(self, store: Store, content: str, epoch: int) -> None:
        self.store = store
        self.content = content
        self.epoch = epoch
        """The latest at which the content was known to be this."""
        self.settled = True
        """False if the archive changed while a table was read, so that the tables may disagree."""
        self._lock = RLock()
        self._catalogue: Catalogue | None = None
        self._whole: Statements | None = None
        self._slice = lru_cache(_MOST_SLICES)(self._read_slice)
        self.counted = lru_cache(_MOST_SLICES)(self._counted)
        self.search = lru_cache(_MOST_SEARCHES)(self._search)

    @property
    def catalogue(self) -> Catalogue:
        if self._catalogue:
            return self._catalogue
        with self._lock:
            self._catalogue = self._catalogue or self._kept(Catalogue, lambda: read_catalogue(self.store))
            return self._catalogue

    def statements(self, speakers: Sequence[str] = ()) -> Statements:
        """A table that holds at least these speakers' statements. With none named, it holds everyone's."""
        if self._whole:
            return self._whole
        if speakers and not self._file(Statements).exists():
            return self._slice(tuple(sorted(speakers)))
        with self._lock:
            self._whole = self._whole or self._kept(Statements, lambda: read_statements(self.store, self.catalogue))
            return self._whole

    def _counted(self, table: Statements) -> Flags:
        """The rows that stand and are no reprint, where most counts start."""
        return self.catalogue.current[table.version] & ~table.repeat

    def _read_slice(self, speakers: tuple[str, ...]) -> Statements:
        return self._checked(read_statements(self.store, self.catalogue, speakers))

    def _search(self, query: str, lucene: str) -> list[str]:
        return self.store.read(query, lucene=lucene)[0]["found"]

    def _checked(self, table: Table) -> Table:
        self.settled = self.settled and _content(self.store) == self.content
        return table

    def _kept(self, shape: type[Table], read: Callable[[], Table]) -> Table:
        file = self._file(shape)
        with suppress(OSError, SafetensorError):
            return _load(shape, file)
        table = self._checked(read())
        if self.settled and self.content:
            # A home that cannot be written to costs only time.
            with suppress(OSError, SafetensorError):
                _save(table, file)
        return table

    def _file(self, shape: type[Catalogue | Statements]) -> Path:
        return _folder(self.store) / f"{shape.__name__.lower()}-{key(self.content, _FORMAT)}.safetensors"


_views: dict[Path, View] = {}
_views_lock = RLock()


def view_of(store: Store, epoch: int | None = None) -> View:
    """Pass the epoch when it has just been read."""
    epoch = store.epoch() if epoch is None else epoch
    held = _views.get(_folder(store))
    if held and held.store.database is store.database and held.epoch == epoch:
        return held
    content = _content(store)
    with _views_lock:
        held = _views.pop(_folder(store), None)
        if not (held and held.store.database is store.database and held.content == content):
            held = View(store, content, epoch)
        held.epoch, _views[_folder(store)] = epoch, held
        if len(_views) > _MOST_ARCHIVES:
            del _views[next(iter(_views))]
    return held


def _content(store: Store) -> str:
    return store.read("research/content")[0]["content"]


def forget(store: Store, article_id: str) -> None:
    """For erasure: the article's stance labels, and the columns, which list its id and the names in it."""
    store.write("research/remove_labels", article_id=article_id)
    _views.pop(_folder(store), None)
    shutil.rmtree(_folder(store), ignore_errors=True)


@lru_cache(maxsize=256)
def _folder_in(home: Path, archive: str) -> Path:
    return home / "cache" / f"columns-{key(archive)}"


def _folder(store: Store) -> Path:
    return _folder_in(store.settings.home, store.archive)


def _save(table: Catalogue | Statements, file: Path) -> None:
    values = {field.name: getattr(table, field.name) for field in fields(table)}
    labels = {name: value for name, value in values.items() if not isinstance(value, np.ndarray)}
    arrays = {
        name: value.view(np.uint8) if name == "key" else value for name, value in values.items() if name not in labels
    }
    file.parent.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    file.parent.mkdir(mode=0o700, exist_ok=True)
    for stale in file.parent.glob(f"{file.name.partition('-')[0]}-*.safetensors"):
        stale.unlink(missing_ok=True)
    partial = file.with_suffix(f".{os.getpid()}-{get_ident()}")
    save_file(arrays | {"labels": np.frombuffer(msgspec.msgpack.encode(labels), np.uint8)}, partial)
    partial.replace(file)


def _load(shape: type[Table], file: Path) -> Table:
    arrays: dict[str, Any] = load_file(file)
    if "key" in arrays:
        arrays["key"] = arrays["key"].view(KEY)
    return shape(**msgspec.msgpack.decode(arrays.pop("labels").data), **arrays)
