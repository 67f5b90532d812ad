"""WordPress posts, from a WXR export or the REST API. Both give a post the same id."""

import re
from collections.abc import Iterator
from datetime import datetime, timezone
from typing import TYPE_CHECKING

from .files import File
from .items import Document, Found, Item, Skipped, Unreadable, as_list, dig, label, labels
from .markup import one_line, paragraphs
from .options import ReadOptions
from .vocabulary import genre_of

if TYPE_CHECKING:
    from .xml_stream import Element

# Tags and terms are named only so that a long list of them is let go of.
_RECORDS = ("wxr_version", "author", "tag", "term", "item")
_CONTENT = "{http://purl.org/rss/1.0/modules/content/}encoded"
_MEDIA = re.compile(
    r"\[(caption|wp_caption|embed|audio|video|pullquote|private|hide)\b[^\]\[]*\](?:(?!\[\1).){0,5000}?\[/\1\]", re.S
)
# An editor's [sic] or [the mayor] has no attribute and no closing tag, and stays.
_SHORTCODE = re.compile(r"\[(?:/[a-z][\w-]*|[a-z][\w-]* [\w-]+=[^\]\[]*|gallery|[a-z]+_[a-z_]+)\]")


def article_id(guid: object, number: object) -> str:
    """The guid, such as https://example.org/?p=12. Copied posts can share one, so they add their number."""
    guid, number = label(guid).replace("&#038;", "&").replace("&amp;", "&"), label(number)
    return guid if not number or guid.endswith(f"={number}") else f"{guid}#{number}"


def is_post(document: Document) -> bool:
    return (
        "date_gmt" in document and "link" in document and "id" in document and isinstance(document.get("content"), dict)
    )


def post_item(post: Document, options: ReadOptions) -> Item | Skipped:
    kind = label(post.get("type")) or "post"
    if kind not in options.post_types:
        return _other_type(kind)
    terms = [term for group in as_list(dig(post, "_embedded", "wp:term")) for term in as_list(group)]
    locked = dig(post, "content", "protected") or post.get("password")
    return Item(
        id=article_id(post.get("guid") or post["link"], post["id"]),
        body=paragraphs(str(dig(post, "content", "rendered") or "")),
        title=one_line(post.get("title")),
        url=label(post["link"]),
        author=one_line([dig(author, "name") for author in as_list(dig(post, "_embedded", "author"))]),
        genre=_genres([(label(dig(term, "taxonomy")), label(dig(term, "name"))) for term in terms]),
        published=_site_time(label(post.get("date")), label(post["date_gmt"])),
        updated=revised_at(label(post.get("status")), label(post["date_gmt"]), label(post.get("modified_gmt"))),
        status=labels(post.get("status"), "password-protected" if locked else None),
    )


def read_export(file: File, options: ReadOptions) -> Iterator[Found]:
    from .xml_stream import elements, text_at

    site: dict[str, str] = {}
    authors: dict[str, str] = {}
    for element in elements(file, _RECORDS, options):
        if not site:
            site = {name: text_at(element.getparent(), name) for name in ("title", "link", "language")}
        if str(element.tag).endswith("}author"):
            authors[text_at(element, "author_login")] = text_at(element, "author_display_name")
        elif element.tag == "item":
            try:
                yield _exported(element, site, authors, options)
            except Unreadable as error:
                yield Unreadable(str(error), f"line {element.sourceline}")


def _exported(post: "Element", site: dict[str, str], authors: dict[str, str], options: ReadOptions) -> Item | Skipped:
    """Only the post's own children are read: comments hold readers' words and addresses."""
    fields = {str(child.tag).rpartition("}")[2]: (child.text or "").strip() for child in reversed(post)}
    kind, status = fields.get("post_type") or "post", fields.get("status", "")
    if kind not in options.post_types:
        return _other_type(kind)
    if status == "inherit":
        return Skipped("WordPress attachments and revisions (status inherit)")
    link, number, in_utc = fields.get("link", ""), fields.get("post_id"), fields.get("post_date_gmt", "")
    markup = _SHORTCODE.sub("", _MEDIA.sub("", post.findtext(_CONTENT) or ""))
    return Item(
        place=f"line {post.sourceline}",
        id=article_id(fields.get("guid") or link or site["link"], number),
        body=paragraphs(markup, keep_lines=True),
        title=one_line(fields.get("title")),
        url=link,
        author=authors.get(fields.get("creator", "")) or label(fields.get("creator")),
        source=options.source or one_line(site["title"]),
        genre=_genres([(term.get("domain", "category"), term.text or "") for term in post.iterfind("category")]),
        published=_site_time(fields.get("post_date", ""), in_utc) or fields.get("pubDate"),
        updated=revised_at(status, in_utc, fields.get("post_modified_gmt", "")),
        status=labels(status, "password-protected" if fields.get("post_password") else None),
        language=site["language"],
    )


def _other_type(kind: str) -> Skipped:
    return Skipped(f"WordPress items of type {kind[:40]}, which --post-type would load")


def _genres(terms: list[tuple[str, str]]) -> list[str]:
    """A tag names what a story is about, so only a sponsor's tag says what it is."""
    return [name for taxonomy, name in terms if taxonomy != "post_tag" or genre_of([name]) == "sponsored"]


def _site_time(local: str, in_utc: str) -> str:
    """The site's own clock, with the offset that the two times give."""
    try:
        moment = datetime.fromisoformat(local)
        offset = moment - datetime.fromisoformat(in_utc)
        return moment.replace(tzinfo=timezone(offset)).isoformat() if offset else local
    except (ValueError, TypeError):
        return local


def revised_at(status: str, published: str, modified: str) -> str | None:
    """A scheduled post goes live without being modified, and that must outrank its time as a draft."""
    if not modified or modified.startswith("0000"):
        return None
    return (max(published, modified) if status == "publish" else modified) + "Z"
