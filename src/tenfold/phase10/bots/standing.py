"""What the phases left and the scores alone say of a player's chance of winning, among equals."""

from functools import lru_cache
from math import exp, log, sqrt
from typing import NamedTuple

from tenfold.phase10.phases import Phase
from tenfold.phase10.view import View
from tenfold.rummy.groups import COLOR_GROUP, COLOR_RUN, PARITY, RUN, SET

#: A turn is worth about this much of an average phase.
TURN = 0.07
#: The effort of the hardest phases. A game's last phase counts as one more.
HARDEST = 11

_EFFORT_OF_A_CARD = {SET: 1.0, RUN: 0.5, COLOR_GROUP: 0.7, COLOR_RUN: 1.35, PARITY: 0.42}
#: In average phases, what a point costs: in a race through the phases, and where only points count.
_POINT, _POINT_ALONE = 0.009, 0.025
#: The log-odds that an average phase is worth with one hand to go.
_SLOPE = 1.2
_CERTAIN = 12.0


class Standing(NamedTuple):
    #: The log-odds of winning.
    odds: float
    #: What a turn's worth of value adds to them.
    slope: float


@lru_cache(maxsize=1024)
def effort(phase: Phase) -> int:
    """From 0 to ``HARDEST``, how long a phase takes to make. A group's last cards are the slowest to find."""
    total = sum(_EFFORT_OF_A_CARD[group.kind] * group.size**1.5 for group in phase.groups)
    return max(0, min(int(total - 6.5), HARDEST))


def standing(view: View, seat: int | None = None) -> Standing:
    """As this hand began or, once it has been scored, as the next will. A shared win is an even chance."""
    seat, rules = view.seat if seat is None else seat, view.rules
    if view.winners:
        return Standing(_CERTAIN * ((view.winners == (seat,)) - (seat not in view.winners)), 0)
    if rules.hands:
        left = rules.hands - view.round + (view.to_move is not None)
        leads = [-_POINT_ALONE * score for score in view.scores]
    else:
        left = min(map(len, view.todo))
        leads = [
            -sum(0.3 + 0.13 * effort(rules.phases[number]) for number in todo) - _POINT * score
            for todo, score in zip(view.todo, view.scores, strict=True)
        ]
    slope, mine = _SLOPE / sqrt(left), leads.pop(seat)
    return Standing(-log(sum(exp(slope * (lead - mine)) for lead in leads)), slope * TURN)
