"""What a player sees."""

from typing import Literal, NamedTuple

from tenfold.core.game import Json, plain
from tenfold.eureka.windows import Dice, Opening

Stage = Literal["play", "confirm", "next", "over"]


class Result(NamedTuple):
    """How one word ended."""

    word: int
    answer: str
    category: str | None
    seat: int
    #: "bankrupt" when the cost of a window ended the game before anyone guessed.
    result: Literal["right", "wrong", "bankrupt"]
    way: Literal["typed", "aloud"] | None
    guess: str | None
    #: What the guess added to the guesser's Bank, or took from it.
    change: int
    opened: tuple[int, ...]
    #: What each seat paid for windows.
    spent: tuple[int, ...]
    banks: tuple[int, ...]


class View(NamedTuple):
    seat: int
    stage: Stage
    to_move: int | None
    dice: Dice
    used: tuple[bool, bool]
    windows: tuple[str | None, ...]
    category: str | None
    answer: str | None
    banks: tuple[int, ...]
    wins: tuple[int, ...]
    winners: tuple[int, ...]
    openings: tuple[Opening, ...]
    opened: tuple[int, ...]
    lapsed: bool
    can_pass: bool
    stake: int
    guess_bankrupts: bool
    ways: tuple[str, ...]
    roll: int
    turn: int
    word: int
    match: int | None
    own_list: bool
    categories: bool
    last: Result | None
    wins_before_aloud: int | None
    daily: str | None
    share: str | None
    language: str | None

    def as_dict(self) -> Json:
        return {**plain(self._replace(openings=())), "openings": list(map(self._offer, self.openings))}

    def _offer(self, opening: Opening) -> Json:
        assert self.to_move is not None
        left = self.banks[self.to_move] - opening.cost
        return {
            "window": opening.window,
            "cost": opening.cost,
            "by": opening.by,
            "bankrupts": left < 0,
            "then": opening.owed,
            "then_bankrupts": opening.owed is not None and left < opening.owed,
        }
