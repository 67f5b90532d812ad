"""An entity's profile, and names as one types them."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

import msgspec
import numpy as np

from ...core.terms import words
from ...graph.columns import NEVER, said_on
from ...graph.entities import find_entity
from ...planner.people import role_stems
from ...planner.research.grouping import Row, grouped, in_time
from ...planner.research.intents import Filters
from ...planner.research.selection import Selection
from ...planner.research.subjects import distinctive
from .remarks import keys_of
from .visits import Entity, Visit

_MOST_ROLES = 12
_MOST_TOPICS = 12
_SAMPLE = 1_000
_MOST_WORDS = 8
_MONTHLY_UP_TO_YEARS = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class Suggestion:
    id: str
    name: str
    kind: str
    role: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Role:
    role: str
    remarks: int
    first: str | None
    last: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Profile:
    id: str
    name: str
    kind: str
    aliases: list[str]
    spoke: int
    spoken_of: int
    """By other known speakers."""
    roles: list[Role]
    """The titles under which it was quoted."""
    topics: list[str]
    """Words that mark its remarks out or, if it made none, the remarks about it."""
    volume: list[Row]
    """`period` (a year, or a month in a short span), `spoke` and `spoken_of`."""
    withheld: bool
    notices: tuple[str, ...]


def suggestions(visit: Visit, typed: str, kinds: Sequence[str], speakers_only: bool, limit: int) -> list[Suggestion]:
    """Those with a name or alias in which each typed word starts a word, the best known first."""
    matching = " ".join(f"+name_terms:{word}*" for word in words(typed)[:_MOST_WORDS])
    lucene, most = visit.search.lucene(matching), limit + len(visit.switches.active)

    def search() -> list[Suggestion]:
        rows = visit.store.read(
            "research/suggest", lucene=lucene, kinds=list(kinds), speakers_only=speakers_only, limit=most
        )
        return [
            Suggestion(role=next((each["role"] for each in json.loads(row.pop("roles") or "[]")), None), **row)
            for row in rows
        ]

    # A first letter matches thousands of names, and everyone types one.
    found = visit.scope.view.recall(("suggest", lucene, speakers_only, most, *kinds), search)
    return visit.shown(each for each in found if each.id not in visit.scope.paused.entities)[:limit]


def profile_of(visit: Visit, entity: Entity, filters: Filters) -> Profile:
    scope, numbers = visit.scope, visit.scope.catalogue.entity_numbers
    own, about = (
        scope.statements(msgspec.structs.replace(filters, **{side: entity.id})) for side in ("speaker", "about")
    )
    by_others = np.isin(about.table.speaker[about.rows], [numbers[entity.id], len(numbers)], invert=True)
    about = Selection(about.table, about.rows[by_others])
    aliases = stored.aliases if (stored := find_entity(visit.store, entity.id)) else ()
    roles, topics = _roles(own), _topics(visit, own if len(own.rows) else about, [entity.name, *aliases])
    return Profile(
        **msgspec.to_builtins(entity),
        aliases=visit.shown(aliases),
        spoke=len(own.remarks()),
        spoken_of=len(about.remarks()),
        roles=visit.shown(roles) if visit.policy.allows("role") else [],
        topics=visit.shown(topics) if visit.policy.allows("text") else [],
        volume=_volume(spoke=own, spoken_of=about),
        withheld=scope.withheld,
        notices=visit.notices,
    )


def _roles(own: Selection) -> list[Role]:
    """Spellings of one title, such as "Sen." and "senator", go under the commonest."""
    table, leads = own.table, own.remarks()
    codes = table.role[leads]
    counts = np.bincount(codes, minlength=len(table.roles) + 1)[:-1]
    spellings: dict[frozenset[str], list[int]] = {}
    used: list[int] = np.argsort(-counts, kind="stable")[: np.count_nonzero(counts)].tolist()
    for code in used:
        spellings.setdefault(role_stems(table.roles[code]), []).append(code)
    found: list[Role] = []
    for alike in sorted(spellings.values(), key=lambda alike: -counts[alike].sum())[:_MOST_ROLES]:
        rows = leads[np.isin(codes, alike)]
        dated = rows[table.first[rows] != NEVER] if table.first[rows[0]] != NEVER else rows
        first, last = (said_on(int(table.first[row]), int(table.last[row])) for row in dated[[0, -1]])
        found.append(Role(role=table.roles[alike[0]], remarks=len(rows), first=first, last=last))
    return found


def _topics(visit: Visit, selection: Selection, names: Sequence[str]) -> list[str]:
    if not len(selection.rows):
        return []
    sample = selection.rows[:: len(selection.rows) // _SAMPLE + 1]
    (row,) = visit.store.read("research/remark_words", keys=keys_of(selection.table, sample))
    return distinctive(row["found"], visit.search.lexicon, _MOST_TOPICS, names)


def _volume(**sides: Selection) -> list[Row]:
    remarks = {side: (each.table, each.remarks()) for side, each in sides.items()}
    days = np.concatenate([table.first[leads] for table, leads in remarks.values()])
    years = days[days != NEVER] // 10_000
    by = "month" if len(years) and years.max() - years.min() < _MONTHLY_UP_TO_YEARS else "year"
    periods: dict[str, Row] = {}
    for side, (table, leads) in remarks.items():
        groups = grouped([in_time(by, table.first[leads], table.last[leads])], len(leads))
        for group, count in enumerate(groups.count(None).tolist()):
            if period := groups.cells(group)[by]:
                periods.setdefault(str(period), dict.fromkeys(sides, 0))[side] = count
    return [{"period": period} | counts for period, counts in sorted(periods.items())]
