"""One archive's standards desk: all that readers and editors can ask of it."""

from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING

from ..core.answers import Answer, Draft
from ..core.errors import InputError, Unavailable
from ..core.evidence import Plan
from ..gate import receipts
from ..gate.receipts import Receipt
from ..graph.store import Store
from . import answers, erasure
from .cache import AnswerCache, Served
from .claims.settings import ClaimSettings
from .drafting import Drafter
from .editing import Editing
from .erasure import Erasure
from .guardrails import Guardrails
from .ledger import Ledger
from .links import Links
from .orders import Orders
from .policy import MOST_NOTE_CHARACTERS, MOST_QUESTION_CHARACTERS, Policy, checked_draft, checked_text
from .publishing import Asked, Publisher
from .queue import Queue
from .spend import Budget

if TYPE_CHECKING:
    from .claims.checker import Checker


class Desk:
    """Safe to share between threads. It keeps only caches, so any number of desks can serve one archive.

    A call reads the archive's epoch first, unless it is handed the `orders` of an epoch that was just read.
    """

    def __init__(self, store: Store) -> None:
        self.store = store
        self.policy = store.settings.section("desk", Policy, store.archive)
        self.claim_settings = store.settings.section("claims", ClaimSettings, store.archive)
        self.guardrails = Guardrails(store.settings, store.archive)
        self.budget = Budget(store, self.policy.daily_model_tokens)
        self.ledger = Ledger(store)
        self.queue = Queue(store, self.ledger, self.policy)
        drafter = Drafter(store, self.policy, self.budget)
        self._publisher = Publisher(store, self.policy, self.guardrails, drafter, self.ledger, self.queue, self.orders)
        self.editing = Editing(store, self._publisher)
        self._links = Links(store, self.ledger)
        self._cache = AnswerCache()
        self.last_orders: Orders | None = None

    @cached_property
    def claims(self) -> "Checker":
        from .claims.checker import Checker  # brings the planner, which the desk's other commands can do without

        return Checker(self)

    def orders(self, epoch: int | None = None) -> Orders:
        """The switches, tokens and rulings in force."""
        epoch = self.store.epoch() if epoch is None else epoch
        orders = self.last_orders
        if not orders or orders.epoch != epoch:
            orders = self.last_orders = Orders.read(self.store, epoch)
        return orders

    def ask(
        self, question: str, *, as_of: date | None = None, previous: Plan | None = None, record: bool = True
    ) -> Answer:
        """`previous` is the plan of the answer that this question follows on from.

        Without `record` it is a rehearsal: nothing is stored, queued or cached, and shadow mode holds nothing.
        """
        return self.serve(Asked(question, as_of, previous), self.orders(), record=record).answer

    def serve(self, asked: Asked, orders: Orders, *, record: bool = True) -> Served:
        checked_text(asked.question, "question", MOST_QUESTION_CHARACTERS)
        subject = asked.subject(self.store.archive)

        def make() -> Served:
            signed = self._links.signed(subject, orders)
            return Served(signed) if signed else self._publisher.ask(asked, orders, record=record)

        if not record:
            return make()
        served, repeated = self._cache.get_or_make(orders.epoch, asked.cache_key(), make)
        if repeated and served.answer.decision == "held":
            self.queue.count_repeat(subject)
        return served

    def cached(self, asked: Asked, orders: Orders) -> Served | None:
        """What `serve` would give, where that takes no query."""
        served = self._cache.get(orders.epoch, asked.cache_key())
        return served if served and served.answer.decision != "held" else None

    def verify(self, draft: Draft, *, record: bool = True, orders: Orders | None = None) -> Answer:
        """Put any writer's prose through the gate, the guardrails and the switches."""
        draft, orders = checked_draft(draft), orders or self.orders()
        signed = self._links.signed(self._publisher.subject_of(draft), orders)
        return signed or self._publisher.verify(draft, orders, record=record).answer

    def answer(self, receipt_id: str, *, orders: Orders | None = None) -> Answer:
        """An answer as a reader may see it today, with a notice for each source that has changed."""
        return self._links.answer(receipt_id, orders or self.orders())

    def receipt(self, receipt_id: str, *, full: bool = False, orders: Orders | None = None) -> Receipt:
        """The reader's copy. The `full` one holds drafts and whole articles, and is for editors alone."""
        if full:
            return self.ledger.entry(receipt_id).receipt
        return self._links.readers_receipt(receipt_id, orders or self.orders())

    def public_key(self) -> str:
        return receipts.public_key(self.ledger.signing_key)

    def report(self, receipt_id: str, note: str = "") -> None:
        """A reader says that an answer is wrong. Reports of one answer are one item."""
        note = checked_text(note, "note", MOST_NOTE_CHARACTERS, may_be_empty=True)
        entry = self.ledger.entry(receipt_id)
        if not answers.is_shown(answers.answer_of(entry.receipt)):
            raise InputError("Only an answer that was published can be reported.", code="nothing_to_report")
        question = receipts.values(entry.receipt).get("question") or None
        if not self.queue.add(
            "report", subject=entry.subject, receipt_id=receipt_id, reason="reported", question=question, note=note
        ):
            raise Unavailable("The editors have too many reports waiting. Try again later.", code="queue_full")

    def erase(self, article_id: str, *, editor: str, note: str = "") -> Erasure:
        return erasure.erase_article(self.store, self.ledger, article_id, editor=editor, note=note)

    def forget_old_questions(self, days: float | None = None) -> int:
        """By default, those older than the policy keeps."""
        days = self.policy.keep_questions_days if days is None else days
        return 0 if days is None else erasure.forget_questions(self.store, self.ledger, days)
