"""Answers labelled questions on a loaded archive, one answer a line, for a scorer. Times go to standard error.

python bench/answers.py QUESTIONS.jsonl --archive NAME > answers.jsonl
"""

import argparse
import statistics
import sys
import time

import msgspec

from saidwhen.api import Archive
from saidwhen.desk.cases import read_cases


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions")
    parser.add_argument("--archive", default="default")
    arguments = parser.parse_args()
    times = []
    with Archive(arguments.archive) as archive:
        archive.warm()
        for case in read_cases(arguments.questions):
            start = time.perf_counter()
            answer = archive.ask(case.question)
            times.append(1000 * (time.perf_counter() - start))
            print(msgspec.json.encode({"id": case.id} | msgspec.to_builtins(answer)).decode())
    slow = statistics.quantiles(times, n=20)[-1]
    print(f"{len(times)} questions: median {statistics.median(times):.0f} ms, p95 {slow:.0f} ms", file=sys.stderr)


if __name__ == "__main__":
    main()
