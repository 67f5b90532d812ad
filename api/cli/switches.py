"""`saidwhen desk pause`, `resume` and `switches`."""

from typing import TYPE_CHECKING

import click

from ...core.errors import InputError
from .base import print_json, print_table, say, with_archive
from .desk import desk, note_option
from .ingest import editor_option

if TYPE_CHECKING:
    from ...desk.switches import Scope, Switch
    from ..archive import Archive


@desk.command()
@click.argument("scope", type=click.Choice(["archive", "entity", "topic"]))
@click.argument("target", nargs=-1)
@editor_option
@note_option
@with_archive
def pause(archive: "Archive", scope: "Scope", target: tuple[str, ...], editor: str, note: str, as_json: bool) -> None:
    """Throw the kill switch for the archive, for an entity (a name or id) or for a topic (its words)."""
    from ...desk.switches import switch_off
    from ...graph.sources import coverage

    if not coverage(archive.store).articles:
        # In an emergency, a switch on the wrong archive must not look like a success.
        raise InputError(f"The archive {archive.name!r} has no articles, so nothing was paused. Check --archive.")
    switch = switch_off(archive.store, scope, " ".join(target), editor=editor, note=note)
    lift = f"saidwhen desk resume {switch.id} --archive {archive.name}"
    _report(switch, f"Paused in {archive.name}: {_subject(switch)}. `{lift}` lifts the switch.", as_json)


@desk.command()
@editor_option
@note_option
@with_archive
def shadow(archive: "Archive", editor: str, note: str, as_json: bool) -> None:
    """Hold every answer for the desk, as before a launch."""
    from ...desk.switches import switch_off

    switch = switch_off(archive.store, "shadow", editor=editor, note=note)
    _report(
        switch, f"Every answer of {archive.name} is now held. `saidwhen desk resume shadow` ends shadow mode.", as_json
    )


@desk.command()
@click.argument("switch_id", metavar="SWITCH")
@editor_option
@note_option
@with_archive
def resume(archive: "Archive", switch_id: str, editor: str, note: str, as_json: bool) -> None:
    """Lift a switch. SWITCH is its id, "archive" or "shadow"."""
    from ...desk.switches import switch_on

    switch = switch_on(archive.store, switch_id, editor=editor, note=note)
    _report(switch, f"Lifted: {_subject(switch)}.", as_json)


@desk.command()
@with_archive
def switches(archive: "Archive", as_json: bool) -> None:
    """List the switches in force."""
    active = archive.desk.orders().switches.active
    if as_json:
        print_json(active)
    elif active:
        print_table(("Switch", "On", "By", "Since"), [(s.id, _subject(s), s.editor, s.at[:19]) for s in active])
    else:
        say("No switch is in force.")


def _subject(switch: "Switch") -> str:
    return {
        "archive": "the whole archive",
        "shadow": "shadow mode",
        "topic": f"the topic “{switch.target}”",
        "entity": "".join(switch.names[:1]),
    }[switch.scope]


def _report(switch: "Switch", message: str, as_json: bool) -> None:
    if as_json:
        print_json(switch)
    else:
        say(message)
