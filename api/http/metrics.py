"""Measurements for Prometheus."""

import hmac
import os
from contextlib import suppress

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import GaugeMetricFamily

from ...core.errors import Denied, Unavailable
from .measuring import measurements
from .service import Service

router = APIRouter(tags=["service"])


@router.get("/metrics", response_class=PlainTextResponse)
def metrics(request: Request) -> Response:
    """Off loopback, or behind a proxy, it needs the bearer token in SAIDWHEN_METRICS_TOKEN."""
    if not (request.scope["saidwhen.local"] or _has_token(request)):
        raise Denied(
            "Send the token in SAIDWHEN_METRICS_TOKEN, as `Authorization: Bearer TOKEN`.", code="token_required"
        )
    state = _State(request.scope["saidwhen.service"])
    return Response(generate_latest(measurements()) + generate_latest(state), media_type=CONTENT_TYPE_LATEST)


def _has_token(request: Request) -> bool:
    token, sent = os.environ.get("SAIDWHEN_METRICS_TOKEN"), request.headers.get("authorization", "")
    return bool(token) and hmac.compare_digest(sent.encode("latin-1"), f"Bearer {token}".encode())


class _State:
    """Read from Neo4j at each scrape, so every worker gives the same."""

    def __init__(self, service: Service) -> None:
        self._database = service.database

    def collect(self) -> list[GaugeMetricFamily]:
        waiting = GaugeMetricFamily("saidwhen_queue_waiting", "Items that wait for an editor.", labels=["archive"])
        up = False
        with suppress(Unavailable):
            for archive in self._database.read("database/overview"):
                waiting.add_metric([archive["name"]], archive["waiting"])
            up = True
        return [GaugeMetricFamily("saidwhen_neo4j_up", "Whether Neo4j answers.", value=up), waiting]
