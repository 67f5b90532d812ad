"""An RSS or Atom feed. An entry that has dropped off its end is old, not removed."""

import hashlib
from collections.abc import Iterator
from urllib.parse import urljoin

from ...core.errors import Unavailable
from ...graph.store import Store
from ..readers import OnNote, ReadOptions, Record, feeds
from ..readers.admission import admit
from ..readers.items import Found, Item, Unreadable
from .client import Client, Reply, checked_address, shown
from .cursors import Cursor
from .mirror import Source

_MOST_PAGES = 10_000
_MOST_SEEN = 20_000
_VALIDATORS = {"etag": "If-None-Match", "last-modified": "If-Modified-Since"}


class Feed(Source):
    def __init__(self, url: str, *, per_minute: int | None = None) -> None:
        self._address = checked_address(url)
        self.name = shown(url)
        self.identity = f"feed {url}"
        self.client = Client(per_minute or 60)

    def changes(
        self, store: Store, cursor: Cursor, options: ReadOptions, on_note: OnNote | None
    ) -> Iterator[list[Record]]:
        first = reply = self.client.get(str(self._address), headers=cursor.validators, expected=(304,))
        if reply.status == 304:
            return
        seen, visited = set(cursor.seen), {reply.url}
        fresh: list[int] = []
        while True:
            found, older = self._page(reply, options)
            marks = [_fingerprint(it) for it in found]
            new = [it for it, mark in zip(found, marks, strict=True) if mark not in seen]
            yield list(admit(self.name, new.copy, options, on_note))
            fresh += marks
            if not new or not older or older in visited or len(visited) >= _MOST_PAGES:
                break
            visited.add(older)
            reply = self.client.get(older)
        # Only now: a round that stopped half-way must not take its first page for the point already reached.
        cursor.seen = list(dict.fromkeys(fresh + cursor.seen))[:_MOST_SEEN]
        cursor.validators = {ask: first.headers[name] for name, ask in _VALIDATORS.items() if name in first.headers}

    def _page(self, reply: Reply, options: ReadOptions) -> tuple[list[Found], str | None]:
        try:
            parsed = feeds.parse(reply.content)
            found = list(feeds.items(parsed, reply.content, options.source))
        except Unreadable as error:
            raise Unavailable(f"{shown(reply.url)}: {error}.", code="bad_reply") from None
        link, here = feeds.older_page(parsed), checked_address(reply.url)
        older = checked_address(urljoin(reply.url, link)) if link else None
        # A feed may not send us to another server.
        return found, str(older) if older and older.netloc == here.netloc else None


def _fingerprint(found: Found) -> int:
    text = found.as_json() if isinstance(found, Item) else str(found)
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=7).digest())
