"""Tells the newsroom that something joined the queue, without making a reader wait."""

import logging
import urllib.request
from collections.abc import Mapping
from http.client import HTTPException
from threading import BoundedSemaphore, Thread

import msgspec

_TIMEOUT_SECONDS = 3
_in_flight = BoundedSemaphore(32)
_logger = logging.getLogger("saidwhen.desk")


def notify(url: str, event: Mapping[str, object]) -> None:
    """At most once: the queue is the record, and this is only a bell."""
    if _in_flight.acquire(blocking=False):
        # Not a daemon, so that a command's last notice is sent before its process ends.
        Thread(target=_post, args=(url, msgspec.json.encode(event)), name="webhook", daemon=False).start()
    else:
        _logger.warning("The webhook is too slow, so a notice was dropped. Its item is in the queue.")


def _post(url: str, body: bytes) -> None:
    try:
        request = urllib.request.Request(url, body, {"Content-Type": "application/json"})
        urllib.request.urlopen(request, timeout=_TIMEOUT_SECONDS).close()
    except (OSError, HTTPException, ValueError) as error:
        # The address is left out, since such addresses often hold a secret.
        _logger.warning("The webhook failed (%s). The item is in the queue.", type(error).__name__)
    finally:
        _in_flight.release()
