"""A check as a receipt, and back. What a reader gets is always made from a receipt's parts."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import msgspec

from ...core.evidence import Abstention, Evidence, QueryRun
from ...gate import receipts
from ...gate.receipts import Part, Receipt
from ..guardrails import Firing
from .records import Check
from .stages import Examined
from .wording import difference


def seal(
    examined: Examined, key: bytes, queries: Sequence[QueryRun], firings: Sequence[Firing], held_for: str | None
) -> Receipt:
    """Where the gate proved the source's sentences, the receipt has its ruling, so that a replay runs it again."""
    check, proof = examined.check, examined.proof
    held = bool(held_for)
    result = {"verdict": check.verdict, "reason": check.reason, "text": check.text, "choices": check.choices}
    timeline = check.impact.timeline if check.impact else ()
    extra = [
        Part("stages", check.stages, private=False),
        Part("guardrails", [{"guardrail": each.guardrail, "action": each.action} for each in firings], private=False),
        Part("check", result | {"advice": check.advice, "withheld": check.withheld}, held),
        Part("reading", {"reading": check.reading, "absolutes": check.absolutes}, held),
        Part("impact", check.impact, held, tuple(dict.fromkeys(each.article_id for each in timeline))),
        *(Part(f"finding/{n}", each, held, (each.article_id,)) for n, each in enumerate(check.sources, 1)),
    ]
    evidence = Evidence(
        question=check.claim,
        sources=(proof.source,) if proof else (),
        queries=tuple(queries),
        abstention=None if proof or held else Abstention(reason=check.reason, text=check.text),
    )
    return receipts.issue(
        key,
        evidence,
        drafts=[proof.draft] if proof else [],
        ruling=proof.ruling if proof else None,
        outcome=("held", held_for) if held_for else ("published" if proof else "abstained", check.reason),
        extra=extra,
    )


def check_of(receipt: Receipt) -> Check:
    """All that the receipt has of the check, whether or not it is held."""
    parts = receipts.values(receipt)
    fields: dict[str, Any] = parts["check"] | parts.get("reading", {})
    fields |= {
        "receipt_id": receipt["id"],
        "checked": parts["outcome"]["time"],
        "claim": parts.get("question", ""),
        "sources": [part for name, part in parts.items() if name.startswith("finding/")],
        "impact": parts.get("impact"),
        "stages": parts["stages"],
    }
    check = msgspec.convert(fields, Check)
    if not (reading := check.reading):
        return check
    compared = (replace(each, difference=difference(reading.what, each.wording)) for each in check.sources)
    return replace(check, sources=tuple(compared))


def lost_a_source(receipt: Receipt) -> bool:
    return any(part.get("absent") == "erased" and part["name"].startswith("finding/") for part in receipt["parts"])
