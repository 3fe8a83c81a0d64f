"""Moves that come during one commit are made together after it, and share the next.

That spares commits, and a move is cheaper straight after another, while its code is in the processor's cache.
"""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from tenfold.core.game import Json
from tenfold.store.database import Database
from tenfold.store.moves import append_all

T = TypeVar("T")

#: A batch holds the event loop, for a millisecond or two a move.
MOST_MOVES = 50

_log = logging.getLogger(__name__)


class Batches:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Not one of the requests' threads, which could all be waiting for a table that waits for this commit.
        self._writer = ThreadPoolExecutor(1, "writer")
        self._waiting: list[asyncio.Future[None]] = []
        self._rows: list[tuple[Json, asyncio.Future[bool]]] = []
        self._running: asyncio.Task[None] | None = None

    def join(self) -> asyncio.Future[None]:
        """Done when the next batch begins."""
        self._waiting.append(begun := asyncio.get_running_loop().create_future())
        self._running = self._running or asyncio.create_task(self._run())
        return begun

    def store(self, row: Json) -> asyncio.Future[bool]:
        """Whether the row was stored. Nothing may be awaited between :meth:`join` and this."""
        self._rows.append((row, stored := asyncio.get_running_loop().create_future()))
        return stored

    async def _run(self) -> None:
        while joined := self._waiting[:MOST_MOVES]:
            del self._waiting[:MOST_MOVES]
            for begun in joined:
                _settle(begun, None)
            # The loop runs what is ready in order, so each has made its move by the time that this goes on.
            await asyncio.sleep(0)
            rows, self._rows = self._rows, []
            stored = await self._commit([row for row, _ in rows]) if rows else set()
            for row, future in rows:
                _settle(future, row["id"] in stored)
            # This batch's answers and frames go out before the next holds the loop.
            await asyncio.sleep(0)
        self._running = None

    async def _commit(self, rows: list[Json]) -> set[str]:
        try:
            return await asyncio.wrap_future(self._writer.submit(append_all, self._database, rows))
        except Exception:
            _log.exception("A commit failed through a fault in Tenfold.")
            return set()


def _settle(future: asyncio.Future[T], result: T) -> None:
    if not future.cancelled():
        future.set_result(result)
