"""The `[desk]` table, and the limits on what the desk takes in."""

from dataclasses import replace
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from ..core.answers import Draft
from ..core.errors import InputError

MOST_QUESTION_CHARACTERS = 1_000
MOST_DRAFT_CHARACTERS = 50_000
MOST_DRAFT_SOURCES = 100
MOST_ID_CHARACTERS = 2_000
MOST_NOTE_CHARACTERS = 1_000
MOST_NAME_CHARACTERS = 200


class Policy(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    paraphrase: Literal["never", "audited"] = "never"
    sample_rate: Annotated[float, Meta(ge=0, le=1)] = 0.01
    queue_limit: Annotated[int, Meta(ge=1)] = 500
    """Open items of each kind, so that a flood of one kind cannot crowd out another."""
    webhook: Annotated[str, Meta(pattern=r"^https?://\S+$")] | None = None
    keep_questions_days: Annotated[float, Meta(ge=0, le=36_500)] | None = None
    daily_model_tokens: Annotated[int, Meta(ge=0)] = 2_000_000


def checked_text(text: str, what: str, most: int, *, may_be_empty: bool = False) -> str:
    """The text without the space around it. An error never repeats it."""
    if len(text) > most:
        message = f"The {what} has {len(text):,} characters, and the limit is {most:,}. Shorten it."
        raise InputError(message, code=f"{what}_too_long")
    if not (may_be_empty or text.strip()):
        raise InputError(f"The {what} is empty.", code=f"{what}_empty")
    try:
        text.encode()
    except UnicodeEncodeError:
        raise InputError(f"The {what} is not valid Unicode. Send it as UTF-8.") from None
    return text.strip()


def checked_draft(draft: Draft) -> Draft:
    if len(draft.sources) > MOST_DRAFT_SOURCES:
        message = f"The draft has {len(draft.sources):,} sources, and the limit is {MOST_DRAFT_SOURCES}. Split it."
        raise InputError(message, code="too_many_sources")
    for name in (*draft.sources, *draft.sources.values()):
        checked_text(name, "source", MOST_ID_CHARACTERS)
    return replace(draft, text=checked_text(draft.text, "draft", MOST_DRAFT_CHARACTERS, may_be_empty=True))
