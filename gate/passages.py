"""A source as the gate reads it: without noise, a paragraph at a time, and only where a draft points."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from operator import attrgetter

from ..core.answers import Citation
from ..core.articles import Span, Statement
from ..core.evidence import Source, Speaker
from ..core.sentences import blanked, paragraphs
from .prose import Quotation, outside, quotations, tidy, whole_sentences

LONGEST_PASSAGE = 1200
_OMISSION = "\n" * 12
"""A receipt's excerpt has line breaks in place of the paragraphs that it leaves out. No neighbour lies across them."""
_GAP_BEFORE_PUNCTUATION = re.compile(r"(?<! )  ++(?=[,.;:!?)]|['’]s\b)")


class Passage:
    """Spans here index `text`. Statements keep the body's offsets: `span_of` and `in_body` convert."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self._quoted: dict[int, list[Quotation]] = {}
        self._sentences: dict[int, list[Span]] = {}
        self._narration: dict[Span, str] = {}
        self._latest: Span = 0, 0

    @cached_property
    def text(self) -> str:
        """The source's text with spaces in place of noise, so that offsets hold."""
        return blanked(self.source.text, map(self.local, self.source.noise))

    @cached_property
    def paragraphs(self) -> list[Span]:
        return paragraphs(self.text)

    @cached_property
    def statements(self) -> list[Statement]:
        first, last = self.in_body((0, len(self.source.text)))
        within = [each for each in self.source.statements if first <= each.start < each.end <= last]
        return sorted(within, key=attrgetter("start"))

    @cached_property
    def remarks(self) -> dict[int, list[Statement]]:
        found: dict[int, list[Statement]] = {}
        for statement in self.statements:
            found.setdefault(statement.remark, []).append(statement)
        return found

    def local(self, span: Span) -> Span:
        return span[0] - self.source.offset, span[1] - self.source.offset

    def in_body(self, span: Span) -> Span:
        return span[0] + self.source.offset, span[1] + self.source.offset

    def span_of(self, statement: Statement) -> Span:
        return statement.start - self.source.offset, statement.end - self.source.offset

    def attribution(self, statement: Statement) -> Span | None:
        """The words that attribute a statement, if this passage has them."""
        span = statement.source_span and self.local(statement.source_span)
        return span if span and 0 <= span[0] < span[1] <= len(self.text) and self.words(span) else None

    def words(self, span: Span) -> str:
        text = self.text[span[0] : span[1]]
        return tidy(_GAP_BEFORE_PUNCTUATION.sub("", text) if "  " in text else text)

    def paragraph_at(self, position: int) -> int:
        return max(0, bisect_right(self.paragraphs, (position + 1,)) - 1)

    def quoted(self, paragraph: int) -> list[Quotation]:
        if paragraph not in self._quoted:
            self._quoted[paragraph] = quotations(self.text, *self.paragraphs[paragraph])
        return self._quoted[paragraph]

    def sentences(self, paragraph: int) -> list[Span]:
        if paragraph not in self._sentences:
            self._sentences[paragraph] = whole_sentences(self.text, *self.paragraphs[paragraph], self.quoted(paragraph))
        return self._sentences[paragraph]

    def sentences_from(self, position: int) -> Iterator[Span]:
        """The sentence at a position, and all that follow."""
        for paragraph in range(self.paragraph_at(position), len(self.paragraphs)):
            yield from (span for span in self.sentences(paragraph) if span[1] > position)

    def sentence_at(self, position: int) -> Span:
        if self._latest[0] <= position < self._latest[1]:  # one proof asks for the same sentence many times
            return self._latest
        for paragraph in range(self.paragraph_at(position), len(self.paragraphs)):
            for span in self.sentences(paragraph):
                if span[1] > position:
                    self._latest = span
                    return span
        return position, position

    def sentence_before(self, position: int) -> Span:
        end = len(self.text[:position].rstrip())
        return self.sentence_at(end - 1) if end and _OMISSION not in self.text[end:position] else (0, 0)

    def paragraph_before(self, paragraph: int) -> Span | None:
        before = self.paragraphs[paragraph - 1]
        return before if paragraph and not self.text.endswith(_OMISSION, 0, self.paragraphs[paragraph][0]) else None

    def paragraph_text(self, position: int) -> str:
        return self.text[slice(*self.paragraphs[self.paragraph_at(position)])]

    def narration(self, span: Span) -> str:
        """The reporter's own words in a span of one paragraph."""
        if span not in self._narration:
            self._narration[span] = outside(self.text, span, self.quoted(self.paragraph_at(span[0])))
        return self._narration[span]

    def overlapping(self, span: Span) -> list[Statement]:
        start, end = self.in_body(span)
        return [each for each in self.statements if each.start < end and start < each.end]

    def speaker(self, name: str) -> Speaker:
        return next((each for each in self.source.speakers if each.name == name), None) or Speaker(id="", name=name)

    def cite(self, cited: Statement | Span) -> Citation:
        source = self.source
        statement = cited if isinstance(cited, Statement) else None
        span = self.span_of(cited) if isinstance(cited, Statement) else cited
        start, end = self.in_body(span)
        return Citation(
            marker=source.marker,
            article_id=source.article_id,
            version=source.version,
            kind=statement.kind if statement else "extract",
            start=start,
            end=end,
            source_span=statement.source_span if statement else None,
            speaker=statement.speaker if statement else None,
            speaker_id=(self.speaker(statement.speaker).id or None) if statement and statement.speaker else None,
            said_on=statement.said_on if statement else source.published.isoformat(),
            date_basis=statement.date_basis if statement else "assumed",
            text=self.text[slice(*span)] if statement else self.words(span),
            passage=self._around(span),
            published=source.published,
            title=source.title,
            outlet=source.outlet,
            url=source.url,
            genre=source.genre,
        )

    def _around(self, span: Span) -> str:
        first, last = self.paragraphs[self.paragraph_at(span[0])]
        room = LONGEST_PASSAGE - 4  # for the ellipses
        start = max(first, min(span[0] - max(0, room - span[1] + span[0]) // 2, last - room))
        end = min(last, start + room)
        words = self.words((start, end))
        if start > first:
            words = "… " + (words.partition(" ")[2] if start < span[0] else words)
        return words.rpartition(" ")[0] + " …" if end < last else words
