"""Find and rank a speaker's remarks on a subject, window by window."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property

import numpy as np

from ..core.dates import Period
from ..core.evidence import Speaker
from ..language.embeddings import embed, unpack
from .question import Leaning
from .ranking import LEAST_RELEVANCE, SURE_RELEVANCE, Ranker, Remark
from .search import Search
from .topics import Subject
from .windows import split

_CANDIDATES_PER_WINDOW = 24
_MOST_REPRINTED = 15
_ECHO = 7


@dataclass(frozen=True)
class Trail:
    """All that matched for one speaker, or for anyone when `speaker` is None."""

    speaker: Speaker | None
    period: Period
    days: list[date]
    articles: int
    reprints: Counter[str]
    reported: Period

    @cached_property
    def most_reprinted(self) -> list[str]:
        """Keys; those that tie at the cut are all left out, so that no order of rows decides."""
        ranked = self.reprints.most_common(_MOST_REPRINTED + 1)
        cut = ranked[-1][1] if len(ranked) > _MOST_REPRINTED else 0
        return sorted(key for key, times in ranked if times > cut)


@dataclass(frozen=True, slots=True)
class Finder:
    search: Search
    subject: Subject | None
    leaning: Leaning | None = None

    def trail(self, speaker: Speaker | None, period: Period) -> Trail:
        (row,) = self.search.run("trail", **self._filters(speaker, period, period))
        reported = Period(row["first_report"] or date.min, row["last_report"] or date.max)
        return Trail(
            speaker,
            period,
            sorted(map(date.fromisoformat, row["days"])),
            row["articles"],
            Counter(row["repeated"]),
            reported,
        )

    def rank(self, trail: Trail, window: Period, limit: int = _CANDIDATES_PER_WINDOW) -> list[Remark]:
        """The window's remarks that are on the subject, best first."""
        filters = self._filters(trail.speaker, window, trail.period)
        rows = self.search.run("window", **filters, limit=limit, reprinted=trail.most_reprinted)
        closeness = np.zeros(len(rows))
        if self.subject and rows:
            closeness = unpack([row["vector"] for row in rows]) @ embed([self.subject.label])[0]
        ranker = Ranker(self.subject, self.search.lexicon, trail.reprints, self.leaning)
        scored = (ranker.score(row, float(close)) for row, close in zip(rows, closeness, strict=True))
        kept = [remark for remark in scored if remark.relevance >= LEAST_RELEVANCE]
        return sorted(kept, key=lambda remark: (-remark.score, remark.day, remark.article_id, remark.key))

    def by_window(self, trail: Trail, most: int) -> dict[Period, list[Remark]]:
        """Empty unless the speaker surely spoke on the subject: a stray word or two is not a position."""
        ranked = {window: self.rank(trail, window) for window in split(trail.days, most)}
        ranked = _without_echoes(ranked)
        found = [remark for remarks in ranked.values() for remark in remarks]
        articles = {remark.article_id for remark in found if remark.relevance >= SURE_RELEVANCE or remark.says_so}
        return ranked if len(articles) > 1 or any(remark.sure for remark in found) else {}

    def _filters(self, speaker: Speaker | None, window: Period, asked: Period) -> dict[str, object]:
        identity = speaker.id if speaker else None
        return {
            "lucene": self.search.lucene(
                self.subject.matching if self.subject else "", speaker=identity, period=window
            ),
            "speaker": identity,
            "until": asked.last,
            "as_of": self.search.as_of,
        }


def _without_echoes(ranked: dict[Period, list[Remark]]) -> dict[Period, list[Remark]]:
    """Words that come back months later are often a recalled quote. Show them at their first date, and value them."""
    heard: dict[tuple[str, ...], Remark] = {}
    echoes: Counter[Remark] = Counter()
    firsts: set[Remark] = set()
    everything = (remark for remarks in ranked.values() for remark in remarks)
    for remark in sorted(everything, key=lambda remark: (remark.day.year, remark.only_the_year, remark.day)):
        runs = [(remark.speaker, *remark.stems[at : at + _ECHO]) for at in range(len(remark.stems) - _ECHO + 1)]
        earlier = next((heard[run] for run in runs if run in heard), None)
        if earlier and earlier.day != remark.day and earlier.score * 3 > remark.score:
            echoes[earlier] += 1
        else:
            firsts.add(remark)
            heard |= dict.fromkeys(runs, remark)
    return {
        window: [replace(each, score=each.score * (1 + 0.4 * min(echoes[each], 3))) for each in own if each in firsts]
        for window, own in ranked.items()
    }
