"""Commands that fill the graph and correct it, and that show what it holds."""

import getpass
import sys
from collections.abc import Callable, Generator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from datetime import datetime
from typing import TYPE_CHECKING

import click

from ...core.articles import Rejection
from .base import cli, console, print_json, print_table, printable, say, with_archive
from .reading import Reading, reading_options

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from ...ingest.pipeline import IngestReport
    from ..archive import Archive

_WORTH_WARMING = 0.02
_workers_option = click.option(
    "--workers", type=click.IntRange(1), metavar="N", help="Processes for extraction.  [default: one for each core]"
)
editor_option = click.option(
    "--editor", default=getpass.getuser, metavar="NAME", help="Who decides this.  [default: your login name]"
)
_dask_option = click.option("--dask", metavar="ADDRESS", help="Extract on the workers of this Dask scheduler.")


@cli.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@_workers_option
@_dask_option
@reading_options
@with_archive
def ingest(
    archive: "Archive", paths: tuple[str, ...], reading: Reading, workers: int | None, dask: str | None, as_json: bool
) -> None:
    """Load articles from files and folders.

    A load that was stopped goes on where it was, and a second run changes nothing.
    """
    if reading.dry_run:
        reading.preview(paths, as_json)
        return
    from ...graph.sources import coverage
    from ...ingest import pipeline

    records, failures = reading.records(paths), list[Rejection]()
    with _executor(dask) as executor, progress_bar("Loading articles") as show:
        report = pipeline.ingest(
            archive.store,
            records,
            progress=lambda so_far: show(so_far.records, None),
            on_rejection=lambda rejection: None if rejection.file else failures.append(rejection),
            workers=workers,
            executor=executor,
        )
    # The readers have reported their own rejections already.
    for failure in failures:
        reading.reject(replace(failure, file="Not loaded"))
    if failures:
        reading.sum_up()
    if as_json:
        print_json(report)
    else:
        say(summary(report))
    if report.stale:
        click.echo(
            f"{report.stale:,} were read by another extractor or other patterns. Run saidwhen reindex.", err=True
        )
    # After a few articles, building the caches would take far longer than the load, and the next one spoils them.
    if (changed := report.added + report.updated) and changed >= _WORTH_WARMING * coverage(archive.store).articles:
        click.echo("Preparing for questions...", err=True)
        archive.warm()
    sys.exit(1 if report.rejected else 0)


@cli.command()
@click.option("--all", "everything", is_flag=True, help="Read every version again, whichever extractor read it.")
@_workers_option
@_dask_option
@with_archive
def reindex(archive: "Archive", everything: bool, workers: int | None, dask: str | None, as_json: bool) -> None:
    """Bring the graph up to the current extractor and noise patterns."""
    from ...ingest import rewriting

    with _executor(dask) as executor, progress_bar("Reading versions again") as show:
        report = rewriting.reindex(
            archive.store, everything=everything, progress=show, workers=workers, executor=executor
        )
    for failure in report.failures:
        _report(failure)
    if as_json:
        print_json(report)
    else:
        say(f"Versions read again: {report.versions:,}. Statements: {report.statements:,}.")
    sys.exit(1 if report.failures else 0)


@cli.command()
@click.argument("article_id")
@click.option("--reason", default="", help="Kept with the article.")
@click.option(
    "--on", type=click.DateTime(["%Y-%m-%d"]), help="The day it was retracted, for --as-of.  [default: today]"
)
@click.option("--undo", is_flag=True, help="Put a retracted or withdrawn article back on the record.")
@editor_option
@with_archive
def retract(
    archive: "Archive", article_id: str, reason: str, on: datetime | None, undo: bool, editor: str, as_json: bool
) -> None:
    """Take an article off the record. Its text is kept for earlier receipts and --as-of."""
    from ...ingest import corrections

    if undo:
        result = corrections.reinstate(archive.store, article_id, reason=reason, editor=editor)
    else:
        result = corrections.retract(archive.store, article_id, reason=reason, editor=editor, on=on and on.date())
    if as_json:
        print_json(result)
    elif undo:
        say(f"{article_id} is no longer retracted. Statements back on the record: {result.statements:,}.")
    else:
        say(f"{article_id} is retracted. Statements taken off the record: {result.statements:,}.")


@cli.command()
@with_archive
def export(archive: "Archive", as_json: bool) -> None:
    """Print every statement that stands, repeats included."""
    from ...graph import sources
    from ...ingest.embargoes import release_due

    release_due(archive.store)
    for statement in sources.export(archive.store):
        if as_json:
            print_json(statement)
        else:
            words = f"“{statement['text']}”" if statement["kind"] == "direct" else statement["text"]
            who, when = statement["speaker"] or "Unknown speaker", statement["said_on"] or "undated"
            say(f"{statement['article_id']}  {who}, {when}: {words}")


@cli.command()
@with_archive
def stats(archive: "Archive", as_json: bool) -> None:
    """Count the articles, statements and entities that readers can see now."""
    from ...graph import sources
    from ...ingest.embargoes import release_due

    release_due(archive.store)
    counts = sources.stats(archive.store)
    if as_json:
        print_json(counts)
        return
    span = sources.coverage(archive.store)
    row = [f"{count:,}" for count in (counts.articles, counts.statements, counts.entities)]
    print_table(
        ["Archive", "Articles", "Statements", "Entities", "From", "To"], [[archive.name, *row, span.first, span.last]]
    )


def summary(report: "IngestReport") -> str:
    counts = ", ".join(f"{getattr(report, name):,} {name}" for name in ("added", "updated", "unchanged", "rejected"))
    notes = {
        "Withdrawn by the publisher": report.withdrawn,
        "Waiting for an embargo to end": report.embargoed,
        "Left out as older than the stored revision, retracted or erased": report.outdated,
    }
    lines = [f"{note}: {count:,}." for note, count in notes.items() if count]
    return "\n".join([f"Articles: {counts}. Statements stored: {report.statements:,}.", *lines])


@contextmanager
def progress_bar(label: str) -> Generator[Callable[[int, int | None], None]]:
    """A bar on a terminal's standard error. Call what it gives with the work done and, if known, the total."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich import progress

    count = progress.TextColumn("{task.completed:,.0f}")
    columns = progress.TextColumn(label), progress.BarColumn(), count, progress.TimeElapsedColumn()
    with progress.Progress(*columns, console=console(stderr=True), transient=True, refresh_per_second=4) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def _executor(address: str | None) -> "AbstractContextManager[Executor | None]":
    from ...ingest.workers import dask_executor

    return dask_executor(address) if address else nullcontext()


def _report(rejection: Rejection) -> None:
    click.echo(printable(f"{rejection.place}: {rejection.reason}"), err=True)
