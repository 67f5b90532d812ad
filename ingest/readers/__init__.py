"""Publishers' files, read as a stream of articles, withdrawals and rejections."""

import os
from collections.abc import Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from . import delimited, tables
from .admission import OnNote, Record, admit
from .files import File, files_in
from .formats import find_items
from .items import Unreadable, label
from .options import ReadOptions

if TYPE_CHECKING:
    from pandas import DataFrame

__all__ = ["OnNote", "ReadOptions", "Record", "plain_rows", "read", "read_bytes", "read_frame"]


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
    return admit("DataFrame", lambda: tables.found_in_rows(tables.frame_rows(frame), options), options, on_note)


def plain_rows(path: str | os.PathLike[str], score: tables.Score) -> Iterator[tuple[str, dict[str, str]] | Unreadable]:
    """Each row's place and its cells as text, for a CSV file or workbook that holds something other than articles.

    `score` is above 0 for the header. Without one, there are no rows.
    """
    for file in files_in([path]):
        is_workbook = file.path.suffix.lower() in tables.WORKBOOKS
        try:
            for row in tables.workbook_rows(file, score) if is_workbook else delimited.rows(file, score):
                if isinstance(row, tables.Row):
                    yield row.place, {name: label(cell) for name, cell in row.cells.items()}
                elif isinstance(row, Unreadable):
                    yield row
        except tables.NoHeader:
            continue
        except Unreadable as error:
            yield error


def _records(file: File, options: ReadOptions | None, on_note: OnNote | None) -> Iterator[Record]:
    options = options or ReadOptions()
    return admit(file.name, partial(find_items, file, options), options, on_note, named=file.named)
