"""What the gate is told besides the draft, and what it rules. All of it is plain data that a receipt can hold."""

from dataclasses import dataclass
from typing import Literal

from ..core.answers import Citation, Decision
from ..core.articles import Span

VERSION = 3
"""Raised whenever the same draft and sources could get another ruling."""

Form = Literal["quote", "reported", "extract", "fact", "paraphrase"]
Basis = Literal["proved", "signed", "audited"]

HOLDING_REASONS = {
    "unknown_marker": "A marker points at no source.",
    "source_withdrawn": "The cited article has been corrected or retracted.",
    "source_not_evidence": "The cited article is satire or sponsored.",
    "quote_without_source": "The quote has no marker.",
    "quote_unclosed": "A quotation mark has no partner.",
    "quote_not_in_source": "The cited source does not hold these words.",
    "quote_cut": "The quote is not whole sentences of the statement.",
    "quote_spliced": "The quote joins words that do not follow each other in one remark.",
    "quote_needs_context": "The article qualifies this quote, so its own words must come with it.",
    "cut_changes_sense": "A neighbouring sentence sets up, answers or takes back these words, and must come with them.",
    "speaker_unsure": "The archive is not sure who said this.",
    "wrong_speaker": "The source does not give these words to this speaker.",
    "wrong_role": "The source does not give the speaker this role.",
    "wrong_date": "The source does not bear out this date.",
    "wrong_number": "Neither the source nor a computed fact gives this number.",
    "fact_altered": "A computed fact must be repeated whole.",
}
"""Faults that hold the whole draft, and that nobody can sign."""

PRUNING_REASONS = {
    "paraphrase": "The sentence is in no form that code can prove.",
    "frame_not_proved": "The words around the statement are not all part of a neutral frame.",
    "wrong_outlet": "The source does not bear out this outlet, audience or occasion.",
    "topic_not_proved": "The passage does not show that the statement is about this.",
    "speaker_unclear": "A reader could not tell who is meant: give the full name.",
    "left_hanging": "A pronoun or relative date leans on text that the reader does not get.",
    "not_outlets_words": "These words are someone's speech, not a sentence of the outlet.",
    "opinion_unmarked": "An extract from an opinion piece or a press release must be marked as such.",
    "demoted": "An auditor doubted this sentence.",
}
"""Faults that cost only their sentence, unless it has a quote."""

REASONS = HOLDING_REASONS | PRUNING_REASONS


@dataclass(frozen=True, slots=True, kw_only=True)
class Allowance:
    """Leave to publish one paraphrase. It never covers a quote, or a wrong speaker, date or number."""

    sentence: str
    """The `text` of the claim."""
    basis: Literal["signed", "audited"]
    by: str = ""
    """The editor or the model."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Review:
    """What editors and auditors have said about a draft's sentences."""

    demoted: tuple[str, ...] = ()
    """The `text` of claims that an auditor doubted. Only an editor's signature outweighs it."""
    allowed: tuple[Allowance, ...] = ()


@dataclass(frozen=True, slots=True)
class Ground:
    """A span of a source that a verdict rests on. A computed fact has no span."""

    marker: str
    span: Span | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Nearest:
    """The real passage that is most like a failed quote."""

    marker: str
    span: Span
    text: str
    difference: str
    """The passage with `[-words that the draft lacks-]` and `{+words that it adds+}`."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Claim:
    """One sentence of a draft, with the verdict on it. A quotation is never split between claims."""

    text: str
    markers: tuple[str, ...]
    form: Form
    basis: Basis | None
    """Why it may be published; None if it may not."""
    reason: str
    """A stable code: the basis, or one of `REASONS`."""
    message: str
    holds: bool = False
    """Whether this fault alone holds the draft."""
    by: str = ""
    evidence: tuple[Ground, ...] = ()
    nearest: Nearest | None = None

    @property
    def passed(self) -> bool:
        return self.basis is not None


@dataclass(frozen=True, slots=True, kw_only=True)
class Ruling:
    decision: Decision
    reason: str
    text: str = ""
    """What may be published."""
    coverage: float = 0.0
    claims: tuple[Claim, ...] = ()
    citations: tuple[Citation, ...] = ()

    @property
    def faults(self) -> tuple[str, ...]:
        """Each failed sentence and what is wrong with it. For editors and writers, never for readers."""
        return tuple(
            f"{claim.text}\n{claim.reason}: {claim.message}"
            + (f"\nNearest passage: {claim.nearest.difference}" if claim.nearest else "")
            for claim in self.claims
            if not claim.passed
        )


class Unproved(Exception):
    """Ends one attempt to prove a sentence. It never leaves the gate."""

    def __init__(self, reason: str, detail: str = "") -> None:
        super().__init__(reason)
        self.reason = reason
        self.message = f"{REASONS[reason]} {detail}".strip()
