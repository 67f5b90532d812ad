"""Keep an archive's columns in memory and on disk, and up to date with its content. They are only a cache."""

import os
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import fields, replace
from functools import lru_cache
from pathlib import Path
from threading import RLock, get_ident
from typing import Any, TypeVar, cast

import msgspec
import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import load_file, save_file  # pyright: ignore[reportUnknownVariableType]

from .columns import KEY, Catalogue, Statements, read_catalogue, read_statements
from .following import Tables, content_of, follow
from .keys import key
from .store import Store

T = TypeVar("T")

_FILE = "tables-2.safetensors"
_MOST_ARCHIVES = 32
_MOST_RECALLED = 512


class View:
    """One archive at one content stamp. Each table is read when first needed, and once however many threads ask."""

    def __init__(self, store: Store, content: str, epoch: int, earlier: "View | None" = None) -> None:
        self.store = store
        self.content = content
        self.epoch = epoch
        """The latest at which the content was known to be this."""
        self.settled = True
        """False if the archive changed while a table was read, so that the tables may disagree."""
        self._lock = RLock()
        self._tables: Tables | None = None
        self._earlier: Tables | None = earlier and (earlier._tables or earlier._earlier)
        self._recalled: dict[tuple[Hashable, ...], Any] = {}

    @property
    def catalogue(self) -> Catalogue:
        return self._held().catalogue

    def statements(self, speakers: Sequence[str] = ()) -> Statements:
        """A table that holds at least these speakers' statements. With none named, it holds everyone's."""
        if whole := self._held().statements:
            return whole
        if speakers:
            return self.recall(("slice", *sorted(speakers)), lambda: self._slice(speakers))
        with self._lock:
            tables = self._held()
            if not (whole := tables.statements):
                whole = read_statements(self.store, tables.catalogue)
                self._hold(replace(tables, statements=whole, until=content_of(self.store)), save=True)
            return whole

    def recall(self, name: tuple[Hashable, ...], make: Callable[[], T]) -> T:
        """For what depends on the archive's content alone. The longest unused goes first."""
        if (found := self._recalled.pop(name, None)) is None:
            found = make()
        self._recalled[name] = found
        if len(self._recalled) > _MOST_RECALLED:
            self._recalled.pop(next(iter(self._recalled.copy())), None)
        return found

    def resume(self) -> bool:
        """Take up tables that this process or another has read, if the journal leads on from them."""
        with self._lock:
            earlier, self._earlier = self._earlier, None
            on_disk = _stamps(self.store) == (self.content, self.content)
            if not self._tables and earlier and earlier.statements and not on_disk:
                self._hold(follow(self.store, earlier), save=True)
            if not self._tables and (saved := _load(self.store)):
                current = saved.since == saved.until == self.content
                self._hold(saved if current else follow(self.store, saved), save=not current)
            return self._tables is not None

    def _held(self) -> Tables:
        if not self._tables:
            with self._lock:
                if not self.resume():
                    catalogue = read_catalogue(self.store)
                    self._hold(Tables(self.content, content_of(self.store), catalogue), save=True)
        assert self._tables
        return self._tables

    def _hold(self, tables: Tables | None, *, save: bool) -> None:
        if tables:
            self.settled &= tables.since == tables.until
            self._tables = tables
            if save and tables.since:
                # A home that cannot be written to costs only time.
                with suppress(OSError, SafetensorError):
                    _save(self.store, tables)

    def _slice(self, speakers: Sequence[str]) -> Statements:
        table = read_statements(self.store, self.catalogue, speakers)
        self.settled &= content_of(self.store) == self._held().since
        return table


_views: dict[Path, View] = {}
_views_lock = RLock()


def view_of(store: Store, epoch: int | None = None) -> View:
    """Pass the epoch when it has just been read."""
    epoch = store.epoch() if epoch is None else epoch
    held = _views.get(_folder(store))
    if held and held.store.database is store.database and held.epoch == epoch:
        return held
    content = content_of(store)
    with _views_lock:
        held = _views.pop(_folder(store), None)
        if not (held and held.store.database is store.database):
            held = View(store, content, epoch)
        elif held.content != content:
            held = View(store, content, epoch, held)
        held.epoch, _views[_folder(store)] = epoch, held
        if len(_views) > _MOST_ARCHIVES:
            del _views[next(iter(_views))]
    return held


def forget(store: Store, article_id: str) -> None:
    """After an erasure: the article's stance labels, and its id and names in the saved columns and the journal."""
    store.write("research/remove_labels", article_id=article_id)
    view = view_of(store)
    view.resume()
    for file in _folder(store).glob("*"):
        if file.name != _FILE or _stamps(store) != (view.content, view.content):
            file.unlink(missing_ok=True)
    store.write("research/clear_journal")


@lru_cache(maxsize=256)
def _folder_in(home: Path, archive: str) -> Path:
    return home / "cache" / f"columns-{key(archive)}"


def _folder(store: Store) -> Path:
    return _folder_in(store.settings.home, store.archive)


def _stamps(store: Store) -> tuple[str, str] | None:
    """Those of the saved tables."""
    with suppress(OSError, SafetensorError), cast(Any, safe_open(_folder(store) / _FILE, "np")) as file:
        stamps: dict[str, str] = file.metadata()
        return stamps["since"], stamps["until"]


def _save(store: Store, tables: Tables) -> None:
    values = {
        field.name: getattr(table, field.name)
        for table in filter(None, (tables.catalogue, tables.statements))
        for field in fields(table)
    }
    stamps = {"since": tables.since, "until": tables.until}
    labels = stamps | {name: value for name, value in values.items() if not isinstance(value, np.ndarray)}
    arrays = {
        name: value.view(np.uint8) if name == "key" else value for name, value in values.items() if name not in labels
    }
    file = _folder(store) / _FILE
    file.parent.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    file.parent.mkdir(mode=0o700, exist_ok=True)
    partial = file.with_suffix(f".{os.getpid()}-{get_ident()}")
    try:
        save_file(arrays | {"labels": np.frombuffer(msgspec.msgpack.encode(labels), np.uint8)}, partial, stamps)
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)
    for other_format in set(file.parent.glob("*.safetensors")) - {file}:
        other_format.unlink(missing_ok=True)


def _load(store: Store) -> Tables | None:
    try:
        values: dict[str, Any] = load_file(_folder(store) / _FILE)
    except (OSError, SafetensorError):
        return None
    values |= msgspec.msgpack.decode(values["labels"].data)

    def table(shape: Any) -> Any:
        return shape(**{field.name: values[field.name] for field in fields(shape)})

    statements = None
    if "key" in values:
        values["key"] = values["key"].view(KEY)
        statements = table(Statements)
    return Tables(values["since"], values["until"], table(Catalogue), statements)
