"""Cuts between whole sentences that still change the sense, such as a set-up without its rebuttal."""

from collections.abc import Sequence

from ..core.articles import Span
from ..core.sentences import sentences
from . import turns
from .passages import Passage
from .prose import QUOTE, fold
from .verdicts import Unproved

_NEAR = 200
"""Characters between two sentences, such as a cue, past which one no longer leans on the other."""


def check_cue(narration: str, frame: str) -> None:
    """A quote cannot go without what the article says against it, as in: she joked; she denied saying."""
    if (qualifier := turns.QUALIFIED.search(narration.lower())) and qualifier[0] not in frame:
        raise Unproved("quote_needs_context", f"“{qualifier[0].replace(QUOTE, '…').strip()}”")


def check_speech(passage: Passage, span: Span) -> None:
    """Refuses direct speech that the speaker's neighbouring sentences, or the reporter's next, take back."""
    used = [each for each in passage.overlapping(span) if each.kind == "direct"]
    if not used:
        return
    nearby = passage.overlapping((span[0] - _NEAR, span[1] + _NEAR))
    own = (each for each in nearby if each.kind == "direct" and each.speaker == used[-1].speaker)
    _check_neighbours(passage, span, [each for part in own for each in sentences(passage.text, *passage.span_of(part))])
    sentence = passage.sentence_at(span[1] - 1)
    following = passage.sentence_at(sentence[1])
    if following[0] - sentence[1] < _NEAR and turns.DISOWNED.search(passage.narration(following).lower()):
        raise Unproved("quote_needs_context", f"It goes on: “{passage.words(following)[:120]}”")


def check_report(passage: Passage, span: Span) -> None:
    """The same for the reporter's own sentences."""
    before = passage.paragraph_at(max(0, span[0] - _NEAR))
    paragraphs = range(before, passage.paragraph_at(span[1] + _NEAR) + 1)
    _check_neighbours(passage, span, [each for paragraph in paragraphs for each in passage.sentences(paragraph)])


def _check_neighbours(passage: Passage, span: Span, spans: Sequence[Span]) -> None:
    def read(first: int, last: int) -> list[str]:
        return [fold(passage.words(each)).lower() for each in spans if each[0] < last and first < each[1]]

    used = read(*span)
    before = read(span[0] - _NEAR, span[0])[-1:]
    after = read(span[1], span[1] + _NEAR)[:1]
    if not used:
        return
    for sentence in before:
        if turns.HANDS_OVER.match(sentence) or (
            turns.UNMARKED_INNER_QUOTE.search(sentence) and turns.FIRST_PERSON.search(used[0])
        ):
            raise Unproved("cut_changes_sense", f"It follows: “{sentence[:120]}”")
    is_set_up = any(map(turns.SET_UP.match, [*before, *used][-2:])) and not turns.TURN.match(used[-1])
    for sentence in after:
        if (
            turns.REBUTTAL.match(sentence)
            or turns.CONDITION.match(sentence)
            or (is_set_up and turns.TURN.match(sentence))
            or (used[-1].endswith("?") and turns.ANSWER.match(sentence))
        ):
            raise Unproved("cut_changes_sense", f"It goes on: “{sentence[:120]}”")
