"""From evidence to a draft that the gate has ruled on: the writer, one mend, the auditor and the fallback."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from .. import gate
from ..core.errors import InputError
from ..core.evidence import Evidence, Plan, Source
from ..gate import Allowance, Review, Ruling
from ..graph.store import Store
from ..narrative.auditors import Audit, auditor_for
from ..narrative.composer import compose
from ..narrative.writers import writer_for
from .guardrails import Firing
from .policy import Policy
from .spend import Budget, ModelCall


@dataclass(slots=True, kw_only=True)
class Dossier:
    """One answer on its way through the desk, and all that its receipt records."""

    evidence: Evidence
    drafts: list[str] = field(default_factory=list[str])
    ruling: Ruling | None = None
    """On the last draft."""
    review: Review = field(default_factory=Review)
    audits: dict[str, Audit] = field(default_factory=dict[str, Audit])
    """By sentence of the last draft."""
    writer: str | None = None
    model: str | None = None
    fallback: str | None = None
    """Why the composer wrote in the model's place."""
    calls: list[ModelCall] = field(default_factory=list[ModelCall])
    firings: list[Firing] = field(default_factory=list[Firing])
    notices: list[str] = field(default_factory=list[str])

    @property
    def rests_on(self) -> list[Source]:
        """A paraphrase without a marker may rest on any source."""
        if not self.ruling:
            return []
        claims = [claim for claim in self.ruling.claims if claim.passed or self.ruling.decision == "held"]
        if any(claim.basis != "proved" and not claim.markers for claim in claims):
            return list(self.evidence.sources)
        cited = {marker for claim in claims for marker in claim.markers}
        return [source for source in self.evidence.sources if source.marker in cited]


class Drafter:
    def __init__(self, store: Store, policy: Policy, budget: Budget) -> None:
        self._store = store
        self._budget = budget
        self._writer = writer_for(store.settings, store.archive)
        self._auditor = auditor_for(store.settings, store.archive)
        self._publishes_audited = policy.paraphrase == "audited"
        if self._publishes_audited and not self._auditor:
            file = store.settings.home / "saidwhen.toml"
            message = f'{file}: paraphrase = "audited" needs an auditor. Set `use` in [auditor]; see docs/models.md.'
            raise InputError(message, code="bad_setting")

    def gather(self, question: str, as_of: date | None, previous: Plan | None, epoch: int) -> Dossier:
        """A model's advice is paid for only when the planner alone finds nothing."""
        from ..planner import gather  # brings numpy, which the desk's other commands can do without

        dossier = Dossier(evidence=gather(self._store, question, as_of=as_of, previous=previous, epoch=epoch))
        if (writer := self._writer) and dossier.evidence.abstention:
            advice, call = self._budget.call("advise", writer.model, lambda: writer.advise(question))
            dossier.calls.append(call)
            if advice:
                dossier.evidence = gather(
                    self._store, question, as_of=as_of, previous=previous, advice=advice, epoch=epoch
                )
        return dossier

    def write(self, dossier: Dossier, instructions: Sequence[Firing]) -> None:
        """Leaves the dossier without a ruling if nothing in the evidence can be shown."""
        if self._write_by_model(dossier, instructions):
            return
        dossier.writer, dossier.ruling = "composer", None
        if composed := compose(dossier.evidence):
            self._review(dossier, *composed)

    def judge(self, dossier: Dossier, draft: str, *, audit: bool = True) -> Ruling:
        ruling = gate.check(draft, dossier.evidence.sources, dossier.evidence.facts)
        return self._review(dossier, draft, ruling, audit=audit)

    def _review(self, dossier: Dossier, draft: str, ruling: Ruling, *, audit: bool = True) -> Ruling:
        """The auditor's opinions go to the gate as a review, and it rules again."""
        sources, facts = dossier.evidence.sources, dossier.evidence.facts
        dossier.drafts.append(draft)
        dossier.audits, dossier.review = {}, Review()
        claims = [claim for claim in ruling.claims if claim.form != "fact" and not claim.holds]
        if (auditor := self._auditor) and audit and claims:
            sentences = [claim.text for claim in claims]
            audits, call = self._budget.call("audit", auditor.model, lambda: auditor.audit(sentences, sources))
            dossier.calls.append(call)
            opinions = list(zip(claims, audits, strict=True)) if audits else []
            dossier.audits = {claim.text: opinion for claim, opinion in opinions if opinion.passage or not claim.passed}
            dossier.review = Review(
                demoted=tuple(
                    claim.text for claim, opinion in opinions if claim.passed and opinion.verdict == "contradicted"
                ),
                allowed=tuple(
                    Allowance(sentence=claim.text, basis="audited", by=call.model)
                    for claim, opinion in opinions
                    if self._publishes_audited and not claim.passed and opinion.verdict == "supported"
                ),
            )
            if dossier.review != Review():
                ruling = gate.check(draft, sources, facts, dossier.review)
        dossier.ruling = ruling
        return ruling

    def _write_by_model(self, dossier: Dossier, instructions: Sequence[Firing]) -> bool:
        if not (writer := self._writer):
            return False
        evidence, rules = dossier.evidence, [firing.instruction or "" for firing in instructions]
        dossier.writer, dossier.model = "claude", writer.model
        dossier.firings += instructions
        draft, call = self._budget.call("write", writer.model, lambda: writer.write(evidence, rules))
        dossier.calls.append(call)
        if (first := draft) and (ruling := self.judge(dossier, first)).decision == "held":
            faults = ruling.faults or (ruling.reason,)
            draft, call = self._budget.call("mend", writer.model, lambda: writer.mend(evidence, first, faults, rules))
            dossier.calls.append(call)
            if draft:
                self.judge(dossier, draft)
        dossier.fallback = call.failure
        return draft is not None
