"""Claim checks on a loaded archive: claims of six kinds, made from its own statements, in many phrasings.

    python bench/claim_check.py FOLDER --archive NAME [--claims 200] [--seed 1] [--misses]

FOLDER holds the JSON Lines files that were loaded. The expected verdicts follow from how each claim was made, and so
trust the graph's speakers and dates. Checks are rehearsals: they are sealed, but nothing is stored or queued.
"""

import argparse
import gzip
import random
import re
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from saidwhen.api import Archive
from saidwhen.graph.sources import article_sources, coverage

EXPECTED = {
    "true": "TRUE",
    "wrong speaker": "FALSE",
    "wrong year": "FALSE",
    "changed figure": "FALSE",
    "invented": "UNVERIFIABLE",
    "out of range": "UNVERIFIABLE",
}
PHRASINGS = (
    "{who} said in {year} that {words}.",
    "In {year}, {who} said: “{words}.”",
    '"{words}," {who} said in {year}.',
    'Did {who} say "{words}" in {year}?',
    "“{words}.” — {who}, {year}",
    "SHOCKING!!! {who} said in {year}, “{words}.” Share this!",
    "Is it true that {who} told reporters in {year} that {words}?",
    "{who} said {words} in {year}.",
)
FIGURE = re.compile(r"(?<![\w.,/:-])[1-9]\d{0,2}(?![\w/:-]|[.,]\d)")
ARTICLES = 1_000


class Identified(msgspec.Struct):
    id: str


def quotes(archive: Archive, folder: Path, rng: random.Random) -> Iterator[dict[str, Any]]:
    """From a sample of the articles: each dated quote of a named person that has whole sentences and 8 to 60 words."""
    ids: list[str] = []
    for file in sorted(folder.glob("*.jsonl*")):
        with (gzip.open if file.suffix == ".gz" else open)(file, "rb") as lines:
            ids += (msgspec.json.decode(line, type=Identified).id for line in lines)
    sample = rng.sample(ids, min(len(ids), ARTICLES))
    for source in article_sources(archive.store, dict(zip(sample, sample, strict=True))):
        people = {each.name for each in source.speakers if " " in each.name and "." not in each.id}
        for each in source.statements:
            text = source.words((each.start, each.end))
            whole = each.kind == "direct" and not each.fragment and text[:1].isupper() and text[-1] in ".,!"
            if whole and each.speaker in people and each.said_on and 8 <= len(text.split()) <= 60:
                yield {"speaker": each.speaker, "said_on": each.said_on, "text": text}


def claims(archive: Archive, folder: Path, number: int, rng: random.Random) -> list[tuple[str, str]]:
    covers = coverage(archive.store)
    lines = [line for line in quotes(archive, folder, rng) if covers.first and line["said_on"] >= str(covers.first)]
    by_year = Counter(int(line["said_on"][:4]) for line in lines)
    years = sorted(year for year, count in by_year.items() if count >= 0.03 * len(lines))
    with_figures = [line for line in lines if FIGURE.search(line["text"])]
    made: list[tuple[str, str]] = []
    for count in range(number):
        kind = list(EXPECTED)[count % len(EXPECTED)]
        line = rng.choice(with_figures if kind == "changed figure" else lines)
        who, year, words = line["speaker"], int(line["said_on"][:4]), line["text"].rstrip(".,!")
        if kind == "wrong speaker":
            who = next(other for _ in lines if (other := rng.choice(lines)["speaker"]) != who)
        elif kind == "wrong year":
            year = rng.choice([other for other in years if other != year])
        elif kind == "changed figure":
            words = FIGURE.sub(lambda figure: str(int(figure[0]) * 2 + 3), words, count=1)
        elif kind == "invented":
            first, second = words.split(), rng.choice(lines)["text"].rstrip(".,!").split()
            words = re.sub('[“”"]', "", " ".join(first[: len(first) // 2] + second[len(second) // 2 :]))
        elif kind == "out of range":
            year = rng.choice([years[0] - rng.randint(5, 20), years[-1] + rng.randint(2, 5)])
        made.append((kind, rng.choice(PHRASINGS).format(who=who, year=year, words=words)))
    return made


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--archive", default="default")
    parser.add_argument("--claims", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--misses", action="store_true", help="Print each claim that got another verdict.")
    arguments = parser.parse_args()
    with Archive(arguments.archive) as archive:
        made = claims(archive, arguments.folder, arguments.claims + 6, random.Random(arguments.seed))
        checker = archive.desk.claims
        for _, claim in made[-6:]:  # as in a server that has been running
            checker.check(claim, record=False)
        tally, wrong = Counter[tuple[str, bool]](), Counter[str]()
        walls: list[float] = []
        cpu = time.process_time()
        for kind, claim in made[:-6]:
            began = time.perf_counter()
            check = checker.check(claim, record=False)
            walls.append((time.perf_counter() - began) * 1000)
            tally[kind, check.verdict == EXPECTED[kind]] += 1
            if check.verdict != EXPECTED[kind]:
                wrong[check.verdict] += 1
                if arguments.misses:
                    print(f"{kind}: {check.verdict} {check.reason}: {claim}")
        cpu = (time.process_time() - cpu) * 1000 / len(walls)
    for kind in EXPECTED:
        print(f"{kind:15} {tally[kind, True]} of {tally[kind, True] + tally[kind, False]} {EXPECTED[kind]}")
    right = 1 - wrong.total() / len(walls)
    print(f"expected verdict {right:.1%}, false TRUE {wrong['TRUE']}, false FALSE {wrong['FALSE']}")
    p95 = statistics.quantiles(walls, n=20)[-1]
    print(f"median {statistics.median(walls):.0f} ms, p95 {p95:.0f} ms; Python's CPU {cpu:.0f} ms a claim")


if __name__ == "__main__":
    main()
