"""The `[server]` and `[access]` tables, and the rate limiter."""

import ipaddress
import time
from collections import OrderedDict
from collections.abc import Hashable
from functools import lru_cache
from typing import Annotated

import msgspec
from msgspec import Meta

_Positive = Annotated[int, Meta(ge=1)]
_MOST_CALLERS = 100_000


class ServerSettings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    hosts: tuple[str, ...] = ()
    """The public names of a proxy in front. With any, no request counts as local."""
    max_requests: _Positive = 128
    max_body_bytes: _Positive = 1_000_000


class AccessSettings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    open_routes: tuple[str, ...] = ()
    """Reader routes that need no token on a public address, by the word after `/v1/ARCHIVE/`; "*" is all of them."""
    origins: tuple[Annotated[str, Meta(pattern=r"^https?://[a-z0-9.:\[\]-]+$")], ...] = ()
    anonymous_per_minute: _Positive = 60
    token_per_minute: _Positive = 1_200


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


@lru_cache(maxsize=1024)
def is_public_address(host: str) -> bool:
    try:
        return not ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def network_of(address: str) -> str:
    """One IPv6 customer has a whole /64 to choose addresses from."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))


class RateLimiter:
    """A token bucket for each recent caller, in this worker's memory alone. Use it from the event loop."""

    def __init__(self) -> None:
        self._buckets: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def allows(self, caller: Hashable, per_minute: int) -> bool:
        now = time.monotonic()
        left, then = self._buckets.pop(caller, (per_minute, now))
        left = min(per_minute, left + (now - then) * per_minute / 60)
        self._buckets[caller] = (left - 1 if left >= 1 else left, now)
        if len(self._buckets) > _MOST_CALLERS:
            self._buckets.popitem(last=False)
        return left >= 1
