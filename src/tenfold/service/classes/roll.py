"""Who is in a class. Nothing here reads or writes.

A class is a crew whose keeper is its teacher. Each pupil is a member whose profile is the code on her slip.
Each profile that has given that code is one more member, and acts for her in this class alone. So a code
opens nothing of anyone's own, and a merge or a deletion treats a class as it does any crew.
"""

import time
from dataclasses import dataclass

from tenfold.core.errors import quote
from tenfold.core.messages import _
from tenfold.match.errors import NotAllowed
from tenfold.service import keys
from tenfold.service.classes.names import name_key
from tenfold.service.crews.crew import Crew, Member
from tenfold.service.errors import NotFound
from tenfold.service.storage import Entrant

MAX_PUPILS = 100
#: A pupil may sit at another computer every lesson. Beyond so many, the earliest must give her code again.
MAX_PROFILES = 20
#: Unlike a table's or a challenge's, so that one box takes them all.
CODE_LENGTH = 8
#: How the stand-ins for a profile begin: a pupil's code, and the holder of her seats.
SLIP = "slip:"


def code_of(pupil: Member) -> str:
    return pupil.profile.removeprefix(SLIP)


def seat_holder(pupil: Member) -> str:
    """It has a seat at each of her games, which so outlast every profile that she has played them on."""
    return SLIP + pupil.id


def entry_of(pupil: Member, sitting: int) -> str:
    """The ``name_key`` of a pupil's entry."""
    return f"{pupil.id} {sitting}"


def pupil_of(entrant: Entrant) -> str:
    return (entrant.name_key or "").partition(" ")[0]


@dataclass
class Roll:
    crew: Crew

    @classmethod
    def of(cls, crew: Crew | None) -> "Roll":
        if crew is None or crew.slips is None:
            raise NotFound(_("There is no such class. Its teacher may have deleted it."))
        return cls(crew)

    def pupils(self) -> list[Member]:
        """In the order in which they were added."""
        listed = (row for row in self.crew.rows if row.profile.startswith(SLIP))
        return sorted(listed, key=lambda row: row.joined)

    def teaches(self, profile: str) -> bool:
        return any(row.profile == profile and row.role == "keeper" for row in self.crew.rows)

    def check_teacher(self, profile: str) -> None:
        if not self.teaches(profile):
            raise NotAllowed(_("Only the teacher of the class can do that."))

    def pupil(self, pupil_id: str) -> Member:
        found = next((pupil for pupil in self.pupils() if pupil.id == pupil_id), None)
        if found is None:
            raise NotFound(_("The class has no such pupil."))
        return found

    def acting(self, profile: str) -> Member | None:
        """The pupil whom a profile acts for. After a merge of two, it is the earlier."""
        slips = self.crew.slips or {}
        rows = [row for row in self.crew.rows if row.profile == profile and row.id in slips]
        return self.pupil(slips[min(rows, key=lambda row: row.joined).id]) if rows else None

    def check_pupil(self, profile: str) -> Member:
        found = self.acting(profile)
        if found is None:
            raise NotAllowed(_("To join this class, enter the code on your slip."))
        return found

    def profiles(self, pupil: Member) -> list[Member]:
        """The rows of those who have given her code, the earliest first."""
        slips = self.crew.slips or {}
        return sorted(
            (row for row in self.crew.rows if slips.get(row.id) == pupil.id), key=lambda it: it.joined
        )

    def add(self, names: list[str]) -> None:
        """A name that is there already is passed over, so a whole list can be pasted again."""
        known = {name_key(pupil.name) for pupil in self.pupils()}
        fresh = [name for name in names if name_key(name) not in known]
        if len(self.pupils()) + len(fresh) > MAX_PUPILS:
            raise ValueError(_("A class can have {n} pupils at most.", n=MAX_PUPILS))
        first = max((pupil.joined for pupil in self.pupils()), default=0) + 1
        self.crew.rows += [
            Member(keys.new_id(), _new_slip(), name, "member", first + place)
            for place, name in enumerate(fresh)
        ]

    def rename(self, pupil: Member, name: str) -> None:
        if any(name_key(other.name) == name_key(name) for other in self.pupils() if other.id != pupil.id):
            raise ValueError(_("The class has a {name} already. Add an initial to each.", name=quote(name)))
        for row in (pupil, *self.profiles(pupil)):
            row.name = name

    def admit(self, pupil: Member, profile: str) -> None:
        acting = self.acting(profile)
        if self.teaches(profile) or (acting and acting.id != pupil.id):
            raise NotAllowed(
                _(
                    "This code is for {name}, and someone else is playing here. Add a player first.",
                    name=pupil.name,
                )
            )
        if not acting:
            row = Member(keys.new_id(), profile, pupil.name, "member", time.time())
            self.crew.rows.append(row)
            self.crew.slips = {**(self.crew.slips or {}), row.id: pupil.id}
            self.drop(self.profiles(pupil)[:-MAX_PROFILES])

    def replace_code(self, pupil: Member) -> None:
        self.drop(self.profiles(pupil))
        pupil.profile = _new_slip()

    def drop(self, rows: list[Member]) -> None:
        self.crew.rows = [row for row in self.crew.rows if row not in rows]
        kept = {row.id for row in self.crew.rows}
        self.crew.slips = {row: pupil for row, pupil in (self.crew.slips or {}).items() if row in kept}


def _new_slip() -> str:
    return SLIP + keys.new_code(CODE_LENGTH)
