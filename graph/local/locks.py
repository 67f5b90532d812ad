"""Kernel file locks. They end with their holder, so none is ever stale, and a reused process id misleads nobody."""

import fcntl
import subprocess
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO


def acquire(path: Path, *, shared: bool = False, wait: bool = True) -> BinaryIO:
    """The lock lasts until the returned file is closed. Without `wait`, a taken lock raises BlockingIOError."""
    file = path.open("a+b")
    try:
        fcntl.flock(file, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | (0 if wait else fcntl.LOCK_NB))
    except BaseException:
        file.close()
        raise
    return file


def is_held(path: Path) -> bool:
    try:
        acquire(path, shared=True, wait=False).close()
    except BlockingIOError:
        return True
    except FileNotFoundError:
        pass
    return False


def launch_holder(path: Path, command: Sequence[str], log: Path) -> int:
    """Start a detached process that holds the lock, as its standard input, for as long as it lives."""
    with acquire(path) as lock, log.open("ab") as output:
        process = subprocess.Popen(
            command, stdin=lock, stdout=output, stderr=output, cwd=path.parent, start_new_session=True
        )
    threading.Thread(target=process.wait, daemon=True).start()  # leaves no zombie under a long-lived caller
    return process.pid
