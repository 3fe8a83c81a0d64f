"""Where the server was last reached, since a browser keeps its key for one address."""

from sqlalchemy import select

from tenfold.store.database import Database
from tenfold.store.schema import tables
from tenfold.store.signals import signal, value_of

PORT, SHARED = "port", "shared address"


class Addresses:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, name: str) -> str | None:
        return value_of(self._database, name)

    def replace(self, name: str, value: str) -> str | None:
        """Gives the value that it had."""
        if (before := self.get(name)) != value:
            with self._database.transaction() as connection:
                signal(connection, name, value)
        return before

    def has_games(self) -> bool:
        return bool(self._database.read(select(tables.c.id).limit(1)))
