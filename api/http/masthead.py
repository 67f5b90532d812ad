"""What the pages say about an archive before anything is asked. The routes lie under /ask, and open with it."""

from dataclasses import dataclass
from datetime import date

from fastapi import APIRouter, Request, Response

from ...desk.examples import PagesSettings, example_questions
from ...desk.tokens import Role
from ...planner.search import Search
from .callers import Asker
from .replies import json_reply

router = APIRouter(prefix="/v1/{archive}/ask", tags=["answers"])

_SECTIONS = ("positions", "graph", "article", "check")


@dataclass(frozen=True, slots=True, kw_only=True)
class About:
    title: str
    description: str
    articles: int
    first: date | None
    last: date | None
    role: Role
    sections: list[str]
    """The groups of routes that this caller may use, besides questions."""


@router.get("/about", response_model=About)
def about(request: Request, caller: Asker) -> Response:
    """The archive's title, and what it covers."""
    store, scope = caller.store, request.scope
    pages, covers = PagesSettings.of(store), Search(store, epoch=caller.orders.epoch).coverage
    opened = scope["saidwhen.service"].access(store.archive).open_routes
    admitted = caller.token or scope["saidwhen.local"] or "*" in opened
    return json_reply(
        About(
            title=pages.title or store.archive,
            description=pages.description,
            articles=covers.articles,
            first=covers.first,
            last=covers.last,
            role=caller.role,
            sections=[section for section in _SECTIONS if admitted or section in opened],
        )
    )


@router.get("/examples", response_model=list[str])
def examples(caller: Asker) -> Response:
    """Questions to offer a reader, without any that touch a subject that is switched off."""
    return json_reply(example_questions(caller.desk, caller.orders))
