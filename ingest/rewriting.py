"""Deriving stored versions afresh: after an editor's decision, or with a newer extractor."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field
from datetime import date
from itertools import islice

import msgspec

from ..core.articles import Article, Rejection
from ..graph.keys import key
from ..graph.store import Row, Store, Transaction
from . import changes
from .entities.decisions import in_force
from .extractor import Extractor, fetch_model, noise_patterns
from .filling import Filling, fill
from .rows import Derived, derive, unpack_extraction
from .workers import Failure, spread
from .writes import under_decisions

_BATCH = 100
_NAMES_PER_STEP = 20_000


class StoredVersion(msgspec.Struct):
    key: str
    digest: str
    hidden: bool
    opened: date
    closed: date | None
    extractor: str
    extraction: bytes
    article: Article


@dataclass(slots=True)
class ReindexReport:
    versions: int = 0
    statements: int = 0
    failures: list[Rejection] = field(default_factory=list[Rejection])
    """These versions keep the statements that they had."""


def stored_versions(rows: Sequence[Row]) -> list[StoredVersion]:
    return msgspec.convert(rows, list[StoredVersion])


def rewrite(
    tx: Transaction, versions: Sequence[StoredVersion], fresh: Mapping[str, Derived] | None = None, reopen: bool = False
) -> int:
    """Replace statements and mentions, from `fresh` or else from the stored extraction. Returns the statements."""
    decisions = in_force(tx.run("entities/decisions"))
    fillings: list[Filling] = []
    for version in versions:
        article = version.article
        derived = (fresh or {}).get(version.key) or derive(
            tx.archive, article, unpack_extraction(version.extraction), version.extractor
        )
        derived, closed = under_decisions(tx.archive, article, derived, decisions), None if reopen else version.closed
        fillings.append(Filling(version.key, version.digest, article, derived, version.opened, closed))
    keys = [version.key for version in versions]
    changes.empty(tx, keys)
    if reopen:
        tx.run("ingest/reopen_versions", versions=keys)
    fill(tx, fillings)
    return sum(filling.derived.fields["statements"] for filling in fillings)


def rewrite_articles(tx: Transaction, article_ids: Sequence[str]) -> None:
    if article_ids:
        keys = [key(tx.archive, article_id) for article_id in article_ids]
        rewrite(tx, stored_versions(tx.run("ingest/stored_versions", keys=keys)))


def reindex(
    store: Store,
    *,
    everything: bool = False,
    progress: Callable[[int, int], None] | None = None,
    workers: int | None = None,
    executor: Executor | None = None,
) -> ReindexReport:
    """Read again the versions that another extractor read. `progress` gets the versions done and their total."""
    extractor = Extractor(store.archive, noise_patterns(store.settings, store.archive))
    wanted = "" if everything else extractor.version
    stale = {row["key"]: row["versions"] for row in store.stream("ingest/stale_articles", extractor=wanted)}
    total, report = sum(stale.values()), ReindexReport()
    results = spread(
        extractor, _texts(store, list(stale), wanted), workers=workers, executor=executor, prepare=fetch_model
    )
    # Each version comes as its key and then its text.
    pairs = zip(results, results, strict=True)
    while batch := list(islice(pairs, _BATCH)):
        fresh: dict[str, Derived] = {}
        articles: set[str] = set()
        for (version, _), (article, result) in batch:
            assert isinstance(version, str)
            assert isinstance(article, Article)
            if isinstance(result, Failure):
                report.failures.append(Rejection(file="", place=f"article {article.id!r}", reason=result.reason))
            elif result:
                fresh[version] = result
                articles.add(key(store.archive, article.id))
        report.statements += _replace(store, sorted(articles), fresh)
        report.versions += len(fresh)
        if progress:
            progress(report.versions + len(report.failures), total)
    _resolve_all(store)
    return report


def _resolve_all(store: Store) -> None:
    """The rules of resolution change between releases too."""
    after: str | None = ""
    while after is not None:
        after = store.write("entities/owe_all", after=after, limit=_NAMES_PER_STEP)[0]["last"]
    changes.settle(store)


def _texts(store: Store, article_keys: list[str], extractor: str) -> Iterator[str | Article]:
    for at in range(0, len(article_keys), _BATCH):
        for version in stored_versions(store.read("ingest/stored_versions", keys=article_keys[at : at + _BATCH])):
            if version.extractor != extractor:
                yield from (version.key, version.article)


def _replace(store: Store, article_keys: list[str], fresh: dict[str, Derived]) -> int:
    def work(tx: Transaction) -> int:
        # Read again under the lock, since a version may have been closed or erased in the meantime.
        versions = stored_versions(tx.run("ingest/stored_versions", keys=article_keys))
        return rewrite(tx, [version for version in versions if version.key in fresh], fresh)

    return changes.change(store, work)
