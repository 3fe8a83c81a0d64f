"""Copies of a database that is in use. A backup is an SQLite file, whichever database it came from."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, MetaData, insert, select
from sqlalchemy.exc import DBAPIError

from tenfold.core.messages import _
from tenfold.service.errors import StoreFailure
from tenfold.store.database import Database
from tenfold.store.migrate import migrate, opening, revision_of
from tenfold.store.schema import REVISION, servers, signals

#: What says how servers are running now, and so is neither kept nor brought back.
NOT_BACKED_UP = (servers.name, signals.name, "alembic_version")
_BATCH = 200


def back_up(database: Database, file: Path, terminal_key: str | None) -> None:
    """Write the database as it is at one instant to a new file, which only its owner can read."""
    if file.exists():
        raise StoreFailure(_("{file} exists already. Choose another name, or name a folder.", file=str(file)))
    try:
        with draft_in(file.parent) as draft:
            if database.is_postgres:
                _export(database, draft)
            else:
                vacuum(Path(database.name), draft)
            with closing(sqlite3.connect(draft)) as copy:
                copy.execute("PRAGMA journal_mode = DELETE")
                copy.execute("CREATE TABLE terminal AS SELECT ? AS key", [terminal_key])
            with draft.open("r+b") as written:
                os.fsync(written.fileno())
            draft.replace(file)
    except (OSError, sqlite3.Error, DBAPIError) as error:
        cause = f"{error.strerror}." if isinstance(error, OSError) else database.cause(error)
        values = {"file": str(file), "name": database.name, "cause": cause}
        raise StoreFailure(_("Can't write the backup {file} of {name}: {cause}", **values)) from None


def holds_games(database: Database) -> bool:
    """Whether Tenfold has ever used the database. Asking makes nothing."""
    if not database.is_postgres:
        return os.path.exists(database.name) and os.path.getsize(database.name) > 0
    with opening(database), database.reader.connect() as connection:
        return revision_of(connection) is not None


def check_used(database: Database) -> None:
    if not holds_games(database):
        raise StoreFailure(
            _("No games are kept in {name}. Name the right --data or --database.", name=database.name)
        )


def read_only(file: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{file.absolute().as_uri()}?mode=ro", uri=True))


def vacuum(source: Path, draft: Path) -> None:
    # SQLite's own backup starts again after each write, so on a busy server it never ends.
    with read_only(source) as connection:
        connection.execute("VACUUM INTO ?", [str(draft)])


def sqlite_at(file: Path) -> closing[Database]:
    return closing(Database(URL.create("sqlite", database=str(file))))


def copy_rows(tables: MetaData, source: Connection, target: Connection) -> None:
    for table in (table for table in tables.sorted_tables if table.name not in NOT_BACKED_UP):
        streamed = source.execute(select(table), execution_options={"stream_results": True})
        for rows in streamed.mappings().partitions(_BATCH):
            target.execute(insert(table), [dict(row) for row in rows])


@contextmanager
def draft_in(folder: Path | None) -> Iterator[Path]:
    """An empty file that is private from its first moment, since a database holds running games' seeds."""
    with tempfile.TemporaryDirectory(dir=folder, prefix=".tenfold-") as private:
        draft = Path(private, "draft")
        draft.touch(mode=0o600)
        yield draft


def _export(database: Database, draft: Path) -> None:
    """At the database's own revision: upgrading it would shut out the release that is running."""
    with (
        database.writer.connect().execution_options(isolation_level="REPEATABLE READ") as source,
        sqlite_at(draft) as backup,
    ):
        revision = str(revision_of(source))
        if not revision.isdecimal() or int(revision) > int(REVISION):
            raise StoreFailure(
                _(
                    "The database {name} is from a newer Tenfold. Back it up with that one.",
                    name=database.name,
                )
            )
        migrate(backup, revision)
        (tables := MetaData()).reflect(backup.reader)
        with backup.transaction() as target:
            copy_rows(tables, source, target)
