"""Answers that are opened again: permanent links, signed answers and readers' receipts, under today's orders."""

from dataclasses import dataclass, replace

from ..core.answers import Answer
from ..core.errors import Denied
from ..gate import receipts
from ..gate.receipts import Receipt
from ..graph.store import Store
from . import answers, changes
from .ledger import Entry, Ledger
from .orders import Orders
from .switches import SWITCHED_OFF


@dataclass(frozen=True, slots=True)
class Links:
    store: Store
    ledger: Ledger

    def answer(self, receipt_id: str, orders: Orders) -> Answer:
        """What an editor has signed in the answer's place, if anything; else the answer, with what has changed."""
        entry = self.ledger.entry(receipt_id)
        while entry.signed_receipt_id:
            entry = self.ledger.entry(entry.signed_receipt_id)
        answer = answers.answer_of(entry.receipt)
        if _is_paused(entry, answer, orders):
            return _paused(receipt_id)
        if reason := _reason_to_withhold(entry, answer, orders):
            text = answers.REJECTED if reason == "rejected" else answers.HELD
            return Answer(decision="held", reason=reason, text=text, receipt_id=receipt_id)
        if not answers.is_shown(answer):
            return answer
        changed = changes.changes(self.store, entry.rests_on, answer.sources)
        return replace(answer, notices=(*changes.notices(changed, answer.sources), *answer.notices))

    def signed(self, subject: str, orders: Orders) -> Answer | None:
        """The answer that an editor signed for this subject, while all of its sources stand."""
        if not (receipt_id := orders.signed.get(subject)):
            return None
        entry = self.ledger.entry(receipt_id)
        answer = answers.answer_of(entry.receipt)
        if not answers.is_shown(answer) or entry.digest in orders.rejected:
            return None
        if _is_paused(entry, answer, orders):
            return _paused(receipt_id)
        return None if changes.changes(self.store, entry.rests_on, answer.sources) else answer

    def readers_receipt(self, receipt_id: str, orders: Orders) -> Receipt:
        entry = self.ledger.entry(receipt_id)
        copy = receipts.readers_copy(entry.receipt)
        parts = receipts.values(copy)
        passages = [
            part for name, part in parts.items() if name.startswith(("text/", "excerpt/", "finding/", "impact"))
        ]
        answer = answers.answer_of(copy)
        if _is_paused(entry, answer, orders) or orders.switches.blocks(passages):
            raise Denied(SWITCHED_OFF, code="switched_off")
        if _is_public(entry, answer) and (reason := _reason_to_withhold(entry, answer, orders)):
            raise Denied("The editors have taken this answer down, and its receipt with it.", code=reason)
        return copy


def _paused(receipt_id: str) -> Answer:
    return Answer(decision="abstained", reason="switched_off", text=SWITCHED_OFF, receipt_id=receipt_id)


def _is_paused(entry: Entry, answer: Answer, orders: Orders) -> bool:
    switches = orders.switches
    return (
        switches.blocks_question(receipts.values(entry.receipt).get("question", ""))
        or switches.blocks_plan(answer.plan)
        or switches.blocks(
            replace(answer, plan=None, notices=(), text="" if answer.decision == "held" else answer.text)
        )
    )


def _is_public(entry: Entry, answer: Answer) -> bool:
    """A claim check shows passages whatever its verdict."""
    return answers.is_shown(answer) or (entry.kind == "claim" and answer.decision != "held")


def _reason_to_withhold(entry: Entry, answer: Answer, orders: Orders) -> str | None:
    if entry.digest in orders.rejected:
        return "rejected"
    return "shadow_mode" if orders.switches.shadow and entry.kind != "signed" and _is_public(entry, answer) else None
