"""The ``hard`` level: it weighs each way to finish its turn, and plays towards the best."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from tenfold.phase10.bots.counting import Counting
from tenfold.phase10.bots.learned import Learned
from tenfold.phase10.bots.plans import STAGE
from tenfold.phase10.bots.plays import Cards, Play, plays
from tenfold.phase10.bots.sight import Sight
from tenfold.phase10.bots.simple import Normal
from tenfold.phase10.cards import NUMBER, SKIP, WILD, Card
from tenfold.phase10.view import View

#: After this many turns of its own in one hand it plays greedily, so that no stand-off can last.
PATIENCE = 25


class Judge(Protocol):
    """Says what positions are worth, in turns. More is better."""

    def drawing(self, play: Play) -> float:
        """Just before a draw from the stock."""

    def discarding(self, play: Play) -> dict[Card, float]:
        """After this play and each possible discard."""

    def going_out(self, play: Play) -> float: ...


class Option(NamedTuple):
    #: The moves from now to the end of the turn, as far as they can be foreseen.
    line: tuple[str, ...]
    value: float

    @property
    def move(self) -> str:
        return self.line[0]


def best_judge(sight: Sight) -> Judge:
    """The network knows the standard ten phases. Any others are left to rules of thumb."""
    standard = all(phase.groups in STAGE for phase in sight.view.rules.phases.values())
    return Learned(sight) if standard else Counting(sight)


class Hard:
    def __init__(self, seed: str, judge: Callable[[Sight], Judge] = best_judge) -> None:
        self._seed = seed
        self._judge = judge

    def choose(self, view: View) -> str:
        if view.to_move is None:
            return "deal"
        if view.stage == "draw" and not NUMBER[view.discards[-1]]:
            return "take" if view.discard == WILD else "draw"
        sight = Sight(view)
        if sight.me.turns > PATIENCE:
            return Normal(self._seed).choose(view)
        judge = self._judge(sight)
        if view.stage == "play":
            return best(endings(sight, judge, view.hand)).move
        drawing = judge.drawing(Play.start(view, view.hand))
        return "take" if taking(sight, judge).value > drawing else "draw"


def best(options: list[Option]) -> Option:
    return max(options, key=lambda option: option.value)


def taking(sight: Sight, judge: Judge) -> Option:
    """The best turn that starts with the top discard and does not just put it back."""
    card = sight.view.discards[-1]
    options = endings(sight, judge, (*sight.view.hand, card))
    line, value = best([option for option in options if option.move != f"discard {card}"] or options)
    return Option(("take", *line), value)


def endings(sight: Sight, judge: Judge, hand: Cards) -> list[Option]:
    """The ways to finish a turn with this hand after the draw. If some go out, only those."""
    start = Play.start(sight.view, hand)
    found = plays(sight.view, hand)
    if out := [play for play in found if play.goes_out]:
        value = judge.going_out(out[0])
        return [Option(play.moves + tuple(f"discard {card}" for card in play.hand), value) for play in out]
    found = _promising(found) if start.down else [*_promising(found), start]
    return [option for play in found for option in discards(sight, judge, play)]


def discards(sight: Sight, judge: Judge, play: Play) -> list[Option]:
    return [
        Option(
            (
                *play.moves,
                f"skip {sight.targets[0]}" if card == SKIP and sight.targets else f"discard {card}",
            ),
            value,
        )
        for card, value in judge.discarding(play).items()
    ]


def _promising(found: list[Play], most: int = 12) -> list[Play]:
    """The plays that leave the fewest numbered cards. There is no time to judge them all."""
    different = {(play.hand, play.takes): play for play in reversed(found)}
    return sorted(different.values(), key=lambda play: len(play.hand) - play.hand.count(WILD))[:most]
