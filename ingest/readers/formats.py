"""Which reader a file gets: by its first bytes where they tell, else by its name. Each is imported when needed."""

import re
from collections.abc import Iterator
from dataclasses import replace

from . import delimited
from .files import File
from .items import Found, NoArticles, Unreadable
from .options import MOST_FEED_BYTES, ReadOptions
from .tables import WORKBOOKS, NoHeader, article_header, found_in_rows, parquet_rows, workbook_rows

_JSON = (".json", ".jsonl", ".ndjson")
_DELIMITED = (".csv", ".tsv", ".tab", ".txt")
_PAGES = (".html", ".htm", ".xhtml", ".shtml")
_MARKDOWN = (".md", ".markdown", ".mdx")
_XML = (".xml", ".rss", ".atom", ".rdf", ".wxr", ".nitf")
_KNOWN = (*WORKBOOKS, *_JSON, *_DELIMITED, *_PAGES, *_MARKDOWN, *_XML, ".parquet")
_OTHER_PACKING = (".zip", ".tar", ".tgz", ".bz2", ".xz", ".zst", ".7z", ".rar")
_FIRST_TAG = re.compile(rb"<(?:[\w.-]+:)?([A-Za-z][\w.-]*)")


def find_items(file: File, options: ReadOptions) -> Iterator[Found]:
    try:
        yield from _reader(file, options)
    except NoHeader as error:
        is_table = file.path.suffix.lower() in (".csv", ".tsv", *WORKBOOKS)
        raise (error if is_table else NoArticles(str(error))) from None
    except UnicodeError as error:
        cause = getattr(error, "encoding", options.encoding)
        raise Unreadable(f"The file is not {cause} text. Save it as UTF-8, or give --encoding") from None


def _reader(file: File, options: ReadOptions) -> Iterator[Found]:
    suffix, head = file.path.suffix.lower(), file.head()
    # NULs are dropped so that UTF-16 is recognised too.
    start = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    if suffix in _OTHER_PACKING:
        raise Unreadable("Only gzip files and zip files that are not inside another are unpacked. Unpack this first")
    if suffix not in _KNOWN and suffix and not file.named and not suffix[1:].isdigit():
        raise NoArticles("")
    if not start:
        raise Unreadable("The file is empty. Export it again")
    if suffix in WORKBOOKS and head.startswith((b"PK", b"\xd0\xcf")):
        return found_in_rows(workbook_rows(file, article_header(options)), options)
    if head.startswith(b"PAR1"):
        return found_in_rows(parquet_rows(file), options)
    if suffix in _MARKDOWN:
        from . import markdown

        return markdown.read(file, options)
    if suffix in _PAGES or start.startswith(b"<"):
        return _markup_reader(file, start, options)
    if suffix in _JSON or (start.startswith((b"{", b"[")) and suffix not in (".csv", ".tsv")):
        from . import json_files

        if head.startswith((b"\xff\xfe", b"\xfe\xff")):
            options = replace(options, encoding="utf-16")
        return json_files.read(file, options)
    if suffix in _XML:
        raise Unreadable("This is not XML: it does not begin with a tag. Remove what stands before the first", "line 1")
    if suffix in _DELIMITED or (b"\0" not in head and not head.startswith(b"%PDF")):
        return found_in_rows(delimited.rows(file, article_header(options), options.encoding), options)
    raise NoArticles("The file is in no format that can be read. See docs/formats.md")


def _markup_reader(file: File, start: bytes, options: ReadOptions) -> Iterator[Found]:
    first = _FIRST_TAG.search(re.sub(rb"(?s)<!--.*?(?:-->|$)", b"", start))
    root = first[1].lower() if first else b""
    if root == b"rss" and b"wordpress.org/export/" in start:
        from .wordpress import read_export

        return read_export(file, options)
    if root in (b"rss", b"feed", b"rdf"):
        from . import feeds

        data = file.whole(MOST_FEED_BYTES)
        return feeds.items(feeds.parse(data), data, options.source)
    if root == b"html" or file.path.suffix.lower() in _PAGES:
        from . import pages

        return pages.read(file, options)
    if b"<nitf" in start:
        from . import nitf

        return nitf.read(file, options)
    name = root.decode(errors="replace")[:40]
    raise Unreadable(
        f"XML that begins with <{name}> is not WXR, NITF, RSS or Atom. Export one of those, or CSV or JSON"
    )
