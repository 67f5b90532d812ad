"""Stored receipts, and the key that signs them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

import msgspec

from ..core.dates import utc_now
from ..core.errors import NotFound
from ..core.evidence import Source
from ..gate import receipts
from ..gate.receipts import Receipt
from ..graph.keys import key
from ..graph.store import Store

Kind = Literal["ask", "verify", "signed", "claim"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    receipt: Receipt
    kind: Kind
    subject: str
    """The same for all repeats of a question or draft."""
    digest: str
    """The same for all answers with this draft, so that an editor's rejection stops them all."""
    rests_on: tuple[tuple[str, str], ...]
    """The article and version of each source that the draft rests on."""
    signed_receipt_id: str | None
    """The answer that an editor has put in its place."""


@dataclass(frozen=True)
class Ledger:
    store: Store

    @cached_property
    def signing_key(self) -> bytes:
        (row,) = self.store.write("desk/signing_key", secret=receipts.new_key().hex(), now=utc_now())
        return bytes.fromhex(row["secret"])

    def add(
        self, receipt: Receipt, kind: Kind, *, subject: str = "", digest: str = "", rests_on: Sequence[Source] = ()
    ) -> int:
        """Store a receipt that has an `outcome` part, in one round trip. Returns the archive's epoch."""
        parts = receipts.values(receipt)
        outcome = parts["outcome"]
        versions = dict.fromkeys((source.article_id, source.version) for source in rests_on)
        stored = {
            "key": self.key(receipt["id"]),
            "id": receipt["id"],
            "kind": kind,
            "created": outcome["time"],
            "asked_at": outcome["time"] if parts.get("question") else None,
            "decision": outcome["decision"],
            "reason": outcome["reason"],
            "subject": subject or receipt["id"],
            "digest": digest,
            "cited": [article for article, _ in versions],
            "cited_versions": [version for _, version in versions],
            **_content(receipt),
        }
        return self.store.database.execute("desk/add_receipt", archive=self.store.archive, receipt=stored)[0]["epoch"]

    def entry(self, receipt_id: str) -> Entry:
        row = self._row(receipt_id)
        stored = row["receipt"]
        return Entry(
            receipt=_receipt(stored),
            kind=stored["kind"],
            subject=stored["subject"],
            digest=stored["digest"],
            rests_on=tuple(zip(stored["cited"], stored["cited_versions"], strict=True)),
            signed_receipt_id=row["signed_receipt_id"],
        )

    def rewrite(self, receipt_id: str, erase: Callable[[Receipt], Receipt], **changes: object) -> None:
        """Take parts out of a stored receipt. Its id and signature stay valid."""
        while True:
            stored = self._row(receipt_id)["receipt"]
            new = _content(erase(_receipt(stored))) | changes
            if self.store.write(
                "desk/rewrite_receipt", key=stored["key"], was=stored["document"], changes=new, now=utc_now()
            ):
                return

    def discard(self, receipt_id: str) -> None:
        """Only for a receipt whose id nobody has been given."""
        self.store.write("desk/discard_receipt", key=self.key(receipt_id))

    def key(self, receipt_id: str) -> str:
        return key(self.store.archive, "receipt", receipt_id)

    def _row(self, receipt_id: str) -> dict[str, Any]:
        for row in self.store.read("desk/receipt", key=self.key(receipt_id)):
            return row
        raise NotFound("This archive has no receipt with that id. Check the id and the archive's name.")


def _content(receipt: Receipt) -> dict[str, object]:
    holding = {article for part in receipt["parts"] if "salt" in part for article in part["articles"]}
    return {"document": msgspec.json.encode(receipt), "articles": sorted(holding)}


def _receipt(stored: dict[str, Any]) -> Receipt:
    return msgspec.json.decode(stored["document"])
