"""The desk's parts of a receipt."""

from ..gate import receipts
from ..gate.receipts import Part, Receipt
from . import answers
from .drafting import Proof


def seal(proof: Proof, key: bytes, held_for: str | None = None) -> Receipt:
    """`held_for` is the reason, where the desk holds what the gate would have published."""
    ruling, evidence = proof.ruling, proof.evidence
    writer = {
        "name": proof.writer,
        "model": proof.model,
        "fallback": proof.fallback,
        "calls": proof.calls,
        "tokens": sum(call.input_tokens + call.output_tokens for call in proof.calls),
    }
    fired = [{"guardrail": firing.guardrail, "action": firing.action} for firing in proof.firings]
    instructions = {firing.guardrail: firing.instruction for firing in proof.firings if firing.instruction}
    extra = [
        Part("guardrails", fired, private=False),
        Part("instructions", instructions),
        Part("notices", _notices(proof), private=False),
        Part("audits", proof.audits, articles=tuple(dict.fromkeys(source.article_id for source in evidence.sources))),
    ]
    return receipts.issue(
        key,
        evidence,
        drafts=proof.drafts,
        ruling=ruling,
        review=proof.review,
        writer=writer,
        outcome=("held", held_for) if held_for else None,
        extra=[part for part in extra if part.value],
    )


def _notices(proof: Proof) -> list[str]:
    notices = list(proof.notices)
    if (ruling := proof.ruling) and ruling.decision != "held":
        if ruling.decision == "pruned":
            notices.append(answers.PRUNED)
        if any(claim.basis == "audited" for claim in ruling.claims):
            notices.append(answers.AUDITED)
    return notices
