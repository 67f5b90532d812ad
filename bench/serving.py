"""Times questions over HTTP: new ones, one at a time, and a repeated one against an empty route of the same server.

    python bench/serving.py ARTICLES QUESTIONS.jsonl

The articles go into an archive of the benchmark's own, which is removed at the end.
"""

import argparse
import asyncio
import json
import multiprocessing
import socket
import statistics
import time
from pathlib import Path
from uuid import uuid4

import psutil
import uvicorn
import uvloop
from fastapi import FastAPI

from saidwhen.api import Archive
from saidwhen.api.http import create_app
from saidwhen.core.settings import Settings
from saidwhen.graph.database import Database
from saidwhen.narrative.composer import compose
from saidwhen.planner import gather

CONNECTIONS = 32


async def empty() -> dict:
    return {}


def run_server(listener: socket.socket, bare: bool) -> None:
    if bare:
        app = FastAPI()
    else:
        database = Database(Settings.load())
        database.connect()
        app = create_app(database)
    # The empty route goes first, so that it does not pay for a search through all the others.
    app.get("/empty")(empty)
    app.router.routes.insert(0, app.router.routes.pop())
    uvicorn.Server(uvicorn.Config(app, log_level="warning", access_log=False)).run([listener])


def request(path: str, body: object = None) -> bytes:
    content = b"" if body is None else json.dumps(body).encode()
    head = f"{'POST' if content else 'GET'} {path} HTTP/1.1\r\nHost: localhost\r\n"
    if content:
        head += f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n"
    return f"{head}\r\n".encode() + content


async def send_all(port: int, requests: list[bytes]) -> list[float]:
    """Over one connection, with a client so plain that it leaves the cores to the server."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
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


class Server:
    def __init__(self, *, bare: bool) -> None:
        listener = socket.create_server(("127.0.0.1", 0))
        self.port = listener.getsockname()[1]
        self.process = multiprocessing.get_context("spawn").Process(
            target=run_server, args=(listener, bare), daemon=True
        )
        self.process.start()

    def cpu(self) -> float:
        return sum(psutil.Process(self.process.pid).cpu_times()[:2])

    async def crowd(self, each: bytes, times: int) -> tuple[float, float]:
        """Requests a second, and microseconds of the server's CPU for each."""
        cpu, began = self.cpu(), time.perf_counter()
        await asyncio.gather(*(send_all(self.port, [each] * times) for _ in range(CONNECTIONS)))
        total = times * CONNECTIONS
        return total / (time.perf_counter() - began), (self.cpu() - cpu) / total * 1e6


async def measure(archive: str, questions: list[str], rounds: int) -> None:
    ours, bare = Server(bare=False), Server(bare=True)
    path = f"/v1/{archive}/ask"
    await send_all(bare.port, [request("/empty")])
    # The cache tells these from the timed questions, which therefore are new to a warm server.
    await send_all(ours.port, [request(path, {"question": f"{question} "}) for question in questions[:10]])

    cpu = ours.cpu()
    seconds = sorted(await send_all(ours.port, [request(path, {"question": question}) for question in questions]))
    cpu = (ours.cpu() - cpu) / len(seconds)
    print(
        f"{len(seconds)} new questions: median {statistics.median(seconds) * 1e3:.1f} ms, "
        f"p95 {seconds[int(len(seconds) * 0.95)] * 1e3:.1f} ms, server CPU {cpu * 1e3:.1f} ms"
    )
    cases = {
        "repeated question": (ours, request(path, {"question": questions[0]})),
        "empty route, same server": (ours, request("/empty")),
        "empty route, bare FastAPI": (bare, request("/empty")),
    }
    runs = {name: [] for name in cases}
    for _ in range(rounds):
        for name, (server, each) in cases.items():
            runs[name].append(await server.crowd(each, 100))
    for name, results in runs.items():
        rate, micros = map(statistics.median, zip(*results, strict=True))
        print(f"{name}: {rate:,.0f} a second, {micros:.0f} µs of server CPU each")


def desks_share(archive: Archive, questions: list[str]) -> None:
    """What `Desk.ask` costs beyond planning, composing and gating: epoch, guardrails, receipt and its write."""
    inner, whole = [], []
    epoch = archive.store.epoch()
    for question in questions:
        gather(archive.store, question, epoch=epoch)
        began = time.thread_time()
        evidence = gather(archive.store, question, epoch=epoch)
        if evidence.sources:
            compose(evidence)
        between = time.thread_time()
        archive.desk.ask(question)
        inner.append(between - began)
        whole.append(time.thread_time() - between)
    own = statistics.median(each - part for each, part in zip(whole, inner, strict=True))
    print(
        f"Desk.ask: median {statistics.median(whole) * 1e3:.1f} ms of CPU, of which the desk's own {own * 1e3:.1f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("articles", type=Path)
    parser.add_argument("questions", type=Path)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    lines = map(json.loads, options.questions.read_text("utf-8").splitlines())
    questions = list(dict.fromkeys(line["question"] for line in lines if "question" in line))
    with Archive(f"bench-{uuid4().hex[:8]}") as archive:
        try:
            archive.ingest(options.articles)
            desks_share(archive, questions)
            uvloop.run(measure(archive.name, questions, options.rounds))
        finally:
            archive.store.database.remove_archives([archive.name])


if __name__ == "__main__":
    main()
