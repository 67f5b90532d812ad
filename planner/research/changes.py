"""What changed between two periods: who spoke, who was spoken of, and who spoke of whom."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from ...graph.columns import Ints
from .exploration import Explorer
from .grouping import Row


@dataclass(frozen=True, slots=True, kw_only=True)
class Changes:
    remarks_before: int
    remarks_after: int
    speakers: list[Row]
    spoken_of: list[Row]
    edges: list[Row]
    truncated: bool
    withheld: bool = False
    notices: tuple[str, ...] = ()


def changes(before: Explorer, after: Explorer, kinds: Sequence[str], limit: int) -> Changes:
    catalogue, allowed = before.scope.catalogue, before.scope.of_kind(kinds)
    size = len(catalogue.names)
    totals = int(before.spoke.sum()), int(after.spoke.sum())
    links = [each.links.among(allowed) for each in (before, after)]

    def entity(column: str, number: int) -> Row:
        return {column: catalogue.names[number], f"{column}_id": catalogue.entity_ids[number]}

    def shifts(events: Sequence[Ints], cells: Callable[[int], Row]) -> list[Row]:
        return _shifts(events, totals, cells, limit + 1)

    spoke = [np.repeat(np.arange(size), (each.spoke * allowed)[:size]) for each in (before, after)]
    pairs = [each.source.astype(np.int64) * size + each.target for each in links]
    speakers = shifts(spoke, lambda number: entity("speaker", number))
    spoken_of = shifts([each.target for each in links], lambda number: entity("about", number))
    edges = shifts(pairs, lambda pair: entity("speaker", pair // size) | entity("about", pair % size))
    return Changes(
        remarks_before=totals[0],
        remarks_after=totals[1],
        speakers=speakers[:limit],
        spoken_of=spoken_of[:limit],
        edges=edges[:limit],
        truncated=max(map(len, (speakers, spoken_of, edges))) > limit,
    )


def _shifts(events: Sequence[Ints], totals: tuple[int, int], cells: Callable[[int], Row], limit: int) -> list[Row]:
    """By the change in the share of all remarks, so that a period with more articles does not make everything rise."""
    things, places = np.unique(np.concatenate(events), return_inverse=True)
    before, after = (np.bincount(part, minlength=len(things)) for part in np.split(places, [len(events[0])]))
    shift = np.round(after / max(totals[1], 1) - before / max(totals[0], 1), 6)
    moved = np.flatnonzero(shift)
    return [
        cells(int(things[at])) | {"before": int(before[at]), "after": int(after[at]), "share_change": float(shift[at])}
        for at in moved[np.argsort(-np.abs(shift[moved]), kind="stable")][:limit].tolist()
    ]
