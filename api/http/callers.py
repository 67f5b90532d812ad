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
from .limits import AccessSettings, network_of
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
        digest = _digest(header) if header else None
        if not digest and not (local and self._role != "editor") and not self._is_open(scope["path"], archive, access):
            raise Denied("Send a token for this archive, as `Authorization: Bearer TOKEN`.", code="token_required")
        if not local:
            _limit_strangers(request, service, archive, digest)
        epoch = await service.epochs.of(archive)
        if not (desk := service.desk(archive, exists=epoch > 0)):
            raise _bad_token() if digest and not local else no_such_archive()
        orders = desk.last_orders
        if not orders or orders.epoch != epoch:
            orders = await run_in_threadpool(desk.orders, epoch)
        token = orders.tokens.get(digest) if digest else None
        if digest and not token:
            raise _bad_token()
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

    def _is_open(self, path: str, archive: str, access: AccessSettings) -> bool:
        route = path.partition(f"/v1/{archive}/")[2].partition("/")[0]
        return self._role == "reader" and (route in access.open_routes or "*" in access.open_routes)


def _limit_strangers(request: Request, service: Service, archive: str, digest: str | None) -> None:
    """Before any query, so that neither made-up tokens nor made-up archives can load the database."""
    desk = service.desk(archive)
    if desk and desk.last_orders and digest in desk.last_orders.tokens:
        return
    # Apart from readers without a token, so that they cannot use up a colleague's first request.
    caller = (archive if desk else "", bool(digest), network_of(request.client.host) if request.client else "")
    if not service.limiter.allows(caller, service.access(archive).anonymous_per_minute):
        raise _rate_limited()


def _digest(header: str) -> str | None:
    """None for another scheme, such as the Basic credentials of a proxy in front."""
    scheme, _, secret = header.partition(" ")
    return hashed(secret.strip()) if scheme.lower() == "bearer" else None


def _bad_token() -> Denied:
    return Denied("This token is unknown, revoked, or for another archive.", code="bad_token")


def _rate_limited() -> Denied:
    return Denied("Too many requests. Wait a little, then try again.", code="rate_limited")


Reader = Annotated[Caller, Security(_Admission("reader", when_paused=False))]
Researcher = Annotated[Caller, Security(_Admission("researcher", when_paused=False))]
Editor = Annotated[Caller, Security(_Admission("editor", when_paused=True))]
admit_asker = _Admission("reader", when_paused=True)
Asker = Annotated[Caller, Security(admit_asker)]
"""A reader on a route where the desk itself answers for switches and shadow mode."""
