"""Finding a class, the work that is set to it, and its pupils' games."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated

from tenfold.core.messages import _
from tenfold.service import keys
from tenfold.service.classes.progress import SetWork
from tenfold.service.classes.roll import CODE_LENGTH, SLIP, Roll, seat_holder
from tenfold.service.crews.crew import Member
from tenfold.service.errors import NotFound
from tenfold.service.storage import GONE, Challenge, Entrant, SharedStore
from tenfold.service.tables import Tables

ClassId = Annotated[str, lambda given: keys.read_id(given, "class")]


@dataclass
class ClassDirectory:
    store: SharedStore
    tables: Tables

    def get(self, id: str) -> Roll:
        return Roll.of(self.store.crews.crew(id))

    @contextmanager
    def editing(self, id: str) -> Iterator[Roll]:
        self.get(id)
        with self.store.crews.editing(id) as crew:
            yield Roll(crew)

    def of(self, owner: str) -> list[Roll]:
        crews = self.store.crews.of(owner) if self.store.crews else []
        return [Roll(crew) for crew in crews if crew.slips is not None]

    def with_code(self, code: str) -> tuple[Roll, Member]:
        slip = SLIP + keys.read_code(code, "pupil", CODE_LENGTH)
        for roll in self.of(slip):
            for pupil in roll.pupils():
                if pupil.profile == slip:
                    return roll, pupil
        raise NotFound(_("No pupil has that code. Check your slip, or ask your teacher for a new one."))

    def work(self, id: str) -> list[Challenge]:
        """The latest first."""
        return [challenge for challenge, _players in self.store.challenges.made_by(id)]

    def one_work(self, id: str, work_id: str) -> Challenge:
        found = self.store.challenges.challenge(work_id)
        if found is None or found.owner != id:
            raise NotFound(_("The class has no such work. Your teacher may have deleted it."))
        return found

    def sittings(self, id: str, pupil: Member) -> Iterator[tuple[Challenge, list[Entrant]]]:
        """Each piece of work, the latest first, with the pupil's sittings of it."""
        entered = self.store.challenges.entered_by(seat_holder(pupil))
        return ((challenge, entered.get(challenge.id, [])) for challenge in self.work(id))

    def open_seats(self, pupil: Member, profile: str) -> None:
        held = {listed.id for listed in self.store.tables(profile)}
        for listed in self.store.tables(seat_holder(pupil)):
            if listed.id not in held and not listed.hidden:
                self.store.add_keys(listed.id, {profile: listed.seat})

    def close_seats(self, pupil: Member) -> None:
        """To every profile, token and link."""
        holder = seat_holder(pupil)
        for listed in self.store.tables(holder):
            self.store.add_keys(listed.id, dict.fromkeys(self.store.keys(listed.id).keys() - {holder}, GONE))
        self.tables.review_keys(lost=True)

    def release(self, pupil: Member, holder: str | None = None) -> None:
        """A profile, or else the class, gives up her games. Those that nobody else has go."""
        games = [listed.id for listed in self.store.tables(seat_holder(pupil))]
        self.store.profiles.drop_games(holder or seat_holder(pupil), games)
        self.tables.review_keys(lost=True)
        self.tables.forget(games)


def set_work(challenge: Challenge) -> SetWork:
    details = challenge.details
    return {
        "id": challenge.id,
        "title": details["title"],
        "test": details["test"],
        "due": details["due"],
        "closed": challenge.closed,
        "size": details["size"],
    }
