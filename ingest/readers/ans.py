"""Arc XP's ANS stories."""

from collections.abc import Iterator
from typing import Any

from .items import Document, Item, Skipped, as_document, as_list, dig, label, labels
from .markup import one_line, paragraphs
from .vocabulary import NOT_PUBLIC, plain

_TYPES = ("story", "image", "video", "gallery", "audio", "redirect", "collection")


def is_ans(document: Document) -> bool:
    marks = ("content_elements", "headlines", "revision", "version")
    return (
        document.get("type") in _TYPES
        and "uri" not in document
        and "body" not in document
        and any(mark in document for mark in marks)
    )


def item(story: Document) -> Item | Skipped:
    if story["type"] != "story":
        return Skipped("ANS documents that are not stories")
    edition = as_document(dig(story, "publishing", "editions", "default"))
    status = _status(story, edition)
    if status is None:
        return Skipped("unpublished revisions of published ANS stories")
    embargo = as_document(dig(story, "content_restrictions", "embargo"))
    taxonomy = as_document(story.get("taxonomy"))
    section = taxonomy.get("primary_section") or taxonomy.get("primary_site")
    return Item(
        id=label(story.get("_id")),
        body="\n\n".join(filter(None, _texts(story.get("content_elements")))),
        # display_date moves when a story is promoted again.
        published=story.get("first_publish_date")
        or min(labels(edition.get("edition_first_publish_date"), story.get("publish_date")), default=None)
        or story.get("display_date"),
        title=one_line(dig(story, "headlines", "basic")),
        url=label(story.get("canonical_url") or story.get("website_url")),
        author=label([dig(by, "name") or dig(by, "byline") for by in as_list(dig(story, "credits", "by"))]),
        source=label(dig(story, "distributor", "name")),
        genre=labels(
            story.get("subtype"),
            dig(section, "name"),
            dig(section, "path"),
            dig(story, "label", "basic", "text"),
            "sponsored" if dig(story, "owner", "sponsored") is True else None,
        ),
        updated=story.get("last_updated_date"),
        embargo_until=embargo.get("end_time") if embargo.get("active") else None,
        status=[*status, "embargoed"] if embargo.get("active") else status,
        language=label(story.get("language")),
    )


def _status(story: Document, edition: Document) -> list[str] | None:
    """None for a draft of a story whose published revision stands: it neither replaces nor withdraws that one."""
    revision = as_document(story.get("revision"))
    flags = (revision.get("published"), dig(story, "publishing", "has_published_edition"))
    closed = any(flag is False for flag in (*flags, edition.get("edition_published")))
    if closed:
        return None if dig(story, "additional_properties", "has_published_copy") is True else ["unpublished"]
    if not any(flags):
        # `status` is a newsroom's own workflow word, so only a clear one counts.
        return [word for word in labels(story.get("status")) if plain(word) in NOT_PUBLIC]
    if "editions" in revision:
        return [] if "default" in as_list(revision["editions"]) else None
    live, this = edition.get("edition_revision_id"), revision.get("revision_id")
    return None if live and this and live != this else []


def _texts(elements: Any) -> Iterator[str]:
    """Corrections are left out because they repeat the words that were wrong, and pull quotes because they repeat."""
    for element in map(as_document, as_list(elements)):
        match plain(label(element.get("type"))):
            case "text" | "header" | "blockquote" | "rawhtml" if isinstance(element.get("content"), str):
                yield paragraphs(element["content"])
            case "list":
                yield from _texts(element.get("items"))
            case "elementgroup":
                yield from _texts(element.get("content_elements"))
            case "quote" if element.get("subtype") != "pullquote":
                yield from _texts(element.get("content_elements"))
                if citation := one_line(dig(element, "citation", "content")):
                    yield f"— {citation}"
            case _:
                pass
