"""Bringing a database to today's schema."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, inspect
from sqlalchemy.exc import DBAPIError

from tenfold.core.messages import _
from tenfold.service import StoreFailure
from tenfold.store.database import Database
from tenfold.store.schema import REVISION, metadata

#: "tenfold" in ASCII: a number that no other program is likely to lock.
_LOCK = 0x74656E666F6C64


def migrate(database: Database, to: str = REVISION) -> None:
    """All or nothing, and under a lock, since several processes may start at once."""
    with opening(database):
        with database.reader.connect() as connection:
            if revision_of(connection) == to:
                return
        with database.writer.begin() as connection:
            connection.exec_driver_sql(
                f"SELECT pg_advisory_xact_lock({_LOCK})" if database.is_postgres else "BEGIN IMMEDIATE"
            )
            _upgrade(connection, database.name, to)


@contextmanager
def opening(database: Database) -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        raise StoreFailure(
            _("Can't open the database {name}: {cause}", name=database.name, cause=database.cause(error))
        ) from None


def revision_of(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    return revision


def _upgrade(connection: Connection, name: str, to: str) -> None:
    # Imported on use: most starts have nothing to upgrade, and Alembic is slow to load.
    from alembic import command
    from alembic.config import Config
    from alembic.script import ScriptDirectory

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    revision = revision_of(connection)
    if revision not in known and revision is not None and revision.isdecimal():
        raise StoreFailure(_("The database {name} is from a newer Tenfold. Upgrade to open it.", name=name))
    if revision not in known and (revision or metadata.tables.keys() & inspect(connection).get_table_names()):
        raise StoreFailure(
            _("The database {name} holds another program's tables. Give Tenfold its own.", name=name)
        )
    command.upgrade(config, to)
