"""A small invented archive, and a server over it, for tests of the desk and of what stands on it."""

import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx2
from fastapi.testclient import TestClient
from stories import Says, load, story

from saidwhen.api.http import create_app
from saidwhen.core.answers import Draft
from saidwhen.desk import tokens
from saidwhen.graph.database import Database

QUESTION = "What has Nora Quill said about the ferry?"
OTHER_QUESTION = "What has Tomas Brandt said about the library?"
AGAINST = "The ferry costs too much and I will not fund it."
FOR = "The ferry has earned its place in this town"
LIBRARY = "The library needs a new roof before winter."
INVENTED = "I promised the zeppelin company the whole pier."
PARAPHRASE = "Her zigzagging view of the ferry drew notice."

TRUE_DRAFT = Draft(text=f"Nora Quill said: “{AGAINST}” [S1]", sources={"S1": "ferry-1"})
FALSE_DRAFT = Draft(text=f"Nora Quill said: “{INVENTED}” [S1]", sources={"S1": "ferry-1"})
LOOSE_DRAFT = Draft(text=f"{TRUE_DRAFT.text} {PARAPHRASE} [S1]", sources={"S1": "ferry-1"})
PRUNABLE_DRAFT = Draft(
    text=f"{TRUE_DRAFT.text} Nora Quill said: “{FOR}.” [S2] {PARAPHRASE} [S2]",
    sources={"S1": "ferry-1", "S2": "ferry-2"},
)


def ferry_story(words=AGAINST, **fields):
    said = Says("Nora Quill", words, "Mayor")
    return story("ferry-1", "2015-03-02", "The council met on the ferry.", said, source="Harbour Post", **fields)


def stock(store):
    load(
        store,
        ferry_story(),
        story("ferry-2", "2021-06-07", Says("Nora Quill", f"{FOR}.", "Mayor"), source="Harbour Post"),
        story("library", "2018-09-10", Says("Tomas Brandt", LIBRARY), source="Harbour Post"),
    )
    return store


def bearer(store, role, name="Ida Editor"):
    return {"Authorization": f"Bearer {tokens.create(store, role, name, editor='set-up').secret}"}


@contextmanager
def client_of(settings, host="127.0.0.1"):
    """A worker in this process. `host` is only what the application is told; no socket is opened."""
    with Database(settings) as database:
        database.connect()
        with TestClient(create_app(database, host=host), base_url="http://localhost") as client:
            yield client


@contextmanager
def running_server(environment, *options):
    """`saidwhen serve` on a free loopback port. Gives its address."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [Path(sys.executable).with_name("saidwhen"), "serve", "--port", str(port), *options]
    with subprocess.Popen(command, env=environment) as process:
        try:
            url, due = f"http://127.0.0.1:{port}", time.monotonic() + 120
            while True:
                assert process.poll() is None, "the server stopped"
                assert time.monotonic() < due, "the server did not start"
                with suppress(httpx2.TransportError):
                    if httpx2.get(f"{url}/health", trust_env=False).is_success:
                        break
                time.sleep(0.2)
            yield url
        finally:
            process.terminate()
