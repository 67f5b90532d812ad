"""Typed queries, positions, and the files that researchers load."""

import functools
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

import click
import msgspec

from ...core.errors import Denied, InputError, NotFound
from .base import archive_option, cli, print_json, print_table, printable, say, with_archive
from .ingest import editor_option

if TYPE_CHECKING:
    from ...desk.research.positions import Record
    from ...desk.research.remarks import Remark
    from ...planner.research.stances import StanceLabel
    from ..archive import Archive

_STANCES = click.Choice(["supports", "opposes", "unclear"])
_BESIDE_TEXT = (
    "date_basis",
    "speaker_id",
    "role",
    "fragment",
    "published",
    "outlet",
    "genre",
    "start",
    "end",
    "reprint",
)
"""Left out of a table, so that a terminal has room for the words."""
_FAILURES = {
    "no_auditor": "no auditor is set (see docs/models.md). You can code the remarks yourself, with --csv",
    "daily_cap": "today's model tokens are spent",
}
csv_option = click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")


def filter_options(command: Callable[..., None]) -> Callable[..., None]:
    options = [
        click.option("--from", "first", metavar="DATE", help="Said from this year, month or day."),
        click.option("--to", "last", metavar="DATE", help="Said up to the end of this one."),
        click.option("--as-of", metavar="DATE", help="The record as it stood then."),
        click.option("--outlet", multiple=True, help="Only this outlet's reports."),
        click.option("--role", multiple=True, help="Only what was said under this title."),
        click.option("--kind", type=click.Choice(["direct", "indirect"]), help="Only quotes, or only reported speech."),
        click.option(
            "--match", type=click.Choice(["passage", "words"]), help="Where the topic must occur.  [default: passage]"
        ),
    ]
    return functools.reduce(lambda decorated, option: option(decorated), reversed(options), command)


def print_rows(rows: Sequence[Mapping[str, Any]], *, hidden: Sequence[str] = ()) -> None:
    columns = [name for name in (rows[0] if rows else ()) if name not in hidden]
    return print_table(columns, ([row[name] for name in columns] for row in rows)) if rows else say("Nothing matches.")


def tell(*notices: str) -> None:
    """Beside the output, so that a pipe gets the rows alone."""
    for notice in notices:
        click.echo(printable(notice), err=True)


def print_csv(columns: Sequence[str], rows: Iterable[Mapping[str, Any]]) -> None:
    from ...desk.research.sheets import csv_chunks

    for chunk in csv_chunks(columns, rows):
        click.echo(printable(chunk.decode().replace("\r\n", "\n")) if sys.stdout.isatty() else chunk, nl=False)


@cli.command()
@click.argument("file", metavar="INTENT.json", type=click.File("rb"))
@click.option("--all", "everything", is_flag=True, help="Stream every row, as JSON Lines or CSV.")
@csv_option
@with_archive
def query(archive: "Archive", file: IO[bytes], everything: bool, as_csv: bool, as_json: bool) -> None:
    """Run a typed query: list, count, group, rank, share, first or last. With -, read it from standard input.

    For example: {"op": "count", "speaker": "Elena Reyes", "topic": "density", "by": "year"}
    """
    from ...planner.research.intents import MOST_INTENT_BYTES

    try:
        intent = file.read(MOST_INTENT_BYTES + 1)
        if everything:
            rows = archive.research.export(intent)
            return print_csv(archive.research.columns(intent), rows) if as_csv else _print_lines(rows)
        result = archive.research.query(intent)
    except (Denied, InputError, NotFound) as error:
        if as_json:
            refusal = {
                "status": "denied" if isinstance(error, Denied) else "invalid",
                "code": error.code,
                "message": str(error),
            }
            print_json(refusal | {"rows": (), "rows_matched": 0, "truncated": False, "hash": None})
        raise type(error)(f"{getattr(file, 'name', '-')}: {error} ({error.code})", code=error.code) from None
    if as_json:
        return print_json(result)
    if as_csv:
        print_csv(archive.research.columns(intent), result.rows)
    else:
        print_rows(result.rows, hidden=_BESIDE_TEXT if any("text" in row for row in result.rows) else ())
    if topic := result.intent.get("topic"):
        tell(f"Terms: {', '.join(topic['terms'])}")
    cut = [f"{len(result.rows):,} of {result.rows_matched:,} rows. Use `offset`, or --all."] * result.truncated
    return tell(*result.notices, *cut, f"Hash: {result.hash}")


def _print_lines(rows: Iterable[Mapping[str, Any]]) -> None:
    sys.stdout.buffer.writelines(msgspec.json.encode(row) + b"\n" for row in rows)


@cli.command()
@click.argument("speaker")
@click.argument("topic", required=False)
@click.option("--with", "others", multiple=True, metavar="SPEAKER", help="Another speaker, side by side.")
@click.option("--proposition", metavar="TEXT", help="Label each remark against this, with the auditor if one is set.")
@click.option("--stance", type=_STANCES, help="Only remarks with this label.")
@click.option("--exact", is_flag=True, help="Search for the topic's own words alone.")
@click.option("--limit", type=click.IntRange(1), help="At most this many remarks.")
@click.option("--offset", type=click.IntRange(0), default=0, help="Skip this many.")
@filter_options
@csv_option
@with_archive
def positions(
    archive: "Archive",
    speaker: str,
    topic: str | None,
    others: tuple[str, ...],
    proposition: str | None,
    exact: bool,
    as_csv: bool,
    as_json: bool,
    **options: Any,
) -> None:
    """The whole dated record of what SPEAKER said on TOPIC."""
    research, speakers = archive.research, (speaker, *others)
    page = {name: options.pop(name) for name in ("stance", "limit", "offset")}
    if proposition and "label" in research.policy.operations:
        done = research.label(speakers, topic, proposition, widen=not exact, progress=_tell_progress, **options)
        if done.remaining:
            why = _FAILURES.get(done.failure or "", f"the model failed ({done.failure})")
            tell(f"{done.remaining:,} remarks have no label: {why if done.failure else 'run this again for more'}.")
    record = research.positions(speakers, topic, proposition=proposition, widen=not exact, **page, **options)
    if as_json:
        return print_json(record)
    return print_record(record, as_csv=as_csv)


def _tell_progress(done: int, due: int) -> None:
    tell(f"The auditor has labelled {done:,} of {due:,} remarks.")


def print_record(record: "Record", *, as_csv: bool) -> None:
    if as_csv:
        print_csv(record.columns(), record.rows())
    else:
        _print_remarks(record)
    terms = [f"Terms: {', '.join(record.topic.terms)}"] if record.topic else []
    if terms and record.intent.get("match") != "words":
        terms.append("They may be in the paragraph before or after a remark. --match words keeps to its own words.")
    tell(*terms, *record.notices, f"{len(record.remarks):,} of {record.remarks_matched:,} remarks.")


def _print_remarks(record: "Record") -> None:
    speakers = record.speakers
    if len(speakers) > 1:
        rows = (
            [each.said_on, *(_told(each) if each.speaker_id == who.id else "" for who in speakers)]
            for each in record.remarks
        )
        print_table(["Said", *(who.name for who in speakers)], rows)
    else:
        for remark in record.remarks:
            say(f"{remark.said_on or 'Undated'}  {_told(remark)}\n")
    for turn in record.turning_points:
        standing = "confirmed" if turn.confirmed else "not confirmed"
        say(f"Turning point for {turn.before.speaker}, {standing} by an editor:")
        for remark in (turn.before, turn.after):
            say(f"{remark.said_on}  {_told(remark)}\n")


def _told(remark: "Remark") -> str:
    source = ", ".join(filter(None, (remark.outlet, str(remark.published), remark.article_id)))
    lines = [" ".join(remark.text.split()), f"({source}; id {remark.id})"]
    if given := remark.stance:
        lines.append(f"[{given.label}: the label of the {given.origin} {given.by}]")
    return "\n".join(lines)


@cli.group()
def labels() -> None:
    """Stance labels from people: coders and editors."""


@labels.command("load")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--coder", required=True, metavar="NAME", help="Who coded it.")
@with_archive
def load_labels(archive: "Archive", file: Path, coder: str, as_json: bool) -> None:
    """Store the column `code` of a file from `saidwhen positions --proposition TEXT --csv`."""
    stored = archive.research.load_labels(file, coder=coder)
    print_json({"labels": stored}) if as_json else say(f"Labels stored: {stored:,}.")


@labels.command()
@click.argument("remark", metavar="REMARK_ID")
@click.argument("label", type=_STANCES)
@click.argument("proposition")
@click.option("--note", default="", help="For the log.")
@editor_option
@with_archive
def confirm(
    archive: "Archive", remark: str, label: "StanceLabel", proposition: str, note: str, editor: str, as_json: bool
) -> None:
    """Confirm or change a remark's label. Answers may then state it as a fact."""
    confirmed = archive.research.confirm(remark, proposition, label, editor=editor, note=note)
    print_json(confirmed) if as_json else say(f"Confirmed: {confirmed.label}.")


@cli.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@editor_option
@with_archive
def attributes(archive: "Archive", file: Path, editor: str, as_json: bool) -> None:
    """Load speakers' attributes, such as party, from a table with a column `speaker`."""
    loaded = archive.research.load_attributes(file, editor=editor)
    print_json(loaded) if as_json else say(
        f"Stored {', '.join(loaded.attributes) or 'nothing'}. Speakers: {loaded.speakers:,}."
    )
    tell(*loaded.unmatched)
    sys.exit(bool(loaded.unmatched))


@cli.command()
@archive_option
def mcp(archive_name: str) -> None:
    """Offer the archive to a model as read-only MCP tools, on standard input and output."""
    from ..archive import Archive
    from ..mcp import create_server

    with Archive(archive_name) as archive:
        create_server(archive.desk).run()
