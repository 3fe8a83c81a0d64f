"""A player's games added up, so that twenty thousand of them open as quickly as twenty.

A stored ledger is only a shortcut. Whenever it is missing, damaged or of another edition, it is made again
from the games.
"""

import json
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256

from tenfold.core.kind import Played
from tenfold.core.tallies import unrated
from tenfold.core.tally import Tally
from tenfold.match import fixtures
from tenfold.match.catalog import KINDS
from tenfold.match.errors import TooNew
from tenfold.match.stand_ins import is_own_game
from tenfold.service import dailies
from tenfold.service.errors import Conflict, NotFound, StoreFailure
from tenfold.service.storage import Listed, Store
from tenfold.service.study import progress
from tenfold.service.tables import Tables

#: Raise it with any change to what a game adds to a ledger.
EDITION = 2


class Ledger:
    def __init__(self, text: str | None = None) -> None:
        kept = json.loads(text.partition(" ")[2]) if text else {"tallies": {}, "locks": {}}
        self.tallies = defaultdict(Tally, {name: Tally(its) for name, its in kept["tallies"].items()})
        #: For each lock that has been finished: how many games earned each star, and how many there were.
        self.locks: dict[str, list[int]] = kept["locks"]
        #: The games that were read one by one, the latest first. Every unfinished or unrated one is here.
        self.unsettled: list[Listed] = []

    def enter(self, games: list[Listed]) -> None:
        self.unsettled = games
        for listed in reversed(games):
            summary = listed.summary
            if fixtures.in_statistics(summary) and summary["game"] in KINDS:
                KINDS[summary["game"]].count(self.tallies[summary["game"]], _played(listed))
            progress.count(self.tallies[progress.TALLY], listed)
            earned = summary["counted"] and summary.get("earned")
            if earned and (level := fixtures.level_of(summary.get("fixture"))):
                before = self.locks.get(level.id, [0] * 4)
                self.locks[level.id] = [sum(pair) for pair in zip(before, [*earned, 1], strict=True)]

    def unrated(self) -> list[Listed]:
        waiting = {table_id for tally in self.tallies.values() for table_id in unrated(tally)}
        return [listed for listed in self.unsettled if listed.id in waiting]

    def text(self) -> str:
        tallies = {name: tally.as_dict() for name, tally in self.tallies.items()}
        data = json.dumps({"tallies": tallies, "locks": self.locks}, separators=(",", ":"))
        return f"{_checksum(data)} {data}"


@dataclass
class Ledgers:
    store: Store
    tables: Tables

    def of(self, owner: str) -> Ledger:
        """Of all the player's games. Those that can change no more are added to the stored one."""
        ledgers = self.store.ledgers
        text, games = ledgers.read(owner) if ledgers else (None, [])
        games = self.tables.repair(games)
        if ledgers and _is_intact(text) and self._has_second_try(owner, games):
            # The ledger may hold that try. It is emptied first, so that a crash can't leave it standing.
            with suppress(Conflict):
                ledgers.write(owner, text, "", [])
            text = None
        if not _is_intact(text):
            text, games = None, self._all_games(owner)
        ledger = Ledger(text)
        ledger.enter(games)
        waiting = {listed.id for listed in ledger.unrated()}
        if ledgers and (settled := [it for it in ledger.unsettled if it.finished and it.id not in waiting]):
            kept = Ledger(text)
            kept.enter(settled)
            with suppress(Conflict, StoreFailure):
                ledgers.write(owner, text, kept.text(), [listed.id for listed in settled])
        return ledger

    def _has_second_try(self, owner: str, games: list[Listed]) -> bool:
        occasions = {occasion for _, occasion in dailies.own_tries(games)}
        tries = (listed for occasion in occasions for listed in self.store.tries(owner, occasion))
        return bool(dailies.second_tries(self.tables, self.tables.repair(tries)))

    def _all_games(self, owner: str) -> list[Listed]:
        """Second tries at dailies stop counting here, and those with no move in them leave the list."""
        games = self.tables.repair(self.store.tables(owner))
        marked: dict[str, Listed] = {}
        for listed in dailies.second_tries(self.tables, games):
            with suppress(NotFound, TooNew):
                summary = self.tables.change(listed.id, dailies.mark_second_try)
                marked[listed.id] = listed._replace(summary=summary)
                if summary["untouched"]:
                    self.store.hide(listed.id, owner)
        return [marked.get(listed.id, listed) for listed in games]


def _played(listed: Listed) -> Played:
    summary, seat = listed.summary, str(listed.seat)
    over = summary["status"] == "over" and is_own_game(summary, listed.seat)
    outcome = (summary.get("stand_ins", {}).get(seat) or summary)["outcome"]
    if day := fixtures.day_of(summary.get("fixture")):
        outcome = {**outcome, "daily": str(day)}
    skill = summary.get("skill", {}).get(seat)
    return Played(listed.seat, summary["seats"], over, summary["winners"], outcome, skill, *listed.moment)


def _checksum(data: str) -> str:
    return sha256(f"{EDITION}{data}".encode()).hexdigest()[:16]


def _is_intact(text: object) -> bool:
    checksum, _, data = str(text).partition(" ")
    return checksum == _checksum(data)
