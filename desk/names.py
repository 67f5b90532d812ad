"""Whether a name is a person's, for guardrails."""

from ..core.terms import words
from ..graph.entities import search_entities
from ..graph.store import Store


def is_person(store: Store, name: str) -> bool:
    """A name of several words that the archive does not know counts as a person's, which is the safe side."""
    near = search_entities(store, name)
    found = [entity for entity in near if words(entity.name) == words(name)] or near
    return any(entity.kind == "person" for entity in found) if found else " " in name
