"""Dates as a draft spells them, and words that place one sentence in time against another."""

import re
from datetime import date, timedelta
from functools import lru_cache

from ..core.dates import MONTH_NUMBERS, WEEKDAYS, Period
from ..core.errors import InputError
from .verdicts import Unproved

MONTH = rf"(?:{'|'.join(sorted(MONTH_NUMBERS, key=len, reverse=True))})\b\.?"
_DAY = r"[0-9]{1,2}(?:st|nd|rd|th)?\b"
_YEAR = r"[12][0-9]{3}\b"
WEEKDAY = f"(?:{'|'.join(WEEKDAYS).lower()})"
DAY_OF_YEAR = rf"(?:{MONTH} {_DAY}|(?:the )?{_DAY} (?:of )?{MONTH})"
DATE = (
    rf"(?:{_YEAR}-[0-9]{{2}}-[0-9]{{2}}\b|(?:{WEEKDAY},? )?{DAY_OF_YEAR},? {_YEAR}|{MONTH}(?:,| of)? {_YEAR}"
    rf"|(?:early |late |mid-)?{_YEAR})"
)
"""Patterns here match lower-case text."""

_UNIT = (
    r"(?:night|morning|afternoon|evening|day|weekend|week|month|year|decade|season|spring|summer|fall|autumn|winter)"
)
RELATIVE = (
    rf"(?:yesterday|today|tonight|tomorrow|(?<!the )(?<!its )(?<!his )(?<!her )"
    rf"(?:last|next) (?:{_UNIT}|{WEEKDAY}|{MONTH})"
    rf"|(?:this|that|that same|the same|the previous|the following|the next|the past|this past) {_UNIT}"
    rf"|(?:\w+ )?(?:hour|{_UNIT})s? (?:ago|later|earlier))"
)
SEQUENCE = (
    r"(?:(?P<order>later|earlier|subsequently|previously|afterwards?|then)(?: (?:that|the) same| that)?"
    r"|(?P<same>(?:in |on )?(?:that same|the same|that))|(?P<next>the (?:next|following)))"
    r"(?: (?P<unit>day|month|year))?"
)
YEAR = re.compile(r"(?<![\w$£€.,])(?:1[5-9]|20)[0-9]{2}\b")
# By unit: words that give a sentence a second time, which "that day" after it could mean.
OTHER_TIMES = {
    "year": re.compile(r"\b(?:last|next|previous|following) (?:year|season)|\b(?:years?|decades?) (?:ago|earlier)"),
    "month": re.compile(rf"\b(?:in|on|last|next) {MONTH}|\b(?:last|next) (?:month|year)|\b(?:month|year)s? ago"),
    "day": re.compile(
        rf"\b(?:(?:in|on) {MONTH}|{DAY_OF_YEAR}|{WEEKDAY}|yesterday|tomorrow|ago\b|(?:last|next) {_UNIT})"
    ),
}
_SEASONS = {"early": ("01", "04"), "mid": ("05", "08"), "late": ("09", "12")}
_PARTS = re.compile(r"[a-z]+|[0-9]+")


@lru_cache(maxsize=4096)
def period_of(spelt: str) -> Period:
    """The days that a match of `DATE` covers."""
    parts: list[str] = _PARTS.findall(spelt)
    numbers = [int(part) for part in parts if part.isdigit()]
    if months := [MONTH_NUMBERS[part] for part in parts if part in MONTH_NUMBERS]:
        numbers = [numbers[-1], months[0], *numbers[:-1]]
    if parts[0] in _SEASONS:
        return Period.between(*(f"{numbers[0]}-{month}" for month in _SEASONS[parts[0]]))
    try:
        period = Period.of("-".join(f"{number:02}" for number in numbers))
    except InputError:
        raise Unproved("wrong_date", "There is no such day.") from None
    if re.fullmatch(WEEKDAY, parts[0]) and WEEKDAYS[period.first.weekday()].lower() != parts[0]:
        raise Unproved("wrong_date", "That date fell on another day of the week.")
    return period


def in_sequence(words: re.Match[str], before: Period, now: Period) -> bool:
    """Whether a match of `SEQUENCE` is true of two periods, wherever in them the remarks fell."""
    if unit := words["unit"]:
        then, this = _calendar(before, unit), _calendar(now, unit)
        if then is None or this != then + bool(words["next"]):
            return False
    elif words[0] != words["order"]:
        return False
    if words["order"] in ("earlier", "previously"):
        return now.last < before.first
    return not words["order"] or before.last < now.first


def _calendar(period: Period, unit: str) -> int | None:
    """The running number of the one day, month or year that holds the period."""
    first, last = (
        {"day": day.toordinal(), "month": day.year * 12 + day.month, "year": day.year}[unit]
        for day in (period.first, period.last)
    )
    return first if first == last else None


def is_near(period: Period | None, published: date) -> bool:
    """Whether this is one day, so close to publication that the article's "Tuesday" is plain from it."""
    return bool(period and period.first == period.last and abs(published - period.first) < timedelta(days=7))
