"""RSS and Atom."""

import io
import re
from collections.abc import Iterator
from typing import Any

import feedparser

from .files import File
from .items import Found, Item, Unreadable, label, labels
from .markup import one_line, paragraphs
from .options import ReadOptions
from .xml_stream import declares_entities, elements

_FOOTER = re.compile(
    r"\s(?:Continue reading|Read more)\W{0,4}$|\nThe post .{1,300} (?:appeared first|first appeared) on .{1,100}$"
)
_CUT = ("…", "...", "[…]", "[...]")
_SENTENCE_END = re.compile(r"""(?s).*[^.][.!?]["'”’]?(?=\s)""")


def parse(data: bytes) -> Any:
    if b"<!ENTITY" in data.replace(b"\0", b""):
        raise declares_entities()
    # Given a string or bytes, feedparser would try them as an address or a path.
    library: Any = feedparser
    parsed = library.parse(io.BytesIO(data), sanitize_html=False, resolve_relative_uris=False)
    if not parsed.get("version"):
        raise Unreadable("This is not an RSS or Atom feed. Check the address or the file")
    return parsed


def older_page(parsed: Any) -> str | None:
    """RFC 5005."""
    links = parsed.feed.get("links", ())
    return next((link.get("href") for link in links if link.get("rel") in ("next", "prev-archive")), None)


def items(parsed: Any, data: bytes, source: str | None) -> Iterator[Found]:
    whole = re.search(rb"</(?:\w+:)?(?:rss|feed|RDF)\s*>", data[-20_000:].replace(b"\0", b"")) is not None
    entries = parsed.entries if whole or not parsed.bozo else parsed.entries[:-1]
    for number, entry in enumerate(entries, 1):
        try:
            yield _item(entry, parsed.feed, f"item {number}", source)
        except Unreadable as error:
            yield Unreadable(str(error), f"item {number}")
    if parsed.bozo and not whole:
        raise Unreadable("The feed is cut short. Fetch it again", f"item {len(entries) + 1}")
    if b"deleted-entry" in data:
        # RFC 6721, the only way in which a feed says that a story was removed.
        for element in elements(File.of_bytes("feed", data), ["deleted-entry"], ReadOptions()):
            yield Item(id=element.get("ref", ""), status=["deleted"], updated=element.get("when"))


def _item(entry: Any, feed: Any, place: str, source: str | None) -> Item:
    contents = [content for content in entry.get("content", ()) if content.get("value", "").strip()]
    content = max(contents, key=lambda it: len(it["value"]), default=entry.get("summary_detail", {}))
    text = content.get("value", "")
    body = text if content.get("type") == "text/plain" else paragraphs(text, keep_lines="<" not in text)
    # feedparser answers a missing `updated` with `published`.
    updated = entry["updated"] if "updated" in entry.keys() else None  # noqa: SIM118
    return Item(
        place=place,
        id=label(entry.get("id")),
        body=_without_teaser(body, is_summary=not contents),
        published=entry.get("published") or updated,
        title=one_line(entry.get("title")),
        url=label(entry.get("feedburner_origlink") or entry.get("link")),
        author=label(entry.get("author_detail", {}).get("name") or entry.get("author")),
        source=source or one_line(feed.get("title")),
        genre=labels([tag.get("term") for tag in entry.get("tags", ())]),
        updated=updated,
        status=["draft"] if entry.get("app_draft") == "yes" else [],
        language=label(entry.get("language") or feed.get("language")),
    )


def _without_teaser(body: str, *, is_summary: bool) -> str:
    """A summary that is cut in mid-sentence may have lost its "not"."""
    if footer := _FOOTER.search(body, max(0, len(body) - 500)):
        body = body[: footer.start()].rstrip()
    if is_summary and body.endswith(_CUT):
        whole = _SENTENCE_END.match(body.rstrip("[].… "))
        return whole[0] if whole else ""
    return body
