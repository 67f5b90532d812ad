"""Dates that keep their precision, and the periods that they cover."""

import calendar
import re
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Self

from .errors import InputError

PartialDate = str
"""`YYYY`, `YYYY-MM` or `YYYY-MM-DD`. "March 2014" is `2014-03`: no day is ever invented."""

# Spelt out, because `calendar.month_name` follows the machine's locale.
MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTH_NUMBERS = {spelling.lower(): number for number, name in enumerate(MONTHS, 1) for spelling in (name, name[:3])} | {
    "sept": 9
}

_PARTIAL = re.compile(r"(\d{4})(?:-(\d\d)(?:-(\d\d))?)?", re.ASCII)


@dataclass(frozen=True, slots=True, order=True)
class Period:
    """A run of days, both ends included."""

    first: date = date.min
    last: date = date.max

    @classmethod
    def of(cls, when: PartialDate) -> Self:
        """The days that a partial date covers."""
        if match := _PARTIAL.fullmatch(when):
            year, month, day = match.groups()
            try:
                first = date(int(year), int(month or 1), int(day or 1))
            except ValueError:
                pass
            else:
                last_month = int(month or 12)
                last_day = int(day or calendar.monthrange(first.year, last_month)[1])
                return cls(first, date(first.year, last_month, last_day))
        raise InputError(f"{when[:40]!r} is not a date. Write it as 2014, 2014-03 or 2014-03-12.", code="bad_date")

    @classmethod
    def between(cls, first: PartialDate | None, last: PartialDate | None) -> Self:
        """From the start of `first` to the end of `last`; a missing end is open."""
        return cls(cls.of(first).first if first else date.min, cls.of(last).last if last else date.max)

    def covers(self, other: "Period") -> bool:
        return self.first <= other.first and other.last <= self.last

    def overlap(self, other: "Period") -> "Period | None":
        first, last = max(self.first, other.first), min(self.last, other.last)
        return Period(first, last) if first <= last else None


def spell(when: PartialDate) -> str:
    """ "2014", "March 2014" or "March 12, 2014"."""
    day = Period.of(when).first
    month = MONTHS[day.month - 1]
    return {4: f"{day.year}", 7: f"{month} {day.year}", 10: f"{month} {day.day}, {day.year}"}[len(when)]


def utc_now() -> str:
    """The recorded time, in a fixed width so that it sorts as text."""
    return datetime.now(UTC).isoformat(timespec="microseconds").replace("+00:00", "Z")
