"""Claim checks, their permanent links, and the exports of checks and answers."""

from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import Field

from ...desk.claims.records import Check
from ...desk.claims.review import claim_review, json_ld
from ...desk.claims.settings import MOST_CLAIM_CHARACTERS
from .callers import Asker, Editor
from .replies import Body, json_reply

router = APIRouter(prefix="/v1/{archive}", tags=["claims"])

_PDF, _PEM, _JSON_LD = "application/pdf", "application/x-pem-file", "application/ld+json"


class ClaimBody(Body):
    claim: Annotated[str, Field(min_length=1, max_length=MOST_CLAIM_CHARACTERS)]


def _gives(media_type: str) -> dict[str, Any]:
    return {"response_class": Response, "responses": {200: {"content": {media_type: {}}}}}


@router.post("/check", response_model=Check)
def check(body: ClaimBody, caller: Asker) -> Response:
    """Check a claim against the archive. All four verdicts have the status 200."""
    return json_reply(caller.desk.claims.check(body.claim, orders=caller.orders))


@router.get("/checks/{receipt_id}", response_model=Check)
def recorded_check(receipt_id: str, caller: Asker) -> Response:
    """A check's permanent link. It shows later corrections, and obeys today's switches."""
    return json_reply(caller.desk.claims.recorded(receipt_id, orders=caller.orders))


@router.get("/checks/{receipt_id}/claimreview", **_gives(_JSON_LD))
def review(receipt_id: str, caller: Asker) -> Response:
    """A check as schema.org ClaimReview."""
    return Response(json_ld(claim_review(caller.desk, receipt_id, orders=caller.orders)), media_type=_JSON_LD)


@router.get("/receipts/{receipt_id}/pdf", **_gives(_PDF))
def pdf(receipt_id: str, caller: Asker) -> Response:
    """A check or an answer as a signed PDF."""
    from ...desk.claims.pdf import signed_pdf

    content = signed_pdf(caller.desk, receipt_id, orders=caller.orders)
    return Response(
        content, media_type=_PDF, headers={"Content-Disposition": f'attachment; filename="{receipt_id}.pdf"'}
    )


@router.get("/certificate", **_gives(_PEM))
def certificate(caller: Asker) -> Response:
    """The certificate that this archive's PDFs are signed under."""
    from ...desk.claims.signing import signer_of

    return Response(signer_of(caller.desk).pem, media_type=_PEM)


@router.get("/desk/checks/{receipt_id}", response_model=Check, tags=["desk"])
def check_at_the_desk(receipt_id: str, caller: Editor) -> Response:
    """A check as it was made, even while it is held."""
    return json_reply(caller.desk.claims.recorded(receipt_id, for_editor=True))
