"""A real store that is quick to make and to write to."""

import atexit
import functools
import shutil
import tempfile
import weakref
from pathlib import Path

from sqlalchemy import event

from tenfold.store import SqlStore, open_store
from tenfold.store.database import FILE_NAME, Database, read_url
from tenfold.store.schema import metadata

#: Databases that no store uses any more. Each has its connections, and its statements compiled.
_spare = []


def scratch_store():
    """An empty one in SQLite, which never waits for the disk."""
    database = _spare.pop() if _spare else _new_database()
    with database.transaction() as connection:
        for table in reversed(metadata.sorted_tables):
            connection.exec_driver_sql(f'DELETE FROM "{table.name}"')
    store = SqlStore(database)
    weakref.finalize(store, _spare.append, database)
    return store


def _new_database():
    folder = tempfile.mkdtemp()
    Path(folder, FILE_NAME).write_bytes(_empty_database())
    database = Database(read_url(folder, None))
    event.listen(database.writer, "connect", lambda driver, _: driver.execute("PRAGMA synchronous = OFF"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    atexit.register(database.close)
    return database


@functools.cache
def _empty_database():
    with tempfile.TemporaryDirectory() as folder:
        open_store(folder).close()
        return Path(folder, FILE_NAME).read_bytes()
