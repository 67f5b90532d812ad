"""Drafts from a newsroom's other tools, as JSON Lines."""

import json
from collections.abc import Iterator
from typing import BinaryIO

import msgspec

from ..core.answers import Draft
from ..core.errors import InputError
from .policy import checked_draft

_SHAPE = 'Write each draft on one line, as {"id": "d1", "text": "… [S1]", "sources": {"S1": "ARTICLE ID"}}.'


class _Line(msgspec.Struct):
    text: str
    id: str | int | None = None
    sources: dict[str, str | int] = {}


def read_drafts(stream: BinaryIO) -> Iterator[tuple[int, Draft | InputError]]:
    """Each line's number, with its draft or with what is wrong with it."""
    for number, line in enumerate(stream, 1):
        if not line.strip():
            continue
        try:
            given = msgspec.convert(json.loads(line), _Line)
            sources = {marker: str(article) for marker, article in given.sources.items()}
            yield number, checked_draft(Draft(id=given.id, text=given.text, sources=sources))
        except InputError as error:
            yield number, error
        except (ValueError, RecursionError) as error:
            yield number, InputError(f"{error}. {_SHAPE}")
