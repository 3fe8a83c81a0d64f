"""Finding a crew and its games, with the finished ones scored."""

from dataclasses import dataclass

from tenfold.service.crews import standings
from tenfold.service.crews.crew import Crew, Member
from tenfold.service.errors import NotFound
from tenfold.service.storage import CrewStore, Listed, Store
from tenfold.service.tables import Tables


@dataclass
class CrewDirectory:
    store: Store
    tables: Tables

    @property
    def stored(self) -> CrewStore:
        if self.store.crews is None:
            raise ValueError("Crews need a Tenfold server.")
        return self.store.crews

    def get(self, id: str) -> Crew:
        found = self.stored.crew(id)
        if found is None:
            raise NotFound("There is no such crew.")
        return found

    def games(self, crew: Crew, finished: int = 0) -> list[Listed]:
        """The games going on, and so many finished ones. Any that have just ended are scored first."""
        games = self.tables.repair(self.stored.games(crew.id, finished))
        if due := [game for game in games if game.summary["status"] == "over" and not game.finished]:
            self.stored.score(crew.id, due, standings.count)
            return self.tables.repair(self.stored.games(crew.id, finished))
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
