"""Quotations, sentences and tokens, read the same way in a draft and in a source."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..core.articles import Span
from ..core.sentences import sentences
from .lexicon import SPEECH_VERBS

QUOTE = "\n"
"""Stands for a quotation in text whose white space has been collapsed, where no writer can have put one."""

_BRACKET = r"\[[A-Z][0-9]{1,4}(?:[,;] ?[A-Z][0-9]{1,4})*+\]"
MARKERS = rf"{_BRACKET}(?:,? ?{_BRACKET})*+"

LIST_MARK = r"(?:[-*•]|[1-9][0-9]?\.) "

_OPENERS, _CLOSERS, _SINGLES = "“„‟«‹「『", "”»›」』", "'‘’‚`"
_MARKS = f'"{_OPENERS}{_CLOSERS}{_SINGLES}'
_MARK = re.compile(f"[{_MARKS}](?:(?<=`)`|(?<=')')?")
_MARK_OUTSIDE_WORD = re.compile(rf"{_MARK.pattern}(?<![^\W_][{_SINGLES}](?=[^\W_]))")
_RARE_MARK = re.compile(
    "[＂＇″‶‴′‵❝❞❛❜❮❯〝〞〟《》〈〉﹁﹂﹃﹄｢｣˝ʺˮʻʼ״‛⹂〃¨´🙶🙷🙸]|<<|>>|&(?:quot|[lr][ds]quo|#)|(?:^| )[’>]\\D"
)
_ELISION = re.compile(r"(?:[0-9]{2}s?|em|til|n|cause)\b")
_STOP_BEFORE_MARK = re.compile(r"([.,])('+)(?!\w)")
# A sign, point or hyphen belongs to its word, so that a moved space cannot make "-5" of "- 5".
_TOKEN = re.compile(r"(?:\w|(?<![\w.-])[-–−.](?=[0-9]))\w*+(?:-\w++|(?<=[0-9])[.,][0-9]\w*+)*+|\.(?: ?\.)+|\S")
_OPENED = re.compile(rf"""[{_MARKS}](?:(?<![^\s(\[—–-].)|(?<=[{_OPENERS}‘‚])|(?<=")(?=\w))(?=\W*(\w+))""")
_AFTER_WORD = re.compile(rf"[{_MARKS}](?<=\w.) +(\w+)")
_MAYBE_OPENED = re.compile(rf"""[{_MARKS}](?:(?<!\w.)|(?<=[{_OPENERS}‘‚"]))(?=\W*(\w+))""")
_MAY_END = re.compile(r"[.!?…\[\n]")
_OTHER_ENDS = re.compile(
    rf"""[.!?”"’'](?:(?<=[”"’')\]%][.!?])|(?= ?{MARKERS} +[“"‘'A-Z]))(?=(?: ?{MARKERS})? +[“"‘'A-Z])"""
)
# Rarer titles, and names that end in a mark: a cut there would make "Nobody thinks Cllr. Bell lied" say that he did.
_ABBREVIATION = re.compile(
    r"[A-Z](?<!\w.)(?:[b-df-hj-np-tv-xz]{1,4}\.|(?<=A)(?:ld|dv)\.|(?<=C)o(?:un|mm|ng)\.|(?<=M)(?:me|lle)\."
    r"|(?<=Y)ahoo!|(?<=J)eopardy!)(?= [A-Z])"
)
_SHORTENED_NAMES = "Admin Assoc Ath Atl Bros Cmdt Exec Hosp Inst Int Prov Treas Univ".split()  # noqa: SIM905
_BEFORE_NUMBERS = "approx art avg ca ch est excl fig incl max min nos pp vol".split()  # noqa: SIM905
_SHORTENED = re.compile(
    rf"\.(?= )(?:{'|'.join(f'(?<={each}.)' for each in _SHORTENED_NAMES)}"
    rf"|(?= [0-9])(?i:{'|'.join(f'(?<= {each}.)' for each in _BEFORE_NUMBERS)}))"
)
_TRAILING_MARKERS = re.compile(rf" ?{MARKERS}\.?")
_GOES_ON = re.compile(r" *[a-z,;:]")
_CUE = re.compile(
    rf" +[\w ,.'’-]{{1,80}}? (?:told\b|(?:{'|'.join(sorted(SPEECH_VERBS))})"
    r"(?= ?[.\[]|, according| (?:on|in|at|during|of|about|to)\b))[^“\"‘:]{0,200}?(?:[.\]](?: |$))"
)


class Quotation(NamedTuple):
    start: int
    end: int
    inner: Span
    """Without the marks."""
    closed: bool = True


def tidy(text: str) -> str:
    return " ".join(text.split())


def fold(text: str) -> str:
    """The text with one style of quotation mark."""
    return _MARK.sub("'", text)


def tokens(text: str) -> list[str]:
    """Words and symbols. Only white space, the style of marks and their order with a stop are lost."""
    return _TOKEN.findall(_STOP_BEFORE_MARK.sub(lambda match: match[2] + match[1], fold(text)))


def unstopped(text: str) -> tuple[list[str], list[str]]:
    """The tokens before the closing comma or full stop, and the stop."""
    found = tokens(text)
    end = len(found)
    while end and len(found) - end < 2 and found[end - 1] in (",", "."):
        end -= 1
    return found[:end], found[end:]


def moves_marks(words: str, original: str) -> bool:
    """Whether words with the original's tokens have made an apostrophe open a quotation, or the reverse."""
    if not _MARK_OUTSIDE_WORD.search(words):
        return False
    words, original = f"“{words.lower()}", f"“{original.lower()}"
    lost = set(_AFTER_WORD.findall(words)) - set(_AFTER_WORD.findall(original))
    added = set(_OPENED.findall(words, 1)) - set(_MAYBE_OPENED.findall(original))
    return bool(added or lost.intersection(_OPENED.findall(original)))


def has_rare_marks(text: str) -> bool:
    """Whether something here could pass for a quotation mark, though it is none that the gate accepts."""
    return bool(_RARE_MARK.search(text))


def quotations(text: str, start: int, end: int) -> list[Quotation]:
    """The outermost quotations of one paragraph. One that lacks a mark runs to the paragraph's edge."""
    found: list[Quotation] = []
    opener: re.Match[str] | None = None
    maybe_closer: re.Match[str] | None = None  # as in "the workers’ rights", which may be an apostrophe
    depth = 0  # of double marks

    def close(mark: re.Match[str]) -> None:
        nonlocal opener, maybe_closer
        if opener:
            found.append(Quotation(opener.start(), mark.end(), (opener.end(), mark.start())))
        opener = maybe_closer = None

    for mark in _MARK_OUTSIDE_WORD.finditer(text, start, end):
        before = text[mark.start() - 1] if mark.start() > start else " "
        after = text[mark.end()] if mark.end() < end else " "
        leads = not after.isspace() and (
            before.isspace() or before in "([" or (before in "—–-:,‘'" and after.isalnum())
        )
        if len(mark[0]) == 1 and mark[0] in _SINGLES:
            if depth:
                continue
            if (leads or before in ":—") and mark[0] != "’" and not _ELISION.match(text, mark.end()):
                if maybe_closer:
                    close(maybe_closer)
                opener = opener or mark
            elif opener and not leads:
                if before in "sn" and after.isspace():
                    maybe_closer = mark
                else:
                    close(mark)
        elif _opens(mark[0], leads, before.isspace(), opener, depth):
            if maybe_closer:
                close(maybe_closer)
            opener = opener or mark
            depth += 1
        elif depth:
            depth -= 1
            if not depth and opener and (len(opener[0]) == 2 or opener[0] not in _SINGLES):
                close(mark)
        elif not opener and not before.isdigit():
            first = found[-1].end if found else start
            found.append(Quotation(first, mark.end(), (first, mark.start()), closed=False))
    if maybe_closer:
        close(maybe_closer)
    if opener:
        found.append(Quotation(opener.start(), end, (opener.end(), end), closed=False))
    return found


def _opens(mark: str, leads: bool, after_space: bool, opener: re.Match[str] | None, depth: int) -> bool:
    if mark in ('"', "''"):
        return leads or (after_space and not depth)
    if mark == "“" and depth and opener and opener[0] == "„":
        return False
    return mark == "``" or mark in _OPENERS


def whole_sentences(
    text: str, start: int, end: int, quoted: Sequence[Quotation], unbroken: Iterable[Span] = ()
) -> list[Span]:
    """The sentences of one paragraph, each with its markers. No quotation or `unbroken` span is divided."""
    if not _MAY_END.search(text, start, end - 2):
        return [(start, end)] if start < end else []
    ends = {stop for _, stop in sentences(text, start, end)}
    ends.update(match.end() for match in _OTHER_ENDS.finditer(text, start, end))
    for pattern in (_ABBREVIATION, _SHORTENED) if len(ends) > 1 else ():
        ends.difference_update(match.end() for match in pattern.finditer(text, start, end))
    for first, last in unbroken:
        ends.difference_update(range(first + 1, last))
    starts = [quotation.start for quotation in quoted]
    found: list[Span] = []
    for stop in sorted(ends):
        latest = quoted[index - 1] if (index := bisect_left(starts, stop)) else None
        if latest and stop < latest.end:
            continue
        if markers := _TRAILING_MARKERS.match(text, stop, end):
            stop = markers.end()
        elif latest and (latest.start, latest.end) == (start, stop) and _CUE.match(text, stop, end):
            continue  # “Why not?” Reyes asked.
        if start < stop < end and not _GOES_ON.match(text, stop, end):
            found.append((start, stop))
            start = stop
            while start < end and text[start].isspace():
                start += 1
    return [*found, (start, end)] if start < end else found


def outside(text: str, span: Span, quoted: Iterable[Quotation]) -> str:
    """The words of a span, with `QUOTE` in place of each of its quotations."""
    at, end = span
    parts: list[str] = []
    for quotation in quoted:
        if quotation.end > at and quotation.start < end:
            parts.append(tidy(text[at : quotation.start]))
            at = quotation.end
    return f" {QUOTE} ".join([*parts, tidy(text[at:end])]).strip(" ")
