"""What a model is shown of the evidence: whole items, within fixed bounds, with every cut declared."""

from collections.abc import Iterable, Sequence
from typing import Any, cast

from .. import gate
from ..core.articles import Span, Statement
from ..core.evidence import Evidence, Fact, Source
from ..language.claude import as_data
from .opinions import is_evidence

MOST_ROWS = 25
MOST_CELLS = 250
MOST_FACT_BYTES = 32_000
MOST_SOURCE_BYTES = 96_000
MOST_TEXT_BYTES = 8_000
"""Of a question, a proposition, a statement to label or a sentence to audit."""

Item = dict[str, Any]


def size(value: object) -> int:
    """In bytes, as sent."""
    return len(as_data(value).encode())


def clean_text(source: Source, span: Span | None = None) -> str:
    """The source's words without captions, promos and injected link text, and with wrapped lines joined."""
    at, end = span or (source.offset, source.offset + len(source.text))
    kept: list[str] = []
    for noise_start, noise_end in sorted(source.noise):
        if noise_start < end and noise_end > at:
            kept += source.words((at, max(at, noise_start))), " " * source.is_blank((noise_start, noise_end))
            at = min(noise_end, end)
    return "".join([*kept, source.words((at, end))])


def brief(evidence: Evidence) -> tuple[Item, tuple[str, ...]]:
    """The writer's data, and what was cut from it."""
    sources, cut_sources = fit_sources(_source(each) for each in evidence.sources if is_evidence(each))
    facts, cut_facts = _fit_facts(evidence.facts)
    cut = cut_sources + cut_facts
    plan = evidence.plan
    data = {
        "question": evidence.question,
        "kind_of_question": plan.kind if plan else None,
        "topic": plan.topic.label if plan and plan.topic else None,
        "sources": sources,
        "clearest": [marker for marker in evidence.lead if any(each["marker"] == marker for each in sources)],
        "facts": facts,
        "left_out": cut,
    }
    return data, cut


def fit_sources(sources: Iterable[Item]) -> tuple[list[Item], tuple[str, ...]]:
    """Those that fit, in order. None is shortened, as a cut could drop a denial."""
    kept: list[Item] = []
    dropped: list[str] = []
    room = MOST_SOURCE_BYTES
    for source in sources:
        if (needed := size([source])) <= room:
            kept.append(source)
            room -= needed
        else:
            dropped.append(source["marker"])
    return kept, _declare("sources", dropped, f"{MOST_SOURCE_BYTES:,} bytes")


def _fit_facts(facts: Sequence[Fact]) -> tuple[list[Item], tuple[str, ...]]:
    """A fact is a row, and each value that went into it is a cell. A ranking loses its tail, never its middle."""
    ordered = sorted(facts, key=lambda fact: fact.kind == "figure")
    kept: list[Item] = []
    cells = 0
    for fact in ordered[:MOST_ROWS]:
        row = {"marker": fact.marker, "kind": fact.kind, "sentence": fact.sentence}
        cells += _cells(fact.basis)
        if cells > MOST_CELLS or size([*kept, row]) > MOST_FACT_BYTES:
            break
        kept.append(row)
    limit = f"{MOST_ROWS} rows, {MOST_CELLS} cells and {MOST_FACT_BYTES:,} bytes"
    return kept, _declare("facts", [fact.marker for fact in ordered[len(kept) :]], limit)


def _cells(value: object) -> int:
    if isinstance(value, dict):
        value = list(cast(Item, value).values())
    return sum(map(_cells, cast(list[object], value))) if isinstance(value, list | tuple) else 1


def _declare(what: str, markers: Sequence[str], limit: str) -> tuple[str, ...]:
    named = ", ".join(markers[:20]) + (", ..." if len(markers) > 20 else "")
    return (f"{len(markers)} of the {what} ({named}) did not fit in {limit}",) if markers else ()


def _source(source: Source) -> Item:
    chosen = [each for each in source.statements if each.speaker and each.remark == source.remark]
    return {
        "marker": source.marker,
        "outlet": source.outlet,
        "published": source.published,
        "statements": [_statement(source, each) for each in chosen],
        "quotable": gate.quotable(source, chosen[0].remark) if chosen else [],
        "extract": clean_text(source, source.focus) if source.focus else None,
        "passage": clean_text(source),
    }


def _statement(source: Source, statement: Statement) -> Item:
    whole_quote = statement.kind == "direct" and not statement.fragment
    return {
        "speaker": statement.speaker,
        "role": statement.role,
        "on_behalf_of": statement.on_behalf_of,
        "said_on": statement.said_on,
        "date_basis": statement.date_basis,
        "kind": "fragment" if statement.fragment else statement.kind,
        "words": source.words((statement.start, statement.end)),
        "reported": None if whole_quote else gate.reported_words(source, statement),
    }
