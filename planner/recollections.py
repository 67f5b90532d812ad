"""Signs that a remark may be older than the article that quotes it, though no cue dates it."""

from collections.abc import Set
from datetime import date
from functools import lru_cache

from ..core.dates import MONTHS, WEEKDAYS
from ..core.terms import stem

# In a speech or a transcript all the words are of one occasion, whatever times they mention.
_OF_ONE_OCCASION = frozenset({"label", "given", "author"})
_LOOKS_BACK = frozenset(map(stem, ("ago", "previously", "recalled")))
_YEARS_BACK = 40
_WEEKDAYS = frozenset(stem(day.lower()) for day in WEEKDAYS)
_NEWS_ENDS = 5000
"""Characters. A report gives the day's words first; essays and the ends of long pieces quote the past."""


def is_undated(date_basis: str, method: str) -> bool:
    """Whether nothing but the day of a news report dates the remark."""
    return date_basis == "assumed" and method not in _OF_ONE_OCCASION


def looks_back(published: date, narration: Set[str], start: int, genre: str | None) -> bool:
    """`narration` is the stems around a remark, without its own. `start` is its place in the article."""
    is_background = (start > _NEWS_ENDS or genre == "opinion") and narration.isdisjoint(_WEEKDAYS)
    return is_background or not narration.isdisjoint(_earlier(published.year, published.month))


@lru_cache(maxsize=1024)
def _earlier(year: int, month: int) -> frozenset[str]:
    """Stems for a time before this month. The next three months are more often plans, and "may" a verb."""
    months = {stem(MONTHS[month - 1 - back].lower()) for back in range(1, 9)} - {"may"}
    return _LOOKS_BACK | months | {str(earlier) for earlier in range(year - _YEARS_BACK, year)}
