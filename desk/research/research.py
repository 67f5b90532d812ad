"""All that a researcher can ask of one archive."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import msgspec

from ...core.articles import EntityKind
from ...core.errors import Denied, InputError
from ...core.evidence import Topic
from ...graph.networks import MOST_STEPS
from ...graph.store import Store
from ...ingest.embargoes import any_due, release_due
from ...planner.research.changes import Changes, changes
from ...planner.research.exploration import ACTORS, Explorer, Network
from ...planner.research.grouping import Row
from ...planner.research.intents import Filters, Intent, read_filters, read_intent, several
from ...planner.research.policy import Function, ResearchPolicy
from ...planner.research.queries import columns_of, run
from ...planner.research.results import Result, frame_of, result_of
from ...planner.research.stances import Label, StanceLabel
from ...planner.research.subjects import widened
from ..desk import Desk
from ..orders import Orders
from ..policy import MOST_NAME_CHARACTERS, checked_text
from . import labelling
from .articles import ArticlePage, article_page
from .attributes import AttributesLoaded, load_attributes
from .labelling import Labelling, checked_proposition
from .positions import Record, record_of
from .profiles import Profile, Suggestion, profile_of, suggestions
from .visits import Visit

if TYPE_CHECKING:
    from pandas import DataFrame

Given = Intent | Mapping[str, Any] | str | bytes
Names = str | Sequence[str]
Subject = str | Sequence[str] | Topic

MOST_FOR_READERS = 100
_EXPORT_PAGE = 2_000
_ALL_KINDS: tuple[str, ...] = get_args(EntityKind)


class Research:
    """Safe to share between threads. A method's `filters` are an intent's, with `first` and `last` for the period.

    A `reader` gets no typed queries, no full text and no label but an editor's, and the guardrails apply.
    `orders` are for a server that has just read them; otherwise each call reads those in force.
    """

    def __init__(self, store: Store | Desk, *, reader: bool = False, orders: Orders | None = None) -> None:
        self._desk = store if isinstance(store, Desk) else Desk(store)
        self._reader, self._orders = reader, orders
        self.store = self._desk.store
        self.policy = ResearchPolicy.of(self.store)

    def query(self, intent: Given) -> Result:
        """One page of a typed query."""
        visit, intent = self._admitted(intent)
        found = run(visit.scope, intent)
        rows = visit.shown(found.page(slice(intent.offset, intent.offset + intent.limit)))
        return result_of(visit.scope, intent, visit.allowed_columns(rows), found.size, visit.notices)

    def export(self, intent: Given) -> Iterator[Row]:
        """Every row, whatever `limit` and `offset` say, read as it is consumed. A refusal is raised at once."""
        self.policy.check("export")
        visit, intent = self._admitted(intent)
        found = run(visit.scope, intent)

        def rows() -> Iterator[Row]:
            for start in range(0, found.size, _EXPORT_PAGE):
                # A switch that is thrown during a long export holds from the next page.
                now = Visit(self._desk, self.policy, self._desk.orders(), reader=False)
                yield from now.allowed_columns(now.shown(found.page(slice(start, start + _EXPORT_PAGE))))

        return rows()

    def frame(self, intent: Given) -> "DataFrame":
        """Every row, for pandas."""
        return frame_of(list(self.export(intent)), self.columns(intent))

    def columns(self, intent: Given) -> list[str]:
        """The header of its rows."""
        return [name for name in columns_of(read_intent(intent)) if self.policy.allows(name)]

    def suggest(
        self, typed: str, *, kinds: Names = _ALL_KINDS, speakers_only: bool = False, limit: int = 10
    ) -> list[Suggestion]:
        """Entities whose names start as typed. With nothing typed, the best known."""
        self.policy.check("explore" if "explore" in self.policy.operations else "positions", None, "speaker")
        typed = checked_text(typed, "name", MOST_NAME_CHARACTERS, may_be_empty=True)
        return suggestions(self._visit(), typed, _kinds(kinds), speakers_only, self._most(limit) or limit)

    def topic(self, words: str) -> Topic:
        """The terms that `positions` would search for. An intent takes them as its `topic`."""
        visit = self._visit()
        visit.admit("positions", read_filters({"topic": checked_text(words, "topic", 500)}))
        return widened(visit.search, words)

    def positions(
        self,
        speakers: Names,
        topic: Subject | None = None,
        *,
        proposition: str | None = None,
        stance: StanceLabel | None = None,
        widen: bool = True,
        limit: int | None = None,
        offset: int = 0,
        **filters: Any,
    ) -> Record:
        """The whole dated record, with the labels that are stored. `label` has the model add to them."""
        visit, chosen = self._record("positions", speakers, topic, widen, filters)
        if stance and not proposition:
            raise InputError("A stance is towards a proposition. Give one.", code="proposition_empty")
        asked = checked_proposition(proposition) if proposition else None
        visit.switches.check(asked)
        return record_of(visit, chosen, asked, stance, self._page(limit, offset))

    def label(
        self,
        speakers: Names,
        topic: Subject | None,
        proposition: str,
        *,
        widen: bool = True,
        most: int | None = None,
        progress: Callable[[int, int], None] | None = None,
        **filters: Any,
    ) -> Labelling:
        """Have the auditor label the record, and store what it says. Nothing is labelled twice."""
        self._not_for_readers()
        visit, chosen = self._record("label", speakers, topic, widen, filters)
        most = min(self._most(most) or self.policy.most_labels, self.policy.most_labels)
        return labelling.label_with_model(visit, chosen, checked_proposition(proposition), most, progress)

    def propositions(self, speakers: Names = ()) -> list[Row]:
        """Those that remarks by these speakers, or by anyone, have labels for."""
        visit = self._visit()
        ids = several(visit.admit("positions", read_filters({"speaker": speakers})).speaker)
        return visit.shown(self.store.read("research/propositions", speakers=list(ids), confirmed_only=self._reader))

    def confirm(self, remark: str, proposition: str, label: StanceLabel, *, editor: str, note: str = "") -> Label:
        """An editor's label. Answers may state it as a fact; "unclear" takes that back."""
        self._not_for_readers()
        return labelling.confirm(self.store, remark, proposition, label, editor=editor, note=note)

    def load_labels(self, file: str | os.PathLike[str], *, coder: str) -> int:
        """Store the column `code` of a file that `positions` wrote. Returns how many labels it held."""
        self._not_for_readers()
        self.policy.check("label")
        return labelling.load_coded(self.store, Path(file), coder=coder)

    def load_attributes(self, file: str | os.PathLike[str], *, editor: str) -> AttributesLoaded:
        """Store a table with a column that names speakers, for `attributes` and `by: speaker.NAME` in intents."""
        self._not_for_readers()
        return load_attributes(self._visit(), Path(file), editor=editor)

    def profile(self, entity: str, **filters: Any) -> Profile:
        visit, chosen = self._exploring(filters)
        return profile_of(visit, visit.entity(entity, chosen), chosen)

    def neighbours(
        self, entity: str, *, kinds: Names = ACTORS, limit: int = 25, offset: int = 0, **filters: Any
    ) -> Network:
        """The entity, and those that it speaks of or that speak of it, by the number of remarks."""
        visit, chosen = self._exploring(filters)
        centre, page = visit.entity(entity, chosen).id, self._page(limit, offset)
        return _told(visit, Explorer.within(visit.scope, chosen).neighbours(centre, _kinds(kinds), page))

    def path(self, start: str, end: str, *, kinds: Names = ACTORS, **filters: Any) -> Network:
        """The shortest chain of remarks between two entities. It has no nodes if they are not joined."""
        visit, chosen = self._exploring(filters)
        one, other = visit.entity(start, chosen), visit.entity(end, chosen)
        found = Explorer.within(visit.scope, chosen).path(one.id, other.id, _kinds(kinds))
        if not found.nodes:
            visit.note(f"No chain of up to {MOST_STEPS} remarks joins {one.name} and {other.name}.")
        return _told(visit, found)

    def edge(self, source: str, target: str, *, limit: int | None = None, offset: int = 0, **filters: Any) -> Record:
        """The remarks behind an edge: those by `source` about `target`."""
        visit, chosen = self._exploring(filters | {"speaker": source, "about": target})
        self.policy.check("explore", None, "text")
        return record_of(visit, chosen, None, None, self._page(limit, offset))

    def network(
        self, *, kinds: Names = ACTORS, limit: int | None = 50, most_edges: int | None = None, **filters: Any
    ) -> Network:
        """Who speaks about whom, with the central figures first, and their communities. `limit=None` gives everyone."""
        visit, chosen = self._exploring(filters)
        if limit is None:
            self.policy.check("export")
        explorer = Explorer.within(visit.scope, chosen)
        return _told(visit, explorer.overview(_kinds(kinds), self._most(limit), most_edges))

    def changes(self, before: str, after: str, *, kinds: Names = ACTORS, limit: int = 15, **filters: Any) -> Changes:
        """What rose and fell between two periods, each such as "2016" or "2014..2016-06"."""
        visit, chosen = self._exploring(filters)
        if chosen.first or chosen.last:
            raise InputError("The two periods take the place of `from` and `to`. Leave those out.", code="bad_date")
        periods = [{"first": text.partition("..")[0], "last": text.rpartition("..")[2]} for text in (before, after)]
        ends = [read_filters(period) for period in periods]
        earlier, later = (
            Explorer.within(visit.scope, msgspec.structs.replace(chosen, first=end.first, last=end.last))
            for end in ends
        )
        found = changes(earlier, later, _kinds(kinds), self._most(limit) or limit)
        shown = {name: visit.shown(getattr(found, name)) for name in ("speakers", "spoken_of", "edges")}
        return replace(found, **shown, withheld=visit.scope.withheld, notices=visit.notices)

    def article(self, article_id: str) -> ArticlePage:
        self.policy.check("article", None, "text", "speaker")
        return article_page(self._visit(), checked_text(article_id, "id", 2_000))

    def _visit(self) -> Visit:
        return Visit(self._desk, self.policy, self._orders or self._orders_now(), reader=self._reader)

    def _orders_now(self) -> Orders:
        """After any embargo that has ended is lifted. Until one does, this takes a single query."""
        orders = self._desk.orders()
        if not any_due(self.store, orders.epoch):
            return orders
        release_due(self.store)
        return self._desk.orders()

    def _admitted(self, given: Given) -> tuple[Visit, Intent]:
        self._not_for_readers()
        intent, visit = read_intent(given), self._visit()
        return visit, visit.admit(intent.op, intent)

    def _record(
        self, function: Function, speakers: Names, topic: Subject | None, widen: bool, filters: Mapping[str, Any]
    ) -> tuple[Visit, Filters]:
        if not speakers:
            raise InputError("Name at least one speaker.", code="no_subject")
        visit = self._visit()
        chosen = visit.admit(function, read_filters({**filters, "speaker": speakers, "topic": topic}), "text")
        if widen and isinstance(chosen.topic, str):
            chosen = msgspec.structs.replace(chosen, topic=widened(visit.search, chosen.topic))
        return visit, chosen

    def _exploring(self, filters: Mapping[str, Any]) -> tuple[Visit, Filters]:
        visit = self._visit()
        return visit, visit.admit("explore", read_filters(filters), "speaker", "about")

    def _most(self, limit: int | None) -> int | None:
        if limit is not None and limit < 1:
            raise InputError("A limit is 1 or more.")
        return min(limit or MOST_FOR_READERS, MOST_FOR_READERS) if self._reader else limit

    def _page(self, limit: int | None, offset: int) -> slice:
        if offset < 0:
            raise InputError("An offset is 0 or more.")
        return slice(offset, offset + most if (most := self._most(limit)) else None)

    def _not_for_readers(self) -> None:
        if self._reader:
            raise Denied("This needs a researcher's token.", code="role_too_low")


def _kinds(given: Names) -> tuple[str, ...]:
    kinds = (given,) if isinstance(given, str) else tuple(given)
    if not set(kinds) <= set(_ALL_KINDS):
        raise InputError(f"The kinds of entity are {', '.join(_ALL_KINDS)}.")
    return kinds


def _told(visit: Visit, network: Network) -> Network:
    """Without nodes whose very names touch a switch, and with what the visitor should know."""
    nodes = visit.shown(network.nodes)
    kept = {node.id for node in nodes}
    edges = [edge for edge in network.edges if edge.source in kept and edge.target in kept]
    return replace(network, nodes=nodes, edges=edges, withheld=visit.scope.withheld, notices=visit.notices)
