"""Matches in memory, kept in step with the store.

The store is the truth, and other processes may write to it. A match in memory only saves replaying
its log: it reads just the entries that it lacks, so a move costs the same however long the game.
"""

import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import TypeVar

from tenfold.match.catalog import Think, computer_move
from tenfold.match.errors import Stale
from tenfold.match.frames import summary
from tenfold.match.match import Match
from tenfold.match.setup import Setup
from tenfold.service.errors import Conflict, NotFound
from tenfold.service.storage import Keys, Store, Table

T = TypeVar("T")

#: How many matches stay in memory. One with a long word list counts as several.
RUNNING_KEPT = 4_000
FINISHED_KEPT = 50
_SETUP_BYTES_PER_PLACE = 5_000
_TRIES = 5


@dataclass(slots=True)
class Seated:
    """A match while one request has it to itself."""

    id: str
    code: str | None
    match: Match


@dataclass(slots=True)
class _Place:
    lock: threading.Lock = field(default_factory=threading.Lock)
    seated: Seated | None = None
    weight: int = 1
    #: Keys that have opened a seat here. Once a game has started, they always will.
    seats: dict[str, int] = field(default_factory=dict)


class _Shelf:
    """The places used most recently, up to a total weight."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._places: OrderedDict[str, tuple[_Place, int]] = OrderedDict()
        self._weight = 0

    def peek(self, table_id: str) -> _Place | None:
        return self._places.get(table_id, (None, 0))[0]

    def take(self, table_id: str) -> _Place | None:
        place, weight = self._places.pop(table_id, (None, 0))
        self._weight -= weight
        return place

    def put(self, table_id: str, place: _Place) -> None:
        self._places[table_id] = place, place.weight
        self._weight += place.weight
        while self._weight > self._capacity and len(self._places) > 1:
            self.take(next(iter(self._places)))


class Tables:
    def __init__(self, store: Store, think: Think = computer_move) -> None:
        self._store, self._think = store, think
        self._running, self._finished = _Shelf(RUNNING_KEPT), _Shelf(FINISHED_KEPT)
        self._shelves = threading.Lock()

    def add(self, table_id: str, code: str | None, match: Match, keys: Keys) -> None:
        """Store a new match, or raise Conflict."""
        table = Table(table_id, code, match.setup.text())
        self._store.add_table(table, match.unsaved, summary(match), keys)
        match.unsaved = []
        self._shelve(table_id, _Place(seated=Seated(table_id, code, match), weight=_weight(table)))

    def seat(self, table_id: str, key_hash: str) -> int | None:
        place = self._running.peek(table_id)
        seated = place.seated if place else None
        if place and seated and seated.match.started and key_hash in place.seats:
            return place.seats[key_hash]
        seat = self._store.seat(table_id, key_hash)
        if seat is not None:
            self._shelve(table_id).seats[key_hash] = seat
        return seat

    @contextmanager
    def open(self, table_id: str, *, fresh: bool = True) -> Iterator[Seated]:
        """The match as it is stored now or, unless ``fresh``, as this process last saw it."""
        place = self._shelve(table_id)
        with place.lock:
            # Whatever goes wrong from here on, the match is put back only if it agrees with the store.
            seated, place.seated = place.seated, None
            if seated is None:
                table = self._store.table(table_id)
                if table is None:
                    raise NotFound("There is no such game.")
                seated = Seated(table_id, table.code, Match(Setup.from_text(table.setup)))
                place.weight, fresh = _weight(table), True
            if fresh:
                seated.match.replay(self._store.entries(table_id, seated.match.version))
            try:
                yield seated
            finally:
                if not seated.match.unsaved:
                    place.seated = seated
                    self._shelve(table_id, place)

    def change(
        self, table_id: str, command: Callable[[Match], Keys | None], answer: Callable[[Seated], T]
    ) -> T:
        """Run a command, store what it did with any keys that it returns, and only then answer.

        The first try spares a read by trusting the match in memory. It counts only if it has something
        to store, since the store then checks the version.
        """
        for fresh in (False, *[True] * _TRIES):
            doubtful = [Conflict] if fresh else [Conflict, ValueError]
            with suppress(*doubtful), self.open(table_id, fresh=fresh) as seated:
                match, version = seated.match, seated.match.version
                match.think = self._think
                keys = command(match)
                if not (match.unsaved or fresh):
                    continue
                if match.unsaved:
                    self._store.append(table_id, version, match.unsaved, summary(match), keys or {})
                    match.unsaved = []
                return answer(seated)
        raise Stale("The game keeps moving on. Try again.")

    def _shelve(self, table_id: str, place: _Place | None = None) -> _Place:
        with self._shelves:
            found = self._running.take(table_id) or self._finished.take(table_id)
            place = place or found or _Place()
            over = place.seated is not None and place.seated.match.game.over
            (self._finished if over else self._running).put(table_id, place)
            return place


def _weight(table: Table) -> int:
    return 1 + len(table.setup) // _SETUP_BYTES_PER_PLACE
