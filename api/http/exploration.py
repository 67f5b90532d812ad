"""Entities, articles, and the graph of who speaks about whom."""

from typing import Annotated, Literal, get_args

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, Field

from ...core.articles import EntityKind
from ...desk.research.articles import ArticlePage
from ...desk.research.positions import Record
from ...desk.research.profiles import Profile, Suggestion
from ...planner.research.changes import Changes
from ...planner.research.exploration import ACTORS, Network
from ...planner.research.intents import DEFAULT_ROWS
from .callers import Reader
from .replies import json_reply
from .research import Limit, Offset, Within, download, research_for

router = APIRouter(prefix="/v1/{archive}", tags=["exploration"])


class Typed(BaseModel, extra="forbid"):
    q: str = ""
    kinds: list[EntityKind] = list(get_args(EntityKind))
    speakers_only: bool = False
    limit: Annotated[int, Field(ge=1, le=100)] = 10


class Among(Within):
    kinds: list[EntityKind] = Field(default=list(ACTORS))


class Drawn(Among):
    format: Literal["json", "graphml", "gexf"] = "json"

    def reply(self, network: Network) -> Response:
        if self.format == "json":
            return json_reply(network)
        return download(iter([network.xml(self.format)]), f"graph.{self.format}", "application/xml")


class ProfileQuery(Within):
    entity: str


class NeighboursQuery(Drawn):
    entity: str
    limit: Limit = 25
    offset: Offset = 0


class PathQuery(Drawn):
    start: str
    end: str


class NetworkQuery(Drawn):
    limit: Limit = 50
    most_edges: Annotated[int, Field(ge=1, le=100_000)] = 200


class EdgeQuery(Within):
    source: str
    target: str
    limit: Limit = DEFAULT_ROWS
    offset: Offset = 0


class ChangesQuery(Among):
    before: str
    after: str
    limit: Limit = 15


@router.get("/suggest", response_model=list[Suggestion])
def suggest(asked: Annotated[Typed, Query()], caller: Reader) -> Response:
    """Entities whose names start as typed, the best known first."""
    return json_reply(research_for(caller).suggest(asked.q, **asked.model_dump(exclude={"q"})))


@router.get("/graph/profile", response_model=Profile)
def profile(asked: Annotated[ProfileQuery, Query()], caller: Reader) -> Response:
    """An entity's aliases, roles, topics and volume over time."""
    return json_reply(research_for(caller).profile(**asked.keywords()))


@router.get("/graph/neighbours", response_model=Network)
def neighbours(asked: Annotated[NeighboursQuery, Query()], caller: Reader) -> Response:
    """An entity, then those that it speaks of or that speak of it."""
    return asked.reply(research_for(caller).neighbours(**asked.keywords()))


@router.get("/graph/path", response_model=Network)
def path(asked: Annotated[PathQuery, Query()], caller: Reader) -> Response:
    """The shortest chain of remarks between two entities. It has no nodes if they are not joined."""
    return asked.reply(research_for(caller).path(**asked.keywords()))


@router.get("/graph/edge", response_model=Record)
def edge(asked: Annotated[EdgeQuery, Query()], caller: Reader) -> Response:
    """The remarks by `source` about `target`."""
    return json_reply(research_for(caller).edge(**asked.keywords()))


@router.get("/graph/network", response_model=Network)
def network(asked: Annotated[NetworkQuery, Query()], caller: Reader) -> Response:
    """The central figures, their communities, and the heaviest edges between them."""
    return asked.reply(research_for(caller).network(**asked.keywords()))


@router.get("/graph/changes", response_model=Changes)
def changes(asked: Annotated[ChangesQuery, Query()], caller: Reader) -> Response:
    """What rose and fell between two periods."""
    return json_reply(research_for(caller).changes(**asked.keywords()))


@router.get("/article", response_model=ArticlePage)
def article(id: str, caller: Reader) -> Response:
    """An article with its statements' offsets. Readers get a few passages in place of the body."""
    return json_reply(research_for(caller).article(id))
