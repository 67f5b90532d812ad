"""Stored labels of remarks against a proposition, and the points at which a speaker's labels turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Literal

from ...core.terms import words
from ...graph.keys import key
from ...graph.store import Store

StanceLabel = Literal["supports", "opposes", "unclear"]
Origin = Literal["model", "coder", "editor"]

# A turn must be worth more than its cost: one person's label is, and a model needs two at an end or four in the middle.
_WEIGHT: dict[Origin, float] = {"model": 1, "coder": 1_000, "editor": 1_000}
_COST_OF_A_TURN = 1.75


@dataclass(frozen=True, slots=True, kw_only=True)
class Label:
    label: StanceLabel
    origin: Origin
    by: str | None
    """The model's, coder's or editor's name. Readers are not told an editor's."""
    score: float | None = None
    """A model's confidence."""


def proposition_key(store: Store, proposition: str) -> str:
    """Letter case and punctuation do not make a new proposition."""
    return key(store.archive, "proposition", *words(proposition))


def read_labels(store: Store, proposition: str) -> dict[str, Label]:
    """By remark. An editor's label outranks a coder's, and a coder's the model's."""
    rows = store.read("research/labels", proposition=proposition_key(store, proposition))[0]["labels"]
    return {remark: Label(label=label, origin=origin, by=by, score=score) for remark, origin, label, by, score in rows}


def label_row(store: Store, proposition: str, remark: str, given: Label) -> dict[str, Any]:
    """A row for the query research/put_labels. Each origin has its own properties, so none overwrites another."""
    values = {given.origin: given.by, f"{given.origin}_label": given.label, f"{given.origin}_score": given.score}
    asked = proposition_key(store, proposition)
    return {"key": key(store.archive, asked, remark), "remark": remark, "proposition": asked, "values": values}


def turns(record: Sequence[tuple[int, int, Label]]) -> list[tuple[int, int]]:
    """Given one speaker's (first day, last day, label) in order: the places on either side of each turn.

    A model mislabels some remarks, so the record is cut into the stretches that fit its labels best, at a cost for
    each cut. Two remarks whose dates overlap are never a turn, since their order is unknown.
    """
    sided = [at for at, (_, _, given) in enumerate(record) if given.label != "unclear"]
    worth = {"supports": 0.0, "opposes": 0.0}
    came_from: list[dict[str, str]] = []
    for at in sided:
        best = max(worth, key=worth.__getitem__)
        came_from.append({side: side if worth[side] >= worth[best] - _COST_OF_A_TURN else best for side in worth})
        worth = {side: max(worth[side], worth[best] - _COST_OF_A_TURN) for side in worth}
        worth[record[at][2].label] += _WEIGHT[record[at][2].origin]
    side, fitting = max(worth, key=worth.__getitem__), list[int]()
    for at, earlier in zip(reversed(sided), reversed(came_from), strict=True):
        if record[at][2].label == side:
            fitting.append(at)
        side = earlier[side]
    return [
        (before, after)
        for before, after in pairwise(reversed(fitting))
        if record[before][2].label != record[after][2].label and record[before][1] < record[after][0]
    ]
