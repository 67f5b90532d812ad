"""What an editor does with an item in the queue. Whatever is signed passes the gate again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import msgspec

from .. import gate
from ..core.answers import Decision, Draft
from ..core.dates import utc_now
from ..core.errors import InputError
from ..core.evidence import Evidence, Fact, Plan, Source, Window
from ..gate import Allowance, Claim, Review, Ruling, receipts
from ..graph.sources import article_sources
from ..graph.store import Store, Transaction
from ..narrative.auditors import Audit
from . import changes, log
from .drafting import Dossier
from .ledger import Entry
from .policy import checked_draft
from .publishing import Publisher
from .queue import Item, State, as_item
from .sealing import seal

_PUBLISHED_KINDS = ("sample", "report")


@dataclass(frozen=True, slots=True, kw_only=True)
class Checked:
    """A draft with the verdict on each of its sentences. For editors only."""

    draft: str
    decision: Decision
    reason: str
    coverage: float
    signable: bool
    """Whether the gate would publish all of it under an editor's signature."""
    claims: tuple[Claim, ...]
    audits: dict[str, Audit]
    """The auditor's opinions, by the text of the claim."""
    sources: tuple[Source, ...]
    facts: tuple[Fact, ...]
    guardrails: tuple[str, ...]
    """Those that would hold it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ItemView:
    item: Item
    check: Checked | None
    """Its last draft, against the sources as they stand today. None if it has none, as after an erasure."""
    earlier_drafts: tuple[str, ...] = ()
    signed_text: str | None = None


@dataclass(frozen=True, slots=True)
class Editing:
    store: Store
    publisher: Publisher

    def view(self, item_id: str) -> ItemView:
        item, entry = self._open(item_id)
        drafts, parts = _drafts(entry), receipts.values(entry.receipt)
        signed = _drafts(self.publisher.ledger.entry(item.signed_receipt_id)) if item.signed_receipt_id else []
        if not drafts:
            return ItemView(item=item, check=None)
        dossier = self._dossier(entry, drafts[-1], {}, msgspec.convert(parts.get("review", {}), Review))
        dossier.audits = msgspec.convert(parts.get("audits", {}), dict[str, Audit])
        return ItemView(
            item=item,
            check=self._checked(dossier),
            earlier_drafts=tuple(drafts[:-1]),
            signed_text=signed[-1] if signed else None,
        )

    def recheck(self, item_id: str, text: str, sources: Mapping[str, str] | None = None) -> Checked:
        """The gate's verdicts on an edit. Nothing is stored, and no model is called."""
        return self._checked(self._dossier(self._open(item_id)[1], text, sources or {}, Review()))

    def check(self, draft: Draft, *, audit: bool = True) -> Checked:
        """The verdicts on any draft, with the auditor's opinions if there is an auditor. Nothing is stored."""
        return self._checked(self.publisher.judge(checked_draft(draft), audit=audit))

    def approve(self, item_id: str, *, editor: str, note: str = "", seen: str | None = None) -> Item:
        """Sign a held draft as it stands, or clear any other item. `seen` is the receipt that the editor read."""
        item, entry = self._open(item_id, "open", seen=seen)
        done = log.entry(editor, "approve", item.id, note)
        if item.kind in (*_PUBLISHED_KINDS, "claim"):
            return self._decide(item, "cleared", done, item.signed_receipt_id)
        if not (drafts := _drafts(entry)):
            raise InputError("This item's draft has been erased. Reject it.", code="nothing_to_sign")
        return self._sign(item, entry, drafts[-1], {}, done)

    def edit(
        self,
        item_id: str,
        text: str,
        sources: Mapping[str, str] | None = None,
        *,
        editor: str,
        note: str = "",
        seen: str | None = None,
    ) -> Item:
        """Sign another text in the draft's place. `sources` gives further markers, or a marker's corrected article."""
        item, entry = self._open(item_id, "open", seen=seen)
        if item.kind == "claim":
            raise InputError("A claim check has no draft to edit. Approve it or reject it.", code="nothing_to_sign")
        return self._sign(item, entry, text, sources or {}, log.entry(editor, "edit", item.id, note))

    def reject(self, item_id: str, *, editor: str, note: str = "") -> Item:
        """The draft is never shown, whoever asks and however. On a signed item, this withdraws the signature."""
        item, entry = self._open(item_id, "open", "signed", "cleared")
        done = log.entry(editor, "reject", item.id, note)
        return self._decide(item, "rejected", done, None, [entry.digest, item.signed_receipt_id])

    def reopen(self, item_id: str, *, editor: str, note: str = "") -> Item:
        """Undo a decision: a signed answer is no longer served, and a rejected draft is no longer barred."""
        item, entry = self._open(item_id, "signed", "cleared", "rejected")
        done = log.entry(editor, "reopen", item.id, note)
        return self._decide(item, "open", done, None, [item.signed_receipt_id], lifted=entry.digest)

    def _open(self, item_id: str, *states: State, seen: str | None = None) -> tuple[Item, Entry]:
        item = self.publisher.queue.item(item_id)
        if states and item.state not in states:
            by = f" by {item.editor}" if item.editor else ""
            raise InputError(f"This item is {item.state}{by}. Look at it again.", code="already_decided")
        if seen not in (None, item.receipt_id):
            raise InputError(
                "This item has a newer draft than the one you read. Look at it again.", code="item_changed"
            )
        return item, self.publisher.ledger.entry(item.receipt_id)

    def _dossier(self, entry: Entry, text: str, more: Mapping[str, str], review: Review) -> Dossier:
        """The text before the gate, with the receipt's sources as they stand today."""
        text = checked_draft(Draft(text=text, sources=dict(more))).text
        parts = receipts.values(entry.receipt)
        planned = parts.get("plan", {})
        recorded = msgspec.convert([part for name, part in parts.items() if name.startswith("text/")], list[Source])
        sources = changes.as_they_stand(self.store, [source for source in recorded if source.marker not in more])
        evidence = Evidence(
            question=parts.get("question", ""),
            plan=msgspec.convert(planned.get("plan"), Plan | None),
            windows=msgspec.convert(planned.get("windows", ()), tuple[Window, ...]),
            sources=(*sources, *(article_sources(self.store, dict(more)) if more else ())),
            facts=msgspec.convert(parts.get("facts", ()), tuple[Fact, ...]),
        )
        ruling = gate.check(text, evidence.sources, evidence.facts, review)
        return Dossier(evidence=evidence, drafts=[text], ruling=ruling, review=review, writer="editor")

    def _checked(self, dossier: Dossier) -> Checked:
        ruling, signed = _ruling(dossier), _ruling(_under_signature(dossier, ""))
        return Checked(
            draft=dossier.drafts[-1],
            decision=ruling.decision,
            reason=ruling.reason,
            coverage=ruling.coverage,
            signable=signed.decision == "published",
            claims=ruling.claims,
            audits=dossier.audits,
            sources=dossier.evidence.sources,
            facts=dossier.evidence.facts,
            guardrails=tuple(firing.guardrail for firing in self.publisher.holding(dossier, signed)),
        )

    def _sign(self, item: Item, entry: Entry, text: str, sources: Mapping[str, str], done: log.LogEntry) -> Item:
        dossier = _under_signature(self._dossier(entry, text, sources, Review()), done.editor)
        if (ruling := _ruling(dossier)).decision != "published":
            faults = [f"sentence {n} ({claim.reason})" for n, claim in enumerate(ruling.claims, 1) if not claim.passed]
            message = f"The gate refuses {', '.join(faults[:10]) or ruling.reason}. No signature covers that; mend it."
            raise InputError(message, code="gate_refused")
        dossier.notices.append(f"Reviewed and signed by {done.editor}, {done.at[:10]}.")
        ledger = self.publisher.ledger
        receipt = seal(dossier, ledger.signing_key)
        ledger.add(receipt, "signed", subject=item.subject, digest=receipt["id"], rests_on=dossier.rests_on)
        # Other wordings of the question must not go on getting the text that this one replaces.
        replaced = item.kind in _PUBLISHED_KINDS and dossier.drafts != _drafts(entry)[-1:]
        try:
            return self._decide(item, "signed", done, receipt["id"], [entry.digest] if replaced else [])
        except InputError:
            ledger.discard(receipt["id"])
            raise

    def _decide(
        self,
        item: Item,
        state: State,
        done: log.LogEntry,
        signed: str | None,
        barred: Sequence[str | None] = (),
        lifted: str = "",
    ) -> Item:
        def change(tx: Transaction) -> Item:
            for row in tx.run(
                "desk/decide_item",
                id=item.id,
                was=item.state,
                receipt_id=item.receipt_id,
                state=state,
                editor=done.editor,
                now=utc_now(),
                signed_receipt_id=signed,
                lifted=lifted,
                rejected=[digest for digest in barred if digest],
            ):
                return as_item(row)
            raise InputError("Someone else has just decided this item. Look at it again.", code="already_decided")

        return log.record(self.store, done, change)


def _drafts(entry: Entry) -> list[str]:
    return [part for name, part in receipts.values(entry.receipt).items() if name.startswith("draft/")]


def _ruling(dossier: Dossier) -> Ruling:
    assert dossier.ruling
    return dossier.ruling


def _under_signature(dossier: Dossier, editor: str) -> Dossier:
    """The editor allows every sentence. The gate uses that leave only for paraphrases."""
    allowed = tuple(Allowance(sentence=claim.text, basis="signed", by=editor) for claim in _ruling(dossier).claims)
    review, evidence = Review(allowed=allowed), dossier.evidence
    return replace(
        dossier, review=review, ruling=gate.check(dossier.drafts[-1], evidence.sources, evidence.facts, review)
    )
