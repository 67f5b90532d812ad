"""The options that say how files are read, shared by the commands that read them.

    @reading_options
    def ingest(archive, paths, reading: Reading, as_json):
        if reading.dry_run:
            return reading.preview(paths, as_json)
        report = pipeline.ingest(archive.store, reading.records(paths))

`records` itself reports each rejection on standard error and keeps it in the rejects file; `rejected` counts them.
"""

import functools
import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import click
import msgspec

from ...core.articles import Article, Genre, Rejection, Withdrawal
from ...core.errors import InputError
from ...core.settings import Settings
from .base import print_json, printable, say

if TYPE_CHECKING:
    from ...ingest.readers import ReadOptions, Record

_PREVIEWED = 5
_REJECTIONS_SHOWN = 20
_BODY_SHOWN = 240


@dataclass
class Reading:
    options: "ReadOptions"
    rejects: Path
    dry_run: bool = False
    archive: str | None = None
    rejected: int = 0
    notes: Counter[str] = field(default_factory=Counter[str])

    def records(self, paths: Iterable[str | Path]) -> Iterator["Record"]:
        return self._reported(self._read(paths))

    def preview(self, paths: Iterable[str | Path], as_json: bool) -> None:
        self.show(self._read(paths), as_json)

    def show(self, records: Iterable["Record"], as_json: bool) -> None:
        """Print the first records as they were understood. The exit status is 1 if any was rejected."""
        for record in islice(records, _PREVIEWED):
            self.rejected += isinstance(record, Rejection)
            if as_json:
                print_json({"kind": type(record).__name__.lower(), **msgspec.to_builtins(record)})
            else:
                say(_described(record) + "\n")
        self.sum_up()
        if self.rejected:
            raise SystemExit(1)

    def note(self, text: str) -> None:
        self.notes[text] += 1

    def reject(self, rejection: Rejection) -> None:
        from ...ingest.readers.rejects import keep

        self.rejected += 1
        keep(rejection, self.rejects, self.archive)
        if self.rejected <= _REJECTIONS_SHOWN:
            _warn(f"{', '.join(filter(None, (rejection.file, rejection.place)))}: {rejection.reason}")

    def sum_up(self) -> None:
        for text, count in self.notes.items():
            _warn(f"{text}: {count:,}")
        self.notes.clear()
        if self.rejected and not self.dry_run:
            _warn(f"{self.rejected:,} rejected. Mend and load this file, which gives each reason: {self.rejects}")

    def _read(self, paths: Iterable[str | Path]) -> Iterator["Record"]:
        from ...ingest.readers import read

        paths = [Path(path) for path in paths]
        rejects = self.rejects.resolve()
        if any(
            rejects == path.resolve() or (rejects.exists() and rejects.is_relative_to(path.resolve())) for path in paths
        ):
            message = f"{self.rejects} would be read while rejects are added to it. Name another file with --rejects."
            raise InputError(message, code="bad_option")
        return read(paths, self.options, on_note=self.note)

    def _reported(self, records: Iterable["Record"]) -> Iterator["Record"]:
        for record in records:
            if isinstance(record, Rejection):
                self.reject(record)
            yield record
        self.sum_up()


def _warn(text: str) -> None:
    click.echo(printable(text), err=True)


def _described(record: "Record") -> str:
    match record:
        case Rejection():
            return f"Rejected: {record.file}, {record.place}\n  {record.reason}"
        case Withdrawal():
            return f"Not public: {record.id}\n  {record.reason}"
        case Article():
            fields = {
                name: getattr(record, name) for name in Article.__dataclass_fields__ if name not in ("id", "body")
            }
            opening = " ¶ ".join(filter(None, record.body[:_BODY_SHOWN].splitlines()))
            fields["body"] = opening + (f"… ({len(record.body):,} characters)" if record.body[_BODY_SHOWN:] else "")
            return "\n".join([f"Article: {record.id}", *(f"  {name:<14}{it}" for name, it in fields.items() if it)])


def _columns(_: click.Context, __: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    if any("=" not in pair for pair in pairs):
        raise click.BadParameter("write it as FIELD=COLUMN, such as body=story_text")
    return {name.strip().lower(): column for name, _, column in (pair.partition("=") for pair in pairs)}


_OPTIONS = (
    click.option("--dry-run", is_flag=True, help="Show how the first records are understood, and change nothing."),
    click.option(
        "--map", "columns", multiple=True, metavar="FIELD=COLUMN", callback=_columns, help="Name a field's column."
    ),
    click.option("--date-order", type=click.Choice(["dmy", "mdy"]), help="How to read dates such as 03/04/2019."),
    click.option("--timezone", metavar="ZONE", help="The publisher's zone, such as America/Chicago."),
    click.option("--source", metavar="OUTLET", help="The outlet of articles that name none."),
    click.option("--genre", type=click.Choice(get_args(Genre)), help="The genre of articles that name none."),
    click.option("--body-format", type=click.Choice(["text", "html"]), help="What the body column holds."),
    click.option("--post-type", "post_types", multiple=True, metavar="TYPE", help="WordPress types to load."),
    click.option("--encoding", metavar="NAME", help="The files' encoding, such as cp1252."),
    click.option("--rejects", type=click.Path(dir_okay=False, path_type=Path), help="Where to add rejected records."),
)


def reading_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the reading options; the command gets them as `reading`."""

    @functools.wraps(command)
    def gathered(*arguments: Any, dry_run: bool, rejects: Path | None, **others: Any) -> None:
        from ...ingest.readers import ReadOptions
        from ...ingest.readers.rejects import folder_in

        given = {name: others.pop(name) for name in ReadOptions.__dataclass_fields__}
        settings = Settings.load()
        try:
            ReadOptions(**given)
        except InputError as error:
            raise click.UsageError(printable(str(error))) from error
        archive = click.get_current_context().params.get("archive_name")
        options = ReadOptions.of(settings, archive, **given)
        rejects = rejects or folder_in(settings.home) / f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{os.getpid()}.jsonl"
        command(*arguments, reading=Reading(options, rejects, dry_run, archive), **others)

    return functools.reduce(lambda wrapped, option: option(wrapped), reversed(_OPTIONS), gathered)
