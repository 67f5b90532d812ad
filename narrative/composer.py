"""The default writer: a short dated answer, from evidence alone, with no model."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from .. import gate
from ..core.evidence import Evidence, Fact, FactKind, Source, Topic
from ..planner.showing import lead_of
from .excerpts import Excerpt, excerpts, lead_in
from .phrasing import Phrasing

_REMARKS_IN_A_PARAGRAPH = 3
_MOST_ROUNDS = 8


@dataclass
class _Item:
    """A source, and the ways of showing it that the gate has not yet refused."""

    source: Source
    ways: list[tuple[tuple[Excerpt, ...], bool]]
    """The excerpts to show, and whether in the plainest frame."""

    @classmethod
    def of(cls, source: Source, topic: Topic | None) -> "_Item":
        found = excerpts(source, topic)
        ways = [((excerpt,), plainly) for excerpt in found for plainly in (False, True)[: 1 + bool(excerpt.statement)]]
        if found and (before := lead_in(source, found[0], topic)):
            return cls(source, [((before, found[0]), False), *ways])
        return cls(source, [*ways])

    @property
    def speaker(self) -> str | None:
        lead = lead_of(self.source)
        return lead.speaker if lead else None


_Paragraph = Sequence[_Item | Fact]


class Composition(NamedTuple):
    text: str
    ruling: gate.Ruling
    """The gate's, on this text and the evidence."""


def compose(evidence: Evidence) -> Composition | None:
    """None if none of the evidence can be shown. It rewords or drops what the gate would not prove."""
    topic = evidence.plan.topic if evidence.plan else None
    items = [_Item.of(source, topic) for source in evidence.sources]
    for rounds_left in reversed(range(_MOST_ROUNDS)):
        items = [item for item in items if item.ways]
        if not items and not any(fact.kind == "figure" for fact in evidence.facts):
            break
        text = _write(_outline(evidence, items))
        ruling = gate.check(text, evidence.sources, evidence.facts)
        refused = {marker for claim in ruling.claims if not claim.passed for marker in claim.markers}
        faulty = [item for item in items if item.source.marker in refused]
        if not faulty or not rounds_left:
            return Composition(text, ruling)
        for item in faulty:
            del item.ways[0]
    return None


def _outline(evidence: Evidence, items: Sequence[_Item]) -> Iterator[_Paragraph]:
    def facts(*kinds: FactKind) -> list[Fact]:
        return [fact for fact in evidence.facts if fact.kind in kinds]

    kind = evidence.plan.kind if evidence.plan else None
    yield facts("meant")
    yield facts("figure")
    lead = [item for item in items if item.source.marker in evidence.lead]
    if len(lead) == 2:
        rest = [item for item in items if item not in lead]
        yield [*lead, *facts("label")]
        yield [item for item in rest if item.source.focus]
        first, *others = _in_paragraphs([item for item in rest if not item.source.focus]) or [[]]
        yield from ([*facts("coverage"), *first], *others)
        yield facts("gap")
        return
    for _, own in groupby(items, lambda item: item.speaker if kind == "compare" else None):
        yield from _in_paragraphs(list(own), _REMARKS_IN_A_PARAGRAPH + (kind == "compare"))
    yield facts("label", "earliest", "latest", "coverage", "gap")


def _in_paragraphs(items: list[_Item], most: int = _REMARKS_IN_A_PARAGRAPH) -> list[list[_Item]]:
    """In paragraphs of like length."""
    count = -(-len(items) // most)
    return [items[len(items) * number // count : len(items) * (number + 1) // count] for number in range(count)]


def _write(outline: Iterator[_Paragraph]) -> str:
    phrasing = Phrasing()
    paragraphs: list[str] = []
    for paragraph in filter(None, outline):
        phrasing.new_paragraph(len(paragraph))
        sentences: list[str] = []
        for part in paragraph:
            if isinstance(part, Fact):
                sentences.append(f"{part.sentence} [{part.marker}]")
            else:
                shown, plainly = part.ways[0]
                sentences += [phrasing.sentence(part.source, excerpt, plainly=plainly) for excerpt in shown]
        paragraphs.append(" ".join(sentences))
    return "\n\n".join(paragraphs)
