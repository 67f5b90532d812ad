"""Drafts from a newsroom's other tools, as JSON Lines."""

import io
import json
from collections.abc import Iterator
from functools import partial
from typing import Any, BinaryIO, cast

import msgspec

from ..core.answers import Draft
from ..core.errors import InputError
from .policy import checked_draft

_MOST_LINE_CHARACTERS = 1_000_000
_SHAPE = 'Write each draft on one line, as {"id": "d1", "text": "… [S1]", "sources": {"S1": "ARTICLE ID"}}.'


class _Line(msgspec.Struct):
    text: str
    id: str | int | None = None
    sources: dict[str, str | int] | None = None


def read_drafts(stream: BinaryIO) -> Iterator[tuple[int, Draft | InputError]]:
    """Each line's number, with its draft or with what is wrong with it."""
    buffered = io.BufferedReader(cast(Any, stream))
    text = io.TextIOWrapper(buffered, json.detect_encoding(buffered.peek(4)), "surrogateescape")
    for number, line in enumerate(iter(partial(text.readline, _MOST_LINE_CHARACTERS), ""), 1):
        if len(line) == _MOST_LINE_CHARACTERS:
            limit = f"The line is over the limit of {_MOST_LINE_CHARACTERS:,} characters, and the rest was not read."
            yield number, InputError(f"{limit} {_SHAPE}")
            return
        if line.strip():
            yield number, _draft(line)


def _draft(line: str) -> Draft | InputError:
    try:
        line.encode()
        fields = msgspec.convert(json.loads(line), dict[str, Any])
        given = msgspec.convert({name.strip().lower(): value for name, value in fields.items()}, _Line)
        sources = {marker: str(article) for marker, article in (given.sources or {}).items()}
        return checked_draft(Draft(id=given.id, text=given.text, sources=sources))
    except InputError as error:
        return error
    except UnicodeError:
        return InputError("The text is not UTF-8. Save the file as UTF-8.")
    except json.JSONDecodeError as error:
        return InputError(f"This is not valid JSON ({error.msg}, column {error.colno}). {_SHAPE}")
    except (ValueError, RecursionError) as error:
        return InputError(f"{error}. {_SHAPE}")
