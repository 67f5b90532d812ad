"""A stretch of speech and its voice, as attribution hands them on."""

from dataclasses import dataclass, replace

from ...core.articles import Span, StatementKind
from .people import Entity, Gender
from .verbs import Cue


@dataclass(frozen=True, slots=True)
class Voice:
    """Who speaks, by which words and on what grounds."""

    span: Span | None
    entity: Entity | None = None
    method: str = "none"
    sure: bool = False
    principal: Entity | None = None
    """Whom they speak for."""
    gender: Gender | None = None
    is_human: bool = False

    def by(self, method: str, *, sure: bool = True) -> "Voice":
        """The same voice on other grounds, which can add doubt but never remove it."""
        method = method if self.entity else "none"
        return Voice(self.span, self.entity, method, self.sure and sure, self.principal, self.gender, self.is_human)

    def sure_if(self, condition: bool) -> "Voice":
        return self if condition or not self.sure else replace(self, sure=False)

    def is_same(self, other: "Voice") -> bool:
        return self.entity is other.entity and (self.entity is not None or self.span == other.span)

    def fits(self, gender: Gender | None) -> bool:
        own = self.entity.likely_gender if self.entity else self.gender
        return self.is_human and (gender is None or own in (None, gender))


@dataclass(slots=True)
class Speech:
    kind: StatementKind
    span: Span
    sentence: Span
    voice: Voice
    index: int = -1
    """Its sentence's place in the discourse; -1 for a turn of a transcript or speech."""
    cue: Cue | None = None
    fragment: bool = False
    follows: "Speech | None" = None
    """The speech that it carries on."""
    joins: bool = False
    """It is part of the same remark as the speech before it."""
