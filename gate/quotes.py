"""A direct quote: whole sentences of one remark, verbatim and in order, in a frame that matches it."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..core.articles import Span, Statement
from .cues import cue_of, setting_of
from .drafts import Clause
from .frames import Frame
from .matching import Piece, follow, probe, wanted
from .passages import Passage
from .prose import QUOTE, quotations, tokens, whole_sentences
from .reader import Proof, Reader
from .verdicts import Ground, Unproved

_ENDED = re.compile(r"""[.!?]['"’”)\]]*\s*$""")
_ENDING_CUE = re.compile(r"""\n|[.!?:]['"’”]*\s*+['"‘“`]*\s*$|\b(?:add|continu)(?:ing|ed)\b""")
_INTERRUPTING_CUE = re.compile(r"""['"’”]+,?[^"“”\n]{1,100},\s*['"‘“`]+""")
_LOWER_START = re.compile(r"[\s.…]*+[a-z]")
_QUALIFIED = re.compile(
    r"\b(?:jok(?:ed|ingly|ing)|sarcastic\w*|mockingly|mimick\w+|misquot\w+|(?:denie[ds]|deny) (?:saying|having)"
    rf"|(?:never|not) (?:said|say))\b|{QUOTE}[^{QUOTE}]{{0,60}}, (?:but only|only if|unless|provided|as long as|so long as)\b"
)


def prove_quote(clause: Clause, passage: Passage, reader: Reader) -> Proof | None:
    """None if the clause quotes no whole sentences of a remark."""
    fault = None
    for pieces in _matches(clause.quotes, passage) if clause.quoted else ():
        try:
            return _prove_match(clause, passage, pieces, reader)
        except Unproved as unproved:  # the same words may stand twice, under two speakers
            fault = fault or unproved
    if fault:
        raise fault
    return None


def _prove_match(clause: Clause, passage: Passage, pieces: list[Piece], reader: Reader) -> Proof:
    span = pieces[0].span[0], pieces[-1].span[1]
    remark = next(each.remark for each in passage.overlapping(pieces[0].span) if each.kind == "direct")
    statements = [each for each in passage.overlapping(span) if each.kind == "direct" and each.remark == remark]
    setting = setting_of(passage, statements, span, reader)
    cue = cue_of(passage, statements[0])
    if cue and (qualifier := _QUALIFIED.search(passage.narration(cue.sentence))) and qualifier[0] not in clause.frame:
        raise Unproved("quote_needs_context")
    if clause.frame.strip(" .") == QUOTE:
        when = _check_continues(passage, statements[0], span, reader).when
    else:
        when = Frame(clause.frame, setting, reader).when
    spans = [*(piece.span for piece in pieces), *([cue.subject] if cue else [])]
    return Proof(
        form="quote",
        citations=tuple(map(passage.cite, statements)),
        evidence=tuple(Ground(passage.source.marker, passage.in_body(each)) for each in spans),
        passage=passage,
        span=span,
        statement=statements[-1],
        when=when,
    )


def _check_continues(passage: Passage, statement: Statement, span: Span, reader: Reader) -> Proof:
    """A quote with no frame reads as the next words of whoever has just spoken."""
    last = reader.last
    if not last or not last.statement or last.statement.speaker != statement.speaker:
        raise Unproved("wrong_speaker", f"The words are those of {statement.speaker}, whom the sentence must name.")
    if last.passage is passage and last.span[1] <= span[0] and last.statement.said_on == statement.said_on:
        gap = last.span[1], span[0]
        skipped = (passage.span_of(each) for each in passage.overlapping(gap) if each.kind == "direct")
        together = last.statement.remark == statement.remark or "\n" not in passage.text[slice(*gap)]
        if together and not any(passage.words((max(start, gap[0]), min(end, gap[1]))) for start, end in skipped):
            return last
    raise Unproved("quote_spliced")


def _matches(quotes: Sequence[str], passage: Passage) -> Iterator[list[Piece]]:
    draft, letters = wanted(quotes), probe(quotes[0])
    for parts in passage.remarks.values():
        if passage.text.find(letters, passage.span_of(parts[0])[0], passage.span_of(parts[-1])[1]) < 0:
            continue
        if parts[0].remark not in passage.runs:
            passage.runs[parts[0].remark] = list(_runs(passage, parts))
        for run in passage.runs[parts[0].remark]:
            for index, piece in enumerate(run):
                if piece.tokens[:1] == draft[:1] and (index == 0 or run[index - 1].ends_sentence):
                    pieces = follow(draft, (run[at] for at in range(index, len(run))))
                    if pieces and pieces[-1].ends_sentence:
                        yield pieces


def _runs(passage: Passage, remark: Sequence[Statement]) -> Iterator[list[Piece]]:
    """The stretches of a remark that may be read as continuous speech. Fragments and reported speech divide them."""
    text = passage.text
    run: list[Piece] = []
    goes_on = False
    for part, following in pairwise([*remark, None]):
        assert part
        start, end = passage.span_of(part)
        in_run = part.kind == "direct" and (bool(run) if goes_on else not part.fragment)
        goes_on = following is not None and _goes_on(passage, part, following)
        if in_run:
            spans = whole_sentences(text, start, end, quotations(text, start, end))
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
    if following.fragment and between.strip():
        return lower and bool(_INTERRUPTING_CUE.fullmatch(between)) and not _ENDING_CUE.search(between)
    if _ENDED.search(passage.text, max(start, end - 8), end):
        return lower
    return lower or not between.strip() or not _ENDING_CUE.search(between)


def why_no_quote(quotes: Sequence[str], passage: Passage) -> Unproved:
    text = f" {' '.join(tokens(passage.text))} ".lower()

    def present(quote: str) -> bool:
        return f" {' '.join(wanted([quote]))} ".lower() in text

    pieces = [quote[start:end] for quote in quotes for start, end in whole_sentences(quote, 0, len(quote), [])]
    if not pieces or not all(map(present, pieces[:20])):
        return Unproved("quote_not_in_source")
    return Unproved("quote_cut" if len(quotes) == 1 and present(quotes[0]) else "quote_spliced")
