"""Telling people who asked that it is their turn, once a turn and never on a move's own path."""

import asyncio
import logging
import time
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Annotated, NamedTuple, TypedDict

from tenfold import locale
from tenfold.core import checks
from tenfold.core.game import Json
from tenfold.core.messages import _, joined
from tenfold.match.errors import NotAllowed
from tenfold.match.setup import PACES
from tenfold.server import push_services
from tenfold.server.answers import to_json
from tenfold.server.rooms import Rooms
from tenfold.service import Service, StoreFailure
from tenfold.service.arguments import line
from tenfold.service.errors import NotFound
from tenfold.service.keys import key_hash, new_id
from tenfold.service.operations import operation
from tenfold.service.turns import Turn
from tenfold.store import SqlStore
from tenfold.store.push import SqlPush, Subscription

#: A table is looked at after one or two of these, by when someone who is opening it has connected.
ROUND_SECONDS = 1
#: The pauses before each try at a service that is busy or out of reach.
TRY_AFTER_SECONDS = (0, 15, 120)
_THREADS = 4
_GONE = (404, 410)

_log = logging.getLogger(__name__)


class Alerts(TypedDict):
    #: The server's VAPID key, or None if it can send no alerts.
    key: str | None
    endpoint: str | None
    #: What its notices call this key, among those that share a browser.
    device: str


class Renewed(TypedDict):
    endpoint: str


class _Alert(NamedTuple):
    to: Subscription
    table_id: str
    began: int
    seat: int


class Push:
    def __init__(
        self, service: Service, store: SqlStore, rooms: Rooms, others: Collection[str], public_url: str | None
    ) -> None:
        self._service, self._store, self._kept, self._rooms = service, store, SqlPush(store.database), rooms
        self._others, self._contact = others, push_services.contact(public_url)
        self._available = push_services.is_available()
        self._changed: set[str] = set()
        self._ripe: set[str] = set()
        #: For each push service, the time that its last Retry-After named.
        self._quiet_until: dict[str, float] = {}
        self._threads = ThreadPoolExecutor(_THREADS, "push")
        self._sending: set[asyncio.Task[None]] = set()

    @operation("GET", "/push", offline=False)
    def push(self, key: str, accepted: str | None = None) -> Alerts:
        public = push_services.public_key(self._signing_key()) if self._available else None
        device = key_hash(key)
        if accepted:
            self._kept.set_language(device, accepted)
        return {"key": public, "endpoint": self._kept.endpoint(device), "device": new_id("device", device)}

    @operation("POST", "/push", offline=False)
    def subscribe(
        self, key: str, endpoint: object = None, keys: object = None, accepted: str | None = None
    ) -> Alerts:
        device = key_hash(key)
        self._kept.subscribe(Subscription(device, self._store.owner(device), *self._checked(endpoint, keys)))
        return self.push(key, accepted)

    @operation("POST", "/push/renewal", offline=False, guessable=True)
    def renew_subscription(
        self,
        old: Annotated[str, line("old", push_services.MAX_ENDPOINT_LENGTH)],
        auth: Annotated[str, line("auth", 100)],
        endpoint: str,
        keys: object,
    ) -> Renewed:
        """A browser has replaced its subscription. Its worker has no key, so the old one's secret serves."""
        if not self._kept.renew(old, auth, *self._checked(endpoint, keys)):
            raise NotFound(_("There is no such subscription."))
        return {"endpoint": endpoint}

    @operation("DELETE", "/push", offline=False)
    def unsubscribe(self, key: str) -> Alerts:
        self._kept.unsubscribe(key_hash(key))
        return self.push(key)

    def _checked(self, endpoint: object, keys: object) -> tuple[str, str, str]:
        if not self._available:
            raise NotAllowed(
                _("This server can't send turn alerts. Its host can install pywebpush for that.")
            )
        if not isinstance(endpoint, str) or not push_services.is_allowed(endpoint, self._others):
            raise ValueError(
                _(
                    "This browser's push service is not one that the server knows. Its host can allow it "
                    "with --push-service."
                )
            )
        given = checks.fields(keys, "keys", ("p256dh", "auth"))
        return endpoint, *push_services.read_keys(given.get("p256dh"), given.get("auth"))

    def changed(self, table_id: str) -> None:
        if self._available:
            self._changed.add(table_id)

    async def tell(self) -> None:
        ripe, self._ripe, self._changed = self._ripe, self._changed - self._ripe, set()
        if not ripe:
            return
        present = {table_id: self._rooms.connected(table_id) for table_id in ripe}
        # Not among the senders, where a service that hangs would hold it up.
        alerts, failed = await asyncio.to_thread(self._gather, present)
        self._changed |= failed
        for alert in alerts:
            task = asyncio.create_task(self._deliver(alert))
            self._sending.add(task)
            task.add_done_callback(self._sending.discard)

    def close(self) -> None:
        for task in self._sending:
            task.cancel()
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _gather(self, present: dict[str, list[int]]) -> tuple[list[_Alert], set[str]]:
        alerts, failed = [], set()
        for table_id, seats in present.items():
            try:
                alerts += self._alerts(table_id, seats)
            except StoreFailure:
                failed.add(table_id)
            except ValueError:
                pass  # The table has gone.
        return alerts, failed

    def _alerts(self, table_id: str, present: Collection[int]) -> list[_Alert]:
        turn = self._service.turn(table_id, present, fresh=False)
        found = self._kept.at_table(table_id, turn.awaited) if turn else []
        # Another server may have moved the game on, and then the next turn is for it to tell.
        if not turn or not found or turn != self._service.turn(table_id, present):
            return []
        allowed = [(seat, to) for seat, to in found if push_services.is_allowed(to.endpoint, self._others)]
        is_first = allowed and self._kept.claim(table_id, turn.began)
        return [_Alert(to, table_id, turn.began, seat) for seat, to in allowed] if is_first else []

    async def _deliver(self, alert: _Alert) -> None:
        service = str(push_services.origin_of(alert.to.endpoint))
        for pause in TRY_AFTER_SECONDS:
            await asyncio.sleep(max(pause, self._quiet_until.get(service, 0) - time.time()))
            with suppress(StoreFailure):
                if await asyncio.get_running_loop().run_in_executor(
                    self._threads, self._send, alert, service
                ):
                    return
        _log.warning("The push service %s is busy or out of reach.", service)

    def _send(self, alert: _Alert, service: str) -> bool:
        """False if it is worth trying again. By now the turn may have been played, or the device gone."""
        to, table_id, began, seat = alert
        try:
            turn = self._service.turn(table_id)
        except ValueError:
            return True
        if not (turn and turn.began == began and seat in turn.awaited):
            return True
        if (seat, to) not in self._kept.at_table(table_id, [seat]):
            return True
        status, wait = push_services.send(
            to,
            to_json(
                _notice(table_id, turn, seat, to.device, self._service.turns_waiting(to.owner)),
                locale.choose([to.language]),
            ),
            signing_key=self._signing_key(),
            contact=self._contact,
            # The service sees this, and has no need of the game's id.
            topic=new_id(to.auth, to.device, table_id),
            ttl=max(PACES.values()),
        )
        if status is None or status == 429 or status >= 500:
            self._quiet_until[service] = max(self._quiet_until.get(service, 0), time.time() + wait)
            return False
        if status in _GONE:
            self._kept.lapse(to.endpoint)
        elif status >= 300:
            # The rest of the address is the device's secret.
            _log.warning("The push service %s answered %d.", service, status)
        return True

    def _signing_key(self) -> str:
        return self._kept.signing_key(push_services.new_signing_key)


def _notice(table_id: str, turn: Turn, seat: int, device: str, waiting: int) -> Json:
    title = (
        _("{game} is ready to go on", game=turn.title)
        if turn.between_rounds
        else _("Your turn at {game}", game=turn.title)
    )
    body = joined([_("With {names}", names=joined(turn.awaited[seat], ", ")), turn.headline], " · ")
    return {
        "game": table_id,
        "title": title,
        "body": body,
        "turns": waiting,
        "device": new_id("device", device),
    }
