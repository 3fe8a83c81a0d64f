"""Cards. A card is its own notation: a suit's letter and a number, such as ``A7``, or one letter alone."""

from collections.abc import Iterable, Sequence

Card = str
Cards = tuple[Card, ...]


def without(cards: Sequence[Card], taken: Iterable[Card]) -> Cards:
    """What is left once one copy is removed for each card in ``taken``."""
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)
