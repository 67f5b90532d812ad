"""What a user can say about files that do not explain themselves."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True, slots=True, kw_only=True)
class ReadOptions:
    columns: Mapping[str, str] = field(default_factory=dict[str, str])
    """Article field to column name, for the columns that are not recognised."""
    date_order: Literal["dmy", "mdy"] | None = None
    timezone: str | None = None
    """The publisher's zone, such as "America/Chicago"."""
    source: str | None = None
    """The outlet of articles that name none."""
    encoding: str | None = None
