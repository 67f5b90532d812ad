"""Checks a receipt and reruns the gate from it alone."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

import msgspec

from ..core.errors import InputError
from ..core.evidence import Fact, Source
from .canonical import canonical
from .ruling import check
from .seals import Envelope, open_envelope
from .verdicts import VERSION, Allowance, Claim, Review, Ruling

Scope = Literal["everything", "published_text", "nothing"]
_MATTERS_OF_CONTEXT = frozenset({"speaker_unclear", "left_hanging"})


@dataclass(frozen=True, slots=True, kw_only=True)
class ReplayResult:
    identical: bool = False
    """The receipt is intact and the gate, run again, rules as it did."""
    verified: bool = False
    """Hashes, signature and id hold, under the trusted key if one was given."""
    reason: str
    message: str
    receipt_id: str | None = None
    public_key: str | None = None
    trusted: bool | None = None
    """None unless a trusted key was given: anyone can sign a receipt with a key of their own."""
    replayed: Scope = "nothing"
    withheld: tuple[str, ...] = ()
    erased: tuple[str, ...] = ()
    recorded_gate: int | None = None
    current_gate: int = VERSION
    differences: tuple[str, ...] = ()


class _Outcome(msgspec.Struct):
    decision: str
    gate: int


def replay(receipt: object, trusted_key: str | None = None) -> ReplayResult:
    """Takes a receipt as JSON data, text or bytes. A file that is no sound receipt gives a result too, not an error."""
    try:
        envelope = open_envelope(receipt)
    except InputError as error:
        return ReplayResult(reason=error.code, message=str(error))
    result = ReplayResult(
        reason="untrusted_key",
        message="The receipt was signed with another key than the trusted one.",
        receipt_id=envelope.id,
        public_key=envelope.public_key,
        trusted=None if trusted_key is None else trusted_key.strip().lower() == envelope.public_key,
        withheld=tuple(part.name for part in envelope.parts if part.absent == "withheld"),
        erased=tuple(part.name for part in envelope.parts if part.absent == "erased"),
    )
    if result.trusted is False:
        return result
    try:
        return _rerun(envelope, replace(result, verified=True))
    except (msgspec.ValidationError, InputError, LookupError, TypeError) as error:
        message = f"The signature holds, but the parts are not those of an answer: {str(error)[:200]!r}."
        return replace(result, reason="malformed", message=message)


def _rerun(envelope: Envelope, result: ReplayResult) -> ReplayResult:
    parts = {part.name: part.value for part in envelope.parts if not part.absent}
    names = [part.name for part in envelope.parts]
    outcome = msgspec.convert(parts["outcome"], _Outcome)
    result = replace(result, recorded_gate=outcome.gate)
    notes = "".join(
        f" {label}: {', '.join(missing)}."
        for label, missing in (("Withheld from this copy", result.withheld), ("Erased", result.erased))
        if missing
    )
    if result.trusted is None:
        notes += " Who signed it is not checked: compare its key with the publisher's public key."
    if "ruling" not in names and outcome.decision in ("abstained", "held"):
        message = f"The signature holds. No draft came before the gate, so there is nothing to rerun.{notes}"
        return replace(result, identical=True, reason="identical", message=message)

    inputs = [name for name in names if name.startswith(("text/", "draft/", "claim/"))]
    public = [part.name for part in envelope.parts if not part.private and part.name.startswith(("excerpt/", "claim/"))]
    if all(name in parts for name in (*inputs, "review", "facts", "ruling", "answer")):
        scope, differences = "everything", list(_rerun_draft(parts))
    elif all(name in parts for name in (*public, "facts", "ruling", "answer")):
        parts = {name: parts[name] for name in (*public, "facts", "ruling", "answer")}
        ruling = _rerun_answer(parts)
        faults = {claim.reason for claim in ruling.claims if not claim.passed}
        if outcome.gate == VERSION and faults and faults <= _MATTERS_OF_CONTEXT:
            lack = "whom a name or pronoun means cannot be settled without paragraphs that only the full receipt has"
            return replace(result, reason="not_replayable", message=f"The signature holds, but {lack}.{notes}")
        compare = _differences if parts["ruling"]["decision"] == "published" else _answer_differences
        scope, differences = "published_text", list(compare(parts, ruling))
    else:
        lack = "this copy lacks what the gate needs to run again"
        if outcome.decision not in ("published", "pruned") and not result.erased:
            lack = (
                "nothing was published, so this copy has neither the draft nor its sources. The full receipt has both"
            )
        return replace(result, reason="not_replayable", message=f"The signature holds, but {lack}.{notes}")

    what = "the draft" if scope == "everything" else "the published sentences"
    found = f"rules otherwise on {what}: {'; '.join(differences)}" if differences else f"rules the same on {what}"
    return replace(
        result,
        identical=not differences,
        reason="different" if differences else "identical",
        message=f"The signature holds. Gate {outcome.gate} made the receipt, and gate {VERSION} {found}.{notes}",
        replayed=scope,
        differences=tuple(differences),
    )


def _all(parts: dict[str, Any], prefix: str) -> list[Any]:
    return [value for name, value in parts.items() if name.startswith(prefix)]


def _check(text: object, parts: dict[str, Any], sources: list[Any], review: Review) -> Ruling:
    facts = msgspec.convert(parts["facts"], list[Fact])
    return check(msgspec.convert(text, str), msgspec.convert(sources, list[Source]), facts, review)


def _rerun_draft(parts: dict[str, Any]) -> Iterator[str]:
    ruling = _check(_all(parts, "draft/")[-1], parts, _all(parts, "text/"), msgspec.convert(parts["review"], Review))
    return _differences(parts, ruling)


def _rerun_answer(parts: dict[str, Any]) -> Ruling:
    """A reader's copy has no draft, but the published text is one."""
    allowed = tuple(
        Allowance(sentence=claim.text, basis=claim.basis, by=claim.by)
        for claim in msgspec.convert(_all(parts, "claim/"), list[Claim])
        if claim.basis in ("signed", "audited")
    )
    return _check(parts["answer"]["text"], parts, _all(parts, "excerpt/"), Review(allowed=allowed))


def _differences(parts: dict[str, Any], ruling: Ruling) -> Iterator[str]:
    for field in ("decision", "reason", "coverage"):
        if (then := parts["ruling"][field]) != (now := getattr(ruling, field)):
            yield f"the {field} was {then!r} and is now {now!r}"
    recorded = msgspec.convert(_all(parts, "claim/"), list[Claim])
    if len(recorded) != len(ruling.claims):
        yield f"there were {len(recorded)} claims and are now {len(ruling.claims)}"
    for number, (old, new) in enumerate(zip(recorded, ruling.claims, strict=False), 1):
        if old.reason != new.reason:
            yield f"claim {number} was {old.reason!r} and is now {new.reason!r}"
        elif (old.text, old.evidence) != (new.text, new.evidence):
            yield f"claim {number} has other words or evidence"
    yield from _answer_differences(parts, ruling)


def _answer_differences(parts: dict[str, Any], ruling: Ruling) -> Iterator[str]:
    if parts["answer"]["text"] != ruling.text:
        yield "the published text differs"
    if canonical(parts["answer"]["citations"]) != canonical(ruling.citations):
        yield "the citations differ"
