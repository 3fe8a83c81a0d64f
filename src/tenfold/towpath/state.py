"""The whole truth of a game, secrets and all. Only the rules change it, and only views are shown."""

from dataclasses import dataclass, fields
from operator import attrgetter

from tenfold.rummy.cards import Card, Cards
from tenfold.rummy.piles import Pile
from tenfold.towpath.events import Event, Result
from tenfold.towpath.options import Options, Rules
from tenfold.towpath.orders import Column
from tenfold.towpath.view import DEAL


@dataclass(slots=True)
class State:
    """A view shares the tuples and copies the lists, which change at nearly every move."""

    options: Options
    rules: Rules
    seed: str
    miles: tuple[int, ...]
    hands: list[Cards]
    #: Each wharf's cards, top last.
    wharves: list[Cards]
    piles: tuple[tuple[Pile, ...], ...]
    delivered: tuple[int | None, ...]
    turns: list[int]
    #: Top last.
    stock: list[Card]
    board: Column = ()
    stage: str = DEAL
    round: int = 0
    turn: int = 0
    starter: int = 0
    drawn: Card | None = None
    #: Who sounded the last call.
    caller: int | None = None
    shuffles: int = 0
    history: tuple[Event, ...] = ()
    #: Where in the history the last move's events begin.
    news: int = 0
    results: tuple[Result, ...] = ()
    winners: tuple[int, ...] = ()

    @classmethod
    def new(cls, options: Options, seed: str) -> "State":
        rules, seats = options.rules, options.rules.players
        return cls(
            options,
            rules,
            seed,
            miles=rules.head_start,
            hands=[()] * seats,
            wharves=[()] * rules.wharves,
            piles=((),) * seats,
            delivered=(None,) * seats,
            turns=[0] * seats,
            stock=[],
        )

    def copy(self) -> "State":
        twin = State(*_FIELDS(self))
        twin.hands, twin.wharves = self.hands[:], self.wharves[:]
        twin.turns, twin.stock = self.turns[:], self.stock[:]
        return twin


_FIELDS = attrgetter(*(field.name for field in fields(State)))
