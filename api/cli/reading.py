"""The options that say how files are read, shared by the commands that read them.

    @reading_options
    def ingest(archive, paths, reading: Reading, as_json):
        if reading.dry_run:
            return reading.preview(paths, as_json)
        report = pipeline.ingest(archive.store, reading.records(paths))

`records` itself reports each rejection on standard error and keeps it in the rejects file; `rejected` counts them.
"""

import functools
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ...core.articles import Rejection
from .base import print_json, printable

if TYPE_CHECKING:
    from ...ingest.readers import ReadOptions, Record


@dataclass
class Reading:
    options: "ReadOptions"
    dry_run: bool = False
    rejected: int = 0

    def records(self, paths: Iterable[str | Path]) -> Iterator["Record"]:
        from ...ingest.readers import read

        return map(self._noted, read(paths, self.options))

    def preview(self, paths: Iterable[str | Path], as_json: bool) -> None:
        for record in islice(self.records(paths), 5):
            print_json(record)

    def _noted(self, record: "Record") -> "Record":
        if isinstance(record, Rejection):
            self.rejected += 1
            click.echo(printable(f"{record.file}, {record.place}: {record.reason}"), err=True)
        return record


def reading_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the reading options; the command gets them as `reading`."""

    @click.option("--dry-run", is_flag=True, help="Show how the first records are understood, and change nothing.")
    @functools.wraps(command)
    def gathered(*arguments: Any, dry_run: bool, **others: Any) -> None:
        from ...ingest.readers import ReadOptions

        command(*arguments, reading=Reading(ReadOptions(), dry_run), **others)

    return gathered
