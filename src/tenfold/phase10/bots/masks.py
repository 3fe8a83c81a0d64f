"""Numbered cards as bits, since ``hard`` looks at dozens of hands for each decision.

A card has one bit for its first copy and another for its second. A mask of cards held sets the first before
the second. A mask of the cards that would fit or help sets both, so that it counts copies in any other.
A rank is a card's number less one.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from tenfold.phase10.cards import CARDS, COLOR, COLOR_NAMES, NUMBER, NUMBERED, POINTS, TOP
from tenfold.rummy.cards import Card
from tenfold.rummy.groups import COLOR_GROUP, COLOR_RUN, PARITY, ROWS, RUN, SET
from tenfold.rummy.piles import Pile

SECOND = len(NUMBERED)
FIRST_COPIES = (1 << SECOND) - 1
ALL = (1 << 2 * SECOND) - 1
#: 0 for a Wild or a Skip.
BIT = dict.fromkeys(CARDS, 0) | {card: 1 << place for place, card in enumerate(NUMBERED)}


def _both(cards: Iterable[Card]) -> int:
    return sum(BIT[card] | BIT[card] << SECOND for card in cards)


DEAR = _both(card for card in NUMBERED if POINTS[card] > 5)
RANKS = tuple(_both(NUMBERED[rank::TOP]) for rank in range(TOP))
COLORS = {color: _both(card for card in NUMBERED if COLOR[card] == color) for color in COLOR_NAMES}
#: By colour, or "" for any: the cards for each place in a run.
PLACES = {"": RANKS} | {color: tuple(rank & cards for rank in RANKS) for color, cards in COLORS.items()}
#: By kind of group: the cards that could take each card's place in one.
KIN = {
    SET: {card: RANKS[NUMBER[card] - 1] for card in NUMBERED},
    RUN: {card: RANKS[NUMBER[card] - 1] for card in NUMBERED},
    COLOR_GROUP: {card: COLORS[COLOR[card]] for card in NUMBERED},
    COLOR_RUN: {card: _both([card]) for card in NUMBERED},
    PARITY: {card: sum(RANKS[(NUMBER[card] - 1) % 2 :: 2]) for card in NUMBERED},
}


class Shape(NamedTuple):
    """All of a pile that affects a hit."""

    fits: int
    #: A run's places and the ranks at its ends. Other piles have no places.
    places: tuple[int, ...] = ()
    low: int = 0
    high: int = 0


def mask_of(cards: Iterable[Card]) -> int:
    mask = 0
    for bit in map(BIT.__getitem__, cards):
        mask |= bit | (mask & bit) << SECOND
    return mask


def merged(one: int, other: int) -> int:
    """Two masks of cards held, together. Copies beyond the second are lost."""
    return one | other | (one & other & FIRST_COPIES) << SECOND


def folded(mask: int) -> int:
    """The first bit of each card that has either."""
    return (mask | mask >> SECOND) & FIRST_COPIES


def last_copy(mask: int, card: Card) -> int:
    """The bit that goes when this card leaves a hand."""
    return mask & BIT[card] << SECOND or BIT[card]


def bits(mask: int) -> list[int]:
    found = []
    while mask:
        found.append(mask & -mask)
        mask &= mask - 1
    return found


@lru_cache(maxsize=1024)
def cards_in(mask: int) -> tuple[Card, ...]:
    return tuple(NUMBERED[(bit.bit_length() - 1) % SECOND] for bit in bits(mask))


@lru_cache(maxsize=4096)
def kin_of(kind: str, mask: int) -> int:
    return sum({KIN[kind][card] for card in cards_in(mask)})


@cache
def run_shape(color: str, low: int, high: int) -> Shape:
    places = PLACES[color]
    return Shape(sum(places[rank] for rank in (low - 1, high + 1) if 0 <= rank < TOP), places, low, high)


def shape_of(pile: Pile) -> Shape:
    if pile.kind in ROWS:
        return run_shape(pile.suit, pile.low - 1, pile.high - 1)
    return Shape(KIN[pile.kind][next(filter(BIT.__getitem__, pile.cards))])


def fitting(shapes: Iterable[Shape]) -> int:
    mask = 0
    for shape in shapes:
        mask |= shape.fits
    return mask
