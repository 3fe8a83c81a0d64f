"""The ``hard`` level: it weighs each way to finish its turn, and plays towards the best."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol

from tenfold.phase10.bots.counting import Counting
from tenfold.phase10.bots.learned import Learned
from tenfold.phase10.bots.plans import STAGE
from tenfold.phase10.bots.plays import Cards, Play, plays
from tenfold.phase10.bots.sight import Sight, Throw
from tenfold.phase10.bots.simple import Normal
from tenfold.phase10.cards import NUMBER, WILD, Card
from tenfold.phase10.view import View

#: After this many turns of its own in one hand it plays greedily, so that no stand-off can last.
PATIENCE = 25
#: If taking and drawing seem within this many turns of each other, it tries each card that it might draw.
DOUBT = 0.25


class Judge(Protocol):
    """Says what positions are worth, in turns. More is better."""

    def drawing(self, play: Play) -> float:
        """Just before a draw from the stock."""

    def discarding(self, play: Play, throws: list[Throw]) -> list[float]:
        """After this play and each of these ways to end the turn."""

    def going_out(self, play: Play) -> float: ...


class Option(NamedTuple):
    #: The moves from now to the end of the turn, as far as they can be foreseen.
    line: tuple[str, ...]
    value: float

    @property
    def move(self) -> str:
        return self.line[0]


class Draw(NamedTuple):
    #: How many of this card are unseen.
    copies: int
    #: The best turn that could follow.
    value: float


def best_judge(sight: Sight) -> Judge:
    """The network knows the standard ten phases. Any others are left to rules of thumb."""
    standard = all(phase.groups in STAGE for phase in sight.view.rules.phases.values())
    return Learned(sight) if standard else Counting(sight)


class Hard:
    def __init__(self, seed: str, judge: Callable[[Sight], Judge] = best_judge, doubt: float = DOUBT) -> None:
        self._seed = seed
        self._judge = judge
        self._doubt = doubt

    def choose(self, view: View) -> str:
        if view.to_move is None:
            return "deal"
        if view.stage == "draw" and not NUMBER[view.discards[-1]]:
            return "take" if view.discard == WILD else "draw"
        sight = Sight(view)
        if sight.me.turns > PATIENCE:
            return Normal(self._seed).choose(view)
        if view.stage == "play":
            return best(endings(sight, self._judge(sight), view.hand)).move
        takes = takings(sight, self._judge)
        drawing = self._judge(sight).drawing(Play.start(view, view.hand))
        if abs(takes[0].value - drawing) < self._doubt:
            # To save time, a drawn card competes only with the few that are least worth keeping.
            spare = [option.line[1] for option in takes if len(option.line) == 2][:3]
            drawing = mean(draws(sight, self._judge, spare))
        return "take" if takes[0].value > drawing else "draw"


def best(options: list[Option]) -> Option:
    return max(options, key=lambda option: option.value)


def takings(sight: Sight, judge: Callable[[Sight], Judge]) -> list[Option]:
    """The turns that start with the top discard and do not just put it back, the best first."""
    card = sight.view.discards[-1]
    sight = sight.after_taking(card)
    hand = (*sight.view.hand, card)
    options = endings(sight, judge(sight), hand)
    idle = {f"discard {other}" for other in hand if sight.sort_of(other) == sight.sort_of(card)}
    options = [option for option in options if option.move not in idle] or options
    return [Option(("take", *line), value) for line, value in sorted(options, key=lambda o: -o.value)]


def draws(sight: Sight, judge: Callable[[Sight], Judge], spare: Sequence[str] = ()) -> dict[Card, Draw]:
    """Each card that the stock might give. ``spare``, if given, limits the other discards that are tried."""
    view = sight.view
    stock = sight.unseen if view.stock_size else Counter(view.discards[:-1])
    values: dict[Card | int, float] = {}
    for card, copies in stock.items():
        if copies and sight.sort_of(card) not in values:
            later = sight.after_drawing(card)
            only = (*spare, *(throw.move for throw in sight.throws([card]))) if spare else ()
            values[sight.sort_of(card)] = best(endings(later, judge(later), (*view.hand, card), only)).value
    return {card: Draw(copies, values[sight.sort_of(card)]) for card, copies in stock.items() if copies}


def mean(found: dict[Card, Draw]) -> float:
    return sum(copies * value for copies, value in found.values()) / sum(d.copies for d in found.values())


def endings(sight: Sight, judge: Judge, hand: Cards, only: Sequence[str] = ()) -> list[Option]:
    """The ways to finish a turn with this hand after the draw. If some go out, only those.

    ``only``, if given, limits the discards that are tried without a laying.
    """
    found = plays(sight.view, hand)
    if out := [play for play in found if play.goes_out]:
        value = judge.going_out(out[0])
        return [Option(play.moves + tuple(f"discard {card}" for card in play.hand), value) for play in out]
    options = []
    for play in _promising(found):
        options += judged(judge, play, sight.throws(_one_of_each_sort(sight, play.hand)))
    if not sight.me.down:
        throws = sight.throws(_one_of_each_sort(sight, hand))
        throws = [throw for throw in sight.throws(hand) if throw.move in only] if only else throws
        options += judged(judge, Play.start(sight.view, hand), throws)
    return options


def judged(judge: Judge, play: Play, throws: list[Throw]) -> list[Option]:
    values = judge.discarding(play, throws)
    return [Option((*play.moves, throw.move), value) for throw, value in zip(throws, values, strict=True)]


def _one_of_each_sort(sight: Sight, hand: Cards) -> Iterable[Card]:
    return {sight.sort_of(card): card for card in hand}.values()


def _promising(found: list[Play], most: int = 12) -> list[Play]:
    """The plays that leave the fewest numbered cards. There is no time to judge them all."""
    different = {(play.hand, play.takes): play for play in reversed(found)}
    return sorted(different.values(), key=lambda play: len(play.hand) - play.hand.count(WILD))[:most]
