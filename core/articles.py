"""An article as a publisher gives it, and what extraction finds in it."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal

from .dates import PartialDate

Span = tuple[int, int]
"""Python string offsets into an article's unchanged body."""

Genre = Literal["news", "opinion", "interview", "speech", "release", "satire", "sponsored"]
NEVER_EVIDENCE: frozenset[Genre] = frozenset({"satire", "sponsored"})

EntityKind = Literal["person", "organisation", "place"]
StatementKind = Literal["direct", "indirect"]
DateBasis = Literal["stated", "assumed", "unknown"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Article:
    id: str
    body: str
    published: date
    """The publisher's local day."""
    title: str = ""
    url: str | None = None
    author: str | None = None
    source: str | None = None
    """The outlet."""
    genre: Genre | None = None
    speaker: str | None = None
    """Whose words these are, for a speech, release or transcript that names its speaker outright."""
    updated: datetime | None = None
    """When this revision was made, with a time zone. An older revision never replaces a newer one."""
    embargo_until: datetime | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Withdrawal:
    """The publisher says that this article is not, or is no longer, public."""

    id: str
    reason: str
    updated: datetime | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Rejection:
    """A record that could not be read. The rest of its file still loads."""

    file: str
    place: str
    """Such as "line 12"."""
    reason: str
    record: str = ""
    """The record as given, so that it can be mended and loaded again."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Mention:
    """One person, organisation or place, as one article knows it."""

    name: str
    """The fullest name in the article, without titles."""
    kind: EntityKind
    aliases: tuple[str, ...] = ()
    roles: tuple[str, ...] = ()
    """In the article's words, most used first: "Mayor", "former Harbour Board chair"."""
    gender: Literal["female", "male"] | None = None
    """Only from the article's own pronouns and honorifics."""
    count: int = 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Statement:
    """One unbroken span of speech within a paragraph. A direct one excludes its quotation marks."""

    kind: StatementKind
    start: int
    end: int
    remark: int
    """Statements of an article that share this number are parts of one remark, and are quoted together."""
    sentence: Span
    """The article's whole sentence or sentences that carry the statement, with its cue and quotation marks."""
    fragment: bool = False
    """A quote that leans on the reporter's words, as in: called the plan "a mistake"."""
    source_span: Span | None = None
    speaker: str | None = None
    """A full name, and only when the attribution is sure enough to publish."""
    candidate: str | None = None
    """The likeliest speaker of an attribution that is not sure. For editors only."""
    role: str | None = None
    on_behalf_of: str | None = None
    method: str = "none"
    confidence: float = 0.0
    said_on: PartialDate | None = None
    date_basis: DateBasis = "unknown"
    about: tuple[str, ...] = ()
    """Names of the mentions that the statement speaks of."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Extraction:
    """A pure function of one article. Every name in a statement is the `name` of one of the mentions."""

    mentions: tuple[Mention, ...] = ()
    statements: tuple[Statement, ...] = ()
    noise: tuple[Span, ...] = ()
    """Captions, promos and injected link text: never indexed or shown, and outside every statement."""
