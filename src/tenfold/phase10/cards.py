"""The 108 cards: ``R1`` to ``G12``, ``W`` and ``S``."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import ClassVar

from tenfold.core.errors import IllegalMove
from tenfold.rummy.cards import Card as Card
from tenfold.rummy.cards import without as without
from tenfold.rummy.deck import Deck
from tenfold.rummy.groups import PARITY, ROWS, SET
from tenfold.rummy.piles import Pile

WILD = "W"
SKIP = "S"
TOP = 12
HAND_SIZE = 10
COLOR_NAMES = {"R": "red", "B": "blue", "Y": "yellow", "G": "green"}


class _Pack(Deck):
    suits, top, wild, blanks = COLOR_NAMES, TOP, WILD, (SKIP,)
    longer_groups = True
    refusals: ClassVar = {
        "blank": "A Skip never goes in a group.",
        "too few": "That group ({group}) needs {size} cards, not {count}.",
        "wilds": "A group can't be all Wilds: it needs one numbered card at least.",
        "suits": "That group shares one colour, and the {card} isn't {suit}.",
        "set": "A set shares one number, so it can't mix {number}s and {other}s.",
        "parity": "That group is all even or all odd, so it can't mix {number}s and {other}s.",
        "no ends": "Only a run has a {end} end.",
        "other end": "The {card} fits only the {end} end of that run.",
        "which end": "That Wild fits both ends of the run. Which end: low or high?",
    }

    def most_wilds(self, size: int) -> int:
        return size - 1

    def card_name(self, card: Card) -> str:
        """``red 5``, ``Wild`` or ``Skip``."""
        if NUMBER[card]:
            return f"{COLOR_NAMES[COLOR[card]]} {NUMBER[card]}"
        return "Wild" if card == WILD else "Skip"

    def pile_name(self, pile: Pile) -> str:
        if pile.kind == SET:
            return f"set of {pile.low}s"
        if pile.kind == PARITY:
            return "odd group" if pile.low else "even group"
        if pile.kind not in ROWS:
            return f"{COLOR_NAMES[pile.suit]} group"
        span = f"{pile.low}–{pile.high}"
        return f"{COLOR_NAMES[pile.suit]} run {span}" if pile.suit else f"run {span}"

    def why_no_row(self, kind: str, cards: Sequence[Card]) -> str:
        numbers = [NUMBER[card] for card in cards if card != WILD]
        for earlier, number in pairwise(numbers):
            if numbers.count(number) > 1:
                return f"A run can't hold two {number}s."
            if number < earlier:
                return (
                    f"A run goes from low to high and never wraps, "
                    f"so the {number} can't follow the {earlier}."
                )
        low = next(NUMBER[card] - place for place, card in enumerate(cards) if card != WILD)
        for wanted, card in enumerate(cards, low):
            if card != WILD and NUMBER[card] > wanted:
                return f"A run can't skip the {wanted}."
            if card != WILD and NUMBER[card] < wanted:
                return f"There are more Wilds than gaps before the {NUMBER[card]}. Move one to an end."
        if low < 1:
            return "A run can't go below 1. Move the Wild to the high end."
        return f"A run can't go past {TOP}. Move the Wild to the low end."

    def why_no_fit(self, pile: Pile, card: Card) -> str:
        number = NUMBER[card]
        if card == SKIP:
            return "A Skip never goes on a pile. Discard it instead."
        if not pile.takes:
            return "A run of 1–12 takes nothing more."
        if pile.kind not in ROWS or pile.suit not in ("", COLOR[card]):
            return f"The {self.card_name(card)} doesn't belong on the {pile.text}."
        if not pile.low <= number <= pile.high:
            return f"A run can't skip the {pile.low - 1 if number < pile.low else pile.high + 1}."
        if pile.cards[number - pile.low] == WILD:
            return f"The Wild in that run is the {number}, and a laid Wild is never taken back."
        return f"That run has its {number} already."


PACK = _Pack()
CARDS, NUMBERED, NUMBER, COLOR, BIT = PACK.cards, PACK.numbered, PACK.number, PACK.suit, PACK.bit
card_name = PACK.card_name
#: The order from which every shuffle starts. Changing it would change every seeded deal.
DECK = NUMBERED * 2 + (WILD,) * 8 + (SKIP,) * 4
POINTS = {card: 5 if NUMBER[card] < 10 else 10 for card in NUMBERED} | {SKIP: 15, WILD: 25}


def points(cards: Iterable[Card]) -> int:
    return sum(POINTS[card] for card in cards)


def check_held(hand: Sequence[Card], cards: Sequence[Card]) -> None:
    for card in cards:
        held = hand.count(card)
        if not held:
            raise IllegalMove(f"There is no {card_name(card)} in your hand.")
        if held < cards.count(card):
            have = f"one {card_name(card)}" if held == 1 else f"{held} {card_name(card)}s"
            raise IllegalMove(f"You hold only {have}, and no card can be used twice.")
