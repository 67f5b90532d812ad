"""What every request passes first: its host, its origin, its size, and the server's load."""

import asyncio
import logging
import traceback
from functools import lru_cache
from urllib.parse import urlsplit

from fastapi import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ...core.errors import Denied, InputError, NotFound, SaidwhenError, Unavailable
from .limits import is_loopback, is_public_address
from .replies import error_reply, problem_reply
from .service import Service

Headers = list[tuple[bytes, bytes]]

_BODY_SECONDS = 30
_PROXY_HEADERS = frozenset(
    {b"forwarded", b"via", b"x-forwarded-for", b"x-forwarded-host", b"x-forwarded-proto", b"x-real-ip"}
)
_ALWAYS: Headers = [(b"x-content-type-options", b"nosniff")]
# A cache outside the service would go on serving what a kill switch has stopped.
_API: Headers = [*_ALWAYS, (b"cache-control", b"no-store")]
_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST",
    "Access-Control-Allow-Headers": "Authorization, Content-Type",
    "Access-Control-Max-Age": "600",
}
_logger = logging.getLogger("saidwhen.http")


class Guard:
    def __init__(self, app: ASGIApp, service: Service) -> None:
        self._app = app
        self._service = service
        self._running = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        added = _API if scope["path"].startswith(("/v1/", "/health")) else _ALWAYS
        started = False

        async def send_with_headers(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                message["headers"] = [*message.get("headers", ()), *added]
            await send(message)

        try:
            headers: dict[bytes, bytes] = dict(scope["headers"])
            scope["saidwhen.service"] = self._service
            scope["saidwhen.local"] = local = self._is_local(headers) and _is_direct(scope, headers)
            if scope["path"] == "/openapi.json" and not local:
                raise NotFound("The spec is served on loopback only. `saidwhen serve` there gives the same one.")
            if origin := self._foreign_origin(scope["path"], headers):
                added = [*added, (b"access-control-allow-origin", origin), (b"vary", b"Origin")]
            if origin and scope["method"] == "OPTIONS":
                return await Response(status_code=204, headers=_PREFLIGHT)(scope, receive, send_with_headers)
            return await self._run(scope, await self._buffered(scope, headers, receive), send_with_headers)
        except SaidwhenError as error:
            reply = error_reply(error)
        except Exception as error:
            # An exception's message can hold a question or a draft, so only its kind and place are logged.
            _logger.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
            reply = problem_reply(500, "internal_error", "The server failed. Its log says where.")
        return None if started else await reply(scope, receive, send_with_headers)

    async def _run(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._running >= self._service.server.max_requests and scope["path"] != "/health":
            raise Unavailable("The server is busy. Try again shortly.", code="overloaded")
        self._running += 1
        try:
            await self._app(scope, receive, send)
        finally:
            self._running -= 1

    def _is_local(self, headers: dict[bytes, bytes]) -> bool:
        """On loopback, a foreign Host is a web page that has pointed its own name at this machine."""
        if not self._service.on_loopback:
            return False
        name, loopback = _host(headers.get(b"host", b""))
        hosts = self._service.server.hosts
        if not loopback and name not in hosts:
            raise Denied("This server does not answer to that name. Add it to [server] hosts.", code="unknown_host")
        return not hosts

    def _foreign_origin(self, path: str, headers: dict[bytes, bytes]) -> bytes | None:
        """Another site's origin, if the archive allows it."""
        origin = headers.get(b"origin")
        if origin is None or not path.startswith("/v1/"):
            return None
        site = origin.partition(b"://")[2]
        if site == headers.get(b"host") or site.decode("latin-1") in self._service.server.hosts:
            return None
        _, _, archive, route, *_ = f"{path}/".split("/")
        if route == "desk" or origin.decode("latin-1") not in self._service.access(archive).origins:
            raise Denied("That site may not call this route. See [access] origins.", code="origin_not_allowed")
        return origin

    async def _buffered(self, scope: Scope, headers: dict[bytes, bytes], receive: Receive) -> Receive:
        """Read the body before the request counts as running, so that slow senders cannot fill the server."""
        if b"content-length" not in headers and b"transfer-encoding" not in headers:
            return receive
        most = self._service.server.max_body_bytes
        declared = int(headers.get(b"content-length", b"0"))
        body, message = bytearray(), {"more_body": True}
        try:
            async with asyncio.timeout(_BODY_SECONDS):
                while message.get("more_body") and max(declared, len(body)) <= most:
                    message = await receive()
                    body += message.get("body", b"")
        except TimeoutError:
            raise InputError(f"The body did not arrive in {_BODY_SECONDS} seconds.", code="body_too_slow") from None
        if max(declared, len(body)) > most:
            raise InputError(f"The body is over the limit of {most:,} bytes.", code="body_too_large")
        whole = scope["saidwhen.body"] = bytes(body)
        unread: list[Message] = [{**message, "body": whole}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return replay


def _is_direct(scope: Scope, headers: dict[bytes, bytes]) -> bool:
    """No sign of a proxy, nor of a public address that the application was put on without being told."""
    # nginx has long proxied in HTTP/1.0 by default, with Host rewritten and no header added. No browser speaks it.
    if scope["http_version"] == "1.0" or not _PROXY_HEADERS.isdisjoint(headers):
        return False
    client = scope.get("client")
    return not (client and is_public_address(client[0]))


@lru_cache(maxsize=64)
def _host(header: bytes) -> tuple[str, bool]:
    try:
        name = urlsplit(f"//{header.decode('latin-1')}").hostname or ""
    except ValueError:
        return "", False
    return name, is_loopback(name)
