"""The WordPress REST API, read without credentials so that it shows only what the public sees."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import chain, count

from ...graph.store import Store
from ..readers.items import Document, as_document, as_list, dig, label
from ..readers.wordpress import article_id, is_post
from .client import Client, Reply, checked_address, shown, unexpected
from .mirror import Mirror

_PAGE = 100
_GONE = {(404, "rest_post_invalid_id"), (401, "rest_forbidden"), (403, "rest_forbidden")}


class WordPress(Mirror):
    def __init__(self, url: str, *, per_minute: int | None = None) -> None:
        """`url` is the site's home page, or any address under its /wp-json."""
        self.name = shown(str(checked_address(url))).partition("/wp-json")[0].rstrip("/")
        self._site = self.name.partition("://")[2].removeprefix("www.")
        self.identity = f"wordpress {self._site}"
        self.client = Client(per_minute or 120)

    def listing(self, since: datetime | None) -> Iterator[tuple[str, str]]:
        if since is None:
            return self._list({})
        moment = f"{since:%Y-%m-%dT%H:%M:%S}"
        # A scheduled post goes live without being modified.
        return chain(self._list({"modified_after": moment}), self._list({"after": moment}))

    def total(self) -> int | None:
        total = self._get("", {"per_page": 1, "_fields": "id"}).headers.get("x-wp-total", "")
        return int(total) if total.isdecimal() else None

    def fetch(self, keys: Sequence[str]) -> Iterator[tuple[str, str, Document]]:
        reply = self._get("", {"include": ",".join(keys), "per_page": _PAGE, "_embed": "author,wp:term"})
        for post in _posts(reply):
            if not is_post(post):
                raise unexpected(reply, "whole WordPress posts")
            yield label(post["id"]), article_id(post.get("guid") or post["link"], post["id"]), post

    def is_gone(self, key: str) -> bool:
        reply = self._get(f"/{key}", {"_fields": "id"}, expected=(401, 403, 404))
        return (reply.status, label(dig(reply.json(), "code"))) in _GONE

    def held(self, store: Store) -> dict[str, str]:
        prefixes = [f"{scheme}://{www}{self._site}/?p=" for scheme in ("http", "https") for www in ("", "www.")]
        ids = (row["id"] for row in store.stream("sync/standing_ids", prefixes=prefixes))
        return {number: it for it in ids if (number := it.rpartition("=")[2]).isdecimal()}

    def _list(self, filters: dict[str, str]) -> Iterator[tuple[str, str]]:
        query = {**filters, "per_page": _PAGE, "orderby": "id", "order": "asc", "_fields": "id,modified_gmt"}
        previous: list[Document] = []
        for page in count(1):
            reply = self._get("", {**query, "page": page}, expected=(400,))
            if dig(reply.json(), "code") == "rest_post_invalid_page_number":
                return
            posts = _posts(reply)
            if posts and posts == previous:
                raise unexpected(reply, "a new page of posts, as if a cache ignored the query")
            yield from ((label(post["id"]), label(post.get("modified_gmt"))) for post in posts)
            if not posts or reply.headers.get("x-wp-totalpages") == str(page):
                return
            previous = posts

    def _get(self, path: str, query: dict[str, str | int], expected: Sequence[int] = ()) -> Reply:
        # This form works with and without pretty permalinks.
        return self.client.get(f"{self.name}/", {"rest_route": f"/wp/v2/posts{path}", **query}, expected=expected)


def _posts(reply: Reply) -> list[Document]:
    value = reply.json()
    posts = [as_document(post) for post in as_list(value)]
    if not isinstance(value, list) or not all(isinstance(post.get("id"), int) for post in posts):
        raise unexpected(reply, "a list of WordPress posts")
    return posts
