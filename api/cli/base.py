"""What all commands share: the group, the common options and the two kinds of output."""

import functools
import re
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

import click
import msgspec

from ...core.errors import SaidwhenError

if TYPE_CHECKING:
    from rich.console import Console

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class _Group(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except SaidwhenError as error:
            raise click.ClickException(printable(str(error))) from error


@click.group(cls=_Group, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="saidwhen")
def cli() -> None:
    """Who said what, and when, from a news archive, with a receipt."""


json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON alone.")
archive_option = click.option(
    "--archive", "archive_name", default="default", metavar="NAME", show_default=True, help="The archive to use."
)
any_archive_option = click.option("--archive", hidden=True, expose_value=False)
"""For a command that is the same for every archive, so that a script can pass `--archive` to all."""


def with_archive(command: Callable[..., None]) -> Callable[..., None]:
    """Add `--archive` and `--json`; the command gets the open `archive` first, and `as_json`."""

    @functools.wraps(command)
    def opened(archive_name: str, **options: Any) -> None:
        from ..archive import Archive

        with Archive(archive_name) as archive:
            command(archive, **options)

    return archive_option(json_option(opened))


def printable(text: str) -> str:
    """Article text must not be able to drive the terminal."""
    return _CONTROL.sub("\ufffd", text)


def say(text: str = "") -> None:
    click.echo(printable(text))


def print_json(value: object) -> None:
    click.echo(msgspec.json.encode(value))


def console(*, stderr: bool = False) -> "Console":
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich.table import Table

    table = Table(box=None, pad_edge=False)
    for column in columns:
        table.add_column(printable(column), overflow="fold")
    for row in rows:
        table.add_row(*("" if cell is None else printable(str(cell)) for cell in row))
    console().print(table)
