"""Readers' routes: questions, permanent links, receipts and reports."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import Field

from ...core.answers import Answer, Draft
from ...core.dates import Period
from ...desk.policy import MOST_DRAFT_CHARACTERS, MOST_DRAFT_SOURCES, MOST_NOTE_CHARACTERS, MOST_QUESTION_CHARACTERS
from ...desk.publishing import Asked
from ...desk.tokens import Role
from .callers import Asker, Researcher
from .measuring import count_decision
from .replies import Body, json_reply

router = APIRouter(prefix="/v1/{archive}", tags=["answers"])


Sources = Annotated[
    dict[str, str], Field(default_factory=dict, max_length=MOST_DRAFT_SOURCES, description="Article ids, by marker.")
]


class Question(Body):
    question: Annotated[str, Field(min_length=1, max_length=MOST_QUESTION_CHARACTERS)]
    as_of: Annotated[str | None, Field(description="The record as it stood at the end of 2019, 2019-03 or a day.")] = (
        None
    )
    follows: Annotated[str | None, Field(description="The receipt id of the answer that this follows on from.")] = None


class DraftBody(Body):
    id: str | int | None = None
    text: Annotated[str, Field(max_length=MOST_DRAFT_CHARACTERS)]
    sources: Sources

    def draft(self) -> Draft:
        return Draft(id=self.id, text=self.text, sources=self.sources)


class Report(Body):
    note: Annotated[str, Field(max_length=MOST_NOTE_CHARACTERS)] = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Verified(Answer):
    id: str | int | None


@dataclass(frozen=True, slots=True)
class Received:
    received: bool


@dataclass(frozen=True, slots=True)
class PublicKey:
    public_key: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Identity:
    archive: str
    role: Role
    name: str | None


@router.post("/ask", response_model=Answer)
async def ask(body: Question, caller: Asker) -> Response:
    """Answer a question. All four decisions have the status 200."""
    desk, orders = caller.desk, caller.orders
    as_of: date | None = Period.of(body.as_of).last if body.as_of else None
    earlier = await run_in_threadpool(desk.answer, body.follows, orders=orders) if body.follows else None
    asked = Asked(body.question, as_of, earlier.plan if earlier else None)
    served = desk.cached(asked, orders) or await run_in_threadpool(desk.serve, asked, orders)
    count_decision(served.answer.decision)
    return Response(served.json, media_type="application/json")


@router.get("/answers/{receipt_id}", response_model=Answer)
def answer(receipt_id: str, caller: Asker) -> Response:
    """An answer's permanent link. It shows later corrections, and what an editor has signed in its place."""
    return json_reply(caller.desk.answer(receipt_id, orders=caller.orders))


@router.post("/answers/{receipt_id}/report", response_model=Received, status_code=202)
def report(receipt_id: str, body: Report, caller: Asker) -> Response:
    """Tell the editors that a published answer is wrong."""
    caller.desk.report(receipt_id, body.note)
    return json_reply(Received(True), 202)


@router.get("/receipts/{receipt_id}", response_model=dict[str, Any])
def receipt(receipt_id: str, caller: Asker) -> Response:
    """The reader's copy of a receipt, for `saidwhen replay`."""
    return json_reply(caller.desk.receipt(receipt_id, orders=caller.orders))


@router.get("/key", response_model=PublicKey)
def public_key(caller: Asker) -> Response:
    """The public key of this archive's receipts."""
    return json_reply(PublicKey(caller.desk.public_key()))


@router.get("/me", response_model=Identity)
async def me(caller: Asker) -> Response:
    """The role and name that this request has."""
    return json_reply(Identity(archive=caller.store.archive, role=caller.role, name=caller.name or None))


@router.post("/verify", response_model=Verified)
def verify(body: DraftBody, caller: Researcher) -> Response:
    """Put another writer's draft through the gate. A held one joins the queue."""
    verified = caller.desk.verify(body.draft(), orders=caller.orders)
    return json_reply({"id": body.id, **msgspec.to_builtins(verified)})
