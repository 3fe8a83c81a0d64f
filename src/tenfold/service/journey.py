"""Requests of someone who plays alone: the Long Cut, and the card games' daily deals."""

import datetime
from dataclasses import dataclass
from typing import Literal, TypedDict

from tenfold.core.errors import quote
from tenfold.core.messages import _
from tenfold.core.tallies import Streaks, daily_streaks
from tenfold.journey import daily, levels, route
from tenfold.journey.progress import LOSSES_TO_PASS, LockStanding, standings
from tenfold.match import fixtures
from tenfold.match.catalog import Offload
from tenfold.match.errors import NotAllowed
from tenfold.match.match import Match
from tenfold.match.shapes import Lock
from tenfold.service.errors import NotFound
from tenfold.service.ledger import Ledgers
from tenfold.service.opener import Opener
from tenfold.service.operations import operation
from tenfold.service.shapes import Opened
from tenfold.service.storage import Listed, Store


class LockOnTheMap(Lock, LockStanding):
    #: The id of its unfinished game.
    running: str | None


class Map(TypedDict):
    stars: int
    most: int
    #: The first lock that is open and not yet passed.
    next: str | None
    reaches: list[dict[str, str]]
    #: How many locks there are, and the place of the next among them, from 0.
    count: int
    place: int | None
    levels: list[LockOnTheMap]


class DailyDeal(Streaks):
    date: str
    rival: str
    level: str
    #: Miles in Towpath, and hands in Ten Locks, which alone has ``phases``.
    goal: int
    phases: list[str]
    #: The id of the player's try.
    game: str | None
    status: Literal["new", "started", "done"]
    counted: bool
    #: These three are None until the player has finished.
    result: daily.DailyScore | None
    kingfisher: daily.DailyScore | None
    share: str | None


@dataclass
class Journey:
    store: Store
    opener: Opener
    ledgers: Ledgers
    offload: Offload

    @operation("GET", "/journey")
    def journey(self, owner: str, brief: bool = False) -> Map:
        """With ``brief``, ``levels`` holds only the next lock."""
        standing, running = self._progress(owner)
        locks: list[LockOnTheMap] = [
            {
                **fixtures.lock(it),
                **standing[it.id],
                "running": running[it.id].id if it.id in running else None,
            }
            for it in levels()
        ]
        place = next((at for at, lock in enumerate(locks) if lock["open"] and not lock["passed"]), None)
        ahead = [] if place is None else [locks[place]]
        return {
            "stars": sum(lock["stars"] for lock in locks),
            "most": 3 * len(locks),
            "next": ahead[0]["id"] if ahead else None,
            "reaches": [{"name": reach.name, "about": reach.about} for reach in route.REACHES if not brief],
            "count": len(locks),
            "place": place,
            "levels": ahead if brief else locks,
        }

    @operation("POST", "/journey/{level}", status=201, makes_table=True)
    def start_level(self, key: str, owner: str, level: str, again: bool = False) -> Opened:
        """The lock's unfinished game if it has one, unless ``again`` asks for a new deal in its place."""
        lock = route.find(level)
        if lock is None:
            raise NotFound(_("There is no lock {value}.", value=quote(level)))
        standing, running = self._progress(owner)
        if not standing[lock.id]["open"]:
            raise NotAllowed(
                _(
                    "{lock} opens when you win the lock before it, or lose there {number} times.",
                    lock=lock.title,
                    number=LOSSES_TO_PASS,
                )
            )
        if (begun := running.get(lock.id)) and not again:
            return self.opener.reopen(key, begun.id, begun.seat)
        opened = self.opener.open(key, Match(fixtures.lock_setup(lock)))
        if begun:
            self.store.hide(begun.id, owner)
        return opened

    @operation("GET", "/daily-deal")
    def daily_deal(
        self, owner: str, date: datetime.date | None = None, game: daily.DailyGame = daily.USUAL
    ) -> DailyDeal:
        day = date or datetime.date.today()
        streaks = daily_streaks(self.ledgers.of(owner).tallies[game], str(day))
        mine = self.opener.try_at(owner, game, fixtures.daily_name(day))
        level, rival = daily.rival_of(day, game)
        deal: DailyDeal = {
            "date": str(day),
            "rival": rival,
            "level": level,
            "goal": daily.GOALS[game],
            "phases": daily.phase_texts(day, game),
            "game": mine.id if mine else None,
            "status": "new" if mine is None else "done" if mine.finished else "started",
            "counted": mine is None or mine.summary["counted"],
            **streaks,
            "result": None,
            "kingfisher": None,
            "share": None,
        }
        if mine and mine.finished:
            score = daily.score_of(mine.summary["outcome"], game)
            kingfishers = self.offload(daily.kingfishers_score, day, game)
            deal["result"], deal["kingfisher"] = daily.told(score, game), daily.told(kingfishers, game)
            if deal["counted"]:
                deal["share"] = daily.share_text(day, score, kingfishers, deal["streak"], game)
        return deal

    @operation("POST", "/daily-deal", status=201, makes_table=True)
    def start_daily_deal(
        self, key: str, date: datetime.date | None = None, game: daily.DailyGame = daily.USUAL
    ) -> Opened:
        day = date or datetime.date.today()
        # No time zone is more than a day from the server's.
        if abs(day - datetime.date.today()).days > 1:
            raise NotAllowed(
                _("The deal of {day} can be played only on that day. Is your device's date right?", day=day)
            )
        match = Match(fixtures.daily_setup(day, game))
        return self.opener.open_once(key, match, str(match.setup.occasion))

    def _progress(self, owner: str) -> tuple[dict[str, LockStanding], dict[str, Listed]]:
        """Each lock's standing, and the latest unfinished game of those that have one."""
        ledger, running = self.ledgers.of(owner), dict[str, Listed]()
        for listed in ledger.unsettled:
            waits = listed.summary["counted"] and not (listed.finished or listed.hidden)
            if waits and (level := fixtures.level_of(listed.summary.get("fixture"))):
                running.setdefault(level.id, listed)
        return standings(ledger.locks), running
