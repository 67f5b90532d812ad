"""How far each source has been read. It is kept in Neo4j, with the rest of the archive."""

import zlib
from datetime import datetime

import msgspec

from ...core.dates import utc_now
from ...graph.keys import key
from ...graph.store import Store


class Known(msgspec.Struct, array_like=True):
    stamp: str
    """Changes whenever the story does."""
    article_id: str


class Cursor(msgspec.Struct):
    checked: datetime | None = None
    """When the last complete round began."""
    audited: datetime | None = None
    """When the last complete round that listed every story began."""
    surplus: int = 0
    """By how much the service's count of stories exceeded ours then."""
    known: dict[str, Known] = {}
    validators: dict[str, str] = {}
    """The headers that ask a feed whether it has changed."""
    seen: list[int] = []
    """Fingerprints of a feed's recent entries, newest first."""

    def start_over(self) -> None:
        """Everything will be fetched again. Which stories we hold is kept, so that removals are still noticed."""
        self.checked, self.audited, self.validators, self.seen = None, None, {}, []
        for story in self.known.values():
            story.stamp = ""


def load(store: Store, identity: str) -> Cursor:
    rows = store.read("sync/cursor", key=key(store.archive, identity))
    return msgspec.msgpack.decode(zlib.decompress(rows[0]["state"]), type=Cursor) if rows else Cursor()


def save(store: Store, identity: str, name: str, cursor: Cursor) -> None:
    state = zlib.compress(msgspec.msgpack.encode(cursor), 1)
    store.write("sync/save_cursor", key=key(store.archive, identity), source=name, state=state, saved=utc_now())
