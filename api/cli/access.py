"""`saidwhen tokens` and `saidwhen guardrails`."""

from typing import TYPE_CHECKING

import click

from .base import cli, print_json, print_table, say, with_archive
from .ingest import editor_option

if TYPE_CHECKING:
    from ...desk.tokens import Role
    from ..archive import Archive


@cli.group()
def tokens() -> None:
    """Make, list and revoke an archive's HTTP tokens."""


@tokens.command()
@click.argument("role", type=click.Choice(["reader", "researcher", "editor"]))
@click.argument("name", nargs=-1, required=True)
@editor_option
@with_archive
def create(archive: "Archive", role: "Role", name: tuple[str, ...], editor: str, as_json: bool) -> None:
    """Make a token. NAME says whose it is; an editor's decisions are logged under it."""
    from ...desk.tokens import create

    token = create(archive.store, role, " ".join(name), editor=editor)
    if as_json:
        print_json(token)
    else:
        say(token.secret)
        click.echo(f"Token {token.id}, {role} of {archive.name}. Keep it now: only its hash is stored.", err=True)


@tokens.command("list")
@with_archive
def list_tokens(archive: "Archive", as_json: bool) -> None:
    """List the tokens, without their secrets."""
    from ...desk.tokens import listed

    found = listed(archive.store)
    if as_json:
        print_json(found)
    else:
        rows = [(token.id, token.role, token.name, token.created[:10], (token.revoked or "")[:10]) for token in found]
        print_table(("Token", "Role", "Name", "Created", "Revoked"), rows)


@tokens.command()
@click.argument("token_id", metavar="TOKEN_ID")
@editor_option
@with_archive
def revoke(archive: "Archive", token_id: str, editor: str, as_json: bool) -> None:
    """Revoke a token, from the next request on."""
    from ...desk.tokens import revoke

    token = revoke(archive.store, token_id, editor=editor)
    if as_json:
        print_json(token)
    else:
        say(f"The token of {token.name} is revoked.")


@cli.command()
@with_archive
def guardrails(archive: "Archive", as_json: bool) -> None:
    """Show which guardrails are active for an archive, and why."""
    statuses = archive.desk.guardrails.statuses
    if as_json:
        print_json(statuses)
    else:
        rows = [(each.name, "yes" if each.active else "no", each.why, each.purpose) for each in statuses]
        print_table(("Guardrail", "Active", "Why", "What it does"), rows)
