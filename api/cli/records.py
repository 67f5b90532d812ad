"""Commands on what has been answered and decided, and on erasing it."""

import sys
from typing import TYPE_CHECKING

import click

from ...core.dates import Period
from .ask import print_answer
from .base import cli, print_json, print_table, say, with_archive
from .desk import desk, note_option
from .ingest import editor_option

if TYPE_CHECKING:
    from ..archive import Archive

_since_option = click.option("--since", metavar="DATE", help="Only answers given from this year, month or day on.")


@cli.command()
@click.argument("receipt_id", metavar="ID")
@with_archive
def answer(archive: "Archive", receipt_id: str, as_json: bool) -> None:
    """Open an answer again, with later corrections and signatures."""
    (print_json if as_json else print_answer)(archive.desk.answer(receipt_id))


@cli.command()
@click.argument("receipt_id", metavar="ID")
@click.option("--note", default="", help="What is wrong.")
@with_archive
def report(archive: "Archive", receipt_id: str, note: str, as_json: bool) -> None:
    """Report a published answer to the desk as wrong."""
    archive.desk.report(receipt_id, note)
    say('{"received":true}' if as_json else "The report is in the desk's queue.")


@cli.command()
@click.argument("article_id")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@editor_option
@note_option
@with_archive
def erase(archive: "Archive", article_id: str, yes: bool, editor: str, note: str, as_json: bool) -> None:
    """Remove an article's text everywhere, receipts included, for good."""
    if not yes and sys.stdin.isatty():
        click.confirm(f"Erase {article_id} from {archive.name}? This cannot be undone.", abort=True, err=True)
    done = archive.desk.erase(article_id, editor=editor, note=note)
    if as_json:
        print_json(done)
        return
    say(f"{article_id} is erased, and no load will bring it back.")
    rows = [
        ("Versions removed", done.versions),
        ("Statements removed", done.statements),
        ("Receipts that lost its text, and still verify", len(done.receipts)),
        ("Queue items closed", done.queue_items),
        ("Signed answers withdrawn", done.signed_answers),
        ("Rejected records removed", done.rejected_records),
    ]
    print_table(("What", "Count"), rows)
    for place in done.not_reached:
        say(place)


@desk.command()
@click.option("--before", metavar="TIME", help="Only entries before this time, to page on.")
@click.option("--limit", type=click.IntRange(1, 10**9), default=100, show_default=True)
@with_archive
def log(archive: "Archive", before: str | None, limit: int, as_json: bool) -> None:
    """Show what editors did, newest first."""
    from ...desk.log import entries

    found = entries(archive.store, before=before, limit=limit)
    if as_json:
        print_json(found)
    else:
        rows = [(entry.at[:19], entry.editor, entry.action, entry.target, entry.note) for entry in found]
        print_table(("Time (UTC)", "Editor", "Action", "On", "Note"), rows)


@desk.command()
@_since_option
@with_archive
def shares(archive: "Archive", since: str | None, as_json: bool) -> None:
    """Show the share of answers by decision."""
    from ...desk.shares import shares

    found = shares(archive.store, Period.between(since, None).first)
    if as_json:
        print_json(found)
        return
    rows = [
        (each.decision, each.answers, f"{each.share:.1%}", ", ".join(f"{why} {n}" for why, n in each.reasons.items()))
        for each in found
    ]
    print_table(("Decision", "Answers", "Share", "Reasons"), rows)


@desk.command()
@_since_option
@with_archive
def changed(archive: "Archive", since: str | None, as_json: bool) -> None:
    """List answers that rest on text since corrected, retracted or erased."""
    from ...desk.changes import changed_answers

    found = changed_answers(archive.store, Period.between(since, None).first)
    if as_json:
        print_json(found)
    elif found:
        rows = [(each.receipt_id, each.given[:19], ", ".join(each.articles)) for each in found]
        print_table(("Receipt", "Given (UTC)", "Changed articles"), rows)
    else:
        say("No answer rests on changed text.")


@desk.command()
@click.option("--days", type=click.FloatRange(0, 36_500), help="[default: keep_questions_days in [desk]]")
@with_archive
def forget(archive: "Archive", days: float | None, as_json: bool) -> None:
    """Erase readers' questions that are older than some days."""
    if days is None and archive.desk.policy.keep_questions_days is None:
        raise click.UsageError("Give --days, or set keep_questions_days in [desk].")
    forgotten = archive.desk.forget_old_questions(days)
    say(f'{{"forgotten":{forgotten}}}' if as_json else f"Questions erased: {forgotten:,}.")


@desk.command()
@with_archive
def spend(archive: "Archive", as_json: bool) -> None:
    """Show the model tokens used today, and the cap."""
    today = archive.desk.budget.today()
    if as_json:
        print_json(today)
    else:
        say(f"{today.tokens_today:,} of {today.daily_cap:,} tokens used today (UTC).")
