"""Where a frame may put a time or a place, so that it tells when and where the words were said and no more."""

import re
from collections.abc import Iterable

from .lexicon import OCCASIONS
from .verdicts import Unproved

LABEL_END = re.compile(r"(?:\*\*)? ?[:—–)]|\.?\*\*|\. ")
_AFTER_COLON = re.compile(r":\W*$")
_SPEAKING = re.compile(r"\b(?:speaking|remarks|comments)\b")
_TIME_OR_OCCASION = re.compile(rf"[0-9]|\b(?:day|month|year|later|earlier|{'|'.join(sorted(OCCASIONS))})\b")


def check_placing(text: str, shape: str, circumstances: Iterable[tuple[int, int, int]]) -> None:
    """ "In 2014, according to Reyes, the plant closed" dates the closure, and not her remark."""
    for index, start, end in circumstances:
        before, after = shape[:index], shape[index:]
        if not before:
            is_loose = after[0] in "QA" and not LABEL_END.match(text, end)
        elif before == "Q":
            is_loose = True
        elif text.count("(", 0, start) > text.count(")", 0, start):
            is_loose = False
        elif "Q" not in before and _AFTER_COLON.search(text, 0, start):
            is_loose = True
        elif before[-1] == "Q":
            is_loose = not _TIME_OR_OCCASION.search(text, start, end)
        else:
            is_loose = before == "AW" and text.endswith(", ", 0, start)
        if is_loose and not _SPEAKING.search(text, start, end):
            raise Unproved("frame_not_proved", f"“{text[start:end]}” would read as part of what was said.")
