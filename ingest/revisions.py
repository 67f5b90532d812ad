"""What a record means for an article that the archive may already hold."""

import hashlib
from datetime import UTC, datetime
from typing import Literal

import msgspec

from ..core.articles import Article, Withdrawal

Verdict = Literal["store", "hold", "withdraw", "redate", "unchanged", "outdated"]


class State(msgspec.Struct):
    """The properties of an article's node that decide what becomes of its next record."""

    current: bool = False
    latest: str | None = None
    """The hash of the last text that was accepted, whether it stands, waits or was withdrawn."""
    seen: list[str] | None = None
    updated: str | None = None
    embargo: str | None = None
    retracted: bool | None = None
    """By an editor, whom no load overrules."""
    extractor: str | None = None
    open_version: str | None = None
    versions: int | None = None


def content_hash(article: Article) -> str:
    head = (article.published, article.title, article.url, article.author, article.source, article.genre)
    return hashlib.sha256(msgspec.json.encode((*head, article.speaker, article.body))).hexdigest()


def instant(moment: datetime | None) -> str | None:
    """In a fixed width, so that it sorts as text. A time without a zone is taken as UTC."""
    if moment is None:
        return None
    return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC).isoformat(timespec="microseconds")


def judge(state: State | None, record: Article | Withdrawal, now: datetime) -> Verdict:
    """An older revision never replaces a newer one. A revision with no time is older than one that has it."""
    state = state or State()
    if state.retracted:
        return "outdated"
    mine, stored = instant(record.updated) or "", state.updated or ""
    visible = state.current or state.embargo
    if isinstance(record, Withdrawal):
        if mine and mine < stored:
            return "outdated"
        return "withdraw" if visible or mine > stored else "unchanged"
    digest, embargo = content_hash(record), instant(record.embargo_until)
    waits = embargo is not None and embargo > (instant(now) or "")
    if digest == state.latest and visible:
        as_stored = embargo == state.embargo if waits else state.current
        if mine < stored or as_stored:
            return "redate" if mine > stored else "unchanged"
    elif mine < stored or (mine == stored and (digest in (state.seen or ()) or (stored and not visible))):
        return "outdated"
    return "hold" if waits else "store"
