"""People who share a whole name, told apart by their callings."""

from collections import Counter

from .callings import calling_of
from .groups import Group, dominant, grouped
from .names import FORMER, Name

_LEAST_SHARE_LINKING = 0.1


def part_namesakes(group: Group) -> list[Group]:
    """A senator and a teacher are two people, unless articles give one person both callings."""
    by_calling = grouped(group.names, lambda name: calling_of(name.office))
    undecided = by_calling.pop("", [])
    if len(by_calling) < 2:
        return [group]
    persons: dict[str, Group] = {}
    for calling, names in sorted(by_calling.items(), key=lambda pair: (-Group(pair[1]).articles, pair[0])):
        least = max(1, _LEAST_SHARE_LINKING * Group(names).articles)
        same = next((other for other in persons if _linking(group.names, calling, other) >= least), None)
        persons[calling] = persons[same] if same else Group([], calling if persons else "")
        persons[calling].names += names
    distinct = list(dict.fromkeys(persons.values()))
    if len(distinct) < 2:
        return [group]
    unplaced = Group([], "unplaced")
    sizes = {person: person.articles for person in distinct}
    ties = {person: _other_offices(person, undecided, persons) for person in distinct}
    for office, names in grouped(undecided, lambda name: name.office.removeprefix(FORMER)).items():
        by_office = dominant({person: ties[person][office] for person in distinct}, 0.75)
        (persons.get(calling_of(office)) or by_office or dominant(sizes, 0.8) or unplaced).names += names
    return [*distinct, unplaced] if unplaced.names else distinct


def _offices(name: Name) -> set[str]:
    return {office.removeprefix(FORMER) for office in (name.office, *name.offices) if office}


def _linking(names: list[Name], one: str, other: str) -> int:
    return sum(name.articles for name in names if name.offices and {one, other} <= set(map(calling_of, _offices(name))))


def _other_offices(person: Group, undecided: list[Name], persons: dict[str, Group]) -> Counter[str]:
    """The offices that articles give together with this person's calling."""
    counts = Counter[str]()
    for name in (*person.names, *undecided):
        offices = _offices(name) if name.offices else ()
        if any(persons.get(calling_of(office)) is person for office in offices):
            counts.update(dict.fromkeys(offices, name.articles))
    return counts
