"""Bring an archive's columns up to date by reading only what the journal says was touched since.

Every change to the graph adds the keys of the versions and entities that it touched to the journal. Their rows are
taken out of the columns, read again, and put in where a fresh build would have them.
"""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from .columns import Catalogue, Flags, Ints, Statements, catalogue_of, digest_of, numbered, statements_of
from .store import Store

Cell = TypeVar("Cell", bound=np.generic)


@dataclass(frozen=True, slots=True)
class Tables:
    """Columns that hold every change up to the content stamp `since`, and perhaps some up to `until`."""

    since: str
    until: str
    catalogue: Catalogue
    statements: Statements | None = None


def content_of(store: Store) -> str:
    return store.read("research/content")[0]["content"]


def follow(store: Store, old: Tables) -> Tables | None:
    """None if the journal does not lead from those tables to today, as after a large load or a restore."""
    content = content_of(store)
    steps = {row["before"]: row for row in store.read("research/journal", since=old.since)}
    passed, touched = [old.since], set[str]()
    while passed[-1] != content and (step := steps.pop(passed[-1], None)):
        passed.append(step["after"])
        touched.update(step["touched"])
    if passed[-1] != content or old.until not in passed:
        return None
    (row,) = store.read("research/touched", keys=sorted(touched))
    fresh = catalogue_of(row["versions"], row["entities"])
    catalogue, versions, entities = _catalogue(old.catalogue, fresh, touched)
    statements = None
    if old.statements:
        added = statements_of(store.read("research/statements_of_versions", keys=fresh.version_keys), catalogue)
        statements = _statements(old.statements, added, catalogue, versions, entities)
    return Tables(content, content_of(store), catalogue, statements)


@dataclass(frozen=True)
class _Splice:
    """Takes rows out of a table and puts fresh ones in."""

    kept: Flags
    at: Ints
    """For each fresh row, in order, the number of kept rows that go before it."""

    def column(self, old: NDArray[Cell], fresh: NDArray[Cell]) -> NDArray[Cell]:
        return np.insert(old[self.kept], self.at, fresh)

    def texts(self, old: Sequence[str], fresh: Sequence[str]) -> list[str]:
        return self.column(np.array(old, object), np.array(fresh, object)).tolist()

    def coded(self, labels: list[str], codes: Ints, fresh_labels: list[str], fresh: Ints) -> tuple[list[str], Ints]:
        used = np.flatnonzero(np.bincount(codes[self.kept], minlength=len(labels))[: len(labels)]).tolist()
        merged = sorted(dict.fromkeys([*(labels[code] for code in used), *fresh_labels]))
        numbers = numbered(merged)

        def recoded(names: list[str]) -> Ints:
            return np.array([numbers.get(name, len(merged)) for name in (*names, "")], np.int32)

        return merged, self.column(recoded(labels)[codes], recoded(fresh_labels)[fresh])

    @cached_property
    def added(self) -> Ints:
        """The new numbers of the fresh rows."""
        return (self.at + np.arange(len(self.at))).astype(np.int32)

    @cached_property
    def moved(self) -> Ints:
        """The new number of each old row, or -1."""
        moved = np.full(len(self.kept), -1, np.int32)
        moved[self.kept] = np.delete(np.arange(np.count_nonzero(self.kept) + len(self.at), dtype=np.int32), self.added)
        return moved


def _splice_of(kept: Flags, places: Ints | Sequence[int]) -> _Splice:
    """`places` are the fresh rows' among all the old ones."""
    return _Splice(kept, np.append(0, np.cumsum(kept))[np.asarray(places, np.intp)])


def _catalogue(old: Catalogue, fresh: Catalogue, touched: Collection[str]) -> tuple[Catalogue, Ints, Ints]:
    """With the new number of each untouched version, and of each entity and of "nobody"."""

    def splice(keys: list[str], added: int, order: Any) -> _Splice:
        rows = range(len(keys))
        places = [bisect_left(rows, order(fresh, n), key=lambda row: order(old, row)) for n in range(added)]
        return _splice_of(np.array([each not in touched for each in keys], bool), places)

    versions = splice(old.version_keys, len(fresh.version_keys), _version_order)
    entities = splice(old.entity_keys, len(fresh.entity_keys), _entity_order)
    article_ids, article = versions.coded(old.article_ids, old.article, fresh.article_ids, fresh.article)
    outlets, outlet = versions.coded(old.outlets, old.outlet, fresh.outlets, fresh.outlet)
    genres, genre = versions.coded(old.genres, old.genre, fresh.genres, fresh.genre)
    kinds, kind = entities.coded(old.kinds, old.kind, fresh.kinds, fresh.kind)
    hashes, current = versions.texts(old.hashes, fresh.hashes), versions.column(old.current, fresh.current)
    catalogue = Catalogue(
        digest=digest_of(map(article_ids.__getitem__, article.tolist()), hashes, current.tolist()),
        article_ids=article_ids,
        outlets=outlets,
        genres=genres,
        entity_keys=entities.texts(old.entity_keys, fresh.entity_keys),
        entity_ids=entities.texts(old.entity_ids, fresh.entity_ids),
        names=entities.texts(old.names, fresh.names),
        kinds=kinds,
        kind=kind,
        mentions=entities.column(old.mentions, fresh.mentions),
        version_keys=versions.texts(old.version_keys, fresh.version_keys),
        hashes=hashes,
        number=versions.column(old.number, fresh.number),
        article=article,
        outlet=outlet,
        genre=genre,
        published=versions.column(old.published, fresh.published),
        opened=versions.column(old.opened, fresh.opened),
        closed=versions.column(old.closed, fresh.closed),
        current=current,
    )
    nobody = len(catalogue.names)
    moved = np.append(entities.moved, np.int32(nobody))
    for gone in np.flatnonzero(~entities.kept).tolist():
        moved[gone] = catalogue.entity_numbers.get(old.entity_ids[gone], nobody)
    return catalogue, versions.moved, moved


def _version_order(catalogue: Catalogue, row: int) -> tuple[str, int]:
    return catalogue.article_ids[int(catalogue.article[row])], int(catalogue.number[row])


def _entity_order(catalogue: Catalogue, row: int) -> tuple[str, str]:
    return catalogue.names[row], catalogue.entity_ids[row]


def _statements(old: Statements, fresh: Statements, catalogue: Catalogue, versions: Ints, entities: Ints) -> Statements:
    version = versions.take(old.version)
    kept = version >= 0
    # A version is replaced whole, so its date and its rank by day of publication settle where a row goes.
    rank = np.argsort(np.argsort(catalogue.published, kind="stable"))

    def order(first: Ints, last: Ints, version: Ints) -> Ints:
        return first.astype(np.int64) << 36 | (last - first).astype(np.int64) << 25 | rank.take(version)

    staying = order(old.first[kept], old.last[kept], version[kept])
    rows = _Splice(kept, np.searchsorted(staying, order(fresh.first, fresh.last, fresh.version)))
    by_key = _splice_of(kept.take(old.by_key), old.places_by_key(fresh.key[fresh.by_key]))
    roles, role = rows.coded(old.roles, old.role, fresh.roles, fresh.role)
    about_row = np.concatenate([rows.moved.take(old.about_row), rows.added[fresh.about_row]])
    about_entity = np.concatenate([entities.take(old.about_entity), fresh.about_entity])
    pairs = (about_row.astype(np.int64) << 32 | about_entity)[(about_row >= 0) & (about_entity < len(catalogue.names))]
    pairs.sort(kind="stable")  # Nearly in order already, which this kind of sort profits from.
    return Statements(
        roles=roles,
        key=rows.column(old.key, fresh.key),
        by_key=by_key.column(rows.moved.take(old.by_key), rows.added[fresh.by_key]),
        version=rows.column(version, fresh.version),
        start=rows.column(old.start, fresh.start),
        lead=rows.column(rows.moved.take(old.lead), rows.added[fresh.lead]),
        direct=rows.column(old.direct, fresh.direct),
        repeat=rows.column(old.repeat, fresh.repeat),
        speaker=rows.column(entities.take(old.speaker), fresh.speaker),
        role=role,
        first=rows.column(old.first, fresh.first),
        last=rows.column(old.last, fresh.last),
        about_row=(pairs >> 32).astype(np.int32),
        about_entity=pairs.astype(np.int32),
    )
