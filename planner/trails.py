"""All that a speaker said on a subject, by date alone: enough to cut windows, pick candidates and prove gaps."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from ..core.dates import Period
from ..core.evidence import Speaker
from .search import WORD_FOR_WORD, Search
from .windows import without_years

MOST_HITS = 600
"""Of one search, so that a crowded subject takes no longer as the archive grows."""

_ENOUGH_IN_A_YEAR = 20
# Words from further back are history that an article mentions. Unasked for, they would stretch the windows.
_LONGEST_RECALL = 15
_FOR_THE_READERS_WORDS = 3


class Hit(NamedTuple):
    key: str
    day: date
    article_id: str
    published: str
    score: float
    is_whole_quote: bool

    @property
    def is_word_for_word(self) -> bool:
        """Its passage has all of the reader's words."""
        return self.score > WORD_FOR_WORD / 2

    @property
    def promise(self) -> float:
        score = (self.score - WORD_FOR_WORD + 1) * _FOR_THE_READERS_WORDS if self.is_word_for_word else self.score + 1
        return score * (1 + self.is_whole_quote)


@dataclass(frozen=True)
class Trail:
    """What matched for one speaker, or for anyone when `speaker` is None."""

    matching: str
    """The Lucene for its subject."""
    speaker: Speaker | None
    period: Period
    hits: Sequence[Hit]
    """The most promising first."""
    reprints: Counter[str]
    crowded_years: Collection[int]
    """Of these years, only the best matches are here."""

    @cached_property
    def days(self) -> list[date]:
        return sorted(hit.day for hit in self.hits)

    @cached_property
    def articles(self) -> int:
        return len({hit.article_id for hit in self.hits})

    @property
    def articles_word_for_word(self) -> int:
        return len({hit.article_id for hit in self.hits if hit.is_word_for_word})

    @property
    def reported(self) -> Period:
        days = [hit.published for hit in self.hits]
        return Period(date.fromisoformat(min(days)), date.fromisoformat(max(days)))

    def is_crowded(self, window: Period) -> bool:
        return any(window.first.year <= year <= window.last.year for year in self.crowded_years)

    def candidates(self, window: Period, most: int) -> list[str]:
        return [hit.key for hit in self.hits if window.first <= hit.day <= window.last][:most]


def follow(search: Search, matching: str, speaker: Speaker | None, period: Period, *, far_back: bool = False) -> Trail:
    """A search that reaches its limit is run again without the years that it filled, so no year is crowded out."""
    hits: dict[str, Hit] = {}
    repeats: dict[str, str] = {}
    crowded: set[int] = set()
    limit = MOST_HITS
    while periods := without_years(period, crowded):
        (row,) = search.run(
            "trail",
            lucene=search.lucene(matching, speaker=speaker.id if speaker else None, period=periods),
            limit=limit,
            until=None if period.last == date.max else period.last,
            as_of=search.as_of,
        )
        hits |= {key: Hit(key, date.fromisoformat(day), *rest) for key, day, *rest in row["remarks"]}
        repeats.update(row["repeats"])
        if row["hits"] < limit:
            break
        in_year = Counter(hit.day.year for hit in hits.values())
        filled = {year for year, found in in_year.items() if found >= _ENOUGH_IN_A_YEAR}
        limit *= 1 if filled - crowded else 4
        crowded |= filled
    reprints = Counter(repeats.values())
    if period.first == date.min and not far_back:
        hits = {
            key: hit for key, hit in hits.items() if int(hit.published[:4]) - hit.day.year <= _LONGEST_RECALL
        } or hits

    def order(hit: Hit) -> tuple[float, str]:
        return -hit.promise * min(1 + reprints.get(hit.key, 0), 3), hit.key

    return Trail(matching, speaker, period, sorted(hits.values(), key=order), reprints, crowded)
