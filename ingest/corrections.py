"""Taking an article off the record: a retraction closes it, and an erasure removes its text."""

from dataclasses import dataclass
from datetime import UTC, date, datetime

from ..core.dates import utc_now
from ..core.errors import InputError, NotFound
from ..graph.keys import key
from ..graph.store import Store, Transaction
from . import changes, rewriting
from .revisions import State
from .writes import states


@dataclass(frozen=True, slots=True)
class Retraction:
    article_id: str
    statements: int
    """How many left the record, or came back to it."""


@dataclass(frozen=True, slots=True)
class Erasure:
    article_id: str
    versions: int
    statements: int


def retract(store: Store, article_id: str, *, reason: str = "", editor: str = "", on: date | None = None) -> Retraction:
    """Close the article from today, or from the day `on`. No load brings it back; `reinstate` does."""
    today = datetime.now(UTC).date()
    if on and on > today:
        raise InputError(f"{on} is in the future, and a retraction holds at once. Leave the day out.", code="bad_date")

    def work(tx: Transaction) -> Retraction:
        state = _state(tx, article_id)
        statements = _count(tx, article_id)["standing"]
        changes.close(tx, {state.open_version: on or today} if state.open_version else {})
        fields = {"current": False, "open_version": None, "embargo": None, "held": None, "retracted": True}
        note = {} if state.retracted else {"reason": reason, "retracted_by": editor, "retracted_at": utc_now()}
        changes.put_articles(tx, [{"key": key(tx.archive, article_id), "fields": fields | note}])
        changes.log(tx, editor, "retract", article_id, reason)
        return Retraction(article_id, statements)

    return changes.change_and_settle(store, work)


def reinstate(store: Store, article_id: str, *, reason: str = "", editor: str = "") -> Retraction:
    """Undo a retraction or a withdrawal: the article's last version stands as if it had never been closed."""

    def work(tx: Transaction) -> Retraction:
        state = _state(tx, article_id)
        if state.current or state.embargo:
            raise InputError(f"The article {article_id!r} is not retracted.", code="not_retracted")
        stored = rewriting.stored_versions(tx.run("ingest/stored_versions", keys=[key(tx.archive, article_id)]))
        fields = dict.fromkeys(("retracted", "retracted_by", "retracted_at", "reason"))
        if stored and stored[-1].digest == state.latest and not stored[-1].hidden:
            rewriting.rewrite(tx, stored[-1:], reopen=True)
            back = {"current": True, "open_version": stored[-1].key}
        else:
            # Its last text was under embargo and is not kept, so the next load must be free to bring it.
            back = {"latest": None, "updated": None, "seen": [one for one in state.seen or () if one != state.latest]}
        changes.put_articles(tx, [{"key": key(tx.archive, article_id), "fields": fields | back}])
        changes.log(tx, editor, "reinstate", article_id, reason)
        return Retraction(article_id, _count(tx, article_id)["standing"])

    return changes.change_and_settle(store, work)


def bodies(store: Store, article_id: str) -> list[str]:
    """The text of each stored version."""
    return [
        row["article"]["body"] for row in store.read("ingest/stored_versions", keys=[key(store.archive, article_id)])
    ]


def erase(store: Store, article_id: str, *, missing_ok: bool = False) -> Erasure:
    """Remove every version of the article, and the names and entities that only it had. No load brings it back.

    Erasing it again finds nothing more to do, so a caller that was stopped half-way can simply repeat.
    """

    def work(tx: Transaction) -> Erasure:
        article_key = key(tx.archive, article_id)
        (row,) = tx.run("ingest/states", keys=[article_key])
        if article_key in row["erased"]:
            return Erasure(article_id, 0, 0)
        state = State() if missing_ok and not row["articles"] else _state(tx, article_id)
        statements = _count(tx, article_id)["stored"]
        versions = [key(tx.archive, article_id, number + 1) for number in range(state.versions or 0)]
        changes.empty(tx, versions)
        changes.put_articles(tx, [{"key": article_key, "fields": {"current": False}}])
        tx.run("ingest/erase_article", key=article_key)
        return Erasure(article_id, len(versions) + bool(state.embargo), statements)

    return changes.change_and_settle(store, work)


def _state(tx: Transaction, article_id: str) -> State:
    article_key = key(tx.archive, article_id)
    (row,) = tx.run("ingest/states", keys=[article_key])
    if not row["articles"]:
        raise NotFound(f"The archive {tx.archive!r} has no article {article_id[:200]!r}. Check the id and --archive.")
    return states(row)[article_key]


def _count(tx: Transaction, article_id: str) -> dict[str, int]:
    return tx.run("ingest/count_statements", key=key(tx.archive, article_id))[0]
