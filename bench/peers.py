"""saidwhen beside its peers, on one sample, one Neo4j version and the same cores. Run it on a quiet machine.

    python bench/peers.py FOLDER QUESTIONS.jsonl ARCHIVE... [--words 1000000] [--rows plain graphrag question repeat]

FOLDER keeps the sample, a home for each side and the peers' environments, which are made on first use. The rows
`plain` and `graphrag` load afresh. `question` and `repeat` use what is loaded, and load only what is not.
"""

import argparse
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import sysconfig
import time
import venv
from functools import cached_property
from pathlib import Path

import msgspec
from running import ASK, WARMING_ROUNDS, Home, cpu_seconds, read_questions, request, spread_of, time_new_questions

from saidwhen.core.articles import Article
from saidwhen.ingest.extractor import fetch_model
from saidwhen.ingest.readers import read
from saidwhen.language import embeddings

HERE = Path(__file__).parent
ROWS = ("plain", "graphrag", "question", "repeat")
PACKAGES = {"plain": ["onnxruntime", "huggingface-hub"], "graphrag": ["neo4j-graphrag[sentence-transformers]~=1.22.0"]}
CONNECTIONS, REQUESTS, ROUNDS, WARMING_REQUESTS = 32, 200, 5, 15_000
# The plain pipeline keeps nothing, so its rate is the same on a part of the sample.
PLAIN_SHARE = 0.25


class Bench:
    def __init__(self, folder: Path, archives: list[Path], questions: list[str], words: int) -> None:
        self.folder, self.questions = folder, questions
        self.run_folder = folder / f"{words}-words"
        self.sample = self.run_folder / "sample.jsonl"
        self.run_folder.mkdir(parents=True, exist_ok=True)
        if not self.sample.exists():
            self.sample.write_bytes(msgspec.json.Encoder().encode_lines(_sample(archives, words)))
        bodies = [json.loads(line)["body"] for line in self.sample.read_bytes().splitlines()]
        self.words = sum(len(body.split()) for body in bodies)
        print(f"{len(bodies):,} articles, {self.words:,} words, {len(questions)} questions, {os.cpu_count()} cores")

    def plain(self) -> None:
        ours = self.our_load
        theirs = self._peer("plain", "plain_pipeline.py", self.sample, "--every-core", PLAIN_SHARE)
        _row("Ingest, against spaCy and MiniLM", f"{ours:,.0f} words/s", f"{theirs:,.0f}", ours / theirs, 3)

    def graphrag(self) -> None:
        ours, theirs = self.our_load, self.their_load
        _row("Ingest, against neo4j-graphrag", f"{ours:,.0f} words/s", f"{theirs:,.0f}", ours / theirs, 5)

    def question(self) -> None:
        states = {"just started": 3, "warm": WARMING_ROUNDS}
        with self._loaded("saidwhen") as home:
            ours = [time_new_questions(home, self.questions, rounds) for rounds in states.values()]
        with self._loaded("graphrag") as home:
            (file := home.folder / "questions.json").write_text(json.dumps(self.questions))
            theirs = [spread_of(self._graphrag(home, "ask", file, rounds)) for rounds in states.values()]
        for state, *sides in zip(states, ours, theirs, strict=True):
            shown = [f"{side['median_ms']} ms (p95 {side['p95_ms']})" for side in sides]
            ratio = sides[1]["median_ms"] / sides[0]["median_ms"]
            _row(f"A new question, against HybridRetriever, Neo4j {state}", *shown, ratio, 2)

    def repeat(self) -> None:
        cases = [request(ASK, {"question": self.questions[0]}), request("/empty")]
        rates, micros = ([], []), ([], [])
        with self._loaded("saidwhen") as home, home.serving([sys.executable, str(HERE / "empty_route.py")]) as server:
            server.send(cases[:1] * WARMING_REQUESTS)  # one at a time, so that each is a query
            server.send(cases * REQUESTS, CONNECTIONS)
            for case in [0, 1] * ROUNDS:
                began, cpu = time.perf_counter(), cpu_seconds(server.pid)
                count = len(server.send([cases[case]] * REQUESTS, CONNECTIONS))
                rates[case].append(count / (time.perf_counter() - began))
                micros[case].append((cpu_seconds(server.pid) - cpu) / count * 1e6)
        ours, empty = map(statistics.median, rates)
        print("Server CPU a request: {:.0f} µs, and {:.0f} µs when empty".format(*map(statistics.median, micros)))
        _row("A repeated question, against an empty route", f"{ours:,.0f} a second", f"{empty:,.0f}", ours / empty, 0.5)

    @cached_property
    def our_load(self) -> float:
        """Words a second of the whole command, on a Neo4j that has just started."""
        fetch_model()
        embeddings.fetch()
        with self._emptied("saidwhen") as home:
            first, again = (_seconds(home, "ingest", self.sample) for _ in range(2))
            print(f"Loading took {first:.1f} s, and unchanged again {again:.1f} s ({again / first:.1%})")
        (home.folder / "loaded").touch()
        return self.words / first

    @cached_property
    def their_load(self) -> float:
        with self._emptied("graphrag") as home:
            seconds = self._graphrag(home, "load", self.sample)
        (home.folder / "loaded").touch()
        return self.words / seconds

    def _emptied(self, side: str) -> Home:
        home = Home(self.run_folder / side)
        home.neo4j.stop()
        shutil.rmtree(home.folder, ignore_errors=True)
        return home

    def _loaded(self, side: str) -> Home:
        if not (self.run_folder / side / "loaded").exists():
            print(f"{side} loaded {self.our_load if side == 'saidwhen' else self.their_load:,.0f} words a second")
        return Home(self.run_folder / side)

    def _graphrag(self, home: Home, work: str, *arguments: object):
        server = {"NEO4J_URI": home.neo4j.status().uri, "NEO4J_PASSWORD": home.neo4j.password()}
        return self._peer("graphrag", "graphrag_peer.py", work, *arguments, **server)

    def _peer(self, name: str, script: str, *arguments: object, **variables: str):
        command = [self._python(name), HERE / script, *map(str, arguments)]
        done = subprocess.run(command, env=os.environ | variables, stdout=subprocess.PIPE, check=True)
        return json.loads(done.stdout.splitlines()[-1])

    def _python(self, name: str) -> Path:
        folder = self.folder / f"{name}-environment"
        python, installed = folder / "bin" / "python", folder / "installed"
        if not installed.exists():
            venv.create(folder, with_pip=True, symlinks=True)
            if name == "plain":  # it uses saidwhen's spaCy and readers
                (packages,) = folder.glob("lib/*/site-packages")
                (packages / "ours.pth").write_text(f"import site; site.addsitedir({sysconfig.get_path('purelib')!r})\n")
            subprocess.run([python, "-m", "pip", "install", "--quiet", *PACKAGES[name]], check=True)
            installed.touch()
        return python


def _sample(archives: list[Path], words: int) -> list[dict[str, object]]:
    articles = list({record.id: record for record in read(archives) if isinstance(record, Article)}.values())
    random.Random(1).shuffle(articles)
    chosen = []
    while articles and words > 0:
        chosen.append(articles.pop())
        words -= len(chosen[-1].body.split())
    rows = msgspec.to_builtins(sorted(chosen, key=lambda article: (article.published, article.id)))
    return [{name: value for name, value in row.items() if value is not None} for row in rows]


def _seconds(home: Home, *arguments: object) -> float:
    began = time.perf_counter()
    home.run(*arguments)
    return time.perf_counter() - began


def _row(work: str, ours: str, theirs: str, ratio: float, floor: float) -> None:
    print(f"| {work} | {ours} | {theirs} | {ratio:.2f} times; the floor is {floor} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("questions", type=Path)
    parser.add_argument("archives", nargs="+", type=Path)
    parser.add_argument("--words", type=int, default=1_000_000)
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=ROWS)
    options = parser.parse_args()
    bench = Bench(options.folder.resolve(), options.archives, read_questions(options.questions), options.words)
    for row in options.rows:
        getattr(bench, row)()


if __name__ == "__main__":
    main()
