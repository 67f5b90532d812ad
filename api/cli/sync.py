"""`saidwhen sync`."""

import os
import sys
import time
from contextlib import closing, suppress
from typing import TYPE_CHECKING

import click

from ...core.errors import Unavailable
from .base import cli, print_json, printable, say, with_archive
from .ingest import summary
from .reading import Reading, reading_options

if TYPE_CHECKING:
    from ...ingest.sync import Source
    from ..archive import Archive


@cli.command()
@click.argument("kind", type=click.Choice(["arc", "wordpress", "feed"]))
@click.argument("url")
@click.option("--website", metavar="ID", help="The Arc XP website. Its token is read from SAIDWHEN_ARC_TOKEN.")
@click.option("--every", type=click.IntRange(1), metavar="SECONDS", help="Keep going, with this pause between rounds.")
@click.option("--full", is_flag=True, help="Fetch every story again.")
@click.option("--per-minute", type=click.IntRange(1), metavar="N", help="The most requests a minute.")
@reading_options
@with_archive
def sync(
    archive: "Archive",
    kind: str,
    url: str,
    website: str | None,
    every: int | None,
    full: bool,
    per_minute: int | None,
    reading: Reading,
    as_json: bool,
) -> None:
    """Load what is new, corrected or removed in Arc XP, WordPress or a feed."""
    from ...ingest.sync import pending

    source = _source(kind, url, website, per_minute)
    with closing(source.client):
        if reading.dry_run:
            return reading.show(
                pending(archive.store, source, reading.options, full=full, on_note=reading.note), as_json
            )
        if not every:
            sys.exit(1 if _round(archive, source, reading, full, as_json) else 0)
        with suppress(KeyboardInterrupt):
            while True:
                try:
                    _round(archive, source, reading, full, as_json)
                    full = False
                except Unavailable as error:
                    click.echo(printable(str(error)), err=True)
                time.sleep(every)


def _round(archive: "Archive", source: "Source", reading: Reading, full: bool, as_json: bool) -> int:
    """Returns how many records were rejected."""
    from ...ingest.sync import sync

    reading.rejected = 0
    try:
        report = sync(
            archive.store, source, reading.options, full=full, on_rejection=reading.reject, on_note=reading.note
        )
    finally:
        reading.sum_up()
    if as_json:
        print_json(report)
    else:
        say(summary(report))
    return report.rejected


def _source(kind: str, url: str, website: str | None, per_minute: int | None) -> "Source":
    from ...ingest.sync import Arc, Feed, WordPress
    from ...ingest.sync.arc import TOKEN_VARIABLE

    if kind != "arc":
        return (WordPress if kind == "wordpress" else Feed)(url, per_minute=per_minute)
    if not website:
        raise click.UsageError("Name the Arc XP website with --website.")
    return Arc(url, website, os.environ.get(TOKEN_VARIABLE, "").strip(), per_minute=per_minute)
