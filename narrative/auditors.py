"""The auditors: a model's opinion on unproved sentences and on stances. An opinion proves nothing."""

from collections.abc import Sequence
from typing import Annotated, Literal, Protocol

from msgspec import Meta

from ..core.evidence import Source
from ..core.settings import Settings
from ..language.claude import Claude, ClaudeSettings, ModelReply
from .claude_auditor import ClaudeAuditor
from .local_auditor import LocalAuditor
from .opinions import Audit, Said, Stance

__all__ = ["Audit", "Auditor", "AuditorSettings", "Said", "Stance", "auditor_for"]


class Auditor(Protocol):
    @property
    def model(self) -> str: ...

    @property
    def labeller(self) -> str:
        """The model that gives stances."""
        ...

    def audit(self, sentences: Sequence[str], sources: Sequence[Source]) -> ModelReply[tuple[Audit, ...]]:
        """One audit for each sentence, in order."""
        ...

    def stances(self, proposition: str, statements: Sequence[Said]) -> ModelReply[tuple[Stance, ...]]:
        """One stance for each statement, in order."""
        ...


class AuditorSettings(ClaudeSettings, frozen=True, kw_only=True):
    use: Literal["none", "claude", "local"] = "none"
    threshold: Annotated[float, Meta(gt=0.5, le=1)] = 0.98


def auditor_for(settings: Settings, archive: str) -> Auditor | None:
    """None unless the publisher chose an auditor."""
    chosen = settings.section("auditor", AuditorSettings, archive)
    if chosen.use == "claude":
        return ClaudeAuditor(Claude(chosen), chosen.threshold)
    return LocalAuditor(chosen.threshold) if chosen.use == "local" else None
