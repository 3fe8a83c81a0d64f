"""Games that Tenfold arranges itself: a lock of the journey, or a day's deal.

A setup's ``fixture`` is ``lock ID EDITION`` or ``daily DATE``. No request can set it.
"""

from contextlib import suppress
from dataclasses import replace
from datetime import date

from tenfold.core.chance import seed_text
from tenfold.core.days import calendar_date
from tenfold.core.messages import READER
from tenfold.core.names import RIVAL_NAMES
from tenfold.journey import Level, daily, route
from tenfold.match.match import Match
from tenfold.match.setup import HUMAN, Setup
from tenfold.match.shapes import Lock, LockInPlay, Summary


def lock_setup(level: Level) -> Setup:
    """With a new deal. A puzzle has no hints, since the computer that gives them may not see its idea."""
    seed = seed_text(None)
    return Setup(
        game=level.game,
        options=level.start(seed).options(),
        seed=seed,
        seats=[HUMAN, *(rival.level for rival in level.opponents)],
        names=level.names,
        hints=not level.puzzle,
        counted=True,
        rivals=[None, *(rival.name for rival in level.opponents)] if level.opponents else (),
        fixture=f"lock {level.id} {level.edition}",
    )


def daily_name(day: date) -> str:
    return f"daily {day}"


def daily_setup(day: date, game: str = daily.USUAL) -> Setup:
    level, rival = daily.rival_of(day, game)
    return Setup(
        game=game,
        options=daily.options_of(day, game),
        seed=daily.seed_of(day, game),
        seats=[HUMAN, level],
        names=[READER, RIVAL_NAMES[rival]],
        hints=False,
        counted=True,
        rivals=[None, rival],
        fixture=daily_name(day),
    )


def level_of(fixture: object) -> Level | None:
    match str(fixture).split():
        case ["lock", level_id, edition] if edition.isdecimal() and len(edition) < 5:
            return route.find(level_id, int(edition))
    return None


def day_of(fixture: object) -> date | None:
    with suppress(ValueError):
        if isinstance(fixture, str) and fixture.startswith("daily "):
            return calendar_date(fixture.removeprefix("daily "))
    return None


def in_statistics(told: Summary) -> bool:
    """The guided hand and the puzzles earn stars, but their cards are set out, so they measure nothing."""
    level = level_of(told.get("fixture"))
    return told["counted"] and not (level and (level.guide or level.puzzle))


def claim(setup: Setup, fixture: object) -> Setup:
    """Give a record's setup the fixture that the record names, if it has that fixture's rules and rivals."""
    level, day = level_of(fixture), day_of(fixture)
    if level:
        real = replace(lock_setup(level), seed=setup.seed)
    elif day and setup.game in daily.GAMES:
        real = daily_setup(day, setup.game)
    else:
        return setup
    facts = [(one.game, one.options, one.seed, list(one.seats), list(one.rivals)) for one in (setup, real)]
    return replace(setup, fixture=real.fixture) if facts[0] == facts[1] else setup


def earned(match: Match) -> list[bool] | None:
    """The stars of a finished lock."""
    level = level_of(match.setup.fixture) if match.game.over else None
    return level.earned(match.game) if level else None


def lock(level: Level) -> Lock:
    return {
        "id": level.id,
        "reach": int(level.id.partition("-")[0]) - 1,
        "title": level.title,
        "game": level.game,
        "puzzle": level.puzzle,
        "guide": level.guide,
        "rivals": [{"rival": rival.name, "level": rival.level} for rival in level.opponents],
        "host": level.host,
        "goal": level.goal,
        "aims": [aim.text for aim in level.aims],
        "teaches": level.teaches,
        "twists": [
            {"name": name, "text": text, "new": route.brings_in(level, name)} for name, text in level.twists
        ],
        "before": level.before,
        "after": {"won": level.won, "lost": level.lost},
    }


def lock_in_play(match: Match) -> LockInPlay | None:
    level = level_of(match.setup.fixture)
    if level is None:
        return None
    following = route.after(level)
    return {**lock(level), "earned": earned(match), "next": following.id if following else None}
