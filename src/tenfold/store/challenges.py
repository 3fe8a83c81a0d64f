"""Challenges and those who have entered them, in SQL that both databases run."""

import json
from collections.abc import Callable, Sequence
from typing import Any

from sqlalchemy import Connection, delete, func, insert, select, update

from tenfold.core.game import Json
from tenfold.core.messages import _, as_data, from_data
from tenfold.match.match import Entry
from tenfold.match.shapes import Summary
from tenfold.service.errors import NotFound
from tenfold.service.storage import Challenge, Entrant, Keys, Table
from tenfold.store.database import Database, batches
from tenfold.store.listing import read_summary
from tenfold.store.schema import challenges, entrants, seat_keys, states

#: Adds a game's table as part of a larger transaction.
AddTable = Callable[[Connection, Table, Sequence[Entry], Summary, Keys], None]

_CHALLENGE = select(*(challenges.c[name] for name in Challenge._fields))
_ENTRANT = select(
    *(entrants.c[name] for name in Entrant._fields[:-1]), func.coalesce(entrants.c.final, states.c.summary)
).outerjoin_from(entrants, states, entrants.c.table_id == states.c.table_id)


class SqlChallenges:
    """A ``tenfold.service.storage.ChallengeStore``."""

    def __init__(self, database: Database, add_table: AddTable) -> None:
        self._read, self._write, self._add_table = database.read, database.write, add_table

    def add(self, challenge: Challenge, setup: str) -> None:
        row = {**challenge._asdict(), "details": _text(challenge.details), "setup": setup, "entered": 0}
        self._write(lambda connection: connection.execute(insert(challenges), row))

    def challenge(self, challenge_id: str) -> Challenge | None:
        rows = self._read(_CHALLENGE.where(challenges.c.id == challenge_id))
        return _challenge(rows[0]) if rows else None

    def with_code(self, code: str) -> str | None:
        rows = self._read(select(challenges.c.id).filter_by(code=code))
        return rows[0].id if rows else None

    def setup(self, challenge_id: str) -> str:
        rows = self._read(select(challenges.c.setup).filter_by(id=challenge_id))
        if not rows:
            raise NotFound(_("There is no such challenge."))
        return str(rows[0].setup)

    def made_by(self, owner: str) -> list[tuple[Challenge, int]]:
        players = select(func.count(entrants.c.name_key)).where(entrants.c.challenge_id == challenges.c.id)
        query = _CHALLENGE.add_columns(players.scalar_subquery()).where(challenges.c.owner == owner)
        return [
            (_challenge(row[:-1]), row[-1]) for row in self._read(query.order_by(challenges.c.created.desc()))
        ]

    def enter(
        self, challenge_id: str, entrant: Entrant, table: Table, log: Sequence[Entry], keys: Keys, most: int
    ) -> bool:
        row = {"challenge_id": challenge_id, **entrant._asdict()}
        summary = row.pop("summary")
        # A write, so that it waits for a close and for other entries.
        admit = update(challenges).filter_by(id=challenge_id, closed=False).where(challenges.c.entered < most)

        def work(connection: Connection) -> bool:
            if not connection.execute(admit.values(entered=challenges.c.entered + 1)).rowcount:
                return False
            connection.execute(insert(entrants), row)
            self._add_table(connection, table, log, summary, keys)
            return True

        return self._write(work)

    def entrant(self, challenge_id: str, owner: str) -> Entrant | None:
        seated = _ENTRANT.join(seat_keys, seat_keys.c.table_id == entrants.c.table_id)
        query = seated.where(entrants.c.challenge_id == challenge_id, seat_keys.c.hash == owner)
        rows = self._read(query.order_by(entrants.c.started))
        return _entrant(rows[0]) if rows else None

    def entrants(self, challenge_id: str) -> list[Entrant]:
        return [_entrant(row) for row in self._read(_ENTRANT.where(entrants.c.challenge_id == challenge_id))]

    def entered_by(self, owner: str) -> dict[str, list[Entrant]]:
        seated = _ENTRANT.join(seat_keys, seat_keys.c.table_id == entrants.c.table_id)
        query = seated.add_columns(entrants.c.challenge_id).where(seat_keys.c.hash == owner)
        found: dict[str, list[Entrant]] = {}
        for *row, challenge_id in self._read(query.order_by(entrants.c.started)):
            found.setdefault(challenge_id, []).append(_entrant(row))
        return found

    def of_games(self, table_ids: Sequence[str]) -> dict[str, Challenge]:
        query = _CHALLENGE.add_columns(entrants.c.table_id).join_from(challenges, entrants)
        rows = (
            row for ids in batches(table_ids) for row in self._read(query.where(entrants.c.table_id.in_(ids)))
        )
        return {row[-1]: _challenge(row[:-1]) for row in rows}

    def edit(self, challenge_id: str, details: Json) -> None:
        edit = update(challenges).filter_by(id=challenge_id).values(details=_text(details))
        self._write(lambda connection: connection.execute(edit))

    def rename_entrant(self, challenge_id: str, table_id: str, name: str, name_key: str) -> None:
        its = update(entrants).filter_by(challenge_id=challenge_id, table_id=table_id)
        self._write(lambda connection: connection.execute(its.values(name=name, name_key=name_key)))

    def forget_entrant(self, challenge_id: str, table_id: str) -> None:
        def work(connection: Connection) -> None:
            if connection.execute(
                delete(entrants).filter_by(challenge_id=challenge_id, table_id=table_id)
            ).rowcount:
                connection.execute(
                    update(challenges).filter_by(id=challenge_id).values(entered=challenges.c.entered - 1)
                )

        self._write(work)

    def remove_entrant(self, challenge_id: str, table_id: str) -> bool:
        remove = (
            update(entrants).filter_by(challenge_id=challenge_id, table_id=table_id).values(name_key=None)
        )
        return self._write(lambda connection: bool(connection.execute(remove).rowcount))

    def close(self, challenge_id: str) -> None:
        now = select(states.c.summary).where(states.c.table_id == entrants.c.table_id).scalar_subquery()

        def work(connection: Connection) -> None:
            close = update(challenges).filter_by(id=challenge_id, closed=False).values(closed=True)
            if connection.execute(close).rowcount:
                connection.execute(update(entrants).filter_by(challenge_id=challenge_id).values(final=now))

        self._write(work)

    def delete(self, challenge_id: str) -> None:
        self._write(lambda connection: connection.execute(delete(challenges).filter_by(id=challenge_id)))


def _text(details: Json) -> str:
    return json.dumps(as_data(details))


def _challenge(row: Sequence[Any]) -> Challenge:
    return Challenge._make([*row[:-1], from_data(json.loads(row[-1]))])


def _entrant(row: Sequence[Any]) -> Entrant:
    return Entrant._make([*row[:-1], read_summary(row[-1]) or None])
