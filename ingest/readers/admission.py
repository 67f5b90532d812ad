"""The one set of rules, for all formats, that makes an item an article, a withdrawal or a rejection."""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, date, datetime, time, timedelta

from ...core.articles import Article, Rejection, Withdrawal
from .columns import describe
from .dates import FIRST_ZONE, LAST_ZONE, Calendar, day_in_address, zoned
from .english import foreign_language
from .items import Found, Item, NoArticles, Skipped, Unreadable
from .options import MOST_BODY_CHARACTERS, MOST_ID_CHARACTERS, MOST_LABEL_CHARACTERS, ReadOptions
from .vocabulary import EMBARGOED, NOT_PUBLIC, PUBLIC, genre_of, plain

Record = Article | Withdrawal | Rejection
OnNote = Callable[[str], None]
"""Told each time that something is passed over or assumed. Equal notes are meant to be counted."""

_FIRST_YEAR = 1600
_LONGEST_SCHEDULE = timedelta(days=366)
# An address settles the day only where a common zone would give it: some sites put the day of the first draft there.
_WESTERNMOST, _EASTERNMOST = timedelta(hours=-8), timedelta(hours=13)
_UTC_DAY = "Dated by the day in UTC, for want of the publisher's --timezone"


def admit(
    name: str, find: Callable[[], Iterable[Found]], options: ReadOptions, on_note: OnNote | None, *, named: bool = True
) -> Iterator[Record]:
    """The records of one file or reply. `find` is called a second time if the order of day and month is in doubt."""

    def all_dates() -> Iterator[object]:
        return (when for it in _guarded(find) if isinstance(it, Item) for when in (it.published, it.updated))

    note: OnNote = on_note or (lambda _: None)
    rules = _Rules(options, Calendar(options.date_order, all_dates), note)
    for found in _guarded(find):
        if isinstance(found, Item):
            try:
                found = rules.apply(found)
            except Unreadable as error:
                found = Unreadable(str(error), found.place, found.as_json())
        if isinstance(found, NoArticles) and not named:
            note("Skipped files that hold no articles")
        elif isinstance(found, Unreadable):
            reason = f"{found}.".encode(errors="replace").decode()
            yield Rejection(file=name, place=found.place or "whole file", reason=reason, record=found.record)
        elif isinstance(found, Skipped):
            note(f"Skipped {found.what}")
        else:
            yield found


def _guarded(find: Callable[[], Iterable[Found]]) -> Iterator[Found]:
    try:
        yield from find()
    except Unreadable as error:
        yield error


class _Rules:
    def __init__(self, options: ReadOptions, calendar: Calendar, note: OnNote) -> None:
        self._options = options
        self._zone = options.zone
        self._calendar = calendar
        self._note = note

    def apply(self, item: Item) -> Article | Withdrawal | Skipped:
        article_id = item.id or item.url
        if len(article_id) > MOST_ID_CHARACTERS:
            raise Unreadable(f"The id is over the limit of {MOST_ID_CHARACTERS:,} characters. Shorten it")
        if state := _closed_state(item):
            if not article_id:
                return Skipped("items that are not public and have no id")
            return Withdrawal(id=article_id, reason=state, updated=self._withdrawn_at(item))
        _check_text(item)
        published = self._moment(item.published, "publication date")
        if published is None:
            raise Unreadable(
                f"There is no publication date in the fields or metadata. Add one{_or_map(item, 'published')}"
            )
        embargo = self._embargo(item, published)
        if language := foreign_language(item.body, item.language):
            raise Unreadable(f"The text is not in English (language: {language[:20]}). Load a translation instead")
        day = self._local_day(published, item.url)
        return Article(
            id=article_id or hashlib.sha256(f"{day}\n{item.title}\n{item.body}".encode()).hexdigest()[:20],
            body=item.body,
            published=day,
            title=item.title,
            url=item.url or None,
            author=item.author or None,
            source=item.source or self._options.source,
            genre=genre_of(item.genre) or self._options.genre,
            speaker=item.speaker or None,
            updated=self._updated(item),
            embargo_until=embargo,
        )

    def _moment(self, value: object, what: str) -> datetime | None:
        try:
            moment = self._calendar.moment(value)
        except Unreadable as error:
            raise Unreadable(f"The {what} {error}") from None
        if moment and not _FIRST_YEAR <= moment.year < 9999:
            raise Unreadable(f"The {what} is in the year {moment.year}. Correct it")
        return moment

    def _updated(self, item: Item) -> datetime | None:
        updated = self._moment(item.updated, "time of the update")
        updated = updated and zoned(updated, self._zone or UTC)
        if updated and updated > datetime.now(UTC) + _LONGEST_SCHEDULE:
            raise Unreadable(f"The update is dated {updated.date()}, so no correction could follow it. Correct it")
        return updated

    def _withdrawn_at(self, item: Item) -> datetime | None:
        """A bad date must not keep a withdrawn story public."""
        try:
            return self._updated(item)
        except Unreadable:
            return None

    def _embargo(self, item: Item, published: datetime) -> datetime | None:
        """A story dated ahead is scheduled, and waits like one under embargo."""
        stated = self._moment(item.embargo_until, "end of the embargo")
        ends = [zoned(stated, self._zone or LAST_ZONE)] if stated else []
        if not stated and not EMBARGOED.isdisjoint(map(plain, item.status)):
            raise Unreadable("The item is under embargo, with no end. Give the time in embargo_until")
        ahead = zoned(published, self._zone or FIRST_ZONE) - datetime.now(UTC)
        if ahead > _LONGEST_SCHEDULE:
            raise Unreadable(f"The publication date {published.date()} is more than a year ahead. Correct it")
        if ahead > timedelta(0):
            ends.append(zoned(published, self._zone or LAST_ZONE))
        return max(ends, default=None)

    def _local_day(self, published: datetime, url: str) -> date:
        in_utc = published.utcoffset() == timedelta(0)
        # Exports write a bare day as midnight UTC. Moving that west would give the day before.
        if published.tzinfo is None or (in_utc and published.time() == time.min and not day_in_address(url)):
            return published.date()
        if not in_utc:
            return published.astimezone(self._zone or published.tzinfo).date()
        if self._zone and published.time() != time.min:
            return published.astimezone(self._zone).date()
        day = day_in_address(url)
        if day and (published + _WESTERNMOST).date() <= day <= (published + _EASTERNMOST).date():
            return day
        if not self._zone:
            self._note(_UTC_DAY)
        return published.date()


def _closed_state(item: Item) -> str | None:
    """Why the item is not public, if it is not. A state that we do not know is never taken for public."""
    if not item.status:
        return None
    states = {plain(status.rpartition("/")[2].removeprefix("stat:")): status for status in item.status}
    for state, status in states.items():
        if state in NOT_PUBLIC or (state in EMBARGOED and not item.embargo_until):
            return f"The publisher's status is {status[:60]!r}"
    for state, status in states.items():
        if state not in PUBLIC and state not in EMBARGOED:
            raise Unreadable(
                f"The status {status[:60]!r} does not say whether the item is public. "
                "Change it to published or draft, or ignore the column with --map status="
            )
    return None


def _check_text(item: Item) -> None:
    if not item.body or item.body.isspace():
        raise Unreadable(f"There is no body text. Add it{_or_map(item, 'body')}")
    if len(item.body) > MOST_BODY_CHARACTERS:
        raise Unreadable(f"The body is over the limit of {MOST_BODY_CHARACTERS:,} characters. Split the article")
    for name in ("title", "url", "author", "source", "speaker"):
        if len(getattr(item, name)) > MOST_LABEL_CHARACTERS:
            raise Unreadable(f"The {name} is over the limit of {MOST_LABEL_CHARACTERS:,} characters. Shorten it")


def _or_map(item: Item, field: str) -> str:
    return f", or name its column with --map {field}=COLUMN. {describe(item.row)}" if item.row else ""
