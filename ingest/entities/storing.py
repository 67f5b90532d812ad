"""Keeping the stored names and entities in step with the articles."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any

import msgspec

from ...graph.keys import key
from ...graph.store import Transaction
from .decisions import in_force
from .groups import Group, grouped
from .names import Name
from .profiles import profile
from .resolution import linked_blocks, resolve

_NAMES_PER_STEP = 1500


def count_names(tx: Transaction, mentions: Iterable[tuple[Name, date | None]]) -> None:
    """Add mentions, each with its article's day, or with None in a version that no longer stands."""
    rows: list[dict[str, Any]] = []
    names: dict[str, Name] = {}
    for name_key, same in grouped(mentions, lambda mention: mention[0].key).items():
        names[name_key] = name = same[0][0]
        days = [day for _, day in same if day]
        counts = {"articles": len(days), "first": min(days, default=None), "last": max(days, default=None)}
        rows.append({"key": name_key, "fields": name.stored(tx.archive)} | counts)
    strangers = [names[name_key] for name_key in tx.run("ingest/count_names", names=rows)[0]["strangers"]]
    newcomers = grouped((name for name in strangers if not (name.is_surname or name.apart)), lambda n: Group([n]).id)
    entities = [
        {
            "key": key(tx.archive, identity),
            "names": [name.key for name in same],
            "fields": profile(tx.archive, Group(same)),
        }
        for identity, same in newcomers.items()
    ]
    if entities:
        tx.run("ingest/introduce", entities=entities)


def resolve_owed(tx: Transaction) -> bool:
    """Resolve some of the blocks that have changed. False when none was left."""
    owed = [row["block"] for row in tx.run("entities/owed_blocks", limit=_NAMES_PER_STEP)]
    if not owed:
        return False
    decisions = in_force(tx.run("entities/decisions"))
    blocks = sorted(linked_blocks(owed, decisions))
    abandoned: list[str] = tx.run("entities/drop_unused_names", blocks=blocks)[0]["entities"]
    (row,) = tx.run("entities/names", blocks=blocks)
    names = msgspec.convert(row["names"], list[Name])
    digests = dict(row["digests"])
    meant: dict[str, str] = {}
    changed: list[dict[str, Any]] = []
    for group in resolve(names, decisions):
        fields = profile(tx.archive, group)
        meant |= dict.fromkeys((name.key for name in group.members), fields["id"])
        if fields["digest"] != digests.get(fields["id"]):
            changed.append({"key": key(tx.archive, fields["id"]), "fields": fields})
    if changed:
        tx.run("entities/put", entities=changed)
    _move(tx, [(name, meant.get(name.key)) for name in names if meant.get(name.key) != name.entity], abandoned)
    return True


def _move(tx: Transaction, moves: Sequence[tuple[Name, str | None]], abandoned: list[str]) -> None:
    if moves:
        tx.run("entities/move_names", moves=[[name.key, to and key(tx.archive, to)] for name, to in moves])
    if left := {*abandoned, *(key(tx.archive, name.entity) for name, _ in moves if name.entity)}:
        tx.run("entities/drop_unnamed", keys=sorted(left))
