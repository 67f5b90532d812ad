"""Whether this worker can answer."""

from dataclasses import dataclass
from typing import Literal

from fastapi import APIRouter, Request, Response

from ...core.errors import Unavailable
from .replies import json_reply
from .service import Service

router = APIRouter(tags=["service"])


@dataclass(frozen=True, slots=True)
class Health:
    status: Literal["ok", "unavailable"]


@router.get("/health", response_model=Health, responses={503: {"model": Health, "description": "Neo4j is away."}})
async def health(request: Request) -> Response:
    """Asks Neo4j every time. Needs no token."""
    service: Service = request.scope["saidwhen.service"]
    try:
        await service.epochs.of("default")
    except Unavailable:
        return json_reply(Health("unavailable"), 503)
    return json_reply(Health("ok"))
