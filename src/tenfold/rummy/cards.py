"""Cards. A card is its own notation: a suit's letter and a number, such as ``A7``, or one letter alone."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

Card = str
Cards = tuple[Card, ...]


def without(cards: Sequence[Card], taken: Iterable[Card]) -> Cards:
    """What is left once one copy is removed for each card in ``taken``."""
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)


def put(values: tuple[T, ...], place: int, value: T) -> tuple[T, ...]:
    """The tuple with one value replaced."""
    return (*values[:place], value, *values[place + 1 :])
