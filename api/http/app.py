"""The application: routers, errors, the guard, and the chores that run beside them."""

import asyncio
import pkgutil
from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import Any

from anyio.to_thread import current_default_thread_limiter
from fastapi import FastAPI

from ...graph.database import Database
from .callers import ARCHIVE_PARAMETER
from .chores import do_chores
from .guard import Guard
from .measuring import Measured
from .replies import ERRORS, handle_errors
from .service import Service
from .shortcut import Shortcut

# Under the driver's pool of 100 connections, and enough for many answers that wait for a model.
_THREADS = 80


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """The role dependencies read `archive` from the path themselves, so FastAPI does not know of it."""
        spec = super().openapi()
        for path, operations in spec["paths"].items():
            for operation in operations.values() if "{archive}" in path else ():
                parameters = operation.setdefault("parameters", [])
                if all(parameter["name"] != "archive" for parameter in parameters):
                    parameters.insert(0, ARCHIVE_PARAMETER)
        return spec


def create_app(database: Database, *, host: str = "127.0.0.1") -> FastAPI:
    """`host` is the address that the server listens on. Anywhere but on loopback, callers need tokens."""
    service = Service(database, host)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncGenerator[None]:
        current_default_thread_limiter().total_tokens = _THREADS
        chores = asyncio.create_task(do_chores(service))
        yield
        chores.cancel()

    app = _App(
        title="saidwhen",
        version=version("saidwhen"),
        summary="Who said what, and when, from a news archive, with a receipt.",
        lifespan=lifespan,
        responses=ERRORS,
        # These pages would load scripts from other sites.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
    )
    app.state.service = service
    for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
        if router := getattr(import_module(f"{__package__}.{module.name}"), "router", None):
            app.include_router(router)
    handle_errors(app)
    app.add_middleware(Shortcut)
    app.add_middleware(Guard, service=service)
    app.add_middleware(Measured)
    return app
