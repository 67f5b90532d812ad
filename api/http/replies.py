"""JSON replies, and errors with stable codes."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import msgspec
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from ...core.errors import Denied, InputError, NotFound, SaidwhenError, Unavailable

_STATUS_BY_KIND = {InputError: 422, NotFound: 404, Denied: 403, Unavailable: 503}
_STATUS_BY_CODE = {
    "token_required": 401,
    "bad_token": 401,
    "body_too_slow": 408,
    "already_decided": 409,
    "item_changed": 409,
    "body_too_large": 413,
    "unknown_host": 421,
    "rate_limited": 429,
    "queue_full": 429,
}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "10"}, 503: {"Retry-After": "2"}}
_CODE_BY_STATUS = {404: "not_found", 405: "method_not_allowed"}


class Body(BaseModel, extra="forbid"):
    """A request's JSON. A misspelt field is refused, since ignoring it would answer another question."""


@dataclass(frozen=True, slots=True)
class Problem:
    code: str
    message: str


@dataclass(frozen=True, slots=True)
class ErrorReply:
    error: Problem


ERRORS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": ErrorReply, "description": "The request was refused; `error.code` says why."},
    "503": {"model": ErrorReply, "description": "The database is away, or the server is overloaded. Try again."},
}


def json_reply(value: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    """Faster than FastAPI's own encoding. Name the type in the route's `response_model`, for OpenAPI."""
    return Response(msgspec.json.encode(value), status, headers, "application/json")


def problem_reply(status: int, code: str, message: str, headers: Mapping[str, str] | None = None) -> Response:
    return json_reply(ErrorReply(Problem(code, message)), status, headers or _HEADERS.get(status))


def error_reply(error: SaidwhenError) -> Response:
    by_kind = next((status for kind, status in _STATUS_BY_KIND.items() if isinstance(error, kind)), 500)
    status = _STATUS_BY_CODE.get(error.code, by_kind)
    # The full message names the server's addresses and files, which are no caller's business.
    private = isinstance(error, Unavailable) and error.code not in ("overloaded", "queue_full")
    message = "The archive cannot be reached just now. Try again shortly." if private else str(error)
    return problem_reply(status, error.code, message.encode(errors="replace").decode())


def handle_errors(app: FastAPI) -> None:
    async def refused(_: Request, error: Exception) -> Response:
        if isinstance(error, SaidwhenError):
            return error_reply(error)
        if isinstance(error, HTTPException):
            code = _CODE_BY_STATUS.get(error.status_code, "bad_request")
            return problem_reply(error.status_code, code, error.detail, error.headers)
        assert isinstance(error, RequestValidationError)
        # Where and why, but never the input, which may be a draft.
        faults = [f"{'.'.join(map(str, fault['loc']))[:80]}: {fault['msg']}" for fault in error.errors()[:5]]
        return error_reply(InputError("; ".join(faults)))

    for kind in (SaidwhenError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, refused)
