"""Rounds in memory, kept in step with the store. A round is stored as a table is: a set-up and one log."""

import json
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import TypedDict

from tenfold.core.game import Json
from tenfold.core.messages import _
from tenfold.match.errors import Stale
from tenfold.match.match import Entry
from tenfold.peasouper.dealer import Dealer
from tenfold.peasouper.options import checked
from tenfold.peasouper.round import HOST, Event, Round
from tenfold.service.cache import Cache
from tenfold.service.errors import Conflict, Damaged, NotFound
from tenfold.service.keys import key_hash
from tenfold.service.storage import RoundSeat, SharedStore
from tenfold.service.tables import Tables

#: A whole class calls at once, so a server may lose the race for the log many times running.
_TRIES = 40

#: What a command adds to the log, and a seat to store with that.
Change = tuple[Sequence[Event], RoundSeat | None]


class Terms(TypedDict):
    """A round's set-up."""

    title: str
    options: Json
    seed: str
    teams: int
    seconds: int
    clues: bool


@dataclass(slots=True)
class OpenRound:
    id: str
    code: str
    terms: Terms
    round: Round
    seats: dict[int, RoundSeat] = field(default_factory=dict)
    #: When the store last gave the seats.
    read: float = 0

    def seat_of(self, owner: str) -> int | None:
        """After a merge a profile may have two, and uses the earlier."""
        return min((each.seat for each in self.seats.values() if each.owner == owner), default=None)


class KeptRounds:
    def __init__(self, store: SharedStore, tables: Tables) -> None:
        self._store, self._tables = store, tables
        self._cache = Cache[OpenRound]()
        self.forget = self._cache.forget

    def seat(self, round_id: str, key: object) -> int | None:
        hashed, asked = key_hash(key), time.monotonic()
        owner = self._store.owner(hashed)
        with self.open(round_id) as kept:
            seat, known = kept.seat_of(owner), self._cache.slot(round_id).seats
        if seat is None:
            known.pop(hashed, None)
        else:
            known[hashed] = seat, asked
        return seat

    def known_seat(self, round_id: str, hashed_key: str) -> int | None:
        """What :meth:`seat` found, unless something has put it in doubt. It never waits."""
        slot = self._cache.peek(round_id)
        seat, asked = slot.seats.get(hashed_key, (None, 0.0)) if slot else (None, 0.0)
        return seat if self._tables.trusts(asked) else None

    @contextmanager
    def open(self, round_id: str, *, fresh: bool = True) -> Iterator[OpenRound]:
        """The round as it is stored now or, unless ``fresh``, as this process last saw it."""
        slot = self._cache.slot(round_id)
        with slot.lock:
            kept, slot.table = slot.table, None
            if fresh or kept is None or not self._tables.trusts(kept.read):
                kept = self._catch_up(round_id, kept)
            slot.table = kept
            yield kept

    def change(self, round_id: str, command: Callable[[OpenRound], Change]) -> None:
        """Store what a command leads to. Its first try trusts memory, since the store checks the version."""
        for fresh in (False, *[True] * _TRIES):
            doubtful = [Conflict] if fresh else [Conflict, ValueError]
            with suppress(*doubtful), self.open(round_id, fresh=fresh) as kept:
                events, seat = command(kept)
                if events:
                    self._store.rounds.append(
                        round_id, kept.round.version, [Entry(*it) for it in events], seat
                    )
                    for event in events:
                        kept.round.apply(*event)
                    if seat:
                        kept.seats[seat.seat] = seat
                if events or fresh:
                    return
        raise Stale(_("The round keeps moving on. Try again."))

    def _catch_up(self, round_id: str, kept: OpenRound | None) -> OpenRound:
        try:
            if kept is None and (table := self._store.table(round_id)):
                terms: Terms = json.loads(table.setup)
                dealer = Dealer(checked(terms["options"]), terms["seed"])
                kept = OpenRound(round_id, table.code or "", terms, Round(dealer, terms["teams"]))
            if kept:
                for entry in self._store.entries(round_id, kept.round.version):
                    kept.round.apply(*entry)
        except (ValueError, LookupError, TypeError):
            raise Damaged(_("This round is damaged, and can't be opened. Start another.")) from None
        if kept:
            # After the log, so that no name which the log has reached is missing.
            kept.read = time.monotonic()
            kept.seats = {each.seat: each for each in self._store.rounds.seats(round_id)}
        if kept is None or HOST not in kept.seats:
            raise NotFound(_("There is no such round. Its host may have deleted it."))
        for seat in kept.round.players.keys() - kept.seats.keys():
            # Its profile has been deleted.
            kept.round.players[seat].removed = True
        return kept
