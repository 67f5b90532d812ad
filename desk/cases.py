"""Labelled questions and drafts, for measuring an archive."""

import os
import re
from datetime import date
from pathlib import Path
from typing import Any

import msgspec

from ..core.answers import Decision
from ..core.dates import Period
from ..core.errors import InputError


class Example(msgspec.Struct, frozen=True):
    """An article that a good answer could cite."""

    published: date


class Case(msgspec.Struct, frozen=True, kw_only=True):
    """A question, or a draft (`text` and `sources`). Each label is optional, and is measured only where given."""

    id: str | int | None = None
    question: str | None = None
    text: str | None = None
    sources: dict[str, str] = {}
    expect: Decision | None = None
    kind: str | None = None
    speakers: tuple[str, ...] = ()
    first: str | None = msgspec.field(default=None, name="from")
    last: str | None = msgspec.field(default=None, name="to")
    topic_pattern: str = ""
    evidence: tuple[Example, ...] = ()

    def __post_init__(self) -> None:
        if (self.question is None) == (self.text is None):
            raise ValueError('Give either "question" or, for a draft, "text"')
        try:
            re.compile(self.topic_pattern)
            Period.between(self.first, self.last)
        except (re.error, InputError) as error:
            raise ValueError(f'Check "topic_pattern", "from" and "to": {error}') from None

    @property
    def expected(self) -> Decision | None:
        return self.expect or ("abstained" if self.kind == "unanswerable" else None)


def read_cases(path: str | os.PathLike[str]) -> list[Case]:
    cases: list[Case] = []
    try:
        lines = Path(path).read_text("utf-8-sig").split("\n")
    except (OSError, UnicodeError) as error:
        raise InputError(f"{path} cannot be read as JSON Lines in UTF-8: {error}.") from error
    for number, line in enumerate(lines, 1):
        try:
            row: Any = line.strip() and msgspec.json.decode(line)
            cases += [msgspec.convert(row, Case)] if line.strip() else []
        except msgspec.DecodeError as error:
            raise InputError(f"{path}, line {number}: {error}. See docs/answers.md for the format.") from error
    if not cases:
        raise InputError(f"{path} holds no questions or drafts.")
    return cases
