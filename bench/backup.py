"""Times an export, a backup and its restore into a new home, and replays receipts there.

    python bench/backup.py HOME NEW_HOME QUESTIONS.jsonl

It asks ten of the questions of HOME's default archive first, for their receipts. The backup is left in NEW_HOME.
"""

import argparse
import json
import os
import subprocess
import time
from pathlib import Path

from running import SAIDWHEN, Home, peak_mb, read_questions

from saidwhen.api import Archive
from saidwhen.gate.receipts import replay


def timed(home: Home, *arguments: object) -> None:
    began, neo4j = time.perf_counter(), home.neo4j_cpu()
    command = subprocess.Popen([*SAIDWHEN, *map(str, arguments)], env=home.environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(command.pid, 0)
    assert not status, arguments
    print(
        f"{arguments[0]:8} Python {usage.ru_utime + usage.ru_stime:.0f} s and {peak_mb(usage)} MB, "
        f"Neo4j {home.neo4j_cpu() - neo4j:.0f} s, on the clock {time.perf_counter() - began:.0f} s",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name in ("home", "new_home", "questions"):
        parser.add_argument(name, type=Path)
    options = parser.parse_args()
    old, new, file = Home(options.home), Home(options.new_home), options.new_home / "archive.backup"
    new.folder.mkdir(parents=True, exist_ok=True)
    with old:
        # Before this process grows: a command's peak memory is counted from its parent's.
        timed(old, "export", "--json")
        asked = [json.loads(old.run("ask", each, "--json")) for each in read_questions(options.questions)[:10]]
        before = [old.run(command, "--json") for command in ("stats", "key")]
        timed(old, "backup", file)
    print(f"The backup has {file.stat().st_size >> 20} MB")
    with new:
        timed(new, "restore", file)
        assert [new.run(command, "--json") for command in ("stats", "key")] == before
        with Archive(home=new.folder) as archive:
            receipts = [archive.desk.receipt(answer["receipt_id"], full=True) for answer in asked]
        print(f"{sum(replay(receipt).identical for receipt in receipts)} of {len(receipts)} receipts replay")


if __name__ == "__main__":
    main()
