"""Counting, timing and logging requests, by route and never by path, query, body or caller."""

import logging
import os
import tempfile
import time
from collections.abc import Generator
from contextlib import contextmanager
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Histogram
from prometheus_client.multiprocess import MultiProcessCollector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
_METHODS = frozenset({"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"})
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)

_logger = logging.getLogger("saidwhen.http")
_own = CollectorRegistry()
_requests = Counter("saidwhen_requests", "Requests answered.", ["method", "route", "status"], registry=_own)
_seconds = Histogram("saidwhen_request_seconds", "Time to answer.", ["route"], buckets=_BUCKETS, registry=_own)
_decisions = Counter("saidwhen_decisions", "Answers, by the gate's decision.", ["decision"], registry=_own)


class Measured:
    """The outermost middleware, so that refused and shed requests count too."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        status, began = 500, time.perf_counter()

        async def send_noting_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            return await self._app(scope, receive, send_noting_status)
        finally:
            _record(scope, status, time.perf_counter() - began)


def count_decision(decision: str) -> None:
    _decided(decision).inc()


def measurements() -> CollectorRegistry:
    """Those of all the server's workers."""
    if _SHARED_FOLDER not in os.environ:
        return _own
    shared = CollectorRegistry()
    MultiProcessCollector(shared)
    return shared


@contextmanager
def shared_between_workers() -> Generator[None]:
    """Worker processes started within the block add up their measurements."""
    with tempfile.TemporaryDirectory(prefix="saidwhen-metrics-") as folder:
        os.environ[_SHARED_FOLDER] = folder
        try:
            yield
        finally:
            del os.environ[_SHARED_FOLDER]


def _record(scope: Scope, status: int, seconds: float) -> None:
    # Callers choose the method and the path, so neither may become a label as it is.
    method = scope["method"] if scope["method"] in _METHODS else "other"
    route = getattr(scope.get("route"), "path", "other")
    requests, times = _series(method, route, status)
    requests.inc()
    times.observe(seconds)
    level = logging.ERROR if status == 500 else logging.DEBUG
    if _logger.isEnabledFor(level):
        fields = {"method": method, "route": route, "status": status, "ms": round(seconds * 1000, 1)}
        _logger.log(level, "request", extra=fields)


@cache
def _decided(decision: str) -> Counter:
    return _decisions.labels(decision)


@cache
def _series(method: str, route: str, status: int) -> tuple[Counter, Histogram]:
    return _requests.labels(method, route, status), _seconds.labels(route)
