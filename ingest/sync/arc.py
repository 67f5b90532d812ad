"""Arc XP's Content API."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from ...core.errors import InputError
from ..readers.items import Document, as_document, as_list, dig, label
from .client import Client, Reply, checked_address, shown, unexpected
from .mirror import Mirror

TOKEN_VARIABLE = "SAIDWHEN_ARC_TOKEN"

_PUBLISHED = "type:story AND revision.published:true"
_STAMP = ("last_updated_date", "publish_date")


class Arc(Mirror):
    def __init__(self, url: str, website: str, token: str, *, per_minute: int | None = None) -> None:
        """`url` is the organisation's API, such as https://api.ORG.arcpublishing.com."""
        address = checked_address(url)
        if not token or not token.isascii() or not token.isprintable():
            raise InputError(f"Put a read-only Arc XP access token in {TOKEN_VARIABLE}.", code="missing_token")
        if address.scheme == "http" and address.host not in ("localhost", "127.0.0.1", "::1"):
            raise InputError("The token is not sent in clear. Use an https:// address.", code="bad_address")
        base = shown(url).partition("/content/v4")[0].rstrip("/")
        self._api = f"{base}/content/v4"
        self._website = website
        self.name = f"{base} ({website})"
        self.identity = f"arc {self.name}"
        self.client = Client(per_minute or 30, token)

    def listing(self, since: datetime | None) -> Iterator[tuple[str, str]]:
        recent = " OR ".join(f"{field}:[{since:%Y-%m-%d} TO *]" for field in _STAMP) if since else ""
        query: dict[str, str | int] = {
            "q": f"{_PUBLISHED} AND ({recent})" if recent else _PUBLISHED,
            "size": 100,
            "_sourceInclude": ",".join(("_id", *_STAMP)),
        }
        previous: list[Document] = []
        while stories := _stories(reply := self._get("scan", query)):
            if stories == previous:
                raise unexpected(reply, "a new page of stories")
            yield from ((label(story["_id"]), label([story.get(field) for field in _STAMP])) for story in stories)
            if not (scroll := label(dig(reply.json(), "next"))):
                return
            query["scrollId"], previous = scroll, stories

    def total(self) -> int | None:
        total = dig(self._get("scan", {"q": _PUBLISHED, "size": 1, "_sourceInclude": "_id"}).json(), "count")
        return total if isinstance(total, int) else None

    def fetch(self, keys: Sequence[str]) -> Iterator[tuple[str, str, Document]]:
        for story in _stories(self._get("ids", {"ids": ",".join(keys), "published": "true"})):
            yield label(story["_id"]), label(story["_id"]), story

    def is_gone(self, key: str) -> bool:
        reply = self._get("stories", {"_id": key, "published": "true"}, expected=(404,))
        answer = as_document(reply.json())
        return bool(answer) and (reply.status == 404 or dig(answer, "revision", "published") is False)

    def _get(self, path: str, query: dict[str, str | int], expected: Sequence[int] = ()) -> Reply:
        return self.client.get(f"{self._api}/{path}", {"website": self._website, **query}, expected=expected)


def _stories(reply: Reply) -> list[Document]:
    found = dig(reply.json(), "content_elements")
    stories = [as_document(story) for story in as_list(found)]
    if not isinstance(found, list) or not all("_id" in story for story in stories):
        raise unexpected(reply, "ANS results")
    return stories
