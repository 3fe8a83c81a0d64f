"""The service's store, in SQL that both databases run."""

import json
import time
from collections.abc import Collection, Sequence

import orjson
from sqlalchemy import Connection, bindparam, delete, func, insert, select, tuple_, update

from tenfold.core.game import Json
from tenfold.match.match import Entry
from tenfold.match.shapes import Summary
from tenfold.service import Conflict
from tenfold.service.errors import Damaged
from tenfold.service.storage import GONE, Keys, Listed, Moment, Table, WordList, after_id
from tenfold.store.challenges import SqlChallenges
from tenfold.store.crews import SqlCrews, enter_game
from tenfold.store.database import Database, batches
from tenfold.store.ledgers import SqlLedgers, drop_ledgers
from tenfold.store.listing import LISTED, listed, summary_text
from tenfold.store.moves import MoveWriter
from tenfold.store.profiles import SqlProfiles
from tenfold.store.rounds import SqlRounds, Work
from tenfold.store.schema import devices, log, seat_keys, states, tables, word_lists
from tenfold.store.signals import KEYS_LOST, signal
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
_ADVANCE = update(states).where(states.c.table_id == bindparam("id"), states.c.version == bindparam("after"))
_EXTEND = insert(log)
_NEW_TABLE, _NEW_STATE = insert(tables), insert(states)
_MARK = update(seat_keys).where(seat_keys.c.table_id == bindparam("id"))
_MARKS = select(func.max(seat_keys.c.finished), func.max(seat_keys.c.occasion)).where(
    seat_keys.c.table_id == bindparam("id")
)
_OWNER = select(devices.c.profile).where(devices.c.hash == bindparam("hash"))
_WORD_LISTS = select(*(word_lists.c[name] for name in WordList._fields))
_LENGTH = select(states.c.version).where(states.c.table_id == bindparam("id"))


class SqlStore:
    """A ``tenfold.service.Store``. It is safe in threads, and processes may share its database."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._read, self._write = database.read, database.write
        self._moves = MoveWriter(database)
        self.profiles = SqlProfiles(database)
        self.challenges = SqlChallenges(database, _add_table)
        self.crews = SqlCrews(database)
        self.rounds = SqlRounds(database, _add_table, self.append)
        self.ledgers = SqlLedgers(database)

    def close(self) -> None:
        self.database.close()

    def owner(self, key_hash: str) -> str:
        rows = self._read(_OWNER, hash=key_hash)
        return rows[0][0] if rows else key_hash

    def add_table(
        self,
        table: Table,
        entries: Sequence[Entry],
        summary: Summary,
        keys: Keys,
        updated: float | None = None,
    ) -> None:
        self._write(lambda connection: _add_table(connection, table, entries, summary, keys, updated))

    def table(self, table_id: str) -> Table | None:
        rows = self._read(select(tables.c.id, tables.c.code, tables.c.setup).filter_by(id=table_id))
        return Table(*rows[0]) if rows else None

    def table_with_code(self, code: str) -> str | None:
        rows = self._read(select(tables.c.id).where(tables.c.code == code))
        return rows[0].id if rows else None

    def entries(self, table_id: str, after: int) -> list[Entry]:
        # A whole log is held against its length too, which is read first since the log may grow.
        lengths = [[0]] if after else self._read(_LENGTH, id=table_id)
        found: list[Entry] = []
        end = after
        for row in self._read(_LOG_AFTER, id=table_id, after=after):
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
        also: Work | None = None,
    ) -> None:
        version = after + len(entries)
        state = {"id": table_id, "after": after, **_state(version, summary, updated)}
        more = {"entries": _compact(entries), "ended": summary.get("status") == "over"}
        if entries and not (keys or also) and self._moves.write({**state, **more}):
            return

        def work(connection: Connection) -> None:
            # Of writers that race, only the first finds the version that it expects.
            if not connection.execute(_ADVANCE, state).rowcount:
                raise Conflict
            _extend(connection, table_id, version, entries, keys)
            if also:
                also(connection)
            _date_if_over(connection, table_id, summary, state["updated"])

        self._write(work)

    def seat(self, table_id: str, key_hash: str) -> int | None:
        rows = self._read(_SEAT, id=table_id, hash=key_hash)
        return rows[0][0] if rows else None

    def keys(self, table_id: str) -> Keys:
        query = select(seat_keys.c.hash, seat_keys.c.seat).where(seat_keys.c.table_id == table_id)
        return {row.hash: row.seat for row in self._read(query)}

    def add_keys(self, table_id: str, keys: Keys) -> None:
        def work(connection: Connection) -> None:
            _add_keys(connection, table_id, keys)
            if GONE in keys.values():
                signal(connection, KEYS_LOST)

        self._write(work)

    def swap_key(self, table_id: str, old_hash: str, new_hash: str) -> int | None:
        def work(connection: Connection) -> int | None:
            spend = delete(seat_keys).filter_by(table_id=table_id, hash=old_hash).returning(seat_keys.c.seat)
            seat: int | None = connection.execute(spend).scalar()
            if seat is not None:
                drop_ledgers(connection, [old_hash])
                _add_keys(connection, table_id, {new_hash: seat})
            return seat

        return self._write(work)

    def hide(self, table_id: str, key_hash: str) -> None:
        hide = update(seat_keys).filter_by(table_id=table_id, hash=key_hash).values(hidden=True)
        self._write(lambda connection: connection.execute(hide))

    def tables(self, key_hash: str) -> list[Listed]:
        return listed(self._read(LISTED.where(seat_keys.c.hash == key_hash)))

    def tables_after(self, owner: str, after: str, most: int) -> list[Listed]:
        query = LISTED.where(seat_keys.c.hash == owner, seat_keys.c.table_id > after)
        rows = self._read(query.order_by(seat_keys.c.table_id).limit(most))
        return after_id(listed(rows), after, most)

    def copies(self, owner: str, origins: Collection[str]) -> list[Listed]:
        imported = [row.id for row in self._read(select(tables.c.id).where(tables.c.origin.in_(origins)))]
        query = LISTED.where(seat_keys.c.hash == owner)
        return [
            found
            for ids in batches([*origins, *imported])
            for found in listed(self._read(query.where(seat_keys.c.table_id.in_(ids))))
        ]

    def tries(self, key_hash: str, occasion: str) -> list[Listed]:
        query = LISTED.where(seat_keys.c.hash == key_hash, seat_keys.c.occasion == occasion)
        return listed(self._read(query))

    def recent(self, key_hash: str, finished: int, before: Moment | None) -> list[Listed]:
        shown = LISTED.where(seat_keys.c.hash == key_hash, seat_keys.c.hidden == False)  # noqa: E712
        when, table_id = seat_keys.c.finished, seat_keys.c.table_id
        over = shown.where(tuple_(when, table_id) < before if before else when.is_not(None))
        # In this order, a game that ends between the two reads is found twice, not missed.
        rows = [] if before else list(self._read(shown.where(when.is_(None))))
        rows += self._read(over.order_by(when.desc(), table_id.desc()).limit(finished))
        return listed(list({row.table_id: row for row in rows}.values()))

    def word_lists(self, owner: str) -> list[WordList]:
        return [WordList(*row) for row in self._read(_WORD_LISTS.filter_by(owner=owner))]

    def word_list(self, owner: str, list_id: str) -> tuple[WordList, str] | None:
        rows = self._read(_WORD_LISTS.add_columns(word_lists.c.entries).filter_by(owner=owner, id=list_id))
        return (WordList(*rows[0][:-1]), rows[0].entries) if rows else None

    def put_word_list(self, owner: str, word_list: WordList, entries: str) -> None:
        row = {"owner": owner, **word_list._asdict(), "entries": entries}
        self._write(
            lambda connection: upsert(connection, word_lists, [row], *WordList._fields[1:], "entries")
        )

    def delete_word_list(self, owner: str, list_id: str) -> None:
        remove = delete(word_lists).filter_by(owner=owner, id=list_id)
        self._write(lambda connection: connection.execute(remove))


def _add_table(
    connection: Connection,
    table: Table,
    entries: Sequence[Entry],
    summary: Summary,
    keys: Keys,
    updated: float | None = None,
) -> None:
    state = _state(len(entries), summary, updated)
    connection.execute(_NEW_TABLE, {**table._asdict(), "origin": summary.get("origin")})
    connection.execute(_NEW_STATE, {"table_id": table.id, **state})
    _extend(connection, table.id, len(entries), entries, keys)
    if occasion := summary.get("occasion"):
        connection.execute(_MARK, {"id": table.id, "occasion": occasion})
    if crew_id := summary.get("crew"):
        enter_game(connection, crew_id, table.id)
    _date_if_over(connection, table.id, summary, state["updated"])


def _state(version: int, summary: Summary, updated: float | None = None) -> Json:
    lobby = summary.get("status") == "lobby"
    return {
        "version": version,
        "lobby": lobby,
        "due": summary.get("due"),
        "updated": updated or time.time(),
        "summary": summary_text(summary),
    }


def _extend(
    connection: Connection, table_id: str, version: int, entries: Sequence[Entry], keys: Keys
) -> None:
    if entries:
        connection.execute(_EXTEND, {"table_id": table_id, "version": version, "entries": _compact(entries)})
    _add_keys(connection, table_id, keys)


def _date_if_over(connection: Connection, table_id: str, summary: Summary, updated: float) -> None:
    if summary.get("status") == "over":
        connection.execute(_MARK, {"id": table_id, "finished": updated})


def _add_keys(connection: Connection, table_id: str, keys: Keys) -> None:
    if added := {key: seat for key, seat in keys.items() if seat != GONE}:
        finished, occasion = connection.execute(_MARKS, {"id": table_id}).one()
        shared = {"table_id": table_id, "hidden": False, "finished": finished, "occasion": occasion}
        upsert(
            connection, seat_keys, [{**shared, "hash": key, "seat": added[key]} for key in added], "hidden"
        )
    if gone := keys.keys() - added:
        connection.execute(delete(seat_keys).filter_by(table_id=table_id).where(seat_keys.c.hash.in_(gone)))
        drop_ledgers(connection, gone)


def _compact(value: object) -> str:
    try:
        return orjson.dumps(value, default=list).decode()
    except TypeError:
        # Slower, but it can write anything that came from outside, such as half a surrogate pair.
        return json.dumps(value, separators=(",", ":"))
