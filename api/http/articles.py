"""Routes by which a CMS adds, corrects and retracts articles."""

from collections import Counter
from dataclasses import asdict, dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool

from ...core.articles import Rejection
from ...core.errors import InputError
from ...desk.policy import MOST_NOTE_CHARACTERS
from ...graph.store import Store
from ...ingest import corrections, pipeline
from ...ingest.readers import ReadOptions, read_bytes
from .callers import Editor
from .replies import Problem, json_reply

router = APIRouter(prefix="/v1/{archive}/articles", tags=["articles"])

# XML, and JSON sent under any other type, are recognised by their content.
_SUFFIXES = {
    "application/json": ".json",
    "application/x-ndjson": ".jsonl",
    "application/xml": ".xml",
    "text/csv": ".csv",
    "text/html": ".html",
}
_BODY: dict[str, Any] = {"requestBody": {"required": True, "content": {kind: {"schema": {}} for kind in _SUFFIXES}}}
_REJECTIONS_LISTED = 100


@dataclass(frozen=True, slots=True, kw_only=True)
class Refusal:
    place: str
    reason: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Loaded(pipeline.IngestReport):
    rejections: list[Refusal]
    notes: dict[str, int]
    error: Problem | None


@router.post("", response_model=Loaded, openapi_extra=_BODY)
async def load_articles(request: Request, caller: Editor) -> Response:
    """Add, correct or withdraw articles. The reply comes once they are stored. With any rejection it is a 422."""
    kind = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    loaded = await run_in_threadpool(_load, caller.store, "request" + _SUFFIXES.get(kind, ""), await request.body())
    return json_reply(loaded, 422 if loaded.error else 200)


@router.delete("/{article_id:path}", response_model=corrections.Retraction)
def retract_article(
    article_id: str, caller: Editor, reason: Annotated[str, Query(max_length=MOST_NOTE_CHARACTERS)] = ""
) -> Response:
    """Take an article off the record. No later load brings it back."""
    return json_reply(corrections.retract(caller.store, article_id, reason=reason, editor=caller.name))


def _load(store: Store, name: str, body: bytes) -> Loaded:
    if body.startswith(b"\x1f\x8b"):
        raise InputError("The body is compressed. Send it as it is, or load the file with saidwhen ingest.")
    rejections: list[Rejection] = []
    notes: list[str] = []
    records = read_bytes(name, body, ReadOptions.of(store.settings, store.archive), on_note=notes.append)
    report = pipeline.ingest(store, records, on_rejection=rejections.append, workers=1)
    message = f"{report.rejected:,} of {report.records:,} records were rejected. The others were stored."
    return Loaded(
        **asdict(report),
        rejections=[Refusal(place=it.place, reason=it.reason) for it in rejections[:_REJECTIONS_LISTED]],
        notes=Counter(notes),
        error=Problem("records_rejected", message) if rejections else None,
    )
