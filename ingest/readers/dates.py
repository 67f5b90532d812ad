"""Publishers' spellings of a moment. Nothing that the text leaves open is filled in."""

import re
from collections.abc import Callable, Iterable
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from functools import cached_property

from .items import Unreadable
from .options import DateOrder

# A moment without a zone is no later than it is here, and no earlier than there.
LAST_ZONE = timezone(timedelta(hours=-12))
FIRST_ZONE = timezone(timedelta(hours=14))

_NUMERIC = re.compile(r"(?<![\d:./-])(\d\d?)([-/. ]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?![\d:])")
_NUMBER = re.compile(r"\d+(\.\d+)?")
_BASIC_DAY_WITH_ZONE = re.compile(r"(\d{8})(?:Z|[+-]\d{4})")
_NOISE = re.compile(r"(?i)^(?:first )?(?:published|posted|updated)(?: on)?:?|\(.*\)$|\b(?:GMT|UTC)(?=[+-]\d)|[|·•@]")
_NO_DATE = re.compile(r"(?i)0000-00-00.*|0001-01-01.*|.*-0001 .*|1970-01-01[T ]00:00:00.*|0|n/?a|nan|nat|null|none|-|")
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)
# The names that RFC 822 defines. Others, such as IST and BST, mean different zones in different countries.
_ZONE_HOURS = {"UT": 0, "EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7}


class Calendar:
    """Reads one file's dates. `others` gives all of them, and is called only if one could be read two ways."""

    def __init__(self, order: DateOrder | None = None, others: Callable[[], Iterable[object]] = tuple) -> None:
        self._given = order
        self._others = others

    def moment(self, value: object) -> datetime | None:
        """None when there is no date. The result has a zone only if the value has."""
        if value is None:
            return None
        if isinstance(value, date):
            return datetime.fromisoformat(value.isoformat())
        text = " ".join(str(value).split())
        if _NO_DATE.fullmatch(text):
            return None
        try:
            if len(text) > 100:
                raise ValueError(text)
            return _from_number(text) if _NUMBER.fullmatch(text) else self._from_words(text)
        except (ValueError, OverflowError, OSError):
            raise Unreadable(
                f"{text[:60]!r} is not a date with a year, month and day. Write it as 2019-03-14"
            ) from None

    def _from_words(self, text: str) -> datetime:
        if day := _BASIC_DAY_WITH_ZONE.fullmatch(text):
            text = day[1]
        try:
            return datetime.fromisoformat(text)
        except ValueError:
            return _parse(_NUMERIC.sub(self._year_first, _NOISE.sub(" ", text), count=1))

    def _year_first(self, match: re.Match[str]) -> str:
        first, second, year = int(match[1]), int(match[3]), match[4]
        # 19-03-14 may also begin with its year.
        open_ended = len(year) == 2 and match[2] in "- "
        order = self._given or (None if open_ended else _only_order(match) or self._files_order)
        if order is None and (open_ended or first != second):
            raise Unreadable(
                f"{match[0]!r} can be read as more than one day, and the file's other dates do not settle it. "
                "Give --date-order dmy or --date-order mdy"
            )
        day, month = (first, second) if order == "dmy" else (second, first)
        return date(_full_year(int(year)), month, day).isoformat()

    @cached_property
    def _files_order(self) -> DateOrder | None:
        matches = (_NUMERIC.search(value[:100]) for value in self._others() if isinstance(value, str))
        orders: set[DateOrder] = {order for match in matches if match and (order := _only_order(match))}
        return orders.pop() if len(orders) == 1 else None


def _only_order(match: re.Match[str]) -> DateOrder | None:
    first, second = int(match[1]), int(match[3])
    return "dmy" if second <= 12 < first <= 31 else "mdy" if first <= 12 < second <= 31 else None


def _full_year(year: int) -> int:
    """Two digits mean the latest such year that is not beyond next year."""
    latest = date.today().year + 1
    return year if year > 99 else latest - (latest - year) % 100


def _from_number(text: str) -> datetime:
    digits = text.partition(".")[0]
    match len(digits):
        case 5:
            return _SPREADSHEET_EPOCH + timedelta(seconds=round(float(text) * 86_400))
        case 8:
            return datetime.fromisoformat(digits)
        case 14:
            return datetime.strptime(digits, "%Y%m%d%H%M%S")
        case 12 if digits.startswith(("19", "20")):
            return datetime.strptime(digits, "%Y%m%d%H%M")
        case 9 | 10:
            return datetime.fromtimestamp(float(text), UTC)
        case 12 | 13:
            return datetime.fromtimestamp(float(text) / 1000, UTC)
        case _:
            raise ValueError(text)


def _parse(text: str) -> datetime:
    from dateutil import parser

    # dateutil fills what is missing from its default, so two defaults agree only on a whole date.
    one, other = (
        parser.parse(text, default=default, tzinfos=_zone) for default in (datetime(2000, 1, 1), datetime(2004, 3, 9))
    )
    if one != other:
        raise ValueError(text)
    return one if str(one.year) in text else one.replace(year=_full_year(one.year % 100))


def _zone(name: str | None, offset: int | None) -> tzinfo | None:
    if offset is None and name in _ZONE_HOURS:
        offset = _ZONE_HOURS[name or ""] * 3600
    return None if offset is None else timezone(timedelta(seconds=offset))


def zoned(moment: datetime, otherwise: tzinfo) -> datetime:
    return moment if moment.tzinfo else moment.replace(tzinfo=otherwise)


def day_in_address(url: str) -> date | None:
    """The day in an address such as /2019/03/14/dock-vote, which a CMS writes in the publisher's own zone."""
    match = re.search(r"/((?:19|20)\d\d)([/-])(\d\d?)\2(\d\d?)(?=[/-])", url)
    try:
        return date(int(match[1]), int(match[3]), int(match[4])) if match else None
    except ValueError:
        return None
