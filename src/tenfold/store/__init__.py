"""The store in SQL: one SQLite file by default, or PostgreSQL for several servers."""

from pathlib import Path

from tenfold.store.database import Database, data_folder, read_url
from tenfold.store.migrate import migrate
from tenfold.store.sql import SqlStore

__all__ = ["SqlStore", "data_folder", "open_store"]


def open_store(data: Path | str | None = None, database: str | None = None) -> SqlStore:
    """Open the database at a URL, or else the one in a folder, by default the user's data folder.

    It is made or upgraded as needed. Raises StoreFailure, whose message is one line with no password.
    """
    opened = Database(read_url(data, database))
    try:
        migrate(opened)
    except BaseException:
        opened.close()
        raise
    return SqlStore(opened)
