"""What a signed-out device must lose, where imported games came from, and a word list's language."""

import json
from contextlib import suppress

from alembic import op
from sqlalchemy import Boolean, Column, ForeignKey, Integer, Text, false, text

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("seat_keys", Column("untagged", Boolean))
    op.execute("UPDATE seat_keys SET untagged = TRUE")
    op.create_index("games_by_id", "seat_keys", ["hash", "table_id"])
    op.add_column("devices", Column("knows_phrase", Boolean))
    # Nothing says which device made a phrase, so any of them may know it.
    op.execute(
        """UPDATE devices SET knows_phrase = TRUE
        WHERE profile IN (SELECT profile FROM profile_secrets WHERE until IS NULL)"""
    )
    op.create_table(
        "round_seats",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("seat", Integer, primary_key=True, autoincrement=False),
        Column("owner", Text, nullable=False, index=True),
        Column("name", Text),
    )
    op.create_table(
        "sign_outs",
        Column("hash", Text, primary_key=True),
        Column("profile", Text, primary_key=True),
        Column("forced", Boolean, nullable=False),
    )
    op.add_column("word_lists", Column("language", Text))
    op.add_column("word_lists", Column("accents", Boolean, nullable=False, server_default=false()))
    op.add_column("subscriptions", Column("language", Text, nullable=False, server_default="en"))
    op.add_column("tables", Column("origin", Text))
    is_copy = text("origin IS NOT NULL")
    op.create_index("copies", "tables", ["origin"], sqlite_where=is_copy, postgresql_where=is_copy)
    connection = op.get_bind()
    imported = text("SELECT table_id, summary FROM states WHERE summary LIKE :mark")
    for table_id, summary in connection.execute(imported, {"mark": '%"origin":"%'}).all():
        # A damaged summary must not keep the rest of the database from opening.
        with suppress(ValueError, LookupError, TypeError):
            values = {"id": table_id, "origin": json.loads(summary)["origin"]}
            connection.execute(text("UPDATE tables SET origin = :origin WHERE id = :id"), values)
