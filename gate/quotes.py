"""A direct quote: whole sentences of one remark, verbatim and in order, in a frame that matches it."""

from collections.abc import Sequence
from itertools import islice

from ..core.articles import Span, Statement
from .cues import cue_of, setting_of
from .cuts import check_cues, check_not_a_reply, check_speech
from .drafts import Clause
from .frames import Frame
from .links import check_first_word
from .matching import MOST_MATCHES, Piece, wanted
from .passages import Passage
from .prose import QUOTE, tokens, whole_sentences
from .quotable import find_quote
from .reader import NO_FRAME, Proof, Reader
from .verdicts import Ground, Unproved


def prove_quote(clause: Clause, passage: Passage, reader: Reader) -> Proof | None:
    """None if the clause quotes no whole sentences of a remark."""
    fault = None
    for pieces in islice(find_quote(clause.quotes, passage), MOST_MATCHES) if clause.quoted else ():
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
    cue = cue_of(passage, statements[0])
    setting = setting_of(passage, statements, cue, span, clause.frame, reader)
    frame = None if clause.frame.strip(" .") == QUOTE else Frame(clause.frame, setting, reader)
    when = frame.when if frame else _check_continues(passage, statements[0], span, reader).when
    last = reader.spoken
    if frame and not frame.shown and last and last.passage and reader.comes_from_elsewhere(passage, span):
        check_not_a_reply(clause.quotes[0], last.passage.words(last.span))
        if not frame.is_placed:
            check_first_word(clause.quotes[0])
    check_speech(passage, span)
    check_cues(passage, span, cue.sentence if cue else None, clause.frame)
    spans = [*(piece.span for piece in pieces), *([cue.subject] if cue else [])]
    return Proof(
        form="quote",
        citations=tuple(map(passage.cite, statements)),
        evidence=tuple(Ground(passage.source.marker, passage.in_body(each)) for each in spans),
        passage=passage,
        span=span,
        statement=statements[-1],
        when=when,
        shown=frame.shown if frame else None,
        reach=frame.reach if frame else NO_FRAME,
    )


def _check_continues(passage: Passage, statement: Statement, span: Span, reader: Reader) -> Proof:
    """A quote with no frame reads as the next words of whoever has just spoken."""
    last = reader.last
    if not last or not last.statement or last.statement.speaker != statement.speaker:
        raise Unproved("wrong_speaker", f"The words are those of {statement.speaker}, whom the sentence must name.")
    if last.passage is passage and last.span[1] <= span[0] and last.statement.said_on == statement.said_on:
        gap = last.span[1], span[0]
        skipped = (passage.span_of(each) for each in passage.overlapping(gap) if each.kind == "direct")
        follows = passage.sentence_at(span[0])[0] <= passage.sentence_at(passage.sentence_at(gap[0] - 1)[1])[0]
        together = last.statement.remark == statement.remark or (follows and "\n" not in passage.text[slice(*gap)])
        if together and not any(passage.words((max(start, gap[0]), min(end, gap[1]))) for start, end in skipped):
            return last
    raise Unproved("quote_spliced")


def why_no_quote(quotes: Sequence[str], passage: Passage) -> Unproved:
    text = f" {' '.join(tokens(passage.text))} ".lower()

    def present(quote: str) -> bool:
        return f" {' '.join(wanted([quote]))} ".lower() in text

    pieces = [quote[start:end] for quote in quotes for start, end in whole_sentences(quote, 0, len(quote), [])]
    if not pieces or not all(map(present, pieces[:20])):
        return Unproved("quote_not_in_source")
    return Unproved("quote_cut" if len(quotes) == 1 and present(quotes[0]) else "quote_spliced")
