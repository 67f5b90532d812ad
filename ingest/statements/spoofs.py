"""Words that an article passes on from a satire or a hoax. They read like any quote, and nobody said them."""

import re
from bisect import bisect_right
from collections.abc import Sequence

from ...core.articles import Span
from .speech import Speech

_WORK = (
    r"(?:piece|article|story|post|report|headline|item|column|tweet|site|website|news(?:paper| site)?|account|outlet)"
)
_ANNOUNCES = re.compile(
    rf"(?:[Ss]atir(?:e|ical)|[Pp]arody|[Ss]poof|[Hh]oax)(?: \w+)? {_WORK}\b|(?:imagined|imaginary|fictional|mock) "
    r"(?:speech|conversation|dialogue|interview|exchange|transcript)\b"
)
_PARAGRAPHS_REACHED = 3


def doubt_spoofs(text: str, paragraphs: Sequence[Span], speeches: Sequence[Speech]) -> None:
    """Where the excerpt ends is seldom marked, so the next few paragraphs lose their sure speakers."""
    announcing = [
        text.endswith(":", start, end) and bool(_ANNOUNCES.search(text, start, end)) for start, end in paragraphs
    ]
    starts = [start for start, _ in paragraphs]
    for speech in speeches:
        at = bisect_right(starts, speech.span[0]) - 1
        if any(announcing[max(0, at - _PARAGRAPHS_REACHED) : at]):
            speech.voice = speech.voice.sure_if(False)
