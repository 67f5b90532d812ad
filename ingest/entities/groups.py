"""Names that are taken to mean one entity, and the weighing that all rules of resolution share."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from .names import FORMER, Name

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)


@dataclass(slots=True, eq=False)
class Group:
    names: list[Name]
    qualifier: str = ""
    """What sets it apart from a better-known namesake. It ends the entity's id."""
    followers: list[Name] = field(default_factory=list[Name])
    """Names that mean the entity but never name it: a surname alone, or what an editor merged in."""
    strays: list[Name] = field(default_factory=list[Name])
    """Misread names that mean it, and that no reader should see as aliases."""
    is_doubtful: bool = False
    """Its names may mean another group's person, so it is no entity unless an editor says so."""
    title: str = ""
    """The name that an editor gave it."""
    aliases: list[str] = field(default_factory=list[str])
    merged_ids: list[str] = field(default_factory=list[str])

    @property
    def members(self) -> list[Name]:
        return self.names + self.followers + self.strays

    @property
    def articles(self) -> int:
        return sum(name.articles for name in self.names)

    @property
    def slug(self) -> str:
        return commonest(tally(self.names, lambda name: name.slug))

    @property
    def kind(self) -> str:
        return commonest(tally(self.names, lambda name: name.kind))

    @property
    def id(self) -> str:
        return entity_id(self.kind, self.slug, self.qualifier)

    @property
    def gender(self) -> str:
        genders = tally(self.names, lambda name: name.gender)
        del genders[""]
        return dominant(genders, 0.75) or ""

    @property
    def offices(self) -> Counter[str]:
        """Articles by office, held now or once."""
        offices = tally(self.names, lambda name: name.office.removeprefix(FORMER))
        del offices[""]
        return +offices


def entity_id(kind: str, slug: str, qualifier: str = "") -> str:
    prefix = {"person": "", "organisation": "org.", "place": "place."}[kind]
    return f"{prefix}{slug}--{qualifier}" if qualifier else prefix + slug


def tally(names: Iterable[Name], trait: Callable[[Name], K]) -> Counter[K]:
    counts = Counter[K]()
    for name in names:
        counts[trait(name)] += name.articles
    return counts


def grouped(items: Iterable[T], trait: Callable[[T], K]) -> dict[K, list[T]]:
    groups: defaultdict[K, list[T]] = defaultdict(list)
    for item in items:
        groups[trait(item)].append(item)
    return dict(groups)


def commonest(counts: Mapping[str, int]) -> str:
    """Ties go to the shorter text and then by the alphabet, so that the order of loading plays no part."""
    return min(counts, key=lambda text: (-counts[text], len(text), text))


def dominant(weights: Mapping[K, float], share: float = 0.9) -> K | None:
    """The one that has this share of all the weight, if any has."""
    total = sum(weights.values())
    return next((one for one, weight in weights.items() if weight and weight >= share * total), None)


def likeness(one: Counter[str], other: Counter[str]) -> float:
    """From 0, for tallies with nothing in common, to 1 for the same shares."""
    mine, theirs = one.total(), other.total()
    return sum(min(one[shared] / mine, other[shared] / theirs) for shared in sorted(one.keys() & other.keys()))


def tenures(group: Group) -> dict[str, tuple[str, str]]:
    """The first and last day on which articles give each office as held."""
    held = (name for name in group.names if name.office and not name.office.startswith(FORMER) and name.articles)
    return {
        office: (min(name.first or "" for name in names), max(name.last or "" for name in names))
        for office, names in grouped(held, lambda name: name.office).items()
    }


def overlap(one: tuple[str, str] | None, other: tuple[str, str] | None) -> bool:
    return bool(one and other and one[0] <= other[1] and other[0] <= one[1])


def contemporaries(one: Group, other: Group) -> bool:
    """Did they hold the same office at the same time?"""
    theirs = tenures(other)
    return any(overlap(days, theirs.get(office)) for office, days in tenures(one).items())


def named_side_by_side(one: Group, other: Group) -> bool:
    """Do articles treat them as two people, more often than a slip would explain?"""
    slugs = {name.slug for name in other.names}
    together = sum(name.articles for name in one.names if slugs.intersection(name.beside))
    return together > 0.3 * min(one.articles, other.articles)
