"""A remark as stretches of continuous speech, of which any consecutive whole sentences make a quote."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from ..core.articles import Statement
from ..core.evidence import Source
from ..core.sentences import sentences
from .lexicon import SAFE_BREAKS
from .matching import Piece
from .passages import Passage
from .prose import quotations, whole_sentences

_ENDED = re.compile(r"""[.!?]['"’”)\]]*\s*$""")
_ENDING_CUE = re.compile(r"""\n|[.!?:]['"’”]*\s*+['"‘“`]*\s*$|\b(?:add|continu)(?:ing|ed)\b""")
_INTERRUPTING_CUE = re.compile(r"""['"’”]+,?[^"“”\n]{1,100},\s*['"‘“`]+""")
_CLOSED = re.compile(r"""[.,!?]['"’”]""")
_LOWER_START = re.compile(r"[\s.…]*+[a-z]")


def quotable(source: Source, remark: int) -> list[list[str]]:
    """Each stretch of the remark's continuous speech, as whole sentences. Any consecutive ones make a quote."""
    passage = Passage(source)
    stretches: list[list[str]] = []
    for run in runs(passage, remark) if remark in passage.remarks else ():
        ends = [at + 1 for at, piece in enumerate(run) if piece.ends_sentence]
        if ends:
            stretches.append([_sentence(passage, run[start:end]) for start, end in zip([0, *ends], ends, strict=False)])
    return stretches


def _sentence(passage: Passage, pieces: Sequence[Piece]) -> str:
    text = passage.words(pieces[0].span)
    for piece in pieces[1:]:
        needs_no_pause = piece.tokens[:1] and piece.tokens[0] in SAFE_BREAKS - {"and", "but"}
        text = f"{text.removesuffix(',')}{'' if needs_no_pause else ','} {passage.words(piece.span)}"
    return text if text.rstrip("'\"’”)]").endswith((".", "!", "?", "…")) else f"{text.removesuffix(',')}."


def runs(passage: Passage, remark: int) -> list[list[Piece]]:
    if remark not in passage.runs:
        passage.runs[remark] = list(_runs(passage, passage.remarks[remark]))
    return passage.runs[remark]


def _runs(passage: Passage, remark: Sequence[Statement]) -> Iterator[list[Piece]]:
    """The stretches of a remark that may be read as continuous speech. Fragments and reported speech divide them."""
    text = passage.text
    run: list[Piece] = []
    goes_on = is_inner = False
    for part, following in zip_longest(remark, remark[1:]):
        start, end = passage.span_of(part)
        in_run = part.kind == "direct" and (bool(run) if goes_on else not part.fragment)
        goes_on = following is not None and _goes_on(passage, part, following)
        if in_run:
            quoted = quotations(text, start, end)
            spans = [(start, end)] if is_inner else whole_sentences(text, start, end, quoted)
            # A quote within the quote may run on into the next paragraph, and nothing can be lifted from it.
            is_inner = any(not each.closed for each in quoted) or (is_inner and not _CLOSED.search(text, start, end))
            is_inner &= following is not None and "\n" in text[end : passage.span_of(following)[0]]
            goes_on |= is_inner and following is not None and following.kind == "direct" and not following.fragment
            run += [Piece.of(text, span, span != spans[-1] or not goes_on) for span in spans]
        elif run:
            yield run
            run = []
    yield run


def _goes_on(passage: Passage, part: Statement, following: Statement) -> bool:
    """Whether the sentence that one part leaves off is carried on by the next."""
    if not part.kind == following.kind == "direct":
        return False
    (start, end), (next_start, _) = passage.span_of(part), passage.span_of(following)
    between = passage.text[end:next_start]
    lower = bool(_LOWER_START.match(passage.text, next_start))
    is_interrupted = bool(_INTERRUPTING_CUE.fullmatch(between)) and not _ENDING_CUE.search(between)
    if following.fragment and between.strip():
        return lower and is_interrupted
    if lower or _ENDED.search(passage.text, max(start, end - 8), end):
        return lower
    if part.fragment:
        return is_interrupted
    return not (_ENDING_CUE.search(between) or len(sentences(between)) > 1)
