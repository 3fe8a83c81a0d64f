"""What a hand is played for: how the phases left and the scores change what is good in it."""

from tenfold.phase10.bots.standing import HARDEST, effort
from tenfold.phase10.phases import Phase
from tenfold.phase10.view import View

_LAST_PHASE, _NO_WORTH = HARDEST + 1, HARDEST + 2
_RACE, _CLOSE_FINISH, _POINTS_ONLY = range(3)


class Stakes:
    def __init__(self, view: View) -> None:
        self._view, self._left = view, list(map(len, view.todo))
        left, me, by_points = self._left, view.seat, view.rules.hands
        rivals = [seat for seat in range(len(left)) if seat != me]
        places = {seat: view.scores[seat] // 40 if by_points else left[seat] for seat in rivals}
        best = min(places.values())
        dangers = {seat: 8 >> min(place - best, 3) for seat, place in places.items()}
        #: By seat, each rival's share of the danger to this seat's game, in quarters.
        self.threats = {seat: 4 * danger // sum(dangers.values()) for seat, danger in dangers.items()}
        #: How much points matter.
        self.points = _POINTS_ONLY if by_points else _CLOSE_FINISH if max(best, left[me]) <= 2 else _RACE

        # In hundredths of a phase. The score counts for less than one, since it only settles a tie.
        lead = min(
            100 * (left[seat] - left[me]) + max(-60, min(view.scores[seat] - view.scores[me], 60))
            for seat in rivals
        )
        # Against one rival, it expects to gain a little in each hand to come.
        edge, step = (19, 16) if len(rivals) == 1 else (16, 32)
        level = (lead + edge * min(left)) // (step * min(left))
        #: From -3 to 3. With a lead, making one's own phase matters more than stopping the others.
        self.caution = 0 if by_points else max(-3, min(level, 3))

    def worth(self, seat: int, phase: Phase) -> int:
        """A level for what making this phase does for that seat."""
        if self._view.rules.hands:
            return _NO_WORTH
        return _LAST_PHASE if self._left[seat] == 1 else effort(phase)
