"""Drafts, and what a reader gets."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from .articles import DateBasis, Genre, Span
from .dates import PartialDate
from .evidence import Fact, Plan, Window

Decision = Literal["published", "pruned", "held", "abstained"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Draft:
    """Free prose from any writer, and the article that each of its markers cites."""

    id: str | int | None = None
    text: str
    sources: dict[str, str]


@dataclass(frozen=True, slots=True, kw_only=True)
class Citation:
    """A statement, or a reporter's sentence, that a published sentence rests on."""

    marker: str
    article_id: str
    version: str
    kind: Literal["direct", "indirect", "extract"]
    start: int
    end: int
    source_span: Span | None
    speaker: str | None
    speaker_id: str | None
    said_on: PartialDate | None
    date_basis: DateBasis
    text: str
    passage: str
    """The paragraph around `text`, without noise. Readers never get more of an article."""
    published: date
    title: str
    outlet: str | None
    url: str | None
    genre: Genre | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Answer:
    """All that a reader may see. It holds no byte of a held draft or a pruned sentence."""

    decision: Decision
    reason: str
    """A stable code."""
    text: str
    receipt_id: str
    windows: tuple[Window, ...] = ()
    sources: tuple[Citation, ...] = ()
    facts: tuple[Fact, ...] = ()
    choices: tuple[str, ...] = ()
    nearby: tuple[str, ...] = ()
    plan: Plan | None = None
    notices: tuple[str, ...] = ()
    """What a reader should know besides: a source was since corrected, an editor signed the text."""
