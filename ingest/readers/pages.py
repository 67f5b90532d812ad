"""Saved web pages: trafilatura finds the story, and the page's own metadata dates it."""

import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from .dates import day_in_address
from .files import File
from .items import Document, Found, Item, Unreadable, as_document, as_list, label, labels
from .json_files import decode
from .markup import one_line
from .options import MOST_RECORD_BYTES, ReadOptions
from .vocabulary import plain

# Its downloader, which is never used, warns of a missing proxy library.
with warnings.catch_warnings(action="ignore"):
    import trafilatura

# Best first. A date in running text is never taken: a footer has the day of saving.
_PUBLISHED = (
    "datepublished", "articlepublishedtime", "ogarticlepublishedtime", "articlepublished", "ogpublishedtime",
    "parselypubdate", "pubdate", "publishdate", "publisheddate", "publicationdate", "originalpublicationdate",
    "sailthrudate", "dcdateissued", "dctermsissued", "dctermscreated", "dcdate", "dctermsdate", "date", "datecreated",
)  # fmt: skip
_UPDATED = ("datemodified", "articlemodifiedtime", "ogupdatedtime")
_SCRIPT_DATE = re.compile(r'"(?:datePublished|publish(?:ed)?_?(?:[dD]ate|[aA]t))"\s*:\s*"((?:19|20)\d\d-[^"]{5,30})"')
_STORY_TIME = (
    "//time[@pubdate or contains(@class, 'published') or contains(@class, 'entry-date')]/@datetime"
    " | //*[contains(concat(' ', @class, ' '), ' published ')]/@title"
)


def read(file: File, options: ReadOptions) -> Iterator[Found]:
    data = file.whole(MOST_RECORD_BYTES)
    tree: Any = trafilatura.load_html(data.decode(options.encoding) if options.encoding else data)
    if tree is None:
        raise Unreadable("This is not a web page. Save it again as HTML")
    story = next(_stories(tree), Document())
    stated = _stated(tree, story)
    # Its date is a guess and goes unused, so its slow search is off.
    about: Any = trafilatura.extract_metadata(tree, date_config={"extensive_search": False})
    url = label(about.url)
    published = [stated[name] for name in _PUBLISHED if name in stated]
    yield Item(
        body=_text(tree),
        published=next(iter(published or _marked(tree)), None) or day_in_address(url) or _printed(tree),
        title=one_line(about.title),
        url=url,
        author=label(about.author),
        source=options.source or one_line(about.sitename),
        genre=labels(story.get("@type"), story.get("articleSection"), stated.get("articlesection")),
        updated=next((stated[name] for name in _UPDATED if name in stated), None),
        language=label(tree.get("lang")),
    )


def _text(tree: Any) -> str:
    text = trafilatura.extract(tree, include_comments=False) or ""
    return "\n\n".join(filter(None, map(str.strip, text.splitlines())))


def _marked(tree: Any) -> list[str]:
    times = tree.xpath("//article//time/@datetime | //main//time/@datetime")
    return tree.xpath(_STORY_TIME) or _only_day(_in_scripts(tree)) or _only_day(times)


def _printed(tree: Any) -> str | None:
    """The one line, if there is only one, that is labelled as the story's date. A masthead's date has no label."""
    labelled = (line for line in map(label, tree.xpath("//body//text()")) if line.startswith(("Published", "Posted")))
    classed = map(label, tree.xpath("(//article | //main)//*[contains(@class, 'date')]//text()"))
    lines = {line for line in (*labelled, *classed) if len(line) < 60 and re.search(r"\b(?:19|20)\d\d\b", line)}
    return lines.pop() if len(lines) == 1 else None


def _in_scripts(tree: Any) -> list[str]:
    """Pages that are drawn by a script keep the story's record in it."""
    return [found for script in tree.xpath("//script/text()") for found in _SCRIPT_DATE.findall(script)]


def _only_day(times: list[str]) -> list[str]:
    """Unlabelled times count only when they agree, since any of them may be another story's."""
    return times if len({time[:10] for time in times}) == 1 else []


def _is_placeholder(value: str) -> bool:
    return value.startswith(("0000-", "0001-", "1970-01-01"))


def _stories(tree: Any) -> Iterator[Document]:
    """The schema.org articles that the page describes."""
    for script in tree.xpath("//script[@type='application/ld+json']/text()"):
        with suppress(Unreadable):
            for top in map(as_document, as_list(decode(script.encode()))):
                things = [top, *map(as_document, as_list(top.get("@graph")))]
                yield from (it for it in things if label(it.get("@type")).endswith(("Article", "Posting")))


def _stated(tree: Any, story: Document) -> dict[str, str]:
    """Metadata by plain name. The first of a name stands, since related stories come later."""
    pairs = [(name, value) for name, value in story.items() if isinstance(value, str)]
    for tag in tree.xpath("//meta[@content] | //*[@itemprop][@datetime or @content]"):
        names = " ".join(tag.get(attribute, "") for attribute in ("property", "name", "itemprop"))
        pairs += [(name, tag.get("content") or tag.get("datetime", "")) for name in names.split()]
    return {
        plain(name): value.strip() for name, value in reversed(pairs) if value.strip() and not _is_placeholder(value)
    }
