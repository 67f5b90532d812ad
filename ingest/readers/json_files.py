"""JSON and JSON Lines, told apart by content. Large files are streamed."""

import codecs
import io
import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

import msgspec

from .documents import TOO_DEEP, WRAPPERS, found_in
from .files import File
from .items import Found, Unreadable, as_document
from .options import MOST_NESTING, MOST_RECORD_BYTES, ReadOptions

UNPARSED = "_unparsed"
"""The key under which a rejects file keeps a line that is not JSON."""

_TOO_LARGE = f"The record is over the limit of {MOST_RECORD_BYTES:,} bytes. Split or trim it"
_CHUNK = 1 << 16


def read(file: File, options: ReadOptions) -> Iterator[Found]:
    if _is_lines(file, options):
        return _read_lines(file, options)
    with file.open() as stream:
        data = _utf8(stream, options).read(MOST_RECORD_BYTES + 1)
    if len(data) <= MOST_RECORD_BYTES:
        try:
            return found_in(decode(data), "", options)
        except Unreadable as error:
            if not data.lstrip().startswith(b"["):
                raise
            return _salvage(file, options, error)
    return _stream(file, options)


def decode(data: bytes) -> Any:
    try:
        try:
            return msgspec.json.decode(data)
        except msgspec.DecodeError:
            # Python and pandas write NaN, and scrapers leave tabs in strings. Encoding refuses half a character.
            value = json.loads(data.decode(), strict=False, parse_constant=lambda _: None)
            return msgspec.json.decode(msgspec.json.encode(value))
    except UnicodeDecodeError:
        raise Unreadable("The text is not UTF-8. Save it as UTF-8, or give --encoding, such as cp1252") from None
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at column {error.colno}"
        reason = f"This is not valid JSON ({cause}). Look for a cut end, a stray comma, a comment or a code fence"
        raise Unreadable(reason, f"line {error.lineno}") from None
    except (ValueError, msgspec.DecodeError) as error:
        raise Unreadable(f"This is not valid JSON ({str(error)[:100]}). Mend it") from None
    except RecursionError:
        raise Unreadable(TOO_DEEP) from None


def _utf8(stream: io.BufferedReader, options: ReadOptions) -> io.BufferedReader:
    if options.encoding:
        stream = io.BufferedReader(_Recoded(io.TextIOWrapper(stream, options.encoding, "surrogateescape")))
    if stream.peek(3).startswith(codecs.BOM_UTF8):
        stream.read(3)
    return stream


class _Recoded(io.RawIOBase):
    def __init__(self, text: io.TextIOWrapper) -> None:
        self._text = text
        self._rest = b""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._rest or self._text.read(_CHUNK).encode(errors="surrogatepass")
        size = min(len(buffer), len(data))
        buffer[:size], self._rest = data[:size], data[size:]
        return size


def _lines(file: File, options: ReadOptions) -> Iterator[tuple[int, bytes]]:
    """Lines that hold something. Of one past the limit, only the start is kept."""
    with file.open() as opened:
        # Latin-1 maps bytes to characters one to one, which lends bytes the line ends of text: LF, CRLF and CR.
        stream = io.TextIOWrapper(_utf8(opened, options), "latin-1")
        for number, line in enumerate(iter(lambda: stream.readline(MOST_RECORD_BYTES + 1), ""), 1):
            if not line.isspace() and not line.startswith("```"):
                yield number, line.encode("latin-1").removeprefix(codecs.BOM_UTF8)
            rest = line
            while len(rest) > MOST_RECORD_BYTES and not rest.endswith("\n"):
                rest = stream.readline(MOST_RECORD_BYTES + 1)


def _is_lines(file: File, options: ReadOptions) -> bool:
    """One of the first two lines is a whole object, and the file does not open an array."""
    by_name = file.path.suffix.lower() in (".jsonl", ".ndjson")
    lines = [line.strip() for _, line in islice(_lines(file, options), 1 if by_name else 2)]
    if not lines or lines[0].startswith(b"[") or lines[0] == b"{":
        return False
    for line in lines if not by_name else ():
        with suppress(Unreadable):
            if len(lines) > 1 and lines[1].startswith(b"{") and as_document(decode(line)):
                return True
    return by_name


def _read_lines(file: File, options: ReadOptions) -> Iterator[Found]:
    for number, line in _lines(file, options):
        place = f"line {number}"
        if len(line) > MOST_RECORD_BYTES:
            yield Unreadable(_TOO_LARGE, place)
            continue
        try:
            value = decode(line)
            if isinstance(mended := as_document(value).get(UNPARSED), str):
                line = mended.encode()
                value = decode(line)
        except Unreadable as error:
            yield Unreadable(str(error), place, line.decode(errors="replace").rstrip())
        else:
            yield from found_in(value, place, options)


def _salvage(file: File, options: ReadOptions, fault: Unreadable) -> Iterator[Found]:
    """The records before the fault, and then the fault, with its line."""
    with suppress(Unreadable):
        yield from _stream(file, options)
    yield fault


class _Counted:
    """Stops a record that is too large before it is all in memory."""

    def __init__(self, stream: io.BufferedReader) -> None:
        self._stream = stream
        self.in_record = 0

    def read(self, size: int) -> bytes:
        data = self._stream.read(size)
        self.in_record += len(data)
        if self.in_record > MOST_RECORD_BYTES + _CHUNK:
            raise Unreadable(f"{_TOO_LARGE}, or save the records as an array or as JSON Lines")
        return data


def _stream(file: File, options: ReadOptions) -> Iterator[Found]:
    """The objects of the outermost arrays that are the file itself or lie under a usual wrapper's key."""
    import ijson

    library: Any = ijson
    number, depth, key = 0, 0, ""
    array_depth: int | None = None
    builder: Any = None
    with file.open() as opened:
        stream = _Counted(_utf8(opened, options))
        try:
            for event, value in library.basic_parse(stream, use_float=True, buf_size=_CHUNK):
                if event == "start_map" and depth == array_depth:
                    builder = library.ObjectBuilder()
                depth += (event in ("start_map", "start_array")) - (event in ("end_map", "end_array"))
                if depth > MOST_NESTING:
                    raise Unreadable(TOO_DEEP)
                if builder is not None:
                    builder.event(event, value)
                    if depth == array_depth:
                        number += 1
                        yield from found_in(builder.value, f"record {number}", options)
                        builder, stream.in_record = None, 0
                elif event == "map_key":
                    key = value
                elif event == "start_array" and array_depth is None and (depth == 1 or key.lower() in WRAPPERS):
                    array_depth = depth
                elif array_depth is not None and depth < array_depth:
                    array_depth = None
        except (library.JSONError, Unreadable, UnicodeError) as error:
            cause = str(error).splitlines()[0] if str(error) else "it ends early"
            reason = cause if isinstance(error, Unreadable) else f"This is not valid JSON ({cause}). Mend it"
            raise Unreadable(f"{reason}. Nothing after it was read", f"record {number + 1}") from None
    if not number:
        raise Unreadable("The file holds no array of records. Save it as an array or as JSON Lines")
