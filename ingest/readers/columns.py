"""The usual names of columns and keys, and a row read by them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from .items import Document, Item, Unreadable, as_list, dig, label, labels, unwrapped
from .markup import is_html, paragraphs
from .options import ReadOptions
from .vocabulary import NO, NOT_PUBLIC, plain

REJECTED = "_rejected"
"""The key under which a line of a rejects file gives its reason."""
UNSORTED = "_unsorted"
"""Marks a rejected row whose cells may be in the wrong columns, and holds those that had no column."""

# Best first.
_NAMES = {
    "id": "id articleid storyid postid contentid docid documentid uuid guid uid identifier nid",
    "body": "body bodytext articlebody articletext fulltext storytext text contenttext plaintext maintext content "
    "postcontent articlecontent bodyhtml contenthtml html story article transcript",
    "published": "published firstpublished firstpublishdate firstpublishedat firstpublicationdate publishedat "
    "publisheddate publishdate publicationdate datepublished datepublish pubdate publishedon publishedtime "
    "publishtime webpublicationdate postdate dateposted posted postedat releasedate issuedate articledate displaydate "
    "date datetime timestamp createdat created createddate datecreated",
    "title": "title headline posttitle articletitle webtitle heading hed",
    "url": "url canonicalurl link permalink weburl articleurl uri",
    "author": "author authors byline authorname creator reporter writer by",
    "source": "source outlet publication publisher sourcename newspaper sitename site",
    "speaker": "speaker speakername",
    "updated": "updated updatedat modified modifiedat lastmodified lastmodifiedat datemodified modifieddate "
    "dateupdated updateddate lastupdated lastupdateddate postmodified lastmod",
    "embargo_until": "embargountil embargoeduntil embargo embargoed embargodate embargoend embargotime",
    "language": "language lang languagecode inlanguage",
    "genre": "genre type articletype contenttype kind releasetype typeofmaterial section sectionname category "
    "categories",
    "status": "status poststatus pubstatus publishstatus publicationstatus articlestatus workflowstatus visibility",
    # Columns that say yes or no, or hold a value only when they apply.
    "closed": "draft isdraft private isprivate hidden ishidden deleted isdeleted deletedat withdrawn iswithdrawn "
    "retracted isretracted retractedat unpublished withheld cancelled canceled password postpassword passwordprotected",
    "open": "published ispublished public ispublic publish",
    "sponsored": "sponsored issponsored",
    "state": "state",
}
_KNOWN = frozenset(name for names in _NAMES.values() for name in names.split())
_WHOLE_NUMBER = re.compile(r"(\d+)\.0")
_ROUNDED_NUMBER = re.compile(r"\d\.\d+E\+\d\d")
_FLAGS = frozenset({"true", "false", "yes", "no", "0", "1", "y", "n", "t", "f"})


@dataclass(frozen=True, slots=True)
class _Layout:
    """For each field, the paths at which rows with these keys may hold it."""

    paths: Mapping[str, tuple[tuple[str, ...], ...]]

    def values(self, row: Document, field: str) -> list[Any]:
        return [dig(row, *path) for path in self.paths[field]]

    def text(self, row: Document, field: str) -> str:
        for path in self.paths[field]:
            if text := label(dig(row, *path)):
                return text
        return ""


@lru_cache(maxsize=256)
def _layout(keys: tuple[str, ...], mapped: tuple[tuple[str, str], ...]) -> _Layout:
    by_name: dict[str, list[str]] = {}
    for key in keys:
        by_name.setdefault(plain(key), []).append(key)
    taken = {plain(column) for _, column in mapped}
    paths: dict[str, tuple[tuple[str, ...], ...]] = {
        field: tuple((key,) for name in names.split() if name not in taken for key in by_name.get(name, ()))
        for field, names in _NAMES.items()
    }
    for field, column in mapped:
        if not column:
            paths[field] = ()
        elif plain(column) in by_name:
            paths[field] = ((column if column in keys else by_name[plain(column)][0],),)
        elif column.partition(".")[0] in keys:
            paths[field] = (tuple(column.split(".")),)
        elif REJECTED not in keys:
            raise Unreadable(f"There is no column {column!r}, which --map names. {describe(keys)}")
    return _Layout(paths)


def describe(keys: Iterable[str]) -> str:
    return "The columns are: " + ", ".join(key[:40] for key in keys if key)[:400]


def recognised(names: Iterable[str], options: ReadOptions) -> set[str]:
    """Those of these column names that mean something to us."""
    mapped = {plain(column) for column in options.columns.values() if column}
    return {name for name in names if len(name) < 200 and (plain(name) in _KNOWN or plain(name) in mapped)}


def ids_in(row: Document) -> set[str]:
    """What the row's usual columns give as its id, or as the address that stands in for one."""
    layout = _layout(tuple(row), ())
    return {layout.text(row, "id"), layout.text(row, "url")} - {""}


def has_body(keys: Iterable[str], options: ReadOptions) -> bool:
    body = options.columns.get("body")
    names = {plain(body), plain(body.partition(".")[0])} if body else _NAMES["body"].split()
    return any(plain(key) in names for key in keys)


def row_item(row: Document, options: ReadOptions) -> Item:
    if UNSORTED in row:
        raise Unreadable(f"The row was broken. Put each value under its right name, then delete {UNSORTED}")
    layout = _layout(tuple(row), tuple(options.columns.items()))
    article_id = layout.text(row, "id")
    if _ROUNDED_NUMBER.fullmatch(article_id):
        raise Unreadable(f"A spreadsheet has rounded the id to {article_id}. Export the column as text")
    status = _status(row, layout)
    embargo = _first_date(layout.values(row, "embargo_until"))
    if any(_is_flag(value) and _is_set(value) for value in layout.values(row, "embargo_until")):
        status.append("embargoed")
    sponsored = ["sponsored"] if any(map(_is_set, layout.values(row, "sponsored"))) else []
    return Item(
        id=whole[1] if (whole := _WHOLE_NUMBER.fullmatch(article_id)) else article_id,
        body=_body(layout.values(row, "body"), options),
        published=_first_date(layout.values(row, "published")),
        title=layout.text(row, "title"),
        url=layout.text(row, "url"),
        author=layout.text(row, "author"),
        source=layout.text(row, "source"),
        genre=labels(*layout.values(row, "genre"), sponsored),
        speaker=layout.text(row, "speaker"),
        updated=_first_date(layout.values(row, "updated")),
        embargo_until=embargo,
        status=status,
        language=layout.text(row, "language"),
        row=row,
    )


def _status(row: Document, layout: _Layout) -> list[str]:
    status = labels(*layout.values(row, "status"))
    status += ["not public" for value in layout.values(row, "open") if _is_flag(value) and not _is_set(value)]
    status += ["not public" for value in layout.values(row, "closed") if _is_set(value)]
    # "state" is as often Ohio as it is draft.
    return status + [
        state for state in labels(*layout.values(row, "state")) if len(state) > 2 and plain(state) in NOT_PUBLIC
    ]


def _is_flag(value: Any) -> bool:
    return label(value).lower() in _FLAGS


def _is_set(value: Any) -> bool:
    text = label(value).lower()
    return text not in NO and not text.startswith("0000-00-00")


def _first_date(values: list[Any]) -> Any:
    """Only the best column counts: an empty `published_at` beside a `created_at` is a draft, not a date."""
    for value in values:
        if not _is_flag(value):
            value = unwrapped(value)
            return value.strip() if isinstance(value, str) else value
    return None


def _body(values: list[Any], options: ReadOptions) -> str:
    for value in values:
        parts = [part for part in map(unwrapped, as_list(value)) if isinstance(part, str)]
        if (body := "\n\n".join(parts)) and not body.isspace():
            if options.body_format == "html" or (options.body_format is None and is_html(body)):
                return paragraphs(body, keep_lines="</p>" not in body.lower())
            return body
    return ""
