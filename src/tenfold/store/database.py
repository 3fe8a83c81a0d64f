"""Connections to SQLite or PostgreSQL, and their failures in plain words."""

import logging
import os
import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, Engine, Executable, Select, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from tenfold.core.messages import _
from tenfold.service import Conflict, StoreFailure

T = TypeVar("T")

FILE_NAME = "tenfold.sqlite3"
#: How long to wait for a connection or a lock.
WAIT_SECONDS = 10
_CONNECTIONS = 8
_QUIET_SECONDS = 30
#: Keeps a notification under PostgreSQL's 8,000 bytes, and a query under any limit on parameters.
_BATCH = 300
_BAD_URL = _(
    "The database URL must look like postgresql://USER:PASSWORD@HOST:PORT/NAME or "
    "sqlite:///FILE. In a password, write @ as %40."
)
_NO_DRIVER = _(
    "On this kind of computer, Tenfold needs PostgreSQL's client library, libpq, to reach "
    "PostgreSQL. Install it (on Debian, the package libpq5; on Windows, run “pip install "
    "psycopg[binary]”), or leave out --database."
)
_POSTGRES_SETTINGS = {
    "connect_timeout": "5",
    "client_encoding": "utf8",
    "application_name": "tenfold",
    # Notice within half a minute that the database's machine has gone.
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "3",
    "tcp_user_timeout": "25000",
}

_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())


def read_url(data: Path | str | None, database: str | None, *, create: bool = True) -> URL:
    """No message quotes the URL as given: a mistyped one may hold its password anywhere."""
    if database is None:
        return _file_url(data_folder(data) / FILE_NAME, create)
    try:
        url = make_url(database)
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:") and not url.host:
        return _file_url(Path(str(url.database)), create)
    # After a bare @ in a password, the rest of it would be shown as the host or the name.
    spilt = "@" in f"{url.host}{url.database}{list(url.query)}"
    if spilt or url.drivername not in ("postgres", "postgresql", "postgresql+psycopg"):
        raise StoreFailure(_BAD_URL)
    return url.set(drivername="postgresql+psycopg", query={**_POSTGRES_SETTINGS, **url.query})


def data_folder(data: Path | str | None) -> Path:
    from platformdirs import user_data_path

    return user_data_path("tenfold", appauthor=False) if data is None else Path(data)


def terminal_key_file(data: Path | str | None) -> Path:
    return data_folder(data).expanduser() / "terminal.key"


def _file_url(file: Path, create: bool) -> URL:
    file = Path(os.path.abspath(os.path.expanduser(file)))
    if not create:
        return URL.create("sqlite", database=str(file))
    folder = file.parent
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # It holds the seeds of running games, so it is for its owner's eyes only.
        if not file.exists():
            file.touch(mode=0o600)
    except OSError as error:
        if isinstance(error, FileExistsError):
            raise StoreFailure(
                _("Can't keep games in {folder}: it is not a folder.", folder=str(folder))
            ) from None
        raise StoreFailure(
            _("Can't keep games in {folder}: {cause}.", folder=str(folder), cause=str(error.strerror))
        ) from None
    if not (os.access(file, os.W_OK) and os.access(folder, os.W_OK)):
        raise StoreFailure(_("Can't keep games in {folder}: it is read-only.", folder=str(folder)))
    return URL.create("sqlite", database=str(file))


class Database:
    """Reads are single statements outside any transaction. Writes are transactions, durable on return."""

    def __init__(self, url: URL) -> None:
        self._url = url
        self.is_postgres = url.drivername != "sqlite"
        where = url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)
        self.name = where if self.is_postgres else str(url.database)
        self._quiet_until = 0.0
        self._inode: int | None = None
        try:
            self.reader = self._engine(_CONNECTIONS, isolation_level="AUTOCOMMIT", pool_reset_on_return=None)
        except ArgumentError:
            raise StoreFailure(_BAD_URL) from None
        except ImportError:
            raise StoreFailure(_NO_DRIVER) from None
        # SQLite takes one writer at a time, and a queue here is quicker than its own sleeping and retrying.
        self.writer = self._engine(_CONNECTIONS if self.is_postgres else 1, pool_pre_ping=self.is_postgres)

    def read(self, query: Executable, **values: object) -> Sequence[Any]:
        return self._reading(lambda connection: connection.execute(query, values).all())

    def value(self, query: Select[T], **values: object) -> T | None:
        """The first column of the first row, or None."""
        return next((row[0] for row in self.read(query, **values)), None)

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """Raises Conflict if the work breaks a constraint."""
        with self._explained(), self.writer.begin() as connection:
            yield connection

    def run(self, statement: Executable, *rows: Mapping[str, Any]) -> int:
        """A transaction of one statement. Gives the number of rows that it changed."""
        with self.transaction() as connection:
            return connection.execute(statement, *rows).rowcount

    def is_pooled(self) -> bool:
        """Whether a pooler such as PgBouncer is in between. It makes up the process id that it reports."""

        def compare(connection: Connection) -> bool:
            driver: Any = connection.connection.driver_connection
            return bool(
                connection.exec_driver_sql("SELECT pg_backend_pid()").scalar() != driver.info.backend_pid
            )

        return self.is_postgres and self._reading(compare)

    def follow_file(self) -> None:
        """Connections to an SQLite file stay with it when a restore moves it aside, so they are dropped."""
        with suppress(OSError):
            before, self._inode = self._inode, 0 if self.is_postgres else os.stat(self.name).st_ino
            if before not in (None, self._inode):
                self.close()

    def close(self) -> None:
        self.reader.dispose()
        self.writer.dispose()

    def cause(self, error: Exception) -> str:
        """The driver's own first line, which names no stored value."""
        line = str(getattr(error, "orig", error)).strip().partition("\n")[0].rstrip(".")
        for password in filter(None, (self._url.password, self._url.query.get("password"))):
            line = line.replace(str(password), "***")
        return f"{line}."

    def _reading(self, work: Callable[[Connection], T]) -> T:
        with self._explained():
            try:
                with self.reader.connect() as connection:
                    return work(connection)
            except DBAPIError as error:
                if not error.connection_invalidated:
                    raise
            # After a restart of the database, the pool's connections are dead and new ones are not.
            with self.reader.connect() as connection:
                return work(connection)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except IntegrityError:
            raise Conflict from None
        except (DBAPIError, PoolTimeout) as error:
            if time.monotonic() > self._quiet_until:
                self._quiet_until = time.monotonic() + _QUIET_SECONDS
                _log.warning("The database failed: %s", self.cause(error))
            raise StoreFailure(_for_players(error)) from None

    def _engine(self, size: int, **options: Any) -> Engine:
        if self.is_postgres:
            # A pooler may send each statement to another connection, where a prepared one is unknown.
            options["connect_args"] = {"prepare_threshold": None}
        else:
            options["connect_args"] = {"timeout": WAIT_SECONDS, "isolation_level": "IMMEDIATE"}
        engine = create_engine(
            self._url,
            pool_size=size,
            max_overflow=0,
            pool_timeout=WAIT_SECONDS,
            pool_use_lifo=True,
            hide_parameters=True,
            **options,
        )
        if not self.is_postgres:
            event.listen(engine, "connect", _prepare_sqlite)
        return engine


def batches(ids: Sequence[str]) -> Iterator[Sequence[str]]:
    return (ids[start : start + _BATCH] for start in range(0, len(ids), _BATCH))


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # FULL makes each commit wait for the disk, so that a power cut loses no move that was answered.
    # On macOS that wait ends at the drive's cache unless fullfsync is on.
    connection.executescript("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON")
    deadline = time.monotonic() + WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL").fetchall()
            return
        except sqlite3.OperationalError as error:
            # When two processes switch a new file to WAL at once, SQLite refuses one without waiting.
            if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _for_players(error: Exception) -> str:
    cause = getattr(error, "orig", None)
    code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""
    if code in ("SQLITE_FULL", "53100"):
        return _("The disk is full, so that was not saved. Free some space, then try again.")
    if code.startswith(("SQLITE_IOERR", "SQLITE_READONLY", "SQLITE_CANTOPEN", "58")):
        return _(
            "The disk can't be written, so that was not saved. It may be full. Check it, then try again."
        )
    if code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX")):
        return _("The database is damaged. Restore it from a backup.")
    return _("The database is not answering just now. Your game is safe, so try again in a moment.")
