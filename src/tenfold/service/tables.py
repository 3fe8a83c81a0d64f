"""Matches in memory, kept in step with the store.

The store is the truth, and other processes may write to it. A match in memory only saves replaying
its log: it reads just the entries that it lacks, so a move costs the same however long the game.
"""

import logging
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import TypeVar

from tenfold.match import fixtures, pace
from tenfold.match.computers import Computers
from tenfold.match.errors import Stale, TooNew
from tenfold.match.frames import frame, summary
from tenfold.match.match import Entry, Match
from tenfold.match.own import seat_own_bot
from tenfold.match.setup import Setup
from tenfold.match.shapes import Frame, Summary
from tenfold.service.errors import Conflict, Damaged, NotFound
from tenfold.service.storage import Keys, Listed, Store, Table

T = TypeVar("T")
#: Gives the seconds since 1970.
Clock = Callable[[], float]

#: How many matches stay in memory. One with a long word list counts as several.
RUNNING_KEPT = 4_000
FINISHED_KEPT = 50
_SETUP_BYTES_PER_PLACE = 5_000
_TRIES = 5
#: How long a key's moves are taken with no word from the store, where another process may have signed it out.
TRUST_SECONDS = 15
#: The entries with which a seat may be closed to some keys.
_RESEATINGS = ("dismiss", "arrive")

_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())


@dataclass(slots=True)
class OpenTable:
    """A match while one request has it to itself."""

    id: str
    code: str | None
    match: Match
    #: What a command puts here is stored with its entries, in one transaction.
    keys: dict[str, int] = field(default_factory=dict)

    def frame(self, party: int, since: int | None = None) -> Frame:
        return frame(self.match, party, since, self.id, self.code)


@dataclass(slots=True)
class _Place:
    lock: threading.Lock = field(default_factory=threading.Lock)
    seated: OpenTable | None = None
    weight: int = 1
    started: bool = False
    #: Set once the service has been told to forget it, so that no request in progress puts it back.
    dropped: bool = False
    #: The seat that each key has opened since the start, and when the store last said so.
    seats: dict[str, tuple[int, float]] = field(default_factory=dict)
    #: When it was last learnt that a seat had changed hands.
    doubted: float = 0

    def notice(self, entries: Iterable[Entry]) -> None:
        if any(entry.action in _RESEATINGS for entry in entries):
            self.doubted = time.monotonic()


class _Shelf:
    """The places used most recently, up to a total weight."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._places: OrderedDict[str, tuple[_Place, int]] = OrderedDict()
        self._weight = 0

    def ids(self) -> list[str]:
        return list(self._places)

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
    def __init__(self, store: Store, computers: Computers | None = None, clock: Clock = time.time) -> None:
        self._store, self._computers, self.clock = store, computers or Computers(), clock
        self._running, self._finished = _Shelf(RUNNING_KEPT), _Shelf(FINISHED_KEPT)
        self._shelves = threading.Lock()
        self._doubted = self._reviewed = 0.0
        self._reported: set[str] = set()

    def add(self, table_id: str, code: str | None, match: Match, keys: Keys) -> None:
        """Store a new match, or raise Conflict."""
        if self._computers.own_bot:
            seat_own_bot(match, self._computers.own_bot)
        pace.update_clock(match, self.clock())
        table = Table(table_id, code, match.setup.text())
        self._store.add_table(table, match.unsaved, summary(match), keys)
        match.unsaved = []
        self._shelve(table_id, _Place(seated=OpenTable(table_id, code, match), weight=_weight(table)))

    def known_seat(self, table_id: str, key_hash: str) -> int | None:
        """What :meth:`seat` found, if it still holds. A lobby's seats change hands, so none is known."""
        place = self._running.peek(table_id) or self._finished.peek(table_id)
        if place is None:
            return None
        seat, when = place.seats.get(key_hash, (None, 0.0))
        is_recent = max(when, self._reviewed) > time.monotonic() - TRUST_SECONDS
        return seat if is_recent and when > max(self._doubted, place.doubted) else None

    def seat(self, table_id: str, key_hash: str) -> int | None:
        place = self._running.peek(table_id) or self._finished.peek(table_id)
        started, now = place and place.started, time.monotonic()
        seat = self._store.seat(table_id, self._store.owner(key_hash))
        if place and started and seat is not None:
            place.seats[key_hash] = seat, now
        elif place:
            place.seats.pop(key_hash, None)
        return seat

    def review_keys(self, *, lost: bool) -> None:
        """If any has been lost, each is looked up again."""
        if lost:
            self._doubted = time.monotonic()
        self._reviewed = time.monotonic()

    def forget(self, table_ids: Iterable[str] | None = None) -> None:
        """Drop these matches from memory, or else all."""
        with self._shelves:
            for table_id in [*self._running.ids(), *self._finished.ids()] if table_ids is None else table_ids:
                if place := self._running.take(table_id) or self._finished.take(table_id):
                    place.dropped = True
        self.review_keys(lost=True)

    def repair(self, found: Iterable[Listed]) -> list[Listed]:
        """A damaged summary is made again from the log. A game whose log is damaged too is left out."""
        mended = (listed if _is_whole(listed.summary) else self._mend(listed) for listed in found)
        return [listed for listed in mended if listed]

    @contextmanager
    def open(self, table_id: str, *, fresh: bool = True) -> Iterator[OpenTable]:
        """The match as it is stored now or, unless ``fresh``, as this process last saw it."""
        place = self._shelve(table_id)
        with place.lock:
            # Whatever goes wrong from here on, the match is put back only if it agrees with the store.
            seated, place.seated = place.seated, None
            if fresh or seated is None:
                seated = self._catch_up(table_id, place, seated)
            try:
                if seated.match.seating.closed:
                    raise NotFound("The host closed this table.")
                yield seated
            finally:
                if not seated.match.unsaved:
                    place.seated = seated
                    self._shelve(table_id, place)

    def change(self, table_id: str, command: Callable[[OpenTable], T]) -> T:
        """Run a command, store what it did, and only then return its result. It may be run again.

        The first try spares a read by trusting the match in memory. It counts only if it has something
        to store, since the store then checks the version.
        """
        for fresh in (False, *[True] * _TRIES):
            doubtful = [Conflict] if fresh else [Conflict, ValueError]
            with suppress(*doubtful), self.open(table_id, fresh=fresh) as table:
                match, version, table.keys = table.match, table.match.version, {}
                match.computers = self._computers
                result = command(table)
                if match.unsaved:
                    self._note_time(match)
                    self._store.append(table_id, version, match.unsaved, summary(match), table.keys)
                    self._shelve(table_id).notice(match.unsaved)
                    match.unsaved = []
                elif not fresh:
                    continue
                elif table.keys:
                    self._store.add_keys(table_id, table.keys)
                return result
        raise Stale("The game keeps moving on. Try again.")

    def command(self, table_id: str, party: int, command: Callable[[Match], None]) -> Frame:
        """Like :meth:`change`. The party's frame tells the moves that the command led to."""

        def run(table: OpenTable) -> Frame:
            since = table.match.version
            command(table.match)
            self._note_time(table.match)
            return table.frame(party, since)

        return self.change(table_id, run)

    def _note_time(self, match: Match) -> None:
        """A match has no clock of its own, so the times that follow from a command are added here."""
        if match.unsaved:
            pace.update_clock(match, self.clock())
            moved = match.touched and match.unsaved[0].action == "move"
            if moved and match.began is None and fixtures.occasion(match):
                match.add(match.host, "began", str(self.clock()))

    def _catch_up(self, table_id: str, place: _Place, seated: OpenTable | None) -> OpenTable:
        table = None if seated else self._store.table(table_id)
        try:
            if table:
                seated, place.weight = (
                    OpenTable(table_id, table.code, Match(Setup.from_text(table.setup))),
                    _weight(table),
                )
            if seated:
                entries = self._store.entries(table_id, seated.match.version)
                place.notice(entries)
                seated.match.replay(entries)
                return seated
        except TooNew:
            raise
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            # Only the kind of error is logged: its words might quote a hand or a seed.
            self._report(table_id, str(error) if isinstance(error, Damaged) else type(error).__name__)
            raise Damaged("This game is damaged, and can't be opened. Your other games are safe.") from None
        raise NotFound("There is no such game.")

    def _mend(self, listed: Listed) -> Listed | None:
        with suppress(NotFound, TooNew), self.open(listed.id) as seated:
            told = summary(seated.match)
            _log.warning("The summary of game %s was damaged, and is made again from its log.", listed.id)
            with suppress(Conflict):
                self._store.append(listed.id, seated.match.version, [], told, {})
            return listed._replace(summary=told, finished=seated.match.game.over)
        return None

    def _report(self, table_id: str, cause: str) -> None:
        if table_id not in self._reported:
            self._reported.add(table_id)
            _log.warning("Game %s is damaged: %s", table_id, cause)

    def _shelve(self, table_id: str, place: _Place | None = None) -> _Place:
        with self._shelves:
            found = self._running.take(table_id) or self._finished.take(table_id)
            place = (place if place and not place.dropped else found) or _Place()
            place.started |= place.seated is not None and place.seated.match.started
            over = place.seated is not None and place.seated.match.game.over
            (self._finished if over else self._running).put(table_id, place)
            return place


def _is_whole(told: object) -> bool:
    return isinstance(told, dict) and told.keys() >= Summary.__required_keys__


def _weight(table: Table) -> int:
    return 1 + len(table.setup) // _SETUP_BYTES_PER_PLACE
