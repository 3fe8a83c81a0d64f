"""Requests about challenges: by whoever makes one, and by those who enter it."""

import re
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, TypedDict

from tenfold.core import checks
from tenfold.core.errors import quote
from tenfold.core.game import Json
from tenfold.match import challenges
from tenfold.match.catalog import Offload, kind_named
from tenfold.match.errors import NotAllowed
from tenfold.match.frames import summary
from tenfold.match.setup import Setup, read_name
from tenfold.service import keys, results
from tenfold.service.access import Access
from tenfold.service.arguments import ChallengeId, GameId, ListId, Name, line
from tenfold.service.crews.directory import CrewDirectory
from tenfold.service.errors import Conflict, NotFound
from tenfold.service.lists import LONG_LIST, MAX_LIST_NAME_LENGTH, Entries, stored_entries
from tenfold.service.operations import LARGE, operation
from tenfold.service.shapes import Done, Found, Opened
from tenfold.service.storage import Challenge, ChallengeStore, Entrant, Store, Table
from tenfold.service.tables import Tables
from tenfold.words import entry_key
from tenfold.words.guesses import plain

MAX_CHALLENGES = 200
MAX_ENTRANTS = 500
#: One more than a table's, since a challenge stays open for longer, and so that one box takes both.
CODE_LENGTH = keys.CODE_LENGTH + 1

Title = Annotated[str, line("A title", MAX_LIST_NAME_LENGTH)]
ClassList = Annotated[Sequence[str], lambda given: _class_list(given)]
EntryId = Annotated[str, lambda given: keys.read_id(given, "entry")]


class OwnEntry(TypedDict):
    game: str
    name: str
    removed: bool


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


class Download(TypedDict):
    filename: str
    text: str


class ChallengeResults(TypedDict):
    challenge: ShownChallenge
    entries: list[results.EntryResult]
    #: Names on the class list that have not entered.
    absent: list[str]
    words: list[results.WordResult]


@dataclass
class Challenges:
    store: Store
    tables: Tables
    access: Access
    directory: CrewDirectory
    offload: Offload

    @operation("POST", "/challenges", status=201, size=LARGE, offline=False, makes_table=True)
    def make_challenge(
        self,
        key: str,
        list: ListId | None = None,
        entries: Entries | None = None,
        game: GameId | None = None,
        title: Title | None = None,
        name: Name | None = None,
        words: int | None = None,
        names: ClassList = (),
        board: bool | None = None,
        kind: str = challenges.USUAL_GAME,
    ) -> ShownChallenge:
        """From a finished game, or from a saved list or entries to play in the word game ``kind``."""
        owner = self.access.owner(key)
        if [list, entries, game].count(None) != 2:
            raise ValueError("A challenge is made from one of a list, entries or a finished game.")
        details: Json = {"maker": name, "names": [*names], "board": bool(game) if board is None else board}
        if game is None:
            challenge_id, to_beat = keys.new_id(), None
            setup, usual_title = self._of_list(owner, kind, list, entries, words)
        else:
            if words is not None:
                raise ValueError("A challenge from a game has that game's words, so leave out “words”.")
            # One a game: a second would have the same deal, and could be played to scout the first.
            party, challenge_id = self.access.party(key, game), keys.new_id("challenge", game)
            with self.tables.open(game) as table:
                match = table.match
                setup, to_beat = challenges.from_game(match), match.kind.marks(match.game, party)["score"]
            usual_title = None
        details |= {"title": title or usual_title, "to_beat": to_beat}
        self.add(challenge_id, owner, setup, details)
        return self.challenge(key, challenge_id)

    def add(self, challenge_id: str, owner: str, setup: Setup, chosen: Json) -> None:
        store, kind = self.stored, kind_named(setup.game)
        details = {
            **chosen,
            "game": kind.name,
            "title": chosen["title"] or f"A {kind.title} challenge",
            "about": kind.terms(kind.start(setup.options, setup.seed)),
            "unit": kind.unit,
        }
        while store.challenge(challenge_id) is None:
            if len(store.made_by(owner)) >= MAX_CHALLENGES:
                raise ValueError(f"You can keep {MAX_CHALLENGES} challenges at most. Delete one first.")
            # Now and then a short code is in use already.
            with suppress(Conflict):
                made = Challenge(challenge_id, keys.new_code(CODE_LENGTH), owner, time.time(), False, details)
                store.add(made, setup.text())

    @operation("GET", "/challenges", offline=False)
    def challenges(self, key: str) -> MadeChallenges:
        owner = self.access.owner(key)
        made = self.stored.made_by(owner)
        return {
            "challenges": [{**_card(challenge, owner), "players": players} for challenge, players in made]
        }

    @operation("GET", "/challenge-codes/{code}", offline=False, guessable=True)
    def find_challenge(self, code: str) -> Found:
        found = self.stored.with_code(keys.read_code(code, "challenge", CODE_LENGTH))
        if found is None:
            raise NotFound("No challenge has that code. Check it, and try again.")
        return {"id": found}

    @operation("GET", "/challenges/{id}", offline=False)
    def challenge(self, key: str, id: ChallengeId) -> ShownChallenge:
        """What anyone with the link may know. It holds no word."""
        owner, challenge = self.access.owner(key), self._challenge(id)
        self._crew_name(challenge, owner)
        card = _card(challenge, owner)
        if mine := self.stored.entrant(challenge.id, owner):
            card["entry"] = {"game": mine.table_id, "name": mine.name, "removed": mine.name_key is None}
            if challenge.details["board"] and results.has_finished(mine):
                card["standings"] = [
                    {
                        "name": row["name"],
                        "score": row["score"],
                        "rank": row["rank"],
                        "me": row["id"] == mine.table_id,
                    }
                    for row in results.standings(self.stored.entrants(challenge.id))
                    if row["rank"]
                ]
        return card

    @operation("POST", "/challenges/{id}/entries", status=201, offline=False, makes_table=True)
    def enter_challenge(self, key: str, id: ChallengeId, name: str | None = None) -> Opened:
        """Someone who has entered already gets their own game again."""
        owner, store, token = self.access.owner(key), self.stored, keys.seat_token(key)
        challenge = self._challenge(id)
        name = self._crew_name(challenge, owner) or name
        mine = store.entrant(challenge.id, owner) or self._enter(challenge, owner, name)
        if mine.name_key is None:
            raise NotAllowed("Your entry was removed, and a challenge has one try.")
        self.store.add_keys(
            mine.table_id, self.access.grant(self.access.party(key, mine.table_id), token, key)
        )
        return {"id": mine.table_id, "token": token, "code": None}

    @operation("GET", "/challenges/{id}/results", offline=False)
    def challenge_results(self, key: str, id: ChallengeId) -> ChallengeResults:
        challenge = self._own_challenge(key, id)
        entrants = self.stored.entrants(challenge.id)
        rows, present = results.standings(entrants), {entrant.name_key for entrant in entrants}
        return {
            "challenge": _card(challenge, challenge.owner),
            "entries": rows,
            "absent": [name for name in challenge.details["names"] if entry_key(name) not in present],
            "words": results.hardest_words(rows),
        }

    @operation("GET", "/challenges/{id}/csv", offline=False)
    def challenge_csv(self, key: str, id: ChallengeId) -> Download:
        told = self.challenge_results(key, id)
        stem = re.sub(r"\W+", "-", told["challenge"]["title"]).strip("-") or "challenge"
        text = results.as_csv(told["entries"], told["absent"], told["challenge"]["unit"])
        return {"filename": f"{stem}-results.csv", "text": text}

    @operation("DELETE", "/challenges/{id}/entries/{entry}", offline=False)
    def remove_entry(self, key: str, id: ChallengeId, entry: EntryId) -> ChallengeResults:
        """The name is free again. Whoever had it has seen the words, and gets no second try."""
        if not self.stored.remove_entrant(self._own_challenge(key, id).id, entry):
            raise NotFound("There is no such entry.")
        return self.challenge_results(key, id)

    @operation("POST", "/challenges/{id}/close", offline=False)
    def close_challenge(self, key: str, id: ChallengeId) -> ChallengeResults:
        """Nobody else can enter, and the results stay as they are. Games that have begun can be finished."""
        self.stored.close(self._own_challenge(key, id).id)
        return self.challenge_results(key, id)

    @operation("DELETE", "/challenges/{id}", offline=False)
    def remove_challenge(self, key: str, id: ChallengeId) -> Done:
        self.stored.delete(self._own_challenge(key, id).id)
        return {}

    @property
    def stored(self) -> ChallengeStore:
        if self.store.challenges is None:
            raise ValueError("Challenges need a Tenfold server.")
        return self.store.challenges

    def _challenge(self, id: str) -> Challenge:
        found = self.stored.challenge(id)
        if found is None:
            raise NotFound("There is no such challenge. Its maker may have deleted it.")
        return found

    def _crew_name(self, challenge: Challenge, owner: str) -> str | None:
        """A crew's challenge is for its members alone, under the names that they have there."""
        crew_id = challenge.details.get("crew")
        return self.directory.get(crew_id).member(owner).name if crew_id else None

    def _own_challenge(self, key: str, id: str) -> Challenge:
        owner, challenge = self.access.owner(key), self._challenge(id)
        if challenge.owner != owner:
            raise NotAllowed("Only the maker of a challenge can do that.")
        return challenge

    def _of_list(
        self, owner: str, kind: str, list_id: str | None, entries: list[Json] | None, words: int | None
    ) -> tuple[Setup, str | None]:
        if list_id is None:
            return challenges.from_list(kind, entries or [], words), None
        found = self.store.word_list(owner, list_id)
        if found is None:
            raise NotFound("There is no such list.")
        saved, text = found
        if len(text) > LONG_LIST:
            return self.offload(challenges.from_list, kind, stored_entries(text), words), saved.name
        return challenges.from_list(kind, stored_entries(text), words), saved.name

    def _enter(self, challenge: Challenge, owner: str, given: str | None) -> Entrant:
        if challenge.closed:
            raise NotAllowed("This challenge is closed.")
        store, is_maker = self.stored, owner == challenge.owner
        name = _on_list(read_name(given, ()), () if is_maker else challenge.details["names"])
        match = challenges.entered(Setup.from_text(store.setup(challenge.id)), challenge.id, name)
        table = Table(keys.new_id(owner, "challenge", challenge.id), None, match.setup.text())
        entrant = Entrant(table.id, name, entry_key(name), is_maker, time.time(), summary(match))
        try:
            if not store.enter(
                challenge.id, entrant, table, match.unsaved, {owner: match.host}, MAX_ENTRANTS
            ):
                closed = self._challenge(challenge.id).closed
                raise NotAllowed(f"This challenge is {'closed' if closed else 'full'}.")
        except Conflict:
            # The same request may have been sent twice at once.
            if mine := store.entrant(challenge.id, owner):
                return mine
            if any(other.table_id == table.id for other in store.entrants(challenge.id)):
                raise NotAllowed("You have had your try at this challenge.") from None
            advice = "Ask its maker for help." if challenge.details["names"] else "Add an initial, say."
            raise ValueError(f"Someone has entered as {quote(name)} already. {advice}") from None
        return entrant


def _card(challenge: Challenge, asker: str) -> ShownChallenge:
    details = challenge.details
    return {
        "id": challenge.id,
        "code": challenge.code,
        "game": details["game"],
        "title": details["title"],
        "maker": details["maker"],
        "about": details["about"],
        "unit": details["unit"],
        "to_beat": details["to_beat"],
        "crew": details.get("crew"),
        "closed": challenge.closed,
        "created": challenge.created,
        "mine": challenge.owner == asker,
        "roster": bool(details["names"]),
        "entry": None,
        "standings": None,
    }


def _class_list(given: object) -> list[str]:
    names: dict[str, str] = {}
    for item in checks.items(given, "The class list", 0, MAX_ENTRANTS):
        try:
            name = read_name(item, ())
        except ValueError as error:
            raise ValueError(f"The class list cannot hold {quote(item)}. {error}") from None
        if entry_key(name) in names:
            raise ValueError(f"The class list has {quote(name)} twice. Add an initial to each.")
        names[entry_key(name)] = name
    return list(names.values())


def _on_list(name: str, names: Sequence[str]) -> str:
    """The name as the class list spells it, if there is one. Accents matter only between two names."""
    for same in (entry_key, plain):
        found = [listed for listed in names if same(listed) == same(name)]
        if len(found) == 1:
            return found[0]
    if names:
        raise ValueError(f"{quote(name)} is not on this challenge's list of names. Check the spelling.")
    return name
