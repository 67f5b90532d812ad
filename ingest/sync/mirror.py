"""Staying in step with a CMS that can list its published stories and when each last changed."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta

from ...core.articles import Withdrawal
from ...graph.store import Store
from ..readers import OnNote, ReadOptions, Record
from ..readers.admission import admit
from ..readers.documents import found_in
from ..readers.items import Document
from .client import Client
from .cursors import Cursor, Known

# Covers any site's time zone, a wrong clock and a slow search index. Only ids are listed again, so it costs little.
_OVERLAP = timedelta(hours=26)
_AUDIT_EVERY = timedelta(hours=24)
_FETCHED_AT_ONCE = 50


class Source(ABC):
    name: str
    """Safe to show."""
    identity: str
    client: Client

    @abstractmethod
    def changes(
        self, store: Store, cursor: Cursor, options: ReadOptions, on_note: OnNote | None
    ) -> Iterator[list[Record]]:
        """Batches of records. At each yield, and at an error, `cursor` covers only what has been yielded."""


class Mirror(Source):
    @abstractmethod
    def listing(self, since: datetime | None) -> Iterator[tuple[str, str]]:
        """The key and stamp of each published story, or of those changed or published since then."""

    @abstractmethod
    def total(self) -> int | None:
        """How many stories are published, if the service says."""

    @abstractmethod
    def fetch(self, keys: Sequence[str]) -> Iterator[tuple[str, str, Document]]:
        """The key, article id and document of each of these stories."""

    @abstractmethod
    def is_gone(self, key: str) -> bool:
        """True only when the service itself says that this story is not public."""

    def held(self, store: Store) -> dict[str, str]:
        """Keys and ids of this source's stories that reached the archive from files, where their ids show it."""
        return {}

    def changes(
        self, store: Store, cursor: Cursor, options: ReadOptions, on_note: OnNote | None
    ) -> Iterator[list[Record]]:
        started = datetime.now(UTC)
        if cursor.checked and cursor.audited and started - cursor.audited < _AUDIT_EVERY:
            yield from self._fetch_changed(self._stamps(cursor.checked - _OVERLAP), cursor, options, on_note)
            # A removal leaves no trace but in the count.
            if self.total() == len(cursor.known) + cursor.surplus:
                cursor.checked = started
                return
        stamps = self._stamps(None)
        if not stamps:
            if on_note:
                on_note("The source listed no stories, so nothing was retracted")
            return
        for key, article_id in self.held(store).items():
            cursor.known.setdefault(key, Known("", article_id))
        for key in sorted(cursor.known.keys() - stamps.keys()):
            # Pages shift while they are read, so being absent from the list proves nothing.
            if self.is_gone(key):
                yield [Withdrawal(id=cursor.known.pop(key).article_id, reason=f"Removed from {self.name}")]
        yield from self._fetch_changed(stamps, cursor, options, on_note)
        if cursor.known.keys() == stamps.keys():
            # Only a list that agrees with us explains a count that does not, such as one that includes other editions.
            cursor.surplus = max(0, (self.total() or 0) - len(stamps))
        cursor.checked = cursor.audited = started

    def _stamps(self, since: datetime | None) -> dict[str, str]:
        return dict(sorted(self.listing(since)))

    def _fetch_changed(
        self, stamps: dict[str, str], cursor: Cursor, options: ReadOptions, on_note: OnNote | None
    ) -> Iterator[list[Record]]:
        changed = [key for key, stamp in stamps.items() if key not in cursor.known or cursor.known[key].stamp != stamp]
        for start in range(0, len(changed), _FETCHED_AT_ONCE):
            for key, article_id, document in self.fetch(changed[start : start + _FETCHED_AT_ONCE]):
                if key not in stamps:
                    continue
                found = list(found_in(document, f"story {key}", options))
                records = list(admit(self.name, found.copy, options, on_note))
                if key in cursor.known and cursor.known[key].article_id != article_id:
                    records.append(Withdrawal(id=cursor.known[key].article_id, reason=f"Now has the id {article_id}"))
                cursor.known[key] = Known(stamps[key], article_id)
                yield records
