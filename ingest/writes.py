"""Writing a batch of records in one transaction. Each is judged again under the lock, so a retry is harmless."""

import zlib
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from functools import partial
from typing import Any

import msgspec

from ..core.articles import Article, Extraction, Withdrawal
from ..core.dates import utc_now
from ..graph.keys import key
from ..graph.store import Row, Transaction
from . import changes
from .entities.decisions import Decision, in_force
from .filling import Filling, fill
from .revisions import State, content_hash, instant, judge
from .rows import Derived, derive, pack, unpack_extraction


@dataclass(frozen=True, slots=True)
class Ready:
    record: Article | Withdrawal
    derived: Callable[[], Derived] | None = None
    """Called only if the article is stored. A withdrawal has none."""


class Held(msgspec.Struct):
    """An article under embargo. It is in no index, and needs no model when its time comes."""

    article: Article
    extraction: Extraction
    extractor: str


def states(row: Row) -> dict[str, State]:
    """By article key, from the query ingest/states."""
    known = {article["key"]: msgspec.convert(article, State) for article in row["articles"]}
    return known | dict.fromkeys(row["erased"], State(retracted=True))


def write(tx: Transaction, batch: Sequence[Ready]) -> Counter[str]:
    """No two records of a batch may share an id. Returns the counts of an IngestReport."""
    keys = [key(tx.archive, ready.record.id) for ready in batch]
    known = states(tx.run("ingest/states", keys=keys)[0])
    plan = _Plan(tx.archive, datetime.now(UTC), in_force(tx.run("entities/decisions")))
    for article_key, ready in zip(keys, batch, strict=True):
        plan.add(article_key, known.get(article_key, State()), ready)
    changes.close(tx, plan.closings)
    changes.put_articles(tx, plan.articles)
    if plan.versions:
        tx.run("ingest/create_versions", versions=plan.versions)
        fill(tx, plan.fillings)
    return plan.counts


def release(tx: Transaction, rows: Sequence[Row]) -> int:
    """Write the articles that the query ingest/due found."""
    due: list[Ready] = []
    for row in rows:
        held = msgspec.json.decode(zlib.decompress(row["held"]), type=Held)
        # Later copies of the same text may have moved the stored time on since it was held.
        article = replace(held.article, updated=row["updated"] and datetime.fromisoformat(row["updated"]))
        due.append(Ready(article, partial(derive, tx.archive, article, held.extraction, held.extractor)))
    write(tx, due)
    return len(due)


def under_decisions(archive: str, article: Article, derived: Derived, decisions: Sequence[Decision]) -> Derived:
    own = [decision for decision in decisions if article.id in decision.articles]
    if not own:
        return derived
    return derive(archive, article, unpack_extraction(derived.fields["extraction"]), derived.fields["extractor"], own)


class _Plan:
    def __init__(self, archive: str, now: datetime, decisions: list[Decision]) -> None:
        self._archive, self._now, self._decisions = archive, now, decisions
        self.counts = Counter[str]()
        self.closings: dict[str, date | None] = {}
        self.articles: list[dict[str, Any]] = []
        self.versions: list[dict[str, Any]] = []
        self.fillings: list[Filling] = []

    def add(self, article_key: str, state: State, ready: Ready) -> None:
        record = ready.record
        verdict = judge(state, record, self._now)
        if verdict in ("unchanged", "outdated"):
            self.counts.update({"unchanged", verdict})
            return
        fields: dict[str, Any] = {"id": record.id, "updated": instant(record.updated) or state.updated}
        self.articles.append({"key": article_key, "fields": fields})
        if verdict == "redate":
            self.counts["unchanged"] += 1
            return
        day = (record.updated or self._now).date()
        if state.open_version:
            self.closings[state.open_version] = None if verdict == "hold" else day
        fields |= {"current": False, "open_version": None, "embargo": None, "held": None, "reason": None}
        if isinstance(record, Withdrawal):
            fields["reason"] = record.reason
            self.counts.update(("updated", "withdrawn") if state.current or state.embargo else ("unchanged",))
            return
        assert ready.derived
        digest, derived = content_hash(record), ready.derived()
        fields |= {"latest": digest, "seen": list(dict.fromkeys([*(state.seen or ()), digest]))}
        self.counts["updated" if state.latest else "added"] += 1
        if verdict == "hold":
            held = Held(record, unpack_extraction(derived.fields["extraction"]), derived.fields["extractor"])
            fields |= {"embargo": instant(record.embargo_until), "held": pack(held)}
            self.counts["embargoed"] += 1
            return
        lifted = record.embargo_until.date() if record.embargo_until else date.min
        opened = max(record.published, lifted, day if state.versions else date.min)
        fields |= self._open(article_key, record, digest, (state.versions or 0) + 1, opened, derived)

    def _open(
        self, article_key: str, article: Article, digest: str, number: int, opened: date, derived: Derived
    ) -> dict[str, Any]:
        """Plan a new version, and return what the article's node says of it."""
        version = key(self._archive, article.id, number)
        head = {name: getattr(article, name) for name in ("published", "title", "url", "author", "genre")}
        head["outlet"] = article.source
        own = {"key": version, "article_id": article.id, "number": number, "hash": digest, "body": article.body}
        times = {"opened": opened, "recorded": utc_now()}
        self.versions.append({"article": article_key, "fields": head | own | times | {"speaker": article.speaker}})
        derived = under_decisions(self._archive, article, derived, self._decisions)
        self.fillings.append(Filling(version, digest, article, derived, opened))
        self.counts["statements"] += derived.fields["statements"]
        return head | {"current": True, "version": digest, "versions": number, "open_version": version}
