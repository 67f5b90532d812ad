"""The `[claims]` table."""

from typing import Annotated

import msgspec
from msgspec import Meta

from ...core.terms import words

MOST_CLAIM_CHARACTERS = 2_000


class ClaimSettings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    authority: dict[str, Annotated[int, Meta(ge=0, le=100)]] = {}
    """By outlet. Any other has 1."""
    regions: dict[str, tuple[str, ...]] = {}
    """The places, or smaller regions, that each region holds."""
    publisher: str | None = None
    url: Annotated[str, Meta(pattern=r"^https?://\S+\{id\}\S*$")] | None = None
    """Where the publisher shows a check, for ClaimReview."""
    pdf_key: str | None = None
    """A PKCS #12 file, within the home folder unless the path is absolute."""
    pdf_fonts: tuple[str, ...] = ()

    def authority_of(self, outlet: str | None) -> int:
        name = words(outlet or "")
        return next((rank for listed, rank in self.authority.items() if words(listed) == name), 1)

    def region_in(self, text: str) -> str | None:
        padded = f" {' '.join(words(text))} "
        return max((name for name in self.regions if f" {' '.join(words(name))} " in padded), key=len, default=None)

    def places_in(self, region: str) -> list[str]:
        places = [region]
        for place in places:
            places += [inner for inner in self.regions.get(place, ()) if inner not in places]
        return places
