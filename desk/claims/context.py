"""Stage 3: what a reader should know of each source, and the claim's absolute words that no source bears."""

import re
from dataclasses import dataclass

from ...core.terms import words
from .evidence import Found
from .intake import Claim
from .records import Mark
from .settings import ClaimSettings
from .sightings import Sighting
from .vocabulary import ABSOLUTES

_SECOND_HAND = re.compile(
    r"\b(?:according to|reportedly|allegedly|quoted|as reported|obtained by|told (?:the )?[A-Z]\w+"
    r"|(?:interview with|said on) (?!\w+day\b)(?:the )?[A-Z]\w+)"
)
_CLOSEST = 3


@dataclass(frozen=True, slots=True)
class Weighed:
    sighting: Sighting
    authority: int
    marks: tuple[Mark, ...]


@dataclass(frozen=True, slots=True)
class Context:
    evidence: tuple[Weighed, ...] = ()
    complete: bool = True
    absolutes: tuple[str, ...] = ()


def add_context(claim: Claim, found: Found, settings: ClaimSettings) -> Context:
    borne = {word for each in found.sightings[:_CLOSEST] for word in words(each.passage.words(each.sentences))}
    return Context(
        tuple(Weighed(each, settings.authority_of(each.source.outlet), _marks(each)) for each in found.sightings),
        found.complete,
        tuple(word for word in dict.fromkeys(words(claim.what)) if word in ABSOLUTES and word not in borne),
    )


def _marks(sighting: Sighting) -> tuple[Mark, ...]:
    statement = sighting.statement
    relayed = _SECOND_HAND.search(sighting.passage.narration(sighting.passage.sentence_at(sighting.span[0])))
    applies: dict[Mark, object] = {
        "opinion": sighting.source.genre == "opinion",
        "second_hand": relayed or (statement and statement.on_behalf_of),
        "corrected": sighting.corrected,
        "date_assumed": statement and statement.date_basis == "assumed",
        "speaker_unknown": statement and not statement.speaker,
    }
    return tuple(mark for mark, does in applies.items() if does)
