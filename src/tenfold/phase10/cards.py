"""The 108 cards. A card is its own notation: ``R1`` to ``G12``, ``W`` or ``S``."""

from collections.abc import Iterable, Sequence

from tenfold.core.errors import IllegalMove

Card = str

WILD = "W"
SKIP = "S"
TOP = 12
HAND_SIZE = 10
COLOR_NAMES = {"R": "red", "B": "blue", "Y": "yellow", "G": "green"}

NUMBERED = tuple(f"{color}{number}" for color in COLOR_NAMES for number in range(1, TOP + 1))
#: Each different card once.
CARDS = (*NUMBERED, WILD, SKIP)
#: The order from which every shuffle starts. Changing it would change every seeded deal.
DECK = NUMBERED * 2 + (WILD,) * 8 + (SKIP,) * 4

#: 0 for a Wild or a Skip.
NUMBER = {card: int(card[1:] or 0) for card in CARDS}
#: Empty for a Wild or a Skip.
COLOR = {card: card[0] if NUMBER[card] else "" for card in CARDS}
POINTS = {card: 5 if NUMBER[card] < 10 else 10 for card in NUMBERED} | {SKIP: 15, WILD: 25}


def points(cards: Iterable[Card]) -> int:
    return sum(POINTS[card] for card in cards)


def card_name(card: Card) -> str:
    """``red 5``, ``Wild`` or ``Skip``."""
    if NUMBER[card]:
        return f"{COLOR_NAMES[COLOR[card]]} {NUMBER[card]}"
    return "Wild" if card == WILD else "Skip"


def check_held(hand: Sequence[Card], cards: Sequence[Card]) -> None:
    for card in cards:
        held = hand.count(card)
        if not held:
            raise IllegalMove(f"There is no {card_name(card)} in your hand.")
        if held < cards.count(card):
            have = f"one {card_name(card)}" if held == 1 else f"{held} {card_name(card)}s"
            raise IllegalMove(f"You hold only {have}, and no card can be used twice.")


def without(cards: tuple[Card, ...], taken: Iterable[Card]) -> tuple[Card, ...]:
    """What is left once one copy is removed for each card in ``taken``."""
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)
