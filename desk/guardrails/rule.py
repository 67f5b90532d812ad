"""What a guardrail is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ...core.evidence import Source

EVERY_VERTICAL = "all"


@dataclass(frozen=True, slots=True, kw_only=True)
class Proposal:
    """What the gate would let a reader see."""

    text: str
    sources: Sequence[Source] = ()
    paraphrases: Sequence[str] = ()
    """The sentences of `text` that rest on an auditor's word."""
    is_person: Callable[[str], bool]
    """Whether a name is a person's. Each call is a query."""


def _never(_: object) -> bool:
    return False


@dataclass(frozen=True, slots=True, kw_only=True)
class Guardrail:
    """A rule that can only make a decision stricter. Its name is the reason code when it does."""

    name: str
    purpose: str
    verticals: tuple[str, ...]
    """The kinds of publisher that it is for, or "all"."""
    tools: tuple[str, ...] = ()
    refuses: Callable[[str], bool] = _never
    """Given a question. A refused question is neither searched nor stored."""
    refusal: str = "The archive does not answer questions of this kind."
    instructs: Callable[[str], bool] = _never
    """Given a question: whether `instruction` joins a model writer's prompt."""
    instruction: str = ""
    holds: Callable[[Proposal], bool] = _never
