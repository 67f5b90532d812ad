"""Words that an article passes on from a satire or a hoax. They read like any quote, and nobody said them."""

import re
from collections.abc import Sequence

from ...core.articles import Span
from .speech import Speech

_WORK = (
    r"(?:piece|article|story|post|report|headline|item|column|tweet|site|website|news(?:paper| site)?|account|outlet)"
)
_ANNOUNCES = re.compile(
    rf"(?:satir(?:e|ical)|parody|spoof|hoax)(?: \w+)? {_WORK}\b|(?:imagined|imaginary|fictional|mock) "
    r"(?:speech|conversation|dialogue|interview|exchange|transcript)\b"
)
_PARAGRAPHS_REACHED = 3


def doubt_spoofs(text: str, paragraphs: Sequence[Span], speeches: Sequence[Speech]) -> None:
    """Where the excerpt ends is seldom marked, so the next few paragraphs lose their sure speakers."""
    for announcement in _ANNOUNCES.finditer(text):
        after = [end for _, end in paragraphs if end > announcement.start()]
        if text[announcement.end() : after[0]].rstrip().endswith(":"):
            reach = after[: _PARAGRAPHS_REACHED + 1][-1]
            for speech in speeches:
                if announcement.end() < speech.span[0] < reach:
                    speech.voice = speech.voice.sure_if(False)
