"""Runs the application under uvicorn."""

import logging
import os
from contextlib import suppress
from threading import Thread
from typing import Any

import uvicorn
from fastapi import FastAPI

from ...core import logs
from ...core.errors import Unavailable
from ...core.garbage import collect_seldom
from ...core.settings import Settings
from ...desk.examples import rehearse
from ...graph.database import Database
from ..archive import Archive
from .app import create_app
from .drawing import fetch_ahead
from .measuring import shared_between_workers
from .service import Service, configured_archives

_HOST_VARIABLE = "SAIDWHEN_WORKER_HOST"


def serve(database: Database, *, host: str = "127.0.0.1", port: int = 8000, workers: int = 1) -> None:
    """Serve until interrupted."""
    logs.configure(database.settings)
    app = create_app(database, host=host)
    _connect(app.state.service)
    Thread(target=fetch_ahead, args=(database.settings,), daemon=True).start()
    # No access log: it would keep readers' addresses.
    options: dict[str, Any] = {"host": host, "port": port, "log_config": None, "access_log": False}
    if workers == 1:
        uvicorn.run(app, **options)
        return
    os.environ.update({_HOST_VARIABLE: host, "SAIDWHEN_HOME": str(database.settings.home)})
    with shared_between_workers():
        uvicorn.run(f"{__name__}:{worker_app.__name__}", factory=True, workers=workers, **options)


def worker_app() -> FastAPI:
    collect_seldom()
    settings = Settings.load()
    logs.configure(settings)
    app = create_app(Database(settings), host=os.environ[_HOST_VARIABLE])
    _connect(app.state.service)
    return app


def _connect(service: Service) -> None:
    """A server whose Neo4j is away still starts: it answers 503 until Neo4j is back."""
    database = service.database
    try:
        database.connect()
    except Unavailable as error:
        if error.code != Unavailable.code:
            raise
        logging.getLogger("saidwhen.http").warning("%s", error)
    database.stop_waiting()
    Thread(target=_warm, args=(service,), name="warm", daemon=True).start()


def _warm(service: Service) -> None:
    """So that the first reader does not wait for imports, vocabularies and query plans."""
    with suppress(Unavailable):
        for name in configured_archives(service.database.settings):
            Archive(name, database=service.database).warm()
            if desk := service.desk(name):
                rehearse(desk)
