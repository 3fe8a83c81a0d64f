"""A move, made on the event loop: the one request that is too common to be handed to a thread.

It does what ``Play.move`` does, but reads nothing. It trusts memory for the key's seat and for the match,
since the append fails if the log has grown. On any doubt or failure, ``Play.move`` takes the request over.
"""

import time
from collections.abc import Callable, Mapping
from contextlib import suppress

from tenfold.match.frames import summary
from tenfold.match.match import Match
from tenfold.server.answers import to_json
from tenfold.server.batches import Batches
from tenfold.server.rooms import Place, Rooms
from tenfold.server.workers import Workers
from tenfold.service import Conflict
from tenfold.service.keys import key_hash
from tenfold.service.tables import Tables
from tenfold.store.database import Database
from tenfold.store.tables import state_row

#: Passes on that a table has changed, with the frames that have been made of it, and their version.
Tell = Callable[[str, Mapping[Place, bytes], int], None]

#: How long one table's computers may think before the rest is left to the next batch.
_SLICE_SECONDS = 0.02


class Moves:
    def __init__(
        self, tables: Tables, database: Database, workers: Workers, rooms: Rooms, tell: Tell
    ) -> None:
        self._tables, self._workers, self._rooms, self._tell = tables, workers, rooms, tell
        self._batches = Batches(database)

    async def make(self, language: str, key: str, id: str, move: str, version: int) -> bytes | None:
        """The mover's frame as JSON, once the move is stored. None if it is not known to be."""
        async with self._workers.turn_at(id):
            await self._batches.join()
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
                if not await self._batches.store(state_row(id, since, match.unsaved, summary(match))):
                    return None
                match.unsaved = []
                self._tell(id, frames, match.version)
                return frames[mine]
        return None

    async def _play_computers(self, match: Match) -> None:
        began = time.perf_counter()
        while match.play_computer():
            if time.perf_counter() - began > _SLICE_SECONDS:
                await self._batches.join()
                began = time.perf_counter()
