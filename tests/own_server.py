"""A home with a local Neo4j that no other test depends on."""

import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import neo4j

from saidwhen.core.settings import Settings
from saidwhen.graph.local.server import LocalServer

SAIDWHEN = Path(sys.executable).with_name("saidwhen")


def spawn(environment, *arguments, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen([SAIDWHEN, *map(str, arguments)], env=environment, **pipes | options)


def finish(process):
    """The JSON of a command that must succeed."""
    output, errors = process.communicate(timeout=600)
    assert process.returncode == 0, errors
    return json.loads(output)


def wait_until(condition, seconds=600):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, f"not within {seconds} s"
        time.sleep(0.05)
    return found


class OwnServer:
    def __init__(self, home):
        """Two commands start it at once, over what a crash left: lock files, and a port and process id now others'."""
        self.home = home
        self.local = LocalServer(Settings(home))
        self.environment = os.environ | {"SAIDWHEN_HOME": str(home)}
        self.local.folder.mkdir(mode=0o700)
        for name in ("server", "supervisor", "control", "users"):
            (self.local.folder / f"{name}.lock").write_text(str(os.getpid()))
        with socket.create_server(("127.0.0.1", 0)) as taken:
            stale = {"pid": os.getpid(), "port": taken.getsockname()[1]}
            (self.local.folder / "server.json").write_text(json.dumps(stale))
            rivals = [spawn(self.environment, "db", "start", "--json") for _ in range(2)]
            self.first_reports = [finish(rival) for rival in rivals]

    def run(self, *arguments):
        return finish(spawn(self.environment, *arguments, "--json"))

    def running(self):
        return self.local.status() or (self.run("db", "start") and self.local.status())

    def console(self, text, **params):
        with neo4j.GraphDatabase.driver(self.running().uri, auth=("neo4j", self.local.password())) as driver:
            return driver.execute_query(text, params).records
