"""`saidwhen check`, and the exports: `pdf`, `claimreview` and `certificate`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from ...core.errors import InputError
from .ask import wrapped
from .base import cli, print_json, say, with_archive

if TYPE_CHECKING:
    from ...desk.claims.records import Check
    from ..archive import Archive

_FILE = click.Path(dir_okay=False, path_type=Path)
_MARKED = {"both": "{}", "claim": "[-{}-]", "source": "{{+{}+}}"}


@cli.command()
@click.argument("claim", nargs=-1, required=True)
@click.option("--pdf", "file", type=_FILE, metavar="FILE", help="Also write the check as a signed PDF.")
@with_archive
def check(archive: "Archive", claim: tuple[str, ...], file: Path | None, as_json: bool) -> None:
    """Check a claim, such as "NAME said in 2016 that ...", against the archive."""
    result = archive.check(" ".join(claim))
    (print_json if as_json else print_check)(result)
    if file:
        _write(file, archive.pdf(result.receipt_id))


@cli.command()
@click.argument("receipt_id", metavar="ID")
@click.argument("file", type=_FILE)
@with_archive
def pdf(archive: "Archive", receipt_id: str, file: Path, as_json: bool) -> None:
    """Write a check, or an answer, as a signed PDF."""
    _write(file, archive.pdf(receipt_id))
    if as_json:
        print_json({"file": click.format_filename(file)})


@cli.command()
@click.argument("receipt_id", metavar="ID")
@with_archive
def claimreview(archive: "Archive", receipt_id: str, as_json: bool) -> None:
    """Print a check as schema.org ClaimReview."""
    from ...desk.claims.review import json_ld

    click.echo(json_ld(archive.claim_review(receipt_id)))


@cli.command()
@with_archive
def certificate(archive: "Archive", as_json: bool) -> None:
    """Print the certificate that the archive's PDFs are signed under."""
    from ...desk.claims.signing import signer_of

    pem = signer_of(archive.desk).pem
    if as_json:
        print_json({"certificate": pem})
    else:
        click.echo(pem, nl=False)


def print_check(result: "Check") -> None:
    from ...desk.claims.dossier import notes_on

    say(f"{result.verdict} ({result.reason})\n")
    for paragraph in [result.text, *notes_on(result)]:
        say(wrapped(paragraph) + "\n")
    for source in result.sources:
        about = [source.relation, source.speaker, source.outlet, source.published.isoformat(), *source.marks]
        marked = " ".join(_MARKED[each.side].format(each.text) for each in source.difference)
        say(wrapped(f"[{source.marker}] {source.title or source.article_id}", "     "))
        for line in filter(None, [", ".join(filter(None, about)).replace("_", " "), marked, source.url]):
            say(wrapped(f"     {line}", "     "))
        say()
    if any(each.side != "both" for source in result.sources for each in source.difference):
        say("[-Only in the claim.-] {+Only in the source.+}")
    if (impact := result.impact) and impact.timeline:
        first = impact.timeline[0]
        articles = f"{'at least ' * impact.more}{impact.articles} article{'s' * (impact.articles > 1)}"
        say(wrapped(f"Found in {articles}, first on {first.published} ({first.outlet or first.article_id})."))
    say(f"{f'Risk {impact.risk}. ' if impact else ''}Receipt {result.receipt_id}")


def _write(file: Path, content: bytes) -> None:
    try:
        file.write_bytes(content)
    except OSError as error:
        raise InputError(f"{file} cannot be written: {error.strerror}. Choose another place.") from error
