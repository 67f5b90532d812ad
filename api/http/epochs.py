"""Reads an archive's epoch for every request, at the cost of one query for each crowd of them."""

import asyncio
import time
from collections.abc import Callable, Sized
from concurrent.futures import ThreadPoolExecutor

from ...core.errors import Unavailable

_PATIENCE_SECONDS = 4
# A request takes two turns of the event loop to come from its socket to the crowd.
_QUIET_TURNS = 3
_MOST_GATHERING_SECONDS = 0.005
_Line = tuple[str, asyncio.AbstractEventLoop]


class Epochs:
    """A request shares only a read that starts after it arrived, so it never misses an earlier kill switch."""

    def __init__(self, read: Callable[[str], int]) -> None:
        self._read = read
        # Threads of its own, so that slow answers cannot starve it.
        self._threads = ThreadPoolExecutor(8, thread_name_prefix="epoch")
        self._waiting: dict[_Line, list[asyncio.Future[int]]] = {}
        self._readers: dict[_Line, asyncio.Task[None]] = {}

    def of(self, archive: str) -> asyncio.Future[int]:
        loop = asyncio.get_running_loop()
        future: asyncio.Future[int] = loop.create_future()
        line = (archive, loop)
        self._waiting.setdefault(line, []).append(future)
        if line not in self._readers:
            self._readers[line] = loop.create_task(self._read_while_wanted(line))
        return future

    async def _read_while_wanted(self, line: _Line) -> None:
        archive, _ = line
        try:
            while line in self._waiting:
                await _let_gather(self._waiting[line])
                crowd = self._waiting.pop(line)
                try:
                    epoch = await self._read_in_time(archive)
                except Exception as error:
                    # Those who came meanwhile would only wait as long again for the same news.
                    for future in (*crowd, *self._waiting.pop(line, ())):
                        if not future.done():
                            future.set_exception(error)
                else:
                    for future in crowd:
                        if not future.done():
                            future.set_result(epoch)
        finally:
            del self._readers[line]

    async def _read_in_time(self, archive: str) -> int:
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(self._threads, self._read, archive)
        except TimeoutError:
            raise Unavailable(f"Neo4j did not answer in {_PATIENCE_SECONDS} seconds.") from None


async def _let_gather(crowd: Sized) -> None:
    """A read costs as much as ten cached answers, so it waits for those who are already at the door. It never idles."""
    deadline, quiet = time.monotonic() + _MOST_GATHERING_SECONDS, 0
    while quiet < _QUIET_TURNS and time.monotonic() < deadline:
        before = len(crowd)
        await asyncio.sleep(0)
        quiet = quiet + 1 if len(crowd) == before else 0
