"""Statistics that mean the same in every game."""

from collections.abc import Sequence

from tenfold.core.game import LEVELS, Json
from tenfold.match.kind import Played


def wins_by_level(games: Sequence[Played]) -> Json:
    """Finished games and wins, in all and by opposition: "people", or else the strongest computer."""
    levels = {level: {"games": 0, "wins": 0} for level in (*LEVELS, "people")}
    for game in games:
        others = [kind for seat, kind in enumerate(game.seats) if seat != game.seat]
        if game.over and others:
            computers_only = all(kind in LEVELS for kind in others)
            tally = levels[max(others, key=LEVELS.index) if computers_only else "people"]
            tally["games"] += 1
            tally["wins"] += game.seat in game.winners
    totals = {key: sum(tally[key] for tally in levels.values()) for key in ("games", "wins")}
    return {**totals, "levels": levels}
