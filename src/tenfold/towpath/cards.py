"""Five goods numbered 1 to 10, and the Duck: ``A1`` to ``T10``, and ``D``."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from typing import ClassVar

from tenfold.core.errors import IllegalMove, UnreadableMove, quote
from tenfold.rummy import piles
from tenfold.rummy.cards import Card as Card
from tenfold.rummy.cards import Cards as Cards
from tenfold.rummy.cards import without as without
from tenfold.rummy.deck import Deck
from tenfold.rummy.groups import LOAD, ROWS, SET

DUCK = "D"
TOP = 10
GOODS_NAMES = {"A": "Apples", "F": "Fish", "H": "Honey", "P": "Pots", "T": "Tea"}


class _Pack(Deck):
    suits, top, wild = GOODS_NAMES, TOP, DUCK
    longer_groups = False
    refusals: ClassVar = {
        "too few": "The {group} needs exactly {size} cards, not {count}.",
        "too many": "The {group} needs exactly {size} cards, not {count}. "
        "Deliver that many, then add the rest.",
        "wilds": "The {group} can be delivered with one Duck at most.",
        "suits": "A {kind} is all one kind of goods, but this has {suit} and {other}.",
        "set": "A set is all one number, but this has {number}s and {other}s.",
        "no ends": "A {kind} has no ends, so leave out “{end}”.",
        "other end": "That card fits only at the {end} end of the {pile}.",
        "which end": "A Duck fits at both ends of the {pile}. Say which: low or high.",
    }

    def most_wilds(self, size: int) -> int:
        return 1

    def card_name(self, card: Card) -> str:
        """``the 5 of Honey`` or ``a Duck``."""
        return "a Duck" if card == DUCK else f"the {NUMBER[card]} of {GOODS_NAMES[GOODS[card]]}"

    def pile_name(self, pile: piles.Pile) -> str:
        if pile.kind == SET:
            return f"set of {pile.low}s"
        if pile.kind == LOAD:
            return f"load of {GOODS_NAMES[pile.suit]}"
        span = f"{pile.low}–{pile.high}"
        return f"chain of {GOODS_NAMES[pile.suit]} {span}" if pile.suit else f"run {span}"

    def why_no_row(self, kind: str, cards: Sequence[Card]) -> str:
        numbers = ", ".join(str(NUMBER[card] or "Duck") for card in cards)
        return f"A {kind} is numbers in a row within 1 to {TOP}, from low to high, but this goes {numbers}."

    def why_no_fit(self, pile: piles.Pile, card: Card) -> str:
        if not pile.takes:
            return f"The {pile.text} is complete, and takes nothing more."
        if pile.kind in ROWS:
            numbers = " or ".join(map(str, sorted(set(pile.next_numbers().values()))))
            wanted = f"the {numbers} of {GOODS_NAMES.get(pile.suit, 'any goods')}"
        else:
            wanted = GOODS_NAMES[pile.suit] if pile.suit else f"{pile.low}s"
        return f"The {pile.text} takes {wanted}, or a Duck, but not {self.card_name(card)}."


PACK = _Pack()
CARDS, NUMBERED, NUMBER, GOODS, BIT = PACK.cards, PACK.numbered, PACK.number, PACK.suit, PACK.bit
mask_of, cards_in, card_name = PACK.mask_of, PACK.cards_in, PACK.card_name
lay = partial(piles.lay, PACK)
arrange = partial(piles.arrange, PACK, place_spare_wilds=True)


def full_deck(ducks: int) -> Cards:
    """The order from which every shuffle starts. Changing it would change every seeded deal."""
    return NUMBERED * 2 + (DUCK,) * ducks


def read_card(text: object) -> Card:
    if not isinstance(text, str) or text.strip().upper() not in BIT:
        raise UnreadableMove(
            f"{quote(text)} is not a card. Write A, F, H, P or T and a number from 1 to 10, or D for a Duck."
        )
    return text.strip().upper()


def check_held(hand: Sequence[Card], cards: Iterable[Card]) -> None:
    for card, wanted in Counter(cards).items():
        held = hand.count(card)
        if not held:
            raise IllegalMove(f"You don't hold {card_name(card)}.")
        if held < wanted:
            what = f"of {card_name(card)}" if card != DUCK else "Duck" if held == 1 else "Ducks"
            raise IllegalMove(f"You hold only {held} {what}, not {wanted}.")
