"""Applying each table's pace, whether or not anyone is connected. Every server does it for every table."""

import logging

from tenfold.match.errors import Stale
from tenfold.server.rooms import Rooms
from tenfold.server.upkeep import Upkeep
from tenfold.server.workers import Workers
from tenfold.service import Service, StoreFailure
from tenfold.service.tables import Clock
from tenfold.store import heartbeat
from tenfold.store.cluster import Cluster

_log = logging.getLogger(__name__)


class Timekeeper:
    def __init__(
        self, service: Service, cluster: Cluster, workers: Workers, rooms: Rooms, upkeep: Upkeep, clock: Clock
    ) -> None:
        self._service, self._cluster, self._workers = service, cluster, workers
        self._rooms, self._upkeep, self._clock = rooms, upkeep, clock
        #: Damaged tables stay overdue, and are not worth replaying at every sweep.
        self._unreadable: set[str] = set()

    async def sweep(self) -> None:
        await self._workers.run(heartbeat.beat, self._cluster.database, self._service.extend_clocks)
        overdue = await self._workers.run(self._cluster.overdue, self._clock())
        for table_id in {*overdue, *self._rooms.short_handed()} - self._unreadable:
            present = self._rooms.connected(table_id)
            try:
                if await self._workers.at_table(table_id, self._service.keep_time, table_id, present):
                    self._upkeep.changed(table_id)
            except Stale:
                pass
            except StoreFailure:
                raise
            except Exception as error:
                # One bad table must not stop the others' clocks. Its error's words might quote a hand.
                self._unreadable.add(table_id)
                _log.warning("The clock of game %s has stopped: %s", table_id, type(error).__name__)
