"""What an auditor gives, and the rule on sources that both auditors follow."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ..core.evidence import Source

Verdict = Literal["supported", "contradicted", "unsupported"]
StanceLabel = Literal["supports", "opposes", "unclear"]

MARKERS = re.compile(r"\[([SF]\d+(?:[,;] ?[SF]\d+)*)\]")


@dataclass(frozen=True, slots=True, kw_only=True)
class Audit:
    verdict: Verdict = "unsupported"
    score: float = 0.0
    """The model's chance that the sentence is supported. Below the threshold, the verdict is never "supported"."""
    marker: str | None = None
    passage: str | None = None
    """The source's own words, without noise."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Stance:
    label: StanceLabel = "unclear"
    score: float = 0.0
    """The model's confidence in the label."""


def citable(sentence: str, sources: Sequence[Source]) -> list[Source]:
    """The standing sources that a sentence may rest on: those that it cites, or all if it cites none."""
    cited = re.findall(r"\w+", " ".join(MARKERS.findall(sentence)))
    return [source for source in sources if source.standing == "current" and (not cited or source.marker in cited)]
