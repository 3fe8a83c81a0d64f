"""Whose turn it is, and what happens when they don't take it."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from tenfold.match import pace
from tenfold.match.errors import TooNew
from tenfold.match.setup import HUMAN
from tenfold.match.shapes import Frame
from tenfold.service.access import Access
from tenfold.service.arguments import GameId
from tenfold.service.errors import NotFound
from tenfold.service.history import listing
from tenfold.service.keys import read_key
from tenfold.service.operations import operation
from tenfold.service.storage import Store
from tenfold.service.tables import OpenTable, Tables


class Turn(NamedTuple):
    """What a notice of a turn may say. All of it is public at the table."""

    #: The version at which it began, which names it.
    began: int
    #: Each party that could move, and the names of the other people.
    awaited: dict[int, list[str]]
    title: str
    headline: str
    between_rounds: bool


@dataclass
class Turns:
    store: Store
    tables: Tables
    access: Access

    @operation("POST", "/games/{id}/away", offline=False, changes_table=True)
    def step_away(self, key: str, id: GameId) -> Frame:
        party = self.access.party(key, id)
        return self.tables.command(id, party, lambda match: pace.step_away(match, party))

    def connect(self, key: object, id: str) -> Frame:
        party = self.access.party(read_key(key), id)
        return self.tables.command(id, party, lambda match: pace.connect(match, party))

    def keep_time(self, id: str, present: Collection[int] = ()) -> bool:
        """Apply a table's pace, and say whether that changed it. A server calls this by itself."""

        def run(table: OpenTable) -> bool:
            pace.keep_time(table.match, self.tables.clock(), present)
            return bool(table.match.unsaved)

        return self.tables.change(id, run)

    def extend_clocks(self, table_ids: Collection[str], seconds: float) -> None:
        """Give back the time for which no server was running."""
        for id in table_ids:
            with suppress(NotFound, TooNew):
                self.tables.change(id, lambda table: pace.extend_clock(table.match, seconds))

    def turn(self, id: str, present: Collection[int] = (), *, fresh: bool = True) -> Turn | None:
        """None unless a table of several devices waits for someone who is not ``present``."""
        with self.tables.open(id, fresh=fresh) as table:
            match = table.match
            awaited = {
                party: [match.names[seat] for seat in match.people if match.party_of(seat) != party]
                for party in pace.awaited(match)
                if party not in present
            }
            if not awaited or match.seats.count(HUMAN) == 1:
                return None
            headline = match.kind.headline(match.game)
            return Turn(
                match.stand_ins.turn_began, awaited, match.kind.title, headline, match.game.to_move is None
            )

    def turns_waiting(self, owner: str) -> int:
        """In how many games somebody waits for this profile: the number on the app's icon."""
        games = map(listing, self.tables.repair(self.store.recent(owner, 0, None)))
        return sum(game["your_turn"] and game["seats"].count(HUMAN) > 1 for game in games)
