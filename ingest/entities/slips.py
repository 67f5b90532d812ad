"""Odd forms of a well-known name: a slip of the pen, a stray word before it, a first name that no list has."""

from rapidfuzz.distance import OSA

from ..statements.names import GIVEN_NAMES
from .callings import calling_of
from .groups import Group, commonest, contemporaries, tally
from .spellings import person_name

_WELL_KNOWN = 10
"""Articles, and how many times as many as the odd form has."""
_SHORTEST_MISSPELT = 5
_ENOUGH_IN_ROLE = 3


def absorb_slips(groups: list[Group]) -> list[Group]:
    known = sorted((group for group in groups if group.articles >= _WELL_KNOWN), key=lambda group: -group.articles)
    if not known:
        return groups
    facts = {group: _Facts(group) for group in groups}
    kept: list[Group] = []
    for group in sorted(groups, key=lambda group: facts[group].articles):
        meant = [other for other in known if _is_slip(facts[group], facts[other])]
        if len(meant) == 1:
            meant[0].names += group.names
        else:
            kept.append(group)
    return kept


class _Facts:
    def __init__(self, group: Group) -> None:
        slug = group.slug
        self.group, self.name = group, next(person_name(name.name) for name in group.names if name.slug == slug)
        self.one_spelling = all(name.slug == slug for name in group.names)
        self.articles, self.gender = group.articles, group.gender
        self.beside = {slug for name in group.names for slug in name.beside if name.articles}
        held = [name for name in group.names if name.office and name.articles]
        roles = tally(held, lambda name: name.role.casefold())
        self.role = commonest(roles) if roles else ""
        self.in_role = roles[self.role]
        self.office = commonest(group.offices) if held else ""


def _is_slip(odd: _Facts, known: _Facts) -> bool:
    mine, theirs = odd.name, known.name
    if odd.articles >= known.articles or mine.suffix or len({odd.gender, known.gender} - {""}) > 1:
        return False
    rare = odd.articles * _WELL_KNOWN <= known.articles
    if 0 < len(mine.middles) < 3 and mine.first not in GIVEN_NAMES and mine.middles[-1] == theirs.first:
        return rare and odd.one_spelling and not (theirs.middles or theirs.suffix) and odd.office in ("", known.office)
    if mine.first not in GIVEN_NAMES and theirs.slug == f"{theirs.first}-{mine.slug}":  # a double surname alone
        return odd.one_spelling and odd.office in ("", *known.group.offices)
    if odd.office != known.office or not odd.office or mine.first == theirs.first or theirs.slug in odd.beside:
        return False
    misspelt = len(theirs.first) >= _SHORTEST_MISSPELT and OSA.distance(mine.first, theirs.first) == 1
    if misspelt and rare:
        return True
    shorter, longer = sorted((mine.first, theirs.first), key=len)
    # Two people of one surname and initial are not both "Harbour Board chair", though both may be "Rep.".
    one_post = odd.role == known.role and " " in odd.role and not calling_of(odd.office)
    alike = mine.first[0] == theirs.first[0] and odd.in_role >= _ENOUGH_IN_ROLE
    near = misspelt or (len(shorter) > 2 and longer.startswith(shorter))
    return (one_post or near) and alike and contemporaries(odd.group, known.group)
