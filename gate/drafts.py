"""A draft, read afresh: its paragraphs, sentences, quotations and markers."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from ..core.articles import Span
from ..core.evidence import Fact
from .prose import LIST_MARK, MARKERS, QUOTE, Quotation, has_rare_marks, outside, quotations, tidy, whole_sentences

_PARAGRAPH_BREAK = re.compile(rf"\n[^\S\n]*+\n|\n(?={LIST_MARK})")
# A number before a list item, and a credit such as "(The Ledger, March 12, 2014)", belong to their sentence.
_LIST_MARK = re.compile(LIST_MARK)
_CREDIT = re.compile(r"[.!?][”\"’'] \([^()]{1,80}[0-9]\)")
_MARKERS = re.compile(rf" ?{MARKERS}")
_MARKER = re.compile(r"[A-Z][0-9]+")
_WORD_GOES_ON = re.compile(r"[^\w\s]?\w")
# In: Reyes said “A,” [S1] Bell said …, a reader gives A to Bell, so there no sentence ends.
_ENDS_UNSTOPPED = re.compile(rf"[”\"’'](?<![.!?…”\"’'].) ?{MARKERS}$")
_NICKNAME = re.compile(r".[A-Z][a-z]+[\"”’'] [A-Z]")
_NAME_AND_SAID = re.compile(r"(?:[A-Z]\S* ){1,6}said\b")
_NEXT_CLAUSE = re.compile(r"(?:[,;]? (?:and|while)|;) (?!added\b)(?=\S)")


@dataclass(frozen=True, slots=True)
class Clause:
    """Words that one run of markers vouches for, without the markers."""

    text: str
    markers: tuple[str, ...]
    quoted: tuple[Quotation, ...]
    frame: str
    """The text with `QUOTE` in place of each quotation."""

    @property
    def quotes(self) -> list[str]:
        return [self.text[slice(*quotation.inner)] for quotation in self.quoted]


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    paragraph: int
    clauses: tuple[Clause, ...]
    lender: int | None = None
    """How many sentences on stands the one whose markers also cover this one, which has none."""

    @property
    def markers(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(marker for clause in self.clauses for marker in clause.markers))

    @property
    def has_quote(self) -> bool:
        return any(clause.quoted for clause in self.clauses) or has_rare_marks(self.text)


def without_markers(text: str) -> str:
    return _MARKERS.sub("", tidy(text))


def read_draft(text: str, facts: Mapping[str, Fact]) -> list[Sentence]:
    """Every character of the draft but white space lies in exactly one of the sentences."""
    found: list[Sentence] = []
    paragraphs = (tidy(each) for each in _PARAGRAPH_BREAK.split(text) if each.strip())
    for number, paragraph in enumerate(paragraphs):
        quoted = quotations(paragraph, 0, len(paragraph))
        attached = filter(None, (_LIST_MARK.match(paragraph), *_CREDIT.finditer(paragraph)))
        unbroken = [*_fact_spans(paragraph, facts), *(each.span() for each in attached)]
        spans = whole_sentences(paragraph, 0, len(paragraph), quoted, unbroken)
        texts = _join_divided_quotes(paragraph[start:end] for start, end in spans)
        found += _share_markers([Sentence(text, number, tuple(_clauses(text))) for text in texts])
    return found


def _join_divided_quotes(texts: Iterable[str]) -> list[str]:
    """“Will I?” she said. “No.” [S1] is one quote, whose first part could not stand alone."""
    joined: list[str] = []
    for text in texts:
        if joined and (_ENDS_UNSTOPPED.search(joined[-1][-60:]) or _is_divided_quote(joined[-1], text)):
            joined[-1] += f" {text}"
        else:
            joined.append(text)
    return joined


def _is_divided_quote(first: str, second: str) -> bool:
    return (
        not _MARKERS.search(first, max(0, first.find("[") - 1))
        and _opens_with_only_quote(first)
        and _is_bare_quote(second)
    )


def _is_bare_quote(text: str) -> bool:
    return _clause(without_markers(text), []).frame.strip(" .") == QUOTE


def _opens_with_only_quote(text: str) -> bool:
    frame = _clause(text, []).frame
    return frame.rfind(QUOTE) == 0 and frame.endswith(".")


def _fact_spans(paragraph: str, facts: Mapping[str, Fact]) -> Iterator[Span]:
    """A fact may be several sentences, and is still one claim."""
    for markers in _MARKERS.finditer(paragraph) if facts else ():
        if fact := facts.get(markers[0].strip(" []")):
            words = tidy(fact.sentence).removesuffix(".")
            end = markers.start() - paragraph.endswith(".", 0, markers.start())
            if paragraph.endswith(words, 0, end):
                yield end - len(words), end


def _clauses(sentence: str) -> Iterator[Clause]:
    runs = list(_MARKERS.finditer(sentence, max(0, sentence.find("[") - 1)))
    is_early = runs and runs[0].end() < len(sentence) - 1
    inside = [quotation.inner for quotation in quotations(sentence, 0, len(sentence))] if is_early else []
    words, at = "", 0
    markers: list[str] = []
    for run in runs:
        if any(start < run.end() <= end and sentence[run.end() : end].strip(".,") for start, end in inside):
            continue  # among the quoted words, it is one of them
        if _WORD_GOES_ON.match(sentence, run.end()):
            continue  # a reader would see "not [S1]able" as two words
        words += sentence[at : run.start()]
        markers += _MARKER.findall(run[0])
        at = run.end()
        if link := _NEXT_CLAUSE.match(sentence, at):
            yield _clause(words, markers)
            words, markers, at = "", [], link.end()
    yield from _divided(_clause(words + sentence[at:], markers))


def _divided(clause: Clause) -> list[Clause]:
    """In: Reyes said “A,” while Bell said “B” [S1], the marker vouches for both."""
    if len(clause.quoted) == 2 and not clause.frame.startswith(QUOTE):
        end = clause.quoted[0].end
        if (link := _NEXT_CLAUSE.match(clause.text, end)) and _NAME_AND_SAID.match(clause.text, link.end()):
            return [_clause(words, [*clause.markers]) for words in (clause.text[:end], clause.text[link.end() :])]
    return [clause]


def _clause(words: str, markers: list[str]) -> Clause:
    words = words.strip()
    quoted = tuple(each for each in quotations(words, 0, len(words)) if not _is_nickname(words, each))
    return Clause(words, tuple(dict.fromkeys(markers)), quoted, outside(words, (0, len(words)), quoted))


def _is_nickname(words: str, quotation: Quotation) -> bool:
    """As in: Thomas “Tom” Bell. It stays in the frame, which must then prove it."""
    before = words[: quotation.start].rstrip().rpartition(" ")[2]
    return before.istitle() and before[-1] not in ",:" and bool(_NICKNAME.match(words, quotation.start))


def _share_markers(sentences: list[Sentence]) -> list[Sentence]:
    """A sentence without a marker is covered by the next source's marker in its paragraph."""
    lender = None
    for index, sentence in reversed(list(enumerate(sentences))):
        if sentence.markers:
            lender = None if sentence.markers[0].startswith("F") else index
        elif lender is not None:
            clauses = tuple(replace(each, markers=sentences[lender].clauses[0].markers) for each in sentence.clauses)
            sentences[index] = replace(sentence, clauses=clauses, lender=lender - index)
    return sentences
