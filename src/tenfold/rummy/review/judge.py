"""What a review needs to know about one card game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from tenfold.core.game import Game, View
from tenfold.rummy.aids import Progress
from tenfold.rummy.review.shapes import Lesson

G = TypeVar("G", bound=Game)
V = TypeVar("V", bound=View)


class Outlook(NamedTuple):
    #: The log-odds of winning, among equals.
    odds: float
    #: What a rival takes from them by gaining one of the judge's units in each hand still to come.
    exposure: float


class Verdict(NamedTuple):
    """One turn, in log-odds of winning among equals."""

    #: With the best start (a draw or a take), and with the one that was made.
    best: float
    begun: float
    #: With the new card in hand: the best way to end the turn, and the one that was played.
    ending: float
    ended: float
    #: What a turn may give away and still be good, since the judge itself is no surer.
    tolerance: float
    exposure: float
    #: These put the start, and the ending, beside the better one. They are given the seats' names.
    start_lesson: Callable[[Sequence[str]], Lesson]
    end_lesson: Callable[[Sequence[str]], Lesson]


class Judge(ABC, Generic[G, V]):
    """It is given the reviewed seat's views alone, so hindsight and unseen cards play no part."""

    #: What a computer of each level gains on ``normal`` in a hand for two, in the judge's own unit.
    strength: ClassVar[Mapping[str, float]]
    #: In points of chance: the least that a slip must cost to be a lesson, and a draw must gain to be shown.
    least_cost: ClassVar[float]
    least_luck: ClassVar[float]
    #: The key of the running totals in a row of the game's sheet.
    totals: ClassVar[str]

    @abstractmethod
    def between_hands(self, view: V) -> Outlook: ...

    @abstractmethod
    def turn(self, views: Sequence[V], moves: Sequence[str]) -> Verdict:
        """``views`` has the one before each move of a turn, and the one after its last."""

    @abstractmethod
    def progress(self, view: V) -> list[Progress]: ...

    @abstractmethod
    def drew(self, view: V) -> str:
        """A sentence that names the card just drawn."""

    @abstractmethod
    def reshuffled(self, view: V) -> bool:
        """Whether this hand's stock has been refilled. No option can choose the order of a new one."""

    @abstractmethod
    def set_out(self, game: G, views: Sequence[V], moves: Sequence[str], seed: str) -> tuple[G, list[int]]:
        """A new game that stands as the last of these views, and the old seat of each new one.

        The views run from a deal on, and ``moves`` lie between them. Whoever started the hand has seat 0.
        """

    def is_puzzle(self, game: G) -> bool:
        """A puzzle is not rated, since the judge may not see its idea."""
        return False
