"""Reports of one occasion are one remark: each later one points to the earliest that still stands."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, timedelta

import msgspec

from ..graph.store import Transaction
from .wordings import is_mostly_in, size

_PRINTS_PER_SEARCH = 500
# A report that names no day may be following up older news. Short phrases come back by themselves, so get less time.
_LONG_REMARK = 12
_FOLLOW_UP = {True: timedelta(14), False: timedelta(2)}


class _Remark(msgspec.Struct, array_like=True, gc=False):
    key: str
    published: date
    article_id: str
    start: int
    current: bool
    kind: str
    wording: str
    setting: list[str]
    date_basis: str
    day: date
    last_day: date

    @property
    def order(self) -> tuple[date, str, int]:
        return self.published, self.article_id, self.start

    @property
    def earliest_day(self) -> date:
        if self.date_basis == "stated" or self.day < date.min + _FOLLOW_UP[True]:
            return self.day
        return self.day - _FOLLOW_UP[size(self.wording) >= _LONG_REMARK]

    def repeats(self, earlier: "_Remark") -> bool:
        if not earlier.current or earlier.order >= self.order or earlier.article_id == self.article_id:
            return False
        if self.kind == "direct" and earlier.kind != "direct":
            return False
        same_occasion = self.earliest_day <= earlier.last_day and earlier.earliest_day <= self.last_day
        reprinted = not set(self.setting).isdisjoint(earlier.setting)
        return (same_occasion or reprinted) and is_mostly_in(self.wording, earlier.wording)


def fold(tx: Transaction, versions: Sequence[str]) -> None:
    """Find the earliest report of these versions' remarks, and the later remarks of which they are the earliest."""
    (own,) = tx.run("ingest/remarks_of", versions=versions)
    if not own["keys"]:
        return
    prints = sorted({one for joined in own["prints"] for one in joined.split()})
    searches = [
        f"prints:({' '.join(prints[at : at + _PRINTS_PER_SEARCH])})" for at in range(0, len(prints), _PRINTS_PER_SEARCH)
    ]
    found: list[list[str]] = tx.run("ingest/remarks_like", searches=searches)[0]["remarks"]
    stored: dict[str, str | None] = {key: repeat_of for key, _, _, repeat_of in found}
    mine: set[str] = set(own["keys"])
    pairs = set(_pairs(mine, found))
    involved = {key for pair in pairs for key in pair}
    involved |= {earliest for key in involved if (earliest := stored[key])}
    rows = tx.run("ingest/remark_details", keys=list(involved))[0]["remarks"] if involved else list[object]()
    remarks = {remark.key: remark for remark in msgspec.convert(rows, list[_Remark])}
    earliest = stored | dict.fromkeys(mine)
    for pair in pairs:
        first, later = sorted((remarks[pair[0]], remarks[pair[1]]), key=lambda remark: remark.order)
        rival = remarks.get(earliest[later.key] or "")
        if (rival is None or first.order < rival.order) and later.repeats(first):
            earliest[later.key] = first.key
    # An earliest report that was written afresh has its old key, but has lost its relationships.
    if folds := [[key, to] for key, to in earliest.items() if to != stored.get(key) or (to and key in mine)]:
        tx.run("ingest/fold", folds=folds)


def _pairs(own: set[str], found: list[list[str]]) -> Iterator[tuple[str, str]]:
    """Each of `own` with every remark by the same speaker that shares a fingerprint."""
    sharing: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for key, prints, speaker, _ in found:
        for one in prints.split() if speaker else ():
            sharing[speaker, one].append(key)
    for keys in sharing.values():
        yield from ((key, other) for key in keys if key in own for other in keys if other != key)
