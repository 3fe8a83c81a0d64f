"""Web Push subscriptions, the key that signs for them, and which turns have been told."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from sqlalchemy import delete, func, select, update

from tenfold.store.database import Database
from tenfold.store.schema import push_keys, seat_keys, states, subscriptions
from tenfold.store.upsert import upsert

_LAPSED = "lapsed "


class Subscription(NamedTuple):
    device: str
    owner: str
    endpoint: str
    p256dh: str
    auth: str
    #: That of the device when it last subscribed or asked about its alerts.
    language: str = "en"


class SqlPush:
    def __init__(self, database: Database) -> None:
        self._read, self._write = database.read, database.write

    def signing_key(self, make: Callable[[], str]) -> str:
        """Of servers that make one at once, all end up with the first."""
        while not (rows := self._read(select(push_keys.c.private))):
            self._write(
                lambda connection: upsert(connection, push_keys, [{"id": 1, "private": make()}], "id")
            )
        return str(rows[0][0])

    def endpoint(self, device: str) -> str | None:
        rows = self._read(select(subscriptions.c.endpoint).filter_by(device=device))
        return rows[0][0] if rows and not rows[0][0].startswith(_LAPSED) else None

    def subscribe(self, subscription: Subscription) -> None:
        """People who share a browser share its endpoint."""
        row = subscription._asdict()
        self._write(lambda connection: upsert(connection, subscriptions, [row], *Subscription._fields[1:]))

    def set_language(self, device: str, language: str) -> None:
        stale = subscriptions.c.device == device, subscriptions.c.language != language
        if self._read(select(subscriptions.c.device).where(*stale)):
            change = update(subscriptions).where(*stale).values(language=language)
            self._write(lambda connection: connection.execute(change))

    def renew(self, old: str, old_auth: str, endpoint: str, p256dh: str, auth: str) -> bool:
        found = update(subscriptions).where(subscriptions.c.endpoint.in_([old, _LAPSED + old]))
        change = found.filter_by(auth=old_auth).values(endpoint=endpoint, p256dh=p256dh, auth=auth)
        return bool(self._write(lambda connection: connection.execute(change).rowcount))

    def unsubscribe(self, device: str) -> None:
        self._write(lambda connection: connection.execute(delete(subscriptions).filter_by(device=device)))

    def lapse(self, endpoint: str) -> None:
        """The row stays, since a browser may renew a subscription only after its service has dropped it."""
        change = update(subscriptions).filter_by(endpoint=endpoint).values(endpoint=_LAPSED + endpoint)
        self._write(lambda connection: connection.execute(change))

    def at_table(self, table_id: str, seats: Collection[int]) -> list[tuple[int, Subscription]]:
        """Of those who have one of these seats, and have not taken the game off their list."""
        query = (
            select(seat_keys.c.seat, subscriptions)
            .join_from(seat_keys, subscriptions, seat_keys.c.hash == subscriptions.c.owner)
            .where(seat_keys.c.table_id == table_id, seat_keys.c.seat.in_(list(seats)), ~seat_keys.c.hidden)
        )
        return [(seat, Subscription(*rest)) for seat, *rest in self._read(query)]

    def claim(self, table_id: str, turn: int) -> bool:
        """True for the first to ask about a turn, on any server."""
        untold = update(states).where(states.c.table_id == table_id, func.coalesce(states.c.told, -1) < turn)
        return bool(self._write(lambda connection: connection.execute(untold.values(told=turn)).rowcount))
