"""A teacher's requests: keeping a class list, setting work to it, and seeing who knows what."""

import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Literal, TypedDict

from tenfold.core.game import Json
from tenfold.core.messages import _
from tenfold.match import challenges
from tenfold.match.setup import Setup
from tenfold.service import keys, results
from tenfold.service.arguments import ChallengeId, ListId, line
from tenfold.service.challenges import Challenges, Once, PersonName, Title
from tenfold.service.classes import progress
from tenfold.service.classes.directory import ClassDirectory, ClassId, set_work
from tenfold.service.classes.names import read_pasted
from tenfold.service.classes.progress import MarkedWork, Pupil
from tenfold.service.classes.roll import MAX_PUPILS, Roll, code_of
from tenfold.service.crews.crew import Crew, Member
from tenfold.service.crews.membership import MAX_CREW_NAME_LENGTH
from tenfold.service.errors import Conflict, NotFound
from tenfold.service.lists import saved_list, stored_entries
from tenfold.service.operations import operation
from tenfold.service.shapes import Found
from tenfold.service.storage import Challenge, SharedStore

MAX_CLASSES = 20

ClassName = Annotated[str, line(_("A name"), MAX_CREW_NAME_LENGTH)]
PupilId = Annotated[str, lambda given: keys.read_id(given, "pupil")]


class Term(TypedDict):
    id: str
    name: str
    pupils: list[Pupil]
    #: The latest first.
    work: list[MarkedWork]


@dataclass
class Teaching:
    store: SharedStore
    directory: ClassDirectory
    challenges: Challenges

    @operation("POST", "/classes", status=201, offline=False, makes_table=True)
    def make_class(self, owner: str, name: ClassName, names: str = "", once: Once | None = None) -> Found:
        """``names`` is the class list, as pasted. The same request with the same ``once`` makes one class."""
        class_id = keys.new_id(owner, "class", once, name, names) if once else keys.new_id()
        taught = [roll.crew.id for roll in self.directory.of(owner) if roll.teaches(owner)]
        if class_id not in taught:
            if len(taught) >= MAX_CLASSES:
                raise ValueError(_("You can keep {n} classes at most. Delete one first.", n=MAX_CLASSES))
            teacher = Member(keys.new_id(), owner, "", "keeper", time.time())
            roll = Roll(Crew(class_id, name, {}, slips={}, rows=[teacher]))
            roll.add(read_pasted(names, MAX_PUPILS))
            with suppress(Conflict):
                self.store.crews.add(roll.crew)
        return {"id": class_id}

    @operation("GET", "/classes/{id}/term", offline=False, slow=True)
    def term(self, owner: str, id: ClassId) -> Term:
        roll = self._taught(owner, id)
        pupils: list[Pupil] = [
            {"id": pupil.id, "name": pupil.name, "code": code_of(pupil), "joined": bool(roll.profiles(pupil))}
            for pupil in roll.pupils()
        ]
        work = [self._marked(challenge, pupils) for challenge in self.directory.work(id)]
        return {"id": id, "name": roll.crew.name, "pupils": pupils, "work": work}

    @operation("GET", "/classes/{id}/csv", offline=False, slow=True)
    def class_csv(self, owner: str, id: ClassId) -> results.Download:
        term = self.term(owner, id)
        return results.download(term["name"], progress.as_csv(term["pupils"], term["work"][::-1]))

    @operation("POST", "/classes/{id}", offline=False)
    def edit_class(self, owner: str, id: ClassId, name: ClassName | None = None, names: str = "") -> None:
        """Rename the class, or add ``names`` to its list."""
        added = read_pasted(names, MAX_PUPILS)
        with self.directory.editing(id) as roll:
            roll.check_teacher(owner)
            roll.crew.name = name or roll.crew.name
            roll.add(added)

    @operation("DELETE", "/classes/{id}", offline=False)
    def remove_class(self, owner: str, id: ClassId) -> None:
        """Its list, work and results go. Pupils keep their own games."""
        for pupil in self._taught(owner, id).pupils():
            self.directory.release(pupil)
        with self.directory.editing(id) as roll:
            roll.drop(roll.crew.rows)

    @operation("POST", "/classes/{id}/pupils/{pupil}", offline=False)
    def edit_pupil(
        self, owner: str, id: ClassId, pupil: PupilId, name: PersonName | None = None, new_code: bool = False
    ) -> None:
        """With ``new_code``, everyone who gave the old one is out of the class, and loses her games in it."""
        with self.directory.editing(id) as roll:
            roll.check_teacher(owner)
            found = roll.pupil(pupil)
            if name:
                roll.rename(found, name)
            if new_code:
                roll.replace_code(found)
        if new_code:
            self.directory.close_seats(found)

    @operation("DELETE", "/classes/{id}/pupils/{pupil}", offline=False)
    def remove_pupil(self, owner: str, id: ClassId, pupil: PupilId) -> None:
        """Her code stops working, and her results go. She keeps her own games."""
        self._taught(owner, id)
        with self.directory.editing(id) as roll:
            found = roll.pupil(pupil)
            roll.drop([found, *roll.profiles(found)])
        for challenge, sittings in self.directory.sittings(id, found):
            for entrant in sittings:
                self.store.challenges.forget_entrant(challenge.id, entrant.table_id)
        self.directory.release(found)

    @operation("POST", "/classes/{id}/work", status=201, offline=False, makes_table=True, slow=True)
    def set_list(
        self,
        owner: str,
        id: ClassId,
        list: ListId,
        test: bool = False,
        due: date | None = None,
        title: Title | None = None,
        ask: Literal["word", "clue", "sound"] = "word",
        tiles: bool = False,
        once: Once | None = None,
    ) -> Found:
        """A copy of the list becomes a challenge of the class's. A test has one try, and no dice."""
        self._taught(owner, id)
        saved, text = saved_list(self.store, owner, list)
        title = title or saved.name
        way: Json = {"ask": ask, "tiles": tiles, "test": test, "title": title}
        way |= {"language": saved.language, "accents": saved.accents}
        setup = challenges.to_study(stored_entries(text), way)
        chosen = {"class": id, "list": list, "test": test, "due": due and due.isoformat(), "title": title}
        work_id = keys.new_id(id, "work", once, repr((chosen, way))) if once else keys.new_id()
        self.challenges.add(work_id, id, setup, {**chosen, "size": len(setup.options["entries"])})
        return {"id": work_id}

    @operation("POST", "/classes/{id}/work/{work}", offline=False)
    def edit_work(
        self, owner: str, id: ClassId, work: ChallengeId, title: Title | None = None, due: date | None = None
    ) -> None:
        self._taught(owner, id)
        details = self.directory.one_work(id, work).details
        changes = {"title": title or details["title"], "due": due.isoformat() if due else details["due"]}
        self.store.challenges.edit(work, details | changes)

    def remove_all(self, owner: str) -> None:
        for roll in self.directory.of(owner):
            if roll.teaches(owner):
                with suppress(NotFound):
                    self.remove_class(owner, roll.crew.id)

    def _taught(self, owner: str, id: str) -> Roll:
        roll = self.directory.get(id)
        roll.check_teacher(owner)
        return roll

    def _marked(self, challenge: Challenge, pupils: list[Pupil]) -> MarkedWork:
        stored = self.store.challenges
        words = [entry["text"] for entry in Setup.from_text(stored.setup(challenge.id)).options["entries"]]
        sittings = progress.by_pupil(stored.entrants(challenge.id))
        efforts = {
            it["id"]: progress.effort(words, sittings[it["id"]]) for it in pupils if sittings[it["id"]]
        }
        return {**set_work(challenge), "list": challenge.details["list"], "words": words, "efforts": efforts}
