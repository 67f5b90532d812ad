"""Researchers' spreadsheets, in and out."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ...core.errors import InputError
from ...planner.research.selection import attribute_name

_MOST_ROWS = 1_000_000
_MOST_FAULTS = 5
_CHUNK_CHARACTERS = 1 << 16
# What a spreadsheet would run as a formula. One that splits at semicolons or tabs sees a cell start after each of them.
_FORMULA = re.compile(r"(?:^|(?<=[;\t\r\n]))(?=[\s\"]*+[=+\-@＝＋－＠])")


@dataclass(frozen=True, slots=True)
class Faults:
    file: Path
    found: list[str] = field(default_factory=list[str])

    def add(self, place: str, fault: str) -> None:
        self.found.append(f"{self.file}, {place}: {fault}.")

    def refuse(self) -> None:
        if self.found:
            more = [f"There are {len(self.found) - _MOST_FAULTS:,} more."] * (len(self.found) > _MOST_FAULTS)
            raise InputError("\n".join([*self.found[:_MOST_FAULTS], *more, "Nothing was stored."]), code="bad_file")


def csv_chunks(columns: Sequence[str], rows: Iterable[Mapping[str, Any]]) -> Iterator[bytes]:
    """UTF-8 with a mark, or Excel would garble it. Text that could pass for a formula gets an apostrophe before it."""
    buffer = io.StringIO()
    writer = csv.writer(buffer)
    buffer.write("\ufeff")
    writer.writerow(map(_as_text, columns))
    for row in rows:
        writer.writerow([_as_text(row[name]) for name in columns])
        if buffer.tell() > _CHUNK_CHARACTERS:
            yield buffer.getvalue().encode()
            buffer.seek(0)
            buffer.truncate()
    yield buffer.getvalue().encode()


def read_sheet(file: Path, needed: Sequence[Sequence[str]]) -> Iterator[tuple[str, dict[str, str]]]:
    """Each row's place and cells, under lower-case names. The header has a name from each of the `needed`."""
    from ...ingest.readers import plain_rows

    def score(cells: Sequence[object]) -> int:
        names = {attribute_name(str(cell)[:200]) for cell in cells} - {""}
        return len(names) if all(names.intersection(choices) for choices in needed) else 0

    rows = 0
    for rows, found in enumerate(plain_rows(file, score), 1):
        if not isinstance(found, tuple):
            raise InputError(f"{file}, {found.place or 'the file'}: {found}. Nothing was stored.", code="bad_file")
        if rows > _MOST_ROWS:
            raise InputError(f"{file} has over {_MOST_ROWS:,} rows. Split it.", code="bad_file")
        place, cells = found
        named = {attribute_name(name): cell.strip() for name, cell in cells.items()}
        yield place, {name: cell for name, cell in named.items() if name}
    if not rows:
        wanted = ", and ".join(" or ".join(f"`{name}`" for name in choices) for choices in needed)
        raise InputError(f"{file} has no rows under a header with the columns {wanted}.", code="bad_file")


def _as_text(cell: object) -> object:
    return _FORMULA.sub("'", cell) if isinstance(cell, str) else cell
