"""Live rounds, in SQL that both databases run. A round is a table whose seats are kept apart from games'."""

from collections.abc import Callable, Sequence
from typing import cast

from sqlalchemy import Connection, bindparam, delete, select

from tenfold.match.match import Entry
from tenfold.match.shapes import Summary
from tenfold.peasouper.round import HOST
from tenfold.service.storage import Keys, RoundSeat, Table
from tenfold.store.database import Database
from tenfold.store.schema import round_seats, states, tables
from tenfold.store.upsert import upsert

#: No list of games holds a round, so this is all its summary: like a lobby, it is cleared out once idle.
_SUMMARY = cast(Summary, {"status": "lobby"})
_SEATS = select(*(round_seats.c[name] for name in RoundSeat._fields)).where(
    round_seats.c.table_id == bindparam("id")
)

Work = Callable[[Connection], None]
AddTable = Callable[[Connection, Table, Sequence[Entry], Summary, Keys], None]
#: Extends a table's log, and does more in the same transaction.
Append = Callable[[str, int, Sequence[Entry], Summary, Keys, None, Work | None], None]


class SqlRounds:
    """A ``tenfold.service.storage.RoundStore``."""

    def __init__(self, database: Database, add_table: AddTable, append: Append) -> None:
        self._read, self._write = database.read, database.write
        self._add_table, self._append = add_table, append

    def add(self, table: Table, host: RoundSeat) -> None:
        def work(connection: Connection) -> None:
            self._add_table(connection, table, [], _SUMMARY, {})
            _seating(table.id, host)(connection)

        self._write(work)

    def append(self, round_id: str, after: int, entries: Sequence[Entry], seat: RoundSeat | None) -> None:
        self._append(round_id, after, entries, _SUMMARY, {}, None, _seating(round_id, seat) if seat else None)

    def seats(self, round_id: str) -> list[RoundSeat]:
        return [RoundSeat(*row) for row in self._read(_SEATS, id=round_id)]

    def hosted(self, owner: str) -> list[Table]:
        query = select(tables.c.id, tables.c.code, tables.c.setup).join(states)
        query = query.join(round_seats, round_seats.c.table_id == tables.c.id).filter_by(
            owner=owner, seat=HOST
        )
        return [Table(*row) for row in self._read(query.order_by(states.c.updated.desc()))]

    def delete(self, round_id: str) -> None:
        self._write(lambda connection: connection.execute(delete(tables).filter_by(id=round_id)))


def erase_rounds(connection: Connection, owner: str) -> None:
    """Those that a profile hosts hold its words, and go with it."""
    hosted = select(round_seats.c.table_id).filter_by(owner=owner, seat=HOST)
    connection.execute(delete(tables).where(tables.c.id.in_(hosted)))


def _seating(round_id: str, seat: RoundSeat) -> Work:
    rows = [{"table_id": round_id, **seat._asdict()}]
    return lambda connection: upsert(connection, round_seats, rows, "name")
