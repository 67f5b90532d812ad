"""Looking an entity up by its id, by an id that it once had, or by its name."""

from dataclasses import dataclass

import msgspec

from ..core.errors import InputError, NotFound
from ..core.terms import words
from .keys import key
from .store import Row, Store

_MOST_WORDS = 20
_MOST_CHOICES = 8


@dataclass(frozen=True, slots=True)
class Role:
    role: str
    first: str | None
    last: str | None
    count: int


@dataclass(frozen=True, slots=True)
class Entity:
    id: str
    name: str
    kind: str
    aliases: tuple[str, ...]
    statements: int
    articles: int
    roles: tuple[Role, ...]


def find_entity(store: Store, entity_id: str) -> Entity | None:
    """A merged entity's old id still leads to it."""
    return next(map(_entity, store.read("entities/by_id", key=key(store.archive, entity_id))), None)


def search_entities(store: Store, name: str, limit: int = 20) -> list[Entity]:
    """Those whose names hold all of these words, most quoted first."""
    terms = [f'+name_terms:"{word}"' for word in words(name)[:_MOST_WORDS]]
    search = " ".join([f"+scope:{key(store.archive)}", *terms])
    return list(map(_entity, store.read("entities/search", search=search, limit=limit)))


def one_entity(store: Store, wanted: str) -> Entity:
    """The entity with this id, or the only one with exactly this name. It never guesses."""
    if found := find_entity(store, wanted):
        return found
    near = search_entities(store, wanted, limit=200) if words(wanted) else []
    exact = [entity for entity in near if words(wanted) in map(words, (entity.name, *entity.aliases))]
    if len(exact) == 1:
        return exact[0]
    choices = ", ".join(entity.id for entity in (exact or near)[:_MOST_CHOICES])
    if exact:
        raise InputError(
            f"Several are called {wanted[:80]!r}. Give one of these ids: {choices}.", code="ambiguous_name"
        )
    hint = f"These are near: {choices}." if near else "Look it up with `saidwhen entities find`."
    raise NotFound(f"No entity has the id or name {wanted[:80]!r}. {hint}")


def _entity(row: Row) -> Entity:
    return msgspec.convert(row["entity"] | {"roles": msgspec.json.decode(row["entity"]["roles"])}, Entity)
