"""Everything about a game in progress, hidden cards included."""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Self, TypeVar

from tenfold.phase10.history import Event, Result
from tenfold.phase10.options import Options, Rules
from tenfold.rummy.cards import Card
from tenfold.rummy.piles import Pile

T = TypeVar("T")

DEAL, DRAW, PLAY, OVER = "deal", "draw", "play", "over"


@dataclass(slots=True)
class State:
    """Changed in place, for speed. What a view shows is held in tuples, which a view can share."""

    seed: str
    options: Options
    rules: Rules

    # Kept from hand to hand, one value for each seat.
    #: The phases still to make, in order.
    todo: tuple[tuple[int, ...], ...]
    #: The phase being played: the first to do, or the one laid in this hand.
    phases: tuple[int, ...]
    scores: tuple[int, ...]
    wins: tuple[int, ...]

    # The hand in progress, or the last one.
    hands: list[tuple[Card, ...]]
    piles: tuple[tuple[Pile, ...], ...]
    #: The next card is the last.
    stock: list[Card] = field(default_factory=list)
    #: The top card is the last.
    discards: tuple[Card, ...] = ()
    discards_left: int = 0
    refills: int = 0
    #: Seats that will lose their next turn.
    waiting: frozenset[int] = frozenset()
    #: Seats that no Skip can name now.
    immune: frozenset[int] = frozenset()
    history: tuple[Event, ...] = ()
    #: Where the last move's events start in the history.
    news: int = 0
    #: The card that the player to move has just drawn or taken.
    drawn: Card | None = None

    stage: str = DEAL
    #: The seat whose turn it is or last was.
    turn: int = 0
    round: int = 0
    results: tuple[Result, ...] = ()
    winners: tuple[int, ...] = ()

    @classmethod
    def new(cls, options: Options, seed: str) -> Self:
        rules, players = options.rules, options.rules.players
        todo = tuple(tuple(number for number in rules.phases if number >= first) for first in options.start)
        zeros = (0,) * players
        todo, scores, wins = options.position or (todo, zeros, zeros)
        phases = tuple(numbers[0] for numbers in todo)
        return cls(seed, options, rules, todo, phases, scores, wins, [()] * players, ((),) * players)

    def copy(self) -> Self:
        twin = type(self)(*_FIELDS(self))
        twin.hands, twin.stock = self.hands[:], self.stock[:]
        return twin


_FIELDS = attrgetter(*(each.name for each in fields(State)))


def put(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    """The tuple with one value replaced."""
    return (*values[:index], value, *values[index + 1 :])
