"""A move, made on the event loop: the one request that is too common to be handed to a thread.

It does what ``Play.move`` does, but reads nothing. It trusts memory for the key's seat and for the match,
since the append fails if the log has grown. On any doubt or failure, ``Play.move`` takes the request over.
"""

import asyncio
import logging
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from queue import SimpleQueue

from tenfold.core.game import Json
from tenfold.match.frames import summary
from tenfold.match.match import Match
from tenfold.server.answers import to_json
from tenfold.server.rooms import Place, Rooms
from tenfold.server.workers import Workers
from tenfold.service import Conflict
from tenfold.service.keys import key_hash
from tenfold.service.tables import Tables
from tenfold.store.database import Database
from tenfold.store.moves import append_all
from tenfold.store.tables import state_row

#: Passes on that a table has changed, with the frames that have been made of it, and their version.
Tell = Callable[[str, Mapping[Place, str], int], None]

#: How long one table's computers may think before other tables get a turn.
_SLICE_SECONDS = 0.01
#: While moves come together, the writer waits this long between commits, so that each takes several.
_PAUSE_SECONDS = 0.008
#: Keeps a statement under any limit on parameters.
_MOST_IN_A_COMMIT = 100

_log = logging.getLogger(__name__)


class Moves:
    def __init__(
        self, tables: Tables, database: Database, workers: Workers, rooms: Rooms, tell: Tell
    ) -> None:
        self._tables, self._workers, self._rooms, self._tell = tables, workers, rooms, tell
        self._writer, self._queue = Writer(database), asyncio.Lock()

    async def make(self, language: str, key: str, id: str, move: str, version: int) -> str | None:
        """The mover's frame as JSON, once the move is stored. None if it is not known to be."""
        async with self._workers.turn_at(id):
            await self._give_way()
            # A refusal may be memory's mistake, if another server has moved the game on.
            with suppress(Conflict, ValueError), self._tables.borrow(id, key_hash(key)) as (table, party):
                match, since = table.match, table.match.version
                match.move(party, move, version, replies=False)
                await self._play_computers(match)
                self._tables.note_time(match)

                mine = party, since, language
                frames = {
                    place: to_json(table.frame(*place[:2]), place[2])
                    for place in {mine, *self._rooms.places(id)}
                }
                await self._writer.store(state_row(id, since, match.unsaved, summary(match)))
                match.unsaved = []
                self._tell(id, frames, match.version)
                return frames[mine]
        return None

    async def _play_computers(self, match: Match) -> None:
        began = time.perf_counter()
        while match.play_computer():
            if time.perf_counter() - began > _SLICE_SECONDS:
                await self._give_way()
                began = time.perf_counter()

    async def _give_way(self) -> None:
        """Moves are made one to a pass of the loop, so that those already stored are answered in between."""
        async with self._queue:
            await asyncio.sleep(0)


class Writer:
    """A thread that waits for the disk. Moves that come meanwhile share its next commit."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: SimpleQueue[tuple[Json, asyncio.Future[bool]]] = SimpleQueue()
        threading.Thread(target=self._write, name="writer", daemon=True).start()

    async def store(self, row: Json) -> None:
        self._waiting.put((row, stored := asyncio.get_running_loop().create_future()))
        if not await stored:
            raise Conflict

    def _write(self) -> None:
        while True:
            batch = [self._waiting.get()]
            while len(batch) < _MOST_IN_A_COMMIT and not self._waiting.empty():
                batch.append(self._waiting.get())
            try:
                stored = append_all(self._database, [row for row, _ in batch])
            except Exception:
                _log.exception("A commit failed through a fault in Tenfold.")
                stored = set()
            # The loop is closed if the server has stopped.
            with suppress(RuntimeError):
                batch[0][1].get_loop().call_soon_threadsafe(_settle, batch, stored)
            if len(batch) + self._waiting.qsize() > 1:
                time.sleep(_PAUSE_SECONDS)


def _settle(batch: list[tuple[Json, asyncio.Future[bool]]], stored: set[str]) -> None:
    for row, future in batch:
        if not future.cancelled():
            future.set_result(row["id"] in stored)
