"""A pupil's requests: joining by the code on her slip, seeing what is set, and sitting down to it."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, TypedDict

from tenfold.core.game import Json
from tenfold.core.messages import _
from tenfold.match import challenges
from tenfold.match.errors import NotAllowed
from tenfold.match.setup import Setup
from tenfold.service import keys, results
from tenfold.service.arguments import ChallengeId
from tenfold.service.classes import progress
from tenfold.service.classes.directory import ClassDirectory, ClassId, set_work
from tenfold.service.classes.progress import SetWork
from tenfold.service.classes.roll import MAX_PUPILS, Roll, entry_of, seat_holder
from tenfold.service.crews.crew import Member
from tenfold.service.errors import Conflict, NotFound
from tenfold.service.operations import operation
from tenfold.service.shapes import Found
from tenfold.service.storage import Challenge, Entrant, SharedStore

#: Of one list, by one pupil.
MAX_SITTINGS = 100


class Slip(TypedDict):
    #: Of the class.
    id: str
    class_name: str
    pupil: str
    name: str
    #: Who the caller is in the class.
    caller: Literal["this pupil", "someone else", "nobody"]


class OwnWork(SetWork):
    known: int
    #: Practice is done once every word is known, and a test once it has been sat.
    status: Literal["new", "begun", "playing", "done"]


class OwnClass(TypedDict):
    id: str
    name: str
    teacher: bool
    #: The caller's name on its list, if they are a pupil.
    pupil: str | None
    #: A pupil's, the latest first.
    work: list[OwnWork]


class OwnClasses(TypedDict):
    classes: list[OwnClass]


@dataclass
class Pupils:
    store: SharedStore
    directory: ClassDirectory

    @operation("GET", "/classes", offline=False)
    def classes(self, owner: str) -> OwnClasses:
        return {"classes": [self._shown(roll, owner) for roll in self.directory.of(owner)]}

    @operation("GET", "/classes/{id}", offline=False)
    def own_class(self, owner: str, id: ClassId) -> OwnClass:
        """It holds no word, and no classmate's name."""
        return self._shown(self.directory.get(id), owner)

    @operation("POST", "/slips/preview", offline=False, guessable=True)
    def preview_slip(self, owner: str, code: str) -> Slip:
        """Whose code it is. It changes nothing."""
        return _slip(*self.directory.with_code(code), owner)

    @operation("POST", "/slips/open", offline=False, guessable=True)
    def open_slip(self, owner: str, code: str) -> Slip:
        """The caller's profile acts for the pupil in her class, and gets her games there."""
        roll, pupil = self.directory.with_code(code)
        with self.directory.editing(roll.crew.id) as roll:
            if roll.pupil(pupil.id).profile != pupil.profile:
                raise NotFound(_("That code has just been replaced. Ask your teacher for the new one."))
            roll.admit(pupil, owner)
        self.directory.open_seats(pupil, owner)
        return _slip(roll, pupil, owner)

    @operation("DELETE", "/classes/{id}/me", offline=False)
    def leave_class(self, owner: str, id: ClassId) -> None:
        """The pupil stays on the list, and her code brings everything back."""
        pupil = self.directory.get(id).check_pupil(owner)
        self.directory.release(pupil, owner)
        with self.directory.editing(id) as roll:
            roll.drop([it for it in roll.profiles(pupil) if it.profile == owner])

    @operation("POST", "/classes/{id}/work/{work}/sittings", status=201, offline=False, guessable=True)
    def sit_down(self, owner: str, id: ClassId, work: ChallengeId, code: str | None = None) -> Found:
        """The pupil's game: an unfinished one, her one try at a test, or else a new sitting of practice.

        A test starts only with her ``code``, since a classmate may have sat down at her computer.
        """
        roll = self.directory.get(id)
        pupil, challenge = roll.check_pupil(owner), self.directory.one_work(id, work)
        is_test, sittings = challenge.details["test"], self._sittings(challenge, pupil)
        if sittings and (is_test or results.is_playing(sittings[-1])):
            table_id = sittings[-1].table_id
        else:
            if is_test and code is None:
                raise NotAllowed(_("To start a test, enter the code on your slip."))
            if is_test and self.directory.with_code(code or "")[1].id != pupil.id:
                raise NotAllowed(_("That is not the code of {name}.", name=pupil.name))
            setup = self._setup(challenge)
            if not is_test:
                setup = challenges.sitting(setup, progress.next_words(setup.options["entries"], sittings))
            table_id = self._add_sitting(challenge, roll, pupil, sittings, setup)
        self.store.add_keys(table_id, {owner: 0})
        return {"id": table_id}

    def review(self, owner: str, way: Json, entries: Sequence[Json]) -> str | None:
        """The game for Study's next sitting, if that is a class's open practice, so the teacher sees it."""
        words = {entry["text"] for entry in entries}
        for roll, pupil, challenge, before in self._practising(owner):
            if _deck(progress.outcome(before[-1]).get("study", {})) != _deck(way):
                continue
            setup = self._setup(challenge)
            chosen = [entry for entry in setup.options["entries"] if entry["text"] in words]
            if len(chosen) == len(words):
                if results.is_playing(before[-1]):
                    return before[-1].table_id
                return self._add_sitting(challenge, roll, pupil, before, challenges.sitting(setup, chosen))
        return None

    def open_decks(self, owner: str) -> set[tuple[str | None, bool]]:
        """The title of each piece of open practice that she has begun, and whether it is asked backwards."""
        return {_deck(progress.outcome(sat[-1]).get("study", {})) for *__, sat in self._practising(owner)}

    def _practising(self, owner: str) -> Iterator[tuple[Roll, Member, Challenge, list[Entrant]]]:
        for roll in self.directory.of(owner):
            if pupil := roll.acting(owner):
                for challenge, sittings in self.directory.sittings(roll.crew.id, pupil):
                    if challenge.is_practice and not challenge.closed and 0 < len(sittings) < MAX_SITTINGS:
                        yield roll, pupil, challenge, sittings

    def _setup(self, challenge: Challenge) -> Setup:
        return Setup.from_text(self.store.challenges.setup(challenge.id))

    def _sittings(self, challenge: Challenge, pupil: Member) -> list[Entrant]:
        return self.store.challenges.entered_by(seat_holder(pupil)).get(challenge.id, [])

    def _add_sitting(
        self, challenge: Challenge, roll: Roll, pupil: Member, before: list[Entrant], setup: Setup
    ) -> str:
        if len(before) >= MAX_SITTINGS:
            raise NotAllowed(_("You have practised this list {n} times. That is enough!", n=MAX_SITTINGS))
        entrant = Entrant(keys.new_id(), pupil.name, entry_of(pupil, len(before)), False, time.time())
        holders = [seat_holder(pupil), *(row.profile for row in roll.profiles(pupil))]
        match = challenges.entered(setup, challenge.id, pupil.name)
        try:
            if not self.store.challenges.enter(
                challenge.id, entrant, match, holders, MAX_PUPILS * MAX_SITTINGS
            ):
                raise NotAllowed(_("Your teacher has closed this."))
        except Conflict:
            # A second tap, or her other device, got there first.
            return self._sittings(challenge, pupil)[-1].table_id
        return entrant.table_id

    def _shown(self, roll: Roll, owner: str) -> OwnClass:
        crew = roll.crew
        if roll.teaches(owner):
            return {"id": crew.id, "name": crew.name, "teacher": True, "pupil": None, "work": []}
        pupil = roll.check_pupil(owner)
        work = [_own_work(*each) for each in self.directory.sittings(crew.id, pupil)]
        return {"id": crew.id, "name": crew.name, "teacher": False, "pupil": pupil.name, "work": work}


def _slip(roll: Roll, pupil: Member, owner: str) -> Slip:
    acting = roll.acting(owner)
    is_other = roll.teaches(owner) or (acting and acting.id != pupil.id)
    return {
        "id": roll.crew.id,
        "class_name": roll.crew.name,
        "pupil": pupil.id,
        "name": pupil.name,
        "caller": "someone else" if is_other else "this pupil" if acting else "nobody",
    }


def _deck(way: Json) -> tuple[str | None, bool]:
    return way.get("title"), way.get("ask") == "clue"


def _own_work(challenge: Challenge, sittings: list[Entrant]) -> OwnWork:
    work, known = set_work(challenge), list(progress.grades(sittings).values()).count("known")
    if not sittings:
        return {**work, "known": 0, "status": "new"}
    if results.is_playing(sittings[-1]):
        return {**work, "known": known, "status": "playing"}
    return {**work, "known": known, "status": "done" if work["test"] or known == work["size"] else "begun"}
