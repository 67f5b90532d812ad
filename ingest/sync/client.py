"""Polite HTTP: a steady rate, retries, and limits on a reply's size and time."""

import time
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from importlib.metadata import version
from typing import Any

import httpx2

from ...core.errors import Denied, InputError, Unavailable
from ..readers.items import Unreadable
from ..readers.json_files import decode
from ..readers.options import MOST_FEED_BYTES

ATTEMPTS = 5
FIRST_WAIT_SECONDS = 1.0
_LONGEST_WAIT_SECONDS = 300
_REPLY_SECONDS = 120
_WORTH_RETRYING = frozenset({408, 429, 500, 502, 503, 504, 520, 521, 522, 523, 524})


@dataclass(frozen=True, slots=True)
class Reply:
    status: int
    headers: Mapping[str, str]
    content: bytes
    url: str

    def json(self) -> Any:
        """None when the reply is not JSON, as a firewall's or a maintenance page is not."""
        try:
            return decode(self.content.removeprefix(b"\xef\xbb\xbf"))
        except Unreadable:
            return None


def checked_address(url: str) -> httpx2.URL:
    try:
        address = httpx2.URL(url)
    except httpx2.InvalidURL:
        address = httpx2.URL()
    if address.scheme not in ("http", "https") or not address.host:
        raise InputError("The address must begin with https:// or http:// and name a host.", code="bad_address")
    return address


def shown(url: str) -> str:
    """A private feed's key is in its address's query or user name, so messages leave those out."""
    return str(httpx2.URL(url).copy_with(query=None, fragment=None, userinfo=b""))


def unexpected(reply: Reply, wanted: str) -> Unavailable:
    return Unavailable(f"{shown(reply.url)} did not answer with {wanted}. Check the address.", code="bad_reply")


class Client:
    def __init__(self, per_minute: int, token: str | None = None) -> None:
        headers = {"User-Agent": f"saidwhen/{version('saidwhen')}"}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        # httpx2 drops the token when a redirect leaves the origin.
        self._http = httpx2.Client(headers=headers, timeout=30, follow_redirects=True, max_redirects=5)
        self._gap = 60 / per_minute
        self._next_at = 0.0

    def close(self) -> None:
        self._http.close()

    def get(
        self,
        url: str,
        params: Mapping[str, str | int] | None = None,
        *,
        headers: Mapping[str, str] | None = None,
        expected: Collection[int] = (),
    ) -> Reply:
        """A reply with status 200 or one of `expected`. Anything else is an error."""
        cause = ""
        for attempt in range(ATTEMPTS):
            time.sleep(max(0, self._next_at - time.monotonic()))
            self._next_at = time.monotonic() + self._gap
            wait = FIRST_WAIT_SECONDS * 2**attempt
            try:
                reply = self._once(url, params, headers)
            except httpx2.RequestError as error:
                cause = f"{type(error).__name__}: {error}"
            else:
                if reply.status == 200 or reply.status in expected:
                    return reply
                cause = f"status {reply.status}"
                if reply.status in (401, 403):
                    raise Denied(f"{shown(url)} refuses access ({cause}). Check the token or the site's API settings.")
                if reply.status not in _WORTH_RETRYING:
                    raise Unavailable(f"{shown(url)} answered with {cause}. Check the address.", code="bad_reply")
                # Without a stated time, the waits for a rate limit add up to more than its minute.
                wait = _retry_after(reply) or (5 * wait if reply.status == 429 else wait)
            self._next_at = max(self._next_at, time.monotonic() + wait)
            if wait > _LONGEST_WAIT_SECONDS:
                break
        raise Unavailable(f"{shown(url)} keeps failing ({cause}). The next sync goes on from where this one stopped.")

    def _once(self, url: str, params: Mapping[str, str | int] | None, headers: Mapping[str, str] | None) -> Reply:
        deadline, content = time.monotonic() + _REPLY_SECONDS, bytearray()
        with self._http.stream("GET", url, params=params, headers=headers) as response:
            for chunk in response.iter_bytes():
                content += chunk
                if len(content) > MOST_FEED_BYTES:
                    raise Unavailable(f"{shown(url)} sent more than the limit of {MOST_FEED_BYTES:,} bytes.")
                if time.monotonic() > deadline:
                    raise httpx2.ReadTimeout(f"no whole reply in {_REPLY_SECONDS} seconds")
        return Reply(response.status_code, response.headers, bytes(content), str(response.url))


def _retry_after(reply: Reply) -> float:
    value = reply.headers.get("retry-after", "")
    try:
        return int(value) if value.isdigit() else (parsedate_to_datetime(value) - datetime.now(UTC)).total_seconds()
    except (ValueError, TypeError):
        return 0
