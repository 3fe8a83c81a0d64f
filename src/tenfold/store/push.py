"""Web Push subscriptions, the key that signs for them, and which turns have been told."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import delete, func, insert, select, update

from tenfold.service import Conflict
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


@dataclass
class SqlPush:
    db: Database

    def signing_key(self, make: Callable[[], str]) -> str:
        """Of servers that make one at once, all end up with the first."""
        while not (key := self.db.value(select(push_keys.c.private))):
            with suppress(Conflict):
                self.db.run(insert(push_keys), {"id": 1, "private": make()})
        return str(key)

    def endpoint(self, device: str) -> str | None:
        found = self.db.value(select(subscriptions.c.endpoint).filter_by(device=device))
        return found if found and not found.startswith(_LAPSED) else None

    def subscribe(self, subscription: Subscription) -> None:
        """People who share a browser share its endpoint."""
        with self.db.transaction() as connection:
            upsert(connection, subscriptions, [subscription._asdict()], *Subscription._fields[1:])

    def set_language(self, device: str, language: str) -> None:
        stale = subscriptions.c.device == device, subscriptions.c.language != language
        if self.db.read(select(subscriptions.c.device).where(*stale)):
            self.db.run(update(subscriptions).where(*stale).values(language=language))

    def renew(self, old: str, old_auth: str, endpoint: str, p256dh: str, auth: str) -> bool:
        found = update(subscriptions).where(subscriptions.c.endpoint.in_([old, _LAPSED + old]))
        change = found.filter_by(auth=old_auth).values(endpoint=endpoint, p256dh=p256dh, auth=auth)
        return bool(self.db.run(change))

    def unsubscribe(self, device: str) -> None:
        self.db.run(delete(subscriptions).filter_by(device=device))

    def lapse(self, endpoint: str) -> None:
        """The row stays, since a browser may renew a subscription only after its service has dropped it."""
        self.db.run(update(subscriptions).filter_by(endpoint=endpoint).values(endpoint=_LAPSED + endpoint))

    def at_table(self, table_id: str, seats: Collection[int]) -> list[tuple[int, Subscription]]:
        """Of those who have one of these seats, and have not taken the game off their list."""
        query = (
            select(seat_keys.c.seat, subscriptions)
            .join_from(seat_keys, subscriptions, seat_keys.c.hash == subscriptions.c.owner)
            .where(seat_keys.c.table_id == table_id, seat_keys.c.seat.in_(list(seats)), ~seat_keys.c.hidden)
        )
        return [(seat, Subscription(*rest)) for seat, *rest in self.db.read(query)]

    def claim(self, table_id: str, turn: int) -> bool:
        """True for the first to ask about a turn, on any server."""
        untold = update(states).where(states.c.table_id == table_id, func.coalesce(states.c.told, -1) < turn)
        return bool(self.db.run(untold.values(told=turn)))
