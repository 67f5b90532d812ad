"""What a PDF says, for a check or for an answer. It is made only of what a reader may see today."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ...core.answers import Answer, Citation
from ...core.dates import spell
from ...core.errors import Denied
from ...gate import receipts
from ...gate.prose import MARKERS, quotations
from ...gate.receipts import Receipt
from ..orders import Orders
from .records import Appearance, Check, Stretch
from .wording import difference

if TYPE_CHECKING:
    from ..desk import Desk


@dataclass(frozen=True, slots=True, kw_only=True)
class Link:
    """One source of the chain."""

    source: Citation
    notes: str


@dataclass(frozen=True, slots=True)
class Moment:
    when: str
    what: str


@dataclass(frozen=True, slots=True)
class Comparison:
    label: str
    stretches: Sequence[Stretch]


@dataclass(frozen=True, slots=True, kw_only=True)
class Dossier:
    title: str
    receipt_id: str
    made: str
    asked: str
    """The claim or the question, as it was sent."""
    decision: str
    text: str
    notices: Sequence[str]
    chain: Sequence[Link]
    timeline: Sequence[Moment]
    comparisons: Sequence[Comparison]


def dossier(desk: "Desk", receipt_id: str, orders: Orders) -> Dossier:
    if desk.ledger.entry(receipt_id).kind == "claim":
        return _of_check(desk.claims.exportable(receipt_id, orders=orders))
    answer = desk.answer(receipt_id, orders=orders)
    if answer.decision == "held" or answer.reason in ("switched_off", "erased"):
        raise Denied(answer.text, code=answer.reason)
    return _of_answer(answer, desk.receipt(answer.receipt_id, orders=orders))


def notes_on(check: Check) -> list[str]:
    """All that goes with a verdict, as sentences."""
    notes = list(check.notices)
    if check.impact and check.impact.warning:
        notes.append(check.impact.warning)
    if check.absolutes:
        notes.append(f"No source bears these absolute words: {', '.join(check.absolutes)}.")
    if advice := check.advice:
        notes.append(f"Advice only, not proof: the model {advice.model} finds the claim {advice.opinion}.")
    return notes


def _of_check(check: Check) -> Dossier:
    return Dossier(
        title="Claim check",
        receipt_id=check.receipt_id,
        made=check.checked,
        asked=check.claim,
        decision=check.verdict.replace("_", " "),
        text=check.text,
        notices=notes_on(check),
        chain=[
            Link(
                source=each,
                notes=", ".join([each.relation, f"authority {each.authority}", *each.marks]).replace("_", " "),
            )
            for each in check.sources
        ],
        timeline=_timeline((check.impact and check.impact.timeline) or check.sources),
        comparisons=[
            Comparison(f"Against {each.marker}, {each.speaker or 'no known speaker'}", each.difference)
            for each in check.sources
            if each.difference
        ],
    )


def _of_answer(answer: Answer, receipt: Receipt) -> Dossier:
    parts = receipts.values(receipt)
    comparisons: list[Comparison] = []
    for sentence in (part for name, part in parts.items() if name.startswith("claim/")):
        grounds = [(each["marker"], *each["span"]) for each in sentence["evidence"] if each["span"]]
        cited = [
            each
            for each in answer.sources
            if any(marker == each.marker and start < each.end and each.start < end for marker, start, end in grounds)
            or (not grounds and each.marker in sentence["markers"])
        ]
        if cited:
            comparisons.append(_comparison(sentence["text"], sentence["form"], cited))
    sources = list({(each.marker, each.passage): each for each in answer.sources}.values())
    return Dossier(
        title="Answer",
        receipt_id=answer.receipt_id,
        made=parts["outcome"]["time"],
        asked=parts.get("question", ""),
        decision=answer.decision.upper(),
        text=answer.text,
        notices=answer.notices,
        chain=[Link(source=each, notes=each.kind) for each in sources],
        timeline=_timeline(sources),
        comparisons=comparisons,
    )


def _comparison(sentence: str, form: str, cited: Sequence[Citation]) -> Comparison:
    """A quote's frame is no part of what was said, so it is not marked as a difference."""
    claimed = re.sub(MARKERS, "", sentence)
    if form in ("quote", "extract"):
        claimed = " ".join(claimed[slice(*each.inner)] for each in quotations(claimed, 0, len(claimed)))
    label = ", ".join(dict.fromkeys(name for each in cited for name in (each.marker, each.speaker) if name))
    return Comparison(f"Against {label}", difference(claimed, " ".join(each.text for each in cited)))


def _timeline(reports: Sequence[Appearance | Citation]) -> list[Moment]:
    moments: list[Moment] = []
    for each in sorted(reports, key=lambda each: each.published):
        dated = f"dated {spell(each.said_on)}" if each.said_on else "undated"
        what = f"reports {each.speaker}; {dated}" if each.speaker else "has the passage, with no known speaker"
        moments.append(Moment(each.published.isoformat(), f"{each.outlet or each.article_id} {what}."))
    return list(dict.fromkeys(moments))
