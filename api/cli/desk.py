"""`saidwhen desk`: the queue."""

from typing import TYPE_CHECKING, TextIO

import click

from ...core.errors import InputError
from .base import cli, print_json, print_table, say, with_archive
from .check import print_check as print_claim_check
from .ingest import editor_option
from .verify import print_claims

if TYPE_CHECKING:
    from ...desk.editing import Checked
    from ...desk.queue import Item, Kind, State
    from ..archive import Archive

note_option = click.option("--note", default="", help="Goes in the log.")
_seen_option = click.option("--seen", metavar="RECEIPT", help="Refuse if the item's draft is no longer this receipt's.")


@cli.group()
def desk() -> None:
    """The standards desk: the queue, kill switches and the log."""


@desk.command()
@click.option("--state", type=click.Choice(["open", "signed", "cleared", "rejected", "erased"]), default="open")
@click.option("--kind", type=click.Choice(["held", "draft", "sample", "report", "claim"]))
@click.option("--offset", type=click.IntRange(0, 10**9), default=0)
@click.option("--limit", type=click.IntRange(1, 10**9), default=100, show_default=True)
@with_archive
def queue(archive: "Archive", state: "State", kind: "Kind | None", offset: int, limit: int, as_json: bool) -> None:
    """List what waits for an editor, the most asked first."""
    items = archive.desk.queue.items(state, kind=kind, offset=offset, limit=limit)
    if as_json:
        print_json(items)
    elif items:
        rows = [(item.id, item.kind, item.reason, item.times, item.opened[:10], item.question) for item in items]
        print_table(("Item", "Kind", "Reason", "Times", "Opened", "Question"), rows)
        if len(items) == limit:
            say(f"There may be more: add --offset {offset + limit}.")
    else:
        say(f"No item is {state}.")


@desk.command()
@click.argument("item_id", metavar="ITEM")
@click.option("--draft", "draft_only", is_flag=True, help="Print the draft alone, to be edited.")
@with_archive
def show(archive: "Archive", item_id: str, draft_only: bool, as_json: bool) -> None:
    """Show an item's draft, with the verdict on each sentence."""
    view = archive.desk.editing.view(item_id)
    item = view.item
    if as_json:
        print_json(view)
    elif draft_only:
        say(view.check.draft if view.check else "")
    else:
        say(f"Item {item.id}: {item.kind}, {item.reason}, {item.state}. Receipt {item.receipt_id}")
        for label, text in [("Question", item.question), *(("A reader", note) for note in item.notes)]:
            if text:
                say(f"{label}: {text}")
        if item.kind == "claim":
            print_claim_check(archive.desk.claims.recorded(item.receipt_id, for_editor=True))
        elif view.check:
            _print_check(view.check)
        if view.signed_text:
            say(f"\nSigned text: {view.signed_text}")


@desk.command()
@click.argument("item_id", metavar="ITEM")
@_seen_option
@editor_option
@note_option
@with_archive
def approve(archive: "Archive", item_id: str, seen: str | None, editor: str, note: str, as_json: bool) -> None:
    """Sign a held draft as it stands, or clear a sample or a report."""
    _report(archive.desk.editing.approve(item_id, editor=editor, note=note, seen=seen), as_json)


@desk.command()
@click.argument("item_id", metavar="ITEM")
@click.argument("file", type=click.File(encoding="utf-8-sig"))
@click.option("--source", "sources", type=(str, str), multiple=True, metavar="MARKER ARTICLE", help="A further source.")
@click.option("--dry-run", is_flag=True, help="Show the gate's verdicts, and sign nothing.")
@_seen_option
@editor_option
@note_option
@with_archive
def edit(
    archive: "Archive",
    item_id: str,
    file: TextIO,
    sources: tuple[tuple[str, str], ...],
    dry_run: bool,
    seen: str | None,
    editor: str,
    note: str,
    as_json: bool,
) -> None:
    """Sign the text of FILE (- for standard input) in the draft's place. It passes the gate again."""
    try:
        text = file.read()
    except UnicodeError:
        raise InputError(f"{file.name} is not UTF-8 text. Save it as plain text in UTF-8.") from None
    editing = archive.desk.editing
    if not dry_run:
        _report(editing.edit(item_id, text, dict(sources), editor=editor, note=note, seen=seen), as_json)
    else:
        (print_json if as_json else _print_check)(editing.recheck(item_id, text, dict(sources)))


@desk.command()
@click.argument("item_id", metavar="ITEM")
@editor_option
@note_option
@with_archive
def reject(archive: "Archive", item_id: str, editor: str, note: str, as_json: bool) -> None:
    """Bar an item's draft, or withdraw its signature."""
    _report(archive.desk.editing.reject(item_id, editor=editor, note=note), as_json)


@desk.command()
@click.argument("item_id", metavar="ITEM")
@editor_option
@note_option
@with_archive
def reopen(archive: "Archive", item_id: str, editor: str, note: str, as_json: bool) -> None:
    """Undo the decision on an item."""
    _report(archive.desk.editing.reopen(item_id, editor=editor, note=note), as_json)


def _report(item: "Item", as_json: bool) -> None:
    if as_json:
        print_json(item)
    else:
        receipt = f" The signed answer's receipt is {item.signed_receipt_id}." if item.state == "signed" else ""
        say(f"Item {item.id} is {item.state}.{receipt}")


def _print_check(check: "Checked") -> None:
    say()
    for claim in check.claims:
        print_claims([claim])
        if audit := check.audits.get(claim.text):
            say(f"      Auditor: {audit.verdict} ({audit.score:.2f}). {audit.passage or ''}")
    say()
    for source in check.sources:
        say(f"  [{source.marker}] {source.article_id}, {source.published}, {source.standing}")
    if check.guardrails:
        say(f"\nGuardrails that hold it: {', '.join(check.guardrails)}.")
    say("\nAn editor can sign this." if check.signable else "\nThis cannot be signed as it stands.")
