"""Text with a line break at the end of every line, as wires, mail and old archives have it."""

import re
from collections import Counter
from itertools import pairwise
from statistics import mode, quantiles

from .articles import Span
from .sentences import blanked

_BREAK_IN_A_SENTENCE = re.compile(r"\n(?<=[^\n.]\n)(?<![.\n]\r\n)[ \t]*+[a-z]")
_LINE = re.compile(r"^([ \t]*+)(\S(?:[^\n]*\S)?)", re.MULTILINE)
_ENDED = re.compile(r"""[.!?:]["'”’)\]]*$""")
_OPENS_ITS_OWN = re.compile(r"[A-Z][\w. ]{0,30}:|[-*•] |\d{1,2}[.)] ")
_NARROWEST, _WIDEST = 30, 135
_FULL = 0.85


def wraps(text: str) -> list[Span]:
    """The white space at each line break that lies within a paragraph. Most texts have none."""
    in_sentences = len(_BREAK_IN_A_SENTENCE.findall(text))
    if in_sentences < 2:
        return []
    lines = list(_LINE.finditer(text))
    width = quantiles([len(line[2]) for line in lines], n=10, method="inclusive")[-1]
    if not _NARROWEST <= width <= _WIDEST or in_sentences * 5 < len(lines):
        return []
    margin = mode(len(line[1]) for line in lines if line[2][0].islower())
    labels = Counter(label[0] for line in lines if (label := _OPENS_ITS_OWN.match(line[2])))
    found: list[Span] = []
    for line, following in pairwise(lines):
        gap, words = (line.end(), following.start(2)), following[2]
        if text.count("\n", *gap) > 1 or len(following[1]) != margin:
            continue
        is_full = len(line[2]) + 1 + len(words.split(maxsplit=1)[0]) >= width * _FULL
        label = _OPENS_ITS_OWN.match(words)
        if _ENDED.search(line[2][-6:]) or (label and labels[label[0]] > 1):  # a turn may break off
            goes_on = is_full and not label
        else:
            goes_on = is_full or (line is lines[0] and len(line[2]) * 2 >= width)  # it may have lost a dateline
        if goes_on or words[0].islower():
            found.append(gap)
    return found


def unwrapped(text: str) -> str:
    return blanked(text, wraps(text))
