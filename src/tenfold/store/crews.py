"""Crews, their members and their games, in SQL that both databases run."""

import json
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Connection, delete, insert, select, update

from tenfold.core.messages import _
from tenfold.match.shapes import Summary
from tenfold.service.crews.crew import ABOARD, Crew, Member
from tenfold.service.errors import NotFound
from tenfold.service.storage import CrewStore, Listed
from tenfold.store.database import Database
from tenfold.store.listing import LISTED, read_summary
from tenfold.store.schema import challenges, crew_games, crews, members, seat_keys, states

_MEMBERS = select(*(column for column in members.c if column is not members.c.crew_id))
_GAMES = select(states.c.table_id, crew_games.c.scored, states.c.updated, states.c.summary).join_from(
    crew_games, states, crew_games.c.table_id == states.c.table_id
)


@dataclass
class SqlCrews(CrewStore):
    db: Database

    def add(self, crew: Crew) -> None:
        with self.db.transaction() as connection:
            connection.execute(insert(crews), {"id": crew.id, "details": _details(crew)})
            connection.execute(insert(members), [{**vars(row), "crew_id": crew.id} for row in crew.rows])

    def crew(self, crew_id: str) -> Crew | None:
        details = self.db.value(select(crews.c.details).filter_by(id=crew_id))
        return _crew(crew_id, details, self.db.read(_MEMBERS.filter_by(crew_id=crew_id))) if details else None

    def of(self, owner: str) -> list[Crew]:
        query = select(members.c.crew_id).filter_by(profile=owner).where(members.c.role.in_(ABOARD))
        ids = dict.fromkeys(row.crew_id for row in self.db.read(query.order_by(members.c.joined)))
        return list(filter(None, map(self.crew, ids)))

    @contextmanager
    def editing(self, crew_id: str) -> Iterator[Crew]:
        with self.db.transaction() as connection, _editing(connection, crew_id) as crew:
            yield crew

    def games(self, crew_id: str, finished: int) -> list[Listed]:
        its, scored = _GAMES.where(crew_games.c.crew_id == crew_id), crew_games.c.scored
        # In this order, a game that is scored between the two reads is found twice, not missed.
        rows = [
            *self.db.read(its.where(scored.is_(None))),
            *self.db.read(its.where(scored.is_not(None)).order_by(scored.desc()).limit(finished)),
        ]
        found = {
            table_id: Listed(table_id, 0, False, ended or updated, read_summary(text), ended is not None)
            for table_id, ended, updated, text in rows
        }
        return sorted(found.values(), key=lambda listed: listed.moment, reverse=True)

    def score(self, crew_id: str, games: Sequence[Listed], count: Callable[[Crew, Listed], None]) -> None:
        with self.db.transaction() as connection, _editing(connection, crew_id) as crew:
            for game in games:
                unscored = update(crew_games).filter_by(table_id=game.id, scored=None)
                if connection.execute(unscored.values(scored=game.updated)).rowcount:
                    count(crew, game)

    def drop_game(self, crew_id: str, table_id: str) -> None:
        self.db.run(delete(crew_games).filter_by(crew_id=crew_id, table_id=table_id, scored=None))

    def may_watch(self, table_id: str, owner: str) -> bool:
        query = select(members.c.id).join_from(crew_games, members, crew_games.c.crew_id == members.c.crew_id)
        aboard = query.where(members.c.profile == owner, members.c.role.in_(ABOARD))
        return bool(self.db.read(aboard.where(crew_games.c.table_id == table_id)))

    def finished(self, owners: Collection[str], since: float, naming: str) -> list[tuple[str, Summary]]:
        # Naming both values of `hidden` lets the index of latest games serve.
        query = LISTED.where(seat_keys.c.hash.in_(owners), seat_keys.c.hidden.in_([False, True]))
        query = query.where(seat_keys.c.finished > since, states.c.summary.contains(naming))
        rows = self.db.read(query.add_columns(seat_keys.c.hash).order_by(seat_keys.c.finished))
        return [(row.hash, read_summary(row.summary)) for row in rows]


@contextmanager
def _editing(connection: Connection, crew_id: str) -> Iterator[Crew]:
    its = update(crews).filter_by(id=crew_id)
    # A write, so that it waits for any other.
    details = connection.scalar(its.values(details=crews.c.details).returning(crews.c.details))
    if details is None:
        raise NotFound(_("There is no such crew."))
    crew = _crew(crew_id, details, connection.execute(_MEMBERS.filter_by(crew_id=crew_id)).all())
    before = {row.id: replace(row) for row in crew.rows}
    yield crew
    if not crew.members():
        connection.execute(delete(crews).filter_by(id=crew_id))
        connection.execute(delete(challenges).filter_by(owner=crew_id))
        return
    connection.execute(its.values(details=_details(crew)))
    for row in crew.rows:
        if (was := before.pop(row.id, None)) is None:
            connection.execute(insert(members), {**vars(row), "crew_id": crew_id})
        elif changes := dict(vars(row).items() - vars(was).items()):
            # Only what has changed, so that a merge of profiles meanwhile is not undone.
            connection.execute(update(members).filter_by(id=row.id).values(changes))
    if before:
        connection.execute(delete(members).where(members.c.id.in_(before)))


def _crew(crew_id: str, details: str, rows: Sequence[Any]) -> Crew:
    return Crew(crew_id, **json.loads(details), rows=[Member(*row) for row in rows])


def _details(crew: Crew) -> str:
    kept = {key: value for key, value in vars(crew).items() if key not in ("id", "rows")}
    return json.dumps(kept, separators=(",", ":"))
