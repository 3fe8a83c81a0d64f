"""Requests about challenges: by whoever makes one, and by those who enter it."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, TypedDict

from tenfold.core.errors import quote
from tenfold.core.game import Json
from tenfold.core.messages import _
from tenfold.match import challenges
from tenfold.match.catalog import USUAL_WORD_GAME, Offload, kind_named
from tenfold.match.errors import NotAllowed
from tenfold.match.setup import Setup
from tenfold.service import keys, results
from tenfold.service.access import Access
from tenfold.service.arguments import ChallengeId, GameId, ListId, line
from tenfold.service.classes import names as class_lists
from tenfold.service.classes.roll import Roll, pupil_of, seat_holder
from tenfold.service.crews.directory import CrewDirectory
from tenfold.service.errors import Conflict, NotFound
from tenfold.service.lists import LONG_LIST, MAX_LIST_NAME_LENGTH, Entries, saved_list, stored_entries
from tenfold.service.opener import Opener
from tenfold.service.operations import LARGE, operation
from tenfold.service.shapes import Found, Opened
from tenfold.service.storage import Challenge, Entrant, SharedStore
from tenfold.service.tables import Tables
from tenfold.words.entries import spelling_key

MAX_CHALLENGES = 200
MAX_ENTRANTS = 500
#: One more than a table's, since a challenge stays open for longer, and so that one box takes both.
CODE_LENGTH = keys.CODE_LENGTH + 1

Title = Annotated[str, line(_("A title"), MAX_LIST_NAME_LENGTH)]
ClassList = Annotated[Sequence[str], lambda given: class_lists.read_names(given, MAX_ENTRANTS)]
PersonName = Annotated[str, class_lists.read_name]
#: Any text that the caller makes up, and sends again if they retry.
Once = Annotated[str, line("once", 64)]
EntryId = Annotated[str, lambda given: keys.read_id(given, "entry")]


class OwnEntry(TypedDict):
    game: str
    name: str
    removed: bool
    score: int


class BoardRow(TypedDict):
    name: str
    score: int
    rank: int
    me: bool


class ShownChallenge(TypedDict):
    id: str
    code: str
    game: str
    title: str
    maker: str | None
    about: str
    #: What a score counts.
    unit: str
    to_beat: int | None
    crew: str | None
    #: The id of the class that it is set to, and whether as practice.
    class_id: str | None
    practice: bool
    closed: bool
    created: float
    mine: bool
    #: Whether it has a class list.
    roster: bool
    entry: OwnEntry | None
    #: Only for someone who has finished, and only if its maker shows them.
    standings: list[BoardRow] | None


class MadeChallenge(ShownChallenge):
    players: int


class MadeChallenges(TypedDict):
    challenges: list[MadeChallenge]


class ChallengeResults(TypedDict):
    challenge: ShownChallenge
    entries: list[results.EntryResult]
    #: Names on the class list that have not entered.
    absent: list[str]
    words: list[results.WordResult]


@dataclass
class Challenges:
    store: SharedStore
    tables: Tables
    access: Access
    opener: Opener
    directory: CrewDirectory
    offload: Offload

    @operation("POST", "/challenges", status=201, size=LARGE, offline=False, makes_table=True)
    def make_challenge(
        self,
        key: str,
        owner: str,
        list: ListId | None = None,
        entries: Entries | None = None,
        game: GameId | None = None,
        title: Title | None = None,
        name: PersonName | None = None,
        words: int | None = None,
        names: ClassList = (),
        board: bool | None = None,
        kind: str = USUAL_WORD_GAME,
        once: Once | None = None,
    ) -> ShownChallenge:
        """From a finished game, or from a saved list or entries to play in the word game ``kind``.

        The same request with the same ``once`` makes one challenge.
        """
        if [list, entries, game].count(None) != 2:
            raise ValueError(_("A challenge is made from one of a list, entries or a finished game."))
        details: Json = {"maker": name, "names": [*names], "board": bool(game) if board is None else board}
        usual_title = None
        if game is None:
            request = repr((once, kind, list, entries, words, title, details))
            challenge_id, to_beat = keys.new_id(owner, request) if once else keys.new_id(), None
            if list:
                setup, usual_title = self._of_list(owner, kind, list, words)
            else:
                setup = challenges.from_list(kind, [dict(entry) for entry in entries or ()], words)
        else:
            if words is not None:
                raise ValueError(_("A challenge from a game has that game's words, so leave out “words”."))
            # One a game: a second would have the same deal, and could be played to scout the first.
            party, challenge_id = self.access.party(key, game), keys.new_id("challenge", game)
            with self.tables.open(game) as table:
                match = table.match
                setup, to_beat = challenges.from_game(match), match.kind.marks(match.game, party)["score"]
        details |= {"title": title or usual_title, "to_beat": to_beat}
        self.add(challenge_id, owner, setup, details)
        return self.challenge(owner, challenge_id)

    def add(self, challenge_id: str, owner: str, setup: Setup, chosen: Json) -> None:
        store, kind = self.store.challenges, kind_named(setup.game)
        details: Json = {"maker": None, "names": [], "board": False, "to_beat": None} | chosen
        details |= {
            "game": kind.name,
            "about": kind.terms(kind.start(setup.options, setup.seed)),
            "unit": kind.unit,
        }
        while store.challenge(challenge_id) is None:
            if len(store.made_by(owner)) >= MAX_CHALLENGES:
                raise ValueError(
                    _("You can keep {n} challenges at most. Delete one first.", n=MAX_CHALLENGES)
                )
            # Now and then a short code is in use already.
            with suppress(Conflict):
                made = Challenge(challenge_id, keys.new_code(CODE_LENGTH), owner, time.time(), False, details)
                store.add(made, setup.text())

    @operation("GET", "/challenges", offline=False)
    def challenges(self, owner: str) -> MadeChallenges:
        made = self.store.challenges.made_by(owner)
        return {"challenges": [{**_card(challenge, True), "players": players} for challenge, players in made]}

    @operation("GET", "/challenge-codes/{code}", offline=False, guessable=True)
    def find_challenge(self, code: str) -> Found:
        found = self.store.challenges.with_code(keys.read_code(code, "challenge", CODE_LENGTH))
        if found is None:
            raise NotFound(_("No challenge has that code. Check it, and try again."))
        return {"id": found}

    @operation("GET", "/challenges/{id}", offline=False)
    def challenge(self, owner: str, id: ChallengeId) -> ShownChallenge:
        """What anyone with the link may know. It holds no word."""
        challenge = self._challenge(id)
        self._crew_name(challenge, owner)
        card, roll, holder = _card(challenge, self._is_maker(challenge, owner)), self._roll(challenge), owner
        if roll and not card["mine"]:
            holder = seat_holder(roll.check_pupil(owner))
        if mine := self.store.challenges.entrant(challenge.id, holder):
            score, removed = results.standing(mine, challenge.closed)["score"], mine.name_key is None
            card["entry"] = {"game": mine.table_id, "name": mine.name, "removed": removed, "score": score}
            if challenge.details["board"] and results.has_finished(mine):
                card["standings"] = [
                    {"name": it["name"], "score": it["score"], "rank": rank, "me": it["id"] == mine.table_id}
                    for it in results.standings(self.store.challenges.entrants(id), challenge.closed)
                    if (rank := it["rank"])
                ]
        return card

    @operation("POST", "/challenges/{id}/entries", status=201, offline=False, makes_table=True)
    def enter_challenge(self, key: str, owner: str, id: ChallengeId, name: str | None = None) -> Opened:
        """Someone who has entered already gets their own game again."""
        challenge = self._challenge(id)
        if self._roll(challenge) and not self._is_maker(challenge, owner):
            raise NotAllowed(_("This is a class's work. Start it from the page of your class."))
        name = self._crew_name(challenge, owner) or name
        mine = self.store.challenges.entrant(challenge.id, owner) or self._enter(challenge, owner, name)
        if mine.name_key is None:
            raise NotAllowed(_("Your entry was removed, and a challenge has one try."))
        return self.opener.reopen(key, mine.table_id, self.access.party(key, mine.table_id))

    @operation("GET", "/challenges/{id}/results", offline=False)
    def challenge_results(self, owner: str, id: ChallengeId) -> ChallengeResults:
        challenge = self._own_challenge(owner, id)
        entrants, listed = self.store.challenges.entrants(challenge.id), challenge.details["names"]
        present = {entrant.name_key for entrant in entrants}
        absent = [name for name in listed if spelling_key(name) not in present]
        if roll := self._roll(challenge):
            names = {pupil.id: pupil.name for pupil in roll.pupils()}
            entrants = [it._replace(name=names.get(pupil_of(it), it.name)) for it in entrants]
            begun = set(map(pupil_of, entrants))
            absent = [name for pupil, name in names.items() if pupil not in begun]
        rows = results.standings(entrants, challenge.closed)
        words = results.hardest_words(rows)
        return {"challenge": _card(challenge, True), "entries": rows, "absent": absent, "words": words}

    @operation("GET", "/challenges/{id}/csv", offline=False)
    def challenge_csv(self, owner: str, id: ChallengeId) -> results.Download:
        told = self.challenge_results(owner, id)
        text = results.as_csv(told["entries"], told["absent"], told["challenge"]["unit"])
        return results.download(told["challenge"]["title"], text)

    @operation("POST", "/challenges/{id}/entries/{entry}", offline=False)
    def rename_entry(self, owner: str, id: ChallengeId, entry: EntryId, name: PersonName) -> ChallengeResults:
        """With a class list, the new name is one of its own, and the old one is free again."""
        entrant = self._entrant(challenge := self._own_challenge(owner, id), entry)
        if self._roll(challenge):
            raise NotAllowed(_("Rename a pupil on the class list."))
        name, name_key = _entry_name(challenge, name, entrant.maker)
        try:
            self.store.challenges.rename_entrant(entry, name, name_key)
        except Conflict:
            raise ValueError(_("Someone has entered as {name} already.", name=quote(name))) from None
        return self.challenge_results(owner, id)

    @operation("POST", "/challenges/{id}/entries/{entry}/retry", offline=False)
    def another_try(self, owner: str, id: ChallengeId, entry: EntryId) -> ChallengeResults:
        """The entry leaves the results, and its player may enter again."""
        entrant = self._entrant(challenge := self._own_challenge(owner, id), entry)
        if challenge.closed:
            raise NotAllowed(_("This challenge is closed."))
        if challenge.is_practice:
            raise NotAllowed(_("Practice can be done again already."))
        self.store.challenges.forget_entrant(challenge.id, entry)
        if results.is_playing(entrant):
            # Or Home would offer to carry on with a game that no longer counts.
            for holder in self.store.keys(entry):
                self.store.hide(entry, holder)
        return self.challenge_results(owner, id)

    @operation("DELETE", "/challenges/{id}/entries/{entry}", offline=False)
    def remove_entry(self, owner: str, id: ChallengeId, entry: EntryId) -> ChallengeResults:
        """The name is free again. Whoever had it has seen the words, and gets no second try."""
        challenge = self._own_challenge(owner, id)
        if self._roll(challenge):
            raise NotAllowed(_("Give the pupil another try, or take them off the class list."))
        self.store.challenges.rename_entrant(entry, self._entrant(challenge, entry, removed=True).name, None)
        return self.challenge_results(owner, id)

    @operation("POST", "/challenges/{id}/close", offline=False)
    def close_challenge(self, owner: str, id: ChallengeId) -> ChallengeResults:
        """Nobody else can enter, and the results stay as they are. Games that have begun can be finished."""
        self.store.challenges.close(self._own_challenge(owner, id).id)
        return self.challenge_results(owner, id)

    @operation("DELETE", "/challenges/{id}", offline=False)
    def remove_challenge(self, owner: str, id: ChallengeId) -> None:
        self.store.challenges.delete(self._own_challenge(owner, id).id)

    def _challenge(self, id: str) -> Challenge:
        found = self.store.challenges.challenge(id)
        if found is None:
            raise NotFound(_("There is no such challenge. Its maker may have deleted it."))
        return found

    def _crew_name(self, challenge: Challenge, owner: str) -> str | None:
        """A crew's challenge is for its members alone, under the names that they have there."""
        crew_id = challenge.details.get("crew")
        return self.directory.get(crew_id).member(owner).name if crew_id else None

    def _roll(self, challenge: Challenge) -> Roll | None:
        class_id = challenge.details.get("class")
        return Roll.of(self.store.crews.crew(class_id)) if class_id else None

    def _is_maker(self, challenge: Challenge, owner: str) -> bool:
        roll = self._roll(challenge)
        return roll.teaches(owner) if roll else challenge.owner == owner

    def _own_challenge(self, owner: str, id: str) -> Challenge:
        challenge = self._challenge(id)
        if not self._is_maker(challenge, owner):
            raise NotAllowed(_("Only the maker of a challenge can do that."))
        return challenge

    def _entrant(self, challenge: Challenge, table_id: str, *, removed: bool = False) -> Entrant:
        for entrant in self.store.challenges.entrants(challenge.id):
            if entrant.table_id == table_id and (removed or entrant.name_key is not None):
                return entrant
        raise NotFound(_("There is no such entry."))

    def _of_list(self, owner: str, kind: str, list_id: str, words: int | None) -> tuple[Setup, str]:
        saved, text = saved_list(self.store, owner, list_id)
        if len(text) > LONG_LIST:
            return self.offload(challenges.from_list, kind, stored_entries(text), words), saved.name
        return challenges.from_list(kind, stored_entries(text), words), saved.name

    def _enter(self, challenge: Challenge, owner: str, given: str | None) -> Entrant:
        if challenge.closed:
            raise NotAllowed(_("This challenge is closed."))
        store, is_maker = self.store.challenges, self._is_maker(challenge, owner)
        name, name_key = _entry_name(challenge, class_lists.read_name(given), is_maker)
        match = challenges.entered(Setup.from_text(store.setup(challenge.id)), challenge.id, name)
        entrant = Entrant(self._game_id(challenge, owner), name, name_key, is_maker, time.time())
        try:
            if not store.enter(challenge.id, entrant, match, [owner], MAX_ENTRANTS):
                closed = self._challenge(challenge.id).closed
                raise NotAllowed(_("This challenge is closed.") if closed else _("This challenge is full."))
        except Conflict:
            # The same request may have been sent twice at once.
            if mine := store.entrant(challenge.id, owner):
                return mine
            if any(other.table_id == entrant.table_id for other in store.entrants(challenge.id)):
                raise NotAllowed(_("You have had your try at this challenge.")) from None
            raise ValueError(
                _("Someone has entered as {name} already. Ask its maker for help.", name=quote(name))
                if challenge.details["names"]
                else _("Someone has entered as {name} already. Add an initial, say.", name=quote(name))
            ) from None
        return entrant

    def _game_id(self, challenge: Challenge, owner: str) -> str:
        """Always the same for one player, so that they enter once, until they are given another try."""
        table_id = keys.new_id(owner, "challenge", challenge.id)
        while self.store.table(table_id) and not self.store.challenges.of_games([table_id]):
            table_id = keys.new_id(table_id, "again")
        return table_id


def title_of(challenge: Challenge) -> str:
    title: str | None = challenge.details["title"]
    return title or _("A {game} challenge", game=kind_named(challenge.details["game"]).title)


def _entry_name(challenge: Challenge, name: str, is_maker: bool) -> tuple[str, str]:
    """The name to enter under, and its key. The maker's own try takes no name from a player."""
    if is_maker:
        return name, keys.new_id()
    name = class_lists.on_list(name, challenge.details["names"])
    return name, spelling_key(name)


def _card(challenge: Challenge, mine: bool) -> ShownChallenge:
    details = challenge.details
    return {
        "id": challenge.id,
        "code": challenge.code,
        "game": details["game"],
        "title": title_of(challenge),
        "maker": details["maker"],
        "about": details["about"],
        "unit": details["unit"],
        "to_beat": details["to_beat"],
        "crew": details.get("crew"),
        "class_id": details.get("class"),
        "practice": challenge.is_practice,
        "closed": challenge.closed,
        "created": challenge.created,
        "mine": mine,
        "roster": bool(details["names"]),
        "entry": None,
        "standings": None,
    }
