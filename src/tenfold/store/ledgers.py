"""Players' ledgers, in SQL. A seat's ``tallied`` says that its game is in its owner's ledger."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, Select, bindparam, delete, null, select, union_all, update

from tenfold.service import Conflict
from tenfold.service.storage import LedgerStore, Listed
from tenfold.store.database import Database, batches
from tenfold.store.listing import LISTED, listed
from tenfold.store.schema import ledgers, seat_keys
from tenfold.store.upsert import upsert

# One statement, so that no game is counted twice or missed while another request writes.
_READ = union_all(
    LISTED.where(seat_keys.c.hash == bindparam("owner"), seat_keys.c.tallied.is_(None)),
    select(null(), null(), null(), null(), ledgers.c.totals, null()).filter_by(owner=bindparam("owner")),
)


@dataclass
class SqlLedgers(LedgerStore):
    db: Database

    def read(self, owner: str) -> tuple[str | None, list[Listed]]:
        rows = self.db.read(_READ, owner=owner)
        text = next((row.summary for row in rows if row[0] is None), None)
        return text, listed([row for row in rows if row[0] is not None]) if text else []

    def write(self, owner: str, before: str | None, text: str, table_ids: Sequence[str]) -> None:
        seats = update(seat_keys).filter_by(hash=owner)
        with self.db.transaction() as connection:
            if before is None:
                upsert(connection, ledgers, [{"owner": owner, "totals": text}], "totals")
                connection.execute(seats.filter_by(tallied=1).values(tallied=None))
            else:
                replace = update(ledgers).filter_by(owner=owner, totals=before).values(totals=text)
                if not connection.execute(replace).rowcount:
                    raise Conflict
            for ids in batches(table_ids):
                mark = seats.where(seat_keys.c.table_id.in_(ids)).values(tallied=1)
                if connection.execute(mark).rowcount != len(ids):
                    raise Conflict


def drop_ledgers(connection: Connection, owners: Collection[str] | Select[str]) -> None:
    """For when games leave their owners."""
    connection.execute(delete(ledgers).where(ledgers.c.owner.in_(owners)))
