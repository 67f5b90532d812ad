"""Editors' routes for who is who, and who said what."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import Field

from ...graph.entities import Entity, search_entities
from ...ingest.editing import MOST_ARTICLES_SPLIT, Attribution, Editing, Spelt
from ...ingest.entities.decisions import Decision
from ...ingest.entities.doubts import Doubt
from .callers import Caller, Editor
from .desk import Limit, Noted
from .replies import json_reply

router = APIRouter(prefix="/v1/{archive}/desk/entities", tags=["entities"])

_Text = Annotated[str, Field(min_length=1, max_length=1000)]
_Asked = Annotated[str, Query(max_length=1000)]


class OfEntity(Noted):
    entity: Annotated[_Text, Field(description="An id, or a name that only one entity has.")]


class Pair(OfEntity):
    other: Annotated[_Text, Field(description="In a merge, the entity whose id and name are kept.")]


class Split(OfEntity):
    spellings: Annotated[list[_Text], Field(max_length=100, default_factory=list)]
    articles: Annotated[list[_Text], Field(max_length=MOST_ARTICLES_SPLIT, default_factory=list)]


class Naming(OfEntity):
    name: _Text


class OfStatement(Noted):
    statement: Annotated[_Text, Field(description="The statement's key.")]


class Reassignment(OfStatement, OfEntity):
    new: Annotated[bool, Field(description="`entity` is the full name of a person whom the archive lacks.")] = False


class Undoing(Noted):
    decision: int


def _editing(caller: Caller, body: Noted | None = None) -> Editing:
    return Editing(caller.store, caller.name, body.note if body else "")


@router.get("", response_model=list[Entity])
def find_entities(caller: Editor, name: _Asked = "", limit: Limit = 30) -> Response:
    """The entities whose names hold these words, most quoted first."""
    return json_reply(search_entities(caller.store, name, limit))


@router.get("/show", response_model=Spelt)
def show_entity(caller: Editor, entity: _Asked) -> Response:
    """An entity's spellings and dated roles."""
    return json_reply(_editing(caller).show(entity))


@router.get("/doubtful", response_model=list[Doubt])
def doubtful_pairs(caller: Editor, limit: Limit = 30) -> Response:
    """Pairs that are kept apart but may be one."""
    return json_reply(_editing(caller).doubtful(limit))


@router.get("/statements", response_model=list[Attribution])
def attributions(caller: Editor, article_id: _Asked) -> Response:
    """An article's statements, with their keys and speakers."""
    return json_reply(_editing(caller).statements(article_id))


@router.get("/decisions", response_model=list[Decision])
def entity_decisions(caller: Editor) -> Response:
    """Oldest first, with those that were undone."""
    return json_reply(_editing(caller).decisions())


@router.post("/merge", response_model=Decision)
def merge(caller: Editor, body: Pair) -> Response:
    """Make two entities one."""
    return json_reply(_editing(caller, body).merge(body.entity, body.other))


@router.post("/dismiss", response_model=Decision)
def dismiss_pair(caller: Editor, body: Pair) -> Response:
    """Take a pair off the doubtful list, as two."""
    return json_reply(_editing(caller, body).dismiss(body.entity, body.other))


@router.post("/split", response_model=Decision)
def split(caller: Editor, body: Split) -> Response:
    """Make a new entity of some spellings, or of the mentions in some articles."""
    return json_reply(_editing(caller, body).split(body.entity, spellings=body.spellings, articles=body.articles))


@router.post("/rename", response_model=Decision)
def rename(caller: Editor, body: Naming) -> Response:
    """Change the name that readers see."""
    return json_reply(_editing(caller, body).rename(body.entity, body.name))


@router.post("/alias", response_model=Decision)
def alias(caller: Editor, body: Naming) -> Response:
    """Let questions find an entity under another name."""
    return json_reply(_editing(caller, body).alias(body.entity, body.name))


@router.post("/reassign", response_model=Decision)
def reassign(caller: Editor, body: Reassignment) -> Response:
    """Give a remark, and its reprints, to another speaker."""
    return json_reply(_editing(caller, body).reassign(body.statement, body.entity, new=body.new))


@router.post("/suppress", response_model=Decision)
def suppress(caller: Editor, body: OfStatement) -> Response:
    """Take a remark, and its reprints, out of every answer and count."""
    return json_reply(_editing(caller, body).suppress(body.statement))


@router.post("/undo", response_model=Decision)
def undo_decision(caller: Editor, body: Undoing) -> Response:
    """Undo a decision."""
    return json_reply(_editing(caller, body).undo(body.decision))
