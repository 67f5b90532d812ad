"""`saidwhen receipt`, `replay` and `key`."""

from typing import TYPE_CHECKING, BinaryIO

import click
import msgspec

from ...core.errors import InputError
from .base import any_archive_option, cli, json_option, print_json, say, with_archive

if TYPE_CHECKING:
    from ..archive import Archive

_MOST_RECEIPT_BYTES = 64_000_000


@cli.command()
@click.argument("receipt_id", metavar="ID")
@click.option("--reader", is_flag=True, help="The copy that may be handed out: no drafts, and no whole articles.")
@with_archive
def receipt(archive: "Archive", receipt_id: str, reader: bool, as_json: bool) -> None:
    """Print the signed receipt of an answer. The full one is for editors."""
    found = archive.desk.receipt(receipt_id, full=not reader)
    if as_json:
        print_json(found)
    else:
        import json

        # ASCII, so that it is safe for a terminal and still replays when saved.
        click.echo(json.dumps(found, indent=2))


@cli.command()
@click.argument("file", type=click.File("rb"))
@click.option("--key", metavar="HEX", help="Accept only this public key, as `saidwhen key` prints it.")
@any_archive_option
@json_option
def replay(file: BinaryIO, key: str | None, as_json: bool) -> None:
    """Check a receipt's signature and rerun the gate from the file alone."""
    import json

    from ...gate import receipts

    content = file.read(_MOST_RECEIPT_BYTES + 1)
    if len(content) > _MOST_RECEIPT_BYTES:
        raise InputError(f"{file.name} is over {_MOST_RECEIPT_BYTES:,} bytes, which no receipt is.")
    result = receipts.replay(content.decode(json.detect_encoding(content), "replace"), key)
    if as_json:
        print_json(result)
    else:
        say(f"{'Identical' if result.identical else 'Not identical'}. {result.message}")
    if not result.identical:
        raise SystemExit(1)


@cli.command()
@with_archive
def key(archive: "Archive", as_json: bool) -> None:
    """Print the public key of the archive's receipts."""
    public_key = archive.desk.public_key()
    say(msgspec.json.encode({"public_key": public_key}).decode() if as_json else public_key)
