"""Compare a claim's words with a source's, whatever their case, punctuation, contractions and spelling of figures."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import groupby
from typing import Literal, NamedTuple

from rapidfuzz import fuzz
from rapidfuzz.distance import Indel, LCSseq

from ...core.terms import STOP_WORDS, stem, words
from ...gate.lexicon import NUMBER_WORDS
from .records import Stretch

Match = Literal["exact", "figure", "near"]
"""The same words; the same but for a figure; or neither."""

FIGURE = "#"

_TOKEN = re.compile(
    r"(?P<number>(?:(?<![\w%])[-−](?=\d))?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+|(?<![\w.])(?=\.\d))(?:\.\d+)?)(?![^\W\d_])"
    r"|(?:[^\W\d_]\.){2,}|(?i:per cent\b)|[^\W_](?:[^\W_]|[\u0300-\u036f])*(?:['’][^\W\d_]+)?|[$£€¥%&]"
)
_SPELT = {
    "won't": "will not", "can't": "can not", "cannot": "can not", "shan't": "shall not", "let's": "let us",
    "%": "percent", "per cent": "percent", "&": "and",
}  # fmt: skip
_ENDINGS = {"n't": "not", "'re": "are", "'ve": "have", "'ll": "will", "'m": "am", "'d": "would"}
_IS = re.compile(r"(it|that|there|he|she|what|here|who)'s")
_VALUES = {word: int(value) for word, value in NUMBER_WORDS.items() if value.isdecimal()} | {
    "one": 1, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90,
}  # fmt: skip
_SCALES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_LONGEST_NUMBER = 24

# Reported speech shifts person and tense: "I will" becomes "she would".
_SHIFTS = {
    "he": "i", "she": "i", "him": "me", "her": "me my", "his": "my", "himself": "myself", "herself": "myself",
    "they": "we", "them": "us", "their": "our", "would": "will", "could": "can", "is": "am", "was": "am is",
    "were": "are", "has": "have", "had": "has have", "does": "do", "did": "do does",
}  # fmt: skip
_FAMILIES = (
    "i he she", "me my him her his", "myself himself herself", "we they", "us them", "our their", "will would",
    "can could", "am is was", "are were", "have has had", "do does did",
)  # fmt: skip
_KEYS = {word: family.split()[0] for family in _FAMILIES for word in family.split()}


class Word(NamedTuple):
    form: str
    key: str
    """Shared by forms that may stand for one another. All figures share one."""
    start: int
    end: int


class Placing(NamedTuple):
    """Words `first` up to `last` of a source are the most like the claim's."""

    first: int
    last: int
    match: Match
    likeness: float


def read_words(text: str, start: int = 0, end: int | None = None) -> list[Word]:
    found: list[Word] = []
    for token in _TOKEN.finditer(text, start, len(text) if end is None else end):
        if (number := token["number"]) and len(number) <= _LONGEST_NUMBER:
            found.append(_figure(Decimal(number.replace(",", "").replace("−", "-")), *token.span()))
            continue
        for form in _forms(token[0].casefold().replace("’", "'")):
            joined = found and found[-1].key == FIGURE and text[found[-1].end : token.start()] in (" ", "-")
            before = Decimal(found[-1].form) if joined else None
            if before is not None and form in _SCALES:
                found[-1] = _figure(before * _SCALES[form], found[-1].start, token.end())
            elif before in range(20, 100, 10) and _VALUES.get(form, 0) in range(1, 10):
                found[-1] = _figure((before or 0) + Decimal(_VALUES[form]), found[-1].start, token.end())
            elif form in _VALUES:
                found.append(_figure(Decimal(_VALUES[form]), *token.span()))
            elif form in ("no", "not", "never") and text.startswith((",", "."), token.end()) and _goes_on(text, token):
                # "No, taxes will rise" is not "No taxes will rise".
                found.append(Word(f"{form},", form, *token.span()))
            else:
                found.append(Word(form, _KEYS.get(form) or stem(form), *token.span()))
    if found and found[-1].form.endswith(","):
        found[-1] = found[-1]._replace(form=found[-1].key)
    return found


def place(claim: Sequence[Word], source: Sequence[Word], *, reported: bool) -> Placing | None:
    """The best place in the source. With `reported`, the claim may shift person and tense."""
    if not (claim and source):
        return None
    if best := min(places(claim, source, reported=reported), key=lambda each: each.match != "exact", default=None):
        return best
    sought, within = _numbered(claim, source)
    first, last = 0, len(within)
    if len(within) > len(sought) and (window := fuzz.partial_ratio_alignment(sought, within)):
        slack = 2 + len(sought) // 5
        first, last = max(0, window.dest_start - slack), window.dest_end + slack
    blocks = [block for block in LCSseq.opcodes(sought, within[first:last]) if block.tag == "equal"]
    if not blocks:
        return None
    shared = sum(block.src_end - block.src_start for block in blocks)
    return Placing(first + blocks[0].dest_start, first + blocks[-1].dest_end, "near", min(shared / len(sought), 0.99))


def places(claim: Sequence[Word], source: Sequence[Word], *, reported: bool) -> Iterator[Placing]:
    """Each place that has all of the claim's words, figures apart."""
    for first in range(len(source) - len(claim) + 1):
        if source[first].key == claim[0].key and (match := _match(claim, source[first : first + len(claim)], reported)):
            yield Placing(first, first + len(claim), match, 1.0)


def figures(found: Sequence[Word]) -> tuple[str, ...]:
    return tuple(word.form for word in found if word.key == FIGURE)


def content(found: Sequence[Word]) -> set[str]:
    return {word.key for word in found if word.key != FIGURE and word.form.rstrip(",") not in STOP_WORDS}


def difference(claim: str, source: str) -> tuple[Stretch, ...]:
    """Both texts as one run of stretches, word by word. Shared words are in the source's spelling."""
    texts = claim.split(), source.split()
    numbers: dict[str, int] = {}
    left, right = (
        [
            numbers.setdefault(" ".join(word.form.rstrip(",") for word in read_words(each)), len(numbers))
            for each in text
        ]
        for text in texts
    )
    stretches: list[Stretch] = []
    for same, steps in groupby(Indel.opcodes(left, right), lambda step: step.tag == "equal"):
        run = list(steps)
        claimed = " ".join(texts[0][run[0].src_start : run[-1].src_end])
        real = " ".join(texts[1][run[0].dest_start : run[-1].dest_end])
        stretches += [Stretch("both", real)] if same else [Stretch("claim", claimed), Stretch("source", real)]
    return tuple(stretch for stretch in stretches if stretch.text)


def _goes_on(text: str, token: re.Match[str]) -> bool:
    """Whether a word follows the stop, and no closing mark."""
    return text[token.end() + 1 : token.end() + 2].isspace()


def _figure(value: Decimal, start: int, end: int) -> Word:
    return Word(f"{value.normalize():f}", FIGURE, start, end)


def _forms(token: str) -> list[str]:
    if token in _SPELT:
        return _SPELT[token].split()
    if token.isascii() and token.isalpha():
        return [token]
    if subject := _IS.fullmatch(token):
        return [subject[1], "is"]
    for ending, word in _ENDINGS.items():
        if token.endswith(ending):
            return [token.removesuffix(ending), word]
    return ["".join(words(token)) or token]


def _match(claim: Sequence[Word], source: Sequence[Word], reported: bool) -> Match | None:
    match: Match = "exact"
    after_shift = False
    for own, real in zip(claim, source, strict=True):
        if own.key != real.key:
            return None
        if own.form != real.form:
            conjugated = after_shift and own.form in (f"{real.form}s", f"{real.form}es")
            if own.key == FIGURE:
                match = "figure"
            elif not (reported and (conjugated or real.form in _SHIFTS.get(own.form, "").split())):
                return None
        after_shift = real.form == "i" != own.form
    return match


def _numbered(*texts: Sequence[Word]) -> list[list[int]]:
    """So that the alignment does not rest on hashes, which differ between runs."""
    numbers: dict[str, int] = {}
    return [[numbers.setdefault(word.key, len(numbers)) for word in text] for text in texts]
