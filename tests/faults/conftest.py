"""Real commands and servers, and the graph of an undisturbed load to compare their work with."""

import json
import os
import resource
import signal
import socket
from collections import Counter
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import httpx2
import pytest
from own_server import finish, spawn, wait_until

from saidwhen import data

COPIES = 2  # enough for worker processes, several batches and reprints
BY_THE_CLOCK = {"recorded", "epoch", "content", "position"}
# The desk's nodes, and the journal, which records the steps of a load and not its result.
LEFT_OUT = {"Receipt", "SigningKey", "QueueItem", "Change"}
QUESTION = {"question": "How did Elena Reyes's position on downtown density change from 2014 to 2025?"}


def graph_of(database, archive):
    """Every node, property and relationship that a load makes, in a form that does not depend on ids or the time."""
    facts, names = Counter(), {}
    for row in database.stream("backup/nodes", archive=archive):
        if LEFT_OUT.isdisjoint(row["labels"]):
            properties = row["properties"]
            name = names[row["number"]] = (*row["labels"], properties.get("id") or properties.get("key"))
            facts.update([name, *((name, key, repr(properties[key])) for key in properties.keys() - BY_THE_CLOCK)])
    (row,) = database.read("backup/relationships", archive=archive, numbers=list(names))
    links = (link for link in row["relationships"] if link[2] != "JOURNAL")
    facts.update((names[start], kind, repr(properties), names[end]) for start, end, kind, properties in links)
    return facts


@dataclass
class Load:
    """One command line, and what it gives when nothing disturbs it."""

    file: Path
    archive: str
    graph: Counter = None
    changes: int = 0
    started: list = field(default_factory=list)

    def start(self, environment, workers=2):
        arguments = ["--archive", self.archive, "--workers", workers, "--json"]
        self.started.append(spawn(environment, "ingest", self.file, *arguments))
        return self.started[-1]

    def check(self, database):
        found = graph_of(database, self.archive)
        lost, extra = (sorted(repr(fact)[:300] for fact in facts) for facts in (self.graph - found, found - self.graph))
        assert lost == extra == [], "\n".join([f"{len(lost)} lost:", *lost[:10], f"{len(extra)} extra:", *extra[:10]])


@pytest.fixture(scope="package")
def environment(server, tmp_path_factory):
    return os.environ | server | {"SAIDWHEN_HOME": str(tmp_path_factory.mktemp("home"))}


@pytest.fixture(scope="package")
def undisturbed(database, environment, new_archive_name, tmp_path_factory):
    load = Load(tmp_path_factory.mktemp("articles") / "articles.jsonl", new_archive_name())
    files = sorted(Path(data.__file__).with_name("riverbend").glob("*.jsonl"))
    articles = [json.loads(line) for file in files for line in file.read_text("utf-8").splitlines()]
    copies = [each | {"id": each["id"] + "+" * copy} for copy in range(COPIES) for each in articles]
    load.file.write_text("\n".join(map(json.dumps, copies)), "utf-8")
    assert finish(load.start(environment))["statements"] > 500
    load.graph, load.changes = graph_of(database, load.archive), database.store(load.archive).epoch()
    return load


@pytest.fixture
def load(undisturbed, database):
    """The same load, with its archive empty again."""
    database.remove_archives([undisturbed.archive])
    yield undisturbed
    for process in undisturbed.started:
        process.kill()


@pytest.fixture(scope="package")
def limited():
    """`spawn(..., **limited(DATA=n))` runs a command under a resource limit."""

    def options(**limits):
        def apply():
            for name, most in limits.items():
                resource.setrlimit(getattr(resource, f"RLIMIT_{name}"), (most, most))

        return {"preexec_fn": apply}

    return options


@pytest.fixture(scope="package")
def serving(tmp_path_factory):
    """`with serving(environment) as client` runs `saidwhen serve`. The client has its `log` and `pid`."""

    @contextmanager
    def serve(environment, *arguments, **options):
        with socket.create_server(("127.0.0.1", 0)) as vacant:
            port = vacant.getsockname()[1]
        log = tmp_path_factory.mktemp("log") / "serve.log"
        with log.open("w") as file:
            process = spawn(environment, "serve", "--port", port, *arguments, stdout=file, stderr=file, **options)

        def answers():
            assert process.poll() is None, log.read_text()
            with suppress(httpx2.TransportError):
                return client.get("/health").is_success

        try:
            with httpx2.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False) as client:
                client.log, client.pid = log, process.pid
                client.ask = lambda archive, **body: client.post(f"/v1/{archive}/ask", json=QUESTION | body)
                wait_until(answers)
                yield client
        finally:
            process.send_signal(signal.SIGINT)
            try:
                process.wait(30)
            finally:
                process.kill()

    return serve
