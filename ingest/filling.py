"""Giving empty versions their statements and mentions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from ..core.articles import Article
from ..graph.keys import key
from ..graph.store import Transaction
from .entities.counting import Counted, Meaning, count_names
from .rows import Derived


@dataclass(frozen=True, slots=True)
class Filling:
    version: str
    digest: str
    article: Article
    derived: Derived
    opened: date
    closed: date | None = None


def fill(tx: Transaction, fillings: Sequence[Filling]) -> None:
    mentions = ((name, None if one.closed else one.article.published) for one in fillings for name in one.derived.names)
    batch = _Batch(tx.archive, count_names(tx, mentions))
    heads = [{"key": one.version, "fields": one.derived.fields} for one in fillings]
    versions = dict(tx.run("ingest/fill_versions", versions=heads)[0]["nodes"])
    rows = [batch.row(one, versions[one.version]) for one in fillings]
    tx.run("ingest/create_statements", versions=rows, nodes=list(batch.places))
    tx.run("ingest/count_entities", versions=list(versions), gains=_gains(rows, list(batch.places)))


def _gains(rows: Sequence[dict[str, Any]], nodes: Sequence[str]) -> list[list[Any]]:
    """What the versions that stand add to each entity's articles and statements."""
    standing = [row for row in rows if row["current"]]
    articles = Counter(at for row in standing for at in row["entities"])
    shown = (one for row in standing for one in row["statements"] if "suppressed" not in one)
    statements = Counter(at for one in shown for at in one.get("said_by", ()))
    return [[nodes[at], count, statements[at]] for at, count in articles.items()]


class _Batch:
    def __init__(self, archive: str, counted: dict[str, Counted]) -> None:
        self._archive, self._counted = archive, counted
        self._scopes: dict[str, str] = {}
        self.places: dict[str, int] = {}

    def row(self, filling: Filling, node: str) -> dict[str, Any]:
        article, names = filling.article, [self._counted[name.key] for name in filling.derived.names]
        meant, opened = [name.meaning for name in names], filling.opened.isoformat()
        return {
            "node": self._place(node),
            "key": filling.version,
            "digest": filling.digest,
            "article_id": article.id,
            "published": article.published.isoformat(),
            "outlet": article.source,
            "genre": article.genre,
            "current": filling.closed is None,
            "closed": filling.closed and filling.closed.isoformat(),
            "names": [self._place(name.node) for name in names],
            "entities": [self._place(entity.node) for entity in set(meant) if entity],
            "statements": [self._linked(statement, meant, opened) for statement in filling.derived.statements],
        }

    def _linked(self, statement: dict[str, Any], meant: list[Meaning | None], opened: str) -> dict[str, Any]:
        about: list[int] = statement["about_numbers"]
        number: int | None = statement.get("speaker_number")
        subjects = sorted({one for at in about if (one := meant[at])}, key=lambda entity: entity.id)
        speaker = None if number is None else meant[number]
        links: dict[str, Any] = {
            # An article that was updated later must not show those remarks before they were made.
            "opened": max(opened, statement.get("day", "")),
            "about": [entity.id for entity in subjects],
            "subjects": [self._place(entity.node) for entity in subjects],
        }
        if speaker:
            links |= {"speaker": speaker.id, "speaker_name": speaker.name, "said_by": [self._place(speaker.node)]}
            links["scope"] = self._scope(speaker.id) if "ymd" in statement else None
        return statement | links

    def _place(self, node: str) -> int:
        return self.places.setdefault(node, len(self.places))

    def _scope(self, speaker: str) -> str:
        if speaker not in self._scopes:
            self._scopes[speaker] = f"{key(self._archive)} {key(self._archive, speaker)}"
        return self._scopes[speaker]
