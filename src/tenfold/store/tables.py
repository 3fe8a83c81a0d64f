"""Writing a table's rows, as part of a larger transaction."""

import json
import time
from collections.abc import Sequence

import orjson
from sqlalchemy import Connection, bindparam, delete, func, insert, literal, select, update

from tenfold.core.game import Json
from tenfold.match.match import Entry
from tenfold.match.shapes import Summary
from tenfold.service import Conflict
from tenfold.service.storage import GONE, Keys, Table
from tenfold.store.ledgers import drop_ledgers
from tenfold.store.listing import summary_text
from tenfold.store.schema import crew_games, crews, log, seat_keys, states, tables
from tenfold.store.upsert import upsert

_STATE = ("version", "lobby", "due", "updated", "summary")
# Built once: building a statement costs more than running it.
_ADVANCE = update(states).where(states.c.table_id == bindparam("id"), states.c.version == bindparam("after"))
_EXTEND = insert(log)
_NEW_TABLE, _NEW_STATE = insert(tables), insert(states)
_MARK = update(seat_keys).where(seat_keys.c.table_id == bindparam("id"))
_MARKS = select(func.max(seat_keys.c.finished), func.max(seat_keys.c.occasion)).where(
    seat_keys.c.table_id == bindparam("id")
)


def add_table(
    connection: Connection,
    table: Table,
    entries: Sequence[Entry],
    summary: Summary,
    keys: Keys,
    updated: float | None = None,
) -> None:
    row = state_row(table.id, 0, entries, summary, updated)
    connection.execute(_NEW_TABLE, {**table._asdict(), "origin": summary.get("origin")})
    connection.execute(_NEW_STATE, {"table_id": table.id, **{name: row[name] for name in _STATE}})
    _extend(connection, row, keys)
    if occasion := summary.get("occasion"):
        connection.execute(_MARK, {"id": table.id, "occasion": occasion})
    if crew_id := summary.get("crew"):
        # Unless the crew is no more.
        still = select(literal(table.id), crews.c.id).where(crews.c.id == crew_id)
        connection.execute(insert(crew_games).from_select(["table_id", "crew_id"], still))


def append(connection: Connection, row: Json, keys: Keys) -> None:
    # Of writers that race, only the first finds the version that it expects.
    if not connection.execute(_ADVANCE, {name: row[name] for name in ("id", "after", *_STATE)}).rowcount:
        raise Conflict
    _extend(connection, row, keys)


def state_row(
    table_id: str, after: int, entries: Sequence[Entry], summary: Summary, updated: float | None = None
) -> Json:
    """All that is stored when entries are added to a log of the length ``after``."""
    return {
        "id": table_id,
        "after": after,
        "version": after + len(entries),
        "lobby": summary.get("status") == "lobby",
        "ended": summary.get("status") == "over",
        "due": summary.get("due"),
        "updated": updated or time.time(),
        "summary": summary_text(summary),
        "entries": compact(entries),
    }


def _extend(connection: Connection, row: Json, keys: Keys) -> None:
    if row["version"] > row["after"]:
        connection.execute(
            _EXTEND, {"table_id": row["id"], "version": row["version"], "entries": row["entries"]}
        )
    add_keys(connection, row["id"], keys)
    if row["ended"]:
        connection.execute(_MARK, {"id": row["id"], "finished": row["updated"]})


def add_keys(connection: Connection, table_id: str, keys: Keys) -> None:
    if added := {key: seat for key, seat in keys.items() if seat != GONE}:
        finished, occasion = connection.execute(_MARKS, {"id": table_id}).one()
        shared = {"table_id": table_id, "hidden": False, "finished": finished, "occasion": occasion}
        upsert(
            connection, seat_keys, [{**shared, "hash": key, "seat": added[key]} for key in added], "hidden"
        )
    if gone := keys.keys() - added:
        connection.execute(delete(seat_keys).filter_by(table_id=table_id).where(seat_keys.c.hash.in_(gone)))
        drop_ledgers(connection, gone)


def compact(value: object) -> str:
    try:
        return orjson.dumps(value, default=list).decode()
    except TypeError:
        # Slower, but it can write anything that came from outside, such as half a surrogate pair.
        return json.dumps(value, separators=(",", ":"))
