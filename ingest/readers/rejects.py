"""The rejects file: JSON Lines that can be mended and loaded again."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path
from typing import Any

import msgspec
from filelock import FileLock

from ...core.articles import Rejection
from ...core.errors import InputError, Unavailable
from ...core.terms import words
from .columns import REJECTED, ids_in
from .items import Document, Unreadable, as_document, as_list, dig
from .json_files import UNPARSED, decode

_RUN = 6
_FEWEST_RUNS = 15
_ESCAPES = re.compile(r'(?:\\(?:u[0-9a-fA-F]{4}|[nrt"/\\]))+')
_ID_IN_BROKEN_JSON = re.compile(r'"(\w{1,40})"\s*:\s*("(?:[^"\\]|\\.){1,2000}"|\d+)')


def folder_in(home: Path) -> Path:
    return home / "rejects"


def keep(rejection: Rejection, file: Path, archive: str | None = None) -> None:
    """Append one line. Only the owner can read the file, since a rejected story may not be public."""
    record: Document = {}
    with suppress(Unreadable):
        record = as_document(decode(rejection.record.encode()))
    if rejection.record and not record:
        record = {UNPARSED: rejection.record}
    record.pop(REJECTED, None)
    why = {"file": rejection.file, "place": rejection.place, "reason": rejection.reason}
    why |= {"archive": archive} if archive else {}
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with _lock(file), open(file, "ab", opener=_private) as stream:
            stream.write(msgspec.json.encode({REJECTED: why} | record) + b"\n")
    except OSError as error:
        message = f"{file} cannot be written ({error.strerror}). Name another file with --rejects."
        raise InputError(message, code="bad_option") from error


def erase(home: Path, archive: str, article_id: str, bodies: Sequence[str]) -> int:
    """Drop the lines in this home that are a copy of the article, by their id or by their text. Returns how many."""
    versions = [_runs(body) for body in bodies]

    def is_copy(line: bytes) -> bool:
        record = _record(line)
        # Another archive may use the same id for another article.
        if dig(record.pop(REJECTED, None), "archive") not in (None, archive):
            return False
        runs = _runs(" ".join(_texts(record)))
        return article_id in _ids(record) or any(_is_copy(runs, own) for own in versions)

    try:
        return sum(_drop(file, is_copy) for file in sorted(folder_in(home).glob("*.jsonl")))
    except OSError as error:
        message = f"A file in {folder_in(home)} cannot be rewritten ({error.strerror}). Mend that, and erase again."
        raise Unavailable(message, code="not_written") from error


def _drop(file: Path, unwanted: Callable[[bytes], bool]) -> int:
    draft, dropped = file.with_suffix(".part"), 0
    try:
        with _lock(file):
            with file.open("rb") as lines, open(draft, "wb", opener=_private) as kept:
                for line in lines:
                    if unwanted(line):
                        dropped += 1
                    else:
                        kept.write(line)
            if dropped:
                draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
    return dropped


def _lock(file: Path) -> AbstractContextManager[object]:
    """Erasure rewrites the files of a home, and would lose a line that a running load adds meanwhile."""
    is_in_a_home = file.parent == folder_in(file.parent.parent)
    return FileLock(file.parent.with_suffix(".lock")) if is_in_a_home else nullcontext()


def _record(line: bytes) -> Document:
    """Someone may have broken the line while mending it."""
    with suppress(Unreadable):
        return as_document(decode(line))
    return {UNPARSED: line.decode(errors="replace")}


def _ids(record: Document) -> set[str]:
    fields = _ID_IN_BROKEN_JSON.findall(str(record.get(UNPARSED, "")))
    return ids_in(record) | ids_in({name: _unescaped(value.strip('"')) for name, value in reversed(fields)})


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield _unescaped(value)
    for part in as_list(value) if type(value) is list else as_document(value).values():
        yield from _texts(part)


def _unescaped(text: str) -> str:
    """A line that could not be parsed still has JSON's escapes."""

    def plain(escape: re.Match[str]) -> str:
        with suppress(msgspec.DecodeError):
            return msgspec.json.decode(f'"{escape[0]}"', type=str)
        return " "

    return _ESCAPES.sub(plain, text)


def _is_copy(record: set[tuple[str, ...]], article: set[tuple[str, ...]]) -> bool:
    """A long story that happens to hold a one-line article is no copy of it."""
    shared = len(record & article)
    return 2 * shared > len(record) or (2 * shared > len(article) and shared >= _FEWEST_RUNS)


def _runs(text: str) -> set[tuple[str, ...]]:
    found = words(text)
    return {tuple(found[at : at + _RUN]) for at in range(len(found) - _RUN + 1)}


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
