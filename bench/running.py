"""What the speed benchmarks share: a home with its own Neo4j, a server on it, and a plain HTTP client."""

import asyncio
import json
import os
import resource
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Generator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import uvloop

from saidwhen.core.settings import Settings
from saidwhen.graph.local.server import LocalServer

SAIDWHEN = (str(Path(sys.executable).with_name("saidwhen")),)
ASK = "/v1/default/ask"
_WARMING_QUESTIONS = ("Who said what about the budget?", "How has the debate on schools changed over the years?")
WARMING_ROUNDS = 50
"""Java needs some ten thousand queries to reach the speed of a server that has run for a day."""


class Home:
    """Its Neo4j runs for the length of a `with` block."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.neo4j = LocalServer(Settings.load(folder))
        others = {name: value for name, value in os.environ.items() if not name.startswith(("NEO4J_", "ANTHROPIC_"))}
        self.environment = others | {"SAIDWHEN_HOME": str(folder)}

    def __enter__(self) -> "Home":
        self.run("db", "start")
        return self

    def __exit__(self, *_: object) -> None:
        self.neo4j.stop()

    def run(self, *arguments: object) -> str:
        command = [*SAIDWHEN, *map(str, arguments)]
        return subprocess.run(command, env=self.environment, stdout=subprocess.PIPE, text=True, check=True).stdout

    def neo4j_cpu(self) -> float:
        return cpu_seconds(self.neo4j.status().pid)

    @contextmanager
    def serving(self, command: Sequence[str] = (*SAIDWHEN, "serve")) -> Generator["Server"]:
        with socket.create_server(("127.0.0.1", 0)) as vacant:
            port = vacant.getsockname()[1]
        with (self.folder / "server.log").open("w") as log:
            process = subprocess.Popen([*command, "--port", str(port)], env=self.environment, stderr=log)
        try:
            while process.poll() is None:
                with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.1)
            yield Server(process.pid, port)
        finally:
            process.terminate()
            process.wait()


class Server:
    def __init__(self, pid: int, port: int) -> None:
        self.pid, self._port = pid, port

    def send(self, requests: Sequence[bytes], connections: int = 1) -> list[float]:
        """Each connection sends all the requests in turn. Gives the seconds that each took."""

        async def crowd() -> list[list[float]]:
            return await asyncio.gather(*(self._send(requests) for _ in range(connections)))

        return [seconds for line in uvloop.run(crowd()) for seconds in line]

    async def _send(self, requests: Sequence[bytes]) -> list[float]:
        """A client so plain that it leaves the cores to the server."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self._port)
        seconds = []
        for each in requests:
            began = time.perf_counter()
            writer.write(each)
            head = await reader.readuntil(b"\r\n\r\n")
            body = await reader.readexactly(int(head.partition(b"content-length: ")[2].partition(b"\r")[0]))
            assert head.startswith(b"HTTP/1.1 200"), body
            seconds.append(time.perf_counter() - began)
        writer.close()
        return seconds


def request(path: str, body: object = None, token: str = "") -> bytes:
    content = b"" if body is None else json.dumps(body).encode()
    head = f"{'POST' if content else 'GET'} {path} HTTP/1.1\r\nHost: localhost\r\n"
    if content:
        head += f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n"
    if token:
        head += f"Authorization: Bearer {token}\r\n"
    return f"{head}\r\n".encode() + content


def read_questions(file: Path) -> list[str]:
    lines = map(json.loads, file.read_text("utf-8").splitlines())
    return list(dict.fromkeys(line["question"] for line in lines if "question" in line))


def time_new_questions(home: Home, questions: Sequence[str], rounds: int = WARMING_ROUNDS) -> dict[str, float]:
    """Neo4j is warmed through one server. Another is timed, whose caches have never seen these questions."""
    with home.serving() as server:
        for turn in range(rounds):
            server.send([request(ASK, {"question": question + " " * turn}) for question in questions])
    with home.serving() as server:
        server.send([request(ASK, {"question": question}) for question in _WARMING_QUESTIONS])
        _await_rest(server.pid)
        seconds, cpu = [], []
        for question in questions:
            before = cpu_seconds(server.pid) + home.neo4j_cpu()
            seconds += server.send([request(ASK, {"question": question})])
            cpu.append(cpu_seconds(server.pid) + home.neo4j_cpu() - before)
    return spread_of(seconds) | {f"cpu_{name}": value for name, value in spread_of(cpu).items()}


def spread_of(seconds: Sequence[float]) -> dict[str, float]:
    p95 = statistics.quantiles(seconds, n=20, method="inclusive")[-1]
    return {"median_ms": round(statistics.median(seconds) * 1e3, 1), "p95_ms": round(p95 * 1e3, 1)}


def cpu_seconds(pid: int) -> float:
    if sys.platform == "linux":  # the process's own clock, which is finer than psutil's hundredths
        return time.clock_gettime(~pid << 3 | 2)
    return sum(psutil.Process(pid).cpu_times()[:2])


def peak_mb(usage: resource.struct_rusage | None = None) -> int:
    """By default, this process's."""
    return (usage or resource.getrusage(resource.RUSAGE_SELF)).ru_maxrss >> (20 if sys.platform == "darwin" else 10)


def _await_rest(pid: int) -> None:
    """A new server builds its caches in the background."""
    process = psutil.Process(pid)
    while process.cpu_percent(interval=1) > 2:
        pass
