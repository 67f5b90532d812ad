"""What a claim check gives a reader."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from ...core.answers import Citation
from ...core.dates import PartialDate, Period

Verdict = Literal["TRUE", "FALSE", "UNVERIFIABLE", "CONFLICTING_EVIDENCE"]
"""Always in the sense of "according to this archive"."""

Relation = Literal["supports", "contradicts", "related"]
Mark = Literal["opinion", "second_hand", "corrected", "date_assumed", "speaker_unknown"]
StageName = Literal["intake", "evidence", "context", "verifier", "impact"]
Risk = Literal["low", "medium", "high"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Reading:
    """How the claim was understood."""

    who: str | None = None
    """The archive's name for the speaker."""
    what: str = ""
    when: Period | None = None
    where: str | None = None
    quoted: bool = False
    negated: bool = False
    """The claim is that these words were not said."""
    hype: tuple[str, ...] = ()
    missing: tuple[Literal["who", "what", "when"], ...] = ()


@dataclass(frozen=True, slots=True)
class Stretch:
    """Words that claim and source share, or that only one of them has."""

    side: Literal["both", "claim", "source"]
    text: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Finding(Citation):
    relation: Relation
    authority: int
    marks: tuple[Mark, ...] = ()
    wording: str
    """The source's sentences that the claim was compared with."""
    difference: tuple[Stretch, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Appearance:
    published: date
    said_on: PartialDate | None
    speaker: str | None
    outlet: str | None
    article_id: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Impact:
    risk: Risk = "low"
    factors: tuple[Literal["spread", "recent", "alarming"], ...] = ()
    warning: str | None = None
    articles: int = 0
    """How many of the articles read hold the words."""
    more: bool = False
    """Further articles may hold them."""
    timeline: tuple[Appearance, ...] = ()
    """Oldest first, so it begins where the words first appear in the archive."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Advice:
    """A model's opinion. It never changes the verdict."""

    model: str
    opinion: Literal["supported", "contradicted", "unsupported"]
    score: float
    marker: str | None


@dataclass(frozen=True, slots=True)
class Stage:
    stage: StageName
    milliseconds: float | None
    """None if the check ended before this stage."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Check:
    verdict: Verdict
    reason: str
    """A stable code."""
    text: str
    """Written by code from stored names and dates. It never repeats the claim."""
    receipt_id: str = ""
    checked: str = ""
    withheld: bool = False
    """A guardrail, a switch, an editor or an erasure keeps the result back, and it cannot be exported."""
    claim: str = ""
    reading: Reading | None = None
    choices: tuple[str, ...] = ()
    sources: tuple[Finding, ...] = ()
    absolutes: tuple[str, ...] = ()
    """The claim's absolute words that no source bears."""
    advice: Advice | None = None
    impact: Impact | None = None
    stages: tuple[Stage, ...] = ()
    notices: tuple[str, ...] = ()
