"""The append-only log of what editors did."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

import msgspec

from ..core.dates import utc_now
from ..graph.store import Row, Store, Transaction
from .policy import MOST_NAME_CHARACTERS, MOST_NOTE_CHARACTERS, checked_text

T = TypeVar("T")


@dataclass(frozen=True, slots=True, kw_only=True)
class LogEntry:
    at: str
    editor: str
    action: str
    target: str
    note: str = ""


def entry(editor: str, action: str, target: str, note: str = "") -> LogEntry:
    return LogEntry(
        at=utc_now(),
        editor=checked_text(editor, "name", MOST_NAME_CHARACTERS),
        action=action,
        target=target,
        note=checked_text(note, "note", MOST_NOTE_CHARACTERS, may_be_empty=True),
    )


def record(store: Store, done: LogEntry, change: Callable[[Transaction], T] = lambda _: None) -> T:
    """Make an editor's change, log it and raise the epoch, all or nothing. Every worker's next request obeys it."""
    from ..graph import desk_nodes

    properties = desk_nodes.LogEntry.checked(**msgspec.to_builtins(done))

    def work(tx: Transaction) -> T:
        result = change(tx)
        tx.run("desk/add_log_entry", entry=properties)
        tx.run("archive/raise_epoch")
        return result

    return store.transaction(work)


def entries(store: Store, *, before: str | None = None, limit: int = 100) -> list[LogEntry]:
    """Newest first. To page on, pass the last entry's `at` as `before`."""
    rows = store.read("desk/log", before=before or "9", limit=limit)
    return [_readable(msgspec.convert(row["entry"], LogEntry), row["remark"]) for row in rows]


def _readable(done: LogEntry, remark: Row | None) -> LogEntry:
    """With the speaker, the date and the article in place of a remark's id."""
    if done.action != "confirm_label":
        return done
    told = "A remark that is no longer stored"
    if remark:
        speaker, said_on = remark["speaker_name"] or "An unknown speaker", remark["said_on"] or "undated"
        told = f"{speaker} ({said_on}, in {remark['article_id']})"
    return replace(done, target=f"{told} {done.target.partition(' ')[2]}")
