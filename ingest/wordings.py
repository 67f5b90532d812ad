"""A remark's words and days, in the form in which two reports of it are compared."""

import hashlib
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any

from ..core.articles import Statement
from ..core.dates import Period
from ..core.sentences import sentences
from ..core.terms import words

_RUN = 5
_MOST_RUNS = 16
_LEAST_SETTING = 12
_LEAST_SHARE = 0.6
_BREAK = " | "
# A report that names no day may be following up older news. Short phrases come back by themselves, so get less time.
_LONG_REMARK = 12
_FOLLOW_UP = {True: timedelta(14), False: timedelta(2)}
_SAID_ONCE = 18
"""Words from which a quote in a news story is not a stock line, and was said only once."""
_LASTING_RUN = 7

UNIQUE = "unique"
"""In a setting, marks such a quote."""


def fingerprints(salt: str, text: str, parts: Sequence[Statement], passage: list[int], is_news: bool) -> dict[str, Any]:
    """`prints` find other reports through the text index, `wording` confirms them, and `setting` shows a reprint.

    Prints hold the quarter of the year, so that a lifelong catchphrase never brings up more than a season's uses.
    A unique quote also has a print for each sentence without the quarter.
    """
    pieces = [
        found
        for part in parts
        for span in sentences(text, part.start, part.end)
        if (found := words(text[slice(*span)]))
    ]
    spoken = [word for piece in pieces for word in piece]
    ends = [run for piece in (spoken, *pieces) if len(piece) >= _RUN for run in (piece[:_RUN], piece[-_RUN:])]
    runs = list(dict.fromkeys(map(" ".join, ends or [spoken])))[:_MOST_RUNS]
    wording, said = _BREAK.join(map(" ".join, pieces)), Period.of(parts[0].said_on or "")
    days = occasion(said.first, said.last, parts[0].date_basis, wording)
    first, last = (day.year * 4 + (day.month - 1) // 3 for day in (days.first, days.last))
    prints = [_hash(f"{salt} {quarter} {run}") for quarter in range(first, last + 1) for run in runs]
    setting = [_hash(f"{salt} {runs[0]} {prose}") for prose in _prose_beside(text, parts, passage)]
    prints += setting
    if is_news and parts[0].kind == "direct" and len(spoken) >= _SAID_ONCE:
        lasting = (piece[-_LASTING_RUN:] for piece in pieces[:_MOST_RUNS] if len(piece) >= _LASTING_RUN)
        prints += (_hash(f"{salt} {' '.join(run)}") for run in lasting)
        setting.append(UNIQUE)
    return {"prints": " ".join(prints), "wording": wording, "setting": setting}


def occasion(day: date, last_day: date, date_basis: str, wording: str) -> Period:
    """The days on which a remark may have been made."""
    if date_basis == "stated":
        return Period(day, last_day)
    return Period(day - min(day - date.min, _FOLLOW_UP[_size(wording) >= _LONG_REMARK]), last_day)


def is_mostly_in(wording: str, earlier: str, share: float = _LEAST_SHARE) -> bool:
    """Only whole sentences count, so one changed word, such as "not", makes a sentence new."""
    known = f" {earlier.replace(_BREAK, ' ')} "
    repeated = sum(_size(piece) for piece in wording.split(_BREAK) if f" {piece} " in known)
    return repeated >= share * _size(wording)


def _prose_beside(text: str, parts: Sequence[Statement], passage: list[int]) -> list[str]:
    """Another occasion may bring the same words, but not the same cue with the same reporter's paragraph next to it."""
    start, end = parts[0].sentence[0], parts[-1].sentence[1]
    cue = words(f"{text[start : parts[0].start]} {text[parts[0].end : parts[0].sentence[1]]}")
    before, after = text[passage[0] : start], text[end : passage[1]]
    sides = before.rstrip().rpartition("\n")[2], after.lstrip().partition("\n")[0]
    unquoted = [words(side) for side in sides if cue and not set(side) & set('"“”')]
    return [" ".join([*cue, *side]) for side in unquoted if len(side) >= _LEAST_SETTING]


def _size(wording: str) -> int:
    return wording.replace(_BREAK, " ").count(" ") + 1


def _hash(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=6).hexdigest()
