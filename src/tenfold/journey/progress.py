"""How far a player has come. It follows from their games alone."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from tenfold.journey.route import levels

#: After this many losses at a lock, the player may go on without its star.
LOSSES_TO_PASS = 3


class LockStanding(TypedDict):
    #: The goal and each aim. A star is kept whichever game earned it.
    earned: list[bool]
    stars: int
    losses: int
    passed: bool
    open: bool


def standings(results: Mapping[str, Sequence[int]]) -> dict[str, LockStanding]:
    """Each lock's standing by its id, from how many of its games earned each star and how many there were."""
    found, reached = {}, True
    for level in levels():
        *stars, games = results.get(level.id, [0] * 4)
        earned, losses = list(map(bool, stars)), games - stars[0]
        passed, is_open = earned[0] or losses >= LOSSES_TO_PASS, reached or bool(games)
        found[level.id] = LockStanding(
            earned=earned, stars=sum(earned), losses=losses, passed=passed, open=is_open
        )
        reached = passed
    return found
