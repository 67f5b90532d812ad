"""Whether a draft's words are whole sentences of a source, verbatim and in order."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..core.articles import Span
from .lexicon import SAFE_BREAKS
from .prose import unstopped

MOST_MATCHES = 8
"""How many places with the same words are tried, so that a repetitive article cannot multiply the work."""

_BREAK = ""  # where the draft interrupts its quote with a cue; no token is empty
_PAUSES = frozenset(",;:—–-")
_OPENING = re.compile(r"\W*+\w?([^.!?…]{0,80})")
_WORD = re.compile(r"\w+")


class Piece(NamedTuple):
    """A sentence, or as much of one as stands between two interruptions."""

    span: Span
    tokens: list[str]
    stop: list[str]
    ends_sentence: bool

    @classmethod
    def of(cls, text: str, span: Span, ends_sentence: bool = True) -> "Piece":
        return cls(span, *unstopped(text[span[0] : span[1]]), ends_sentence)


def wanted(parts: Sequence[str]) -> list[str]:
    """The tokens of a quote that the draft gives in one or more parts."""
    return [token for part in parts for token in (_BREAK, *unstopped(part)[0])][1:]


def probe(text: str) -> list[str]:
    """Letters that a sentence must hold to begin this text: a cheap test before the exact one."""
    opening = _OPENING.match(text)
    return _WORD.findall(opening[1]) if opening else []


def holds(text: str, letters: Iterable[str]) -> bool:
    return all(map(text.__contains__, letters))


def follow(draft: Sequence[str], pieces: Iterable[Piece]) -> list[Piece]:
    """The leading pieces that spell exactly the draft's tokens; none if the draft departs or stops within one."""
    at = 0
    used: list[Piece] = []
    for piece in pieces:
        if used:
            at = _past_stop(draft, at, used[-1])
        if at < 0 or not piece.tokens or (at := _past_words(draft, at, piece.tokens)) < 0:
            break
        used.append(piece)
        if at == len(draft):
            return used
    return []


def _past_words(draft: Sequence[str], at: int, words: list[str]) -> int:
    if draft[at : at + len(words)] == words:
        return at + len(words)
    for index, word in enumerate(words):
        if index and at < len(draft) and draft[at] == _BREAK:
            at += 1
            if word == ",":
                continue
            if word not in SAFE_BREAKS and words[index - 1] not in _PAUSES:
                return -1
        if at == len(draft) or draft[at] != word:
            return -1
        at += 1
    return at


def _past_stop(draft: Sequence[str], at: int, piece: Piece) -> int:
    if draft[at] == _BREAK:
        return at + 1
    if draft[at : at + len(piece.stop)] == piece.stop and (piece.stop or draft[at] not in (",", ".")):
        return at + len(piece.stop)
    if piece.ends_sentence:  # the article closed it with a comma for the sake of its cue
        return at + 1 if draft[at] == "." else -1
    if draft[at] in SAFE_BREAKS:
        return at
    return at + 1 if draft[at] == "," and not piece.stop else -1
