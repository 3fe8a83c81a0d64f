"""Requests about a live round: by its host, and by those who play it."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import SystemRandom
from typing import Annotated, Literal, TypedDict

from tenfold.core import checks
from tenfold.core.chance import seed_text
from tenfold.core.errors import quote
from tenfold.core.messages import _
from tenfold.match.errors import NotAllowed
from tenfold.match.setup import read_name
from tenfold.peasouper.options import MAX_WORDS, checked
from tenfold.peasouper.round import HOST, MAX_TEAMS
from tenfold.service import keys
from tenfold.service.arguments import ListId, line
from tenfold.service.errors import Conflict, NotFound
from tenfold.service.lists import saved_list, stored_entries
from tenfold.service.operations import operation
from tenfold.service.rounds.frames import RoundFrame, frames
from tenfold.service.rounds.kept import Change, KeptRounds, OpenRound, Terms
from tenfold.service.storage import RoundSeat, SharedStore, Table

#: One less than a table's, since a whole class types it, and so that one box takes both.
CODE_LENGTH = keys.CODE_LENGTH - 1
MAX_SECONDS = 60

RoundId = Annotated[str, keys.read_round_id]
Seconds = Annotated[int, lambda given: checks.whole_number(given, "seconds", 0, MAX_SECONDS)]
Guess = Annotated[str, line(_("A guess"), 150)]


class FoundRound(TypedDict):
    id: str
    title: str
    teams: int
    #: The caller's, if they are in the round. The host's is 0.
    seat: int | None


class HostedRound(TypedDict):
    id: str
    code: str
    title: str


class HostedRounds(TypedDict):
    rounds: list[HostedRound]


@dataclass
class Rounds:
    store: SharedStore
    kept: KeptRounds

    @operation("POST", "/rounds", status=201, offline=False, makes_table=True)
    def make_round(
        self,
        owner: str,
        list: ListId,
        words: int = 10,
        teams: int = 0,
        seconds: Seconds = 5,
        clues: bool = True,
        ask: Literal["word", "clue"] = "word",
    ) -> RoundFrame:
        """``seconds`` pass between clearings. With 0, the host clears the fog by hand."""
        if teams:
            checks.whole_number(teams, "teams", 2, MAX_TEAMS)
        saved, text = saved_list(self.store, owner, list)
        entries = stored_entries(text)
        way = {"ask": ask, "language": saved.language, "accents": saved.accents}
        drawn = SystemRandom().sample(entries, min(len(entries), MAX_WORDS))
        options = checked({"players": 1, "entries": drawn, "match": words, "study": way}).as_dict()
        terms = Terms(
            title=saved.name, options=options, seed=seed_text(None), teams=teams, seconds=seconds, clues=clues
        )
        while True:
            # Now and then a short code is in use already.
            with suppress(Conflict):
                table = Table(keys.ROUND + keys.new_id(), keys.new_code(CODE_LENGTH), json.dumps(terms))
                self.store.rounds.add(table, RoundSeat(HOST, owner, None))
                return self._frame(table.id, HOST, fresh=True)

    @operation("GET", "/rounds", offline=False)
    def rounds(self, owner: str) -> HostedRounds:
        """Those that the caller hosts, the latest first."""
        hosted = self.store.rounds.hosted(owner)
        return {
            "rounds": [
                {"id": it.id, "code": it.code or "", "title": json.loads(it.setup)["title"]} for it in hosted
            ]
        }

    @operation("GET", "/round-codes/{code}", offline=False, guessable=True)
    def find_round(self, key: str, code: str) -> FoundRound:
        found = self.store.table_with_code(keys.read_code(code, "round", CODE_LENGTH))
        if found is None:
            raise NotFound(_("No round has that code. Check it, and try again."))
        seat = self.kept.seat(found, key)
        with self.kept.open(found, fresh=False) as kept:
            return {"id": found, "title": kept.terms["title"], "teams": kept.terms["teams"], "seat": seat}

    @operation("GET", "/rounds/{id}", offline=False)
    def show_round(self, key: str, id: RoundId) -> RoundFrame:
        return self._frame(id, self.viewer(key, id))

    @operation("POST", "/rounds/{id}/players", offline=False, changes_table=True)
    def join_round(
        self, key: str, owner: str, id: RoundId, name: str = "", team: int | None = None
    ) -> RoundFrame:
        """Joining again changes nothing, but lets in under a plain name someone whose own was removed."""

        def join(kept: OpenRound) -> Change:
            game, seat = kept.round, kept.seat_of(owner)
            if seat == HOST or seat in game.present:
                return [], None
            if seat is not None:
                return game.join(seat, team), None
            new = RoundSeat(len(game.players) + 1, owner, _free_name(name, kept))
            return game.join(new.seat, team), new

        self.kept.change(id, join)
        return self.show_round(key, id)

    @operation("POST", "/rounds/{id}/calls", offline=False, changes_table=True)
    def call_word(self, key: str, id: RoundId, word: int, guess: Guess) -> RoundFrame:
        """A call that doesn't fit the sign is refused, and costs nothing."""
        seat = self._seat(key, id)

        def call(kept: OpenRound) -> Change:
            if seat not in kept.round.present:
                raise NotAllowed(_("Only the round's players can call a word."))
            return kept.round.call(seat, word, guess), None

        self.kept.change(id, call)
        return self._frame(id, seat)

    @operation("POST", "/rounds/{id}/steps", offline=False, changes_table=True)
    def lead_round(
        self,
        key: str,
        id: RoundId,
        action: Literal["start", "clear", "show", "pause", "resume", "end", "lock", "unlock"],
        word: int = 0,
        clearing: int = 0,
    ) -> RoundFrame:
        """``word`` and ``clearing`` are as the host last saw them. A step that is past does nothing."""
        self._check_host(key, id)
        self.kept.change(id, lambda kept: (kept.round.lead(action, word, clearing), None))
        return self._frame(id, HOST)

    @operation("DELETE", "/rounds/{id}/players/{seat}", offline=False, changes_table=True)
    def remove_player(self, key: str, id: RoundId, seat: int) -> RoundFrame:
        """The name is erased. The seat keeps its score and its wrong calls."""
        self._check_host(key, id)

        def remove(kept: OpenRound) -> Change:
            events = kept.round.remove(seat)
            return events, kept.seats[seat]._replace(name=None) if events else None

        self.kept.change(id, remove)
        return self._frame(id, HOST)

    @operation("DELETE", "/rounds/{id}", offline=False)
    def remove_round(self, key: str, id: RoundId) -> None:
        self._check_host(key, id)
        self.store.rounds.delete(id)
        self.kept.forget([id])

    def viewer(self, key: object, id: str) -> int:
        seat = self.kept.seat(keys.read_round_id(id), key)
        if seat is None:
            raise NotAllowed(_("You are not in this round. Join it with its code."))
        return seat

    def vouches_for(self, hashed_key: str, id: str) -> bool:
        return self.kept.known_seat(id, hashed_key) is not None

    def frames(self, id: str, wanted: Sequence[tuple[int, int | None]], fresh: bool) -> list[RoundFrame]:
        """For each seat, whatever version it last saw: a frame is whole."""
        with self.kept.open(id, fresh=fresh) as kept:
            return frames(kept, [place[0] for place in wanted])

    def _frame(self, id: str, seat: int, *, fresh: bool = False) -> RoundFrame:
        return self.frames(id, [(seat, None)], fresh)[0]

    def _seat(self, key: str, id: str) -> int:
        known = self.kept.known_seat(id, keys.key_hash(key))
        return self.viewer(key, id) if known is None else known

    def _check_host(self, key: str, id: str) -> None:
        if self._seat(key, id) != HOST:
            raise NotAllowed(_("Only the round's host can do that."))


def _free_name(given: str, kept: OpenRound) -> str:
    name = read_name(given, ())
    if any(each.name and each.name.casefold() == name.casefold() for each in kept.seats.values()):
        raise ValueError(_("Someone here is called {name} already. Add an initial, say.", name=quote(name)))
    return name
