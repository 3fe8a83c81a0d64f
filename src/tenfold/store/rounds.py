"""Live rounds, in SQL that both databases run. A round is a table whose seats are kept apart from games'."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, cast

from sqlalchemy import Connection, Select, bindparam, delete, select

from tenfold.match.match import Entry
from tenfold.match.shapes import Summary
from tenfold.peasouper.round import HOST
from tenfold.service.storage import (
    RoundSeat,
    RoundStore,
    Store,
    Table,
)
from tenfold.store.database import Database
from tenfold.store.schema import round_seats, states, tables
from tenfold.store.tables import add_table, append, state_row
from tenfold.store.upsert import upsert

#: No list of games holds a round, so this is all its summary: like a lobby, it is cleared out once idle.
_SUMMARY = cast(Summary, {"status": "lobby"})
_SEATS = select(*(round_seats.c[name] for name in RoundSeat._fields)).where(
    round_seats.c.table_id == bindparam("id")
)


@dataclass
class SqlRounds(RoundStore):
    db: Database
    store: Store

    def add(self, table: Table, host: RoundSeat) -> None:
        with self.db.transaction() as connection:
            add_table(connection, table, [], _SUMMARY, {})
            _put_seat(connection, table.id, host)

    def append(self, round_id: str, after: int, entries: Sequence[Entry], seat: RoundSeat | None) -> None:
        if seat is None:
            self.store.append(round_id, after, entries, _SUMMARY, {})
            return
        with self.db.transaction() as connection:
            append(connection, state_row(round_id, after, entries, _SUMMARY, None), {})
            _put_seat(connection, round_id, seat)

    def seats(self, round_id: str) -> list[RoundSeat]:
        return [RoundSeat(*row) for row in self.db.read(_SEATS, id=round_id)]

    def hosted(self, owner: str) -> list[Table]:
        query = (
            select(tables.c.id, tables.c.code, tables.c.setup).join(states).order_by(states.c.updated.desc())
        )
        return [Table(*row) for row in self.db.read(query.where(tables.c.id.in_(_hosted(owner))))]

    def delete(self, round_id: str) -> None:
        self.db.run(delete(tables).filter_by(id=round_id))


def erase_rounds(connection: Connection, owner: str) -> None:
    """Those that a profile hosts hold its words, and go with it."""
    connection.execute(delete(tables).where(tables.c.id.in_(_hosted(owner))))


def _hosted(owner: str) -> Select[Any]:
    return select(round_seats.c.table_id).filter_by(owner=owner, seat=HOST)


def _put_seat(connection: Connection, round_id: str, seat: RoundSeat) -> None:
    upsert(connection, round_seats, [{"table_id": round_id, **seat._asdict()}], "name")
