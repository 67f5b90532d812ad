"""The desk's parts of a receipt."""

from ..gate import receipts
from ..gate.receipts import Part, Receipt
from . import answers
from .drafting import Dossier


def seal(dossier: Dossier, key: bytes, held_for: str | None = None) -> Receipt:
    """`held_for` is the reason, where the desk holds what the gate would have published."""
    ruling, evidence = dossier.ruling, dossier.evidence
    writer = {
        "name": dossier.writer,
        "model": dossier.model,
        "fallback": dossier.fallback,
        "calls": dossier.calls,
        "tokens": sum(call.input_tokens + call.output_tokens for call in dossier.calls),
    }
    fired = [{"guardrail": firing.guardrail, "action": firing.action} for firing in dossier.firings]
    instructions = {firing.guardrail: firing.instruction for firing in dossier.firings if firing.instruction}
    extra = [
        Part("guardrails", fired, private=False),
        Part("instructions", instructions),
        Part("notices", _notices(dossier), private=False),
        Part("audits", dossier.audits, articles=tuple(dict.fromkeys(source.article_id for source in evidence.sources))),
    ]
    return receipts.issue(
        key,
        evidence,
        drafts=dossier.drafts,
        ruling=ruling,
        review=dossier.review,
        writer=writer,
        outcome=("held", held_for) if held_for else None,
        extra=[part for part in extra if part.value],
    )


def _notices(dossier: Dossier) -> list[str]:
    notices = list(dossier.notices)
    if (ruling := dossier.ruling) and ruling.decision != "held":
        if ruling.decision == "pruned":
            notices.append(answers.PRUNED)
        if any(claim.basis == "audited" for claim in ruling.claims):
            notices.append(answers.AUDITED)
    return notices
