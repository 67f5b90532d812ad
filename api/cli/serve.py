"""`saidwhen serve`."""

import click

from ...core.settings import Settings
from .base import any_archive_option, cli


@cli.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="Anywhere but on loopback, callers need tokens.")
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
@click.option("--workers", type=click.IntRange(1, 256), default=1, show_default=True, help="Processes; one a core.")
@any_archive_option
def serve(host: str, port: int, workers: int) -> None:
    """Serve the pages and the HTTP API of every archive."""
    from ...graph.database import Database
    from .. import http

    with Database(Settings.load()) as database:
        click.echo(f"Serving on http://{f'[{host}]' if ':' in host else host}:{port}. Ctrl-C stops it.", err=True)
        http.serve(database, host=host, port=port, workers=workers)
