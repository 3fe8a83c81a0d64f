"""The WebSocket over which one client follows one table, or one live round."""

import asyncio
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from tenfold import locale
from tenfold.core import checks
from tenfold.core.messages import _
from tenfold.match.errors import NotAllowed
from tenfold.match.match import ONLOOKER
from tenfold.match.setup import HUMAN, LIVE
from tenfold.server.answers import Refused, from_json, language_of, refusal_of, to_json
from tenfold.server.limits import MINUTE, Allowance, Limits, client_of
from tenfold.server.rooms import Rooms, Watcher
from tenfold.server.upkeep import Upkeep
from tenfold.server.workers import Workers
from tenfold.service import Service
from tenfold.service.keys import is_round, key_hash
from tenfold.service.play import read_since

GREETING_SECONDS = 10
MESSAGE_BYTES = 1_000
#: A client that has taken nothing for this long, or twice as long at most, counts as gone.
SEND_SECONDS = 60
#: What sending may raise once the client has gone.
_GONE = (WebSocketDisconnect, OSError, RuntimeError)


class Live:
    def __init__(
        self,
        service: Service,
        workers: Workers,
        rooms: Rooms,
        upkeep: Upkeep,
        limits: Limits,
        requests: Allowance,
    ) -> None:
        self._service, self._workers, self._rooms, self._upkeep = service, workers, rooms, upkeep
        self._limits, self._requests = limits, requests
        self._open: Counter[str] = Counter()

    async def serve(self, socket: WebSocket) -> None:
        with suppress(*_GONE):
            await socket.accept()
            socket.state.language = language_of(socket.scope)
            try:
                with self._counted(client_of(socket.scope)):
                    await self._follow(socket, socket.path_params["id"])
            except WebSocketDisconnect:
                raise
            except Exception as error:
                refusal = refusal_of(error)
                told = {"error": str(refusal), "status": refusal.status}
                async with asyncio.timeout(SEND_SECONDS):
                    await _send(socket, to_json(told, socket.state.language))
                    await socket.close(1008)

    @contextmanager
    def _counted(self, client: str) -> Iterator[None]:
        self._requests.spend(client)
        if self._open[client] >= self._limits.sockets:
            raise Refused(429, _("Too many games are open from your address. Close some tabs."))
        if self._open.total() >= self._limits.all_sockets:
            raise Refused(429, _("The server is full. Try again in a few minutes."))
        self._open[client] += 1
        try:
            yield
        finally:
            self._open[client] -= 1
            if not self._open[client]:
                del self._open[client]

    async def _follow(self, socket: WebSocket, table_id: str) -> None:
        try:
            async with asyncio.timeout(GREETING_SECONDS):
                greeting = await _message(socket, "key", "since", "looking", "language")
        except TimeoutError:
            late = _("Send your key within {seconds} seconds of connecting.", seconds=GREETING_SECONDS)
            raise Refused(408, late) from None
        if language := greeting.get("language"):
            # A page can't set a WebSocket's headers.
            socket.state.language = locale.accepted(str(language))
        key, since = greeting.get("key"), read_since(greeting.get("since"))
        party = await self._workers.run(self._service.viewer, key, table_id)
        is_looking = checks.flag(greeting.get("looking", True), "looking")
        # A round waits for nobody, so it keeps no count of who is there.
        is_present = is_looking and party != ONLOOKER and not is_round(table_id)
        watcher = Watcher(party, since, [party] if is_present else [], socket.state.language)
        # Present before coming back, so that no computer can stand in between the two.
        with self._rooms.entered(table_id, watcher):
            if is_present:
                frame = await self._workers.at_table(table_id, self._service.connect, key, table_id)
                seats = list(enumerate(frame["seats"]))
                watcher.seats = [seat for seat, sitter in seats if sitter["mine"]]
                if frame["pace"] == LIVE:
                    watcher.expected = [seat for seat, sitter in seats if sitter["kind"] == HUMAN]
            self._rooms.stir(table_id)
            self._upkeep.changed(table_id)
            halves = [
                asyncio.create_task(half)
                for half in (self._hear(socket), self._tell(socket, key, table_id, watcher))
            ]
            try:
                await _until_gone(halves, watcher)
            finally:
                for half in halves:
                    half.cancel()
            endings = await asyncio.gather(*halves, return_exceptions=True)
        raise next(ending for ending in endings if isinstance(ending, Exception))

    async def _check_seat(self, key: object, table_id: str, party: int) -> None:
        """A seat can be given back, moved or signed out of while its connection stays open."""
        with suppress(NotAllowed):
            if await self._workers.run(self._service.viewer, key, table_id) == party:
                return
        seated = party != ONLOOKER
        raise NotAllowed(
            _("This seat is no longer open on this device.") if seated else _("You can watch no more.")
        )

    async def _hear(self, socket: WebSocket) -> None:
        messages = Allowance(
            self._limits.messages, MINUTE, _("Too many messages have come on this connection.")
        )
        while True:
            await _message(socket, "ping")
            messages.spend("")
            await _send(socket, b'{"pong":true}')

    async def _tell(self, socket: WebSocket, key: object, table_id: str, watcher: Watcher) -> None:
        told, hashed = None, key_hash(key)
        while await watcher.alert.wait():
            watcher.alert.clear()
            if watcher.refusal:
                raise watcher.refusal
            if watcher.frame:
                if not self._service.vouches_for(hashed, table_id):
                    await self._check_seat(key, table_id, watcher.party)
                await _send(socket, watcher.frame)
                watcher.frame = None
                self._rooms.refresh(table_id)
            elif told is None:
                continue
            if told != (connected := self._rooms.connected(table_id)):
                told = connected
                if watcher.party == ONLOOKER:
                    await self._check_seat(key, table_id, ONLOOKER)
                await _send(socket, to_json({"connected": connected}))


async def _until_gone(halves: Collection[asyncio.Task[None]], watcher: Watcher) -> None:
    """Until either half ends, or the same frame is found still unsent."""
    unsent = None
    while not (await asyncio.wait(halves, timeout=SEND_SECONDS, return_when=asyncio.FIRST_COMPLETED))[0]:
        if unsent and watcher.frame is unsent:
            raise WebSocketDisconnect
        unsent = watcher.frame


async def _send(socket: WebSocket, text: bytes) -> None:
    try:
        await socket.send_text(text.decode())
    except _GONE:
        raise WebSocketDisconnect from None


async def _message(socket: WebSocket, *keys: str) -> Mapping[str, Any]:
    event = await socket.receive()
    if event["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    text = event.get("bytes") or (event.get("text") or "").encode()
    if len(text) > MESSAGE_BYTES:
        raise Refused(413, _("The message is too large: the limit is {most} bytes.", most=MESSAGE_BYTES))
    return checks.fields(from_json(text), _("The request"), keys)
