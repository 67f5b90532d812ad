"""What a running server does by the clock. Every chore is harmless when several workers do it at once."""

import asyncio
import logging

from fastapi.concurrency import run_in_threadpool

from ...core.errors import SaidwhenError
from ...ingest.embargoes import release_due
from .service import Service

_SECONDS = 30
_logger = logging.getLogger("saidwhen.http")


async def do_chores(service: Service) -> None:
    while True:
        try:
            await run_in_threadpool(_tidy, service)
        except Exception as error:
            _logger.warning("Chores were put off: %s", error if isinstance(error, SaidwhenError) else type(error))
        await asyncio.sleep(_SECONDS)


def _tidy(service: Service) -> None:
    for row in service.database.read("database/archives"):
        if desk := service.desk(row["archive"], exists=True):
            release_due(desk.store)
            desk.forget_old_questions()
