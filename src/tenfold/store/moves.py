"""The one write that every move makes, sent straight to the driver: SQLAlchemy would triple its cost.

It is only a shortcut. On any failure it says so, and the usual way then tries again and words the cause.
"""

import threading
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from tenfold.core.game import Json
from tenfold.store.database import Database

_SQLITE_ADVANCE = """
    UPDATE states SET version = :version, lobby = :lobby, updated = :updated, summary = :summary
    WHERE table_id = :id AND version = :after
"""
_SQLITE_EXTEND = "INSERT INTO log (table_id, version, entries) VALUES (:id, :version, :entries)"
#: One statement is a transaction by itself, and takes one round trip instead of four.
_POSTGRES_APPEND = """
    WITH advanced AS (
        UPDATE states
        SET version = %(version)s, lobby = %(lobby)s, updated = %(updated)s, summary = %(summary)s
        WHERE table_id = %(id)s AND version = %(after)s RETURNING table_id, version
    )
    INSERT INTO log (table_id, version, entries) SELECT table_id, version, %(entries)s FROM advanced
"""


@dataclass(slots=True)
class _Waiting:
    values: Json
    stored: bool = False


class MoveWriter:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[_Waiting] = []
        self._writing = threading.Lock()

    def write(self, values: Json) -> bool:
        """Whether the entries are now stored for good."""
        if self._database.is_postgres:
            return _try(
                self._database.reader, lambda driver: driver.execute(_POSTGRES_APPEND, values).rowcount == 1
            )
        # SQLite has one writer, so moves that come during a wait for the disk share the next one.
        mine = _Waiting(values)
        self._waiting.append(mine)
        with self._writing:
            if not mine.stored and self._waiting:
                batch = [self._waiting.pop(0) for _ in range(len(self._waiting))]
                _try(self._database.writer, lambda driver: _commit_together(driver, batch))
        return mine.stored


def _commit_together(driver: Any, batch: list[_Waiting]) -> bool:
    taken = []
    for waiting in batch:
        if driver.execute(_SQLITE_ADVANCE, waiting.values).rowcount:
            driver.execute(_SQLITE_EXTEND, waiting.values)
            taken.append(waiting)
    driver.commit()
    for waiting in taken:
        waiting.stored = True
    return True


def _try(engine: Engine, work: Callable[[Any], bool]) -> bool:
    with (
        suppress(SQLAlchemyError, engine.dialect.loaded_dbapi.Error),
        closing(engine.raw_connection()) as pooled,
    ):
        try:
            return work(pooled.driver_connection)
        except BaseException:
            pooled.invalidate()
            raise
    return False
