"""A decoded JSON value: a row, a document of a known format, or a list or an API's wrapper of these."""

from collections.abc import Iterator
from typing import Any

from . import ans, ninjs, wordpress
from .columns import has_body, row_item
from .items import Document, Found, Item, Unreadable, as_document, as_json, as_list
from .options import MOST_NESTING, ReadOptions
from .vocabulary import plain, words

WRAPPERS = words(
    "articles items data results posts stories records rows docs documents entries hits response content_elements "
    "_source news db"
)
TOO_DEEP = f"The record nests deeper than {MOST_NESTING} levels. Flatten it"


def found_in(value: Any, place: str, options: ReadOptions, depth: int = 0) -> Iterator[Found]:
    try:
        document = as_document(value)
        parts = _parts(value, options) if depth < 6 else None
        if parts is not None:
            for name, part in parts:
                yield from found_in(part, ", ".join(filter(None, (place, name))), options, depth + 1)
        elif not document:
            raise Unreadable("The record is not an object with named fields. Give it a body and a date")
        else:
            found = _read(document, options)
            if isinstance(found, Item):
                found.place = place
            yield found
    except Unreadable as error:
        yield Unreadable(str(error), place, as_json(value))
    except RecursionError:
        yield Unreadable(TOO_DEEP, place)


def _read(document: Document, options: ReadOptions) -> Found:
    if "body" not in options.columns:
        if ans.is_ans(document):
            return ans.item(document)
        if ninjs.is_ninjs(document):
            return ninjs.item(document)
        if wordpress.is_post(document):
            return wordpress.post_item(document, options)
    return row_item(document, options)


def _parts(value: Any, options: ReadOptions) -> list[tuple[str, Any]] | None:
    """What a container holds, or None for a single record."""
    if isinstance(value, list):
        return [(f"record {number}", part) for number, part in enumerate(as_list(value), 1)]
    document = as_document(value)
    if isinstance(document.get("body"), str) or ans.is_ans(document) or ninjs.is_ninjs(document):
        return None
    if has_body(document, options):
        return _columns_as_rows(document)
    for key, inner in document.items():
        if (key in WRAPPERS or plain(key) in WRAPPERS) and isinstance(inner, list | dict):
            if key == "_source":
                return [("", {"_id": document.get("_id")} | as_document(inner))]
            return [("", inner)]
    if document and all(has_body(as_document(inner), options) for inner in document.values()):
        return [(f"key {key[:60]!r}", {"identifier": key} | inner) for key, inner in document.items()]
    return None


def _columns_as_rows(document: Document) -> list[tuple[str, Any]] | None:
    """pandas writes a table as {column: {row: value}} unless told otherwise."""
    columns = {name: as_document(column) for name, column in document.items()}
    rows = next(iter(columns.values())).keys()
    if len(columns) < 2 or not rows or any(column.keys() != rows for column in columns.values()):
        return None
    return [(f"row {row[:60]}", {name: column[row] for name, column in columns.items()}) for row in rows]
