"""An archive's articles, entities and statements as columns of numbers, read from Neo4j. They hold no article text.

Every table and every list of labels is sorted by content alone. So a row's number is its place in a total order that
depends on neither the order of loading nor any other archive.
"""

import hashlib
from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.dates import Period
from .keys import key
from .store import Row, Store

Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]

NEVER = 99_999_999
"""Days are numbers such as 20140312. This one, after them all, stands for no day."""
_KEY_BYTES = 44
KEY = f"S{_KEY_BYTES}"


@dataclass(frozen=True)
class Catalogue:
    """Versions by article id, and entities by name. A code one past the end of its labels means "none"."""

    digest: str
    article_ids: list[str]
    outlets: list[str]
    genres: list[str]
    entity_keys: list[str]
    entity_ids: list[str]
    names: list[str]
    kinds: list[str]
    kind: Ints
    mentions: Ints
    """The standing articles that name each entity."""
    version_keys: list[str]
    """This and the columns below have a row for each version."""
    hashes: list[str]
    number: Ints
    article: Ints
    outlet: Ints
    genre: Ints
    published: Ints
    opened: Ints
    closed: Ints
    current: Flags

    @cached_property
    def entity_numbers(self) -> dict[str, int]:
        return numbered(self.entity_ids)

    @cached_property
    def version_numbers(self) -> dict[str, int]:
        return numbered(self.version_keys)

    def kind_of(self, entity: int) -> str:
        return self.kinds[int(self.kind[entity])]

    def visible(self, as_of: date | None) -> Flags:
        """The versions that readers see now, or saw on that day."""
        if as_of is None:
            return self.current
        return (self.opened <= day_number(as_of)) & (self.closed > day_number(as_of))


@dataclass(frozen=True, eq=False)
class Statements:
    """By the date said, then the day published, the article and the place in it. Undated ones come last."""

    roles: list[str]
    key: NDArray[np.bytes_]
    by_key: Ints
    """The rows in the order of their keys."""
    version: Ints
    start: Ints
    lead: Ints
    """The row of the remark's first statement."""
    direct: Flags
    repeat: Flags
    speaker: Ints
    role: Ints
    first: Ints
    last: Ints
    about_row: Ints
    about_entity: Ints
    """With `about_row`: a pair for each entity that a statement is about, in the order of the rows."""

    def rows_of(self, keys: Sequence[str]) -> Ints:
        """The rows of those of these keys that are here."""
        if not len(self.key):
            return self.lead
        wanted = np.array(
            sorted(each.encode(errors="replace") for each in keys), KEY
        )  # In order, they are found sooner.
        rows = self.by_key[np.minimum(self.places_by_key(wanted), len(self.key) - 1)]
        return rows[self.key[rows] == wanted]

    @cached_property
    def dates(self) -> tuple[Ints, Ints]:
        """Each row's number among the distinct dates, and a row for each of those."""
        new = (np.diff(self.first, prepend=0) != 0) | (np.diff(self.last, prepend=0) != 0)
        return np.cumsum(new) - 1, np.flatnonzero(new)

    def places_by_key(self, keys: NDArray[np.bytes_]) -> Ints:
        """Where in `by_key` these keys are, or would go."""
        return np.searchsorted(self.key, keys, sorter=self._by_key)

    @cached_property
    def _by_key(self) -> Ints:
        """In the type that numpy would otherwise convert it to for each search."""
        return self.by_key.astype(np.intp)


def day_number(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def day_text(number: int) -> str:
    return f"{number // 10_000:04}-{number // 100 % 100:02}-{number % 100:02}"


def said_on(first: int, last: int) -> str | None:
    """The partial date that runs between these days."""
    if first == NEVER:
        return None
    return day_text(first)[: 10 if first == last else 7 if first // 100 == last // 100 else 4]


def numbered(labels: Iterable[str]) -> dict[str, int]:
    return {label: number for number, label in enumerate(labels)}


def read_catalogue(store: Store) -> Catalogue:
    """A record for each row: all of a large archive's in one would not fit in Neo4j's heap."""
    versions, entities = store.stream("research/versions"), store.stream("research/entities")
    return catalogue_of((row["cells"] for row in versions), (row["cells"] for row in entities))


def read_statements(store: Store, catalogue: Catalogue, speakers: Sequence[str] = ()) -> Statements:
    """Those of these entity ids, or all."""
    if not speakers:
        return statements_of(store.stream("research/statements"), catalogue)
    keys = [key(store.archive, each) for each in speakers]
    return statements_of(store.read("research/statements_of_speakers", keys=keys), catalogue)


def catalogue_of(versions: Iterable[list[Any]], entities: Iterable[list[Any]]) -> Catalogue:
    ids, numbers, keys, hashes, outlets, genres, current, published, opened, closed = _transposed(sorted(versions), 10)
    names, entity_ids, entity_keys, kinds, mentions = _transposed(sorted(entities), 5)
    (article_ids, article), (outlet_labels, outlet), (genre_labels, genre), (kind_labels, kind) = map(
        _coded, (ids, outlets, genres, kinds)
    )
    return Catalogue(
        digest=digest_of(ids, hashes, current),
        article_ids=article_ids,
        outlets=outlet_labels,
        genres=genre_labels,
        entity_keys=entity_keys,
        entity_ids=entity_ids,
        names=names,
        kinds=kind_labels,
        kind=kind,
        mentions=np.array(mentions, np.int32),
        version_keys=keys,
        hashes=hashes,
        number=np.array(numbers, np.int32),
        article=article,
        outlet=outlet,
        genre=genre,
        published=_days(published)[0],
        opened=_days(opened)[0],
        closed=_days(closed)[0],
        current=np.array(current, bool),
    )


def digest_of(article_ids: Iterable[str], hashes: Iterable[str], current: Iterable[bool]) -> str:
    standing = sorted(
        f"{content} {name}\n" for name, content, now in zip(article_ids, hashes, current, strict=True) if now
    )
    return hashlib.sha256("".join(standing).encode()).hexdigest()


def statements_of(records: Iterable[Row], catalogue: Catalogue) -> Statements:
    arrived = _Arrivals(catalogue)
    for record in records:
        for cells in record["statements"]:
            arrived.add(cells)
    keys = np.frombuffer(arrived.keys, KEY)
    version, start, remark, direct, repeat, speaker, role, said = np.asarray(arrived.cells).reshape(-1, 8).T
    (role_labels, role_codes), (first, last) = _coded(list(arrived.roles)), _days(list(arrived.dates))
    order = np.lexsort((keys, start, version, catalogue.published[version], last[said], first[said]))
    keys, version, start, said = keys[order], version[order], start[order], said[order]
    about_row, about_entity = np.asarray(arrived.about).reshape(-1, 2).T
    pairs = np.sort(np.argsort(order)[about_row] << 32 | about_entity)
    return Statements(
        roles=role_labels,
        key=keys,
        by_key=np.argsort(keys).astype(np.int32),
        version=version,
        start=start,
        lead=_leads(version, remark[order], start),
        direct=direct[order].astype(bool),
        repeat=repeat[order].astype(bool),
        speaker=speaker[order],
        role=role_codes[role[order]],
        first=first[said],
        last=last[said],
        about_row=(pairs >> 32).astype(np.int32),
        about_entity=pairs.astype(np.int32),
    )


class _Arrivals:
    """Statements become numbers as they arrive. Kept as Python's strings, they would take ten times the memory."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._versions, self._entities = catalogue.version_numbers, catalogue.entity_numbers
        self.keys, self.cells, self.about = bytearray(), array("i"), array("i")
        self.roles: dict[str | None, int] = {}
        self.dates: dict[str | None, int] = {}

    def add(self, cells: list[Any]) -> None:
        name, within, start, remark, kind, speaker, role, said, repeat, about = cells
        if (version := self._versions.get(within)) is None:
            return
        entities, row = self._entities, len(self.keys) // _KEY_BYTES
        self.keys += name.encode().ljust(_KEY_BYTES, b"\0")
        self.cells.extend((version, start, remark, kind == "direct", repeat, entities.get(speaker, len(entities))))
        self.cells.extend((self.roles.setdefault(role, len(self.roles)), self.dates.setdefault(said, len(self.dates))))
        for each in entities.keys() & (about or ()):
            self.about.extend((row, entities[each]))


def _leads(version: Ints, remark: Ints, start: Ints) -> Ints:
    in_text = np.argsort(start, kind="stable")
    remarks = (version.astype(np.int64) << 32) + remark
    distinct, earliest = np.unique(remarks[in_text], return_index=True)
    return in_text[earliest][np.searchsorted(distinct, remarks)].astype(np.int32)


def _transposed(rows: Sequence[Sequence[Any]], width: int) -> list[list[Any]]:
    return [[row[column] for row in rows] for column in range(width)]


def _coded(values: Sequence[str | None]) -> tuple[list[str], Ints]:
    labels = sorted(filter(None, set(values)))
    numbers = numbered(labels)
    return labels, np.array([numbers.get(value or "", len(labels)) for value in values], np.int32)


def _days(dates: Sequence[str | None]) -> tuple[Ints, Ints]:
    """The first and last day of each partial date."""
    labels, codes = _coded(dates)
    ends = [(day_number(period.first), day_number(period.last)) for period in map(Period.of, labels)]
    first, last = np.array([*ends, (NEVER, NEVER)], np.int32).T
    return first[codes], last[codes]
