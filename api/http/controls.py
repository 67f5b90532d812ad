"""Editors' routes for switches, tokens, guardrails and the log."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import Field

from ...desk import log, switches, tokens
from ...desk.guardrails import Status
from ...desk.policy import MOST_NAME_CHARACTERS
from ...desk.spend import Spend
from .callers import Editor
from .desk import Limit, Noted
from .replies import Body, json_reply

router = APIRouter(prefix="/v1/{archive}/desk", tags=["desk"])


class SwitchOrder(Noted):
    scope: switches.Scope
    target: Annotated[
        str, Field(max_length=MOST_NAME_CHARACTERS, description="An entity's name or id, or a topic's words.")
    ] = ""


class TokenOrder(Body):
    role: tokens.Role
    name: Annotated[str, Field(min_length=1, max_length=MOST_NAME_CHARACTERS)]


@router.get("/switches", response_model=list[switches.Switch])
async def list_switches(caller: Editor) -> Response:
    """The kill switches in force, and shadow mode."""
    return json_reply(caller.orders.switches.active)


@router.post("/switches", response_model=switches.Switch)
def pause(body: SwitchOrder, caller: Editor) -> Response:
    """Throw a kill switch, or start shadow mode. Every worker's next request obeys it."""
    return json_reply(switches.switch_off(caller.store, body.scope, body.target, editor=caller.name, note=body.note))


@router.delete("/switches/{switch_id}", response_model=switches.Switch)
def resume(switch_id: str, caller: Editor) -> Response:
    """Lift a switch."""
    return json_reply(switches.switch_on(caller.store, switch_id, editor=caller.name))


@router.get("/log", response_model=list[log.LogEntry])
def read_log(
    caller: Editor,
    before: Annotated[str | None, Query(description="The `at` of the last entry seen.")] = None,
    limit: Limit = 100,
) -> Response:
    """What editors did, newest first."""
    return json_reply(log.entries(caller.store, before=before, limit=limit))


@router.get("/tokens", response_model=list[tokens.Token])
def list_tokens(caller: Editor) -> Response:
    """The archive's tokens, without their secrets."""
    return json_reply(tokens.listed(caller.store))


@router.post("/tokens", response_model=tokens.NewToken)
def create_token(body: TokenOrder, caller: Editor) -> Response:
    """Make a token. Its secret is shown only here."""
    return json_reply(tokens.create(caller.store, body.role, body.name, editor=caller.name))


@router.delete("/tokens/{token_id}", response_model=tokens.Token)
def revoke_token(token_id: str, caller: Editor) -> Response:
    """Revoke a token, from the next request on."""
    return json_reply(tokens.revoke(caller.store, token_id, editor=caller.name))


@router.get("/guardrails", response_model=list[Status])
async def guardrails(caller: Editor) -> Response:
    """Which guardrails are active for this archive, and why."""
    return json_reply(caller.desk.guardrails.statuses)


@router.get("/spend", response_model=Spend)
def spend(caller: Editor) -> Response:
    """Model tokens used today, in UTC."""
    return json_reply(caller.desk.budget.today())
