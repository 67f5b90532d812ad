"""What every format is read into, before one set of rules decides whether it is an article."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import msgspec

from .options import FIELDS

Document = dict[str, Any]


class Unreadable(Exception):
    """A record or file cannot be used. The message gives the cause and the remedy."""

    def __init__(self, reason: str, place: str = "", record: str = "") -> None:
        super().__init__(reason)
        self.place = place
        self.record = record


class NoArticles(Unreadable):
    """A file of another kind: a fault when the user named it, and only a note when it lay in a folder."""


@dataclass(frozen=True, slots=True)
class Skipped:
    """Something that is rightly neither loaded nor mended, such as an image."""

    what: str


@dataclass(slots=True, kw_only=True)
class Item:
    """Dates and states are still in the publisher's spelling. The body is already plain text."""

    place: str = ""
    id: str = ""
    body: str = ""
    published: object = None
    title: str = ""
    url: str = ""
    author: str = ""
    source: str = ""
    genre: Sequence[str] = ()
    """Genres, sections and categories, in the publisher's words."""
    speaker: str = ""
    updated: object = None
    embargo_until: object = None
    status: Sequence[str] = ()
    language: str = ""
    row: Document | None = None
    """The row as given, when the item came from one."""

    def as_json(self) -> str:
        """A line that loads again once it is mended."""
        return as_json(self.row or {name: getattr(self, name) or "" for name in FIELDS})


Found = Item | Skipped | Unreadable


def dig(value: Any, *path: str) -> Any:
    """The value at a path of keys, or None."""
    for name in path:
        value = as_document(value).get(name)
    return value


def as_document(value: Any) -> Document:
    return value if isinstance(value, dict) else {}  # pyright: ignore[reportUnknownVariableType]


def as_list(value: Any) -> list[Any]:
    if isinstance(value, list | tuple):
        return list(value)  # pyright: ignore[reportUnknownArgumentType]
    return [] if value is None else [value]


def unwrapped(value: Any) -> Any:
    """The value inside the wrappers that APIs and database dumps put around one, such as {"name": …}."""
    while inner := as_document(value):
        names = ("rendered", "name", "display_name", "byline", "value", "text", "html", "basic", "$oid", "$date")
        value = next((inner[name] for name in (*names, "$numberLong") if inner.get(name) is not None), None)
    return value


def label(value: Any) -> str:
    """A name, title or id as one line of text."""
    if not isinstance(value, str):
        parts = map(unwrapped, as_list(value))
        # Spreadsheets and pandas turn the id 12 into 12.0.
        whole = (int(part) if isinstance(part, float) and part.is_integer() else part for part in parts)
        value = ", ".join(str(part) for part in whole if part not in (None, "", {}))
    return " ".join(value.replace("\0", "").split())


def labels(*values: Any) -> list[str]:
    return [text for value in values for part in as_list(value) if (text := label(part))]


def as_json(record: Any) -> str:
    try:
        return msgspec.json.encode(record, enc_hook=str).decode()
    except (RecursionError, TypeError, ValueError):
        return ""
