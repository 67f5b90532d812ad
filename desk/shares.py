"""How the answers to readers' questions were decided."""

from dataclasses import dataclass
from datetime import date
from typing import get_args

from ..core.answers import Decision
from ..graph.store import Store


@dataclass(frozen=True, slots=True, kw_only=True)
class Share:
    decision: Decision
    answers: int
    share: float
    reasons: dict[str, int]


def shares(store: Store, since: date = date.min) -> list[Share]:
    """Counts receipts, so repeats that a cache answered count once."""
    rows = store.read("desk/decisions", since=since.isoformat(), kind="ask")
    total = sum(row["answers"] for row in rows)
    found: list[Share] = []
    for decision in get_args(Decision):
        reasons = {row["reason"]: row["answers"] for row in rows if row["decision"] == decision}
        answers = sum(reasons.values())
        found.append(Share(decision=decision, answers=answers, share=round(answers / (total or 1), 4), reasons=reasons))
    return found
