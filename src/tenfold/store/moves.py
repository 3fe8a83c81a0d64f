"""Appending to many tables' logs in one commit, sent straight to the driver.

It is only a shortcut for ``SqlStore.append``, which is left to try again and to word any failure.
A batch is a single statement. That is a transaction by itself, and spares PostgreSQL three round trips.
With SQLite, each further call would hold the database's one writer while it queued for the interpreter.
"""

from collections.abc import Sequence
from contextlib import closing, suppress
from typing import Any

from sqlalchemy.exc import SQLAlchemyError

from tenfold.core.game import Json
from tenfold.store.database import Database

_FIELDS = ("id", "after", "version", "lobby", "due", "updated", "summary", "entries", "ended")
_COLUMNS = ", ".join(_FIELDS)
#: In SQLite only a trigger lets one statement write two tables. These last as long as their connection.
_SQLITE_PREPARE = f"""
    CREATE TEMP VIEW appended ({_COLUMNS}) AS VALUES (0, 0, 0, 0, 0, 0, 0, 0, 0);
    CREATE TEMP TRIGGER append INSTEAD OF INSERT ON appended BEGIN
        UPDATE states
        SET version = NEW.version, lobby = NEW.lobby, due = NEW.due, updated = NEW.updated,
            summary = NEW.summary
        WHERE table_id = NEW.id AND version = NEW.after;
        SELECT RAISE(ABORT, 'stale') WHERE changes() = 0;
        INSERT INTO log (table_id, version, entries) VALUES (NEW.id, NEW.version, NEW.entries);
        UPDATE seat_keys SET finished = NEW.updated WHERE NEW.ended AND table_id = NEW.id;
    END
"""
#: The driver would open a transaction for a statement that began with INSERT.
_SQLITE_APPEND = "WITH batch AS (VALUES {}) INSERT INTO appended SELECT * FROM batch"
_SQLITE_ROW = "(?, ?, ?, ?, ?, ?, ?, ?, ?)"
#: A table that another transaction has locked is passed over, so that it holds up no other.
_POSTGRES_APPEND = f"""
    WITH free AS (
        SELECT batch.* FROM (VALUES {{}}) AS batch ({_COLUMNS})
        JOIN states ON states.table_id = batch.id AND states.version = batch.after
        FOR NO KEY UPDATE OF states SKIP LOCKED
    ), advanced AS (
        UPDATE states
        SET version = free.version, lobby = free.lobby, due = free.due, updated = free.updated,
            summary = free.summary
        FROM free WHERE table_id = id
    ), dated AS (
        UPDATE seat_keys SET finished = updated FROM free WHERE ended AND table_id = id
    )
    INSERT INTO log (table_id, version, entries) SELECT id, version, entries FROM free RETURNING table_id
"""
_POSTGRES_ROW = "(%s, %s, %s, %s, %s::float, %s, %s, %s, %s)"


def append_all(database: Database, rows: Sequence[Json]) -> set[str]:
    """Takes what ``state_row`` gives, and gives the tables whose entries are now stored for good."""
    engine, run = (database.reader, _in_postgres) if database.is_postgres else (database.writer, _in_sqlite)
    with (
        suppress(SQLAlchemyError, engine.dialect.loaded_dbapi.Error),
        closing(engine.raw_connection()) as pooled,
    ):
        try:
            return run(pooled, rows, [row[field] for row in rows for field in _FIELDS])
        except BaseException:
            pooled.invalidate()
            raise
    return set()


def _in_sqlite(pooled: Any, rows: Sequence[Json], values: list[object]) -> set[str]:
    """All or none: one stale move fails the whole batch."""
    driver = pooled.driver_connection
    if "prepared" not in pooled.info:
        driver.executescript(_SQLITE_PREPARE)
        pooled.info["prepared"] = True
    driver.execute(_SQLITE_APPEND.format(", ".join([_SQLITE_ROW] * len(rows))), values)
    return set() if driver.in_transaction else {row["id"] for row in rows}


def _in_postgres(pooled: Any, rows: Sequence[Json], values: list[object]) -> set[str]:
    statement = _POSTGRES_APPEND.format(", ".join([_POSTGRES_ROW] * len(rows)))
    return {table_id for (table_id,) in pooled.driver_connection.execute(statement, values).fetchall()}
