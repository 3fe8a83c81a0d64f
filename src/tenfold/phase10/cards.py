"""The 108 cards: ``R1`` to ``G12``, ``W`` and ``S``."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import pairwise
from typing import ClassVar

from tenfold.core.errors import IllegalMove
from tenfold.core.messages import _, _n, capital
from tenfold.rummy import piles
from tenfold.rummy.cards import Card
from tenfold.rummy.deck import Deck
from tenfold.rummy.groups import PARITY, ROWS, SET, Group
from tenfold.rummy.piles import HIGH, Pile

WILD = "W"
SKIP = "S"
TOP = 12
HAND_SIZE = 10
COLOR_NAMES = {"R": _("red"), "B": _("blue"), "Y": _("yellow"), "G": _("green")}


class _Pack(Deck):
    suits, top, wild = COLOR_NAMES, TOP, WILD
    blanks: ClassVar = {SKIP: _("A Skip never goes in a group.")}
    longer_groups = True

    def most_wilds(self, size: int) -> int:
        return size - 1

    def card_name(self, card: Card) -> str:
        number = self.number[card]
        return {
            # Translators: this and the next five are the {card} of a sentence, where it is mostly the object.
            "R": _("the red {number}", number=number),
            "B": _("the blue {number}", number=number),
            "Y": _("the yellow {number}", number=number),
            "G": _("the green {number}", number=number),
            WILD: _("a Wild"),
            # Translators: the card that makes a player lose a turn.
            SKIP: _("a Skip"),
        }[card[0]]

    def pile_name(self, kind: str, low: int, high: int, suit: str) -> str:
        if kind == SET:
            return _("set of {number}s", number=low)
        if kind == PARITY:
            # Translators: piles of odd and of even numbers.
            return _("odd group") if low else _("even group")
        if kind not in ROWS:
            return {"R": _("red group"), "B": _("blue group"), "Y": _("yellow group"), "G": _("green group")}[
                suit
            ]
        return {
            "": _("run {low}–{high}", low=low, high=high),
            "R": _("red run {low}–{high}", low=low, high=high),
            "B": _("blue run {low}–{high}", low=low, high=high),
            "Y": _("yellow run {low}–{high}", low=low, high=high),
            "G": _("green run {low}–{high}", low=low, high=high),
        }[suit]

    def why_wrong_size(self, group: Group, count: int) -> str:
        return _n(
            "That group ({group}) needs {n} card, not {count}.",
            "That group ({group}) needs {n} cards, not {count}.",
            group.size,
            group=group.describe(),
            count=count,
        )

    def why_too_wild(self, group: Group) -> str:
        return _("A group can't be all Wilds: it needs one numbered card at least.")

    def why_unlike(self, kind: str, first: Card, card: Card) -> str:
        number, other = NUMBER[first], NUMBER[card]
        if kind == SET:
            return _(
                "A set shares one number, so it can't mix {number}s and {other}s.", number=number, other=other
            )
        if kind == PARITY:
            return _(
                "That group is all even or all odd, so it can't mix {number}s and {other}s.",
                number=number,
                other=other,
            )
        return _(
            "That group shares one colour, so it can't mix {card} and {other}.",
            card=card_name(first),
            other=card_name(card),
        )

    def why_wrong_end(self, pile: Pile, card: Card, end: str | None) -> str:
        if not end:
            # Translators: "low" and "high" are typed, so leave them in English.
            return _("That Wild fits both ends of the run. Which end: low or high?")
        if pile.kind not in ROWS:
            return _("Only a run has a high end or a low end.")
        if end == HIGH:
            return _("That card fits only the low end of that run.")
        return _("That card fits only the high end of that run.")

    def why_no_row(self, kind: str, cards: Sequence[Card]) -> str:
        numbers = [NUMBER[card] for card in cards if card != WILD]
        for earlier, number in pairwise(numbers):
            if numbers.count(number) > 1:
                return _("A run can't hold two {number}s.", number=number)
            if number < earlier:
                return _(
                    "A run goes from low to high and never wraps, "
                    "so the {number} can't follow the {earlier}.",
                    number=number,
                    earlier=earlier,
                )
        low = next(NUMBER[card] - place for place, card in enumerate(cards) if card != WILD)
        for wanted, card in enumerate(cards, low):
            if card != WILD and NUMBER[card] > wanted:
                return _("A run can't skip the {number}.", number=wanted)
            if card != WILD and NUMBER[card] < wanted:
                return _(
                    "There are more Wilds than gaps before the {number}. Move one to an end.",
                    number=NUMBER[card],
                )
        if low < 1:
            return _("A run can't go below 1. Move the Wild to the high end.")
        return _("A run can't go past {top}. Move the Wild to the low end.", top=TOP)

    def why_no_fit(self, pile: Pile, card: Card) -> str:
        number = NUMBER[card]
        if card == SKIP:
            return _("A Skip never goes on a pile. Discard it instead.")
        if not pile.takes:
            return _("A run of 1–12 takes nothing more.")
        if pile.kind not in ROWS or pile.suit not in ("", COLOR[card]):
            return capital(_("{card} doesn't belong on the {pile}.", card=card_name(card), pile=pile.text))
        if not pile.low <= number <= pile.high:
            return _(
                "A run can't skip the {number}.", number=pile.low - 1 if number < pile.low else pile.high + 1
            )
        if pile.cards[number - pile.low] == WILD:
            return _(
                "The Wild in that run is the {number}, and a laid Wild is never taken back.", number=number
            )
        return _("That run has its {number} already.", number=number)


PACK = _Pack()
CARDS, NUMBERED, NUMBER, COLOR, BIT = PACK.cards, PACK.numbered, PACK.number, PACK.suit, PACK.bit
card_name = PACK.names.__getitem__
make_pile = partial(piles.lay, PACK)
arrange = partial(piles.arrange, PACK, place_spare_wilds=False)
#: The order from which every shuffle starts. Changing it would change every seeded deal.
DECK = NUMBERED * 2 + (WILD,) * 8 + (SKIP,) * 4
POINTS = {card: 5 if NUMBER[card] < 10 else 10 for card in NUMBERED} | {SKIP: 15, WILD: 25}


def points(cards: Iterable[Card]) -> int:
    return sum(POINTS[card] for card in cards)


def check_held(hand: Sequence[Card], cards: Sequence[Card]) -> None:
    for card in cards:
        held = hand.count(card)
        if not held:
            raise IllegalMove(_("You don't hold {card}.", card=card_name(card)))
        if held < cards.count(card):
            if card == WILD:
                raise IllegalMove(
                    _n(
                        "You hold only one Wild, and no card can be used twice.",
                        "You hold only {n} Wilds, and no card can be used twice.",
                        held,
                    )
                )
            raise IllegalMove(
                PACK.blanks.get(card)
                or _("You hold {card} only once, and no card can be used twice.", card=card_name(card))
            )
