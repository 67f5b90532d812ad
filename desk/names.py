"""Who a name means, for switches and guardrails."""

from dataclasses import dataclass

import msgspec

from ..core.terms import words
from ..graph.keys import key
from ..graph.store import Store


@dataclass(frozen=True, slots=True)
class Named:
    id: str
    name: str
    kind: str
    aliases: tuple[str, ...]


def entities_named(store: Store, wanted: str) -> list[Named]:
    """The entity with this id; else those with just this name; else all whose names hold its words."""
    found = store.read("desk/entities_by_key", keys=[key(store.archive, wanted)])
    if not found and (terms := words(wanted)):
        search = " ".join([f"+scope:{key(store.archive)}", *(f"+name_terms:{term}" for term in terms)])
        near = store.read("desk/entities_named", search=search)
        found = [entity for entity in near if words(entity["name"]) == terms] or near
    return msgspec.convert(found, list[Named])


def is_person(store: Store, name: str) -> bool:
    """A name of several words that the archive does not know counts as a person's, which is the safe side."""
    found = entities_named(store, name)
    return any(entity.kind == "person" for entity in found) if found else " " in name
