"""Taking text out for good: an article's, for a legal request, and readers' questions once they are old."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import partial

from ..gate import receipts
from ..gate.receipts import Receipt
from ..gate.seals import without
from ..graph.store import Store
from . import log
from .ledger import Ledger

_BATCH = 500


@dataclass(frozen=True, slots=True, kw_only=True)
class Erasure:
    article_id: str
    versions: int
    statements: int
    receipts: tuple[str, ...]
    """Those that lost their parts with the article's text. Their signatures still verify."""
    queue_items: int
    signed_answers: int


def erase_article(store: Store, ledger: Ledger, article_id: str, *, editor: str, note: str = "") -> Erasure:
    """The graph goes first, so that no new receipt can take the text up. Harmless to repeat if it was stopped."""
    from ..graph import views
    from ..ingest import corrections
    from ..planner.lexicon_cache import forget_lexicon

    done = log.entry(editor, "erase", article_id, note)
    erased = corrections.erase(store, article_id)
    views.forget(store, article_id)
    forget_lexicon(store)
    receipt_ids: list[str] = []
    items = signed = 0
    # Again until none is left, for answers that were on their way.
    while holding := [row["id"] for row in store.read("desk/receipts_holding", article_id=article_id)]:
        (queue,) = store.write("desk/erase_items", receipt_ids=holding)
        items, signed = items + queue["items"], signed + queue["signed"]
        for receipt_id in holding:
            ledger.rewrite(receipt_id, partial(receipts.erase_article, article_id=article_id))
        receipt_ids += holding
    log.record(store, done)
    return Erasure(
        article_id=article_id,
        versions=erased.versions,
        statements=erased.statements,
        receipts=tuple(receipt_ids),
        queue_items=items,
        signed_answers=signed,
    )


def forget_questions(store: Store, ledger: Ledger, days: float) -> int:
    """Erase questions and readers' notes that are older than this. Returns how many receipts lost one."""
    before = f"{datetime.now(UTC) - timedelta(days=days):%Y-%m-%dT%H:%M:%S.%fZ}"
    store.write("desk/forget_items", before=before)
    forgotten = 0
    while rows := store.read("desk/receipts_with_old_questions", before=before, limit=_BATCH):
        for row in rows:
            ledger.rewrite(row["id"], _without_question, asked_at=None, subject=row["id"])
        forgotten += len(rows)
    return forgotten


def _without_question(receipt: Receipt) -> Receipt:
    """The nearby questions of an abstention are made from the reader's words too."""
    return without(receipts.erase_question(receipt), lambda part: part["name"] == "abstention", "erased")
