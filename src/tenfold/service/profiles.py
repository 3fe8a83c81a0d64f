"""Requests about a profile: one player, on any number of devices.

A key that has never joined a profile is one by itself, known by the key's hash. A key belongs to one
profile, so a device that several people share holds a key for each.
"""

import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, TypedDict

from tenfold.core.messages import _
from tenfold.match.errors import NotAllowed
from tenfold.service import keys, merging, phrases
from tenfold.service.access import Access
from tenfold.service.arguments import Name, line
from tenfold.service.classes.teaching import Teaching
from tenfold.service.crews.membership import Membership
from tenfold.service.errors import NotFound
from tenfold.service.guests import Guests
from tenfold.service.ledger import Ledgers
from tenfold.service.operations import operation
from tenfold.service.shapes import Token
from tenfold.service.storage import Arrival, Device, Holdings, SharedStore
from tenfold.service.tables import Tables
from tenfold.service.transfer import adopt_list

LINK_SECONDS = 600
MAX_LABEL_LENGTH = 40

Boat = Annotated[str, line("boat", MAX_LABEL_LENGTH)]
Label = Annotated[str, line(_("A name"), MAX_LABEL_LENGTH)]


class ShownDevice(TypedDict):
    id: str
    label: str | None
    added: float | None
    this: bool
    #: Whether the phrase was made or typed there, and so stops working if another device signs it out.
    knows_phrase: bool


class ShownProfile(TypedDict):
    id: str
    name: str | None
    boat: str | None
    has_phrase: bool
    devices: list[ShownDevice]


class OpenedProfile(ShownProfile):
    #: The key that opens it: the caller's own, or a new one if theirs still opens another profile.
    key: str


class Contents(Holdings):
    name: str | None


class ProfilePreview(TypedDict):
    theirs: Contents
    #: What a merge would move.
    mine: Contents
    #: Whether the two are one profile already.
    same: bool
    #: The ids of its devices.
    devices: list[str]


class ProfileLink(Token):
    seconds: int


class Phrase(TypedDict):
    phrase: str


@dataclass
class Profiles:
    store: SharedStore
    tables: Tables
    access: Access
    guests: Guests
    membership: Membership
    ledgers: Ledgers
    teaching: Teaching

    @operation("GET", "/profile", offline=False)
    def profile(self, key: str) -> ShownProfile:
        hashed, owner = keys.key_hash(key), self.access.owner(key)
        kept = self.store.profiles.profile(owner)
        return {
            "id": keys.new_id("profile", owner),
            "name": kept.name,
            "boat": kept.boat,
            "has_phrase": kept.has_phrase,
            "devices": [
                {
                    "id": keys.device_id(device.hash),
                    "label": device.label,
                    "added": device.added,
                    "this": device.hash == hashed,
                    "knows_phrase": kept.has_phrase and bool(device.knows_phrase),
                }
                for device in kept.devices or [Device(hashed, None, None)]
            ],
        }

    @operation("POST", "/profile", offline=False)
    def edit_profile(
        self, key: str, name: Name | None = None, boat: Boat | None = None, label: Label | None = None
    ) -> ShownProfile:
        """What is left out stays as it is. ``label`` names the caller's device."""
        self.store.profiles.edit(self._enrol(key, label), name, boat)
        return self.profile(key)

    @operation("POST", "/profile/links", offline=False)
    def profile_link(self, key: str) -> ProfileLink:
        """A token that opens the profile on one more device. It replaces any earlier one."""
        token, until = keys.new_token(), time.time() + LINK_SECONDS
        self.store.profiles.set_secret(self._enrol(key), keys.link_hash(token), until, keys.key_hash(key))
        return {"token": token, "seconds": LINK_SECONDS}

    @operation("POST", "/profile/phrase", offline=False)
    def new_phrase(self, key: str) -> Phrase:
        phrase = phrases.new_phrase()
        self.store.profiles.set_secret(
            self._enrol(key), phrases.phrase_hash(phrase), None, keys.key_hash(key)
        )
        return {"phrase": phrase}

    @operation("POST", "/profile/preview", offline=False, guessable=True)
    def preview_profile(
        self, owner: str, token: str | None = None, phrase: str | None = None
    ) -> ProfilePreview:
        """Whose profile a link or a phrase opens. It changes nothing, and spends no link."""
        theirs, __ = self._opened_by(token, phrase)
        return {
            "theirs": self._contents(theirs),
            "mine": self._contents(owner),
            "same": owner == theirs,
            "devices": [
                keys.device_id(device.hash) for device in self.store.profiles.profile(theirs).devices
            ],
        }

    @operation("POST", "/profile/open", offline=False, guessable=True)
    def open_profile(
        self,
        key: str,
        token: str | None = None,
        phrase: str | None = None,
        label: Label | None = None,
        merge: bool = False,
    ) -> OpenedProfile:
        """Open the profile of a link or a phrase. Only with ``merge`` do the caller's things join it.

        Without, a key that has anything of its own stays as it is, and the answer has a new one.
        """
        theirs, secret = self._opened_by(token, phrase)
        mine, duplicates = self._enrol(key), []
        merging_now = merge and mine != theirs
        if merging_now:
            own, others = self.store.tables(mine), self.store.tables(theirs)
            merging.check_seats(own, others)
            duplicates = merging.duplicates(self.tables, [*others, *own])
        lists = [self.store.word_list(mine, kept.id) for kept in self.store.word_lists(mine) if merging_now]
        if merge or mine == theirs or self._is_blank(mine):
            arrival = Arrival(keys.key_hash(key), label, mine, duplicates)
        else:
            key = keys.new_token()
            arrival = Arrival(keys.key_hash(key), label)
        if not self.store.profiles.admit(theirs, secret, arrival):
            raise _unknown(phrase)
        if merging_now:
            self.tables.forget(duplicates)
            for brought in filter(None, lists):
                adopt_list(self.store, theirs, *brought)
            # Adding up finds a daily that both had played, and leaves only the first try counting.
            self.ledgers.of(theirs)
        return {**self.profile(key), "key": key}

    @operation("DELETE", "/profile/devices/{device}", offline=False)
    def sign_out(self, key: str, device: str) -> ShownProfile:
        """The device keeps its key, which now has an empty profile."""
        owner = self._enrol(key)
        kept = self.store.profiles.profile(owner)
        found = next((each for each in kept.devices if keys.device_id(each.hash) == device), None)
        if found is None:
            raise NotFound(_("This profile has no such device."))
        if len(kept.devices) == 1 and not kept.has_phrase:
            raise NotAllowed(_("This is your only way into this profile. Make a recovery phrase first."))
        self.store.profiles.sign_out(owner, found.hash, keys.key_hash(key))
        self.tables.review_keys(lost=True)
        return self.profile(key)

    @operation("DELETE", "/profile", offline=False)
    def delete_profile(self, key: str) -> None:
        """Games in which anyone else has a seat stay for them, without the name. Everything else goes."""
        # A listed device is left with a new profile, so no id that was made from this one comes again.
        owner = self._enrol(key)
        # Leaving a crew takes its games off the list, and their seats are renamed too.
        held = [listed.id for listed in self.store.tables(owner)]
        self.membership.leave_all(owner)
        self.teaching.remove_all(owner)
        for listed in self.tables.repair(self.store.tables(owner)):
            if listed.summary["status"] == "lobby":
                with suppress(NotFound):
                    self.guests.remove(key, listed.id)
        self.store.profiles.delete(owner, keys.key_hash(key))
        self.tables.forget(held)

    def _enrol(self, key: str, label: str | None = None) -> str:
        """List the caller's device in its profile, and return the profile."""
        owner = self.access.owner(key)
        self.store.profiles.enrol(owner, keys.key_hash(key), label)
        return owner

    def _opened_by(self, token: str | None, phrase: str | None) -> tuple[str, str]:
        """The profile, and the secret's hash."""
        if (token is None) == (phrase is None):
            raise ValueError(_("Give either a link's token or a recovery phrase."))
        secret = keys.link_hash(token) if phrase is None else phrases.phrase_hash(phrase)
        owner = self.store.profiles.opened_by(secret)
        if owner is None:
            raise _unknown(phrase)
        return owner, secret

    def _contents(self, owner: str) -> Contents:
        return {"name": self.store.profiles.profile(owner).name, **self.store.profiles.holdings(owner)}

    def _is_blank(self, owner: str) -> bool:
        kept = self.store.profiles.profile(owner)
        return not (kept.boat or kept.has_phrase or kept.devices[1:] or any(self._contents(owner).values()))


def _unknown(phrase: str | None) -> NotFound:
    if phrase is None:
        return NotFound(
            _("That link has been used, or is over ten minutes old. Make a new one on your other device.")
        )
    return NotFound(_("No profile here has that phrase. Check the words and their order."))
