"""Where an article has a claim's words, or words like them, and whose they are there."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from ...core.articles import Span, Statement
from ...core.dates import Period
from ...core.evidence import Source, Speaker
from ...core.terms import stems
from ...gate.passages import Passage
from .intake import Claim
from .wording import Match, Word, content, figures, place, read_words

_LEAST_SHARED = 0.4
_MOST_PARAGRAPHS = 12


@dataclass(frozen=True, kw_only=True)
class Sighting:
    passage: Passage
    span: Span
    statement: Statement | None
    """None for the reporter's own words, and for words that no one statement holds."""
    match: Match
    likeness: float
    """The share of the claim's words that stand here, in order."""
    shared: float
    """The share of the claim's telling words that these sentences have, in any order."""
    figures: tuple[str, ...]
    corrected: bool

    @property
    def source(self) -> Source:
        return self.passage.source

    @cached_property
    def speaker(self) -> Speaker | None:
        name = self.statement and self.statement.speaker
        return self.passage.speaker(name) if name else None

    @cached_property
    def when(self) -> Period | None:
        if not self.statement:
            return Period(self.source.published, self.source.published)
        return Period.of(self.statement.said_on) if self.statement.said_on else None

    @property
    def day(self) -> date:
        return self.when.first if self.when else self.source.published

    @cached_property
    def sentences(self) -> Span:
        return self.passage.sentence_at(self.span[0])[0], self.passage.sentence_at(self.span[1] - 1)[1]

    def narration(self, before: int = 0, after: int = 0) -> str:
        """The reporter's words in the paragraphs of the words and of their cue, and within a reach of them."""
        passage = self.passage
        cue = (self.statement and passage.attribution(self.statement)) or self.span
        first, last = min(cue[0], self.span[0]) - before, max(cue[1], self.span[1]) - 1 + after
        reach = range(passage.paragraph_at(first), passage.paragraph_at(last) + 1)
        return " ".join(passage.narration(passage.paragraphs[number]) for number in reach)


def sightings(claim: Claim, source: Source, *, corrected: bool) -> list[Sighting]:
    passage, telling = Passage(source), content(claim.words)
    found: list[Sighting] = []
    for stream in _streams(passage, _likely_paragraphs(claim, passage)):
        if not (placing := place(claim.words, stream, reported=not claim.quoted)):
            continue
        used = stream[placing.first : placing.last]
        span = used[0].start, used[-1].end
        around = read_words(passage.text, passage.sentence_at(span[0])[0], passage.sentence_at(span[1] - 1)[1])
        found.append(
            Sighting(
                passage=passage,
                span=span,
                statement=_owner(passage, span),
                match=placing.match,
                likeness=placing.likeness,
                shared=len(telling & content(around)) / max(len(telling), 1),
                figures=figures(used),
                corrected=corrected,
            )
        )
    kept: list[Sighting] = []
    for each in sorted(found, key=lambda each: (each.match != "exact", -each.likeness)):
        if not any(each.span[0] < other.span[1] and other.span[0] < each.span[1] for other in kept):
            kept.append(each)
    return kept


def _likely_paragraphs(claim: Claim, passage: Passage) -> list[int]:
    """A long quote may run over several paragraphs, so one that has a good many of its words is enough."""
    sought = set(stems(claim.what))
    held = [len(sought.intersection(stems(passage.text[start:end]))) for start, end in passage.paragraphs]
    least = max(1, min(len(sought) * _LEAST_SHARED, 6))
    best = sorted((number for number, count in enumerate(held) if count >= least), key=lambda number: -held[number])
    return best[:_MOST_PARAGRAPHS]


def _streams(passage: Passage, numbers: Sequence[int]) -> Iterator[list[Word]]:
    """Each remark's quoted words without the cues between them, then each paragraph as it stands."""
    spans = [passage.paragraphs[number] for number in numbers]
    for remark in dict.fromkeys(each.remark for span in spans for each in passage.overlapping(span)):
        parts = [passage.span_of(each) for each in passage.remarks[remark] if each.kind == "direct"]
        yield [word for part in parts for word in read_words(passage.text, *part)]
    yield from (read_words(passage.text, *span) for span in spans)


def _owner(passage: Passage, span: Span) -> Statement | None:
    within = passage.overlapping(span)
    return within[0] if len({each.speaker for each in within}) == 1 else None
