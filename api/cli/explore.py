"""Explore who speaks about whom."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import msgspec

from ...core.errors import InputError
from .base import cli, print_json, say, with_archive
from .research import csv_option, filter_options, print_csv, print_record, print_rows, tell

if TYPE_CHECKING:
    from ...planner.research.exploration import Network
    from ..archive import Archive

_KINDS = click.Choice(["person", "organisation", "place"])
_kinds_option = click.option(
    "--kinds",
    type=_KINDS,
    multiple=True,
    default=("person", "organisation"),
    help="Repeat for each.  [default: no places]",
)


@cli.group()
def explore() -> None:
    """Profiles, neighbours, paths and central figures, within a period."""


def _command(command: Callable[..., None]) -> click.Command:
    topic = click.option("--topic", metavar="WORDS", help="Only remarks on this topic.")
    return explore.command()(topic(filter_options(with_archive(command))))


def _drawn(command: Callable[..., None]) -> click.Command:
    file = click.Path(dir_okay=False, path_type=Path)
    output = click.option("--output", type=file, metavar="FILE", callback=_graph_file, help="Write .graphml or .gexf.")
    return _command(_kinds_option(output(csv_option(command))))


def _graph_file(_context: click.Context, _parameter: click.Parameter, file: Path | None) -> Path | None:
    if file and file.suffix.lower() not in (".graphml", ".gexf"):
        raise click.BadParameter("The name must end in .graphml or .gexf.")
    return file


def _limit_option(default: int | None) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option(
        "--limit", type=click.IntRange(1), default=default, show_default=True, help="At most this many."
    )


@explore.command()
@click.argument("typed", metavar="[START]", default="")
@_limit_option(10)
@with_archive
def suggest(archive: "Archive", typed: str, limit: int, as_json: bool) -> None:
    """Entities whose names start so, with their ids."""
    found = archive.research.suggest(typed, limit=limit)
    print_json(found) if as_json else print_rows(msgspec.to_builtins(found))


@_command
@click.argument("entity")
def profile(archive: "Archive", entity: str, as_json: bool, **filters: Any) -> None:
    """An entity's aliases, roles, topics and volume over time."""
    found = archive.research.profile(entity, **filters)
    if as_json:
        return print_json(found)
    say(f"{found.name} ({found.kind}, {found.id}): {found.spoke:,} remarks, and {found.spoken_of:,} about it")
    for title, values in (("Also called", found.aliases), ("Topics", found.topics)):
        if values:
            say(f"{title}: {', '.join(values)}")
    for rows in filter(None, (msgspec.to_builtins(found.roles), found.volume)):
        say()
        print_rows(rows)
    return tell(*found.notices)


@_drawn
@click.argument("entity")
@_limit_option(25)
def neighbours(archive: "Archive", entity: str, **options: Any) -> None:
    """Those whom an entity speaks of, or who speak of it."""
    _shower(options)(archive.research.neighbours(entity, **options))


@_drawn
@click.argument("start")
@click.argument("end")
def path(archive: "Archive", start: str, end: str, **options: Any) -> None:
    """The shortest chain of remarks between two entities."""
    _shower(options)(archive.research.path(start, end, **options))


@_drawn
@_limit_option(30)
@click.option("--all", "everyone", is_flag=True, help="Every entity and edge, for --output.")
def network(archive: "Archive", everyone: bool, limit: int, **options: Any) -> None:
    """Who speaks about whom: the central figures, their communities and their edges."""
    most_edges = None if everyone or options["output"] or options["as_csv"] or options["as_json"] else limit
    _shower(options)(archive.research.network(limit=None if everyone else limit, most_edges=most_edges, **options))


@_command
@click.argument("source")
@click.argument("target")
@_limit_option(None)
@csv_option
def edge(archive: "Archive", source: str, target: str, as_csv: bool, as_json: bool, **options: Any) -> None:
    """The remarks by SOURCE about TARGET."""
    record = archive.research.edge(source, target, **options)
    print_json(record) if as_json else print_record(record, as_csv=as_csv)


@_command
@click.argument("before")
@click.argument("after")
@_kinds_option
@_limit_option(10)
def changes(archive: "Archive", before: str, after: str, as_json: bool, **options: Any) -> None:
    """What rose and fell between two periods, each such as 2016 or 2014..2016-06."""
    found = archive.research.changes(before, after, **options)
    if as_json:
        return print_json(found)
    say(f"Remarks: {found.remarks_before:,} before, {found.remarks_after:,} after.")
    for rows in filter(None, (found.speakers, found.spoken_of, found.edges)):
        say()
        print_rows(rows, hidden=("speaker_id", "about_id"))
    return tell(*found.notices)


def _shower(options: dict[str, Any]) -> Callable[["Network"], None]:
    """Takes the options that choose the output out of `options`."""
    output, as_csv, as_json = (options.pop(name) for name in ("output", "as_csv", "as_json"))

    def show(found: "Network") -> None:
        if output:
            try:
                output.write_bytes(found.xml(output.suffix.lower()[1:]))
            except OSError as error:
                raise InputError(f"{output} cannot be written: {error.strerror}. Choose another place.") from None
        if as_json:
            return print_json(found)
        if not output:
            _print_network(found, as_csv)
        nodes = f"{len(found.nodes):,} of {found.nodes_matched:,} entities"
        return tell(*found.notices, f"{nodes}, {len(found.edges):,} of {found.edges_matched:,} edges.")

    return show


def _print_network(found: "Network", as_csv: bool) -> None:
    is_ranked = bool(found.nodes) and found.nodes[0].centrality is not None
    if is_ranked and not as_csv:
        print_rows(msgspec.to_builtins(found.nodes))
        say()
    names = {node.id: node.name for node in found.nodes}
    rows = [{"speaker": names[e.source], "about": names[e.target]} | msgspec.to_builtins(e) for e in found.edges]
    if as_csv:
        print_csv(("speaker", "about", "source", "target", "remarks", "first", "last"), rows)
    elif rows or not is_ranked:
        print_rows(rows, hidden=("source", "target"))
