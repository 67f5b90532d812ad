"""Stops Neo4j once nobody uses it. Runs as a detached script, so it imports nothing from saidwhen."""

import fcntl
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

_STOP_SECONDS = 120


def terminate(pid: int) -> None:
    """Ask the process to stop and wait for it; kill it if it will not."""
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(pid)
        process.terminate()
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
                return terminate(pid)
            try:
                fcntl.flock(users, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                with suppress(OSError):
                    os.utime(users.fileno())
            else:
                if 0 < _idle_limit(users.fileno()) < time.time() - os.fstat(users.fileno()).st_mtime:
                    return terminate(pid)  # under the lock, so a newcomer waits and then starts afresh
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
