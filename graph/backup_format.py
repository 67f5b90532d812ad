"""A backup's bytes.

One gzip stream, whose checksum covers all of it: a first line that names the format, then MessagePack records, each
after its length in four bytes. A Header comes first, then the nodes, the relationships, and a Summary.
"""

import gzip
import io
import zlib
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from functools import lru_cache
from typing import Any, BinaryIO, cast

import msgspec
import pytz
from msgspec.msgpack import Ext
from neo4j.spatial import CartesianPoint, Point, WGS84Point
from neo4j.time import Date, DateTime, Duration, Time

FORMAT = 1

_TITLE = b"saidwhen backup, format "
_MOST_RECORD_BYTES = 1 << 28
_DATE, _DATE_TIME, _TIME, _DURATION, _POINT = range(1, 6)
_PLAIN = frozenset({str, int, float, bool, bytes})
_WGS84 = (4326, 4979)
_date = lru_cache(maxsize=1 << 15)(Date)  # each takes the driver long to make, and an archive has few


class Header(msgspec.Struct, tag=0, array_like=True):
    archive: str
    schema: int
    release: str
    created: datetime


class Node(msgspec.Struct, tag=1, array_like=True):
    number: int
    labels: list[str]
    properties: dict[str, Any]


class Relationship(msgspec.Struct, tag=2, array_like=True):
    start: int
    end: int
    kind: str
    properties: dict[str, Any]


class Summary(msgspec.Struct, tag=3, array_like=True):
    nodes: dict[str, int]
    """By label."""
    relationships: int


Record = Header | Node | Relationship | Summary


class Unreadable(Exception):
    """The message completes a sentence that begins with the file's name."""


def write(file: BinaryIO, records: Iterable[Record]) -> None:
    encode = msgspec.msgpack.Encoder().encode
    # The lowest level: higher ones take several times as long to save a tenth.
    with io.BufferedWriter(gzip.GzipFile("", "wb", 1, file), 1 << 20) as stream:  # pyright: ignore[reportArgumentType]
        stream.write(b"%s%d\n" % (_TITLE, FORMAT))
        for record in records:
            data = encode(record)
            stream.write(len(data).to_bytes(4) + data)


def read(file: BinaryIO, *, values: bool = True) -> Iterator[tuple[Record, int]]:
    """Each record and its size. The file is whole only if this ends. Without `values`, dates stay packed."""
    decode = msgspec.msgpack.Decoder(Record, ext_hook=_unpacked if values else None).decode
    titled, record = False, None
    try:
        with gzip.GzipFile(fileobj=file, mode="rb") as stream:
            _check_title(stream.readline(64))
            titled = True
            while prefix := stream.read(4):
                if (size := int.from_bytes(prefix)) > _MOST_RECORD_BYTES:
                    raise Unreadable("is damaged")
                yield (record := decode(stream.read(size))), size
    except EOFError:
        raise Unreadable("is cut short") from None
    except (gzip.BadGzipFile, zlib.error, msgspec.DecodeError, ValueError, RecursionError):
        raise Unreadable("is damaged" if titled else "is not a saidwhen backup") from None
    if not isinstance(record, Summary):
        raise Unreadable("is cut short")


def _check_title(line: bytes) -> None:
    if not line.startswith(_TITLE):
        raise Unreadable("is not a saidwhen backup")
    if (found := int(line.removeprefix(_TITLE))) != FORMAT:
        raise Unreadable(f"has format {found}, and this saidwhen reads only {FORMAT}")


def packed(properties: dict[str, Any]) -> dict[str, Any]:
    """The driver's values as MessagePack's, to the nanosecond."""
    return {name: value if type(value) in _PLAIN else _packed(value) for name, value in properties.items()}


def _packed(value: Any) -> Any:
    match value:
        case list():
            return [item if type(item) in _PLAIN else _packed(item) for item in cast(list[Any], value)]
        case Date():
            kind, parts = _DATE, value.year_month_day
        case DateTime():
            kind, parts = _DATE_TIME, (*_zone(value), *value.year_month_day, *value.hour_minute_second_nanosecond)
        case Time():
            kind, parts = _TIME, (*_zone(value), *value.hour_minute_second_nanosecond)
        case Duration():
            kind, parts = _DURATION, (value.months, value.days, value.seconds, value.nanoseconds)
        case Point():
            kind, parts = _POINT, (value.srid, *value)
        case _:
            raise TypeError(f"A backup cannot hold a {type(value).__name__}")
    return Ext(kind, msgspec.msgpack.encode(parts))


def _zone(value: DateTime | Time) -> tuple[int | None, str | None]:
    # Not ISO text: the driver reads the offset -03:30 back as -04:30.
    offset = value.utcoffset()
    return None if offset is None else offset // timedelta(minutes=1), getattr(value.tzinfo, "zone", None)


def _unpacked(kind: int, data: memoryview) -> Any:
    parts: list[Any] = msgspec.msgpack.decode(data)
    if kind == _DATE:
        return _date(*parts)
    if kind in (_DATE_TIME, _TIME):
        minutes, name, *fields = parts
        offset = None if minutes is None else pytz.FixedOffset(minutes)
        if kind == _TIME:
            return Time(*fields, tzinfo=offset)
        moment = DateTime(*fields, tzinfo=offset)
        return moment.as_timezone(pytz.timezone(name)) if name else moment
    if kind == _DURATION:
        return Duration(months=parts[0], days=parts[1], seconds=parts[2], nanoseconds=parts[3])
    if kind == _POINT:
        return (WGS84Point if parts[0] in _WGS84 else CartesianPoint)(parts[1:])
    raise ValueError(kind)
