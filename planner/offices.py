"""Who held an office, and when, from the roles that articles give speakers."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import accumulate, pairwise

from ..core.dates import Period
from ..core.terms import stem, words
from . import wording
from .lexicon import Lexicon
from .people import Candidate, role_stems
from .search import Search, any_of

_OFFICES = role_stems(" ".join(wording.OFFICES - wording.ABBREVIATED_TITLES.keys()))
_FORMER = role_stems("former")
_NOT_IN_OFFICE = role_stems("former ex deputy vice assistant elect candidate nominee lieutenant")
# The archive seldom quotes someone on their very first or last day in office.
_MARGIN = timedelta(45)
_FOR_ANOTHER = re.compile(" (?:of|for|to|at|with|under) ")
_HOME_SHARE = 0.1


@dataclass(frozen=True, slots=True)
class Tenure:
    holder: Candidate
    period: Period
    remarks: int


def holders(search: Search, title: str, period: Period) -> list[Tenure]:
    """Those whom the archive quotes under this title within the period, most quoted first."""
    title = " ".join(word for word in title.split() if not _is_of_home(search.lexicon, word))
    if not (wanted := role_stems(title)):
        return []
    known = _called_any_of(search, wanted)
    # Reporters split a title over phrases ("the Senate's top Republican", "Majority Leader"), so a person's roles
    # must hold all of its words between them, and one role must hold most.
    fitting = [c for c in known if all(c.called({term}) > sum(c.roles.values()) / 100 for term in wanted)]
    # One name is mostly a surname that was never resolved. A pope has no other, and is quoted far more.
    most = max((candidate.statements for candidate in fitting), default=0)
    fitting = [candidate for candidate in fitting if " " in candidate.speaker.name or candidate.statements == most]
    fitting.sort(key=lambda candidate: -sum(candidate.roles[role] for role in _roles(candidate, wanted)))
    tenures = [found for candidate in fitting[:6] if (found := tenure(search, candidate, title, period))]
    tenures.sort(key=lambda found: -found.remarks)
    return [found for found in tenures if found.remarks >= tenures[0].remarks * 0.2]


def shared_role(search: Search, title: str) -> frozenset[str]:
    """The words of a plural title, in the singular, if articles give it to more than one person."""
    if not (role := role_words(title.removesuffix("s"))):
        return role
    known = _called_any_of(search, role_stems(title))
    return role if sum(any(role <= role_words(held) for held in each.roles) for each in known) > 1 else frozenset()


def role_words(role: str) -> frozenset[str]:
    """Unstemmed, and only of the role itself: a "Senate aide" and a "spokesman for Senator Voss" are no senators."""
    own = words(_FOR_ANOTHER.split(role)[0].rpartition("'s ")[2].rpartition("’s ")[2])
    spelt_out = " ".join(wording.ABBREVIATED_TITLES.get(word, word) for word in own)
    return frozenset(word.removesuffix("ic") for word in spelt_out.split())


def _called_any_of(search: Search, stems: frozenset[str]) -> list[Candidate]:
    asked = any_of(dict.fromkeys(sorted(stems), 1), {"role_terms": 1})
    return [Candidate.of(row) for row in search.recall("entities_in_role", lucene=search.lucene(asked), limit=60)]


def _is_of_home(lexicon: Lexicon, word: str) -> bool:
    """Where "Australia" is all over the archive, nobody is called the "Australian" prime minister."""
    country = word.removesuffix("n")
    return word.endswith("an") and len(lexicon.holding(stem(country))) > _HOME_SHARE * len(lexicon)


def tenure(search: Search, holder: Candidate, title: str, period: Period) -> Tenure | None:
    wanted = role_stems(title)
    (row,) = search.recall(
        "days_in_role",
        speaker=holder.speaker.id,
        roles=tuple(_roles(holder, wanted)),
        former=tuple(role for role in holder.roles if role_stems(role) >= wanted | _FORMER),
        first=period.first,
        last=period.last,
    )
    if not (days := _before_leaving(*(sorted(map(date.fromisoformat, row[each])) for each in ("in_office", "former")))):
        return None
    # A few stories keep an old title, or give it early.
    stray = len(days) // 40
    return Tenure(holder, Period(days[stray] - _MARGIN, days[-1 - stray] + _MARGIN), len(days))


def in_succession(tenures: list[Tenure]) -> bool:
    """One office that changed hands, as against a title that many hold at once."""
    ordered = sorted(tenure.period for tenure in tenures)
    return all(
        earlier.last - later.first <= 4 * _MARGIN
        and min(later.first - earlier.first, later.last - earlier.last) > _MARGIN
        for earlier, later in pairwise(ordered)
    )


def _before_leaving(days: list[date], former: list[date]) -> list[date]:
    """People keep a title for life, so a term ends where "former" takes over."""
    both = sorted([(day, 1) for day in days] + [(day, -2) for day in former])
    lead = list(accumulate(weight for _, weight in both))
    if not former or max(lead) <= 0:
        return [] if former else days
    return days[: bisect_right(days, both[lead.index(max(lead))][0])]


def _roles(holder: Candidate, wanted: frozenset[str]) -> list[str]:
    return [
        role
        for role in holder.roles
        if len(wanted & role_stems(role)) * 2 > len(wanted) - (len(wanted) == 2)
        and wanted & _OFFICES <= role_stems(role)
        and not (role_stems(role) - wanted) & _NOT_IN_OFFICE
    ]
