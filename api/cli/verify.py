"""`saidwhen verify`."""

from typing import TYPE_CHECKING, BinaryIO

import click
import msgspec

from ...core.errors import InputError
from .base import cli, print_json, printable, say, with_archive

if TYPE_CHECKING:
    from collections.abc import Iterable

    from ...gate import Claim
    from ..archive import Archive


@cli.command()
@click.argument("drafts", type=click.File("rb"), metavar="DRAFTS.jsonl")
@click.option("--dry-run", is_flag=True, help="Store no receipt, and queue nothing.")
@with_archive
def verify(archive: "Archive", drafts: BinaryIO, dry_run: bool, as_json: bool) -> None:
    """Put drafts from any writer through the gate.

    Each line is like {"id": "d1", "text": "… [S1]", "sources": {"S1": "ARTICLE ID"}}.
    """
    from ...desk.drafts import read_drafts
    from ...ingest.embargoes import release_due

    release_due(archive.store)
    rejected = False
    for number, draft in read_drafts(drafts):
        if isinstance(draft, InputError):
            click.echo(printable(f"{drafts.name}, line {number}: {draft}"), err=True)
            rejected = True
            continue
        answer = archive.desk.verify(draft, record=not dry_run)
        if as_json:
            print_json({"id": draft.id, **msgspec.to_builtins(answer)})
            continue
        receipt = f" Receipt {answer.receipt_id}" if answer.receipt_id else ""
        say(f"{f'Line {number}' if draft.id is None else draft.id}: {answer.decision} ({answer.reason}).{receipt}")
        if answer.decision in ("held", "pruned"):
            print_claims(claim for claim in archive.desk.editing.check(draft, audit=False).claims if not claim.passed)
    if rejected:
        raise SystemExit(1)


def print_claims(claims: "Iterable[Claim]") -> None:
    for claim in claims:
        say(f"  {'✓' if claim.passed else '✗'} {claim.text}")
        if not claim.passed:
            say(f"      {claim.reason}: {claim.message}")
        if claim.nearest:
            say(f"      Nearest in {claim.nearest.marker}: {claim.nearest.difference}")
