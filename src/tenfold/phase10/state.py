"""Everything about a game in progress, hidden cards included."""

from dataclasses import dataclass
from typing import Self

from tenfold.phase10.options import Options, Rules
from tenfold.rummy.cards import Card
from tenfold.rummy.state import CardState


@dataclass(slots=True, kw_only=True)
class State(CardState):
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
    #: The top card is the last.
    discards: tuple[Card, ...] = ()
    discards_left: int = 0
    #: Seats that will lose their next turn.
    waiting: frozenset[int] = frozenset()
    #: Seats that no Skip can name now.
    immune: frozenset[int] = frozenset()

    @property
    def skip_targets(self) -> tuple[int, ...]:
        """Whom the player to move could name with a Skip."""
        seat, players = self.turn, self.rules.players
        if len(self.hands[seat]) == 1:
            return ()
        if self.rules.skips == "next":
            return ((seat + 1) % players,)
        return tuple([other for other in range(players) if other != seat and other not in self.immune])

    @classmethod
    def new(cls, options: Options, seed: str) -> Self:
        rules, players = options.rules, options.rules.players
        todo = tuple(tuple(number for number in rules.phases if number >= first) for first in options.start)
        zeros = (0,) * players
        todo, scores, wins = options.position or (todo, zeros, zeros)
        return cls(
            seed=seed,
            options=options,
            rules=rules,
            todo=todo,
            phases=tuple(numbers[0] for numbers in todo),
            scores=scores,
            wins=wins,
            hands=[()] * players,
            hand_sizes=[0] * players,
            piles=((),) * players,
        )
