"""Takes a well-formed question straight to its route. FastAPI's own way there costs more than a cached answer."""

import re

from fastapi import Request
from pydantic import ValidationError
from starlette.types import ASGIApp, Receive, Scope, Send

from . import answers
from .callers import admit_asker

_ASK = re.compile(r"/v1/([^/]+)/ask")
_ROUTE = next(route for route in answers.router.routes if getattr(route, "endpoint", None) is answers.ask)


class Shortcut:
    """Inside the guard, and through the route's own admission. Every other request goes on to FastAPI."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = _ASK.fullmatch(scope["path"]) if scope.get("method") == "POST" else None
        if not (path and (question := _question(scope))):
            return await self._app(scope, receive, send)
        scope.update(route=_ROUTE, path_params={"archive": path[1]})
        reply = await answers.ask(question, await admit_asker(Request(scope)))
        return await reply(scope, receive, send)


def _question(scope: Scope) -> answers.Question | None:
    if (b"content-type", b"application/json") not in scope["headers"]:
        return None
    try:
        return answers.Question.model_validate_json(scope.get("saidwhen.body", b""))
    except ValidationError:
        return None
