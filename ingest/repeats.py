"""Reports of one occasion are one remark: each later one points to the earliest that still stands."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date

import msgspec

from ..graph.store import Transaction
from .wordings import UNIQUE, is_mostly_in, occasion

_PRINTS_PER_SEARCH = 500


class Remark(msgspec.Struct, array_like=True, gc=False):
    key: str
    report: tuple[date, str]
    """When it was published, and the article's id."""
    start: int
    stands: bool
    kind: str
    wording: str
    setting: list[str]
    date_basis: str
    day: date
    last_day: date

    @property
    def order(self) -> tuple[tuple[date, str], int]:
        return self.report, self.start

    def repeats(self, earlier: "Remark") -> bool:
        if not earlier.stands or earlier.report[1] == self.report[1] or (self.kind == "direct" != earlier.kind):
            return False
        if not is_mostly_in(self.wording, earlier.wording):
            return False
        mine, theirs = (occasion(one.day, one.last_day, one.date_basis, one.wording) for one in (self, earlier))
        shared = set(self.setting).intersection(earlier.setting)
        # Years later, one new sentence may be the news: "That was my promise, and I withdraw it."
        is_recalled = (
            UNIQUE in shared and self.date_basis != "stated" and is_mostly_in(self.wording, earlier.wording, 1)
        )
        return mine.overlap(theirs) is not None or is_recalled or bool(shared - {UNIQUE})


def fold(tx: Transaction, versions: Sequence[str]) -> None:
    """Find the earliest report of these versions' remarks, and the later remarks of which they are the earliest."""
    (row,) = tx.run("ingest/remarks_of", versions=versions)
    own: set[str] = set(row["keys"])
    if not own:
        return
    prints = sorted({one for joined in row["prints"] for one in joined.split()})
    chunks = (prints[at : at + _PRINTS_PER_SEARCH] for at in range(0, len(prints), _PRINTS_PER_SEARCH))
    # With a weight of 0, Lucene gathers no statistics for a score, which would be most of its work.
    found = tx.run("ingest/remarks_like", searches=[f"prints:({' '.join(chunk)})^0" for chunk in chunks])[0]["remarks"]
    stored: dict[str, str | None] = {key: repeat_of for key, _, _, repeat_of in found}
    earliest = stored | dict.fromkeys(own)
    if circles := _circles(own, found):
        involved = {one for circle in circles for key in circle for one in (key, stored[key]) if one}
        rows = tx.run("ingest/remark_details", keys=list(involved))[0]["remarks"]
        remarks = {remark.key: remark for remark in msgspec.convert(rows, list[Remark])}
        for circle in circles:
            _compare(sorted((remarks[key] for key in circle), key=lambda one: one.order), own, earliest, remarks)
    # An earliest report that was written afresh has its old key, but has lost its relationships.
    if folds := [[key, to] for key, to in earliest.items() if to != stored.get(key) or (to and key in own)]:
        tx.run("ingest/fold", folds=folds)


def _circles(own: set[str], found: list[list[str]]) -> set[tuple[str, ...]]:
    """Remarks by one speaker that share a fingerprint, with one of `own` among them."""
    sharing: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for key, prints, speaker, _ in found:
        for one in prints.split() if speaker else ():
            sharing[speaker, one].append(key)
    return {tuple(keys) for keys in sharing.values() if len(keys) > 1 and not own.isdisjoint(keys)}


def _compare(circle: list[Remark], own: set[str], earliest: dict[str, str | None], remarks: dict[str, Remark]) -> None:
    """Older remarks have met each other before, so they meet only the new ones."""
    new = [remark for remark in circle if remark.key in own]
    for later in circle:
        rival = remarks.get(earliest[later.key] or "")
        for first in circle if later.key in own else new:
            if first.report >= later.report or (rival and first.order >= rival.order):
                break
            if later.repeats(first):
                earliest[later.key] = first.key
                break
