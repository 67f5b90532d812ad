"""Of the ranked remarks, choose the few that an answer shows."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from itertools import chain
from statistics import median

from .. import gate
from ..core.articles import Statement
from ..core.dates import Period
from ..core.evidence import QuestionKind, Source
from ..gate.lexicon import SPEECH_VERBS
from ..graph.sources import remark_sources
from .ranking import Ranked, Remark
from .remarks import Finder
from .search import terms_in
from .signs import YEAR
from .trails import Trail
from .windows import thirds

MOST_WINDOWS = 7
_MOST_REMARKS = 8
_FEWEST_REMARKS = 5
_MOST_EXAMPLES = 3
_LEAST_FOR_A_THIRD = 0.02
_ENOUGH_THAT_NAME_IT = 8
_EDGE_MARGIN = 0.15
_MOST_FETCHES = 3
_LONGEST_REPORT = 55
_PAST_VERBS = {verb for verb in SPEECH_VERBS if not verb.endswith("s")}


@dataclass(frozen=True, slots=True)
class Selection:
    trail: Trail
    windows: list[Period]
    shown: dict[Remark, Source]
    """In order of date."""


def select(finder: Finder, trail: Trail, kind: QuestionKind, speakers: int) -> Selection:
    if kind in ("first", "latest"):
        ranked = _at_edge(finder, trail, latest=kind == "latest")
        return _showable(finder, trail, ranked, lambda left: _choose_at_edge(left, kind))
    most = max(2, (_MOST_EXAMPLES if kind == "count" else _MOST_REMARKS) // speakers)
    ranked = finder.by_window(trail, min(most, MOST_WINDOWS))
    return _showable(finder, trail, ranked, lambda left: choose(left, most, vary_speakers=kind == "debate"))


def report_of(source: Source, statement: Statement) -> str | None:
    """The article's words for reported speech or a fragment, where they read well after a name and a date."""
    if statement.kind == "direct" and not statement.fragment:
        return None
    words = gate.reported_words(source, statement)
    if not words or len(words.split()) > _LONGEST_REPORT or words.split()[0].strip(",") not in _PAST_VERBS:
        return None
    # An earlier year is often when the words were really said.
    recalls = any(year < (statement.said_on or "")[:4] for year in YEAR.findall(words))
    return None if recalls or "recently" in words.split()[:2] else words


def _showable(finder: Finder, trail: Trail, ranked: Ranked, pick: Callable[[Ranked], list[Remark]]) -> Selection:
    """A remark with no provable form gives its place to the next best."""
    fetched: dict[Remark, Source | None] = {}
    picked: list[Remark] = []
    for _ in range(_MOST_FETCHES):
        picked = pick(left := _only(ranked, lambda each: fetched.get(each, True) is not None))
        if all(remark in fetched for remark in picked):
            break
        # Reported speech and fragments often have none, so those next in line come in the same round trip.
        doubtful = {remark for remark in picked if not remark.is_whole_quote and remark not in fetched}
        spare = pick(_only(left, lambda each, doubtful=doubtful: each not in doubtful)) if doubtful else []
        new = [remark for remark in dict.fromkeys(picked + spare) if remark not in fetched]
        sources = {source.marker: source for source in remark_sources(finder.search.store, [r.key for r in new])}
        for number, remark in enumerate(new, 1):
            source = sources.get(f"S{number}")
            terms = finder.subject.weights if finder.subject and remark.names_a_term else ()
            fetched[remark] = source if source and _can_be_shown(source, terms) else None
    return Selection(trail, list(ranked), {remark: source for remark in picked if (source := fetched[remark])})


def _only(ranked: Ranked, keep: Callable[[Remark], bool]) -> Ranked:
    return {window: list(filter(keep, own)) for window, own in ranked.items()}


def _can_be_shown(source: Source, terms: Collection[str]) -> bool:
    """With one of these terms, if any are given: the sentence that has it may be one that cannot be quoted."""
    if not (lead := next((each for each in source.statements if each.remark == source.remark), None)):
        return False
    words = " ".join([*chain.from_iterable(gate.quotable(source, lead.remark)), report_of(source, lead) or ""]).strip()
    return bool(terms_in(words, terms) if terms else words)


def _at_edge(finder: Finder, trail: Trail, *, latest: bool) -> Ranked:
    """The first (or last) remarks that are surely on the subject, searched from that end."""
    days, step = sorted(trail.days, reverse=latest), 20
    sure: dict[str, Remark] = {}
    # One remark is the whole answer, so it must be nearly as plainly on the subject as any.
    clearest = [remark.relevance for own in finder.by_window(trail, 1).values() for remark in own]
    if not clearest:
        return {}
    least = max(clearest) - _EDGE_MARGIN
    for start in range(0, min(len(days), 15 * step), step):
        reached = days[min(start + step, len(days)) - 1]
        window = Period(*sorted((days[start], reached)))
        found = finder.rank(trail, [window], 30 * step)[window]
        sure |= {remark.key: remark for remark in found if remark.sure and remark.relevance >= least}
        if any(remark.names_a_term and not remark.only_the_year for remark in sure.values()):
            return {Period(*sorted((days[0], reached))): list(sure.values())}
    return {Period(min(days), max(days)): list(sure.values())} if sure else {}


def _choose_at_edge(ranked: Ranked, kind: QuestionKind) -> list[Remark]:
    """A quote that never names the subject does not show it to the reader, but may still be the first or the last."""
    named = choose(_on_edge_day(_only(ranked, lambda each: each.names_a_term), kind), _MOST_EXAMPLES)
    edge = choose(_on_edge_day(_only(ranked, lambda each: each.names_a_term or each.says_so), kind), 1)
    beyond = [each for each in edge if all(each.day != other.day for other in named)]
    return sorted(named + beyond, key=lambda remark: remark.day)


def _on_edge_day(ranked: Ranked, kind: QuestionKind) -> Ranked:
    """ "In 2016" is not earlier than March 2016."""
    remarks = [remark for own in ranked.values() for remark in own]
    dated = {remark.day.year for remark in remarks if not remark.only_the_year}
    remarks = [remark for remark in remarks if not (remark.only_the_year and remark.day.year in dated)]
    edge = (max if kind == "latest" else min)((remark.day for remark in remarks), default=None)
    return {window: [remark for remark in remarks if remark.day == edge] for window in ranked}


def choose(ranked: Ranked, most: int, *, vary_speakers: bool = False) -> list[Remark]:
    """The best of each window, then the best of the rest, with no repeats and one remark from an article."""
    filled = [remarks for remarks in ranked.values() if remarks]
    if not filled:
        return []
    first, last = min(ranked).first, max(ranked).last
    # A window with nothing near the others' standard is better left unquoted, above all if it has only loose terms.
    usual = median(max(remark.score for remark in remarks) for remarks in filled)
    worth: dict[Remark, float] = {}
    for remark in (each for remarks in filled for each in remarks):
        if remark.only_the_year and not remark.says_so:
            continue
        # Where the record begins and where it ends matter most.
        from_an_end = min(remark.day - first, last - remark.day).days / ((last - first).days + 1)
        worth[remark] = remark.score * (1 + max(0.0, 0.6 - 6 * from_an_end))
    chosen: list[Remark] = []

    def take(remarks: list[Remark], least: float) -> bool:
        best_first = sorted((each for each in remarks if worth.get(each, 0) > least), key=lambda each: -worth[each])
        best = next((each for each in best_first if not any(map(each.repeats, chosen))), None)
        if not best or len(chosen) == most:
            return False
        chosen.append(best)
        for other in worth:
            worth[other] *= other.article_id != best.article_id
            worth[other] *= min(1.0, 0.5 + 5 * abs(other.day - best.day).days / ((last - first).days + 1))
            worth[other] *= 0.4 if vary_speakers and other.speaker == best.speaker else 1
        return True

    # A quote that is on the subject only by its passage reads as beside the point, so it is a last resort.
    named = {each for each in worth if each.names_a_term}
    named = named if len({each.article_id for each in named}) >= _ENOUGH_THAT_NAME_IT else set(worth)
    plain = {each for each in named if (each.sure and each.names_a_term) or each.score >= usual * 0.5}
    for remarks in filled:
        take([each for each in remarks if each in plain], usual * 0.15)
    # A whole third of the record left unquoted would mislead more than a looser remark does.
    for third in thirds(first, last):
        if not any(third.first <= each.day <= third.last for each in chosen):
            take(
                [each for each in worth if each in named and third.first <= each.day <= third.last],
                usual * _LEAST_FOR_A_THIRD,
            )
    while take([each for each in worth if each in plain], usual * 0.3):
        pass
    while len(chosen) < _FEWEST_REMARKS and take([each for each in worth if each.sure and each.names_a_term], 0):
        pass
    return sorted(chosen, key=lambda remark: remark.day)


def early_and_late(remarks: list[Remark]) -> tuple[Remark, ...]:
    """Of remarks in order of date: the clearest among the first few, and among the last few."""
    if len(remarks) < 3:
        return ()
    half = len(remarks) // 2

    def clearest(inwards: list[Remark]) -> Remark:
        return max(inwards, key=lambda remark: (remark.stands_alone, remark.score * 0.3 ** inwards.index(remark)))

    return clearest(remarks[:half]), clearest(remarks[::-1][:half])
