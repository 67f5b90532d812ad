"""Choose a speaker's remarks on a subject, window by window."""

from collections import Counter
from dataclasses import dataclass
from datetime import date

import numpy as np

from ..core.dates import Period
from ..core.evidence import Speaker
from ..language.embeddings import embed, unpack
from .question import Leaning
from .ranking import LEAST_RELEVANCE, SURE_RELEVANCE, Ranker, Remark
from .search import Search, any_of
from .topics import Subject
from .windows import split

_FIELDS = {"terms": 3.0, "context": 1.0}
_CANDIDATES_PER_WINDOW = 24


@dataclass(frozen=True, slots=True)
class Trail:
    """All that matched for one speaker, or for anyone when `speaker` is None."""

    speaker: Speaker | None
    period: Period
    days: list[date]
    articles: int
    reprints: dict[str, int]


@dataclass(frozen=True, slots=True)
class Finder:
    search: Search
    subject: Subject | None
    leaning: Leaning | None = None

    def trail(self, speaker: Speaker | None, period: Period) -> Trail:
        (row,) = self.search.run("trail", **self._filters(speaker, period, period))
        return Trail(speaker, period, sorted(row["days"]), row["articles"], Counter(row["repeated"]))

    def rank(self, trail: Trail, window: Period, limit: int = _CANDIDATES_PER_WINDOW) -> list[Remark]:
        """The window's remarks that are on the subject, best first."""
        rows = self.search.run("window", **self._filters(trail.speaker, window, trail.period), limit=limit)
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
        found = [remark for remarks in ranked.values() for remark in remarks]
        articles = {remark.article_id for remark in found if remark.relevance >= SURE_RELEVANCE or remark.says_so}
        return ranked if len(articles) > 1 or any(remark.sure for remark in found) else {}

    def _filters(self, speaker: Speaker | None, window: Period, asked: Period) -> dict[str, object]:
        matching = any_of(self.subject.weights, _FIELDS) if self.subject else ""
        identity = speaker.id if speaker else None
        return {
            "lucene": self.search.lucene(matching, speaker=identity, period=window),
            "speaker": identity,
            "until": asked.last,
            "as_of": self.search.as_of,
        }


def choose(ranked: dict[Period, list[Remark]], most: int, *, vary_speakers: bool = False) -> list[Remark]:
    """The best of each window, then the best of the rest, with no repeats and one remark from an article."""
    chosen: list[Remark] = []
    everything = [remark for remarks in ranked.values() for remark in remarks]
    if not everything:
        return []
    first, last = min(ranked).first, max(ranked).last

    def worth(remark: Remark) -> float:
        if any(remark.article_id == other.article_id or remark.repeats(other) for other in chosen):
            return 0.0
        same_week = sum(abs((remark.day - other.day).days) < 7 for other in chosen)
        same_voice = sum(remark.speaker == other.speaker for other in chosen) if vary_speakers else 0
        # Where the record begins and where it ends matter most.
        from_an_end = min(remark.day - first, last - remark.day).days / ((last - first).days + 1)
        return remark.score * (1 + max(0.0, 0.6 - 6 * from_an_end)) * 0.7**same_week * 0.4**same_voice

    def take(remarks: list[Remark], least: float) -> bool:
        best = max(remarks, key=worth, default=None)
        if best and worth(best) > least and len(chosen) < most:
            chosen.append(best)
            return True
        return False

    for remarks in ranked.values():
        take(remarks, 0.0)
    bar = max((remark.score for remark in everything), default=0.0) * 0.2
    while take(everything, bar):
        pass
    return sorted(chosen, key=lambda remark: remark.day)


def early_and_late(remarks: list[Remark]) -> tuple[Remark, ...]:
    """Of remarks in order of date: the clearest among the first few, and among the last few."""
    if len(remarks) < 3:
        return ()
    few, reach = -(-len(remarks) // 4), (remarks[-1].day - remarks[0].day) / 4
    early = [remark for remark in remarks[:few] if remark.day - remarks[0].day <= reach]
    late = [remark for remark in remarks[-few:] if remarks[-1].day - remark.day <= reach]
    return max(early, key=lambda remark: remark.score), max(late, key=lambda remark: remark.score)
