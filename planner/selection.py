"""From a trail to the remarks that an answer shows, each with its source."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import islice

from ..core.dates import Period
from ..core.evidence import QuestionKind, Source
from ..graph.sources import sources_by_lead
from .choosing import MOST_EXAMPLES, MOST_REMARKS, choose, choose_at_edge, one_from_each_speaker, only
from .question import Leaning
from .ranking import Ranked, Remark
from .remarks import Finder
from .search import terms_in
from .showing import introduction, is_provable, lead_of, setting, showable_words, was_asked_about
from .topics import Subject
from .trails import Trail
from .windows import split

MOST_WINDOWS = 7
_EDGE_MARGIN = 0.15
_MOST_STEPS = 15
_MOST_FETCHES = 3
_ENOUGH_THAT_SHOW_IT = 3


class _Clarity(IntEnum):
    UNFIT = 0
    NEEDS_ITS_SETTING = 1
    SHOWS_THE_SUBJECT = 2


@dataclass(frozen=True, slots=True)
class Selection:
    trail: Trail
    windows: list[Period]
    shown: dict[Remark, Source]
    """In order of date."""
    has_unquotable: bool = False
    """Whether one that names the subject was passed over."""

    @property
    def on_topic(self) -> bool:
        """Whether any remark was on the subject, even if none can be shown."""
        return bool(self.windows)


def select(finder: Finder, trail: Trail, kind: QuestionKind, speakers: int, side: Leaning | None = None) -> Selection:
    """`side` is the one that the question asks after, if it names nobody."""
    if kind in ("first", "latest"):
        selection = Selection(trail, [], {})
        for ranked in _inwards(finder, trail, latest=kind == "latest"):
            further = _showable(finder, trail, ranked, lambda left: choose_at_edge(left, kind), at_an_edge=True)
            selection = replace(further, has_unquotable=selection.on_topic or further.has_unquotable)
            if selection.shown:
                break
        return selection
    most = max(2, (MOST_EXAMPLES if kind == "count" else MOST_REMARKS) // speakers)
    if side and (sided := finder.taking_a_side(trail.period, side)):
        ranked = {w: [each for each in sided if w.first <= each.day <= w.last] for w in split(trail.days, MOST_WINDOWS)}
        if (selection := _showable(finder, trail, ranked, one_from_each_speaker)).shown:
            return selection
    ranked = finder.by_window(trail, min(most, MOST_WINDOWS))

    def pick(left: Ranked) -> list[Remark]:
        unopposed = only(left, lambda each: finder.side_of(each) in (None, side)) if side else left
        return choose(unopposed, most, vary_speakers=kind == "debate")

    return _showable(finder, trail, ranked, pick)


def _showable(
    finder: Finder, trail: Trail, ranked: Ranked, pick: Callable[[Ranked], list[Remark]], *, at_an_edge: bool = False
) -> Selection:
    """A remark gives its place to the next best if it has no provable form, or none that shows the subject."""
    sources: dict[Remark, Source] = {}
    clarity: dict[Remark, _Clarity] = {}

    def fetched(least: _Clarity) -> list[Remark]:
        picked: list[Remark] = []
        for _ in range(_MOST_FETCHES):
            picked = pick(left := only(ranked, lambda each: clarity.get(each, least) >= least))
            if all(remark in clarity for remark in picked):
                break
            # These often fail, so those next in line come in the same round trip.
            doubtful = {each for each in picked if not ((each.is_whole_quote and each.names_a_term) or each in clarity)}
            spare = pick(only(left, lambda each, doubtful=doubtful: each not in doubtful)) if doubtful else []
            new = [remark for remark in dict.fromkeys(picked + spare) if remark not in clarity]
            found = sources_by_lead(finder.search.store, [remark.key for remark in new])
            sources.update((remark, found[remark.key]) for remark in new if remark.key in found)
            clarity.update(
                (remark, _clarity(remark, sources.get(remark), finder.subject, at_an_edge=at_an_edge)) for remark in new
            )
        return [remark for remark in picked if clarity[remark] >= least]

    shown = fetched(_Clarity.SHOWS_THE_SUBJECT)
    if len(shown) < _ENOUGH_THAT_SHOW_IT and _Clarity.NEEDS_ITS_SETTING in clarity.values():
        shown = fetched(_Clarity.NEEDS_ITS_SETTING)
    passed_over = any(remark.names_it and clarity[remark] is _Clarity.UNFIT for remark in clarity)
    return Selection(trail, list(ranked), {each: sources[each] for each in shown}, passed_over)


def _clarity(remark: Remark, source: Source | None, subject: Subject | None, *, at_an_edge: bool) -> _Clarity:
    if not (source and (lead := lead_of(source)) and (words := showable_words(source, lead))):
        return _Clarity.UNFIT
    if at_an_edge and not is_provable(source, lead):
        return _Clarity.UNFIT
    if not subject:
        return _Clarity.SHOWS_THE_SUBJECT
    # The sentence that has the term may be one that cannot be quoted.
    says_it = (remark.names_a_term or remark.sure) and terms_in(words, subject.close if at_an_edge else subject.weights)
    if says_it or introduction(source, lead, subject.close):
        return _Clarity.SHOWS_THE_SUBJECT
    if at_an_edge:  # to call another remark the first or the latest would be false
        return _Clarity.SHOWS_THE_SUBJECT if was_asked_about(source, lead, subject.named) else _Clarity.UNFIT
    return _Clarity.NEEDS_ITS_SETTING if setting(source, lead, subject.named) else _Clarity.UNFIT


def _inwards(finder: Finder, trail: Trail, *, latest: bool) -> Iterator[Ranked]:
    """The first (or last) remarks that are surely on the subject, and then those next to them."""
    # One remark is the whole answer, so it must be nearly as plainly on the subject as any.
    clearest = [remark.relevance for own in finder.by_window(trail, 1).values() for remark in own]
    if not clearest:
        return
    least = max(clearest) - _EDGE_MARGIN
    reached = [(max if latest else min)(trail.days)]
    sure: dict[str, Remark] = {}
    for ranked in islice(finder.inwards(trail, latest=latest), _MOST_STEPS):
        ((window, found),) = ranked.items()
        reached += window.first, window.last
        sure |= {remark.key: remark for remark in found if remark.sure and remark.relevance >= least}
        if any(remark.names_it and not remark.only_the_year for remark in sure.values()):
            yield {Period(min(reached), max(reached)): list(sure.values())}
            sure = {}
    if sure:
        yield {Period(min(reached), max(reached)): list(sure.values())}
