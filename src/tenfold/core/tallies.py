"""Statistics that mean the same in every game."""

from typing import Literal, TypedDict

from tenfold.core.days import calendar_date
from tenfold.core.game import LEVELS, Json
from tenfold.core.kind import Played
from tenfold.core.tally import Shelf, Tally

#: Only so many of the latest games are rated. Older ones that have a rating keep it.
RATED_GAMES = 30
_RECENT_GAMES = 5
_RATABLE, _RATED, _DAILIES = Shelf("ratable", RATED_GAMES), Shelf("rated", 100), Shelf("dailies", 30)


class Record(TypedDict):
    games: int
    wins: int


class Wins(Record):
    #: A shared win is no win.
    ties: int
    #: By opposition: "people", or else the strongest computer.
    levels: dict[str, Record]


class Skill(TypedDict):
    #: The "good" turns and all the "turns" of each rated game, oldest first, and of the last few "games".
    games: list[dict[str, int]]
    recent: dict[str, int]
    waiting: int


class Streaks(TypedDict):
    played: int
    streak: int
    best_streak: int
    today: Literal["new", "started", "done"]


def count_win(tally: Tally, game: Played) -> None:
    others = [kind for seat, kind in enumerate(game.seats) if seat != game.seat]
    if game.over and others:
        level = max(others, key=LEVELS.index) if all(kind in LEVELS for kind in others) else "people"
        tally.sums[f"{level} games"] += 1
        tally.sums[f"{level} wins"] += list(game.winners) == [game.seat]
        tally.sums["ties"] += game.seat in game.winners and len(game.winners) > 1


def wins(tally: Tally) -> Wins:
    levels: dict[str, Record] = {
        level: {"games": tally.sums[f"{level} games"], "wins": tally.sums[f"{level} wins"]}
        for level in (*LEVELS, "people")
    }
    games, won = sum(one["games"] for one in levels.values()), sum(one["wins"] for one in levels.values())
    return {"games": games, "wins": won, "ties": tally.sums["ties"], "levels": levels}


def count_skill(tally: Tally, game: Played) -> None:
    if game.over:
        tally.note(_RATABLE, game.when, game.id if game.skill is None else None)
        if game.skill and game.skill[1]:
            tally.note(_RATED, game.when, game.skill)


def unrated(tally: Tally) -> list[str]:
    """The ids of the games that wait for a rating."""
    return [table_id for table_id in tally.latest(_RATABLE) if table_id is not None]


def skill_over_time(tally: Tally) -> Skill:
    rated = tally.latest(_RATED)
    recent = rated[-_RECENT_GAMES:]
    good, turns = (sum(skill[part] for skill in recent) for part in (0, 1))
    return {
        "games": [{"good": good, "turns": turns} for good, turns in rated],
        "recent": {"games": len(recent), "good": good, "turns": turns},
        "waiting": len(unrated(tally)),
    }


def count_daily(tally: Tally, game: Played, **result: int) -> None:
    """A daily's outcome has its date under "daily". ``result`` is for :func:`recent_dailies`.

    A word game has a daily in each "language". Any of them keeps the streak, and a day counts once.
    """
    if day := game.outcome.get("daily"):
        tally.sets["done" if game.over else "begun"].add(calendar_date(day).toordinal())
        if game.over and result:
            which = {"date": day} | ({"language": code} if (code := game.outcome.get("language")) else {})
            tally.note(_DAILIES, [day, game.when], {**which, **result}, " ".join(which.values()))


def recent_dailies(tally: Tally) -> list[Json]:
    return tally.latest(_DAILIES)


def daily_streaks(tally: Tally, today: str) -> Streaks:
    """Dailies finished, in all and on days in a row."""
    done, streaks = tally.sets["done"], dict[int, int]()
    for day in sorted(done):
        streaks[day] = streaks.get(day - 1, 0) + 1
    # Yesterday's streak lives until today ends. Tomorrow's counts for someone whose date has gone back.
    now = calendar_date(today).toordinal()
    return {
        "played": len(done),
        "streak": max(streaks.get(day, 0) for day in (now - 1, now, now + 1)),
        "best_streak": max(streaks.values(), default=0),
        "today": "done" if now in done else "started" if now in tally.sets["begun"] else "new",
    }
