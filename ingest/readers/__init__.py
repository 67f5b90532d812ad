"""Publishers' files, read as a stream of articles, withdrawals and rejections."""

import os
from collections.abc import Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from . import tables
from .admission import OnNote, Record, admit
from .files import File, files_in
from .formats import find_items
from .options import ReadOptions

if TYPE_CHECKING:
    from pandas import DataFrame

__all__ = ["OnNote", "ReadOptions", "Record", "read", "read_bytes", "read_frame"]


def read(
    paths: Iterable[str | os.PathLike[str]], options: ReadOptions | None = None, *, on_note: OnNote | None = None
) -> Iterator[Record]:
    """The records of these files and folders, in a stable order. A missing path is an error before any is read."""
    return (record for file in files_in(paths) for record in _records(file, options, on_note))


def read_bytes(
    name: str, data: bytes, options: ReadOptions | None = None, *, on_note: OnNote | None = None
) -> Iterator[Record]:
    """The records of a file of this name and content."""
    return _records(File.of_bytes(name, data), options, on_note)


def read_frame(
    frame: "DataFrame", options: ReadOptions | None = None, *, on_note: OnNote | None = None
) -> Iterator[Record]:
    """The records of a DataFrame, whose columns are recognised as a table's are."""
    options = options or ReadOptions()
    return admit("DataFrame", partial(tables.read_frame, frame, options), options, on_note)


def _records(file: File, options: ReadOptions | None, on_note: OnNote | None) -> Iterator[Record]:
    options = options or ReadOptions()
    return admit(file.name, partial(find_items, file, options), options, on_note, named=file.named)
