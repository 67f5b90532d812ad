"""Paragraph and sentence boundaries, by rule, so that extraction, writers and the gate all agree."""

import re
from collections.abc import Iterable

from .articles import Span
from .dates import MONTH_NUMBERS

_ABBREVIATIONS = frozenset(
    """adm ala amb ariz ark assn asst atty ave blvd brig calif capt cmdr co col colo conn corp cpl del dept det dr fla
    fr ft ga gen gov govs hon ill inc ind insp jr kan ky lt ltd maj mass md messrs mich minn mo mont mr mrs ms mt neb
    nev okla ore pa pres prof prop pvt rd rep reps rev rt sec sen sens sgt sr st supt tenn tex va vs vt wash wis
    wyo""".split()  # noqa: SIM905
) | {month for month in MONTH_NUMBERS if len(month) <= 4} - {"may", "june", "july"}

_PARAGRAPH = re.compile(r"\S(?:[^\n]*\S)?")
_BOUNDARY = re.compile(r"""(?<![.!?…])([.!?…]++)["'”’)\]]*+(?=\s++["'“‘(\[]*+(\w))""")
_LAST_WORD = re.compile(r"[\w.]*$")


def paragraphs(text: str) -> list[Span]:
    """Each line that holds text, without the space around it."""
    return [match.span() for match in _PARAGRAPH.finditer(text)]


def sentences(text: str, start: int = 0, end: int | None = None) -> list[Span]:
    """The sentences of `text[start:end]`, as offsets into `text`. In doubt, it does not split."""
    found: list[Span] = []
    for paragraph in _PARAGRAPH.finditer(text, start, len(text) if end is None else end):
        at, stop = paragraph.span()
        for boundary in _BOUNDARY.finditer(text, at, stop):
            if _ends_sentence(text, boundary):
                found.append((at, boundary.end()))
                at = boundary.end()
                while text[at].isspace():
                    at += 1
        found.append((at, stop))
    return found


def blanked(text: str, spans: Iterable[Span]) -> str:
    """With spaces in place of these spans, so that offsets hold. They may overlap, and reach outside the text."""
    pieces: list[str] = []
    at = 0
    for start, end in sorted(spans):
        start, end = max(start, at), min(end, len(text))
        if start < end:
            pieces += text[at:start], " " * (end - start)
            at = end
    return "".join(pieces) + text[at:]


def _ends_sentence(text: str, boundary: re.Match[str]) -> bool:
    stop, following = boundary.groups()
    if following.islower() or stop.endswith(("..", "…")):
        return False
    if stop != ".":
        return True
    before = _LAST_WORD.search(text, max(0, boundary.start() - 12), boundary.start())
    word = before[0] if before else ""
    if not word:
        return False  # a spaced ellipsis
    if boundary[0] != "." and "." not in word:
        return True  # a closing mark follows
    if word == "No":
        return not following.isdigit()
    initials = all(len(part) == 1 and part.isalpha() for part in word.split("."))
    return not (initials or (word.lower() in _ABBREVIATIONS and not word.islower()) or word == "vs")
