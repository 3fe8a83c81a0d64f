"""Requests about who is in a crew: forming, joining, keeping and leaving it."""

import base64
import hmac
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from tenfold.core import checks
from tenfold.core.messages import _
from tenfold.match.errors import NotAllowed
from tenfold.service import keys
from tenfold.service.arguments import CrewId, MemberId, Name, line
from tenfold.service.crews.crew import Crew, Member
from tenfold.service.crews.directory import CrewDirectory
from tenfold.service.crews.page import card
from tenfold.service.crews.shapes import CrewCard, CrewInvitation
from tenfold.service.errors import NotFound
from tenfold.service.ledger import Ledgers
from tenfold.service.operations import operation
from tenfold.service.shapes import Token
from tenfold.service.storage import SharedStore

MAX_CREWS = 10
MAX_CREW_NAME_LENGTH = 30
MAX_LINKS = 200
RETURN_SECONDS = 7 * 24 * 3600
#: A daily that was played within this time may still be today's somewhere.
_DAILY_SECONDS = 2 * 24 * 3600
#: What web/crews/flag.js can paint.
FLAGS = {
    "colour": ("red", "orange", "green", "teal", "blue", "plum"),
    "pattern": ("plain", "stripes", "diamonds", "waves"),
    "emblem": ("rose", "duck", "star", "lantern", "castle", "anchor"),
}

CrewName = Annotated[str, line(_("A crew's name"), MAX_CREW_NAME_LENGTH)]
Flag = Annotated[dict[str, str], lambda given: _read_flag(given)]


@dataclass
class Membership:
    store: SharedStore
    directory: CrewDirectory
    ledgers: Ledgers

    @operation("POST", "/crews", status=201, offline=False, makes_table=True)
    def make_crew(
        self, owner: str, name: CrewName, flag: Flag | None = None, member: Name | None = None
    ) -> CrewCard:
        """``member`` is the name of its maker, who is its first keeper."""
        crew = Crew(keys.new_id(), name, flag or _read_flag({}))
        crew.join(owner, member)
        crew.appoint(crew.member(owner), "keeper")
        self._check_crews(owner, crew.id)
        self.store.crews.add(crew)
        return card(crew)

    @operation("POST", "/crews/{id}", offline=False)
    def edit_crew(
        self, owner: str, id: CrewId, name: CrewName | None = None, flag: Flag | None = None
    ) -> None:
        with self.directory.editing(id) as crew:
            crew.keeper(owner)
            crew.name, crew.flag = name or crew.name, flag or crew.flag

    @operation("POST", "/crews/{id}/link", offline=False)
    def crew_link(self, key: str, owner: str, id: CrewId, replace: bool = False) -> Token:
        """The lasting link. A keeper may ``replace`` it, which stops every copy that has been handed out.

        Only hashes are stored, so each device's copy is made again from its key whenever it asks.
        """
        with self.directory.editing(id) as crew:
            crew.member(owner)
            if replace:
                crew.tell("replaced", crew.keeper(owner))
                crew.replace_link()
            digest = hmac.digest(key.encode(), f"crew {crew.id} {crew.salt}".encode(), "sha256")
            token = base64.urlsafe_b64encode(digest[:18]).decode()
            if (hashed := keys.link_hash(token)) not in crew.links:
                if len(crew.links) >= MAX_LINKS:
                    raise ValueError(
                        _("{most} devices have shared this link. A keeper must replace it.", most=MAX_LINKS)
                    )
                crew.links.append(hashed)
            crew.note_maker(hashed, keys.key_hash(key))
        return {"token": token}

    @operation("POST", "/crews/{id}/invitation", offline=False, guessable=True)
    def crew_invitation(self, owner: str, id: CrewId, token: str | None = None) -> CrewInvitation:
        crew = self.directory.get(id)
        me, returning = crew.find(owner), None
        name = me.name if me and me.aboard else None
        # A link that works once may well be opened again by whoever used it.
        with suppress(*([NotFound, NotAllowed] if name else [])):
            returning = self._invited(crew, owner, token)
        is_other = returning is not None and not (name and me and me.id == returning.id)
        return {
            **card(crew),
            "aboard": bool(name),
            "member": name,
            "returning": returning.name if returning and is_other else None,
        }

    @operation("POST", "/crews/{id}/members", offline=False, guessable=True)
    def join_crew(
        self, owner: str, id: CrewId, token: str | None = None, name: Name | None = None
    ) -> CrewCard:
        self._check_crews(owner, id)
        with self.directory.editing(id) as crew:
            if returning := self._invited(crew, owner, token):
                _bring_back(crew, returning, owner)
            else:
                crew.join(owner, name)
        if returning:
            self._give_back(crew, returning, owner)
        return card(crew)

    @operation("POST", "/crews/{id}/keeper-requests", offline=False)
    def ask_to_keep(self, owner: str, id: CrewId) -> None:
        """For a crew whose keepers are lost. Unless one is seen within a week, the caller becomes one too."""
        with self.directory.editing(id) as crew:
            me = crew.member(owner)
            if me.role != "keeper" and me.id not in crew.requests:
                crew.requests[me.id] = time.time()
                crew.tell("asked", me)

    @operation("POST", "/crews/{id}/members/{member}", offline=False)
    def edit_member(
        self, owner: str, id: CrewId, member: MemberId, name: Name | None = None, keeper: bool | None = None
    ) -> None:
        """Anyone may change their own name. The rest is for keepers."""
        with self.directory.editing(id) as crew:
            me, person = crew.member(owner), crew.with_id(member)
            if keeper is not None or person.id != me.id:
                crew.keeper(owner)
            if name is not None:
                crew.rename(person, name)
            if keeper not in (None, person.role == "keeper"):
                if not keeper and [each.role for each in crew.members()].count("keeper") == 1:
                    raise ValueError(_("A crew needs a keeper. Make someone else one first."))
                crew.appoint(person, "keeper" if keeper else "member")
                crew.tell("appointed" if keeper else "relieved", me, person)

    @operation("DELETE", "/crews/{id}/members/{member}", offline=False)
    def remove_member(self, owner: str, id: CrewId, member: MemberId) -> None:
        """Leave, or as a keeper remove another. Stand-ins take their seats. The last to go ends it all."""
        with self.directory.editing(id) as crew:
            # A former member too, so that a request that was cut off can be sent again.
            me, person = crew.member(owner), crew.with_id(member, former=True)
            crew.remove(person, me if person.id == me.id else crew.keeper(owner))
        self.directory.dismiss_former(crew, self.directory.games(crew))

    @operation("POST", "/crews/{id}/members/{member}/links", offline=False)
    def return_link(self, key: str, owner: str, id: CrewId, member: MemberId) -> Token:
        """A link that makes another profile this member. Everyone is told, since the keeper could use it."""
        token = keys.new_token()
        with self.directory.editing(id) as crew:
            me, person = crew.keeper(owner), crew.with_id(member, former=True)
            crew.returns[person.id] = keys.link_hash(token), time.time() + RETURN_SECONDS
            crew.note_maker(keys.link_hash(token), keys.key_hash(key))
            crew.tell("invited", me, person)
        return {"token": token}

    def leave_all(self, owner: str) -> None:
        for crew in self.directory.of(owner):
            with suppress(NotFound, NotAllowed):
                self.remove_member(owner, crew.id, crew.member(owner).id)

    def _check_crews(self, owner: str, id: str) -> None:
        joined = [crew.id for crew in self.directory.of(owner)]
        if len(joined) >= MAX_CREWS and id not in joined:
            raise ValueError(_("You can be in {most} crews at most. Leave one first.", most=MAX_CREWS))

    def _invited(self, crew: Crew, owner: str, token: str | None) -> Member | None:
        """Check a link's token. If it lets someone back in, that member."""
        hashed, people, me = keys.link_hash(token), crew.people(), crew.find(owner)
        made_by = crew.makers.get(hashed)
        maker = crew.find(self.store.owner(made_by)) if made_by else None
        for member_id, (its, until) in crew.returns.items():
            has_authority = not made_by or (maker and maker.role == "keeper")
            if its == hashed and until > time.time() and member_id in people and has_authority:
                person = people[member_id]
                # Only someone who joined after the member can be that member under another name.
                if me and me.aboard and me.id != person.id and (me == maker or me.joined < person.joined):
                    raise NotAllowed(
                        _(
                            "This link is for {name}, and you are in the crew already as {own}.",
                            name=person.name,
                            own=me.name,
                        )
                    )
                return person
        if me and me.role == "removed":
            raise NotAllowed(_("You were removed from this crew. Only a keeper can let you back in."))
        if hashed in crew.links and (not made_by or (maker and maker.aboard)):
            return None
        raise NotFound(_("This link no longer works. Ask someone in the crew for a new one."))

    def _give_back(self, crew: Crew, was: Member, owner: str) -> None:
        """A returning member's seats, and their tries at the crew's challenges and at the latest dailies."""
        for table_id, seat in self.directory.seats(crew, crew.member(owner)):
            self.directory.reseat(table_id, seat, owner)
        entries = (
            self.store.challenges.entrant(it.id, was.profile)
            for it, __ in self.store.challenges.made_by(crew.id)
        )
        entered, since = {entry.table_id for entry in entries if entry}, time.time() - _DAILY_SECONDS
        for listed in self.store.tables(was.profile):
            is_daily = listed.summary.get("occasion") and not listed.summary.get("imported")
            if listed.id in entered or (is_daily and listed.updated > since):
                self.store.add_keys(listed.id, {owner: listed.seat})
        # Adding up finds a daily that they have played again since, and leaves only the first try counting.
        self.ledgers.of(owner)


def _bring_back(crew: Crew, person: Member, profile: str) -> None:
    """If the profile is in the crew under another name, the two become one member."""
    me = crew.find(profile)
    if not (person.aboard or (me and me.aboard)):
        crew.check_room()
    crew.returns = {known: link for known, link in crew.returns.items() if crew.people().get(known) != person}
    crew.appoint(person, person.role if person.aboard else "member")
    crew.move(person, profile)
    crew.tell("returned", person)


def _read_flag(flag: object) -> dict[str, str]:
    given = checks.fields(flag, "flag", FLAGS)
    return {
        part: checks.one_of(given.get(part, choices[0]), part, choices) for part, choices in FLAGS.items()
    }
