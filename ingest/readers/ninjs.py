"""IPTC's ninjs, versions 1 to 3."""

import re
from typing import Any

from .items import Document, Item, Skipped, as_document, as_list, label, labels
from .markup import one_line, paragraphs

_ISSUED = re.compile(r"""<date\.issue\s+norm=["']([^"']+)""")
_MARKS = frozenset({"versioncreated", "firstcreated", "pubstatus", "bodies", "body_xhtml", "headlines"})


def is_ninjs(document: Document) -> bool:
    """Superdesk and AP write `guid` or `altids` where the standard has `uri`."""
    return ("uri" in document or "guid" in document or "altids" in document) and any(
        key.lower() in _MARKS for key in document
    )


def item(document: Document) -> Item | Skipped:
    news = _lowered(document)
    if news.get("type") in ("picture", "video", "audio", "graphic", "event", "planning"):
        return Skipped("ninjs items that are not text")
    uri = label(news.get("uri") or news.get("guid") or as_document(news.get("altids")).get("itemid"))
    headlines = sorted(as_list(news.get("headlines")), key=lambda it: as_document(it).get("role") != "main")
    genres = as_list(news.get("genres") or news.get("genre"))
    return Item(
        id=uri,
        body=_body(news),
        published=news.get("firstpublished")
        or news.get("firstcreated")
        or _nitf_date(news)
        or news.get("versioncreated"),
        title=one_line(news.get("headline") or headlines[:1] or news.get("title")),
        url=uri if uri.startswith(("http://", "https://")) else "",
        author=label(news.get("by") or news.get("byline")),
        source=label(news.get("source") or news.get("copyrightholder")),
        genre=labels(genres, [as_document(genre).get("uri") for genre in genres]),
        updated=news.get("versioncreated"),
        embargo_until=news.get("embargoeduntil") or news.get("embargoed"),
        status=labels(news.get("pubstatus")),
        language=label(news.get("language")),
    )


def _lowered(value: Any) -> Document:
    """Version 3 has the names of version 2 in camel case."""
    return {key.lower(): inner for key, inner in as_document(value).items()}


def _bodies(news: Document) -> dict[str, str]:
    """Each rendition, by its kind."""
    renditions = [(key, text) for key, text in news.items() if key.startswith("body")]
    for body in map(_lowered, as_list(news.get("bodies"))):
        renditions.append((label([body.get("contenttype"), body.get("role")]).lower(), body.get("value")))
    bodies: dict[str, str] = {}
    for name, text in renditions:
        if isinstance(text, str) and text.strip():
            bodies.setdefault("nitf" if "nitf" in name else "html" if "html" in name else "text", text)
    return bodies


def _body(news: Document) -> str:
    """Markup first: it shows where paragraphs end, and the plain rendition often does not."""
    bodies = _bodies(news)
    markup = bodies.get("html") or bodies.get("nitf")
    if markup and (text := paragraphs(markup)):
        return text
    return bodies.get("text", "")


def _nitf_date(news: Document) -> str | None:
    """An old story that is sent again has a new versioncreated, but its NITF still has the day of issue."""
    issued = _ISSUED.search(_bodies(news).get("nitf", ""))
    return issued[1] if issued else None
