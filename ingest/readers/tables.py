"""Rows under a header: Excel, Parquet and DataFrames, and what they share with CSV."""

import zipfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from importlib import import_module
from itertools import islice
from typing import Any

from .columns import describe, has_body, recognised
from .documents import found_in
from .files import File
from .items import Document, Found, Skipped, Unreadable, as_json, label
from .options import MOST_WORKBOOK_BYTES, ReadOptions

HEADER_WITHIN = 30
_FULL_CELL = 32_767
_BATCH = 128
WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")


@dataclass(frozen=True, slots=True)
class Row:
    place: str
    cells: Document


Rows = Iterator[Row | Skipped | Unreadable]
Score = Callable[[Sequence[object]], int]
"""How much a row looks like the header; 0 if it cannot be. A title or a note may stand above the header."""


class NoHeader(Unreadable):
    def __init__(self, rows: Iterable[Sequence[object]]) -> None:
        widest = max(rows, key=lambda row: sum(bool(label(cell)) for cell in row), default=())
        super().__init__(f"No column holds the body. Name it with --map body=COLUMN. {describe(map(label, widest))}")


def article_header(options: ReadOptions) -> Score:
    def score(cells: Sequence[object]) -> int:
        names = [cell for cell in cells if isinstance(cell, str) and len(cell) < 200]
        return len(recognised(names, options)) if has_body(names, options) else 0

    return score


def found_in_rows(rows: Rows, options: ReadOptions) -> Iterator[Found]:
    for row in rows:
        yield from found_in(row.cells, row.place, options) if isinstance(row, Row) else [row]


def row_of(header: Sequence[str], cells: Sequence[object], place: str) -> Row | None:
    """None for an empty row, and for the header again, where exports were joined."""
    pairs = list(zip(header, cells, strict=False))
    if all(cell is None or (isinstance(cell, str) and cell.strip() in ("", name)) for name, cell in pairs):
        return None
    return Row(place, {name: cell for name, cell in pairs if name})


def header_of(cells: Sequence[object]) -> list[str]:
    """A name that comes again is numbered, so that the first column keeps it and neither is lost."""
    seen: Counter[str] = Counter()
    header: list[str] = []
    for name in map(label, cells):
        seen[name] += 1
        header.append(f"{name} ({seen[name]})" if name and seen[name] > 1 else name)
    return header


def workbook_rows(file: File, score: Score) -> Rows:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    with file.open_seekable() as stream:
        if zipfile.is_zipfile(stream):
            most = min(MOST_WORKBOOK_BYTES, file.most_bytes)
            if sum(member.file_size for member in zipfile.ZipFile(stream).infolist()) > most:
                raise Unreadable(f"The workbook unpacks to more than its limit of {most:,} bytes. Save it as CSV")
        stream.seek(0)
        try:
            book = CalamineWorkbook.from_filelike(stream)
            tops: list[Sequence[object]] = []
            passed_over = 0
            for about in book.sheets_metadata:
                sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
                top = list(islice(sheet.iter_rows(), HEADER_WITHIN)) if sheet.height else []
                scores = list(map(score, top))
                if any(scores) and about.visible == SheetVisibleEnum.Visible:
                    yield from _sheet(about.name, sheet.iter_rows(), scores.index(max(scores)))
                else:
                    tops += top
                    passed_over += 1
        except CalamineError as error:
            raise Unreadable(f"The workbook cannot be read ({error}). Save it again, without a password") from None
    if passed_over == len(book.sheets_metadata):
        raise NoHeader(tops)
    yield from [Skipped("sheets that are hidden or have no body column")] * passed_over


def _sheet(name: str, rows: Iterator[Sequence[object]], header_at: int) -> Rows:
    header = header_of(next(islice(rows, header_at, None)))
    for number, cells in enumerate(rows, header_at + 2):
        row = row_of(header, cells, f"sheet {name!r}, row {number}")
        if row and any(isinstance(cell, str) and len(cell) == _FULL_CELL for cell in cells):
            reason = f"Excel has cut a cell at {_FULL_CELL:,} characters. Load the whole text from CSV or JSON"
            yield Unreadable(reason, row.place, as_json(row.cells))
        elif row:
            yield row


def parquet_rows(file: File) -> Rows:
    arrow, parquet = import_module("pyarrow"), import_module("pyarrow.parquet")
    with file.open_seekable() as stream:
        try:
            table = parquet.ParquetFile(stream, buffer_size=1 << 20, pre_buffer=False)
            groups = map(table.metadata.row_group, range(table.num_row_groups))
            if sum(group.total_byte_size for group in groups) > file.most_bytes:
                raise Unreadable(f"The table unpacks to more than its limit of {file.most_bytes:,} bytes. Split it")
            rows = (
                row.values() for batch in table.iter_batches(_BATCH, use_threads=False) for row in batch.to_pylist()
            )
            yield from _named_rows(table.schema_arrow.names, map(list, rows))
        except arrow.ArrowException as error:
            raise Unreadable(f"The Parquet file cannot be read ({str(error)[:200]}). Export it again") from None


def frame_rows(frame: Any) -> Rows:
    """A named index, such as the id, counts as a column."""
    if any(name is not None and name not in frame.columns for name in frame.index.names):
        frame = frame.reset_index()

    def rows() -> Iterator[list[object]]:
        for start in range(0, len(frame), _BATCH):
            batch = frame.iloc[start : start + _BATCH].astype(object)
            for row in batch.where(batch.notna(), None).itertuples(index=False, name=None):
                yield [cell.tolist() if hasattr(cell, "tolist") else cell for cell in row]

    return _named_rows(list(frame.columns), rows())


def _named_rows(names: Sequence[object], rows: Iterable[Sequence[object]]) -> Rows:
    header = header_of(names)
    return filter(None, (row_of(header, cells, f"row {number}") for number, cells in enumerate(rows, 1)))
