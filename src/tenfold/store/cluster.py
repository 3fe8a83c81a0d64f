"""What servers that share a database need from it, besides the games."""

import json
import secrets
import threading
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress

from sqlalchemy import Text, bindparam, cast, delete, func, select

from tenfold.store.database import Database, batches
from tenfold.store.schema import servers, signals, states, tables
from tenfold.store.upsert import upsert

#: The seats that are connected at each table.
Connected = Mapping[str, Collection[int]]

#: A server that has said nothing for this long is gone, and so are the people who were on it.
SILENCE_SECONDS = 15

_CHANNEL = "tenfold"
# As one row, since SQLite's driver queues for the interpreter again after each.
_VERSIONS = select(func.aggregate_strings(states.c.table_id + " " + cast(states.c.version, Text), " ")).where(
    states.c.table_id.in_(bindparam("ids", expanding=True))
)
_SIGNALS = select(signals)
_NOTIFY = select(func.pg_notify(_CHANNEL, bindparam("news")))


class Cluster:
    """One server's dealings with the others. News may be lost, so ``versions`` has the last word."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._id = secrets.token_hex(8)
        self._signals: set[tuple[str, str]] = set()
        self.signals()
        # LISTEN needs a connection of its own, which a pooler may not give.
        self.carries_news = database.is_postgres and not database.is_pooled()
        #: Whether other servers are likely, though their news cannot come.
        self.must_poll = database.is_postgres and not self.carries_news

    def check(self) -> None:
        """Raises StoreFailure unless the database answers."""
        self.database.read(_VERSIONS, ids=[""])

    def signals(self) -> set[str]:
        """Those that have been given since this was last asked."""
        self.database.follow_file()
        before, self._signals = (
            self._signals,
            {(name, value) for name, value in self.database.read(_SIGNALS)},
        )
        return {name for name, _ in self._signals - before}

    def versions(self, table_ids: Sequence[str]) -> dict[str, int]:
        """A table that is gone is left out."""
        found = (self.database.value(_VERSIONS, ids=ids) or "" for ids in batches(table_ids))
        words = " ".join(found).split()
        return dict(zip(words[::2], map(int, words[1::2]), strict=True))

    def overdue(self, now: float) -> list[str]:
        """The tables whose turn has run out, the longest ago first."""
        query = select(states.c.table_id).where(states.c.due <= now).order_by(states.c.due)
        return [row[0] for row in self.database.read(query)]

    def tell(self, topics: Sequence[str]) -> None:
        # Not part of the move's transaction, where PostgreSQL would make all commits take turns.
        for batch in batches(topics):
            self.database.read(_NOTIFY, news=" ".join([self._id, *batch]))

    def listen(self, hear: Callable[[list[str]], object], stop: threading.Event) -> None:
        """Pass on what other servers tell until ``stop`` is set, reconnecting as often as it takes."""
        import psycopg

        engine = self.database.reader
        settings = engine.dialect.create_connect_args(engine.url)[1]
        while not stop.is_set():
            with suppress(psycopg.Error), psycopg.connect(**settings, autocommit=True) as connection:
                connection.execute(f"LISTEN {_CHANNEL}")
                while not stop.is_set():
                    for news in connection.notifies(timeout=1):
                        sender, *topics = news.payload.split(" ")
                        if sender != self._id and not stop.is_set():
                            hear(topics)
            stop.wait(0.5)

    def publish(self, connected: Connected) -> None:
        """Say who is connected here. It is the whole list each time, so a failure leaves nothing to mend."""
        seats = json.dumps({table_id: list(seats) for table_id, seats in connected.items()})
        row = {"id": self._id, "seen": time.time(), "connected": seats}
        with self.database.transaction() as connection:
            upsert(connection, servers, [row], "seen", "connected")

    def connected_elsewhere(self) -> Connected:
        others = select(servers.c.connected).where(
            servers.c.id != self._id, servers.c.seen > time.time() - SILENCE_SECONDS
        )
        connected: dict[str, set[int]] = {}
        for (told,) in self.database.read(others):
            for table_id, seats in json.loads(told).items():
                connected.setdefault(table_id, set()).update(seats)
        return connected

    def purge(self, lobbies_before: float, occupied: Collection[str]) -> None:
        """Delete empty lobbies that last changed before that time, and servers that are gone."""
        old = states.c.lobby & (states.c.updated < lobbies_before)
        found = [row[0] for row in self.database.read(select(states.c.table_id).where(old))]
        with self.database.transaction() as connection:
            for ids in batches([table_id for table_id in found if table_id not in occupied]):
                # Asked again under the row's lock, so that a game that has just started is spared.
                spent = delete(states).where(old, states.c.table_id.in_(ids)).returning(states.c.table_id)
                connection.execute(delete(tables).where(tables.c.id.in_(connection.scalars(spent).all())))
            connection.execute(delete(servers).where(servers.c.seen < time.time() - SILENCE_SECONDS))
