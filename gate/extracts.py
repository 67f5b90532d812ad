"""An extract: whole, consecutive sentences of the article, shown as the outlet's words on its day."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, takewhile

from ..core.articles import NEVER_EVIDENCE, Span
from ..core.dates import Period
from ..core.evidence import Source
from .cuts import check_report, check_speech
from .drafts import Clause
from .frames import LONGEST_FRAME, Frame, Setting, outlet_names
from .hanging import check_people, check_things, check_times
from .lexicon import OCCASIONS_OF_GENRE, OPINION_PIECES, OUTLET_VERBS, PRONOUN_GENDERS, UNNAMED_OUTLETS
from .links import check_links, check_nouns, check_role_nouns
from .matching import MOST_MATCHES, Piece, follow, holds, probe, wanted
from .passages import Passage
from .prose import QUOTE, fold
from .reader import Proof, Reader, names, surname
from .verdicts import Ground, Unproved

_INTRODUCTION = re.compile(r": | that ")
_ENDS = re.compile(r"""[.!?]['"’”)\]]*$""")
_POST_SIGNATURE = re.compile(r"[—–-] ?[^\n()]{1,60}\(@\w+\)")
_ANSWER_LABEL = re.compile(r"(?:[QA]|Question|Answer)[:.] (?![A-Z]\.)")
_TURN = re.compile(r"(?m)\? *$|^[A-Z][\w.'’ -]{0,30}: ")
_SPEAKS_OF_SELF = re.compile(r"(?<![\w.-])(?:(?<!War )(?<!Division )I(?: [a-z]|['’][a-z])|my\b|My [a-z])")
_PARTISAN = ("opinion", "release")
_LONGEST_POST = 420
"""With its link and signature."""
_LEANS_ON_NEXT = re.compile(rf"^{QUOTE}[ .]*$")


def stands_alone(source: Source, span: Span) -> bool:
    """Whether a span of the body is whole sentences that can be an extract under the full date of publication."""
    passage = Passage(source)
    start, end = passage.local(span)
    spans = list(takewhile(lambda sentence: sentence[0] < end, passage.sentences_from(start)))
    if not spans or source.genre in NEVER_EVIDENCE:
        return False
    if passage.words((start, end)) != passage.words((spans[0][0], spans[-1][1])):
        return False
    try:
        _check_sentences(passage, spans, Period(source.published, source.published))
    except Unproved:
        return False
    return True


def prove_extract(clause: Clause, passage: Passage, reader: Reader) -> Proof | None:
    """None if the clause does not hold whole sentences of the passage at all."""
    last = reader.last
    if last and last.runs_on and last.passage is passage and (spans := _following(clause.text, passage, last.span[1])):
        earlier = takewhile(lambda span: span[0] < last.span[1], passage.sentences_from(last.span[0]))
        _check_sentences(passage, [*earlier, *spans], last.shown)
        return _proof(passage, spans, last.span[0], runs_on=True, shown=last.shown)
    fault = None
    for text, words, is_bare in _readings(clause):
        for spans in islice(_matches(words, passage), MOST_MATCHES):
            try:
                frame = _read_frame(text, passage.source, reader)
                _check_sentences(passage, spans, frame.shown)
                proof = _proof(
                    passage,
                    spans,
                    spans[0][0],
                    runs_on=is_bare and passage.source.genre not in _PARTISAN,
                    shown=frame.shown,
                )
                check_role_nouns(proof.narration, passage.paragraph_text(spans[0][0]), last and last.statement)
                if last and reader.comes_from_elsewhere(passage, spans[0]):
                    check_nouns(proof.narration, passage, spans[0], last, is_dated=True)
                    check_links(passage.narration(spans[0]), is_dated=True)
                return replace(proof, reach=frame.reach._replace(is_introduced=True))
            except Unproved as unproved:
                fault = fault or unproved
    if fault:
        raise fault
    return None


def _readings(clause: Clause) -> Iterator[tuple[str, str, bool]]:
    """Each way to divide a clause into a frame and the extracted words, and whether these are bare."""
    if len(clause.quoted) == 1:
        yield clause.frame, clause.quotes[0], False
    for introduction in _INTRODUCTION.finditer(clause.text, 0, LONGEST_FRAME):
        frame, words = clause.text[: introduction.end()] + QUOTE, clause.text[introduction.end() :]
        yield frame, words, True
        if introduction[0] == " that " and words[:1].islower():
            yield frame, words[0].upper() + words[1:], True
        if introduction[0] == ": ":
            return


def _matches(words: str, passage: Passage) -> Iterator[list[Span]]:
    letters, draft = probe(words), wanted([words])
    for paragraph, (start, end) in enumerate(passage.paragraphs):
        if holds(passage.text[start:end], letters):
            for first, last in passage.sentences(paragraph):
                if holds(passage.text[first:last], letters) and (spans := _spelling(draft, passage, first)):
                    yield spans


def _following(words: str, passage: Passage, position: int) -> list[Span]:
    return _spelling(wanted([words]), passage, position)


def _spelling(draft: list[str], passage: Passage, position: int) -> list[Span]:
    pieces = (Piece.of(passage.text, span) for span in passage.sentences_from(position))
    return [piece.span for piece in follow(draft, pieces)]


def _read_frame(text: str, source: Source, reader: Reader) -> Frame:
    outlets = outlet_names(source)
    subjects = [*(outlets or UNNAMED_OUTLETS)]
    if source.genre == "opinion":
        subjects += [
            f"an {piece}{place}" for piece in OPINION_PIECES for place in ("", *(f" in {name}" for name in outlets))
        ]
    day = Period(source.published, source.published)
    setting = Setting(
        source=source,
        when=day,
        who=source.outlet or "the reporter",
        subjects=dict.fromkeys(subjects, True),
        verbs=OUTLET_VERBS,
        occasions=OCCASIONS_OF_GENRE.get(source.genre or "", ()),
        stranger="wrong_outlet",
    )
    frame = Frame(text, setting, reader)
    if source.genre in _PARTISAN and not frame.marks_genre:
        raise Unproved("opinion_unmarked")
    if not frame.shown:
        raise Unproved("frame_not_proved", "An extract must show its date of publication.")
    if frame.reach.tail == "date":
        raise Unproved("frame_not_proved", "A date after the words would read as that of the event.")
    return frame


def _check_sentences(passage: Passage, spans: Sequence[Span], shown: Period | None) -> None:
    source = passage.source
    narration = ""
    for span in spans:
        _check_is_the_outlets(passage, span)
        told = passage.narration(span)
        if _LEANS_ON_NEXT.match(told) and (not narration or "\n" in passage.text[span[0] - 2 : span[0]]):
            raise Unproved("not_outlets_words")
        for statement in passage.overlapping(span):
            subject = passage.attribution(statement)
            if subject and passage.words(subject).lower() in PRONOUN_GENDERS:
                before = passage.words((spans[0][0], max(spans[0][0], subject[0])))
                if statement.speaker and not names(before, surname(statement.speaker)):
                    raise Unproved("left_hanging", f"“{passage.words(subject)}”")
        narration += f" {told}"
    if narration.endswith("?"):
        raise Unproved("frame_not_proved", "A question reports nothing.")
    check_things(narration, is_opinion=source.genre == "opinion")
    check_people(narration, source.speakers)
    check_times(narration, day_is_shown=shown == Period(source.published, source.published))
    check_speech(passage, (spans[0][0], spans[-1][1]))
    check_report(passage, (spans[0][0], spans[-1][1]))


def _check_is_the_outlets(passage: Passage, span: Span) -> None:
    paragraph = passage.paragraph_at(span[0])
    quoted = [each for each in passage.quoted(paragraph) if each.start < span[1] and span[0] < each.end]
    left_open = passage.paragraph_before(paragraph) and any(
        not each.closed and each.inner[1] == each.end for each in passage.quoted(paragraph - 1)
    )
    if passage.source.genre == "speech" or left_open or not all(each.closed for each in quoted):
        raise Unproved("not_outlets_words")
    if _is_unmarked_speech(passage, span, paragraph):
        raise Unproved("not_outlets_words")
    for statement in passage.overlapping(span):
        start, end = passage.span_of(statement)
        subject = passage.attribution(statement)
        if statement.kind == "direct" and not any(each.start <= start and end <= each.end for each in quoted):
            raise Unproved("not_outlets_words")
        if statement.kind == "indirect" and not (subject and span[0] <= subject[0] < span[1]):
            raise Unproved("not_outlets_words")
    if not _ENDS.search(passage.words(span)):
        raise Unproved("frame_not_proved", "A heading or a broken line is no whole sentence.")


def _is_unmarked_speech(passage: Passage, span: Span, paragraph: int) -> bool:
    """An embedded post, a block quote or an interview's answer looks, in plain text, like the reporter's words."""
    source = passage.source
    if _POST_SIGNATURE.search(source.text, span[0], span[0] + _LONGEST_POST):
        return True
    if (before := passage.paragraph_before(paragraph)) and passage.words(before).endswith(":"):
        return True
    start = passage.paragraphs[paragraph][0]
    if _ANSWER_LABEL.match(passage.text, start) or (
        source.genre == "interview" and _TURN.search(passage.text, 0, span[0])
    ):
        return True
    if source.genre != "opinion" and _SPEAKS_OF_SELF.search(passage.narration(passage.paragraphs[paragraph])):
        return True
    words = fold(passage.words(span)).rstrip(".")
    quotes = (passage.words(passage.span_of(each)) for each in passage.statements if each.kind == "direct")
    return any(words in fold(quote) for quote in quotes)


def _proof(passage: Passage, spans: Sequence[Span], start: int, *, runs_on: bool, shown: Period | None) -> Proof:
    source = passage.source
    sure = {span: [each for each in passage.overlapping(span) if each.speaker] for span in spans}
    last = sure[spans[-1]]
    return Proof(
        form="extract",
        citations=tuple(passage.cite(cited) for span in spans for cited in sure[span] or [span]),
        evidence=tuple(Ground(source.marker, passage.in_body(span)) for span in spans),
        narration=" ".join(map(passage.narration, spans)),
        passage=passage,
        span=(start, spans[-1][1]),
        statement=last[-1] if len({each.speaker for each in last}) == 1 else None,
        when=Period(source.published, source.published),
        runs_on=runs_on,
        shown=shown,
    )
