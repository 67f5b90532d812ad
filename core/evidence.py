"""What the planner hands to a writer and to the gate."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal

from .articles import Genre, Span, Statement
from .dates import PartialDate, Period

Standing = Literal["current", "corrected", "retracted"]
FactKind = Literal["coverage", "gap", "meant", "earliest", "latest", "figure", "label"]
QuestionKind = Literal["change", "position", "compare", "debate", "first", "latest", "fact", "count"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Speaker:
    id: str
    name: str
    aliases: tuple[str, ...] = ()
    role: str | None = None
    gender: Literal["female", "male"] | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Source:
    """Stored text that a draft may cite: a passage of an article for `ask`, all of it for `verify`."""

    marker: str
    """Such as "S1"."""
    article_id: str
    version: str
    """The content hash of the version that the text comes from."""
    published: date
    text: str
    offset: int = 0
    """Where `text` starts in the body. Every span here indexes the body."""
    statements: tuple[Statement, ...] = ()
    """Those that lie within `text`, under their resolved names."""
    speakers: tuple[Speaker, ...] = ()
    noise: tuple[Span, ...] = ()
    remark: int | None = None
    """The remark that the planner chose the passage for."""
    focus: Span | None = None
    """The reporter's sentence that the planner chose it for, where there is no remark."""
    title: str = ""
    outlet: str | None = None
    url: str | None = None
    genre: Genre | None = None
    standing: Standing = "current"

    def words(self, span: Span) -> str:
        return self.text[span[0] - self.offset : span[1] - self.offset]

    def is_blank(self, span: Span) -> bool:
        """Noise that is blank is the break of a wrapped line."""
        return self.words(span).isspace()


@dataclass(frozen=True, slots=True, kw_only=True)
class Fact:
    """A sentence that code filled in from a query's result. A draft may only repeat it whole."""

    marker: str
    """Such as "F1"."""
    kind: FactKind
    sentence: str
    basis: dict[str, Any] = field(default_factory=dict[str, Any])
    """The values that went into the sentence, as JSON."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Topic:
    """An explicit set of terms. Text is on the topic when it holds one of them."""

    label: str
    terms: tuple[str, ...]
    """Each is one or more stems (`core.terms`); with " + " between them, they must all occur."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan:
    kind: QuestionKind
    speakers: tuple[Speaker, ...] = ()
    topic: Topic | None = None
    period: Period = field(default_factory=Period)
    as_of: date | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Advice:
    """A model's reading of a question. The planner checks it like a reader's own words."""

    kind: QuestionKind | None = None
    speakers: tuple[str, ...] = ()
    topic: str | None = None
    synonyms: tuple[str, ...] = ()
    first: PartialDate | None = None
    last: PartialDate | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Window:
    first: date
    last: date
    found: int
    """Remarks on the topic in this window; 0 is a gap."""
    or_more: bool = False
    """So many matched that only the best were counted."""
    speaker: str | None = None
    markers: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class QueryRun:
    name: str
    parameters: dict[str, Any]
    rows: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Abstention:
    reason: str
    """A stable code, such as `unknown_person`."""
    text: str
    """Written by code from stored names and dates. It never repeats the question."""
    choices: tuple[str, ...] = ()
    nearby: tuple[str, ...] = ()
    """Questions near this one that the archive can answer."""


NOTHING_QUOTABLE = Abstention(
    reason="nothing_quotable", text="The archive has matches, but none can be quoted fairly apart from its article."
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Evidence:
    question: str
    plan: Plan | None = None
    windows: tuple[Window, ...] = ()
    sources: tuple[Source, ...] = ()
    facts: tuple[Fact, ...] = ()
    queries: tuple[QueryRun, ...] = ()
    why: dict[str, str] = field(default_factory=dict[str, str])
    """By marker: why the source was chosen."""
    lead: tuple[str, ...] = ()
    """For a question about change: the markers of the clearest early and late positions."""
    abstention: Abstention | None = None
