"""A review as plain JSON data. Its unit is the chance of winning, in whole percentages."""

from collections.abc import Mapping
from typing import Any, Literal, NotRequired, TypedDict

from tenfold.rummy.aids import Progress

#: "deal" and "draw" are luck. "rivals" is all that happens between the player's turns.
Cause = Literal["deal", "draw", "choice", "rivals"]


class Way(TypedDict):
    text: str
    moves: list[str]
    #: What a picture points at: cards of the hand, a face-up pile, the stock, and an order or phase.
    cards: list[str]
    wharf: int | None
    stock: bool
    order: int | None


def pictured(
    text: str, moves: list[str], card: str | None, wharf: int | None, order: int | None = None
) -> Way:
    cards, stock = [card] if card else [], moves == ["draw"]
    return {"text": text, "moves": moves, "cards": cards, "wharf": wharf, "stock": stock, "order": order}


class Lesson(TypedDict):
    played: Way
    better: Way
    why: str


class Parts(TypedDict):
    #: The deal and the draws, against the average.
    luck: int
    #: All between the player's turns, a stand-in's too: the others' luck and skill can't be parted
    #: without seeing their cards.
    rivals: int
    #: What slips gave away. It is never above 0.
    choices: int


class Totals(TypedDict):
    """``start`` and the ``parts`` add up to ``end``."""

    start: int
    end: int
    parts: Parts
    turns: int
    #: The turns played well.
    good: int


class Point(TypedDict):
    cause: Cause
    chance: int


class HandReview(Totals):
    number: int
    #: Each seat's total after the hand: miles in Towpath, points in Ten Locks.
    miles: list[int]
    curve: list[Point]


class Moment(TypedDict):
    hand: int
    turn: int
    #: Its place in its hand's curve.
    point: int
    before: int
    after: int
    view: Mapping[str, Any]
    #: How near the hand was to each order or phase.
    orders: list[Progress]
    #: What "try that turn again" sends, if the turn can be set out again.
    at: int | None
    lesson: NotRequired[Lesson]
    text: NotRequired[str]


class Review(Totals):
    seat: int
    names: list[str]
    round: int | None
    finished: int
    verdict: str
    #: Whether it ends in a shared win, which counts as a share of 100.
    tied: bool
    hands: list[HandReview]
    lessons: list[Moment]
    #: The best draw.
    lucky: Moment | None
