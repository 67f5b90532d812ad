"""What a user can say about files that do not explain themselves, and the limits that no file may pass."""

import codecs
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import msgspec

from ...core.articles import Genre
from ...core.errors import InputError
from ...core.settings import Settings

DateOrder = Literal["dmy", "mdy"]

MOST_BODY_CHARACTERS = 1_000_000
MOST_RECORD_BYTES = 20_000_000
MOST_FEED_BYTES = 100_000_000
MOST_NESTING = 200
MOST_ID_CHARACTERS = 1_000
MOST_LABEL_CHARACTERS = 2_000
MOST_WORKBOOK_BYTES = 1_000_000_000
FREE_UNPACKED_BYTES = 256_000_000
MOST_PACKING_RATIO = 200

FIELDS = (
    "id", "body", "published", "title", "url", "author", "source", "genre", "speaker",
    "updated", "embargo_until", "status", "language",
)  # fmt: skip


@dataclass(frozen=True, slots=True, kw_only=True)
class ReadOptions:
    columns: Mapping[str, str] = field(default_factory=dict[str, str])
    """Article field to column name, for the columns that are not recognised. An empty name ignores the field."""
    date_order: DateOrder | None = None
    timezone: str | None = None
    """The publisher's zone, such as "America/Chicago"."""
    source: str | None = None
    """The outlet of articles that name none."""
    genre: Genre | None = None
    """The genre of articles that name none."""
    body_format: Literal["text", "html"] | None = None
    """For rows of tables and JSON, whose bodies are otherwise told apart by their tags."""
    post_types: tuple[str, ...] = ("post",)
    """WordPress plugins keep orders and form entries as published posts of other types."""
    encoding: str | None = None

    def __post_init__(self) -> None:
        for name in self.columns:
            if name not in FIELDS:
                raise InputError(f"{name!r} is no field of an article. Use {', '.join(FIELDS)}.", code="bad_option")
        try:
            _ = self.zone
        except (ZoneInfoNotFoundError, ValueError, OSError):
            message = f"{self.timezone!r} is not a time zone. Use a name such as America/Chicago."
            raise InputError(message, code="bad_option") from None
        try:
            codecs.encode("", self.encoding or "utf-8")
        except (LookupError, TypeError):
            message = f"{self.encoding!r} is not an encoding. Use a name such as cp1252."
            raise InputError(message, code="bad_option") from None

    @property
    def zone(self) -> ZoneInfo | None:
        return ZoneInfo(self.timezone) if self.timezone else None

    @classmethod
    def of(cls, settings: Settings, archive: str | None = None, **given: Any) -> Self:
        """The `[reading]` table of the settings, overlaid by the options that are given and not empty."""
        settings.section("reading", _KnownKeys, archive)
        return replace(settings.section("reading", cls, archive), **{name: it for name, it in given.items() if it})


# msgspec lets a dataclass ignore a misspelt key, and a misspelt `timezone` would misdate articles.
_KnownKeys = msgspec.defstruct(
    "Reading", [(name, Any, None) for name in ReadOptions.__dataclass_fields__], forbid_unknown_fields=True
)
