"""The way from a claim to what a reader gets: guardrails, switches, the stages, the receipt and the queue."""

from dataclasses import asdict, replace
from datetime import date
from typing import TYPE_CHECKING

from ...core.errors import Denied, NotFound, Unavailable
from ...core.terms import words
from ...gate import receipts
from ...graph.keys import key
from ...graph.sources import changed_sources
from ...narrative.auditors import auditor_for
from ...planner.search import Search
from .. import answers, changes
from ..guardrails import Firing, Proposal
from ..ledger import Entry
from ..names import is_person
from ..orders import Orders
from ..policy import checked_text
from ..switches import SWITCHED_OFF
from .records import Advice, Check
from .sealing import check_of, lost_a_source, seal
from .settings import MOST_CLAIM_CHARACTERS
from .stages import Examined, examine

if TYPE_CHECKING:
    from ..desk import Desk

_ATTEMPTS = 3
_HELD = "This check has to be seen by an editor before it can be shown."
_REJECTED = "An editor has decided that this check is not to be shown."
_ERASED = "This check rested on text that has since been erased from the archive."


class Checker:
    def __init__(self, desk: "Desk") -> None:
        self._desk = desk
        self._store = store = desk.store
        self._auditor = auditor_for(store.settings, store.archive)

    def check(self, claim: str, *, orders: Orders | None = None, record: bool = True) -> Check:
        """Without `record` it is a rehearsal: nothing is stored or queued, and shadow mode holds nothing."""
        desk, claim = self._desk, checked_text(claim, "claim", MOST_CLAIM_CHARACTERS)
        orders = orders or desk.orders()
        for _ in range(_ATTEMPTS):
            search = Search(self._store, epoch=orders.epoch)
            examined, firings = self._examine(search, claim, orders)
            check, subject = examined.check, self._subject(examined.check)
            held_for = next((each.guardrail for each in firings if each.action == "held"), None)
            held_for = held_for or ("shadow_mode" if record and orders.switches.shadow and not check.withheld else None)
            if subject in orders.rejected:
                held_for = "rejected"
            elif held_for and self._is_cleared(subject):
                held_for = None
            queries = () if check.withheld else search.queries
            receipt = seal(
                examined, desk.ledger.signing_key if record else receipts.new_key(), queries, firings, held_for
            )
            shown = _held(held_for, receipt["id"]) if held_for else check_of(receipt)
            if not record:
                return replace(shown, receipt_id="")
            epoch = desk.ledger.add(receipt, "claim", subject=subject, digest=subject, rests_on=examined.sources)
            if epoch == orders.epoch or self._still_stands(check, orders, orders := desk.orders(epoch)):
                if held_for != "rejected" and (held_for or (examined.for_the_desk and not self._is_cleared(subject))):
                    reason = held_for or check.reason
                    desk.queue.add("claim", subject=subject, receipt_id=receipt["id"], reason=reason, question=claim)
                return shown
            desk.ledger.discard(receipt["id"])
        raise Unavailable("The archive kept changing while the claim was checked. Try again.")

    def recorded(self, receipt_id: str, *, orders: Orders | None = None, for_editor: bool = False) -> Check:
        """A check as a reader may see it today, with a notice for each source that has changed."""
        entry = self._desk.ledger.entry(receipt_id)
        if entry.kind != "claim":
            raise NotFound("That receipt is an answer's, not a claim check's.")
        if lost_a_source(entry.receipt):
            return _withheld("erased", _ERASED, receipt_id)
        check = check_of(entry.receipt)
        if not for_editor and (withheld := self._withholding(entry, check, orders or self._desk.orders())):
            return withheld
        changed = changes.changes(self._store, entry.rests_on, check.sources)
        return replace(check, notices=tuple(changes.notices(changed, check.sources)))

    def exportable(self, receipt_id: str, *, orders: Orders | None = None) -> Check:
        check = self.recorded(receipt_id, orders=orders)
        if check.withheld:
            raise Denied(check.text, code=check.reason)
        return check

    def _examine(self, search: Search, claim: str, orders: Orders) -> tuple[Examined, list[Firing]]:
        guardrails = self._desk.guardrails
        if guardrail := guardrails.refusing(claim):
            return Examined(_withheld(guardrail.name, guardrail.refusal)), [Firing(guardrail.name, "refused")]
        paused = Examined(replace(_withheld("switched_off", SWITCHED_OFF), claim=claim))
        if orders.switches.blocks_question(claim):
            return paused, []
        examined = examine(search, self._desk.claim_settings, claim, date.today())
        check = examined.check
        if _is_paused(check, orders):
            return paused, []
        # An export repeats the claim under the publisher's signature, so the claim is judged with the passages.
        proposal = Proposal(
            text="\n".join([claim, *(text for each in check.sources for text in (each.passage, each.wording))]),
            sources=examined.sources,
            is_person=lambda name: is_person(self._store, name),
        )
        return self._advised(examined), list(guardrails.holding(proposal))

    def _advised(self, examined: Examined) -> Examined:
        """A model is paid for only where code could not decide."""
        check, auditor = examined.check, self._auditor
        if not (auditor and check.sources and check.verdict == "UNVERIFIABLE"):
            return examined
        audits, call = self._desk.budget.call(
            "audit", auditor.model, lambda: auditor.audit([check.claim], examined.sources)
        )
        if not audits or not (audits[0].passage or audits[0].score):
            return examined
        advice = Advice(model=call.model, opinion=audits[0].verdict, score=audits[0].score, marker=audits[0].marker)
        return replace(examined, check=replace(check, advice=advice))

    def _subject(self, check: Check) -> str:
        """The same for repeats with the same result, so that an editor's decision covers no other."""
        if check.withheld:
            return ""  # even a hash of a refused claim could give away the number in it
        versions = [(each.article_id, each.version, each.start, each.speaker) for each in check.sources]
        return key(self._store.archive, "claim", words(check.claim), check.verdict, check.reason, versions)

    def _is_cleared(self, subject: str) -> bool:
        rows = self._store.read("claims/item_state", key=self._desk.queue.key("claim", subject))
        return any(row["state"] == "cleared" for row in rows)

    def _still_stands(self, check: Check, then: Orders, now: Orders) -> bool:
        if (then.switches.active, then.rejected) != (now.switches.active, now.rejected):
            return False
        return not changed_sources(self._store, [(each.article_id, each.version) for each in check.sources])

    def _withholding(self, entry: Entry, check: Check, orders: Orders) -> Check | None:
        if check.withheld:
            return _withheld(check.reason, check.text, check.receipt_id)
        if orders.switches.blocks_question(check.claim) or _is_paused(check, orders):
            return _withheld("switched_off", SWITCHED_OFF, check.receipt_id)
        if entry.digest in orders.rejected:
            return _held("rejected", check.receipt_id)
        answer = answers.answer_of(entry.receipt)
        held_for = answer.reason if answer.decision == "held" else "shadow_mode" if orders.switches.shadow else None
        return _held(held_for, check.receipt_id) if held_for and not self._is_cleared(entry.subject) else None


def _is_paused(check: Check, orders: Orders) -> bool:
    timeline = check.impact.timeline if check.impact else ()
    who = {"speaker": check.reading.who if check.reading else None}
    # Codes such as "supports" would trip a switch on a topic of that name.
    sources = [asdict(each) | {"relation": "", "marks": (), "difference": ()} for each in check.sources]
    return orders.switches.blocks((who, check.choices, sources, timeline))


def _withheld(reason: str, text: str, receipt_id: str = "") -> Check:
    return Check(verdict="UNVERIFIABLE", reason=reason, text=text, receipt_id=receipt_id, withheld=True)


def _held(reason: str, receipt_id: str) -> Check:
    return _withheld(reason, _REJECTED if reason == "rejected" else _HELD, receipt_id)
