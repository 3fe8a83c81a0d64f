"""Who watches each table from this server, and keeping them up to date."""

import asyncio
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from tenfold.core.messages import _
from tenfold.server.answers import Refused, refusal_of, to_json
from tenfold.server.workers import Workers
from tenfold.service import Service, StoreFailure
from tenfold.store.cluster import Connected

#: A party, the version that it last saw and its language, which together settle its next frame.
Place = tuple[int, int | None, str]


@dataclass(eq=False, slots=True)
class Watcher:
    """One connection. It holds one frame at most: what a slow one misses comes together in its next."""

    party: int
    #: The version that it last saw.
    since: int | None
    seats: Collection[int]
    language: str
    #: Waiting to be sent, or being sent.
    frame: bytes | None = None
    refusal: Refused | None = None
    #: Set when there may be something to send.
    alert: asyncio.Event = field(default_factory=asyncio.Event)
    behind: bool = False
    greeted: bool = False
    #: At a live table, the seats of its people.
    expected: Collection[int] = ()

    def post(self, frame: bytes, version: int) -> None:
        self.frame, self.since, self.greeted = b'{"frame":%b}' % frame, version, True
        self.alert.set()

    @property
    def is_free(self) -> bool:
        return self.greeted and not self.frame

    @property
    def place(self) -> Place:
        return self.party, self.since, self.language


class Rooms:
    def __init__(self, service: Service, workers: Workers) -> None:
        self._service, self._workers = service, workers
        self._watchers: dict[str, list[Watcher]] = {}
        self._refreshing: dict[str, asyncio.Task[None]] = {}
        #: Tables that another process has changed, so that the store must be read.
        self._unread: set[str] = set()
        #: Who is connected to the other servers, as they last said.
        self.elsewhere: Connected = {}
        #: Set when someone comes or goes.
        self.stirred = asyncio.Event()

    @contextmanager
    def entered(self, table_id: str, watcher: Watcher) -> Iterator[None]:
        watchers = self._watchers.setdefault(table_id, [])
        watchers.append(watcher)
        try:
            yield
        finally:
            watchers.remove(watcher)
            if not watchers:
                del self._watchers[table_id]
                self._unread.discard(table_id)
            self.stir(table_id)

    def stir(self, table_id: str) -> None:
        """Someone has come or gone here."""
        self.stirred.set()
        self._alert(table_id)

    def tables(self) -> list[str]:
        return list(self._watchers)

    def here(self) -> Connected:
        return {table_id: self._seats(table_id) for table_id in self._watchers}

    def occupied(self) -> set[str]:
        return {*self._watchers, *self.elsewhere}

    def connected(self, table_id: str) -> list[int]:
        """The seats that are connected, to any server."""
        return sorted(self._seats(table_id).union(self.elsewhere.get(table_id, ())))

    def short_handed(self) -> list[str]:
        """The live tables that are watched from here and that someone is missing from."""
        return [
            table_id
            for table_id, watchers in self._watchers.items()
            if (expected := next((watcher.expected for watcher in watchers if watcher.expected), ()))
            and not set(expected).issubset(self.connected(table_id))
        ]

    def set_elsewhere(self, connected: Connected) -> None:
        before, self.elsewhere = self.elsewhere, connected
        for table_id in self._watchers:
            if before.get(table_id) != connected.get(table_id):
                self._alert(table_id)

    def places(self, table_id: str) -> list[Place]:
        """Those of the watchers who could be sent a frame at once."""
        return [watcher.place for watcher in self._watchers.get(table_id, ()) if watcher.is_free]

    def changed(self, table_id: str, frames: Mapping[Place, bytes] = {}, version: int = 0) -> None:
        """``frames`` are any that have been made already, of that version, as JSON."""
        for watcher in self._watchers.get(table_id, ()):
            if watcher.is_free and watcher.place in frames and table_id not in self._refreshing:
                watcher.post(frames[watcher.place], version)
            else:
                watcher.behind = True
        self.refresh(table_id)

    def changed_elsewhere(self, table_id: str) -> None:
        if table_id in self._watchers:
            self._unread.add(table_id)
            self.changed(table_id)

    def compare(self, table_ids: Sequence[str], versions: Mapping[str, int]) -> None:
        """Catch up with the stored versions, in case a change went untold or could not be read."""
        for table_id in table_ids:
            for watcher in self._watchers.get(table_id, ()):
                if table_id not in versions:
                    _refuse(watcher, Refused(404, _("There is no such game.")))
                elif watcher.behind or (watcher.greeted and versions[table_id] > (watcher.since or 0)):
                    self.changed_elsewhere(table_id)

    def start_afresh(self) -> None:
        """Games may have gone back in time, so forget them, and have everyone connect again."""
        self._service.forget()
        for watchers in self._watchers.values():
            for watcher in watchers:
                _refuse(watcher, Refused(503, _("The host has restored a backup. Connect again.")))

    def refresh(self, table_id: str) -> None:
        """Make frames for the watchers who are behind and can take one."""
        if table_id not in self._refreshing and self._ready(table_id):
            self._refreshing[table_id] = asyncio.create_task(self._refresh(table_id))

    async def _refresh(self, table_id: str) -> None:
        ready: list[Watcher] = []
        try:
            while ready := self._ready(table_id):
                for watcher in ready:
                    watcher.behind = False
                wanted = [watcher.place[:2] for watcher in ready]
                fresh = table_id in self._unread
                self._unread.discard(table_id)
                frames = await self._workers.at_table(table_id, self._service.frames, table_id, wanted, fresh)
                for watcher, frame in zip(ready, frames, strict=True):
                    if frame["version"] != watcher.since or not watcher.greeted:
                        watcher.post(to_json(frame, watcher.language), frame["version"])
        except StoreFailure:
            # They stay connected, and the next comparison tries again.
            for watcher in ready:
                watcher.behind = True
        except Exception as error:
            refusal = refusal_of(error)
            for watcher in ready:
                _refuse(watcher, refusal)
        finally:
            del self._refreshing[table_id]

    def _ready(self, table_id: str) -> list[Watcher]:
        return [
            watcher for watcher in self._watchers.get(table_id, ()) if watcher.behind and not watcher.frame
        ]

    def _seats(self, table_id: str) -> set[int]:
        return {seat for watcher in self._watchers.get(table_id, ()) for seat in watcher.seats}

    def _alert(self, table_id: str) -> None:
        for watcher in self._watchers.get(table_id, ()):
            watcher.alert.set()


def _refuse(watcher: Watcher, refusal: Refused) -> None:
    watcher.refusal = refusal
    watcher.alert.set()
