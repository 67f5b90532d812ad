"""Times `saidwhen ingest`, and samples the memory and CPU time of it and of the home's local Neo4j.

SAIDWHEN_HOME=EMPTY_FOLDER python bench/load.py PATH... [options of saidwhen ingest]
"""

import contextlib
import subprocess
import sys
import time
from pathlib import Path

import psutil

from saidwhen.core.settings import Settings


def servers(home: Path) -> list[psutil.Process]:
    """The local server and its supervisor, which outlive the command."""
    running = psutil.process_iter(["cmdline"])
    return [each for each in running if any(str(home) in word for word in each.info["cmdline"] or ())]


def main() -> None:
    home, start = Settings.load().home, time.perf_counter()
    command = psutil.Popen(
        [Path(sys.executable).with_name("saidwhen"), "ingest", *sys.argv[1:]], stdin=subprocess.DEVNULL
    )
    peak, seconds = 0, {}
    while command.poll() is None:
        with contextlib.suppress(psutil.NoSuchProcess):
            processes = {command, *command.children(recursive=True), *servers(home)}
            peak = max(peak, sum(each.memory_info().rss for each in processes))
            seconds |= {(each.pid, each.name() == "java"): sum(each.cpu_times()[:2]) for each in processes}
        time.sleep(1)
    neo4j = sum(spent for (_, is_java), spent in seconds.items() if is_java)
    print(
        f"{time.perf_counter() - start:.0f} s; CPU {sum(seconds.values()) - neo4j:.0f} s in Python and {neo4j:.0f} s "
        f"in Neo4j; peak memory {peak / 1e9:.2f} GB (resident, summed each second)"
    )


if __name__ == "__main__":
    main()
