"""Who is calling, and whether they may. Every route under /v1/{archive}/ takes one of the dependencies here."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Request, Response, Security
from fastapi.concurrency import run_in_threadpool
from fastapi.security import HTTPBearer

from ...core.errors import Denied
from ...desk import Desk
from ...desk.orders import Orders
from ...desk.switches import SWITCHED_OFF
from ...desk.tokens import RANK, Role, Token, hashed
from ...graph.store import Store
from .limits import network_of
from .replies import json_reply
from .service import Service, no_such_archive

ARCHIVE_PARAMETER: dict[str, Any] = {"name": "archive", "in": "path", "required": True, "schema": {"type": "string"}}


@dataclass(frozen=True, slots=True)
class Caller:
    desk: Desk
    orders: Orders
    """As they stood after this request arrived."""
    role: Role
    token: Token | None

    @property
    def store(self) -> Store:
        return self.desk.store

    @property
    def name(self) -> str:
        """The name that an editor's actions are logged under."""
        return self.token.name if self.token else ""

    def reply(self, value: object) -> Response:
        """JSON for a reader or researcher, unless it touches a subject that is switched off."""
        self.orders.switches.check(value)
        return json_reply(value)


class _Admission(HTTPBearer):
    """Is its own security scheme, and reads the path itself: each nested dependency would slow a cached answer."""

    def __init__(self, role: Role, *, when_paused: bool) -> None:
        super().__init__(scheme_name="token", description="From `saidwhen tokens create`. See docs/http.md.")
        self._role: Role = role
        self._when_paused = when_paused

    async def __call__(self, request: Request) -> Caller:  # pyright: ignore[reportIncompatibleMethodOverride]
        scope = request.scope
        service: Service = scope["saidwhen.service"]
        archive, local = scope["path_params"]["archive"], scope["saidwhen.local"]
        access, header = service.access(archive), request.headers.get("authorization")
        if not header:
            self._admit_without_token(request, service, archive)
        epoch = await service.epochs.of(archive)
        if not (desk := service.desk(archive, epoch)):
            raise _bad_token() if header and not local else no_such_archive()
        orders = desk.known_orders(epoch) or await run_in_threadpool(desk.orders, epoch)
        token = _token(header, orders) if header else None
        role = token.role if token else "researcher" if local else "reader"
        if RANK[role] < RANK[self._role]:
            raise Denied(f"This route needs the token of a {self._role}, or higher.", code="role_too_low")
        if token and role != "editor" and not service.limiter.allows((archive, token.id), access.token_per_minute):
            raise _rate_limited()
        switches = orders.switches
        paused = (switches.archive_off and role != "editor") or (switches.shadow and role == "reader")
        if paused and not self._when_paused:
            raise Denied(SWITCHED_OFF, code="switched_off")
        return Caller(desk, orders, role, token)

    def _admit_without_token(self, request: Request, service: Service, archive: str) -> None:
        """Decided before any query, so that strangers cost the database nothing."""
        if request.scope["saidwhen.local"] and self._role != "editor":
            return
        access = service.access(archive)
        route = request.scope["path"].partition(f"/v1/{archive}/")[2].partition("/")[0]
        if self._role != "reader" or not {route, "*"}.intersection(access.open_routes):
            raise Denied("Send a token for this archive, as `Authorization: Bearer TOKEN`.", code="token_required")
        address = network_of(request.client.host) if request.client else ""
        if not service.limiter.allows((archive, address), access.anonymous_per_minute):
            raise _rate_limited()


def _token(header: str, orders: Orders) -> Token:
    scheme, _, secret = header.partition(" ")
    if scheme.lower() == "bearer" and (token := orders.tokens.get(hashed(secret.strip()))):
        return token
    raise _bad_token()


def _bad_token() -> Denied:
    return Denied("This token is unknown, revoked, or for another archive.", code="bad_token")


def _rate_limited() -> Denied:
    return Denied("Too many requests. Wait a little, then try again.", code="rate_limited")


Reader = Annotated[Caller, Security(_Admission("reader", when_paused=False))]
Researcher = Annotated[Caller, Security(_Admission("researcher", when_paused=False))]
Editor = Annotated[Caller, Security(_Admission("editor", when_paused=True))]
Asker = Annotated[Caller, Security(_Admission("reader", when_paused=True))]
"""A reader on a route where the desk itself answers for switches and shadow mode."""
