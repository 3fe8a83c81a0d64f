"""What a server does between requests: keeping in step with others, keeping time, clearing out lobbies."""

import asyncio
import logging
import threading
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress

from tenfold.server.limits import HOUR
from tenfold.server.push import ROUND_SECONDS, Push
from tenfold.server.rooms import Place, Rooms
from tenfold.server.workers import Workers
from tenfold.service import Service, StoreFailure
from tenfold.store.cluster import SILENCE_SECONDS, Cluster
from tenfold.store.signals import KEYS_LOST, RESTORED

COMPARE_SECONDS = 1
POLL_SECONDS = 0.25
PURGE_SECONDS = 600
SWEEP_SECONDS = 2
#: The least time between two rounds of news, or of presence, so that a busy server sends them in batches.
_NEWS_PAUSE, _PRESENCE_PAUSE = 0.01, 0.2
#: News that someone came or went. All other news is a table's id.
_PRESENCE = "presence"

_log = logging.getLogger(__name__)


class Upkeep:
    def __init__(
        self, service: Service, cluster: Cluster, rooms: Rooms, workers: Workers, push: Push, lobby_hours: int
    ) -> None:
        self._cluster, self._rooms, self._run = cluster, rooms, workers.run
        self._service, self._push = service, push
        self._lobby_seconds = lobby_hours * HOUR
        self._news: set[str] = set()
        self._has_news, self._others_stirred = asyncio.Event(), asyncio.Event()
        self._published = False

    def changed(self, table_id: str, frames: Mapping[Place, bytes] = {}, version: int = 0) -> None:
        """Tell everyone who watches the table, on any server, and whoever is to move there."""
        self._push.changed(table_id)
        self._rooms.changed(table_id, frames, version)
        if self._rooms.elsewhere:
            self._queue(table_id)

    @asynccontextmanager
    async def running(self, keep_time: Callable[[], Awaitable[None]]) -> AsyncIterator[None]:
        chores = [
            _repeat(self._compare, POLL_SECONDS if self._cluster.must_poll else COMPARE_SECONDS),
            _repeat(self._look_elsewhere, COMPARE_SECONDS, self._others_stirred, _PRESENCE_PAUSE),
            _repeat(self._keep_publishing, SILENCE_SECONDS / 3, self._rooms.stirred, _PRESENCE_PAUSE),
            _repeat(self._tell, None, self._has_news, _NEWS_PAUSE),
            _repeat(self._heed_signals, POLL_SECONDS),
            _repeat(self._purge, PURGE_SECONDS),
            _repeat(keep_time, SWEEP_SECONDS),
            _repeat(self._push.tell, ROUND_SECONDS),
        ]
        tasks = [asyncio.create_task(chore) for chore in chores]
        stop = threading.Event()
        if self._cluster.carries_news:
            loop = asyncio.get_running_loop()

            def hear(topics: list[str]) -> None:
                loop.call_soon_threadsafe(self._hear, topics)

            threading.Thread(target=self._cluster.listen, args=(hear, stop), daemon=True).start()
        try:
            yield
        finally:
            stop.set()
            for task in tasks:
                task.cancel()
            self._push.close()
            # Everyone has been sent away by now.
            with suppress(StoreFailure):
                await self._publish()

    def _queue(self, topic: str) -> None:
        if self._cluster.carries_news:
            self._news.add(topic)
            self._has_news.set()

    def _hear(self, topics: list[str]) -> None:
        for topic in topics:
            if topic == _PRESENCE:
                self._others_stirred.set()
            else:
                self._rooms.changed_elsewhere(topic)

    async def _tell(self) -> None:
        if self._news:
            topics, self._news = list(self._news), set()
            await self._run(self._cluster.tell, topics)

    async def _compare(self) -> None:
        """This covers lost news, a database that was down, and SQLite and poolers, which carry no news."""
        if table_ids := self._rooms.tables():
            self._rooms.compare(table_ids, await self._run(self._cluster.versions, table_ids))
        if not self._rooms.elsewhere:
            # With nobody on another server it seldom finds anything, so a long list is compared less often.
            await asyncio.sleep(min(len(table_ids) / 250, SILENCE_SECONDS / 3))

    async def _heed_signals(self) -> None:
        given = await self._run(self._cluster.signals)
        if RESTORED in given:
            self._rooms.start_afresh()
        self._service.review_keys(lost=KEYS_LOST in given)

    async def _publish(self) -> int:
        here = self._rooms.here()
        if here or self._published:
            await self._run(self._cluster.publish, here)
            self._published = bool(here)
            self._queue(_PRESENCE)
        return len(here)

    async def _keep_publishing(self) -> None:
        """The whole list is written each time, so a long one is written less often."""
        await asyncio.sleep(min(await self._publish() / 500, SILENCE_SECONDS / 5))

    async def _look_elsewhere(self) -> None:
        self._rooms.set_elsewhere(await self._run(self._cluster.connected_elsewhere))

    async def _purge(self) -> None:
        await self._look_elsewhere()
        await self._run(self._cluster.purge, time.time() - self._lobby_seconds, self._rooms.occupied())


async def _repeat(
    chore: Callable[[], Awaitable[None]],
    seconds: float | None,
    sooner: asyncio.Event | None = None,
    pause: float = 0,
) -> None:
    """Do a chore now, and again after so many seconds or when ``sooner`` is set, whatever goes wrong."""
    sooner = sooner or asyncio.Event()
    while True:
        sooner.clear()
        try:
            await chore()
        except StoreFailure:
            pass  # The store has logged the cause.
        except Exception:
            _log.exception("A chore failed through a fault in Tenfold.")
        await asyncio.sleep(pause)
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await sooner.wait()
