"""Requests that open a table: a new game, an imported one, a rematch."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, NotRequired, TypedDict

from tenfold.core.chance import seed_text
from tenfold.core.game import Json
from tenfold.core.record import Record
from tenfold.match import records
from tenfold.match.catalog import Offload, kind_named
from tenfold.match.match import Match
from tenfold.match.setup import read_setup
from tenfold.match.shapes import Pace
from tenfold.service import keys
from tenfold.service.access import Access
from tenfold.service.arguments import GameId, check_for
from tenfold.service.crews.games import CrewGames
from tenfold.service.errors import Conflict
from tenfold.service.lists import LONG_LIST, saved_list, stored_entries
from tenfold.service.opener import Opener
from tenfold.service.operations import LARGE, operation
from tenfold.service.shapes import Found, Opened
from tenfold.service.storage import Store
from tenfold.service.tables import Tables


class NewTable(TypedDict):
    """``read_setup`` checks it, since much depends on the game."""

    game: str
    seats: Sequence[str]
    options: NotRequired[Json]
    #: The id of a saved list to play.
    list: NotRequired[str | None]
    names: NotRequired[Sequence[str | None]]
    rivals: NotRequired[Sequence[str | None]]
    hints: NotRequired[bool | None]
    pace: NotRequired[Pace | None]


@dataclass
class Openings:
    store: Store
    tables: Tables
    access: Access
    opener: Opener
    crew_games: CrewGames
    offload: Offload

    @operation("POST", "/games", body="setup", status=201, size=LARGE, makes_table=True)
    def create(self, key: str | None, setup: Annotated[NewTable, check_for(dict, "setup")]) -> Opened:
        request, entries = {name: value for name, value in setup.items() if name != "list"}, ""
        if (list_id := setup.get("list")) is not None:
            owner = self.access.owner(keys.read_key(key))
            entries = saved_list(self.store, owner, keys.read_id(list_id, "list"))[1]
        match: Match = (
            self.offload(_new_match, request, entries)
            if len(entries) > LONG_LIST
            else _new_match(request, entries)
        )
        occasion = match.setup.occasion
        if occasion and key is not None:
            return self.opener.open_once(key, match, occasion)
        return self.opener.open(key, match)

    @operation("POST", "/records", status=201, size=LARGE, makes_table=True)
    def load(self, key: str | None, record: str) -> Opened:
        """The same record twice is one game."""
        match = records.load(record)
        origin = keys.new_id("record", Record.parse(record).text())
        if key and (copies := self.store.copies(self.access.owner(key), [origin])):
            return self.opener.reopen(key, copies[0].id, copies[0].seat)
        match.setup = replace(match.setup, origin=origin)
        return self.opener.open(key, match)

    @operation("POST", "/games/{id}/rematch", makes_table=True, changes_table=True)
    def rematch(self, key: str, id: GameId) -> Found:
        party = self.access.party(key, id)
        next_id = keys.new_id("rematch", id)
        with self.tables.open(id) as table:
            again = records.rematch(table.match)
        held = {hashed: seat for hashed, seat in self.store.keys(id).items() if not keys.is_link(hashed)}
        same_keys = self.crew_games.keys_for_rematch(again, party, held)
        try:
            self.tables.add(next_id, None, again, same_keys)
            self.crew_games.check_seats(next_id, again, same_keys)
        except Conflict:
            self.store.add_keys(next_id, {self.access.owner(key): party})
        self.tables.change(id, lambda table: table.match.announce_rematch(party, next_id))
        return {"id": next_id}

    @operation("POST", "/rules/{game}", body="question")
    def describe(self, game: str, question: Json) -> Json:
        return kind_named(game).describe(question, seed_text(None))


def _new_match(request: Json, entries: str) -> Match:
    """A saved list is copied into the game, so editing or deleting it never breaks one."""
    if entries and isinstance(options := request.get("options") or {}, dict):
        playable = kind_named(request.get("game")).playable(stored_entries(entries))
        request = {**request, "options": {**options, "entries": playable}}
    match = Match(read_setup(request))
    # What the game settled on is kept, so that a later default can never change a stored game.
    match.setup = replace(match.setup, options=match.game.options())
    match.play_computers()
    return match
