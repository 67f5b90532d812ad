"""Loads copies of an archive into one graph, and prints a line of JSON after each: do loads and questions stay flat?

    python bench/scale.py FOLDER QUESTIONS.jsonl ARCHIVE... [--copies 10]

The archive is extracted once, into FOLDER/records.jsonl, and its copies are fed to the write path from there.
FOLDER is also the home. The loads' lines are kept in FOLDER/loads.jsonl, and a stopped run goes on where it was.
Caches, questions and single articles are timed after the first copy and at the end of each run.
"""

import argparse
import json
import multiprocessing
import shutil
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from pathlib import Path
from uuid import uuid4

import msgspec
from copies import Copy, Record
from running import Home, cpu_seconds, peak_mb, read_questions, request, time_new_questions

from saidwhen.api import Archive
from saidwhen.core.articles import Article
from saidwhen.core.garbage import collect_seldom
from saidwhen.graph.sources import coverage
from saidwhen.ingest.extractor import fetch_model
from saidwhen.ingest.pipeline import write_extracted
from saidwhen.ingest.readers import read
from saidwhen.ingest.statements import extract
from saidwhen.ingest.workers import Failure, spread

_SINGLE_ARTICLES = 7


def extract_once(archives: Sequence[Path], records: Path) -> None:
    articles = {record.id: record for record in read(archives) if isinstance(record, Article)}
    draft = records.with_suffix(".part")
    with draft.open("wb") as file:
        for record in spread(extract, articles.values(), prepare=fetch_model):
            if not isinstance(record[1], Failure):
                file.write(msgspec.json.encode(record) + b"\n")
    draft.rename(records)


def copy_of(records: Path, number: int, skipped: int = 0) -> Iterator[Record]:
    with records.open("rb") as file:
        yield from map(Copy(number).of, map(msgspec.json.Decoder(Record).decode, islice(file, skipped, None)))


def load_copy(folder: Path, records: Path, number: int) -> dict[str, float]:
    home = Home(folder)
    with records.open("rb") as file, Archive(home=folder) as archive:
        done = coverage(archive.store).articles - number * sum(1 for _ in file)
        python, neo4j = time.process_time(), home.neo4j_cpu()
        added = write_extracted(archive.store, copy_of(records, number, done)).added
        python, neo4j = time.process_time() - python, home.neo4j_cpu() - neo4j
        figures = {"articles": coverage(archive.store).articles, "timed_articles": added, "load_peak_mb": peak_mb()}
        if added:
            figures |= {"python_ms": round(python / added * 1e3, 1), "neo4j_ms": round(neo4j / added * 1e3, 1)}
        return figures


def build_caches(folder: Path) -> dict[str, float]:
    home = Home(folder)
    shutil.rmtree(folder / "cache", ignore_errors=True)
    with Archive(home=folder) as archive:
        before = time.process_time() + home.neo4j_cpu()
        archive.warm()
        return {"cpu_s": round(time.process_time() + home.neo4j_cpu() - before), "peak_mb": peak_mb()}


def apart(work: Callable[..., dict[str, float]], *arguments: object) -> dict[str, float]:
    """In a process of its own, so that the peak memory is this work's."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), collect_seldom) as process:
        return process.submit(work, *arguments).result()


def add_single_articles(home: Home, records: Path) -> dict[str, float]:
    """Whole requests, extraction included. The first loads the models and is not counted. All are retracted after."""
    token = home.run("tokens", "create", "editor", "Benchmark", "--editor", "Benchmark").strip()
    bodies = [
        {"id": uuid4().hex, "published": str(article.published), "title": article.title, "body": article.body}
        for article, _ in islice(copy_of(records, 0), _SINGLE_ARTICLES + 1)
    ]
    try:
        with home.serving() as server:
            first, *others = (request("/v1/default/articles", body, token) for body in bodies)
            server.send([first])
            before = cpu_seconds(server.pid) + home.neo4j_cpu()
            seconds = server.send(others)
            cpu = (cpu_seconds(server.pid) + home.neo4j_cpu() - before) / len(others)
    finally:
        with Archive(home=home.folder) as archive:
            for body in bodies:
                archive.retract(body["id"], editor="Benchmark")
    return {"median_ms": round(statistics.median(seconds) * 1e3), "cpu_mean_ms": round(cpu * 1e3)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("questions", type=Path)
    parser.add_argument("archives", nargs="+", type=Path)
    parser.add_argument("--copies", type=int, default=10, choices=range(1, 13), metavar="N")
    options = parser.parse_args()
    folder, questions = options.folder.resolve(), read_questions(options.questions)
    records, log = folder / "records.jsonl", folder / "loads.jsonl"
    folder.mkdir(parents=True, exist_ok=True)
    log.touch()
    if not records.exists():
        extract_once(options.archives, records)
    print(done := log.read_text(), end="", flush=True)
    with Home(folder) as home:

        def measure() -> None:
            print(json.dumps({"caches": apart(build_caches, folder)}), flush=True)
            print(json.dumps({"ask": time_new_questions(home, questions)}), flush=True)
            print(json.dumps({"one_article": add_single_articles(home, records)}), flush=True)

        for number in range(done.count("\n"), options.copies):
            line = json.dumps({"copies": number + 1} | apart(load_copy, folder, records, number))
            print(line, flush=True)
            with log.open("a") as file:
                print(line, file=file)
            if number == 0 and options.copies > 1:
                measure()
        measure()


if __name__ == "__main__":
    main()
