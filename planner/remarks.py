"""Find and rank a speaker's remarks on a subject, window by window."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, pairwise

from ..core.dates import Period
from ..core.evidence import Speaker
from .confirming import closest, confirmed
from .offices import role_words
from .question import Leaning
from .ranking import Found, Ranked, Ranker, Remark
from .search import Search, any_of, ymd
from .sides import SIDE_STEMS, side_taken
from .topics import Subject
from .trails import MOST_HITS, Trail, follow
from .windows import split

_CANDIDATES = 56
_CANDIDATES_TO_SIFT = 1800
"""Where few will pass a test that the index cannot make."""
_ENOUGH_IN_THE_READERS_WORDS = 25
_ECHO = 7
_STEP = 20


@dataclass(frozen=True, slots=True)
class Finder:
    search: Search
    subject: Subject | None
    far_back: bool = False
    """Keep words that are recalled from long ago, for a question about the first or the latest."""
    group: frozenset[str] = frozenset()
    """Words that a speaker's role in the article must have: "what have senators said?"."""

    def trail(self, speaker: Speaker | None, period: Period) -> Trail:
        # With everyone's remarks to draw on, the loose terms would bring in every neighbouring subject.
        if self.subject and not speaker:
            strict = self._follow(self.subject.matching_whole, None, period)
            if strict.articles >= _ENOUGH_IN_THE_READERS_WORDS:
                return strict
        return self._follow(self.subject.matching if self.subject else "", speaker, period)

    def inwards(self, trail: Trail, *, latest: bool) -> Iterator[Ranked]:
        """From one end, a few days' remarks at a time. A crowded trail has only the best, so it is searched again."""
        edge, other_edge = sorted((trail.period.first, trail.period.last), reverse=latest)
        stops = dict.fromkeys(sorted(trail.days, reverse=latest)[_STEP - 1 : -1 : _STEP])
        for ends in pairwise([edge, *stops, other_edge]):
            stretch = Period(*sorted(ends))
            if trail.is_crowded(stretch) and stretch != trail.period:
                yield from self.inwards(self._follow(trail.matching, trail.speaker, stretch), latest=latest)
            elif days := [day for day in trail.days if stretch.first <= day <= stretch.last]:
                yield self.rank(trail, split(days, 1), MOST_HITS)

    def rank(self, trail: Trail, windows: Sequence[Period], most: int = _CANDIDATES) -> Ranked:
        """Each window's remarks that are on the subject, best first. One round trip serves them all."""
        if not windows:
            return {}
        most = _CANDIDATES_TO_SIFT if self.group else most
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
        found = [each for each in found if self.group <= role_words(each.role or "")] if self.group else found
        remarks = Ranker(self.subject, trail.reprints).rank(found)
        return {window: [each for each in remarks if window.first <= each.day <= window.last] for window in windows}

    def by_window(self, trail: Trail, most: int) -> Ranked:
        """Empty unless the speaker surely spoke on the subject: a stray word or two is not a position."""
        ranked = _without_echoes(self.rank(trail, split(trail.days, most)))
        if self.subject:
            ranked = confirmed(ranked, self.subject, self.search.lexicon, len(trail.hits))
            if not trail.speaker and trail.articles >= _ENOUGH_IN_THE_READERS_WORDS:
                ranked = closest(ranked, self.subject, self.search.lexicon)
        return ranked if any(ranked.values()) else {}

    def taking_a_side(self, period: Period, side: Leaning) -> list[Remark]:
        """By anyone, best first. "Who opposed it?" is not answered by those who only spoke of it."""
        if not self.subject:
            return []
        words = any_of(dict.fromkeys(sorted(SIDE_STEMS[side]), 1), {"terms": 1})
        trail = self._follow(f"{self.subject.matching_whole} +({words})", None, period)
        ranked = _without_echoes(self.rank(trail, split(trail.days, 1), _CANDIDATES_TO_SIFT))
        return [remark for own in ranked.values() for remark in own if remark.sure and self.side_of(remark) == side]

    def side_of(self, remark: Remark) -> Leaning | None:
        surname = () if remark.is_whole_quote else remark.speaker.partition("--")[0].split("-")[-1:]
        return side_taken(remark.words, self.subject.shares, surname) if self.subject else None

    def _follow(self, matching: str, speaker: Speaker | None, period: Period) -> Trail:
        return follow(self.search, matching, speaker, period, far_back=self.far_back)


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
