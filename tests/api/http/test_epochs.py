import asyncio
import threading
from itertools import count

import pytest

from saidwhen.api.http import epochs
from saidwhen.core.errors import Unavailable


def test_a_crowd_shares_a_read_but_never_one_that_began_before_it_came():
    began, may_end, reads = threading.Event(), threading.Event(), []

    def read(_):
        reads.append(len(reads) + 1)
        began.set()
        may_end.wait()
        return len(reads)

    async def requests():
        shared = epochs.Epochs(read)
        early = [shared.of("a") for _ in range(3)]
        await asyncio.to_thread(began.wait)
        late = [shared.of("a") for _ in range(3)]
        late.pop().cancel()
        may_end.set()
        return await asyncio.gather(*early, *late)

    assert asyncio.run(requests()) == [1, 1, 1, 2, 2]


def test_requests_that_come_turn_after_turn_share_one_read(monkeypatch):
    monkeypatch.setattr(epochs, "_MOST_GATHERING_SECONDS", 60)
    reads = count(1)

    async def requests():
        shared, crowd = epochs.Epochs(lambda _: next(reads)), []
        for _ in range(20):
            crowd.append(shared.of("a"))
            await asyncio.sleep(0)
        return await asyncio.gather(*crowd)

    assert asyncio.run(requests()) == [1] * 20


def test_a_database_that_hangs_is_reported_and_then_recovers(monkeypatch):
    back = threading.Event()

    async def requests():
        shared = epochs.Epochs(lambda _: int(back.wait()))
        with monkeypatch.context() as patch:
            patch.setattr(epochs, "_PATIENCE_SECONDS", 0.05)
            with pytest.raises(Unavailable):
                await shared.of("a")
        back.set()
        return await shared.of("a")

    assert asyncio.run(requests()) == 1
