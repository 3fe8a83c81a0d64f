"""Everyone who has played on a server, for its host to find a profile by."""

from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import func, select, union

from tenfold.service.classes.roll import SLIP
from tenfold.service.keys import new_id
from tenfold.store.database import Database
from tenfold.store.listing import LISTED, listed
from tenfold.store.revoking import is_holder
from tenfold.store.schema import challenges, devices, members, profiles, seat_keys, states, word_lists


class Player(NamedTuple):
    owner: str
    #: The profile's own name or else, in this order, its name in a crew or in its latest game with others.
    name: str | None
    games: int
    played: float | None

    @property
    def id(self) -> str:
        """The start of the profile's public id."""
        return new_id("profile", self.owner)[:8]


def players(database: Database) -> list[Player]:
    """The latest to play first."""
    columns = profiles.c.id, members.c.profile, word_lists.c.owner, challenges.c.owner
    crews = {row.crew_id for row in database.read(select(members.c.crew_id))}
    found = {
        owner: (0, None) for (owner,) in database.read(union(*map(select, columns))) if owner not in crews
    }
    known = found.keys() | {row.profile for row in database.read(select(devices.c.profile))}
    seats = select(
        seat_keys.c.hash, func.count(), func.max(states.c.updated), func.count(seat_keys.c.untagged)
    )
    seats = seats.join_from(seat_keys, states, seat_keys.c.table_id == states.c.table_id)
    for owner, games, played, untagged in database.read(
        seats.where(is_holder(seat_keys.c.hash)).group_by(seat_keys.c.hash)
    ):
        # A hash from before revision 3 that has one game and nothing else is most likely a seat token.
        if owner in known or (games, untagged) != (1, 1):
            found[owner] = games, played
    names = dict(database.read(select(members.c.profile, members.c.name)))
    names |= dict(database.read(select(profiles.c.id, profiles.c.name).where(profiles.c.name.is_not(None))))
    everyone = [
        Player(owner, names.get(owner) or _seat_name(database, owner), *found[owner])
        for owner in found
        if not owner.startswith(SLIP)
    ]
    return sorted(everyone, key=lambda player: -(player.played or 0))


def _seat_name(database: Database, owner: str) -> str | None:
    latest = LISTED.where(seat_keys.c.hash == owner).order_by(states.c.updated.desc()).limit(20)
    for game in listed(database.read(latest)):
        with suppress(LookupError, TypeError):
            if game.summary["seats"].count("human") > 1:
                return str(game.summary["names"][game.seat])
    return None
