"""Find and rank a speaker's remarks on a subject, window by window."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from ..core.dates import Period
from ..core.evidence import Speaker
from ..core.terms import stems
from .confirming import confirmed
from .question import Leaning
from .ranking import Found, Ranked, Ranker, Remark
from .search import Search, any_of, ymd
from .signs import LEANING_WORDS
from .topics import Subject
from .trails import Trail, follow
from .windows import split

_CANDIDATES = 56
_ECHO = 7


@dataclass(frozen=True, slots=True)
class Finder:
    search: Search
    subject: Subject | None
    leaning: Leaning | None = None
    whole: bool = False
    """Follow even a crowded trail to its ends, for a question about the first or the latest."""

    def trail(self, speaker: Speaker | None, period: Period) -> Trail:
        matching = self.subject.matching if self.subject else ""
        if matching and self.leaning:  # these words raise a remark's promise, and add no match
            leaning = any_of(dict.fromkeys(stems(LEANING_WORDS[self.leaning]), 2), {"terms": 1})
            matching = f"+({matching}) {leaning}"
        return follow(self.search, matching, speaker, period, whole=self.whole)

    def rank(self, trail: Trail, windows: Sequence[Period], most: int = _CANDIDATES) -> Ranked:
        """Each window's remarks that are on the subject, best first. One round trip serves them all."""
        if not windows:
            return {}
        asked = [
            {
                "first": ymd(each.first),
                "last": ymd(each.last),
                "keys": trail.candidates(each, most // max(len(windows), 3)),
            }
            for each in windows
        ]
        rows = self.search.run(
            "windows", windows=asked, speaker=trail.speaker and trail.speaker.id, as_of=self.search.as_of
        )
        found = [Found(*cells) for row in rows for cells in row["candidates"]]
        remarks = Ranker(self.subject, trail.reprints, self.leaning).rank(found)
        return {window: [each for each in remarks if window.first <= each.day <= window.last] for window in windows}

    def by_window(self, trail: Trail, most: int) -> Ranked:
        """Empty unless the speaker surely spoke on the subject: a stray word or two is not a position."""
        asks_who = self.leaning and not trail.speaker  # few remarks take a side in so many words
        ranked = _without_echoes(self.rank(trail, split(trail.days, most), _CANDIDATES * (3 if asks_who else 1)))
        ranked = confirmed(ranked, self.subject, self.search.lexicon, len(trail.hits)) if self.subject else ranked
        if not (found := [remark for remarks in ranked.values() for remark in remarks]):
            return {}
        if asks_who and len(sided := [each for each in found if each.takes_the_side and each.sure]) > 1:
            # "Who opposed it?" is not answered by those who only spoke of it.
            return {window: [each for each in own if each in sided] for window, own in ranked.items()}
        return ranked


def _without_echoes(ranked: Ranked) -> Ranked:
    """Words that come back months later are often a recalled quote. Show them at their first date, and value them."""
    heard: dict[str, dict[tuple[str, ...], Remark]] = {}
    worth: Counter[Remark] = Counter()
    everything = (remark for remarks in ranked.values() for remark in remarks)
    for remark in sorted(everything, key=lambda remark: (remark.day.year, remark.only_the_year, remark.day)):
        own = heard.setdefault(remark.speaker, {})
        runs = list(zip(*(islice(remark.stems, at, None) for at in range(_ECHO)), strict=False))
        earlier = next(filter(None, map(own.get, runs)), None)
        if earlier and earlier.day != remark.day and (remark.is_undated or earlier.score * 3 > remark.score):
            worth[earlier] += 1
        else:
            worth[remark] = 1
            own |= dict.fromkeys(runs, remark)

    def valued(remark: Remark) -> Remark:
        echoes = min(worth[remark] - 1, 3)
        return replace(remark, score=remark.score * (1 + 0.4 * echoes)) if echoes else remark

    return {window: [valued(each) for each in own if worth[each]] for window, own in ranked.items()}
