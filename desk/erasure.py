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
_NOT_REACHED = (
    "Backups made before now still hold the text, and restoring one brings it back. Delete them, and back up again.",
    "So may your source files, rejects files outside this home, receipts that readers saved, and other articles.",
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Erasure:
    article_id: str
    versions: int
    statements: int
    receipts: tuple[str, ...]
    """Those that lost their parts with the article's text. Their signatures still verify."""
    queue_items: int
    signed_answers: int
    rejected_records: int
    """Copies of it in this home's rejects files."""
    not_reached: tuple[str, ...] = _NOT_REACHED


def erase_article(store: Store, ledger: Ledger, article_id: str, *, editor: str, note: str = "") -> Erasure:
    """The graph goes before the receipts, so that no new one can take the text up. Harmless to repeat if stopped."""
    from ..graph import views
    from ..ingest import corrections
    from ..ingest.readers import rejects
    from ..planner.lexicon_cache import relearn_lexicon

    done = log.entry(editor, "erase", article_id, note)
    # First, while the graph still has the text to know them by.
    rejected = rejects.erase(store.settings.home, store.archive, article_id, corrections.bodies(store, article_id))
    erased = corrections.erase(store, article_id, missing_ok=rejected > 0)
    views.forget(store, article_id)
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
    relearn_lexicon(store)  # last, since it is slow
    return Erasure(
        article_id=article_id,
        versions=erased.versions,
        statements=erased.statements,
        receipts=tuple(receipt_ids),
        queue_items=items,
        signed_answers=signed,
        rejected_records=rejected,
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
