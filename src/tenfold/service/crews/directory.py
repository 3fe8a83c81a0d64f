"""Finding a crew and its games, with the finished ones scored and the seats in their members' hands."""

import math
import time
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass

from tenfold.core.messages import _
from tenfold.match import pace
from tenfold.match.errors import TooNew
from tenfold.service.crews import standings
from tenfold.service.crews.crew import KEEPER_WAIT_SECONDS, Crew, Member
from tenfold.service.errors import NotFound
from tenfold.service.storage import GONE, Listed, SharedStore
from tenfold.service.tables import OpenTable, Tables


@dataclass
class CrewDirectory:
    store: SharedStore
    tables: Tables

    def get(self, id: str) -> Crew:
        found = self.store.crews.crew(id)
        # A class has no link, games or succession, so no request about a crew reaches it.
        if found is None or found.slips is not None:
            raise NotFound(_("There is no such crew."))
        return found

    def of(self, owner: str) -> list[Crew]:
        return [crew for crew in self.store.crews.of(owner) if crew.slips is None] if self.store.crews else []

    def editing(self, id: str) -> AbstractContextManager[Crew]:
        self.get(id)
        return self.store.crews.editing(id)

    def visit(self, crew: Crew, owner: str) -> Crew:
        """The crew once it has noted that someone is looking at it, which may settle who its keeper is."""
        due = time.time() >= min(crew.requests.values(), default=math.inf) + KEEPER_WAIT_SECONDS
        if due or (crew.requests and crew.is_keeper(owner)):
            with suppress(NotFound), self.store.crews.editing(crew.id) as crew:
                crew.settle_requests(owner)
        return crew

    def games(self, crew: Crew, finished: int = 0) -> list[Listed]:
        """The games going on, and so many finished ones. Any that have just ended are scored first."""
        games = self.tables.repair(self.store.crews.games(crew.id, finished))
        if due := [game for game in games if game.summary["status"] == "over" and not game.finished]:
            self.store.crews.score(crew.id, due, standings.count)
            return self.tables.repair(self.store.crews.games(crew.id, finished))
        return games

    def seats(self, crew: Crew, member: Member) -> list[tuple[str, int]]:
        """Each game going on in which a member sits, and their seat."""
        ids = {known for known, person in crew.people().items() if person.id == member.id}
        return [
            (game.id, seat)
            for game in self.games(crew)
            for seat, known in enumerate(game.summary["members"])
            if known in ids
        ]

    def dismiss_former(self, crew: Crew, games: list[Listed]) -> None:
        """Give stand-ins the seats of those who have gone. It finishes whatever a crash cut short."""
        for game in (game for game in games if game.summary["status"] != "over"):
            for seat, known in enumerate(game.summary["members"]):
                if crew.is_aboard(known) or seat not in self.store.keys(game.id).values():
                    continue
                # They may have been let back in this moment.
                if not self.get(crew.id).is_aboard(known):
                    self.reseat(game.id, seat, None)

    def reseat(self, table_id: str, seat: int, profile: str | None) -> None:
        """Close a seat to every key, and give it to a profile or else to a stand-in."""

        def change(table: OpenTable) -> None:
            held = self.store.keys(table.id)
            table.keys |= {hashed: GONE for hashed, at in held.items() if at == seat}
            # Someone who joined again under another name may have a seat here already.
            if profile is not None and held.get(profile, seat) == seat:
                table.match.note_arrival(seat)
                table.keys[profile] = seat
            elif table.keys or seat not in table.match.stand_ins.away:
                pace.dismiss(table.match, seat)

        with suppress(NotFound, TooNew):
            self.tables.change(table_id, change)
