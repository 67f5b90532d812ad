"""Run a plan: windows, the remarks chosen in them, and what was not found."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from ..core.dates import Period
from ..core.evidence import Advice, Evidence, Plan, Source, Window
from ..graph.store import Store
from . import abstentions
from .choosing import early_and_late
from .facts import Facts
from .factual import answering_sentences
from .plans import Planned, advised, make_plan, understand
from .question import Question
from .search import Search
from .selection import MOST_WINDOWS, Selection, select
from .turns import noted_turn
from .windows import gaps, within

_TURN = "turn"
_ASKS_FOR_A_DETAIL = ("when", "where", "how")


def gather(
    store: Store,
    question: str,
    *,
    as_of: date | None = None,
    previous: Plan | None = None,
    advice: Advice | None = None,
    epoch: int | None = None,
) -> Evidence:
    """The evidence for a question, or the reason that there is none."""
    search = Search(store, as_of, epoch)
    evidence = _Gathering(search).answer(question, previous)
    # A model's reading is a second try. It cannot undo a plain "no", only a question that was not understood.
    unclear = evidence.abstention and evidence.abstention.reason in ("no_subject", "nothing_on_topic", "unknown_period")
    if advice and unclear and (reworded := advised(advice)):
        second = _Gathering(search).answer(reworded, previous, advice.synonyms)
        named = set(evidence.plan.speakers) if evidence.plan else set[object]()
        if second.plan and not second.abstention and named <= set(second.plan.speakers):
            evidence = second
    return replace(evidence, question=question, queries=tuple(search.queries))


@dataclass
class _Gathering:
    search: Search
    plan: Plan | None = None
    facts: Facts = field(default_factory=Facts)
    windows: list[Window] = field(default_factory=list[Window])
    lead: tuple[str, ...] = ()

    def answer(self, text: str, previous: Plan | None, synonyms: Sequence[str] = ()) -> Evidence:
        try:
            found = self._find(*understand(self.search, text, previous), previous, synonyms)
        except abstentions.Abstain as refusal:
            return Evidence(question=text, plan=self.plan, windows=tuple(self.windows), abstention=refusal.abstention)
        return Evidence(
            question=text,
            plan=self.plan,
            windows=tuple(sorted(self.windows, key=lambda window: window.first)),
            sources=tuple(found),
            facts=tuple(self.facts.found),
            why={source.marker: why for source, why in found.items()},
            lead=self.lead,
        )

    def _find(
        self, question: Question, unknown: set[str], previous: Plan | None, synonyms: Sequence[str]
    ) -> dict[Source, str]:
        factual = question.kind == "fact" and not unknown
        # People give their own reasons best, so "why" goes to the reporters only if that fails.
        asks_why = factual and question.tokens[0].word == "why"
        if factual and not asks_why and (found := self._reported(question)):
            return found
        try:
            return self._spoken(question, make_plan(self.search, question, unknown, self.facts, previous, synonyms))
        except abstentions.Abstain as refusal:
            if asks_why and refusal.abstention.reason == "nothing_on_topic" and (found := self._reported(question)):
                self.facts, self.windows = Facts(), []
                return found
            if factual and question.tokens[0].word in _ASKS_FOR_A_DETAIL:
                raise abstentions.no_report(self.search) from None
            raise

    def _reported(self, question: Question) -> dict[Source, str]:
        if sources := answering_sentences(self.search, question):
            self.plan = Plan(kind="fact", period=question.period or Period(), as_of=self.search.as_of)
        return {replace(s, marker=f"S{n}"): "holds the question’s words" for n, s in enumerate(sources, 1)}

    def _spoken(self, question: Question, planned: Planned) -> dict[Source, str]:
        plan, finder = planned.plan, planned.finder
        self.plan = plan
        if question.kind == "fact" and not plan.speakers:
            raise abstentions.no_report(self.search)
        if question.kind == "fact" and question.tokens[0].word in _ASKS_FOR_A_DETAIL:
            self.facts.no_report()
        side = question.leaning if plan.kind == "debate" else None
        chosen = [select(finder, trail, plan.kind, len(planned.trails), side) for trail in planned.trails]
        remarks = [remark for selection in chosen for remark in selection.shown]
        follows_one = plan.kind == "change" and len(plan.speakers) == 1
        lead = early_and_late(remarks) if follows_one else ()
        turn = None
        if follows_one and finder.subject and remarks:
            turn = noted_turn(self.search, plan.speakers[0], finder.subject, Period(remarks[0].day, remarks[-1].day))
        # Markers count up in the order that a reader will meet them.
        order = dict.fromkeys([*(each.key for each in lead), *[_TURN] * bool(turn), *(each.key for each in remarks)])
        markers = {key: f"S{number}" for number, key in enumerate(order, 1)}
        self.lead = tuple(markers[remark.key] for remark in lead)
        for selection in chosen:
            self._account(
                plan,
                selection,
                {markers[remark.key]: remark.day for remark in selection.shown},
                of_a_group=bool(finder.group),
            )
        if not remarks:
            if not any(selection.on_topic for selection in chosen):
                raise self._nothing(planned)
            raise abstentions.nobody_on_that_side(self.search) if side else abstentions.nothing_quotable(self.search)
        self._compute(question, plan)
        if side:
            self.facts.sided(by_wording=finder.side_of(remarks[0]) == side)

        found = {
            replace(source, marker=markers[remark.key]): f"{remark.why or 'by this speaker'} (score {remark.score:.2f})"
            for selection in chosen
            for remark, source in selection.shown.items()
        }
        return found | ({replace(turn, marker=markers[_TURN]): "a reporter notes a turn"} if turn else {})

    def _compute(self, question: Question, plan: Plan) -> None:
        """Add the figures that the question asks for, and the stances that an editor confirmed."""
        if plan.kind != "count" and not self.search.recall("any_confirmed"):
            return
        from .research.answers import counted, labelled  # most questions can do without this slow import
        from .research.subjects import widened

        if plan.kind == "count":
            topic = plan.topic and widened(self.search, plan.topic.label)
            self.plan = replace(plan, topic=topic)
            counted(self.search, self.facts, question.text, plan.speakers, topic, plan.period)
        else:
            labelled(self.search, self.facts, plan.speakers, plan.topic, plan.period)

    def _account(self, plan: Plan, selection: Selection, cited: dict[str, date], *, of_a_group: bool) -> None:
        """Record the windows, and say how much was found and where nothing was."""
        trail, windows = selection.trail, selection.windows
        if selection.on_topic and not cited:
            self.facts.unquotable(trail.speaker)  # which is no gap
            return
        covers, name = self.search.coverage, trail.speaker.name if trail.speaker else None
        held = Period(covers.first or date.min, min(covers.last or date.max, self.search.as_of or date.max))
        searched = held.overlap(trail.period)
        if searched and cited:
            # The years before and after the quoted record are no gap in it, unless the reader asked about them.
            searched = Period(
                min(cited.values()) if trail.period.first == date.min else searched.first,
                max(cited.values()) if trail.period.last == date.max else searched.last,
            )
        empty = gaps(trail.days if cited else [], searched) if searched else []
        for window in [*(windows if cited else []), *empty]:
            markers = tuple(marker for marker, day in cited.items() if window.first <= day <= window.last)
            found = max(within(trail.days, window), len(markers)) if cited else 0
            more = bool(found) and trail.is_crowded(window)
            self.windows.append(
                Window(first=window.first, last=window.last, found=found, or_more=more, speaker=name, markers=markers)
            )
        if cited and plan.kind in ("first", "latest"):
            kind, day = ("earliest", held.first) if plan.kind == "first" else ("latest", held.last)
            self.facts.edge(kind, day, of_the_quotable=selection.has_unquotable)
        if plan.kind == "count":
            return  # its figures say how much there is, by stricter terms
        if cited:
            self.facts.coverage(trail, of_a_group=of_a_group)
        if empty and (not cited or plan.kind not in ("first", "latest")):
            self.facts.gaps(trail.speaker, empty, on_topic=bool(plan.topic))

    def _nothing(self, planned: Planned) -> abstentions.Abstain:
        plan, finder = planned.plan, planned.finder
        if finder.group:
            return abstentions.nothing_in_role(self.search)
        elsewhere: set[int] = set()
        if plan.period != Period():
            for speaker in plan.speakers or (None,):
                ranked = finder.by_window(finder.trail(speaker, Period()), MOST_WINDOWS)
                days = [remark.day for remarks in ranked.values() for remark in remarks]
                elsewhere.update(day.year for day in days if not plan.period.first <= day <= plan.period.last)
        if self.search.coverage.first and plan.period.last < self.search.coverage.first:
            return abstentions.outside_archive(self.search)
        label = plan.topic.label if plan.topic else None
        return abstentions.nothing_found(self.search, plan.speakers, plan.period, label, sorted(elsewhere))
