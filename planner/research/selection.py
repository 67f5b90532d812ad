"""From filters to rows of an archive's columns."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...core.dates import Period
from ...core.errors import NotFound
from ...core.terms import words
from ...graph.columns import NEVER, Catalogue, Flags, Ints, Statements, day_number, numbered
from ...graph.entities import find_entity
from ...graph.views import View
from ..people import role_stems
from ..search import Search, any_of
from .intents import Filters, several

_TEXT_FIELDS = {"words": {"terms": 1.0}, "passage": {"terms": 1.0, "context": 1.0}}


@dataclass(frozen=True, slots=True)
class Paused:
    """What kill switches keep out of every result."""

    entities: tuple[str, ...] = ()
    terms: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Selection:
    table: Statements
    rows: Ints
    """In order."""

    def about(self) -> tuple[Ints, Ints]:
        """A row and an entity for each entity that a selected statement is about."""
        kept = flags(len(self.table.key), self.rows).take(self.table.about_row)
        return self.table.about_row.compress(kept), self.table.about_entity.compress(kept)

    def remarks(self) -> Ints:
        """The first rows of the remarks that the selected statements are part of, in order."""
        return np.flatnonzero(flags(len(self.table.key), self.table.lead.take(self.rows)))

    def speakers(self, nobody: int) -> Ints:
        """By the row of a remark's first statement: the speaker of its selected parts, where one is known."""
        found, speaker = np.full(len(self.table.key), nobody, np.int32), self.table.speaker.take(self.rows)
        found[self.table.lead.take(self.rows[speaker < nobody])] = speaker[speaker < nobody]
        return found


@dataclass
class Scope:
    """One request's sight of an archive. Speakers in its filters are entity ids."""

    view: View
    paused: Paused = Paused()
    withheld: bool = False
    """Set once a kill switch has kept something back."""

    @property
    def catalogue(self) -> Catalogue:
        return self.view.catalogue

    def statements(self, filters: Filters) -> Selection:
        speakers = several(filters.speaker)
        table = self.view.statements(speakers)
        rows = self._in_period(table, filters.period, speakers, self._among(table, filters))
        if filters.as_of or filters.outlet or filters.genre:
            rows = rows.compress(self._versions(filters).take(table.version.take(rows)))
        if filters.as_of:
            # A story that was quietly updated can hold a remark from after its own day.
            rows = rows[(table.first[rows] <= day_number(filters.as_of)) | (table.first[rows] == NEVER)]
        if filters.speaker_kind:
            rows = rows[self.of_kind([filters.speaker_kind])[table.speaker[rows]]]
        if filters.role:
            rows = self._in_role(table, rows, several(filters.role))
        for name, values in (filters.attributes or {}).items():
            labels, codes = self.attribute(name)
            rows = rows[_named(labels, several(values), name)[codes][table.speaker[rows]]]
        if filters.about:
            rows = rows[self._about(table, several(filters.about)).take(rows)]
        if filters.topic and len(rows):
            rows = rows[self._on_topic(table, filters.terms, filters.match, speakers).take(table.lead.take(rows))]
        return Selection(table, self._unpaused(table, rows, speakers))

    def articles(self, filters: Filters, *, on_topic: bool = True) -> Ints:
        """Versions, chosen by their own day, outlet, genre and text."""
        published, period = self.catalogue.published, filters.period
        chosen = (
            self._versions(filters) & (published >= day_number(period.first)) & (published <= day_number(period.last))
        )
        if on_topic and filters.topic:
            chosen &= self._holding(filters.terms)
        if on_topic and self.paused.terms:
            paused = self._holding(self.paused.terms)
            self.withheld |= bool((chosen & paused).any())
            chosen &= ~paused
        return np.flatnonzero(chosen)

    def entities(self, ids: Iterable[str]) -> Flags:
        """A flag for each entity, and one more, never set, for "nobody"."""
        numbers = self.catalogue.entity_numbers
        return flags(len(numbers) + 1, [numbers[each] for each in ids if each in numbers])

    def current_id(self, entity_id: str) -> str | None:
        """Today's id of an entity that has, or once had, this one."""
        numbers = self.catalogue.entity_numbers
        if entity_id in numbers:
            return entity_id
        found = find_entity(self.view.store, entity_id)
        return found.id if found and found.id in numbers else None

    def of_kind(self, kinds: Sequence[str]) -> Flags:
        wanted = np.array([kind in kinds for kind in self.catalogue.kinds], bool)
        return np.append(wanted[self.catalogue.kind], False)

    def attribute(self, name: str) -> tuple[list[str], Ints]:
        """An attribute's values, and each entity's code among them."""
        if (values := self._attributes.get(attribute_name(name))) is None:
            known = ", ".join(sorted(self._attributes)) or "none yet"
            message = f"No speaker has the attribute {name[:40]!r} (loaded: {known}). See `saidwhen attributes`."
            raise NotFound(message, code="unknown_attribute")
        labels, entities = sorted(set(values.values())), self.catalogue.entity_numbers
        numbers, codes = numbered(labels), np.full(len(entities) + 1, len(labels), np.int32)
        # A value given under today's id outranks one given under an id that was merged into it.
        for entity, value in sorted(values.items(), key=lambda item: (item[0] in entities, item[0])):
            if current := self.current_id(entity):
                codes[entities[current]] = numbers[value]
        return labels, codes

    @cached_property
    def _attributes(self) -> dict[str, dict[str, str]]:
        rows = self.view.store.read("research/attributes")
        return {row["name"]: dict(zip(row["entities"], row["values"], strict=True)) for row in rows}

    def _among(self, table: Statements, filters: Filters) -> Flags:
        """The filters that have so few values that each outcome is worth keeping."""

        def make() -> Flags:
            kept = np.ones(len(table.key), bool) if filters.as_of else self.catalogue.current.take(table.version)
            if not filters.reprints:
                kept &= ~table.repeat
            if filters.kind:
                kept &= table.direct == (filters.kind == "direct")
            return kept

        return self.view.recall(("among", table, bool(filters.as_of), filters.reprints, filters.kind), make)

    def _in_role(self, table: Statements, rows: Ints, roles: Sequence[str]) -> Ints:
        """An archive has tens of thousands of titles, so each is judged only when first met."""
        wanted = frozenset(role_stems(role) for role in roles if role_stems(role))
        codes, unjudged = table.role.take(rows), -1
        fits = self.view.recall(("role", table, wanted), lambda: np.append(np.full(len(table.roles), unjudged), 0))
        new: list[int] = np.flatnonzero(flags(len(fits), codes) & (fits == unjudged)).tolist()
        for code in new:
            fits[code] = any(asked <= role_stems(table.roles[code]) for asked in wanted)
        return rows[(fits == 1).take(codes)]

    def _in_period(self, table: Statements, period: Period, speakers: Sequence[str], among: Flags) -> Ints:
        """A statement is in a period when all of its date is: one of "2014" is not in March 2014."""
        start, stop = 0, len(table.key)
        if period != Period():
            start, stop = np.searchsorted(
                table.first, np.array([day_number(period.first), day_number(period.last) + 1], np.int32)
            )
        kept = table.last[start:stop] <= day_number(period.last) if period != Period() else np.ones(stop, bool)
        kept &= among[start:stop]
        if len(speakers) == 1:
            kept &= table.speaker[start:stop] == self.catalogue.entity_numbers.get(speakers[0], -1)
        elif speakers:
            kept &= self.entities(speakers).take(table.speaker[start:stop])
        rows = np.flatnonzero(kept)
        rows += start  # In place: a second array of this size takes longer to allocate than to fill.
        return rows

    def _versions(self, filters: Filters) -> Flags:
        catalogue = self.catalogue
        chosen = catalogue.visible(filters.as_of)
        if filters.outlet:
            chosen = chosen & _named(catalogue.outlets, several(filters.outlet), "outlet")[catalogue.outlet]
        if filters.genre:
            chosen = (
                chosen & np.array([each in several(filters.genre) for each in (*catalogue.genres, "")])[catalogue.genre]
            )
        return chosen

    def _about(self, table: Statements, ids: Sequence[str]) -> Flags:
        return flags(len(table.key), table.about_row[self.entities(ids).take(table.about_entity)])

    def _on_topic(self, table: Statements, terms: Sequence[str], match: str, speakers: Sequence[str]) -> Flags:
        matching = any_of(dict.fromkeys(terms, 1.0), _TEXT_FIELDS[match])
        lucene = Search(self.view.store).lucene(matching, speaker=speakers[0] if len(speakers) == 1 else None)
        rows = self.view.recall(
            ("remarks", table, lucene), lambda: table.rows_of(self._found("research/remarks_on_topic", lucene))
        )
        return flags(len(table.key), rows)

    def _holding(self, terms: Sequence[str]) -> Flags:
        lucene = Search(self.view.store).lucene(any_of(dict.fromkeys(terms, 1.0), _TEXT_FIELDS["words"]))

        def search() -> Flags:
            numbers, found = self.catalogue.version_numbers, self._found("research/articles_on_topic", lucene)
            return flags(len(numbers), [numbers[each] for each in found if each in numbers])

        return self.view.recall(("articles", lucene), search)

    def _found(self, query: str, lucene: str) -> list[str]:
        return self.view.store.read(query, lucene=lucene)[0]["found"]

    def _unpaused(self, table: Statements, rows: Ints, speakers: Sequence[str]) -> Ints:
        """A remark goes whole, so that no half of a quote is left."""
        if self.paused == Paused():
            return rows
        touched = self.entities(self.paused.entities)[table.speaker] | self._about(table, self.paused.entities)
        remarks = flags(len(table.key), table.lead[touched])
        if self.paused.terms:
            remarks |= self._on_topic(table, self.paused.terms, "passage", speakers)
        kept = rows[~remarks[table.lead[rows]]]
        self.withheld |= len(kept) < len(rows)
        return kept


def flags(size: int, set_at: Ints | Sequence[int]) -> Flags:
    found = np.zeros(size, bool)
    found[np.asarray(set_at, np.intp)] = True
    return found


def attribute_name(name: str) -> str:
    return "_".join(words(name))


def _named(labels: Sequence[str], wanted: Sequence[str], what: str) -> Flags:
    """A flag for each label, in any letter case. A misspelt one is an error, since a count of 0 would be believed."""
    folded = [label.casefold() for label in labels]
    asked = {each.strip().casefold(): each for each in wanted}
    if missing := sorted(asked.keys() - folded):
        from rapidfuzz import process

        near = ", ".join(labels[at] for _, _, at in process.extract(missing[0], folded, limit=5))
        message = f"This archive has no {what[:40]} {asked[missing[0]][:80]!r}." + (
            f" The nearest: {near}." * bool(near)
        )
        raise NotFound(message, code="unknown_value")
    return np.array([*(label in asked for label in folded), False])
