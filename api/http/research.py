"""Typed queries, positions and stance labels. The graph's routes are in exploration.py."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import Annotated, Any, Literal

import msgspec
from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from ...core.articles import Genre, StatementKind
from ...core.evidence import Topic
from ...desk.research import Research
from ...desk.research.labelling import Labelling
from ...desk.research.positions import Record
from ...desk.research.sheets import csv_chunks
from ...planner.research.intents import DEFAULT_ROWS, MOST_ROWS, Intent
from ...planner.research.results import Result
from ...planner.research.stances import Label, StanceLabel
from .callers import Caller, Editor, Reader, Researcher
from .replies import Body, json_reply

router = APIRouter(prefix="/v1/{archive}", tags=["research"])

Limit = Annotated[int, Field(ge=1, le=MOST_ROWS)]
Offset = Annotated[int, Field(ge=0, le=10**9)]

_LABELS_PER_REQUEST = 50
_INTENT_BODY = {
    "requestBody": {
        "required": True,
        "content": {
            "application/json": {"schema": {"type": "object", "description": "An intent: see docs/research.md."}}
        },
    }
}


class Within(BaseModel, extra="forbid"):
    """Filters, as in an intent."""

    first: Annotated[str | None, Field(alias="from")] = None
    last: Annotated[str | None, Field(alias="to")] = None
    as_of: str | None = None
    topic: str | None = None
    match: Literal["passage", "words"] | None = None
    role: list[str] = []
    outlet: list[str] = []
    genre: list[Genre] = []
    kind: StatementKind | None = None

    def keywords(self, *left_out: str) -> dict[str, Any]:
        return self.model_dump(exclude={"format", *left_out})


class Chosen(Within):
    speaker: Annotated[list[str], Field(min_length=1, max_length=20)]
    widen: bool = True


class PositionsQuery(Chosen):
    proposition: str | None = None
    stance: StanceLabel | None = None
    limit: Limit = DEFAULT_ROWS
    offset: Offset = 0
    format: Literal["json", "csv"] = "json"


class LabelBody(Chosen):
    proposition: str


class Confirmation(Body):
    remark: str
    proposition: str
    label: StanceLabel
    note: str = ""


def research_for(caller: Caller) -> Research:
    return Research(caller.desk, reader=caller.role == "reader", orders=caller.orders)


def download(content: Iterator[bytes], name: str, media_type: str) -> Response:
    return StreamingResponse(
        content, headers={"Content-Disposition": f'attachment; filename="{name}"'}, media_type=media_type
    )


def _csv(columns: list[str], rows: Iterable[Mapping[str, Any]], name: str) -> Response:
    return download(csv_chunks(columns, rows), f"{name}.csv", "text/csv; charset=utf-8")


@router.post("/query", response_model=Result, openapi_extra=_INTENT_BODY)
async def query(request: Request, caller: Researcher) -> Response:
    """One page of a typed query."""
    return json_reply(await run_in_threadpool(research_for(caller).query, await request.body()))


@router.post("/query/export", response_class=StreamingResponse, openapi_extra=_INTENT_BODY)
async def export(request: Request, caller: Researcher, format: Literal["jsonl", "csv"] = "jsonl") -> Response:
    """Every row of a typed query, streamed."""
    research, intent = research_for(caller), await request.body()
    rows = await run_in_threadpool(research.export, intent)
    if format == "csv":
        return _csv(research.columns(intent), rows, "rows")
    lines = iter(lambda: msgspec.json.Encoder().encode_lines(islice(rows, MOST_ROWS)), b"")
    return download(lines, "rows.jsonl", "application/jsonl")


@router.get("/query/schema", response_model=dict[str, Any])
def schema(caller: Researcher) -> Response:
    """The JSON Schema of an intent."""
    return json_reply(msgspec.json.schema(Intent))


@router.get("/positions", response_model=Record)
def positions(asked: Annotated[PositionsQuery, Query()], caller: Reader) -> Response:
    """What speakers said on a topic, oldest first. As CSV it is the whole record, but for readers, who get a page."""
    whole: dict[str, Any] = {"limit": None} if asked.format == "csv" else {}
    record = research_for(caller).positions(asked.speaker, **asked.keywords("speaker") | whole)
    part = f"-{len(record.remarks)}-of-{record.remarks_matched}" * record.truncated
    return _csv(record.columns(), record.rows(), f"positions{part}") if whole else json_reply(record)


@router.get("/positions/topic", response_model=Topic)
def topic(words: str, caller: Reader) -> Response:
    """The terms that a topic's words are widened to."""
    return json_reply(research_for(caller).topic(words))


@router.get("/positions/propositions", response_model=list[dict[str, Any]])
def propositions(caller: Reader, speaker: Annotated[list[str] | None, Query()] = None) -> Response:
    """The propositions that these speakers' remarks have labels for."""
    return json_reply(research_for(caller).propositions(speaker or ()))


@router.post("/positions/label", response_model=Labelling)
def label(body: LabelBody, caller: Researcher) -> Response:
    """Have the auditor label up to 50 more remarks. Repeat it while some remain and nothing has failed."""
    return json_reply(research_for(caller).label(body.speaker, most=_LABELS_PER_REQUEST, **body.keywords("speaker")))


@router.post("/desk/labels", response_model=Label)
def confirm(body: Confirmation, caller: Editor) -> Response:
    """Confirm or change a remark's label. Answers may then state it."""
    confirmed = research_for(caller).confirm(
        body.remark, body.proposition, body.label, editor=caller.name, note=body.note
    )
    return json_reply(confirmed)
