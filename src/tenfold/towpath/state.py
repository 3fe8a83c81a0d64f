"""The whole truth of a game, secrets and all. Only the rules change it, and only views are shown."""

from dataclasses import dataclass

from tenfold.rummy.cards import Cards
from tenfold.rummy.state import CardState
from tenfold.towpath.options import Options, Rules
from tenfold.towpath.orders import Column


@dataclass(slots=True, kw_only=True)
class State(CardState):
    options: Options
    rules: Rules
    miles: tuple[int, ...]
    #: Each wharf's cards, top last.
    wharves: list[Cards]
    delivered: tuple[int | None, ...]
    turns: list[int]
    board: Column = ()
    starter: int = 0
    #: Who sounded the last call.
    caller: int | None = None

    @classmethod
    def new(cls, options: Options, seed: str) -> "State":
        rules, seats = options.rules, options.rules.players
        return cls(
            options=options,
            rules=rules,
            seed=seed,
            miles=rules.head_start,
            hands=[()] * seats,
            hand_sizes=[0] * seats,
            wharves=[()] * rules.wharves,
            piles=((),) * seats,
            delivered=(None,) * seats,
            turns=[0] * seats,
        )
