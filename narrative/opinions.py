"""What an auditor gives, and the rule on sources that both auditors follow."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ..core.articles import NEVER_EVIDENCE
from ..core.evidence import Source
from ..gate.prose import MARKERS

Verdict = Literal["supported", "contradicted", "unsupported"]
StanceLabel = Literal["supports", "opposes", "unclear"]

_MARKERS = re.compile(MARKERS)


@dataclass(frozen=True, slots=True, kw_only=True)
class Audit:
    verdict: Verdict = "unsupported"
    score: float = 0.0
    """The model's chance that the sentence is supported. Below the threshold, the verdict is never "supported"."""
    marker: str | None = None
    passage: str | None = None
    """The source's own words, without noise."""


@dataclass(frozen=True, slots=True)
class Said:
    """A remark that is to get a stance."""

    words: str
    reported_of: str | None = None
    """The speaker's name, where the words are a reporter's sentences and not one whole quote."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Stance:
    label: StanceLabel = "unclear"
    score: float = 0.0
    """The model's confidence in the label."""


def is_evidence(source: Source) -> bool:
    return source.standing == "current" and source.genre not in NEVER_EVIDENCE


def markers_in(sentence: str) -> list[str]:
    return re.findall(r"\w+", " ".join(_MARKERS.findall(sentence)))


def citable(sentence: str, sources: Sequence[Source]) -> list[Source]:
    """The standing sources that a sentence may rest on: those that it cites, or all if it cites none."""
    cited = markers_in(sentence)
    return [source for source in sources if is_evidence(source) and (not cited or source.marker in cited)]
