"""`saidwhen demo`."""

import socket

import click

from .ask import print_answer
from .base import cli, print_json, say

_HOST = "127.0.0.1"
_USUAL_PORT = 8000


@cli.command()
@click.option("--archive", "name", default="demo", metavar="NAME", show_default=True, help="An archive for it alone.")
@click.option("--port", type=click.IntRange(1, 65535), help=f"[default: {_USUAL_PORT}, or a free one]")
@click.option("--no-serve", is_flag=True, help="Stop after the answer.")
@click.option("--json", "as_json", is_flag=True, help="Print the answer as JSON alone.")
def demo(name: str, port: int | None, no_serve: bool, as_json: bool) -> None:
    """Load a fictional archive, answer a question and serve the pages."""
    from ...desk import tokens
    from .. import http
    from ..archive import Archive
    from ..demo import prepare

    with Archive(name) as archive:
        click.echo("Loading the Riverbend Ledger, which is fiction…", err=True)
        question = prepare(archive)
        answer = archive.ask(question)
        if as_json:
            print_json(answer)
        else:
            say(f"\n{question}\n")
            print_answer(answer)
        if no_serve:
            return
        token = tokens.create(archive.store, "editor", "Demo editor", editor="demo")
        port = port or _free_port()
        lines = (
            f"\nPages:    http://{_HOST}:{port}/{name}/",
            f"Desk:     http://{_HOST}:{port}/{name}/desk#token={token.secret}",
            "          Held drafts are waiting there. The link signs you in until the demo stops.",
            f"API:      POST http://{_HOST}:{port}/v1/{name}/ask",
            f'Terminal: saidwhen ask --archive {name} "..."',
            "Ctrl-C stops the server.",
        )
        click.echo("\n".join(lines), err=True)
        try:
            http.serve(archive.store.database, host=_HOST, port=port, workers=1)
        finally:
            tokens.revoke(archive.store, token.id, editor="demo")


def _free_port() -> int:
    try:
        probe = socket.create_server((_HOST, _USUAL_PORT))
    except OSError:
        probe = socket.create_server((_HOST, 0))
    with probe:
        return probe.getsockname()[1]
