"""Requests about a profile: one player, on any number of devices.

A key that has never joined a profile is one by itself, known by the key's hash.
"""

import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, TypedDict

from tenfold.match.errors import NotAllowed
from tenfold.match.setup import HUMAN
from tenfold.service import keys, phrases
from tenfold.service.access import Access
from tenfold.service.arguments import Name, line
from tenfold.service.crews.membership import Membership
from tenfold.service.errors import NotFound
from tenfold.service.guests import Guests
from tenfold.service.operations import operation
from tenfold.service.shapes import Done, Token
from tenfold.service.storage import GONE, Device, ProfileStore, Store
from tenfold.service.tables import Tables
from tenfold.service.transfer import adopt_list

LINK_SECONDS = 600
MAX_LABEL_LENGTH = 40

Boat = Annotated[str, line("A boat's paint", MAX_LABEL_LENGTH)]
Label = Annotated[str, line("A device's label", MAX_LABEL_LENGTH)]


class ShownDevice(TypedDict):
    id: str
    label: str | None
    added: float | None
    this: bool


class ShownProfile(TypedDict):
    name: str | None
    boat: str | None
    has_phrase: bool
    devices: list[ShownDevice]


class ProfileLink(Token):
    seconds: int


class Phrase(TypedDict):
    phrase: str


@dataclass
class Profiles:
    store: Store
    tables: Tables
    access: Access
    guests: Guests
    membership: Membership

    @operation("GET", "/profile", offline=False)
    def profile(self, key: str) -> ShownProfile:
        hashed = keys.key_hash(key)
        kept = self._profiles.profile(self.access.owner(key))
        return {
            "name": kept.name,
            "boat": kept.boat,
            "has_phrase": kept.has_phrase,
            "devices": [
                {"id": keys.new_id("device", its), "label": label, "added": added, "this": its == hashed}
                for its, label, added in kept.devices or [Device(hashed, None, None)]
            ],
        }

    @operation("POST", "/profile", offline=False)
    def edit_profile(
        self, key: str, name: Name | None = None, boat: Boat | None = None, label: Label | None = None
    ) -> ShownProfile:
        """What is left out stays as it is. ``label`` names the caller's device."""
        self._profiles.edit(self._enrol(key, label), name, boat)
        return self.profile(key)

    @operation("POST", "/profile/links", offline=False)
    def profile_link(self, key: str) -> ProfileLink:
        """A token that opens the profile on one more device. It replaces any earlier one."""
        token = keys.new_token()
        self._profiles.set_secret(self._enrol(key), keys.link_hash(token), time.time() + LINK_SECONDS)
        return {"token": token, "seconds": LINK_SECONDS}

    @operation("POST", "/profile/phrase", offline=False)
    def new_phrase(self, key: str) -> Phrase:
        phrase = phrases.new_phrase()
        self._profiles.set_secret(self._enrol(key), phrases.phrase_hash(phrase), None)
        return {"phrase": phrase}

    @operation("POST", "/profile/open", offline=False, guessable=True)
    def open_profile(
        self, key: str, token: str | None = None, phrase: str | None = None, label: Label | None = None
    ) -> ShownProfile:
        """Join the profile that a link or a phrase opens, and bring along all that this one has."""
        if (token is None) == (phrase is None):
            raise ValueError("Give either a link's token or a recovery phrase.")
        mine = self.access.owner(key)
        secret = keys.link_hash(token) if phrase is None else phrases.phrase_hash(phrase)
        unknown = NotFound(
            "That link has been used, or is over ten minutes old. Make a new one on your other device."
            if phrase is None
            else "No profile here has that phrase. Check the words and their order."
        )
        theirs = self._profiles.opened_by(secret)
        if theirs is None:
            raise unknown
        self._enrol(key, label)
        if theirs != mine:
            self._make_room(mine, theirs)
        lists = [self.store.word_list(mine, kept.id) for kept in self.store.word_lists(mine)]
        if not self._profiles.merge(mine, theirs, secret):
            raise unknown
        self.tables.review_keys(lost=True)
        for brought in filter(None, lists):
            adopt_list(self.store, theirs, *brought)
        return self.profile(key)

    @operation("DELETE", "/profile/devices/{device}", offline=False)
    def sign_out(self, key: str, device: str) -> ShownProfile:
        """The device keeps its key, which now has an empty profile."""
        owner = self._enrol(key)
        kept = self._profiles.profile(owner)
        found = next((each for each in kept.devices if keys.new_id("device", each.hash) == device), None)
        if found is None:
            raise NotFound("This profile has no such device.")
        if len(kept.devices) == 1 and not kept.has_phrase:
            raise NotAllowed("This is your only way into this profile. Make a recovery phrase first.")
        self._profiles.sign_out(owner, found.hash)
        self.tables.review_keys(lost=True)
        return self.profile(key)

    @operation("DELETE", "/profile", offline=False)
    def delete_profile(self, key: str) -> Done:
        """Games with people on other devices stay for them. Everything else goes."""
        # A listed device is left with a new profile, so no id that was made from this one comes again.
        profiles, owner = self._profiles, self._enrol(key)
        self.membership.leave_all(key)
        games = self.tables.repair(self.store.tables(owner))
        for listed in games:
            if listed.summary["status"] == "lobby":
                with suppress(NotFound):
                    self.guests.remove(key, listed.id)
        profiles.delete(owner, [listed.id for listed in games if listed.summary["seats"].count(HUMAN) == 1])
        self.tables.forget([listed.id for listed in games])
        return {}

    @property
    def _profiles(self) -> ProfileStore:
        if self.store.profiles is None:
            raise ValueError("Profiles need a Tenfold server.")
        return self.store.profiles

    def _enrol(self, key: str, label: str | None = None) -> str:
        """List the caller's device in its profile, and return the profile."""
        owner = self.access.owner(key)
        self._profiles.enrol(owner, keys.key_hash(key), label)
        return owner

    def _make_room(self, mine: str, theirs: str) -> None:
        """A profile has one seat at a table, so where both have one, only one can stay."""
        others = {listed.id: listed for listed in self.store.tables(theirs)}
        shared = [listed for listed in self.store.tables(mine) if listed.id in others and not listed.hidden]
        for listed in shared:
            other = others[listed.id]
            if other.seat != listed.seat and not (listed.finished or other.hidden):
                raise NotAllowed(
                    "Both profiles have a seat at one unfinished game. Finish it, or remove it from one."
                )
        for listed in shared:
            if others[listed.id].hidden:
                self.store.add_keys(listed.id, {theirs: GONE})
