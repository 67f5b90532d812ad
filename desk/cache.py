"""Answers to repeated questions. Each key holds the epoch, so no change needs to find and clear an entry."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from threading import Lock
from weakref import WeakValueDictionary

import msgspec

from ..core.answers import Answer

_MOST_ANSWERS = 1_000


@dataclass(frozen=True)
class Served:
    answer: Answer
    expires: float = math.inf
    """On the monotonic clock. Set when asking again might do better: a model failed, or the queue had no room."""

    @cached_property
    def json(self) -> bytes:
        return msgspec.json.encode(self.answer)


class AnswerCache:
    def __init__(self) -> None:
        self._lock = Lock()
        self._epoch = -1
        self._answers: OrderedDict[bytes, Served] = OrderedDict()
        self._making: WeakValueDictionary[tuple[int, bytes], Lock] = WeakValueDictionary()

    def get(self, epoch: int, key: bytes) -> Served | None:
        with self._lock:
            served = self._answers.get(key)
            if not served or epoch != self._epoch or served.expires < time.monotonic():
                return None
            self._answers.move_to_end(key)
            return served

    def get_or_make(self, epoch: int, key: bytes, make: Callable[[], Served]) -> tuple[Served, bool]:
        """The answer, and whether it is a repeat. A crowd that asks one new question waits for one answer."""
        with self._lock:
            making = self._making.setdefault((epoch, key), Lock())
        with making:
            if served := self.get(epoch, key):
                return served, True
            served = make()
            self._put(epoch, key, served)
            return served, False

    def _put(self, epoch: int, key: bytes, served: Served) -> None:
        with self._lock:
            if epoch != self._epoch:
                self._epoch = epoch
                self._answers.clear()
            self._answers[key] = served
            if len(self._answers) > _MOST_ANSWERS:
                self._answers.popitem(last=False)
