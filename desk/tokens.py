"""Tokens. Each works for one archive, and only its hash is stored."""

import hashlib
import secrets
from dataclasses import dataclass
from typing import Literal

import msgspec

from ..core.dates import utc_now
from ..core.errors import NotFound
from ..graph.store import Store, Transaction
from . import log
from .policy import MOST_NAME_CHARACTERS, checked_text

Role = Literal["reader", "researcher", "editor"]
RANK: dict[Role, int] = {"reader": 0, "researcher": 1, "editor": 2}


@dataclass(frozen=True, slots=True, kw_only=True)
class Token:
    id: str
    role: Role
    name: str
    """Whose it is. An editor's decisions are logged under this name."""
    created: str
    revoked: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class NewToken(Token):
    secret: str


def hashed(secret: str) -> str:
    # A fast hash is enough: the secret is 256 random bits, not a password.
    return hashlib.sha256(secret.encode()).hexdigest()


def create(store: Store, role: Role, name: str, *, editor: str) -> NewToken:
    from ..graph import desk_nodes

    secret = f"sw_{secrets.token_urlsafe(32)}"
    name = checked_text(name, "name", MOST_NAME_CHARACTERS)
    token = NewToken(id=secrets.token_hex(5), role=role, name=name, created=utc_now(), secret=secret)
    stored = desk_nodes.Token.checked(key=hashed(secret), role=role, name=name, created=token.created)
    done = log.entry(editor, "create_token", token.id, f"{role}: {name}")
    log.record(store, done, lambda tx: tx.run("desk/add_token", token=stored | {"id": token.id}))
    return token


def revoke(store: Store, token_id: str, *, editor: str) -> Token:
    def change(tx: Transaction) -> Token:
        for row in tx.run("desk/revoke_token", id=token_id, now=utc_now()):
            return msgspec.convert(row["token"], Token)
        raise NotFound("This archive has no token with that id. `saidwhen tokens list` shows the ids.")

    return log.record(store, log.entry(editor, "revoke_token", token_id), change)


def listed(store: Store) -> list[Token]:
    return msgspec.convert([row["token"] for row in store.read("desk/tokens")], list[Token])
