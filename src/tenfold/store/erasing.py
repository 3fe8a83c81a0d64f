"""Taking a profile out of games, and its name out of what other people keep."""

import json
from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import Connection, delete, select, update

from tenfold.core.messages import as_data
from tenfold.match.setup import HUMAN, spare_name
from tenfold.match.shapes import Summary
from tenfold.store.database import batches
from tenfold.store.ledgers import drop_ledgers
from tenfold.store.listing import read_summary, summary_text
from tenfold.store.revoking import is_holder, tables_of
from tenfold.store.schema import (
    challenges,
    crew_games,
    entrants,
    log,
    members,
    profiles,
    seat_keys,
    states,
    tables,
)
from tenfold.store.signals import RESTORED, signal
from tenfold.store.tables import compact

#: The entries of a log whose text is a person's name.
_NAMING = ("sit", "relink")


def drop_games(connection: Connection, owner: str, table_ids: Sequence[str]) -> None:
    """A table itself goes only once nobody else has a seat at it."""
    for ids in batches(table_ids):
        its = seat_keys.c.table_id.in_(ids)
        connection.execute(delete(seat_keys).where(its, seat_keys.c.hash == owner))
        held = select(seat_keys.c.table_id).where(its, is_holder(seat_keys.c.hash))
        connection.execute(delete(tables).where(tables.c.id.in_(ids), tables.c.id.not_in(held)))
    drop_ledgers(connection, [owner])


def erase_games(connection: Connection, owner: str) -> None:
    """Drop all of a profile's games. In those that stay for others, its seat is renamed, as "Player 2"."""
    games = connection.execute(select(seat_keys).filter_by(hash=owner))
    seats = {game.table_id: game.seat for game in games}
    own_name = connection.scalar(select(profiles.c.name).filter_by(id=owner))
    entries = select(entrants.c.table_id, entrants.c.name, challenges.c.details).join(challenges)
    entered = connection.execute(entries.where(entrants.c.table_id.in_(tables_of(owner)))).all()
    drop_games(connection, owner, list(seats))
    seats = _crew_seats(connection, owner) | seats
    stays = set()
    for ids in batches(list(seats)):
        for state in connection.execute(select(states).where(states.c.table_id.in_(ids))).all():
            stays.add(table_id := state.table_id)
            sharers = select(seat_keys.c.hash).filter_by(table_id=table_id, seat=(seat := seats[table_id]))
            # A damaged game is left as it is.
            with suppress(ValueError, LookupError, TypeError):
                summary = read_summary(state.summary)
                # A seat that a friend still holds may bear the friend's name.
                is_shared = connection.scalar(sharers.where(is_holder(seat_keys.c.hash)))
                if summary["names"][seat] == own_name or not is_shared:
                    _rename(connection, table_id, seat, summary)
    for table_id, name, details in entered:
        # A name on a class list is the teacher's record, and frees no second try.
        if table_id not in stays and name not in json.loads(details)["names"]:
            entry = update(entrants).filter_by(table_id=table_id)
            connection.execute(entry.values(name="?", final=None))
            connection.execute(entry.where(entrants.c.name_key.is_not(None)).values(name_key=table_id))


def erase_from_crews(connection: Connection, owner: str) -> None:
    """A crew's challenge names the member who set it."""
    query = select(challenges.c.id, challenges.c.details, members.c.name).join_from(
        members, challenges, members.c.crew_id == challenges.c.owner
    )
    for challenge_id, text, name in connection.execute(query.where(members.c.profile == owner)).all():
        if (details := json.loads(text))["maker"] == name:
            unsigned = compact({**details, "maker": None})
            connection.execute(update(challenges).filter_by(id=challenge_id).values(details=unsigned))


def _crew_seats(connection: Connection, owner: str) -> dict[str, int]:
    """By table. Whoever leaves a crew loses the key to their seat, which still bears their name."""
    query = (
        select(states.c.table_id, states.c.summary, members.c.id)
        .join_from(members, crew_games, crew_games.c.crew_id == members.c.crew_id)
        .join(states, states.c.table_id == crew_games.c.table_id)
    )
    seats = {}
    for table_id, summary, member in connection.execute(query.where(members.c.profile == owner)).all():
        with suppress(ValueError, LookupError, TypeError):
            seats[table_id] = read_summary(summary)["members"].index(member)
    return seats


def _rename(connection: Connection, table_id: str, seat: int, summary: Summary) -> None:
    """In the summary, the setup and the log. This is the only time that those two are rewritten."""
    names = summary["names"]
    old, names[seat] = names[seat], spare_name(HUMAN, seat, names)
    connection.execute(update(states).filter_by(table_id=table_id).values(summary=summary_text(summary)))
    setup = json.loads(connection.scalar(select(tables.c.setup).filter_by(id=table_id)) or "")
    if setup["names"][seat] == old:
        setup["names"][seat] = as_data(names[seat])
        connection.execute(update(tables).filter_by(id=table_id).values(setup=compact(setup)))
    for row in connection.execute(select(log).filter_by(table_id=table_id)).all():
        entries = json.loads(row.entries)
        renamed = [[*it[:2], names[seat]] if it[1] in _NAMING and it[2:] == [old] else it for it in entries]
        if renamed != entries:
            its = update(log).filter_by(table_id=table_id, version=row.version)
            connection.execute(its.values(entries=compact(renamed)))
    # Servers have the match in memory, under the old name.
    signal(connection, RESTORED)
