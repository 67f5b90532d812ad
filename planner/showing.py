"""What of a remark can be put before a reader, and whether that shows its subject."""

import re
from collections.abc import Collection
from itertools import chain

from .. import gate
from ..core.articles import Span, Statement
from ..core.dates import spell
from ..core.evidence import Source
from ..core.sentences import paragraphs, sentences
from ..gate.lexicon import SPEECH_VERBS
from ..gate.passages import Passage
from .search import terms_in
from .signs import YEAR

_LONGEST_REPORT = 55
_ASKED = re.compile(r"\b(?:[Aa]sked|[Qq]uestioned|[Pp]ressed|[Rr]eferring to)\b|\?$")
_PAST_VERBS = {verb for verb in SPEECH_VERBS if not verb.endswith("s")}


def lead_of(source: Source) -> Statement | None:
    return next((each for each in source.statements if each.remark == source.remark), None)


def showable_words(source: Source, lead: Statement) -> str:
    return " ".join([*chain.from_iterable(gate.quotable(source, lead.remark)), report_of(source, lead) or ""]).strip()


def is_provable(source: Source, lead: Statement) -> bool:
    """A trial of the gate, for where an answer would rest on this one remark."""
    quotes = (f"said: “{' '.join(stretch)}”" for stretch in gate.quotable(source, lead.remark))
    opening = f"In remarks published on {spell(source.published.isoformat())}, {lead.speaker}"
    drafts = (f"{opening} {words} [{source.marker}]" for words in (*quotes, report_of(source, lead)) if words)
    return any(gate.check(draft, [source], ()).decision == "published" for draft in drafts)


def report_of(source: Source, statement: Statement) -> str | None:
    """The article's words for reported speech or a fragment, where they read well after a name and a date."""
    if statement.kind == "direct" and not statement.fragment:
        return None
    words = gate.reported_words(source, statement)
    if not words or len(words.split()) > _LONGEST_REPORT or words.split()[0].strip(",") not in _PAST_VERBS:
        return None
    # An earlier year is often when the words were really said.
    recalls = any(year < (statement.said_on or "")[:4] for year in YEAR.findall(words))
    return None if recalls or "recently" in words.split()[:2] else words


def introduction(source: Source, quoted: Statement, terms: Collection[str]) -> tuple[Statement, str] | None:
    """The same speaker's reported words on the same occasion, from before the quote, that hold one of the terms."""
    for statement in reversed(source.statements):
        is_same_occasion = (statement.speaker, statement.said_on) == (quoted.speaker, quoted.said_on)
        if statement.end <= quoted.sentence[0] and is_same_occasion:
            words = report_of(source, statement)
            if words and terms_in(words, terms):
                return statement, words
    return None


def was_asked_about(source: Source, quoted: Statement, terms: Collection[str]) -> bool:
    before = Passage(source).text[: quoted.sentence[1] - source.offset]
    led_up = (before[start:end] for start, end in sentences(before))
    return any(_ASKED.search(sentence) and terms_in(sentence, terms) for sentence in led_up)


def setting(source: Source, quoted: Statement, terms: Collection[str]) -> Span | None:
    """The reporter's sentence straight before the quote, if it holds one of the terms and can be an extract."""
    before = Passage(source).text[: quoted.sentence[0] - source.offset]
    for paragraph in paragraphs(before)[-1:]:
        for start, end in sentences(before, *paragraph)[-1:]:
            span, words = (start + source.offset, end + source.offset), before[start:end]
            if len(words.split()) <= _LONGEST_REPORT and terms_in(words, terms) and gate.stands_alone(source, span):
                return span
    return None
