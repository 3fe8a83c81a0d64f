"""Requests of someone who plays alone: the Long Cut, and Towpath's daily deal."""

import datetime
from typing import TypedDict

from tenfold.core import checks
from tenfold.core.days import calendar_date
from tenfold.core.errors import quote
from tenfold.core.tallies import daily_streaks
from tenfold.journey import daily, levels, route
from tenfold.journey.progress import LOSSES_TO_PASS, Standing, standings
from tenfold.match import fixtures
from tenfold.match.errors import NotAllowed
from tenfold.match.match import Match
from tenfold.match.shapes import Lock
from tenfold.service import keys
from tenfold.service.errors import NotFound
from tenfold.service.ledger import Bookkeeper
from tenfold.service.openings import Openings
from tenfold.service.shapes import Opened
from tenfold.service.storage import Listed


class LockOnTheMap(Lock):
    earned: list[bool]
    stars: int
    losses: int
    open: bool
    passed: bool
    #: The id of its unfinished game.
    running: str | None


class Map(TypedDict):
    stars: int
    most: int
    #: The first lock that is open and not yet passed.
    next: str | None
    reaches: list[dict[str, str]]
    levels: list[LockOnTheMap]


class DailyScore(TypedDict):
    won: bool
    tied: bool
    miles: int
    rival_miles: int
    hands: int


class DailyDeal(TypedDict):
    date: str
    rival: str
    level: str
    goal: int
    game: str | None
    status: str
    counted: bool
    played: int
    streak: int
    best_streak: int
    #: These three are None until the player has finished.
    result: DailyScore | None
    kingfisher: DailyScore | None
    share: str | None


class Journey(Openings, Bookkeeper):
    def journey(self, key: object) -> Map:
        standing, running = self._progress(key)
        locks: list[LockOnTheMap] = [
            {
                **fixtures.lock(level),
                "earned": list(stands.earned),
                "stars": sum(stands.earned),
                "losses": stands.losses,
                "open": stands.open,
                "passed": stands.passed,
                "running": running[level.id].id if level.id in running else None,
            }
            for level, stands in zip(levels(), standing.values(), strict=True)
        ]
        return {
            "stars": sum(lock["stars"] for lock in locks),
            "most": 3 * len(locks),
            "next": next((lock["id"] for lock in locks if lock["open"] and not lock["passed"]), None),
            "reaches": [{"name": reach.name, "about": reach.about} for reach in route.REACHES],
            "levels": locks,
        }

    def start_level(self, key: object, level: object, again: object = None) -> Opened:
        """The lock's unfinished game if it has one, unless ``again`` asks for a new deal in its place."""
        lock, afresh = route.find(level), again is not None and checks.flag(again, "again")
        if lock is None:
            raise NotFound(f"There is no lock {quote(level)}.")
        standing, running = self._progress(key)
        if not standing[lock.id].open:
            raise NotAllowed(
                f"{lock.title} opens when you win the lock before it, or lose there {LOSSES_TO_PASS} times."
            )
        if (begun := running.get(lock.id)) and not afresh:
            token = keys.new_token()
            self._store.add_keys(begun.id, self._opening(begun.seat, token, key))
            return {"id": begun.id, "token": token, "code": None}
        opened = self._open_table(key, Match(fixtures.lock_setup(lock)))
        if begun:
            self._store.hide(begun.id, self._owner(key))
        return opened

    def daily_deal(self, key: object, date: object = None) -> DailyDeal:
        day = _day(date)
        streaks = daily_streaks(self._ledger(key).tallies[daily.GAME], str(day))
        tries = self._tries(self._owner(key), daily.GAME, fixtures.daily_name(day))
        mine = max(tries, key=lambda listed: listed.summary["counted"], default=None)
        told: DailyDeal = {
            "date": str(day),
            "rival": daily.rival_of(day).name,
            "level": daily.rival_of(day).level,
            "goal": daily.GOAL,
            "game": mine.id if mine else None,
            "status": "new" if mine is None else "done" if mine.finished else "started",
            "counted": mine is None or mine.summary["counted"],
            "played": streaks["played"],
            "streak": streaks["streak"],
            "best_streak": streaks["best_streak"],
            "result": None,
            "kingfisher": None,
            "share": None,
        }
        if mine and mine.finished:
            outcome = mine.summary["outcome"]
            score = daily.Score(outcome["miles"][0], outcome["miles"][1], outcome["hands"])
            kingfishers = self._offload(daily.kingfishers_score, day)
            told["result"], told["kingfisher"] = _told(score), _told(kingfishers)
            if told["counted"]:
                told["share"] = daily.share_text(day, score, kingfishers, told["streak"])
        return told

    def start_daily_deal(self, key: object, date: object = None) -> Opened:
        day = _day(date)
        # No time zone is more than a day from the server's.
        if abs(day - datetime.date.today()).days > 1:
            raise NotAllowed(
                f"The deal of {day} can be played only on that day. Is your device's date right?"
            )
        match = Match(fixtures.daily_setup(day))
        return self._open_once(key, match, str(fixtures.occasion(match)))

    def _progress(self, key: object) -> tuple[dict[str, Standing], dict[str, Listed]]:
        """Each lock's standing, and the latest unfinished game of those that have one."""
        ledger, running = self._ledger(key), dict[str, Listed]()
        for listed in ledger.loose:
            waits = listed.summary["counted"] and not (listed.finished or listed.hidden)
            if waits and (level := fixtures.level_of(listed.summary.get("fixture"))):
                running.setdefault(level.id, listed)
        return standings(ledger.locks), running


def _day(given: object) -> datetime.date:
    return datetime.date.today() if given is None else calendar_date(given)


def _told(score: daily.Score) -> DailyScore:
    miles, rival_miles, hands = score
    won, tied = miles > rival_miles, miles == rival_miles
    return {"won": won, "tied": tied, "miles": miles, "rival_miles": rival_miles, "hands": hands}
