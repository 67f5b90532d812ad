"""Stops Neo4j once nobody uses it. Runs as a detached script, so it imports nothing from saidwhen."""

import fcntl
import json
import os
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

import psutil

_STOP_SECONDS = 120


def has_failed(folder: Path) -> bool:
    """Whether the server refuses all work, as it does once a write to its disk has failed."""
    import neo4j
    from neo4j import exceptions

    try:
        uri = f"bolt://127.0.0.1:{json.loads((folder / 'server.json').read_bytes())['port']}"
        auth = ("neo4j", (folder / "password").read_text("utf-8").strip())
        with cast(Any, neo4j.GraphDatabase).driver(uri, auth=auth) as driver, driver.session() as session:
            session.run("RETURN 1").consume()
    except (OSError, ValueError, exceptions.DriverError, exceptions.Neo4jError) as error:
        return isinstance(error, exceptions.DatabaseError)
    return False


def terminate(pid: int, folder: Path) -> None:
    """Ask the process to stop and wait for it; kill it if it will not.

    One that has failed is killed outright. An orderly stop would write its half-written buffer to the transaction
    log a second time, and Neo4j could never read that log again. From a kill it recovers.
    """
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(pid)
        process.send_signal(signal.SIGKILL if has_failed(folder) else signal.SIGTERM)
        deadline = time.monotonic() + _STOP_SECONDS
        while _alive(process):
            if time.monotonic() > deadline:
                process.kill()
            time.sleep(0.05)


def supervise(pid: int, users_lock: Path) -> None:
    """Return when the server has ended. Users share the lock while they work, and write their idle limit in it."""
    server = psutil.Process(pid)
    with users_lock.open("rb") as users:
        while _alive(server):
            lock_file = os.fstat(users.fileno())
            if lock_file.st_nlink == 0:  # the home was deleted
                return terminate(pid, users_lock.parent)
            try:
                fcntl.flock(users, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                with suppress(OSError):
                    os.utime(users.fileno())
            else:
                if 0 < _idle_limit(users.fileno()) < time.time() - os.fstat(users.fileno()).st_mtime:
                    return terminate(pid, users_lock.parent)  # under the lock, so a newcomer waits and starts afresh
                fcntl.flock(users, fcntl.LOCK_UN)
            time.sleep(1)
    return None


def _idle_limit(users: int) -> float:
    try:
        return float(os.pread(users, 64, 0))
    except ValueError:
        return 0


def _alive(process: psutil.Process) -> bool:
    return process.is_running() and process.status() != psutil.STATUS_ZOMBIE


if __name__ == "__main__":
    with suppress(psutil.NoSuchProcess):
        supervise(int(sys.argv[1]), Path(sys.argv[2]))
