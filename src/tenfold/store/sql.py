"""The service's store, in SQL that both databases run."""

import json
from collections.abc import Collection, Sequence

from sqlalchemy import bindparam, delete, select, tuple_, update

from tenfold.match.match import Entry
from tenfold.match.shapes import Summary
from tenfold.service.errors import Damaged
from tenfold.service.storage import GONE, Keys, Listed, Moment, SharedStore, Table, WordList
from tenfold.store.challenges import SqlChallenges
from tenfold.store.crews import SqlCrews
from tenfold.store.database import Database, batches
from tenfold.store.ledgers import SqlLedgers, drop_ledgers
from tenfold.store.listing import LISTED, listed
from tenfold.store.profiles import SqlProfiles
from tenfold.store.rounds import SqlRounds
from tenfold.store.schema import devices, log, seat_keys, states, tables, word_lists
from tenfold.store.signals import KEYS_LOST, signal
from tenfold.store.tables import add_keys, add_table, append, state_row
from tenfold.store.upsert import upsert

# What most requests run is built once: building a statement costs more than running it.
_SEAT = select(seat_keys.c.seat).where(
    seat_keys.c.table_id == bindparam("id"), seat_keys.c.hash == bindparam("hash")
)
_LOG_AFTER = (
    select(log.c.version, log.c.entries)
    .where(log.c.table_id == bindparam("id"), log.c.version > bindparam("after"))
    .order_by(log.c.version)
)
_OWNER = select(devices.c.profile).where(devices.c.hash == bindparam("hash"))
_WORD_LISTS = select(*(word_lists.c[name] for name in WordList._fields))
_LENGTH = select(states.c.version).where(states.c.table_id == bindparam("id"))


class SqlStore(SharedStore):
    """It is safe in threads, and processes may share its database."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.profiles = SqlProfiles(database)
        self.challenges = SqlChallenges(database)
        self.crews = SqlCrews(database)
        self.rounds = SqlRounds(database, self)
        self.ledgers = SqlLedgers(database)

    def close(self) -> None:
        self.database.close()

    def owner(self, key_hash: str) -> str:
        return self.database.value(_OWNER, hash=key_hash) or key_hash

    def add_table(
        self,
        table: Table,
        entries: Sequence[Entry],
        summary: Summary,
        keys: Keys,
        updated: float | None = None,
    ) -> None:
        with self.database.transaction() as connection:
            add_table(connection, table, entries, summary, keys, updated)

    def table(self, table_id: str) -> Table | None:
        rows = self.database.read(select(tables.c.id, tables.c.code, tables.c.setup).filter_by(id=table_id))
        return Table(*rows[0]) if rows else None

    def table_with_code(self, code: str) -> str | None:
        return self.database.value(select(tables.c.id).where(tables.c.code == code))

    def entries(self, table_id: str, after: int) -> list[Entry]:
        # A whole log is held against its length too, which is read first since the log may grow.
        lengths = [[0]] if after else self.database.read(_LENGTH, id=table_id)
        found: list[Entry] = []
        end = after
        for row in self.database.read(_LOG_AFTER, id=table_id, after=after):
            added = [Entry(*entry) for entry in json.loads(row.entries)]
            start = row.version - len(added)
            if start > end or start < 0 or (found and start < end):
                raise Damaged(f"Its log has a gap after entry {end}.")
            found += added[end - start :]
            end = row.version
        if not lengths or end < lengths[0][0]:
            raise Damaged(f"Its log stops at entry {end}.")
        return found

    def append(
        self,
        table_id: str,
        after: int,
        entries: Sequence[Entry],
        summary: Summary,
        keys: Keys,
        updated: float | None = None,
    ) -> None:
        with self.database.transaction() as connection:
            append(connection, state_row(table_id, after, entries, summary, updated), keys)

    def seat(self, table_id: str, key_hash: str) -> int | None:
        return self.database.value(_SEAT, id=table_id, hash=key_hash)

    def keys(self, table_id: str) -> Keys:
        query = select(seat_keys.c.hash, seat_keys.c.seat).where(seat_keys.c.table_id == table_id)
        return {row.hash: row.seat for row in self.database.read(query)}

    def add_keys(self, table_id: str, keys: Keys) -> None:
        with self.database.transaction() as connection:
            add_keys(connection, table_id, keys)
            if GONE in keys.values():
                signal(connection, KEYS_LOST)

    def swap_key(self, table_id: str, old_hash: str, new_hash: str) -> int | None:
        with self.database.transaction() as connection:
            spend = delete(seat_keys).filter_by(table_id=table_id, hash=old_hash).returning(seat_keys.c.seat)
            seat: int | None = connection.execute(spend).scalar()
            if seat is not None:
                drop_ledgers(connection, [old_hash])
                add_keys(connection, table_id, {new_hash: seat})
            return seat

    def hide(self, table_id: str, key_hash: str) -> None:
        self.database.run(update(seat_keys).filter_by(table_id=table_id, hash=key_hash).values(hidden=True))

    def tables(self, key_hash: str) -> list[Listed]:
        return listed(self.database.read(LISTED.where(seat_keys.c.hash == key_hash)))

    def tables_after(self, owner: str, after: str, most: int) -> list[Listed]:
        query = LISTED.where(seat_keys.c.hash == owner, seat_keys.c.table_id > after)
        rows = self.database.read(query.order_by(seat_keys.c.table_id).limit(most))
        return sorted(listed(rows), key=lambda game: game.id)

    def copies(self, owner: str, origins: Collection[str]) -> list[Listed]:
        imported = [
            row.id for row in self.database.read(select(tables.c.id).where(tables.c.origin.in_(origins)))
        ]
        query = LISTED.where(seat_keys.c.hash == owner)
        return [
            found
            for ids in batches([*origins, *imported])
            for found in listed(self.database.read(query.where(seat_keys.c.table_id.in_(ids))))
        ]

    def tries(self, key_hash: str, occasion: str) -> list[Listed]:
        query = LISTED.where(seat_keys.c.hash == key_hash, seat_keys.c.occasion == occasion)
        return listed(self.database.read(query))

    def recent(self, key_hash: str, finished: int, before: Moment | None) -> list[Listed]:
        shown = LISTED.where(seat_keys.c.hash == key_hash, seat_keys.c.hidden == False)  # noqa: E712
        when, table_id = seat_keys.c.finished, seat_keys.c.table_id
        over = shown.where(tuple_(when, table_id) < before if before else when.is_not(None))
        # In this order, a game that ends between the two reads is found twice, not missed.
        rows = [] if before else list(self.database.read(shown.where(when.is_(None))))
        rows += self.database.read(over.order_by(when.desc(), table_id.desc()).limit(finished))
        return listed(list({row.table_id: row for row in rows}.values()))

    def word_lists(self, owner: str) -> list[WordList]:
        return [WordList(*row) for row in self.database.read(_WORD_LISTS.filter_by(owner=owner))]

    def word_list(self, owner: str, list_id: str) -> tuple[WordList, str] | None:
        rows = self.database.read(
            _WORD_LISTS.add_columns(word_lists.c.entries).filter_by(owner=owner, id=list_id)
        )
        return (WordList(*rows[0][:-1]), rows[0].entries) if rows else None

    def put_word_list(self, owner: str, word_list: WordList, entries: str) -> None:
        row = {"owner": owner, **word_list._asdict(), "entries": entries}
        with self.database.transaction() as connection:
            upsert(connection, word_lists, [row], *WordList._fields[1:], "entries")

    def delete_word_list(self, owner: str, list_id: str) -> None:
        self.database.run(delete(word_lists).filter_by(owner=owner, id=list_id))
