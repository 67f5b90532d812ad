"""What editors have ordered, as it stands at one epoch."""

from dataclasses import dataclass
from typing import Self

import msgspec

from ..graph.store import Store
from .switches import Switch, Switches, as_named_today
from .tokens import Token


@dataclass(frozen=True, slots=True, kw_only=True)
class Orders:
    epoch: int
    switches: Switches
    tokens: dict[str, Token]
    """By the hash of their secret."""
    signed: dict[str, str]
    """The receipt of the answer that an editor last signed, by the subject that it answers."""
    rejected: frozenset[str]
    """Digests of drafts that must not be served."""

    @classmethod
    def read(cls, store: Store, epoch: int) -> Self:
        """Read the epoch first: the orders are then at least as new as it is."""
        (row,) = store.read("desk/orders")
        rulings = row["rulings"]
        return cls(
            epoch=epoch,
            switches=Switches([as_named_today(store, each) for each in msgspec.convert(row["switches"], list[Switch])]),
            tokens={token["key"]: msgspec.convert(token, Token) for token in row["tokens"]},
            signed={each["subject"]: each["signed_receipt_id"] for each in rulings if each["signed_receipt_id"]},
            rejected=frozenset(digest for each in rulings for digest in each["rejected"]),
        )
