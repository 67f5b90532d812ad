"""Claim checks on a loaded archive: claims of six kinds, made from its own statements, in many phrasings.

    python bench/claim_check.py --archive NAME [--claims 200] [--seed 1] [--misses]

The expected verdicts follow from how each claim was made, and so trust the graph's speakers and dates. Checks are
rehearsals: they are sealed, but nothing is stored or queued.
"""

import argparse
import random
import re
import statistics
import time
from collections import Counter
from typing import Any

from saidwhen.api import Archive
from saidwhen.graph.sources import coverage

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


def usable(line: dict[str, Any]) -> bool:
    """A dated quote of a named person, of one sentence or more and at least eight words."""
    text = line["text"]
    whole = line["kind"] == "direct" and not line.get("fragment") and text[:1].isupper() and text[-1] in ".,!"
    person = line["speaker"] and " " in line["speaker"] and "." not in line["speaker_id"]
    return bool(whole and person and line["said_on"] and not line.get("repeat_of") and 8 <= len(text.split()) <= 60)


def claims(archive: Archive, number: int, rng: random.Random) -> list[tuple[str, str]]:
    covers = coverage(archive.store)
    assert covers.first and covers.last  # noqa: PT018
    years = range(covers.first.year, covers.last.year + 1)
    lines = [line for line in archive.export() if usable(line) and int(line["said_on"][:4]) in years]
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
            year = rng.choice([years[0] - rng.randint(1, 20), years[-1] + rng.randint(1, 4)])
        made.append((kind, rng.choice(PHRASINGS).format(who=who, year=year, words=words)))
    return made


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--archive", default="default")
    parser.add_argument("--claims", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--misses", action="store_true", help="Print each claim that got another verdict.")
    arguments = parser.parse_args()
    with Archive(arguments.archive) as archive:
        made = claims(archive, arguments.claims + 6, random.Random(arguments.seed))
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
