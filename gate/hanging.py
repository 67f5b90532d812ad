"""Words that lean on text which the reader does not get."""

import re
from collections.abc import Iterable

from ..core.evidence import Speaker
from .lexicon import FIRST_PERSON, LEANING_OPENERS, PERSON_NOUNS, PLACE_PREPOSITIONS, PRONOUN_GENDERS
from .reader import surname
from .times import RELATIVE, WEEKDAY
from .verdicts import Unproved

_WORD = re.compile(r"[^\W\d_]+")
_RELATIVE = re.compile(rf"\b{RELATIVE}\b")
_WEEKDAY = re.compile(rf"\b{WEEKDAY}\b")


def check_times(narration: str, *, day_is_shown: bool, allow_relative: bool = False) -> None:
    """A weekday is plain beside the full date. "Last week" is refused even there, unless the caller allows it."""
    text = narration.lower()
    found = (not allow_relative and _RELATIVE.search(text)) or (not day_is_shown and _WEEKDAY.search(text))
    if found:
        raise Unproved("left_hanging", f"“{found[0]}”")


def check_people(narration: str, speakers: Iterable[Speaker], subject: Speaker | None = None) -> None:
    """Each "he" and "she" needs someone before it whom it could mean."""
    known = {surname(speaker.name).split()[-1]: speaker.gender for speaker in speakers if speaker.name.strip()}
    genders: set[str | None] = {subject.gender} if subject else set()
    words = ["", "", *_WORD.findall(narration), ""]
    for second_last, last, word, following in zip(words, words[1:], words[2:], words[3:], strict=False):
        if gender := PRONOUN_GENDERS.get(word.lower()):
            if not genders & {gender, None}:
                raise Unproved("left_hanging", f"“{word}”")
        elif word in known:
            genders.add(known[word])
        elif word in PERSON_NOUNS or (
            word.istitle()
            and last.istitle()
            and not following.istitle()
            and not _WEEKDAY.match(word.lower())
            and PLACE_PREPOSITIONS.isdisjoint((last.lower(), second_last.lower()))
        ):
            genders.add(None)


def check_things(narration: str, *, is_opinion: bool) -> None:
    """An extract cannot open by pointing back, and "it" and "they" need a noun before them."""
    words = _WORD.findall(narration)
    if words and words[0].lower() in LEANING_OPENERS:
        raise Unproved("left_hanging", f"“{words[0]}”")
    has_thing = has_plural = False
    for word in words:
        lower = word.lower()
        is_writer = lower in FIRST_PERSON and word != "US" and not (is_opinion and lower in ("we", "us", "our"))
        if (
            is_writer
            or (lower in ("it", "its", "this") and not has_thing)
            or (lower in ("they", "them", "their", "these") and not has_plural)
        ):
            raise Unproved("left_hanging", f"“{word}”")
        has_thing |= lower in ("the", "a", "an")
        has_plural |= lower in ("and", "people", "police", "men", "women", "children") or (
            len(word) > 4 and word.endswith("s")
        )
