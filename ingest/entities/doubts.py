"""Pairs of entities that resolution kept apart, but that may be one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from rapidfuzz import process
from rapidfuzz.distance import OSA

from .groups import grouped
from .spellings import body_name, other_first_names, person_name

_SHORTEST_MISSPELT = 5


@dataclass(frozen=True, slots=True)
class Listed:
    id: str
    name: str
    kind: str
    statements: int
    articles: int


@dataclass(frozen=True, slots=True)
class Doubt:
    lesser: Listed
    greater: Listed
    reason: str


def doubtful_pairs(entities: Sequence[Listed]) -> list[Doubt]:
    """Those first that would move the most statements."""
    persons = [entity for entity in entities if entity.kind == "person"]
    bodies = [entity for entity in entities if entity.kind != "person"]
    doubts = [
        Doubt(*sorted((one, other), key=lambda entity: (entity.statements, entity.articles, entity.id)), reason=reason)
        for one, other, reason in (*_same_surname(persons), *_near_surname(persons), *_same_initials(bodies))
    ]
    return sorted(doubts, key=lambda d: (-d.lesser.statements, -d.lesser.articles, d.lesser.id, d.greater.id))


def _same_surname(persons: list[Listed]) -> Iterator[tuple[Listed, Listed, str]]:
    for family in grouped(persons, lambda person: person_name(person.name).last).values():
        by_first = grouped(family, lambda person: person_name(person.name).first)
        for first, same in by_first.items():
            for one, other in combinations(same, 2):
                exact = person_name(one.name).slug == person_name(other.name).slug
                yield one, other, "the same name" if exact else "the same first name and surname"
            for near, others in by_first.items():
                if first and first < near and (near.startswith(first) or near in other_first_names(first)):
                    yield from ((one, other, "forms of one first name") for one in same for other in others)


def _near_surname(persons: list[Listed]) -> Iterator[tuple[Listed, Listed, str]]:
    for first, same in grouped(persons, lambda person: person_name(person.name).first).items():
        surnames = [person_name(person.name).last for person in same]
        for at, surname in enumerate(surnames):
            if first and same[at].statements and len(surname) >= _SHORTEST_MISSPELT:
                for near, _, index in process.extract(surname, surnames, scorer=OSA.distance, score_cutoff=1):
                    if near != surname and (index > at or not same[index].statements):
                        yield same[at], same[index], "surnames one letter apart"


def _same_initials(bodies: list[Listed]) -> Iterator[tuple[Listed, Listed, str]]:
    for initials, same in grouped(bodies, lambda body: body_name(body.name).initials).items():
        for short in (body for body in same if initials and body.name.isupper() and body_name(body.name).is_initials):
            yield from ((short, other, "initials") for other in same if other.kind == "organisation" and other != short)
