"""Reads an archive's epoch for every request, at the cost of one query for each crowd of them."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from ...core.errors import Unavailable

_PATIENCE_SECONDS = 4


class Epochs:
    """A request shares only a read that starts after it arrived, so it never misses an earlier kill switch."""

    def __init__(self, read: Callable[[str], int]) -> None:
        self._read = read
        # Threads of its own, so that slow answers cannot starve it.
        self._threads = ThreadPoolExecutor(8, thread_name_prefix="epoch")
        self._waiting: dict[str, list[asyncio.Future[int]]] = {}
        self._readers: dict[str, asyncio.Task[None]] = {}

    def of(self, archive: str) -> asyncio.Future[int]:
        loop = asyncio.get_running_loop()
        future: asyncio.Future[int] = loop.create_future()
        self._waiting.setdefault(archive, []).append(future)
        if archive not in self._readers:
            self._readers[archive] = loop.create_task(self._read_while_wanted(archive))
        return future

    async def _read_while_wanted(self, archive: str) -> None:
        try:
            while crowd := self._waiting.pop(archive, None):
                try:
                    epoch = await self._read_in_time(archive)
                except Exception as error:
                    # Those who came meanwhile would only wait as long again for the same news.
                    for future in (*crowd, *self._waiting.pop(archive, ())):
                        if not future.done():
                            future.set_exception(error)
                else:
                    for future in crowd:
                        if not future.done():
                            future.set_result(epoch)
        finally:
            del self._readers[archive]

    async def _read_in_time(self, archive: str) -> int:
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(self._threads, self._read, archive)
        except TimeoutError:
            raise Unavailable(f"Neo4j did not answer in {_PATIENCE_SECONDS} seconds.") from None
