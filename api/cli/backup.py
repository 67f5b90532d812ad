"""`saidwhen backup` and `saidwhen restore`."""

from collections.abc import Callable, Generator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from .base import cli, console, json_option, print_json, print_table, say, with_archive

if TYPE_CHECKING:
    from ...graph.backup import Contents
    from ..archive import Archive


@cli.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@with_archive
def backup(archive: "Archive", file: Path, as_json: bool) -> None:
    """Write a whole archive to FILE, its receipts and secret signing key included."""
    from ...graph.backup import back_up

    with _counting("Backing up") as progress:
        contents = back_up(archive.store, file, progress)
    _report(contents, as_json, f"Wrote the archive {contents.archive!r} to {file}. It holds a secret key: guard it.")


@cli.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--archive", metavar="NAME", help="Refuse a backup of any other archive.")
@click.option("--replace", is_flag=True, help="Discard what the archive holds now.")
@json_option
def restore(file: Path, archive: str | None, replace: bool, as_json: bool) -> None:
    """Check the backup in FILE, then load it under the archive's own name."""
    from ...core.settings import Settings
    from ...graph import restore
    from ...graph.database import Database

    with Database(Settings.load()) as database, _counting("Restoring") as progress:
        contents = restore.restore(database, file, archive=archive, replace=replace, progress=progress)
    _report(contents, as_json, f"Restored the archive {contents.archive!r} as of {contents.created:%F %R} UTC.")


@contextmanager
def _counting(title: str) -> Generator[Callable[[int], None]]:
    from rich.progress import Progress, SpinnerColumn

    terminal = console(stderr=True)
    columns = (SpinnerColumn(), title, "{task.completed:,.0f} records")
    with Progress(*columns, console=terminal, transient=True, disable=not terminal.is_terminal) as progress:
        task = progress.add_task(title, total=None)
        yield lambda count: progress.advance(task, count)


def _report(contents: "Contents", as_json: bool, sentence: str) -> None:
    if as_json:
        print_json(contents)
        return
    say(sentence)
    counts = [*contents.nodes.items(), ("relationships", contents.relationships)]
    print_table(["Records", "Count"], [(label, f"{count:,}") for label, count in counts])
