"""Where the server was last reached, since a browser keeps its key for one address."""

from sqlalchemy import select

from tenfold.store.database import Database
from tenfold.store.schema import signals, tables
from tenfold.store.upsert import upsert

PORT, SHARED = "port", "shared address"


class Addresses:
    """They are kept among the signals, which a restore leaves alone."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, name: str) -> str | None:
        rows = self._database.read(select(signals.c.value).filter_by(name=name))
        return rows[0][0] if rows else None

    def replace(self, name: str, value: str) -> str | None:
        """Gives the value that it had."""
        if (before := self.get(name)) != value:
            row = {"name": name, "value": value}
            self._database.write(lambda connection: upsert(connection, signals, [row], "value"))
        return before

    def has_games(self) -> bool:
        return bool(self._database.read(select(tables.c.id).limit(1)))
