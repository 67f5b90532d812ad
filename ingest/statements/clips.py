"""Recordings played in a broadcast, which the presenter dates as she brings them in."""

import re
from datetime import date, timedelta

from ...core.dates import Period
from ...core.sentences import sentences
from .owners import surname_of
from .speech import Speech
from .timing import Time, times

_ADDRESSED = re.compile(r"\b[Yy]our?\b|\?|\b(?:[Ww]elcome|joins?|joined|joining|[Tt]hanks?)\b")
_LEAD = 3
"""The last sentences of a turn, within which a clip is brought in."""


def clip_time(text: str, before: Speech, speech: Speech, published: date) -> Time | None:
    """The past time at which the turn before puts this speaker: "In 2013, Okafor told the council."."""
    speaker = speech.voice.entity
    if not speaker or before.index >= 0 or before.voice.is_same(speech.voice) or speech.voice.method != "label":
        return None
    lead = sentences(text, *before.span)[-_LEAD:]
    if not lead or _ADDRESSED.search(text, lead[0][0], before.span[1]):
        return None
    named = surname_of(speaker)
    for span in reversed(lead):
        found = [time for time in times(text, *span, published) if time.said_on] if named.search(text, *span) else []
        if len(found) == 1:
            is_past = published - Period.of(found[0].said_on or "").first > timedelta(0)
            return found[0] if is_past else None
    return None
