"""CSV and TSV, with any usual separator. A broken row is rejected and the rows after it still load."""

import csv
import io
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from .columns import UNSORTED
from .files import File
from .items import Unreadable, as_json
from .options import MOST_RECORD_BYTES
from .tables import HEADER_WITHIN, NoHeader, Rows, Score, header_of, row_of

_SEPARATORS = ",\t;|"
_HEADER_CHARACTERS = 100_000


@dataclass(frozen=True, slots=True)
class _Header:
    score: int
    line: int
    separator: str
    padded: bool
    cells: list[str]


def rows(file: File, score: Score, encoding: str | None = None) -> Rows:
    csv.field_size_limit(max(csv.field_size_limit(), MOST_RECORD_BYTES))
    encoding = encoding or file.encoding()
    with file.open() as stream:
        text = io.TextIOWrapper(stream, encoding, "surrogateescape", newline="")
        lines = _Lines(iter(lambda: text.readline(MOST_RECORD_BYTES + 1), ""))
        top = list(islice(lines, HEADER_WITHIN))
        header = _find_header(top, score)
        lines.put_back(top[header.line :])
        names = header_of(header.cells)
        while True:
            place = f"line {lines.start_record()}"
            try:
                cells = _next_cells(lines, header, encoding)
            except Unreadable as error:
                yield Unreadable(str(error), place, error.record)
                continue
            if cells is None:
                return
            if row := row_of(names, cells, place):
                yield row


def _find_header(top: list[str], score: Score) -> _Header:
    headers: list[_Header] = []
    for number, line in enumerate(top, 1):
        line = line[:_HEADER_CHARACTERS].lstrip("\ufeff").encode(errors="replace").decode()
        for separator in _SEPARATORS:
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), list[str]())
            headers.append(_Header(score(cells), number, separator, f"{separator} " in line, cells))
    best = max(headers, key=lambda header: header.score, default=None)
    if best is None or not best.score:
        raise NoHeader(header.cells for header in headers[: 3 * len(_SEPARATORS)] if len(header.cells) < 200)
    return best


class _Lines:
    """Lines that remember which of them the current record took, and can be read again."""

    def __init__(self, lines: Iterator[str]) -> None:
        self._lines = lines
        self._again: deque[str] = deque()
        self._number = 0
        self._size = 0
        self.taken: list[str] = []

    def __iter__(self) -> "_Lines":
        return self

    def __next__(self) -> str:
        line = self._again.popleft() if self._again else next(self._lines)
        self._number += 1
        self._size += len(line)
        self.taken.append(line)
        if self._size > MOST_RECORD_BYTES:
            raise Unreadable(f"The row is over the limit of {MOST_RECORD_BYTES:,} characters. Split or trim it")
        return line

    def start_record(self) -> int:
        self.taken, self._size = [], 0
        return self._number + 1

    def put_back(self, lines: list[str]) -> None:
        self._again.extendleft(reversed(lines))
        self._number -= len(lines)


def _next_cells(lines: _Lines, header: _Header, encoding: str) -> list[str] | None:
    width = len(header.cells)
    try:
        cells = next(csv.reader(lines, delimiter=header.separator, skipinitialspace=header.padded, strict=True), None)
    except csv.Error:
        # A lenient reader would drop quotation marks from the text, or swallow the rows that follow.
        lines.put_back(lines.taken[1:])
        del lines.taken[1:]
        cells = lines.taken[0].rstrip("\r\n").split(header.separator)
        # Tab-separated files often quote nothing, so a quotation mark there is part of the text.
        if header.separator != "\t" or len(cells) != width:
            reason = 'A quotation mark in the row is not closed or not doubled. Inside a quoted cell, write " as ""'
            raise _broken(reason, header, cells) from None
    if cells is None or not "".join(cells).strip() or cells[0].startswith("```"):
        return cells and []
    try:
        "".join(cells).encode()
    except UnicodeEncodeError:
        raise _broken(f"The row is not {encoding} text. Mend it, or give --encoding", header, cells) from None
    if any(cell.strip() for cell in cells[width:]) or any(name.strip() for name in header.cells[len(cells) :]):
        reason = f"The row has {len(cells)} cells and the header {width}. Quote cells that hold a separator or line end"
        raise _broken(reason, header, cells)
    return cells


def _broken(reason: str, header: _Header, cells: list[str]) -> Unreadable:
    cells = [cell.encode(errors="replace").decode() for cell in cells]
    row = dict(zip(header_of(header.cells), cells, strict=False))
    return Unreadable(reason, record=as_json(row | {UNSORTED: cells[len(header.cells) :]}))
