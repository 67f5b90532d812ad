"""A check as schema.org ClaimReview."""

from typing import TYPE_CHECKING, Any

import msgspec

from ...core.errors import Denied
from ..orders import Orders
from .records import Finding, Verdict

if TYPE_CHECKING:
    from ..desk import Desk

_RATINGS: dict[Verdict, tuple[str, int | None]] = {
    "TRUE": ("True", 5),
    "FALSE": ("False", 1),
    # Neither is a place between false and true.
    "UNVERIFIABLE": ("Unverifiable", None),
    "CONFLICTING_EVIDENCE": ("Conflicting evidence", None),
}


def claim_review(desk: "Desk", receipt_id: str, *, orders: Orders | None = None) -> dict[str, Any]:
    check, settings = desk.claims.exportable(receipt_id, orders=orders), desk.claim_settings
    # Machines read the rating alone, and would miss a notice beside it.
    if check.notices:
        raise Denied("A source of this check has changed since. Check the claim again.", code="sources_changed")
    if not check.claim:
        raise Denied("The claim is no longer kept. Check it again.", code="erased")
    name, value = _RATINGS[check.verdict]
    scale = {"ratingValue": value, "bestRating": 5, "worstRating": 1} if value else {}
    return _present(
        {
            "@context": "https://schema.org",
            "@type": "ClaimReview",
            "identifier": check.receipt_id,
            "url": settings.url and settings.url.replace("{id}", check.receipt_id),
            "datePublished": check.checked[:10],
            "author": {"@type": "Organization", "name": settings.publisher or desk.store.archive},
            "claimReviewed": check.claim,
            # The claim's author is whoever sent it in, who is unknown; it is never the person whom it quotes.
            "itemReviewed": {"@type": "Claim", "text": check.claim},
            "reviewRating": {"@type": "Rating", "alternateName": name, "ratingExplanation": check.text, **scale},
            "citation": list(map(_citation, check.sources)),
        }
    )


def json_ld(review: dict[str, Any]) -> bytes:
    """Safe to paste into a page's script element."""
    return msgspec.json.encode(review).replace(b"<", rb"\u003c")


def _citation(source: Finding) -> dict[str, Any]:
    return _present(
        {
            "@type": "NewsArticle",
            "identifier": source.article_id,
            "version": source.version,
            "headline": source.title,
            "url": source.url if (source.url or "").lower().startswith(("http://", "https://")) else None,
            "datePublished": source.published.isoformat(),
            "publisher": source.outlet and {"@type": "Organization", "name": source.outlet},
        }
    )


def _present(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}
