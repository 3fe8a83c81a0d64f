"""The first schema."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text, text

revision = "1"
down_revision = None


def _table_id() -> Column[str]:
    return Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("code", Text, unique=True),
        Column("setup", Text, nullable=False),
    )
    op.create_table(
        "states",
        _table_id(),
        Column("version", Integer, nullable=False),
        Column("lobby", Boolean, nullable=False),
        Column("updated", Double, nullable=False),
        Column("summary", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "lobbies", "states", ["table_id"], sqlite_where=text("lobby = 1"), postgresql_where=text("lobby")
    )
    op.create_table(
        "log",
        _table_id(),
        Column("version", Integer, primary_key=True, autoincrement=False),
        Column("entries", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "seat_keys",
        _table_id(),
        Column("hash", Text, primary_key=True, index=True),
        Column("seat", Integer, nullable=False),
        Column("hidden", Boolean, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "word_lists",
        Column("owner", Text, primary_key=True),
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("size", Integer, nullable=False),
        Column("entries", Text, nullable=False),
    )
    op.create_table(
        "servers",
        Column("id", Text, primary_key=True),
        Column("seen", Double, nullable=False),
        Column("connected", Text, nullable=False),
    )
