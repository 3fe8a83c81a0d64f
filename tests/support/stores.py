"""A real store that is quick to make and to write to."""

import functools
import shutil
import tempfile
import weakref
from pathlib import Path

from sqlalchemy import event

from tenfold.store import SqlStore, open_store
from tenfold.store.database import FILE_NAME, Database, read_url


@functools.cache
def _empty_database():
    with tempfile.TemporaryDirectory() as folder:
        open_store(folder).close()
        return Path(folder, FILE_NAME).read_bytes()


def scratch_store():
    """An empty one in SQLite, which never waits for the disk, and goes when nothing uses it."""
    folder = tempfile.mkdtemp()
    Path(folder, FILE_NAME).write_bytes(_empty_database())
    database = Database(read_url(folder, None))
    event.listen(database.writer, "connect", lambda driver, _: driver.execute("PRAGMA synchronous = OFF"))
    store = SqlStore(database)
    weakref.finalize(store, shutil.rmtree, folder, ignore_errors=True)
    weakref.finalize(store, database.close)
    return store
