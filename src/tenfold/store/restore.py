"""Going back to a backup, without losing what it replaces."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import delete
from sqlalchemy.exc import DBAPIError

from tenfold.core.messages import _
from tenfold.service.errors import StoreFailure
from tenfold.store.backup import NOT_BACKED_UP, back_up, copy_rows, draft_in, read_only, sqlite_at, vacuum
from tenfold.store.database import WAIT_SECONDS, Database
from tenfold.store.migrate import migrate
from tenfold.store.revoking import sign_out_again, sign_outs_of
from tenfold.store.schema import metadata
from tenfold.store.signals import RESTORED, signal


class Backup(NamedTuple):
    database: Database
    terminal_key: str | None


@contextmanager
def opened(file: Path) -> Iterator[Backup]:
    """A backup, checked and at today's schema. The file itself is left as it is."""
    with draft_in(None) as draft:
        try:
            vacuum(file, draft)
            with read_only(draft) as copy:
                copy.execute("SELECT 1 FROM alembic_version, tables, log LIMIT 1")
                has_key = copy.execute("SELECT 1 FROM sqlite_master WHERE name = 'terminal'").fetchone()
                key = copy.execute("SELECT key FROM terminal").fetchone()[0] if has_key else None
        except sqlite3.Error as error:
            raise StoreFailure(
                _("{file} is not a whole Tenfold backup: {cause}.", file=str(file), cause=str(error))
            ) from None
        with sqlite_at(draft) as backup:
            backup.name = str(file)
            migrate(backup)
            yield Backup(backup, key)


def restore(database: Database, backup: Backup, safety_copy: Path | None, terminal_key: str | None) -> None:
    """Replace all that the database holds, in one transaction. Running servers notice by themselves.

    The safety copy is made with writers shut out, so every write that was answered is in one or the other.
    """
    migrate(database)
    with database.transaction() as connection:
        tables = [table for table in metadata.sorted_tables if table.name not in NOT_BACKED_UP]
        names = ", ".join(f'"{table.name}"' for table in tables)
        connection.exec_driver_sql(
            f"LOCK TABLE {names} IN EXCLUSIVE MODE" if database.is_postgres else "BEGIN IMMEDIATE"
        )
        if safety_copy:
            back_up(database, safety_copy, terminal_key)
        signed_out = sign_outs_of(connection)
        for table in reversed(tables):
            connection.execute(delete(table))
        with backup.database.reader.connect() as source:
            copy_rows(metadata, source, connection)
        sign_out_again(connection, signed_out)
        signal(connection, RESTORED)


def is_damaged(file: Path) -> bool:
    try:
        with read_only(file) as connection:
            connection.execute(f"PRAGMA busy_timeout = {WAIT_SECONDS * 1000}")
            return bool(connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",))
    except sqlite3.DatabaseError as error:
        return error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def restore_damaged(file: Path, backup: Backup, aside: Path) -> bool:
    """Move an SQLite database's files to a new folder, and put the backup in their place.

    Says whether the damaged one could still tell which devices were signed out.
    """
    signed_out = None
    with suppress(DBAPIError), sqlite_at(file) as damaged, damaged.reader.connect() as connection:
        signed_out = sign_outs_of(connection)
    try:
        with draft_in(file.parent) as draft:
            with sqlite_at(draft) as whole:
                restore(whole, backup, None, None)
                with whole.transaction() as connection:
                    sign_out_again(connection, signed_out or [])
            aside.mkdir(mode=0o700)
            for part in (file.with_name(file.name + end) for end in ("", "-wal", "-shm", "-journal")):
                with suppress(FileNotFoundError):
                    part.rename(aside / part.name)
            draft.replace(file)
            keep_owner(file)
    except OSError as error:
        raise StoreFailure(
            _(
                "Can't move {file} aside: {cause}. Stop the server first.",
                file=str(file),
                cause=str(error.strerror),
            )
        ) from None
    return signed_out is not None


def keep_owner(file: Path) -> None:
    """After ``sudo tenfold restore``, the server's own user must still be able to open the file."""
    if hasattr(os, "chown") and os.geteuid() == 0:
        folder = file.parent.stat()
        os.chown(file, folder.st_uid, folder.st_gid)
