"""Challenges and those who have entered them, in SQL that both databases run."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import bindparam, delete, func, insert, select, update

from tenfold.core.game import Json
from tenfold.core.messages import _, as_data, from_data
from tenfold.match.frames import summary
from tenfold.match.match import Match
from tenfold.service.errors import NotFound
from tenfold.service.storage import (
    Challenge,
    ChallengeStore,
    Entrant,
    Table,
)
from tenfold.store.database import Database, batches
from tenfold.store.listing import read_summary
from tenfold.store.schema import challenges, entrants, seat_keys, states
from tenfold.store.tables import add_table

_CHALLENGE = select(*(challenges.c[name] for name in Challenge._fields))
_ENTRANT = select(
    *(entrants.c[name] for name in Entrant._fields[:-1]), func.coalesce(entrants.c.final, states.c.summary)
).outerjoin_from(entrants, states, entrants.c.table_id == states.c.table_id)
_SEATED = _ENTRANT.where(
    seat_keys.c.table_id == entrants.c.table_id, seat_keys.c.hash == bindparam("owner")
).order_by(entrants.c.started)


@dataclass
class SqlChallenges(ChallengeStore):
    db: Database

    def add(self, challenge: Challenge, setup: str) -> None:
        row = {**challenge._asdict(), "details": _text(challenge.details), "setup": setup, "entered": 0}
        self.db.run(insert(challenges), row)

    def challenge(self, challenge_id: str) -> Challenge | None:
        return next(map(_challenge, self.db.read(_CHALLENGE.filter_by(id=challenge_id))), None)

    def with_code(self, code: str) -> str | None:
        return self.db.value(select(challenges.c.id).filter_by(code=code))

    def setup(self, challenge_id: str) -> str:
        if (setup := self.db.value(select(challenges.c.setup).filter_by(id=challenge_id))) is None:
            raise NotFound(_("There is no such challenge."))
        return str(setup)

    def made_by(self, owner: str) -> list[tuple[Challenge, int]]:
        players = select(func.count(entrants.c.name_key)).where(entrants.c.challenge_id == challenges.c.id)
        query = _CHALLENGE.add_columns(players.scalar_subquery()).where(challenges.c.owner == owner)
        rows = self.db.read(query.order_by(challenges.c.created.desc()))
        return [(_challenge(row[:-1]), row[-1]) for row in rows]

    def enter(self, challenge_id: str, entrant: Entrant, match: Match, holders: list[str], most: int) -> bool:
        row = {"challenge_id": challenge_id, **entrant._asdict()}
        del row["summary"]
        table, keys = Table(entrant.table_id, None, match.setup.text()), dict.fromkeys(holders, match.host)
        # A write, so that it waits for a close and for other entries.
        admit = update(challenges).filter_by(id=challenge_id, closed=False).where(challenges.c.entered < most)
        with self.db.transaction() as connection:
            if not connection.execute(admit.values(entered=challenges.c.entered + 1)).rowcount:
                return False
            connection.execute(insert(entrants), row)
            add_table(connection, table, match.unsaved, summary(match), keys)
            return True

    def entrant(self, challenge_id: str, owner: str) -> Entrant | None:
        query = _SEATED.where(entrants.c.challenge_id == challenge_id)
        return next(map(_entrant, self.db.read(query, owner=owner)), None)

    def entrants(self, challenge_id: str) -> list[Entrant]:
        return [
            _entrant(row) for row in self.db.read(_ENTRANT.where(entrants.c.challenge_id == challenge_id))
        ]

    def entered_by(self, owner: str) -> dict[str, list[Entrant]]:
        found: dict[str, list[Entrant]] = {}
        for *row, challenge_id in self.db.read(_SEATED.add_columns(entrants.c.challenge_id), owner=owner):
            found.setdefault(challenge_id, []).append(_entrant(row))
        return found

    def of_games(self, table_ids: Sequence[str]) -> dict[str, Challenge]:
        query = _CHALLENGE.add_columns(entrants.c.table_id).join_from(challenges, entrants)
        batched = (self.db.read(query.where(entrants.c.table_id.in_(ids))) for ids in batches(table_ids))
        return {row[-1]: _challenge(row[:-1]) for rows in batched for row in rows}

    def edit(self, challenge_id: str, details: Json) -> None:
        self.db.run(update(challenges).filter_by(id=challenge_id).values(details=_text(details)))

    def rename_entrant(self, table_id: str, name: str, name_key: str | None) -> None:
        self.db.run(update(entrants).filter_by(table_id=table_id).values(name=name, name_key=name_key))

    def forget_entrant(self, challenge_id: str, table_id: str) -> None:
        one_less = update(challenges).filter_by(id=challenge_id).values(entered=challenges.c.entered - 1)
        with self.db.transaction() as connection:
            if connection.execute(delete(entrants).filter_by(table_id=table_id)).rowcount:
                connection.execute(one_less)

    def close(self, challenge_id: str) -> None:
        now = select(states.c.summary).where(states.c.table_id == entrants.c.table_id).scalar_subquery()
        with self.db.transaction() as connection:
            close = update(challenges).filter_by(id=challenge_id, closed=False).values(closed=True)
            if connection.execute(close).rowcount:
                connection.execute(update(entrants).filter_by(challenge_id=challenge_id).values(final=now))

    def delete(self, challenge_id: str) -> None:
        self.db.run(delete(challenges).filter_by(id=challenge_id))


def _text(details: Json) -> str:
    return json.dumps(as_data(details))


def _challenge(row: Sequence[Any]) -> Challenge:
    return Challenge._make([*row[:-1], from_data(json.loads(row[-1]))])


def _entrant(row: Sequence[Any]) -> Entrant:
    return Entrant._make([*row[:-1], read_summary(row[-1]) or None])
