"""The ``hard`` level: it plays the turn that the judge values most."""

from collections.abc import Sequence

from tenfold.phase10.bots.judge import Judge, best_of, worth_a_thought
from tenfold.phase10.bots.simple import Normal
from tenfold.phase10.cards import WILD
from tenfold.phase10.view import View

#: After this many turns of its own in one hand it plays greedily, so that no stand-off can last.
PATIENCE = 25


class Hard:
    def __init__(self, seed: str) -> None:
        self._seed = seed

    def choose(self, view: View) -> str:
        return self.moves(view)[0]

    def moves(self, view: View) -> Sequence[str]:
        """Its next move, and those that it has settled on to follow."""
        if view.to_move is None:
            return ["deal"]
        if view.stage == "draw" and view.discard == WILD:
            return ["take"]
        if view.stage == "draw" and not worth_a_thought(view):
            return ["draw"]
        judge = Judge(view)
        if judge.sight.me.turns > PATIENCE:
            return [Normal(self._seed).choose(view)]
        return best_of(judge.endings() if view.stage == "play" else [judge.drawing(), judge.taking()]).line
