"""Requests about who is in a crew: forming, joining, keeping and leaving it."""

import base64
import hmac
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from tenfold.core import checks
from tenfold.core.game import Json
from tenfold.match.errors import NotAllowed, TooNew
from tenfold.service import keys
from tenfold.service.access import Access
from tenfold.service.arguments import CrewId, MemberId, Name, line
from tenfold.service.crews.crew import Crew, Member, Role
from tenfold.service.crews.directory import CrewDirectory
from tenfold.service.crews.page import card
from tenfold.service.errors import NotFound
from tenfold.service.operations import operation
from tenfold.service.shapes import Done, Token
from tenfold.service.storage import GONE, Store
from tenfold.service.tables import OpenTable, Tables

MAX_CREWS = 10
MAX_CREW_NAME_LENGTH = 30
MAX_LINKS = 200
RETURN_SECONDS = 7 * 24 * 3600
#: What web/crews/flag.js can paint.
FLAGS = {
    "colour": ("red", "orange", "green", "teal", "blue", "plum"),
    "pattern": ("plain", "stripes", "diamonds", "waves"),
    "emblem": ("rose", "duck", "star", "lantern", "castle", "anchor"),
}

CrewName = Annotated[str, line("A crew's name", MAX_CREW_NAME_LENGTH)]
Flag = Annotated[Json, lambda given: _read_flag(given)]


@dataclass
class Membership:
    store: Store
    tables: Tables
    access: Access
    directory: CrewDirectory

    @operation("POST", "/crews", status=201, offline=False, makes_table=True)
    def make_crew(
        self, key: str, name: CrewName, flag: Flag | None = None, member: Name | None = None
    ) -> Json:
        """``member`` is the name of its maker, who is its first keeper."""
        owner = self.access.owner(key)
        crew = Crew(keys.new_id(), name, flag or _read_flag({}))
        crew.join(owner, member)
        crew.appoint(crew.member(owner), "keeper")
        self._check_crews(owner, crew.id)
        self.directory.stored.add(crew)
        return card(crew)

    @operation("POST", "/crews/{id}", offline=False)
    def edit_crew(self, key: str, id: CrewId, name: CrewName | None = None, flag: Flag | None = None) -> Done:
        owner = self.access.owner(key)

        def change(crew: Crew) -> None:
            crew.keeper(owner)
            crew.name, crew.flag = name or crew.name, flag or crew.flag

        self.directory.stored.edit(id, change)
        return {}

    @operation("POST", "/crews/{id}/link", offline=False)
    def crew_link(self, key: str, id: CrewId, replace: bool = False) -> Token:
        """The lasting link. A keeper may ``replace`` it, which stops every copy that has been handed out.

        Only hashes are stored, so each device's copy is made again from its key whenever it asks.
        """
        owner = self.access.owner(key)

        def change(crew: Crew) -> str:
            crew.member(owner)
            if replace:
                crew.tell("replaced", crew.keeper(owner))
                crew.salt, crew.links = keys.new_id(), []
            digest = hmac.digest(key.encode(), f"crew {crew.id} {crew.salt}".encode(), "sha256")
            token = base64.urlsafe_b64encode(digest[:18]).decode()
            if (hashed := keys.link_hash(token)) not in crew.links:
                if len(crew.links) >= MAX_LINKS:
                    raise ValueError(f"{MAX_LINKS} devices have shared this link. A keeper must replace it.")
                crew.links.append(hashed)
            return token

        return {"token": self.directory.stored.edit(id, change)}

    @operation("POST", "/crews/{id}/invitation", offline=False, guessable=True)
    def crew_invitation(self, key: str, id: CrewId, token: str | None = None) -> Json:
        """``returning`` is the name of the member whom the link lets back in, if it is such a link."""
        crew = self.directory.get(id)
        me = crew.find(self.access.owner(key))
        aboard = bool(me and me.aboard)
        # A link that works once may well be opened again by whoever used it.
        returning = None if aboard else _invited(crew, token)
        if me and me.role == "removed" and not returning:
            raise NotAllowed("You were removed from this crew. Only a keeper can let you back in.")
        return {**card(crew), "aboard": aboard, "returning": returning and returning.name}

    @operation("POST", "/crews/{id}/members", offline=False, guessable=True)
    def join_crew(self, key: str, id: CrewId, token: str | None = None, name: Name | None = None) -> Json:
        owner = self.access.owner(key)
        self._check_crews(owner, id)

        def change(crew: Crew) -> tuple[Crew, Member | None]:
            if returning := _invited(crew, token):
                _bring_back(crew, returning, owner)
            else:
                crew.join(owner, name)
            return crew, returning

        crew, returning = self.directory.stored.edit(id, change)
        if returning:
            self._reseat(crew, crew.member(owner), owner)
        return card(crew)

    @operation("POST", "/crews/{id}/members/{member}", offline=False)
    def edit_member(
        self, key: str, id: CrewId, member: MemberId, name: Name | None = None, keeper: bool | None = None
    ) -> Done:
        """Anyone may change their own name. The rest is for keepers."""
        owner = self.access.owner(key)

        def change(crew: Crew) -> None:
            me, person = crew.member(owner), crew.with_id(member)
            if keeper is not None or person.id != me.id:
                crew.keeper(owner)
            if name is not None:
                crew.rename(person, name)
            if keeper not in (None, person.role == "keeper"):
                if not keeper and [each.role for each in crew.members()].count("keeper") == 1:
                    raise ValueError("A crew needs a keeper. Make someone else one first.")
                crew.appoint(person, "keeper" if keeper else "member")
                crew.tell("appointed" if keeper else "relieved", me, person)

        self.directory.stored.edit(id, change)
        return {}

    @operation("DELETE", "/crews/{id}/members/{member}", offline=False)
    def remove_member(self, key: str, id: CrewId, member: MemberId) -> Done:
        """Leave, or as a keeper remove another. Stand-ins take their seats. The last to go ends it all."""
        owner = self.access.owner(key)

        def change(crew: Crew) -> tuple[Crew, Member]:
            me, person = crew.member(owner), crew.with_id(member)
            role: Role = "left" if person.id == me.id else "removed"
            if role == "removed":
                crew.keeper(owner)
            crew.appoint(person, role)
            crew.returns.pop(person.id, None)
            crew.tell(role, me, person)
            return crew, person

        # The seats go first, so that a crash leaves no one outside the crew with a seat in it.
        self._reseat(*change(self.directory.get(id)), None)
        self._reseat(*self.directory.stored.edit(id, change), None)
        return {}

    @operation("POST", "/crews/{id}/members/{member}/links", offline=False)
    def return_link(self, key: str, id: CrewId, member: MemberId) -> Token:
        """A link that makes another profile this member. Everyone is told, since the keeper could use it."""
        owner, token = self.access.owner(key), keys.new_token()

        def change(crew: Crew) -> None:
            me, person = crew.keeper(owner), crew.with_id(member, former=True)
            crew.returns[person.id] = keys.link_hash(token), time.time() + RETURN_SECONDS
            crew.tell("invited", me, person)

        self.directory.stored.edit(id, change)
        return {"token": token}

    def leave_all(self, key: str) -> None:
        owner = self.access.owner(key)
        for crew_id in self.directory.stored.of(owner) if self.store.crews else ():
            with suppress(NotFound, NotAllowed):
                self.remove_member(key, crew_id, self.directory.get(crew_id).member(owner).id)

    def _check_crews(self, owner: str, id: str) -> None:
        joined = self.directory.stored.of(owner)
        if len(joined) >= MAX_CREWS and id not in joined:
            raise ValueError(f"You can be in {MAX_CREWS} crews at most. Leave one first.")

    def _reseat(self, crew: Crew, person: Member, profile: str | None) -> None:
        """Close a member's seats to every key, and give them to a profile or else to a stand-in."""

        def change(seat: int, table: OpenTable) -> None:
            table.keys |= {hashed: GONE for hashed, at in self.store.keys(table.id).items() if at == seat}
            if profile is not None:
                table.match.note_arrival(seat)
                table.keys[profile] = seat
            elif table.keys or seat not in table.match.away:
                table.match.dismiss(seat)

        for table_id, seat in self.directory.seats(crew, person):
            with suppress(NotFound, TooNew):
                self.tables.change(table_id, partial(change, seat))


def _invited(crew: Crew, token: str | None) -> Member | None:
    """Check a link's token. If it lets someone back in, that member."""
    hashed, people = keys.link_hash(token), crew.people()
    if hashed in crew.links:
        return None
    for member_id, (its, until) in crew.returns.items():
        if its == hashed and until > time.time() and member_id in people:
            return people[member_id]
    raise NotFound("This link no longer works. Ask someone in the crew for a new one.")


def _bring_back(crew: Crew, person: Member, profile: str) -> None:
    me = crew.find(profile)
    if me and me.aboard and me.id != person.id:
        raise NotAllowed(f"This link is for {person.name}, and you are in the crew already as {me.name}.")
    if not person.aboard:
        crew.check_room()
    crew.returns = {known: link for known, link in crew.returns.items() if crew.people().get(known) != person}
    crew.appoint(person, person.role if person.aboard else "member")
    crew.move(person, profile)
    crew.tell("returned", person)


def _read_flag(flag: object) -> Json:
    given = checks.fields(flag, "A flag", FLAGS)
    return {
        part: checks.one_of(given.get(part, choices[0]), f"A flag's {part}", choices)
        for part, choices in FLAGS.items()
    }
