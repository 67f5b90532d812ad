"""An editor's commands for who is who, and who said what."""

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from .base import cli, print_json, print_table, say, with_archive
from .ingest import editor_option

if TYPE_CHECKING:
    from ...ingest.editing import Editing
    from ...ingest.entities.decisions import Decision
    from ..archive import Archive

_limit_option = click.option("--limit", type=click.IntRange(1, 10**6), default=30, show_default=True)


@cli.group()
def entities() -> None:
    """Review and correct who is who, and who said what.

    ENTITY is an id, or a name that only one entity has.
    """


def _decision(command: Callable[..., "Decision"]) -> Callable[..., None]:
    """A command that gets an `Editing` and returns its decision."""

    @editor_option
    @click.option("--reason", default="", help="Kept with the decision.")
    @with_archive
    @functools.wraps(command)
    def decided(archive: "Archive", editor: str, reason: str, as_json: bool, **arguments: Any) -> None:
        decision = command(_editing(archive, editor, reason), **arguments)
        if as_json:
            print_json(decision)
        else:
            say(f"Decision {decision.id}{' is undone' if decision.undone_by else ''}: {decision.summary}.")

    return decided


def _editing(archive: "Archive", editor: str = "reader", reason: str = "") -> "Editing":
    from ...ingest.editing import Editing

    return Editing(archive.store, editor, reason)


@entities.command()
@click.argument("name", default="")
@_limit_option
@with_archive
def find(archive: "Archive", name: str, limit: int, as_json: bool) -> None:
    """List the entities whose names hold these words, most quoted first."""
    from ...graph.entities import search_entities

    found = search_entities(archive.store, name, limit)
    if as_json:
        print_json(found)
    else:
        rows = [
            (one.id, one.name, one.roles[0].role if one.roles else "", one.statements, one.articles) for one in found
        ]
        print_table(("Id", "Name", "Role", "Statements", "Articles"), rows)


@entities.command()
@click.argument("entity")
@with_archive
def show(archive: "Archive", entity: str, as_json: bool) -> None:
    """Show an entity's spellings and dated roles."""
    spelt = _editing(archive).show(entity)
    if as_json:
        print_json(spelt)
        return
    say(f"{spelt.entity.name} ({spelt.entity.id}), {spelt.entity.kind}\n")
    print_table(("Spelling", "Articles"), spelt.spellings.items())
    if roles := spelt.entity.roles:
        say()
        print_table(("Role", "From", "To", "Articles"), [(one.role, one.first, one.last, one.count) for one in roles])


@entities.command()
@_limit_option
@with_archive
def doubtful(archive: "Archive", limit: int, as_json: bool) -> None:
    """List pairs that are kept apart but may be one."""
    doubts = _editing(archive).doubtful(limit)
    if as_json:
        print_json(doubts)
    else:
        rows = [(d.lesser.id, d.lesser.statements, d.greater.id, d.greater.statements, d.reason) for d in doubts]
        print_table(("Entity", "Statements", "May be", "Statements", "Why"), rows)


@entities.command()
@click.argument("article_id")
@with_archive
def statements(archive: "Archive", article_id: str, as_json: bool) -> None:
    """List an article's statements with their keys and speakers."""
    found = _editing(archive).statements(article_id)
    if as_json:
        print_json(found)
        return
    for one in found:
        who = one.speaker or (f"unknown, perhaps {one.candidate}" if one.candidate else "unknown")
        say(f"{one.key}  {who}{' (suppressed)' if one.suppressed else ''}\n    {one.text}")


@entities.command()
@with_archive
def decisions(archive: "Archive", as_json: bool) -> None:
    """List editors' decisions, oldest first."""
    made = _editing(archive).decisions()
    if as_json:
        print_json(made)
    else:
        rows = [(one.id, one.at[:10], one.editor, one.summary, one.reason, one.undone_by) for one in made]
        print_table(("Number", "Day", "Editor", "Decision", "Reason", "Undone by"), rows)


@entities.command()
@click.argument("entity")
@click.argument("into")
@_decision
def merge(editing: "Editing", entity: str, into: str) -> "Decision":
    """Make two entities one, under the id and name of INTO."""
    return editing.merge(entity, into)


@entities.command()
@click.argument("entity")
@click.argument("other")
@_decision
def dismiss(editing: "Editing", entity: str, other: str) -> "Decision":
    """Take a pair off the doubtful list, as two."""
    return editing.dismiss(entity, other)


@entities.command()
@click.argument("entity")
@click.option("--spelling", "spellings", multiple=True, metavar="NAME", help="This spelling is someone else.")
@click.option("--article", "articles", multiple=True, metavar="ID", help="In this article it is someone else.")
@_decision
def split(editing: "Editing", entity: str, spellings: tuple[str, ...], articles: tuple[str, ...]) -> "Decision":
    """Make a new entity of some spellings, or of the mentions in some articles."""
    return editing.split(entity, spellings=spellings, articles=articles)


@entities.command()
@click.argument("entity")
@click.argument("name")
@_decision
def rename(editing: "Editing", entity: str, name: str) -> "Decision":
    """Change the name that readers see. The id stays."""
    return editing.rename(entity, name)


@entities.command()
@click.argument("entity")
@click.argument("name")
@_decision
def alias(editing: "Editing", entity: str, name: str) -> "Decision":
    """Let questions find an entity under another name."""
    return editing.alias(entity, name)


@entities.command()
@click.argument("statement", metavar="STATEMENT_KEY")
@click.argument("entity")
@click.option("--new", is_flag=True, help="ENTITY is the full name of a person whom the archive lacks.")
@_decision
def reassign(editing: "Editing", statement: str, entity: str, new: bool) -> "Decision":
    """Give a remark, and its reprints, to another speaker."""
    return editing.reassign(statement, entity, new=new)


@entities.command()
@click.argument("statement", metavar="STATEMENT_KEY")
@_decision
def suppress(editing: "Editing", statement: str) -> "Decision":
    """Take a remark, and its reprints, out of every answer and count."""
    return editing.suppress(statement)


@entities.command()
@click.argument("number", type=int)
@_decision
def undo(editing: "Editing", number: int) -> "Decision":
    """Undo a decision."""
    return editing.undo(number)
