"""Named values beside the games, which a restore leaves alone.

Most are signals, by which running servers learn that what they remember is out of date.
"""

import secrets

from sqlalchemy import Connection, select

from tenfold.store.database import Database
from tenfold.store.schema import signals
from tenfold.store.upsert import upsert

#: The database has been restored from a backup.
RESTORED = "restored"
#: Some key has lost its seats, with no entry in their games' logs to say so.
KEYS_LOST = "keys"


def signal(connection: Connection, name: str, value: str | None = None) -> None:
    """With no value, it gets one that it has never had."""
    upsert(connection, signals, [{"name": name, "value": value or secrets.token_hex(8)}], "value")


def value_of(database: Database, name: str) -> str | None:
    return database.value(select(signals.c.value).filter_by(name=name))
