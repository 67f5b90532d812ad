"""Where a frame may put a time or a place, so that it tells when and where the words were said and no more."""

import re
from collections.abc import Iterable

from .lexicon import OCCASIONS
from .verdicts import Unproved

LABEL_END = re.compile(r"(?:\*\*)? ?[:—–]|\.?\*\*|\. ")
_OF_SPEAKING = re.compile(rf"\b(?:speaking|remarks|comments|{'|'.join(sorted(OCCASIONS))})\b")
_TIME = re.compile(r"[0-9]|\b(?:day|month|year|later|earlier)\b")


def check_placing(text: str, shape: str, circumstances: Iterable[tuple[int, int, int]]) -> None:
    """ "In 2014, according to Reyes, the plant closed" dates the closure, and not her remark."""
    for index, start, end in circumstances:
        before, after = shape[:index], shape[index:]
        if text.count("(", 0, start) > text.count(")", 0, start):
            continue
        if not before:
            is_loose = after[0] in "QA" and not LABEL_END.match(text, end)
        elif before[-1] == "Q":
            is_loose = "W" not in before or not _TIME.search(text, start, end)
        else:
            is_loose = before == "AW" and text.endswith(", ", 0, start)
        if is_loose and not _OF_SPEAKING.search(text, start, end):
            raise Unproved("frame_not_proved", f"“{text[start:end]}” would read as part of what was said.")
