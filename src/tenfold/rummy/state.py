"""What the state of any card game holds."""

from dataclasses import dataclass, field
from typing import Any, Self

from tenfold.rummy.cards import Card, Cards
from tenfold.rummy.piles import Pile

DEAL, DRAW, PLAY, OVER = "deal", "draw", "play", "over"
PLAYING = (DRAW, PLAY)


@dataclass(slots=True, kw_only=True)
class CardState:
    """Changed in place, for speed. A view shares the tuples and copies the lists."""

    seed: str
    hands: list[Cards]
    #: Kept up by ``CardGame.play``, since every view needs them.
    hand_sizes: list[int]
    piles: tuple[tuple[Pile, ...], ...]
    #: Top last.
    stock: list[Card] = field(default_factory=list)
    #: The card that the player to move has just drawn or taken.
    drawn: Card | None = None
    stage: str = DEAL
    #: The seat whose turn it is or last was.
    turn: int = 0
    round: int = 0
    #: How often this hand's stock has been refilled.
    shuffles: int = 0
    #: This hand's events, and where the last move's begin.
    history: tuple[Any, ...] = ()
    news: int = 0
    #: Of each finished hand.
    results: tuple[Any, ...] = ()
    winners: tuple[int, ...] = ()

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        for name in self.__dataclass_fields__:
            value = getattr(self, name)
            setattr(twin, name, value[:] if type(value) is list else value)
        return twin
