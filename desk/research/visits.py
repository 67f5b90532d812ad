"""One request: the policy and switches that bind it, and the entities that its names mean."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import msgspec

from ...core.errors import Denied, InputError, NotFound
from ...core.evidence import Source
from ...core.terms import stems, words
from ...graph.entities import search_entities
from ...graph.views import view_of
from ...planner.plans import find_speaker
from ...planner.research.intents import Filters, several, topic_of
from ...planner.research.policy import Field, Function, ResearchPolicy
from ...planner.research.selection import Paused, Scope
from ...planner.search import Search
from ..desk import Desk
from ..guardrails import Proposal
from ..names import is_person
from ..orders import Orders
from ..switches import SWITCHED_OFF

T = TypeVar("T")
Shape = TypeVar("Shape", bound=Filters)

WITHHELD = "Some remarks are left out, because the editors have paused or must check a subject that they touch."
_UNSETTLED = "The archive was being changed while this was read. Run it again before you cite it."
_CLEAR_LEAD = 10
_MOST_CHOICES = 8
_MOST_BEARERS = 100


@dataclass(frozen=True, slots=True)
class Entity:
    id: str
    name: str
    kind: str


class Visit:
    def __init__(self, desk: Desk, policy: ResearchPolicy, orders: Orders, *, reader: bool) -> None:
        self.desk, self.store, self.policy, self.reader = desk, desk.store, policy, reader
        self.switches = orders.switches
        if self.switches.archive_off or (reader and self.switches.shadow):
            raise Denied(SWITCHED_OFF, code="switched_off")
        self.search = Search(self.store, epoch=orders.epoch)
        self.scope = Scope(view_of(self.store, orders.epoch))
        self._notices: list[str] = []
        targets = [(switch.scope, switch.target) for switch in self.switches.active]
        self.scope.paused = Paused(
            entities=tuple(self.scope.current_id(target) or target for scope, target in targets if scope == "entity"),
            terms=tuple(" + ".join(stems(target)) for scope, target in targets if scope == "topic"),
        )

    @property
    def notices(self) -> tuple[str, ...]:
        standing = [WITHHELD] * self.scope.withheld + [_UNSETTLED] * (not self.scope.view.settled)
        return tuple(dict.fromkeys([*self._notices, *standing]))

    def note(self, notice: str) -> None:
        self._notices.append(notice)

    def admit(self, function: Function, filters: Shape, *shown: Field) -> Shape:
        """The filters, if they are allowed, with ids in place of names."""
        self.policy.check(function, filters, *shown)
        if filters.topic:
            topic = topic_of(filters.topic)
            asked = [set(term.split()) for term in topic.terms]
            paused = any(set(off.split(" + ")) <= term for off in self.scope.paused.terms for term in asked)
            if paused or self.switches.blocks_question(topic.label):
                raise Denied(SWITCHED_OFF, code="switched_off")
            if self.reader and (guardrail := self.desk.guardrails.refusing(topic.label)):
                raise Denied(guardrail.refusal, code=guardrail.name)
        ids = {
            field: tuple(dict.fromkeys(self.entity(name, filters).id for name in several(getattr(filters, field))))
            or None
            for field in ("speaker", "about")
        }
        return msgspec.structs.replace(filters, **ids)

    def entity(self, name: str, filters: Filters | None = None) -> Entity:
        """By id or name. A shared name needs an id, unless one bearer is in ten times the articles of any other."""
        catalogue = self.scope.catalogue
        bearers = self.scope.view.recall(("bearers", name), lambda: self._bearers(name.strip()))
        known = [n for n in bearers if catalogue.mentions[n] or (filters and filters.as_of)]
        if not known:
            message = (
                f"The archive knows nobody called {name[:80]!r}. `saidwhen explore suggest` finds names by their start."
            )
            raise NotFound(message, code="unknown_person")
        best, *others = sorted(known, key=lambda number: -catalogue.mentions[number])
        others = [number for number in others if not self._is_paused(self.described(number))]
        if others and catalogue.mentions[others[0]] * _CLEAR_LEAD > catalogue.mentions[best]:
            if self._is_paused(self.described(best)):
                raise Denied(SWITCHED_OFF, code="switched_off")
            choices = ", ".join(f"{e.id} ({e.name})" for e in map(self.described, [best, *others][:_MOST_CHOICES]))
            raise InputError(
                f"{name[:80]!r} could mean several. Give one of these ids: {choices}.", code="ambiguous_name"
            )
        if self._is_paused(found := self.described(best)):
            raise Denied(SWITCHED_OFF, code="switched_off")
        if others:
            self.note(f"{name!r} was taken to mean {found.name} ({found.id}), not {catalogue.entity_ids[others[0]]}.")
        return found

    def described(self, number: int) -> Entity:
        catalogue = self.scope.catalogue
        return Entity(catalogue.entity_ids[number], catalogue.names[number], catalogue.kind_of(number))

    def shown(self, rows: Iterable[T]) -> list[T]:
        """Those whose own words touch no switch. The columns know whom a remark is about, but not all that it says."""
        given = list(rows)
        kept = [row for row in given if not self.switches.blocks(row)] if self.switches.active else given
        self.scope.withheld |= len(kept) < len(given)
        return kept

    def holds_back(self, text: str, source: Source) -> bool:
        """What a guardrail would hold in an answer does not reach a reader by way of research either."""
        proposal = Proposal(text=text, sources=[source], is_person=lambda name: is_person(self.store, name))
        held = self.reader and any(self.desk.guardrails.holding(proposal))
        self.scope.withheld |= held
        return held

    def allowed_columns(self, rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
        denied = [name for name in (rows[0] if rows else ()) if not self.policy.allows(name)]
        return [{name: cell for name, cell in row.items() if name not in denied} for row in rows] if denied else rows

    def _is_paused(self, entity: Entity) -> bool:
        paused = self.scope.paused
        named = set(stems(entity.name)) if paused.terms else set[str]()
        return entity.id in paused.entities or any(set(term.split(" + ")) <= named for term in paused.terms)

    def _bearers(self, name: str) -> Sequence[int]:
        """Tried from the most exact reading to the loosest. Only the last needs the archive's vocabulary."""
        catalogue = self.scope.catalogue
        numbers = catalogue.entity_numbers
        if name in numbers:
            return [numbers[name]]
        spelt = range(bisect_left(catalogue.names, name), bisect_right(catalogue.names, name))
        if " " in name and spelt:
            return spelt
        if " " not in name and (current := self.scope.current_id(name)):
            return [numbers[current]]
        surname, comma, given = name.partition(",")
        asked = [words(name), *([words(f"{given} {surname}")] if comma else [])]
        near = search_entities(self.store, name, _MOST_BEARERS) if asked[0] else []
        found = [each.id for each in near if any(words(form) in asked for form in (each.name, *each.aliases))]
        if len(asked[0]) == 1:
            found += [each.id for each in near if each.kind == "person" and words(each.name)[-1:] == asked[0]]
        if not found and asked[0] and catalogue.article_ids:
            found = [speaker.id for speaker in find_speaker(self.search, name)]
        return sorted({numbers[each] for each in found if each in numbers})
