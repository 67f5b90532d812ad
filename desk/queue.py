"""The durable queue of what waits for an editor."""

import secrets
from dataclasses import dataclass
from typing import Any, Literal, get_args

import msgspec

from ..core.dates import utc_now
from ..core.errors import NotFound
from ..graph.keys import key
from ..graph.sources import changed_sources
from ..graph.store import Store
from . import webhook
from .ledger import Ledger
from .policy import Policy

Kind = Literal["held", "draft", "sample", "report", "claim"]
State = Literal["open", "signed", "cleared", "rejected", "erased"]

_MOST_NOTES = 20


@dataclass(frozen=True, slots=True, kw_only=True)
class Item:
    id: str
    kind: Kind
    """A reader's held answer, a held draft from `verify`, a random sample, a reader's report, or a claim check."""
    state: State
    reason: str
    subject: str
    """A hash of the question, the same for its repeats."""
    question: str | None = None
    receipt_id: str
    times: int
    notes: tuple[str, ...] = ()
    """From readers' reports."""
    opened: str
    editor: str | None = None
    decided: str | None = None
    signed_receipt_id: str | None = None


@dataclass(frozen=True, slots=True)
class Queue:
    store: Store
    ledger: Ledger
    policy: Policy

    def add(
        self,
        kind: Kind,
        *,
        subject: str,
        receipt_id: str,
        reason: str,
        question: str | None = None,
        note: str = "",
    ) -> Item | None:
        """One item for all repeats of a subject. None if the queue has no room for this kind."""
        from ..graph import desk_nodes

        # What was published is judged answer by answer; what was held, question by question.
        identity = self.key(kind, receipt_id if kind in ("sample", "report") else subject)
        (space,) = self.store.read("desk/room_in_queue", key=identity, kind=kind, limit=self.policy.queue_limit)
        if not space["room"]:
            return None
        stored = desk_nodes.QueueItem.checked(
            key=identity,
            kind=kind,
            reason=reason,
            subject=subject,
            question=question,
            receipt_id=receipt_id,
            notes=[note] if note else [],
            opened=utc_now(),
        )
        (row,) = self.store.write(
            "desk/enqueue",
            item=stored | {"id": secrets.token_hex(5)},
            receipt_key=self.ledger.key(receipt_id),
            replace=self._is_stale(space["receipt_id"], receipt_id),
            most_notes=_MOST_NOTES,
        )
        item = as_item(row)
        if row["joined"] and self.policy.webhook:
            archive = self.store.archive
            text = f"saidwhen: item {item.id} ({kind}, {reason}) waits at the desk of {archive}."
            event = {"event": "queued", "archive": archive, "item": item.id, "kind": kind, "reason": reason}
            webhook.notify(self.policy.webhook, event | {"at": item.opened, "text": text})
        return item

    def count_repeat(self, subject: str) -> None:
        self.store.write("desk/count_repeat", key=self.key("held", subject))

    def items(
        self, state: State = "open", *, kind: Kind | None = None, offset: int = 0, limit: int = 100
    ) -> list[Item]:
        """Open items come most asked first, then oldest first; others, latest decided first."""
        kinds = [kind] if kind else list(get_args(Kind))
        return list(map(as_item, self.store.read("desk/queue", state=state, kinds=kinds, offset=offset, limit=limit)))

    def counts(self) -> dict[Kind, int]:
        """Of open items."""
        return {row["kind"]: row["items"] for row in self.store.read("desk/queue_counts")}

    def item(self, item_id: str) -> Item:
        for row in self.store.read("desk/item", id=item_id):
            return as_item(row)
        raise NotFound("The queue has no item with that id. `saidwhen desk queue` lists them.")

    def _is_stale(self, waiting: str | None, new: str) -> bool:
        """A waiting draft whose sources have changed can no longer be signed, so a repeat's draft takes its place."""
        if not waiting or waiting == new:
            return False
        return bool(changed_sources(self.store, self.ledger.entry(waiting).rests_on))

    def key(self, kind: Kind, subject: str) -> str:
        return key(self.store.archive, "item", kind, subject)


def as_item(row: dict[str, Any]) -> Item:
    return msgspec.convert(row["item"], Item)
