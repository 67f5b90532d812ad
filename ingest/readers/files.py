"""Folders, gzip and zip, opened as plain streams of bytes within the limit on unpacked size."""

import gzip
import io
import os
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePath
from typing import IO, Any, NoReturn

from ...core.errors import InputError
from .items import Unreadable
from .options import FREE_UNPACKED_BYTES, MOST_PACKING_RATIO

Opener = Callable[[], AbstractContextManager[Any]]

_CHUNK = 1 << 16
_DAMAGE = (OSError, EOFError, zlib.error, zipfile.BadZipFile, NotImplementedError)


@dataclass(frozen=True, slots=True)
class File:
    """Bytes that can be read more than once."""

    name: str
    opener: Opener
    most_bytes: int
    named: bool = True
    """The user named this very file, and not a folder or zip that holds it."""

    @classmethod
    def of_bytes(cls, name: str, data: bytes) -> "File":
        return cls(name, partial(io.BytesIO, data), len(data))

    @property
    def path(self) -> PurePath:
        path = PurePath(self.name)
        return path.with_suffix("") if path.suffix.lower() == ".gz" else path

    @contextmanager
    def open(self) -> Generator[io.BufferedReader]:
        try:
            with self.opener() as stream:
                plain: Any = gzip.GzipFile(fileobj=stream) if _starts_with(stream, b"\x1f\x8b") else stream
                yield io.BufferedReader(_Metered(plain, self.most_bytes), _CHUNK)
        except _DAMAGE as error:
            raise _damaged(error) from None

    @contextmanager
    def open_seekable(self) -> Generator[IO[bytes]]:
        """For the formats that are read from their end. Packed ones are first copied to a temporary file."""
        with self.open() as stream, self.opener() as stored:
            if not _starts_with(stored, b"\x1f\x8b") and not isinstance(stored, zipfile.ZipExtFile):
                yield stored
                return
            with tempfile.TemporaryFile() as copy:
                shutil.copyfileobj(stream, copy)
                copy.seek(0)
                yield copy

    def head(self, size: int = _CHUNK) -> bytes:
        with self.open() as stream:
            return stream.read(size)

    def whole(self, most: int) -> bytes:
        data = self.head(most + 1)
        if len(data) > most:
            raise Unreadable(f"The file is over the limit of {most:,} bytes for its format. Split it")
        return data

    def encoding(self) -> str:
        """For text that cannot declare one: what spreadsheets and editors write English in."""
        import chardet

        with self.open() as stream:
            sample = next((chunk for chunk in iter(partial(stream.read, _CHUNK), b"") if not chunk.isascii()), b"")
            sample += stream.read(_CHUNK)
        usual = ("utf-8", "utf-8-sig", "utf-16", "cp1252")
        return chardet.detect(sample, include_encodings=usual, no_match_encoding="utf-8")["encoding"] or "utf-8"


class _Metered(io.RawIOBase):
    def __init__(self, stream: Any, most: int) -> None:
        self._stream = stream
        self._most = most
        self._seen = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        # read1 hands over what came before a damaged block.
        data = self._stream.read1(len(buffer))
        self._seen += len(data)
        if self._seen > self._most:
            raise _too_large(self._most)
        buffer[: len(data)] = data
        return len(data)


def _starts_with(stream: IO[bytes], magic: bytes) -> bool:
    found = stream.read(len(magic))
    stream.seek(0)
    return found == magic


def _damaged(error: Exception) -> Unreadable:
    cause = getattr(error, "strerror", None) or error
    return Unreadable(f"The file cannot be read to its end ({cause}). Check it, or copy it again")


def _too_large(most: int) -> Unreadable:
    return Unreadable(f"The file unpacks to more than its limit of {most:,} bytes. If it is sound, unpack it first")


def files_in(paths: Iterable[str | os.PathLike[str]]) -> Iterator[File]:
    """A missing path is an error at once, before any file is read."""
    roots = [Path(path) for path in paths]
    for root in roots:
        if not root.exists():
            raise InputError(f"{root} does not exist. Check the path.", code="missing_file")
    return (file for root in roots for file in _files_at(root, named=True, seen=set()))


def _files_at(path: Path, *, named: bool, seen: set[Path]) -> Iterator[File]:
    name = str(path).encode(errors="replace").decode()
    try:
        if path.is_dir():
            if path.resolve() not in seen:
                seen.add(path.resolve())
                for child in sorted(path.iterdir()):
                    if not _is_litter(child.name) and not _holds_page_assets(child):
                        yield from _files_at(child, named=False, seen=seen)
        elif path.is_file() or not named:
            file = File(name, partial(path.open, "rb"), _most_bytes(path.stat().st_size), named)
            if path.is_file():
                yield from _members(file) if path.suffix.lower() == ".zip" else [file]
        else:
            yield from _piped(name, path)
    except _DAMAGE as error:
        yield File(name, partial(_refuse, _damaged(error)), 0)


def _piped(name: str, path: Path) -> Iterator[File]:
    with path.open("rb") as pipe, tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "input")
        with copy.open("wb") as stream:
            shutil.copyfileobj(pipe, stream)
        yield File(name, partial(copy.open, "rb"), _most_bytes(copy.stat().st_size))


def _members(file: File) -> Iterator[File]:
    with file.opener() as stream, zipfile.ZipFile(stream) as archive:
        members = sorted(archive.infolist(), key=lambda member: member.filename)
        if sum(member.file_size for member in members) > file.most_bytes:
            yield replace(file, opener=partial(_refuse, _too_large(file.most_bytes)))
            return
        for member in members:
            if member.is_dir() or any(map(_is_litter, member.filename.split("/"))):
                continue
            opener = partial(archive.open, member)
            if member.flag_bits & 1:
                opener = partial(_refuse, Unreadable("The file has a password. Unpack it first"))
            # A gzip inside shares the zip's allowance, so packing twice gains nothing.
            share = (FREE_UNPACKED_BYTES // len(members)) + MOST_PACKING_RATIO * member.compress_size
            yield File(f"{file.name}/{member.filename}", opener, max(member.file_size, share), named=False)


def _refuse(reason: Unreadable) -> NoReturn:
    raise reason


def _most_bytes(packed: int) -> int:
    return FREE_UNPACKED_BYTES + MOST_PACKING_RATIO * packed


def _is_litter(name: str) -> bool:
    return name.startswith(("~$", "__MACOSX")) or (name.startswith(".") and name not in (".", ".."))


def _holds_page_assets(path: Path) -> bool:
    """A browser saves story.html with its frames and advertisements in story_files."""
    stem = path.name.removesuffix("_files")
    return stem != path.name and any(path.with_name(stem + suffix).exists() for suffix in (".html", ".htm"))
