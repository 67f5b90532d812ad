"""Editors' routes for the queue, and for what has been answered."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from pydantic import Field

from ...core.dates import Period
from ...desk import changes, shares
from ...desk.editing import Checked, ItemView
from ...desk.erasure import Erasure
from ...desk.policy import MOST_DRAFT_CHARACTERS, MOST_ID_CHARACTERS, MOST_NOTE_CHARACTERS
from ...desk.queue import Item, Kind, State
from .answers import DraftBody, Sources
from .callers import Editor
from .replies import Body, json_reply

router = APIRouter(prefix="/v1/{archive}/desk", tags=["desk"])

Limit = Annotated[int, Query(ge=1, le=1_000)]
_Since = Annotated[str | None, Query(description="A year, month or day, in UTC.")]


class Noted(Body):
    note: Annotated[str, Field(max_length=MOST_NOTE_CHARACTERS, description="Goes in the log.")] = ""


class Approval(Noted):
    seen: Annotated[str | None, Field(description="The item's `receipt_id` when the editor read it.")] = None


class Rewording(Body):
    text: Annotated[str, Field(max_length=MOST_DRAFT_CHARACTERS)]
    sources: Sources


class Edit(Rewording, Approval):
    pass


class ErasureOrder(Noted):
    article_id: Annotated[str, Field(min_length=1, max_length=MOST_ID_CHARACTERS)]


@dataclass(frozen=True, slots=True, kw_only=True)
class QueuePage:
    items: list[Item]
    open: dict[Kind, int]
    """How many items of each kind are open in all."""


@router.get("/queue", response_model=QueuePage)
def queue(
    caller: Editor,
    state: State = "open",
    kind: Kind | None = None,
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
    limit: Limit = 100,
) -> Response:
    """Open items, the most asked first; decided ones, the latest first."""
    items = caller.desk.queue.items(state, kind=kind, offset=offset, limit=limit)
    return json_reply(QueuePage(items=items, open=caller.desk.queue.counts()))


@router.get("/queue/{item_id}", response_model=ItemView)
def item(item_id: str, caller: Editor) -> Response:
    """An item's draft, with each claim's verdict and nearest passage."""
    return json_reply(caller.desk.editing.view(item_id))


@router.post("/queue/{item_id}/check", response_model=Checked)
def recheck(item_id: str, body: Rewording, caller: Editor) -> Response:
    """The gate's verdicts on an edit. Stores nothing."""
    return json_reply(caller.desk.editing.recheck(item_id, body.text, body.sources))


@router.post("/queue/{item_id}/approve", response_model=Item)
def approve(item_id: str, caller: Editor, body: Approval | None = None) -> Response:
    """Sign a held draft as it stands, or clear a sample, report or claim check."""
    body = body or Approval()
    return json_reply(caller.desk.editing.approve(item_id, editor=caller.name, note=body.note, seen=body.seen))


@router.post("/queue/{item_id}/edit", response_model=Item)
def edit(item_id: str, body: Edit, caller: Editor) -> Response:
    """Sign another text in the draft's place. It passes the gate again."""
    editing = caller.desk.editing
    return json_reply(
        editing.edit(item_id, body.text, body.sources, editor=caller.name, note=body.note, seen=body.seen)
    )


@router.post("/queue/{item_id}/reject", response_model=Item)
def reject(item_id: str, caller: Editor, body: Noted | None = None) -> Response:
    """Bar the draft, or withdraw a signature."""
    return json_reply(caller.desk.editing.reject(item_id, editor=caller.name, note=body.note if body else ""))


@router.post("/queue/{item_id}/reopen", response_model=Item)
def reopen(item_id: str, caller: Editor, body: Noted | None = None) -> Response:
    """Undo a decision."""
    return json_reply(caller.desk.editing.reopen(item_id, editor=caller.name, note=body.note if body else ""))


@router.post("/check", response_model=Checked)
def check_draft(body: DraftBody, caller: Editor) -> Response:
    """The verdicts on any draft. Stores nothing."""
    return json_reply(caller.desk.editing.check(body.draft()))


@router.get("/receipts/{receipt_id}", response_model=dict[str, Any])
def full_receipt(receipt_id: str, caller: Editor) -> Response:
    """A receipt with its drafts and all its sources."""
    return json_reply(caller.desk.receipt(receipt_id, full=True))


@router.get("/shares", response_model=list[shares.Share])
def decision_shares(caller: Editor, since: _Since = None) -> Response:
    """The share of answers by decision."""
    return json_reply(shares.shares(caller.store, Period.between(since, None).first))


@router.get("/changed", response_model=list[changes.ChangedAnswer])
def changed(caller: Editor, since: _Since = None) -> Response:
    """Answers given that rest on text which was since corrected, retracted or erased."""
    return json_reply(changes.changed_answers(caller.store, Period.between(since, None).first))


@router.post("/erase", response_model=Erasure)
def erase(body: ErasureOrder, caller: Editor) -> Response:
    """Remove an article's text everywhere, for good."""
    return json_reply(caller.desk.erase(body.article_id, editor=caller.name, note=body.note))
