"""Downloads into the user's cache: checked against a known SHA-256 sum, resumable, and safe to run twice at once."""

import hashlib
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path
from threading import Event

from .errors import Unavailable
from .settings import cache_folder

_ATTEMPTS = 3
_TIMEOUT_SECONDS = 30


@dataclass(frozen=True, slots=True)
class Download:
    url: str
    sha256: str
    name: str  # its path in the cache folder

    @property
    def path(self) -> Path:
        return cache_folder() / self.name


def fetch(downloads: Sequence[Download], title: str) -> list[Path]:
    """The files' paths. Those that are missing or damaged are downloaded, with progress on standard error."""
    if not all(intact(download.path, download.sha256) for download in downloads):
        from filelock import FileLock

        try:
            cache_folder().mkdir(parents=True, exist_ok=True)
            with FileLock(cache_folder() / "downloads.lock"):
                _fetch_all([download for download in downloads if not intact(download.path, download.sha256)], title)
        except OSError as error:
            message = f"Cannot store {title} in {cache_folder()}: {error.strerror}. Make room or allow writing there."
            raise Unavailable(message, code="download_failed") from error
    return [download.path for download in downloads]


def intact(path: Path, sha256: str) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() == sha256


def _fetch_all(downloads: Sequence[Download], title: str) -> None:
    from rich.console import Console
    from rich.progress import track

    if not downloads:
        return
    abandoned = Event()
    with ThreadPoolExecutor(8) as pool:
        jobs = [pool.submit(_fetch_one, download, abandoned) for download in downloads]
        try:
            for job in track(as_completed(jobs), f"Downloading {title}", len(jobs), console=Console(stderr=True)):
                job.result()
        finally:
            abandoned.set()  # after a failure or Ctrl-C, do not wait for the rest


def _fetch_one(download: Download, abandoned: Event) -> None:
    import requests

    partial = download.path.with_name(download.path.name + ".part")
    partial.parent.mkdir(parents=True, exist_ok=True)
    fault = ""
    for _ in range(_ATTEMPTS):
        if abandoned.is_set():
            return
        try:
            _append_rest(download.url, partial, abandoned)
        except requests.RequestException as error:
            # Not the error's own text: it holds the address, and a mirror's address may hold a password.
            fault = type(error).__name__ if error.response is None else f"HTTP {error.response.status_code}"
            continue
        if intact(partial, download.sha256):
            partial.replace(download.path)
            return
        if not abandoned.is_set():
            partial.unlink()
        fault = "it does not match its SHA-256 sum"
    raise Unavailable(
        f"Could not download {download.path.name} ({fault}). Check the network, proxy or mirror, "
        "and run the command again: what has arrived is kept.",
        code="download_failed",
    )


def _append_rest(url: str, partial: Path, abandoned: Event) -> None:
    import requests

    with partial.open("ab") as file:
        headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={file.tell()}-"} if file.tell() else {})
        with requests.get(url, headers=headers, stream=True, timeout=_TIMEOUT_SECONDS) as response:
            if response.status_code == requests.codes.range_not_satisfiable:
                return  # nothing more to come; the sum decides
            response.raise_for_status()
            if response.status_code != requests.codes.partial_content:
                file.truncate(0)
            for chunk in response.iter_content(1 << 16):
                file.write(chunk)
                if abandoned.is_set():
                    return
