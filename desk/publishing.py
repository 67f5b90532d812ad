"""The way from a question or a draft to what a reader gets. There is no other."""

import hashlib
import math
import random
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date

import msgspec

from ..core.answers import Answer, Draft
from ..core.errors import Unavailable
from ..core.evidence import NOTHING_QUOTABLE, Abstention, Evidence, Plan
from ..core.terms import words
from ..gate import Ruling, receipts
from ..graph.keys import key
from ..graph.sources import article_sources, changed_sources
from ..graph.store import Store
from . import answers
from .cache import Served
from .drafting import Dossier, Drafter
from .guardrails import Firing, Guardrails, Proposal
from .ledger import Kind, Ledger
from .names import is_person
from .orders import Orders
from .policy import Policy
from .queue import Queue
from .sealing import seal
from .switches import SWITCHED_OFF

_ATTEMPTS = 3
_RETRY_SECONDS = 10
_PAUSED = Abstention(reason="switched_off", text=SWITCHED_OFF)


@dataclass(frozen=True, slots=True)
class Asked:
    question: str
    as_of: date | None = None
    previous: Plan | None = None

    def cache_key(self) -> bytes:
        """Holds today's date, since a question may say "last year"."""
        exact = (self.question, self.as_of, self.previous, date.today())
        return hashlib.sha256(msgspec.json.encode(exact)).digest()

    def subject(self, archive: str) -> str:
        """The same for repeats that differ only in case, spacing and punctuation."""
        context = msgspec.json.encode((self.as_of, self.previous)).decode()
        return key(archive, "question", " ".join(words(self.question)), context)


@dataclass(frozen=True, slots=True)
class Publisher:
    store: Store
    policy: Policy
    guardrails: Guardrails
    drafter: Drafter
    ledger: Ledger
    queue: Queue
    orders_at: Callable[[int], Orders]

    def ask(self, asked: Asked, orders: Orders, *, record: bool) -> Served:
        subject = asked.subject(self.store.archive)
        return self._publish(lambda orders: self._answer(asked, orders), "ask", subject, orders, record)

    def verify(self, draft: Draft, orders: Orders, *, record: bool) -> Served:
        return self._publish(lambda _: self.judge(draft), "verify", self.subject_of(draft), orders, record)

    def judge(self, draft: Draft, *, audit: bool = True) -> Dossier:
        sources = tuple(article_sources(self.store, draft.sources))
        dossier = Dossier(evidence=Evidence(question="", sources=sources), writer="outside")
        self.drafter.judge(dossier, draft.text, audit=audit)
        return dossier

    def subject_of(self, draft: Draft) -> str:
        return key(self.store.archive, "draft", draft.text, sorted(draft.sources.items()))

    def holding(self, dossier: Dossier, ruling: Ruling) -> list[Firing]:
        """The guardrails that would hold what the gate passed."""
        proposal = Proposal(
            text=ruling.text,
            sources=dossier.evidence.sources,
            paraphrases=[claim.text for claim in ruling.claims if claim.basis == "audited"],
            is_person=lambda name: is_person(self.store, name),
        )
        return list(self.guardrails.holding(proposal))

    def _answer(self, asked: Asked, orders: Orders) -> Dossier:
        question, switches = asked.question, orders.switches
        if guardrail := self.guardrails.refusing(question):
            refusal = Abstention(reason=guardrail.name, text=guardrail.refusal)
            return Dossier(
                evidence=Evidence(question="", abstention=refusal), firings=[Firing(guardrail.name, "refused")]
            )
        if switches.blocks_question(question):
            return _paused(question)
        dossier = self.drafter.gather(question, asked.as_of, asked.previous, orders.epoch)
        found = dossier.evidence
        if switches.blocks_plan(found.plan):
            return _paused(question, dossier)
        if found.abstention:
            return dossier
        allowed = tuple(source for source in found.sources if not switches.blocks(source))
        if len(allowed) < len(found.sources):
            if not allowed:
                return _paused(question, dossier)
            dossier.evidence = replace(found, sources=allowed)
            dossier.notices.append(answers.PARTLY_PAUSED)
        self.drafter.write(dossier, self.guardrails.instructions(question))
        if not dossier.ruling:
            dossier.evidence = replace(dossier.evidence, abstention=NOTHING_QUOTABLE)
        return dossier

    def _publish(
        self, prepare: Callable[[Orders], Dossier], kind: Kind, subject: str, orders: Orders, record: bool
    ) -> Served:
        for _ in range(_ATTEMPTS):
            dossier = _unless_paused(prepare(orders), orders)
            digest = self._digest(dossier, kind, subject)
            shadow = record and orders.switches.shadow
            held_for = self._reason_to_hold(dossier, rejected=digest in orders.rejected, shadow=shadow)
            receipt = seal(dossier, self.ledger.signing_key if record else receipts.new_key(), held_for)
            answer = answers.answer_of(receipt)
            if not record:
                return Served(replace(answer, receipt_id=""))
            # Even a hash of a refused question could give away the number in it.
            kept_subject = "" if _is_refusal(dossier) else subject
            epoch = self.ledger.add(receipt, kind, subject=kept_subject, digest=digest, rests_on=dossier.rests_on)
            then, orders = orders, orders if epoch == orders.epoch else self.orders_at(epoch)
            if then is orders or self._still_stands(dossier, then, orders):
                settled = self._tell_editors(answer, kind, subject, dossier) and not dossier.fallback
                return Served(answer, math.inf if settled else time.monotonic() + _RETRY_SECONDS)
            self.ledger.discard(receipt["id"])
        raise Unavailable("The archive kept changing while the answer was made. Ask again.")

    def _digest(self, dossier: Dossier, kind: Kind, subject: str) -> str:
        if not dossier.ruling:
            return ""
        return subject if kind == "verify" else key(self.store.archive, "text", dossier.drafts[-1])

    def _reason_to_hold(self, dossier: Dossier, *, rejected: bool, shadow: bool) -> str | None:
        if rejected:
            return "rejected"
        if not dossier.ruling or dossier.ruling.decision == "held":
            return None
        if firings := self.holding(dossier, dossier.ruling):
            dossier.firings += firings
            return firings[0].guardrail
        return "shadow_mode" if shadow else None

    def _still_stands(self, dossier: Dossier, then: Orders, now: Orders) -> bool:
        """A model can take a minute, in which an editor may throw a switch or erase a source."""
        if (then.switches.active, then.rejected) != (now.switches.active, now.rejected):
            return False
        standing = [(each.article_id, each.version) for each in dossier.evidence.sources if each.standing == "current"]
        changed = {article_id: article_id for article_id, _ in changed_sources(self.store, standing)}
        if changed and dossier.evidence.plan and dossier.evidence.plan.as_of:
            # An earlier day's record may hold text that was closed since, but none that was erased.
            return len(article_sources(self.store, changed)) == len(changed)
        return not changed

    def _tell_editors(self, answer: Answer, kind: Kind, subject: str, dossier: Dossier) -> bool:
        """False if a held answer found no room in the queue."""
        held = answer.decision == "held" and answer.reason != "rejected"
        sampled = answers.is_shown(answer) and random.random() < self.policy.sample_rate
        if not (held or sampled):
            return True
        item = self.queue.add(
            "sample" if sampled else "held" if kind == "ask" else "draft",
            subject=subject,
            receipt_id=answer.receipt_id,
            reason=answer.reason,
            question=dossier.evidence.question or None,
        )
        return sampled or item is not None


def _unless_paused(dossier: Dossier, orders: Orders) -> Dossier:
    """The last look, at the very words that a reader would get."""
    ruling, evidence = dossier.ruling, dossier.evidence
    shown = (evidence.abstention, ruling and (ruling.text, ruling.citations))
    return (
        _paused(evidence.question, dossier) if orders.switches.blocks(shown) and not _is_refusal(dossier) else dossier
    )


def _paused(question: str, spent: Dossier | None = None) -> Dossier:
    """Keeps nothing of what was found."""
    return Dossier(evidence=Evidence(question=question, abstention=_PAUSED), calls=spent.calls if spent else [])


def _is_refusal(dossier: Dossier) -> bool:
    return any(firing.action == "refused" for firing in dossier.firings)
