"""A crew and its members, and the rules of who belongs. Nothing here reads or writes."""

import time
from dataclasses import dataclass, field, replace
from typing import Literal

from tenfold.core import checks
from tenfold.core.errors import quote
from tenfold.core.game import Json
from tenfold.core.messages import _
from tenfold.match.errors import NotAllowed
from tenfold.match.setup import read_name
from tenfold.service import keys
from tenfold.service.errors import NotFound

MAX_MEMBERS = 40
#: How many who have gone keep their standings, in case they come back.
FORMER_KEPT = 100
NEWS_KEPT = 8
#: How long no keeper must be seen before a member who has asked becomes one.
KEEPER_WAIT_SECONDS = 7 * 24 * 3600

Role = Literal["keeper", "member", "left", "removed"]
ROLES: tuple[Role, ...] = ("keeper", "member", "left", "removed")
ABOARD = ROLES[:2]


@dataclass
class Member:
    id: str
    profile: str
    name: str
    role: Role
    joined: float

    @property
    def aboard(self) -> bool:
        return self.role in ABOARD


@dataclass
class Crew:
    id: str
    name: str
    flag: dict[str, str]
    #: What the lasting link is made from. To replace it is to replace the link.
    salt: str = field(default_factory=keys.new_id)
    #: The hashes of the lasting link's tokens.
    links: list[str] = field(default_factory=list)
    #: For each member who may be let back in, the hash of their link's token and when it lapses.
    returns: dict[str, tuple[str, float]] = field(default_factory=dict)
    #: For each of those hashes, the hash of the key that made the link. It works while that key could.
    makers: dict[str, str] = field(default_factory=dict)
    #: When each member asked to be a keeper, for want of one. A keeper's visit clears them.
    requests: dict[str, float] = field(default_factory=dict)
    #: What everyone is told, the latest first. It names members by id, so a deleted one's name goes.
    news: list[Json] = field(default_factory=list)
    #: Each season's totals: see ``standings``.
    seasons: dict[str, Json] = field(default_factory=dict)
    #: Only a class has these: see ``classes.roll``. The pupil whom each row that gave a code acts for.
    slips: dict[str, str] | None = None
    #: As stored. Profiles merge and go without asking the crew, so read them through :meth:`people`.
    rows: list[Member] = field(default_factory=list)

    def people(self) -> dict[str, Member]:
        """The person behind each member id, those who have been here longest first.

        A profile's rows are one person. If no keeper is left, whoever has been here longest is one.
        """
        found: dict[str, Member] = {}
        of_profile: dict[str, Member] = {}
        for row in sorted(self.rows, key=lambda row: (not row.aboard, row.joined)):
            person = found[row.id] = of_profile.setdefault(row.profile, replace(row))
            person.role = min(person.role, row.role, key=ROLES.index)
        aboard = [person for person in of_profile.values() if person.aboard]
        if aboard and all(person.role != "keeper" for person in aboard):
            aboard[0].role = "keeper"
        return found

    def members(self) -> list[Member]:
        return [person for known, person in self.people().items() if person.aboard and known == person.id]

    def find(self, profile: str) -> Member | None:
        return next((person for person in self.people().values() if person.profile == profile), None)

    def member(self, profile: str) -> Member:
        found = self.find(profile)
        if not (found and found.aboard):
            raise NotAllowed(_("You are not in this crew. Ask one of its members for the link."))
        return found

    def keeper(self, profile: str) -> Member:
        found = self.member(profile)
        if found.role != "keeper":
            raise NotAllowed(_("Only a keeper of the crew can do that."))
        return found

    def is_aboard(self, member_id: str) -> bool:
        profile = next((row.profile for row in self.rows if row.id == member_id), None)
        return any(row.aboard for row in self.rows if row.profile == profile)

    def is_keeper(self, profile: str) -> bool:
        found = self.find(profile)
        return found is not None and found.role == "keeper"

    def with_id(self, member_id: str, *, former: bool = False) -> Member:
        found = self.people().get(member_id)
        if not (found and (former or found.aboard)):
            raise NotFound(_("The crew has no such member."))
        return found

    def join(self, profile: str, name: object) -> None:
        """Someone who left gets their standings back."""
        known = self.find(profile)
        if known and known.aboard:
            return
        if known and known.role == "removed":
            raise NotAllowed(_("You were removed from this crew. Only a keeper can let you back in."))
        self.check_room()
        person = known or Member(keys.new_id(), profile, "", "member", time.time())
        if not known:
            self.rows.append(person)
        self.rename(person, name)
        self.appoint(person, "member")
        self.tell("joined", person)

    def remove(self, person: Member, by: Member) -> None:
        role: Role = "left" if person.id == by.id else "removed"
        if person.role == role:
            return
        self.appoint(person, role)
        self.requests.pop(person.id, None)
        self.returns.pop(person.id, None)
        # A link that names no maker, being from an earlier release, may be theirs.
        self.returns = {known: link for known, link in self.returns.items() if link[0] in self.makers}
        if role == "removed":
            # They have seen the link, and could open it in another browser.
            self.replace_link()
        self.tell(role, by, person)

    def check_room(self) -> None:
        if len(self.members()) >= MAX_MEMBERS:
            raise ValueError(_("This crew is full: a crew has {most} members at most.", most=MAX_MEMBERS))

    def rename(self, person: Member, given: object) -> None:
        name = read_name(given, ())
        taken = {_as_seen(other.name) for other in self.people().values() if other.id != person.id}
        if _as_seen(name) in taken:
            raise ValueError(
                _(
                    "The crew has a {name} already. Choose another name or, if that is you, "
                    "ask a keeper to let you back in.",
                    name=quote(name),
                )
            )
        for row in self._rows_of(person):
            row.name = name

    def appoint(self, person: Member, role: Role) -> None:
        # Someone who is keeper only for want of another stays one, whoever comes or goes next.
        people = self.people()
        for row in self.rows:
            row.role = role if row.profile == person.profile else people[row.id].role
        gone = sorted((row for row in self.rows if not row.aboard), key=lambda row: -row.joined)
        self.rows = [row for row in self.rows if row not in gone[FORMER_KEPT:]]

    def move(self, person: Member, profile: str) -> None:
        """Another profile becomes this member."""
        for row in self._rows_of(person):
            row.profile = profile

    def replace_link(self) -> None:
        self.salt, self.links = keys.new_id(), []

    def note_maker(self, link: str, key_hash: str) -> None:
        live = {*self.links, *(hashed for hashed, __ in self.returns.values())}
        self.makers = {hashed: maker for hashed, maker in self.makers.items() if hashed in live}
        self.makers[link] = key_hash

    def settle_requests(self, visitor: str) -> None:
        """A keeper who visits has not been lost. Otherwise whoever has waited long enough becomes one."""
        people = self.people()
        if self.is_keeper(visitor):
            if self.requests:
                self.tell("present", self.member(visitor))
            self.requests = {}
        for member_id, asked in list(self.requests.items()):
            person = people.get(member_id)
            if not (person and person.aboard):
                del self.requests[member_id]
            elif time.time() >= asked + KEEPER_WAIT_SECONDS:
                self.appoint(person, "keeper")
                self.tell("succeeded", person)
                self.requests = {}
                break

    def tell(self, what: str, who: Member, whom: Member | None = None) -> None:
        told = {"what": what, "who": who.id, "whom": whom and whom.id, "when": time.time()}
        # Each thing is told once, so that nobody can push other news out by repeating themselves.
        earlier = [item for item in self.news if {**item, "when": told["when"]} != told]
        self.news = [told, *earlier][:NEWS_KEPT]

    def _rows_of(self, person: Member) -> list[Member]:
        return [row for row in self.rows if row.profile == person.profile]


def _as_seen(name: str) -> str:
    return checks.visible(name).casefold()
