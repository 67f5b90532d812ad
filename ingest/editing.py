"""What an editor can decide about who is who, and who said what. Every decision can be undone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from ..core.dates import utc_now
from ..core.errors import InputError, NotFound
from ..core.terms import words
from ..graph.entities import Entity, one_entity
from ..graph.keys import key
from ..graph.store import Row, Store, Transaction
from . import changes
from .entities.decisions import Action, Anchor, Decision, decisions_in, in_force
from .entities.doubts import Doubt, Listed, doubtful_pairs
from .entities.resolution import blocks_of
from .entities.spellings import person_name, slug_of
from .rewriting import rewrite_articles

MOST_NAME_CHARACTERS = 200
MOST_REASON_CHARACTERS = 2000
MOST_ARTICLES_SPLIT = 1000


@dataclass(frozen=True, slots=True)
class Spelt:
    entity: Entity
    spellings: dict[str, int]
    """Each way in which articles name it, with their number."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Attribution:
    key: str
    start: int
    end: int
    text: str
    speaker: str | None
    speaker_id: str | None
    candidate: str | None
    method: str
    suppressed: bool


class Editing:
    """An archive's entities, for an editor. An entity is given by its id, or by a name that only it has."""

    def __init__(self, store: Store, editor: str, reason: str = "") -> None:
        self._store = store
        self._editor = _checked(editor, "editor's name")
        if len(reason) > MOST_REASON_CHARACTERS:
            raise InputError(f"The reason is over {MOST_REASON_CHARACTERS:,} characters. Shorten it.")
        self._reason = reason

    def show(self, entity: str) -> Spelt:
        found, spellings = one_entity(self._store, entity), dict[str, int]()
        for row in self._names(found):
            if row["articles"]:
                spellings[row["name"]] = spellings.get(row["name"], 0) + row["articles"]
        return Spelt(found, spellings)

    def statements(self, article_id: str) -> list[Attribution]:
        rows = self._store.read("entities/statements_of_article", key=key(self._store.archive, article_id))
        if not rows:
            raise NotFound(f"The archive has no article {article_id[:200]!r}. Check the id.")
        return msgspec.convert(rows[0]["statements"], list[Attribution])

    def doubtful(self, limit: int = 50) -> list[Doubt]:
        decisions = in_force(self._store.read("entities/decisions"))
        dismissed = {frozenset(decision.text.split()) for decision in decisions if decision.action == "dismiss"}
        doubts = list[Doubt]()
        # Pairs rank by their lesser side, so the much quoted few usually fill the list by themselves.
        for least in (10, 1, 0):
            entities = [Listed(*row) for row in self._store.read("entities/all", least=least)[0]["entities"]]
            doubts = [d for d in doubtful_pairs(entities) if frozenset((d.lesser.id, d.greater.id)) not in dismissed]
            if len(doubts) >= limit:
                break
        return doubts[:limit]

    def decisions(self) -> list[Decision]:
        """Oldest first, with those that were undone."""
        return decisions_in(self._store.read("entities/decisions"))

    def merge(self, entity: str, into: str) -> Decision:
        one, other = self._two(entity, into)
        return self._decide(
            "merge", f"{one.id} is merged into {other.id}", anchors=(self._anchor(one), self._anchor(other))
        )

    def dismiss(self, entity: str, other: str) -> Decision:
        """Take a pair off the doubtful list: they are two."""
        one, two = self._two(entity, other)
        return self._decide("dismiss", f"{one.id} is not {two.id}", text=f"{one.id} {two.id}")

    def split(self, entity: str, *, spellings: Sequence[str] = (), articles: Sequence[str] = ()) -> Decision:
        """Make a new entity of these spellings of its name, or of its mentions in these articles."""
        if bool(spellings) == bool(articles) or len(articles) > MOST_ARTICLES_SPLIT:
            raise InputError(f"Give either the spellings or the articles (up to {MOST_ARTICLES_SPLIT:,}) to split off.")
        found = one_entity(self._store, entity)
        if articles:
            return self._split_articles(found, sorted(set(articles)))
        known = {row["name"]: slug_of(row["kind"], row["name"]) for row in self._names(found)}
        leaving = {known.get(text) or slug_of(found.kind, text) for text in spellings}
        if not leaving < set(known.values()):
            raise InputError(f"Name some, but not all, of the spellings of {found.id}: {'; '.join(list(known)[:20])}.")
        summary = f"{', '.join(sorted(leaving))} is split from {found.id}"
        return self._decide("split", summary, anchors=(self._anchor(found),), spellings=tuple(sorted(leaving)))

    def rename(self, entity: str, name: str) -> Decision:
        found, name = one_entity(self._store, entity), _checked(name, "name")
        return self._decide("rename", f"{found.id} is called {name}", anchors=(self._anchor(found),), text=name)

    def alias(self, entity: str, alias: str) -> Decision:
        """Let questions find the entity under another name."""
        found, alias = one_entity(self._store, entity), _checked(alias, "alias")
        return self._decide("alias", f"{found.id} is also called {alias}", anchors=(self._anchor(found),), text=alias)

    def reassign(self, statement: str, speaker: str, *, new: bool = False) -> Decision:
        """Give a remark, in all its reports, to an entity; with `new`, to a person whom the archive lacks."""
        if new:
            anchor = Anchor("person", _checked(speaker, "name"))
            if not person_name(anchor.name).first:
                raise InputError(f"{anchor.name!r} is one word. Give the person's full name.")
        else:
            anchor = self._anchor(one_entity(self._store, speaker))
        return self._decide_on_reports("reassign", statement, f"is {anchor.name}'s", (anchor,))

    def suppress(self, statement: str) -> Decision:
        """Take a remark, in all its reports, out of every answer, count and export."""
        return self._decide_on_reports("suppress", statement, "is suppressed", ())

    def undo(self, decision_id: int) -> Decision:
        def work(tx: Transaction) -> Decision:
            stored = decisions_in(tx.run("entities/decisions"))
            chosen = next((decision for decision in stored if decision.id == decision_id), None)
            if chosen is None:
                raise NotFound(f"There is no decision {decision_id}. List them with `saidwhen entities decisions`.")
            if chosen.undone_by:
                raise InputError(
                    f"{chosen.undone_by} has already undone decision {decision_id}.", code="already_decided"
                )
            carried = [decision for decision in stored if decision.follows == decision_id and not decision.undone_by]
            undone = [replace(one, undone_by=self._editor, undone_at=utc_now()) for one in (chosen, *carried)]
            return self._apply(tx, "undo", undone)

        return changes.change_and_settle(self._store, work)

    def _split_articles(self, entity: Entity, articles: list[str]) -> Decision:
        keys = [key(self._store.archive, article_id) for article_id in articles]
        rows = self._store.read("entities/articles_naming", articles=keys, entity=entity.id)
        if missing := sorted(set(articles) - {row["article_id"] for row in rows}):
            raise InputError(f"The article {missing[0][:200]!r} does not name {entity.id}. Check its id.")
        return self._decide(
            "split",
            f"{entity.id} is someone else in {len(articles)} of its articles",
            anchors=(self._anchor(entity),),
            spellings=tuple(sorted({slug_of(row["kind"], row["name"]) for row in rows})),
            articles=tuple(articles),
        )

    def _decide_on_reports(self, action: Action, statement: str, what: str, anchors: tuple[Anchor, ...]) -> Decision:
        def work(tx: Transaction) -> Decision:
            made: list[Decision] = []
            for report in tx.run("entities/reports_of", key=statement):
                article_id = report.pop("article_id")
                report |= {"anchors": anchors, "articles": (article_id,), "follows": made[0].id if made else None}
                made.append(self._new(tx, action, f"A remark in {article_id} {what}", report))
            if not made:
                raise NotFound(f"No statement has the key {statement[:80]!r}. See `saidwhen entities statements`.")
            return self._apply(tx, action, made)

        return changes.change_and_settle(self._store, work)

    def _decide(self, action: Action, summary: str, **fields: Any) -> Decision:
        return changes.change_and_settle(
            self._store, lambda tx: self._apply(tx, action, [self._new(tx, action, summary, fields)])
        )

    def _new(self, tx: Transaction, action: Action, summary: str, fields: dict[str, Any]) -> Decision:
        number = tx.run("entities/next_decision")[0]["id"]
        return Decision(
            id=number, action=action, summary=summary, editor=self._editor, at=utc_now(), reason=self._reason, **fields
        )

    def _apply(self, tx: Transaction, action: str, decisions: list[Decision]) -> Decision:
        for decision in decisions:
            fields = msgspec.to_builtins(decision) | {"anchors": msgspec.json.encode(decision.anchors).decode()}
            tx.run("entities/put_decision", key=key(tx.archive, "decision", decision.id), fields=fields)
            tx.run("entities/owe_blocks", blocks=sorted(blocks_of(decision)))
        rewrite_articles(tx, sorted({article for decision in decisions for article in decision.articles}))
        changes.log(tx, self._editor, action, f"decision {decisions[0].id}", self._reason)
        return decisions[0]

    def _two(self, first: str, second: str) -> tuple[Entity, Entity]:
        one, other = one_entity(self._store, first), one_entity(self._store, second)
        if one.id == other.id:
            raise InputError(f"Both are {one.id} already. Name two entities.", code="same_entity")
        return one, other

    def _names(self, entity: Entity) -> list[Row]:
        return self._store.read("entities/names_of", key=key(self._store.archive, entity.id))

    def _anchor(self, entity: Entity) -> Anchor:
        """Its commonest full name, with an office where it has one, since that tells it from a later namesake."""

        def fitness(row: Row) -> tuple[bool, bool, bool]:
            in_full = row["kind"] != "person" or bool(person_name(row["name"]).first)
            own = entity.id.partition("--")[0].rpartition(".")[2] == slug_of(row["kind"], row["name"])
            return own, in_full, bool(row["office"])

        names = self._names(entity)
        if not names:
            raise NotFound(f"No article names {entity.id} any more.")
        return msgspec.convert(max(names, key=fitness), Anchor)


def _checked(text: str, what: str) -> str:
    text = " ".join(text.split())
    if not words(text) or len(text) > MOST_NAME_CHARACTERS or not text.isprintable():
        raise InputError(f"The {what} must have letters or digits, and at most {MOST_NAME_CHARACTERS} characters.")
    return text
