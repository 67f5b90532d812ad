"""A remark as stretches of continuous speech, of which any consecutive whole sentences make a quote."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise, zip_longest
from typing import NamedTuple

from ..core.articles import Span, Statement
from ..core.evidence import Source
from ..core.sentences import sentences
from ..core.terms import STOP_WORDS
from .lexicon import SAFE_BREAKS
from .matching import Piece, follow, holds, probe, wanted
from .passages import Passage
from .prose import quotations, whole_sentences

_ENDED = re.compile(r"""[.!?]['"’”)\]]*\s*$""")
_ENDING_CUE = re.compile(r"""\n|[.!?:]['"’”]*\s*+['"‘“`]*\s*$|\b(?:add|continu)(?:ing|ed)\b""")
_INTERRUPTING_CUE = re.compile(r"""['"’”]+,?[^"“”\n]{1,100},\s*['"‘“`]+""")
_CLOSED = re.compile(r"""[.,!?]['"’”]""")
_CAPITALISED = re.compile(r"[A-Z][a-z]+")
# A condition with no main clause yet.
_DEPENDENT = re.compile(
    r"(?i)(?:^|[.!?] )(?:(?:and|but|so),? )?(?:if|unless|when|until|once|although|while|as long as)\b[^.!?,]*,?$"
)
_LOWER_START = re.compile(r"[\s.…]*+[a-z]")


class _Part(NamedTuple):
    """One direct statement of a stretch."""

    span: Span
    goes_on: bool
    """Its last sentence is carried on by the next part."""
    is_inner: bool
    """It begins within a quote inside the quote, so nothing can be lifted from it."""


def quotable(source: Source, remark: int) -> list[list[str]]:
    """Each stretch of the remark's continuous speech, as whole sentences."""
    passage = Passage(source)
    found: list[list[str]] = []
    for stretch in _stretches(passage, passage.remarks.get(remark, [])):
        pieces = list(_pieces(passage, stretch))
        if ends := [at + 1 for at, piece in enumerate(pieces) if piece.ends_sentence]:
            found.append([_sentence(passage, pieces[start:end]) for start, end in pairwise([0, *ends])])
    return found


def find_quote(quotes: Sequence[str], passage: Passage) -> Iterator[list[Piece]]:
    """Each place where a draft's quote, in one or more parts, is whole sentences of one stretch."""
    draft, letters = wanted(quotes), probe(quotes[0])
    letters.sort(key=len, reverse=True)  # the longest word rules out most remarks at once
    text, offset, rarest = passage.source.text, passage.source.offset, "".join(letters[:1])
    for remark in passage.remarks.values():
        start, end = remark[0].start - offset, remark[-1].end - offset
        if text.find(rarest, start, end) < 0 or not holds(text[start:end], letters):
            continue
        for stretch in _stretches(passage, remark):
            for at, part in enumerate(stretch):
                if part.goes_on or holds(passage.text[slice(*part.span)], letters):
                    own = list(_pieces(passage, [part]))
                    for first in range(bool(at and stretch[at - 1].goes_on), len(own)):
                        rest = chain(islice(own, first, None), _pieces(passage, islice(stretch, at + 1, None)))
                        if (pieces := follow(draft, rest)) and pieces[-1].ends_sentence:
                            yield pieces


def _sentence(passage: Passage, pieces: Sequence[Piece]) -> str:
    text = passage.words(pieces[0].span)
    for piece in pieces[1:]:
        needs_no_pause = piece.tokens[:1] and piece.tokens[0] in SAFE_BREAKS - {"and", "but"}
        text = f"{text.removesuffix(',')}{'' if needs_no_pause else ','} {passage.words(piece.span)}"
    if text.rstrip("'\"’”)]").endswith((".", "!", "?", "…")):
        return text
    return text[:-2] + "." + text[-1] if text.endswith((",'", ",’")) else f"{text.removesuffix(',')}."


def _pieces(passage: Passage, parts: Iterable[_Part]) -> Iterator[Piece]:
    text = passage.text
    for part in parts:
        spans = [part.span] if part.is_inner else whole_sentences(text, *part.span, quotations(text, *part.span))
        yield from (Piece.of(text, span, span != spans[-1] or not part.goes_on) for span in spans)


def _stretches(passage: Passage, remark: Sequence[Statement]) -> Iterator[list[_Part]]:
    """Fragments and reported speech divide a remark."""
    text = passage.text
    stretch: list[_Part] = []
    goes_on = is_inner = False
    for part, following in zip_longest(remark, remark[1:]):
        span = passage.span_of(part)
        belongs = part.kind == "direct" and (bool(stretch) if goes_on else not part.fragment)
        stays_inner = (
            following is not None
            and "\n" in text[span[1] : passage.span_of(following)[0]]
            and (
                (is_inner and not _CLOSED.search(text, *span))
                or any(not each.closed for each in quotations(text, *span))
            )
        )
        goes_on = following is not None and _goes_on(passage, part, following)
        goes_on |= stays_inner and following is not None and following.kind == "direct" and not following.fragment
        if belongs:
            stretch.append(_Part(span, goes_on, is_inner))
        elif stretch:
            yield stretch
            stretch = []
        is_inner = stays_inner
    yield stretch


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
    opening = _CAPITALISED.match(passage.text, next_start)
    if between.strip() and opening and opening[0].lower() in STOP_WORDS:  # no name, so the capital starts a sentence
        return bool(_DEPENDENT.search(passage.text[start:end]))
    return not (_ENDING_CUE.search(between) or len(sentences(between)) > 1)
