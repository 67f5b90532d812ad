"""A remark's words in the form in which two reports of it are compared."""

import hashlib
from base64 import b32encode
from collections.abc import Sequence
from typing import Any

from ..core.articles import Statement
from ..core.sentences import paragraphs, sentences
from ..core.terms import words

_RUN = 5
_MOST_PRINTS = 16
_LEAST_SETTING = 12
_LEAST_SHARE = 0.6
_BREAK = " | "


def fingerprints(archive: str, block: str, text: str, parts: Sequence[Statement], passage: list[int]) -> dict[str, Any]:
    """`prints` find other reports through the text index, `wording` confirms them, and `setting` shows a reprint."""
    pieces = [words(text[start:end]) for part in parts for start, end in sentences(text, part.start, part.end)]
    pieces = [piece for piece in pieces if piece]
    spoken = [word for piece in pieces for word in piece]
    runs = [run for piece in (spoken, *pieces) if len(piece) >= _RUN for run in (piece[:_RUN], piece[-_RUN:])]
    prints = list(dict.fromkeys(_hash(f"{archive} {block}", run) for run in runs or [spoken]))
    # Another occasion may bring the same words, but not the same reporter's prose around them.
    start, end = parts[0].sentence[0], parts[-1].sentence[1]
    before, after = text[passage[0] : start], text[end : passage[1]]
    sides = [side[slice(*span)] for side, at in ((before, -1), (after, 0)) for span in paragraphs(side)[at:][:1]]
    prose = [found for side in sides if not set(side) & set('"“”') and len(found := words(side)) >= _LEAST_SETTING]
    return {
        "prints": " ".join(prints[:_MOST_PRINTS]),
        "wording": _BREAK.join(map(" ".join, pieces)),
        "setting": [_hash(text[start:end].strip()[-40:].casefold().translate(_NO_MARKS), side) for side in prose],
    }


_NO_MARKS = str.maketrans("", "", "\"'“”‘’")


def size(wording: str) -> int:
    return wording.replace(_BREAK, " ").count(" ") + 1


def is_mostly_in(wording: str, earlier: str) -> bool:
    """Only whole sentences count, so one changed word, such as "not", makes a sentence new."""
    known = f" {earlier.replace(_BREAK, ' ')} "
    repeated = sum(size(piece) for piece in wording.split(_BREAK) if f" {piece} " in known)
    return repeated >= _LEAST_SHARE * size(wording)


def _hash(salt: str, run: list[str]) -> str:
    digest = hashlib.blake2b(" ".join([salt, *run]).encode(), digest_size=5).digest()
    return b32encode(digest).decode().lower()
