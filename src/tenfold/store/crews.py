"""Crews, their members and their games, in SQL that both databases run."""

import json
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from sqlalchemy import Connection, delete, insert, literal, select, update

from tenfold.core.messages import _
from tenfold.match.shapes import Summary
from tenfold.service.crews.crew import ABOARD, Crew, Member
from tenfold.service.errors import NotFound
from tenfold.service.storage import Listed
from tenfold.store.database import Database
from tenfold.store.listing import read_summary
from tenfold.store.schema import challenges, crew_games, crews, members, seat_keys, states

T = TypeVar("T")

_MEMBERS = select(*(column for column in members.c if column is not members.c.crew_id))
_GAMES = select(states.c.table_id, crew_games.c.scored, states.c.updated, states.c.summary).join_from(
    crew_games, states, crew_games.c.table_id == states.c.table_id
)


class SqlCrews:
    """A ``tenfold.service.storage.CrewStore``."""

    def __init__(self, database: Database) -> None:
        self._read, self._write = database.read, database.write

    def add(self, crew: Crew) -> None:
        def work(connection: Connection) -> None:
            connection.execute(insert(crews), {"id": crew.id, "details": _details(crew)})
            connection.execute(insert(members), [{**vars(row), "crew_id": crew.id} for row in crew.rows])

        self._write(work)

    def crew(self, crew_id: str) -> Crew | None:
        found = self._read(select(crews.c.details).filter_by(id=crew_id))
        rows = self._read(_MEMBERS.filter_by(crew_id=crew_id))
        return _crew(crew_id, found[0].details, rows) if found else None

    def of(self, owner: str) -> list[str]:
        query = select(members.c.crew_id).filter_by(profile=owner).where(members.c.role.in_(ABOARD))
        return list(dict.fromkeys(row.crew_id for row in self._read(query.order_by(members.c.joined))))

    def edit(self, crew_id: str, change: Callable[[Crew], T]) -> T:
        return self._write(lambda connection: _edit(connection, crew_id, change))

    def games(self, crew_id: str, finished: int) -> list[Listed]:
        its, scored = _GAMES.where(crew_games.c.crew_id == crew_id), crew_games.c.scored
        # In this order, a game that is scored between the two reads is found twice, not missed.
        rows = [
            *self._read(its.where(scored.is_(None))),
            *self._read(its.where(scored.is_not(None)).order_by(scored.desc()).limit(finished)),
        ]
        found = {
            table_id: Listed(table_id, 0, False, ended or updated, read_summary(text), ended is not None)
            for table_id, ended, updated, text in rows
        }
        return sorted(found.values(), key=lambda listed: listed.moment, reverse=True)

    def score(self, crew_id: str, games: Sequence[Listed], count: Callable[[Crew, Listed], None]) -> None:
        def work(connection: Connection, crew: Crew) -> None:
            for game in games:
                unscored = update(crew_games).filter_by(table_id=game.id, scored=None)
                if connection.execute(unscored.values(scored=game.updated)).rowcount:
                    count(crew, game)

        self._write(lambda connection: _edit(connection, crew_id, lambda crew: work(connection, crew)))

    def drop_game(self, crew_id: str, table_id: str) -> None:
        drop = delete(crew_games).filter_by(crew_id=crew_id, table_id=table_id, scored=None)
        self._write(lambda connection: connection.execute(drop))

    def may_watch(self, table_id: str, owner: str) -> bool:
        query = select(members.c.id).join_from(crew_games, members, crew_games.c.crew_id == members.c.crew_id)
        aboard = query.where(members.c.profile == owner, members.c.role.in_(ABOARD))
        return bool(self._read(aboard.where(crew_games.c.table_id == table_id)))

    def finished(self, owners: Collection[str], since: float, naming: str) -> list[tuple[str, Summary]]:
        query = select(seat_keys.c.hash, states.c.summary).join_from(
            seat_keys, states, seat_keys.c.table_id == states.c.table_id
        )
        # Naming both values of `hidden` lets the index of latest games serve.
        lately = (
            seat_keys.c.hash.in_(owners),
            seat_keys.c.hidden.in_([False, True]),
            seat_keys.c.finished > since,
        )
        rows = self._read(
            query.where(*lately, states.c.summary.contains(naming)).order_by(seat_keys.c.finished)
        )
        return [(owner, read_summary(text)) for owner, text in rows]


def enter_game(connection: Connection, crew_id: str, table_id: str) -> None:
    """Make a new table one of a crew's games, unless the crew is no more."""
    still = select(literal(table_id), crews.c.id).where(crews.c.id == crew_id)
    connection.execute(insert(crew_games).from_select(["table_id", "crew_id"], still))


def _edit(connection: Connection, crew_id: str, change: Callable[[Crew], T]) -> T:
    its = update(crews).filter_by(id=crew_id)
    # A write, so that it waits for any other.
    details = connection.scalar(its.values(details=crews.c.details).returning(crews.c.details))
    if details is None:
        raise NotFound(_("There is no such crew."))
    crew = _crew(crew_id, details, connection.execute(_MEMBERS.filter_by(crew_id=crew_id)).all())
    before = {row.id: replace(row) for row in crew.rows}
    result = change(crew)
    if not crew.members():
        connection.execute(delete(crews).filter_by(id=crew_id))
        connection.execute(delete(challenges).filter_by(owner=crew_id))
        return result
    connection.execute(its.values(details=_details(crew)))
    for row in crew.rows:
        if (was := before.pop(row.id, None)) is None:
            connection.execute(insert(members), {**vars(row), "crew_id": crew_id})
        elif changes := dict(vars(row).items() - vars(was).items()):
            # Only what has changed, so that a merge of profiles meanwhile is not undone.
            connection.execute(update(members).filter_by(id=row.id).values(changes))
    if before:
        connection.execute(delete(members).where(members.c.id.in_(before)))
    return result


def _crew(crew_id: str, details: str, rows: Sequence[Any]) -> Crew:
    return Crew(crew_id, **json.loads(details), rows=[Member(*row) for row in rows])


def _details(crew: Crew) -> str:
    kept = {key: value for key, value in vars(crew).items() if key not in ("id", "rows")}
    return json.dumps(kept, separators=(",", ":"))
