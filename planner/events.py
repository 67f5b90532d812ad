"""Date an event, such as "the flood", by when the archive reported it most."""

import re
from bisect import bisect_left
from collections import Counter
from datetime import date, timedelta

from ..core.dates import Period
from ..core.terms import stem
from .question import Anchor, tokenise
from .search import Search, any_of

_BURST = timedelta(7)
_LEAST_SHARE_IN_BURST = 0.04


def period_around(search: Search, anchor: Anchor) -> Period | None:
    """None when the archive has no clear date for the event."""
    asked = [token.word for token in tokenise(anchor.words) if not token.asks]
    year = next((word for word in asked if re.fullmatch(r"(?:18|19|20)\d\d", word)), None)
    terms = " + ".join(stem(word) for word in asked if word != year)
    if not terms:
        return None
    lucene = search.lucene(any_of({terms: 1}, {"terms": 1}), period=Period.of(year) if year else None)
    reports = search.run("event_reports", lucene=lucene, as_of=search.as_of, limit=1000)
    headlined = [row for row in reports if all(term in row["title"].lower() for term in terms.split(" + "))]
    burst = _burst(sorted(row["published"] for row in (headlined if len(reports) < 30 and headlined else reports)))
    if not burst:
        return None
    if anchor.relation == "before":
        # Coverage builds up to a planned event and peaks just after it.
        peak = Counter(burst).most_common(1)[0][0]
        return Period(last=peak - timedelta(1))
    if anchor.relation == "after":
        return Period(first=burst[0])
    days = sorted(row["published"] for row in reports)
    return Period(min(days[len(days) // 5], burst[0]), max(days[-1 - len(days) // 5], burst[-1]))


def _burst(days: list[date]) -> list[date]:
    """The reports of the busiest week; among equals, the earliest."""
    weeks = (days[start : bisect_left(days, day + _BURST)] for start, day in enumerate(days))
    busiest = max(weeks, key=len, default=days)
    return busiest if len(busiest) >= len(days) * _LEAST_SHARE_IN_BURST else []
