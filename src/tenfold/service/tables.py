"""Matches in memory, kept in step with the store.

The store is the truth, and other processes may write to it. A match in memory only saves replaying
its log: it reads just the entries that it lacks, so a move costs the same however long the game.
"""

import logging
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import TypeVar

from tenfold.core.messages import _
from tenfold.match import pace
from tenfold.match.catalog import OwnBot
from tenfold.match.errors import Stale, TooNew
from tenfold.match.frames import frame, summary
from tenfold.match.match import Entry, Match
from tenfold.match.own import seat_own_bot
from tenfold.match.setup import Setup
from tenfold.match.shapes import Frame, Summary
from tenfold.service.cache import Cache, Slot
from tenfold.service.errors import Conflict, Damaged, NotFound, StoreFailure
from tenfold.service.keys import is_round
from tenfold.service.storage import Keys, Listed, Store, Table

T = TypeVar("T")
#: Gives the seconds since 1970.
Clock = Callable[[], float]

_TRIES = 5
#: How long a key's seat is trusted with no word from the store, since another process may sign it out.
TRUST_SECONDS = 15
#: The entries with which a seat may be closed to some keys.
_RESEATINGS = {"dismiss", "arrive", "leave"}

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


class Tables:
    def __init__(self, store: Store, own_bot: OwnBot | None = None, clock: Clock = time.time) -> None:
        self._store, self._own_bot, self.clock = store, own_bot, clock
        self._cache = Cache[OpenTable]()
        #: When a key was last known to have lost its seats, and when that was last looked for.
        self._keys_lost = self._keys_reviewed = 0.0
        self._reported: set[str] = set()

    def add(self, table_id: str, code: str | None, match: Match, keys: Keys) -> None:
        """Store a new match, or raise Conflict."""
        if self._own_bot:
            seat_own_bot(match, self._own_bot)
        pace.update_clock(match, self.clock())
        table = Table(table_id, code, match.setup.text())
        self._store.add_table(table, match.unsaved, summary(match), keys)
        match.unsaved = []
        self._cache.slot(table_id).table = OpenTable(table_id, code, match)
        self._cache.weigh(table_id, table.setup)

    def seat(self, table_id: str, key_hash: str) -> int | None:
        slot, asked = self._cache.peek(table_id), time.monotonic()
        seat = self._store.seat(table_id, self._store.owner(key_hash))
        if slot and seat is not None:
            slot.seats[key_hash] = seat, asked
        elif slot:
            slot.seats.pop(key_hash, None)
        return seat

    def known_seat(self, table_id: str, key_hash: str) -> int | None:
        """What :meth:`seat` found, unless the table's log or :meth:`review_keys` has put it in doubt."""
        if not (slot := self._cache.peek(table_id)):
            return None
        seat, asked = slot.seats.get(key_hash, (None, 0.0))
        return seat if self.trusts(asked) and asked > slot.reseated else None

    def trusts(self, asked: float) -> bool:
        """Whether what the store said of a key at that time still holds."""
        return asked > self._keys_lost and max(asked, self._keys_reviewed) > time.monotonic() - TRUST_SECONDS

    def review_keys(self, *, lost: bool) -> None:
        """Say whether any key has lost its seats, in any process, since this was last said."""
        if lost:
            self._keys_lost = time.monotonic()
        self._keys_reviewed = time.monotonic()

    def forget(self, table_ids: Iterable[str] | None = None) -> None:
        """Drop these matches from memory, or else all."""
        self._cache.forget(table_ids)
        self.review_keys(lost=True)

    def repair(self, found: Iterable[Listed]) -> list[Listed]:
        """A damaged summary is made again from the log. A game whose log is damaged too is left out."""
        repaired = (
            listed if _is_whole(listed.summary) else self._rebuild_summary(listed) for listed in found
        )
        return [listed for listed in repaired if listed]

    def to_show(self, found: Iterable[Listed]) -> list[Listed]:
        """Like :meth:`repair`. A summary that an earlier release stored in English is made again too."""
        games, renewed = self.repair(found), []
        for place, listed in enumerate(games):
            if "format" not in listed.summary:
                with suppress(NotFound, TooNew), self.open(listed.id) as table:
                    told = summary(table.match)
                    if "skill" in listed.summary:
                        told["skill"] = listed.summary["skill"]
                    games[place] = listed._replace(summary=told)
                    renewed.append((games[place], table.match.version))
        # Only after all the reading, since the offline app starts again if it has to read after a write.
        for listed, version in renewed:
            with suppress(Conflict, StoreFailure):
                self._store.append(listed.id, version, [], listed.summary, {}, listed.updated)
        return games

    @contextmanager
    def open(self, table_id: str, *, fresh: bool = True) -> Iterator[OpenTable]:
        """The match as it is stored now or, unless ``fresh``, as this process last saw it."""
        slot = self._cache.slot(table_id)
        with slot.lock, self._lend(table_id, slot, fresh) as table:
            yield table

    @contextmanager
    def borrow(self, table_id: str, key_hash: str) -> Iterator[tuple[OpenTable, int]]:
        """The match in memory and the key's known seat, or Conflict. It waits for no lock and no store."""
        slot = self._cache.peek(table_id) and self._cache.slot(table_id)
        if not (slot and slot.lock.acquire(blocking=False)):
            raise Conflict
        try:
            seat = self.known_seat(table_id, key_hash)
            # A user's bot may take any time.
            if seat is None or not slot.table or slot.table.match.setup.own_seat is not None:
                raise Conflict
            with self._lend(table_id, slot, fresh=False) as table:
                yield table, seat
        finally:
            slot.lock.release()

    def change(self, table_id: str, command: Callable[[OpenTable], T]) -> T:
        """Run a command, store what it did, and only then return its result.

        If another process has added to the log meanwhile, the command is run again.
        """
        for __ in range(_TRIES):
            with suppress(Conflict), self.open(table_id) as table:
                match, version, table.keys = table.match, table.match.version, {}
                match.own_bot = self._own_bot
                result = command(table)
                if match.unsaved:
                    self.note_time(match)
                    self._store.append(table_id, version, match.unsaved, summary(match), table.keys)
                    _note_reseating(self._cache.slot(table_id), match.unsaved)
                    match.unsaved = []
                elif table.keys:
                    self._store.add_keys(table_id, table.keys)
                return result
        raise Stale(_("The game keeps moving on. Try again."))

    def command(self, table_id: str, party: int, command: Callable[[Match], None]) -> Frame:
        """Like :meth:`change`. The party's frame tells the moves that the command led to."""

        def run(table: OpenTable) -> Frame:
            since = table.match.version
            command(table.match)
            self.note_time(table.match)
            return table.frame(party, since)

        return self.change(table_id, run)

    def note_time(self, match: Match) -> None:
        """A match has no clock of its own, so the times that follow from a command are added here."""
        if match.unsaved:
            pace.update_clock(match, self.clock())
            moved = match.touched and match.unsaved[0].action == "move"
            if moved and match.began is None and match.setup.occasion:
                match.add(match.host, "began", str(self.clock()))

    @contextmanager
    def _lend(self, table_id: str, slot: Slot[OpenTable], fresh: bool) -> Iterator[OpenTable]:
        # Whatever goes wrong from here on, the match is put back only if it agrees with the store.
        table, slot.table = slot.table, None
        if fresh or table is None:
            table = self._catch_up(table_id, slot, table)
        try:
            if table.match.seating.closed:
                raise NotFound(_("The host closed this table."))
            yield table
        finally:
            slot.table = None if table.match.unsaved else table
            if table.match.game.over:
                self._cache.note_finished(table_id)

    def _catch_up(self, table_id: str, slot: Slot[OpenTable], table: OpenTable | None) -> OpenTable:
        stored = None if table or is_round(table_id) else self._store.table(table_id)
        try:
            if stored:
                table = OpenTable(table_id, stored.code, Match(Setup.from_text(stored.setup)))
                self._cache.weigh(table_id, stored.setup)
            if table:
                entries = self._store.entries(table_id, table.match.version)
                _note_reseating(slot, entries)
                table.match.replay(entries)
                return table
        except TooNew:
            raise
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            # Only the kind of error is logged: its words might quote a hand or a seed.
            self._report(table_id, str(error) if isinstance(error, Damaged) else type(error).__name__)
            raise Damaged(
                _("This game is damaged, and can't be opened. Your other games are safe.")
            ) from None
        raise NotFound(_("There is no such game."))

    def _rebuild_summary(self, listed: Listed) -> Listed | None:
        with suppress(NotFound, TooNew), self.open(listed.id) as table:
            told = summary(table.match)
            _log.warning("The summary of game %s was damaged, and is made again from its log.", listed.id)
            with suppress(Conflict):
                self._store.append(listed.id, table.match.version, [], told, {})
            return listed._replace(summary=told, finished=table.match.game.over)
        return None

    def _report(self, table_id: str, cause: str) -> None:
        if table_id not in self._reported:
            self._reported.add(table_id)
            _log.warning("Game %s is damaged: %s", table_id, cause)


def _note_reseating(slot: Slot[OpenTable], entries: Iterable[Entry]) -> None:
    if any(entry.action in _RESEATINGS for entry in entries):
        slot.reseated = time.monotonic()


def _is_whole(told: object) -> bool:
    return isinstance(told, dict) and told.keys() >= Summary.__required_keys__
