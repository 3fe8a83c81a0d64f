"""Five goods numbered 1 to 10, and the Duck: ``A1`` to ``T10``, and ``D``."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial

from tenfold.core.errors import IllegalMove, UnreadableMove, quote
from tenfold.core.messages import _, _n, either, joined
from tenfold.rummy import piles
from tenfold.rummy.cards import Card, Cards
from tenfold.rummy.deck import Deck
from tenfold.rummy.groups import LOAD, ROWS, RUN, SET, Group

DUCK = "D"
TOP = 10
GOODS_NAMES = {
    # Translators: this and the next four are the goods on Towpath's cards, which serve as its suits.
    "A": _("Apples"),
    "F": _("Fish"),
    "H": _("Honey"),
    # Translators: pottery.
    "P": _("Pots"),
    "T": _("Tea"),
}


class _Pack(Deck):
    suits, top, wild = GOODS_NAMES, TOP, DUCK
    longer_groups = False

    def most_wilds(self, size: int) -> int:
        return 1

    def card_name(self, card: Card) -> str:
        if card == DUCK:
            # Translators: Towpath's wild card, as the {card} of a sentence, where it is mostly the object.
            return _("a Duck")
        # Translators: "the 5 of Honey", as the {card} of a sentence, where it is mostly the object.
        return _("the {number} of {goods}", number=self.number[card], goods=GOODS_NAMES[card[0]])

    def pile_name(self, kind: str, low: int, high: int, suit: str) -> str:
        if kind == SET:
            # Translators: "set of 7s". Piles are labels, and the {pile} of sentences, with no article.
            return _("set of {number}s", number=low)
        if kind == LOAD:
            return _("load of {goods}", goods=GOODS_NAMES[suit])
        if suit:
            return _("chain of {goods} {low}–{high}", goods=GOODS_NAMES[suit], low=low, high=high)
        return _("run {low}–{high}", low=low, high=high)

    def why_wrong_size(self, group: Group, count: int) -> str:
        # Translators: a {group} or {pile} may have any gender, so "{group}: ..." may serve you best.
        wrong = _n(
            "The {group} needs exactly {n} card, not {count}.",
            "The {group} needs exactly {n} cards, not {count}.",
            group.size,
            group=group.describe(),
            count=count,
        )
        return wrong if count < group.size else joined([wrong, _("Deliver that many, then add the rest.")])

    def why_too_wild(self, group: Group) -> str:
        return _("The {group} can be delivered with one Duck at most.", group=group.describe())

    def why_unlike(self, kind: str, first: Card, card: Card) -> str:
        if kind == SET:
            return _(
                "A set is all one number, but this has {number}s and {other}s.",
                number=NUMBER[first],
                other=NUMBER[card],
            )
        goods = [GOODS_NAMES[GOODS[first]], GOODS_NAMES[GOODS[card]]]
        if kind == LOAD:
            return _("A load is all one kind of goods, but this has {goods}.", goods=goods)
        return _("A chain is all one kind of goods, but this has {goods}.", goods=goods)

    def why_wrong_end(self, pile: piles.Pile, card: Card, end: str | None) -> str:
        if not end:
            # Translators: "low" and "high" are typed, so leave them in English.
            return _("A Duck fits at both ends of the {pile}. Say which: low or high.", pile=pile.text)
        if pile.kind not in ROWS:
            return _("The {pile} has no ends, so leave out “{end}”.", pile=pile.text, end=end)
        if end == piles.HIGH:
            return _("That card fits only at the low end of the {pile}.", pile=pile.text)
        return _("That card fits only at the high end of the {pile}.", pile=pile.text)

    def why_no_row(self, kind: str, cards: Sequence[Card]) -> str:
        numbers = joined((NUMBER[card] or _("Duck") for card in cards), ", ")
        if kind == RUN:
            return _(
                "A run is numbers in a row within 1 to 10, from low to high, but this goes {numbers}.",
                numbers=numbers,
            )
        return _(
            "A chain is numbers in a row within 1 to 10, from low to high, but this goes {numbers}.",
            numbers=numbers,
        )

    def why_no_fit(self, pile: piles.Pile, card: Card) -> str:
        if not pile.takes:
            return _("The {pile} is complete, and takes nothing more.", pile=pile.text)
        if pile.kind == SET:
            return _(
                "The {pile} takes {number}s, or a Duck, but not {card}.",
                pile=pile.text,
                number=pile.low,
                card=card_name(card),
            )
        if pile.kind == LOAD:
            return _(
                "The {pile} takes {goods}, or a Duck, but not {card}.",
                pile=pile.text,
                goods=GOODS_NAMES[pile.suit],
                card=card_name(card),
            )
        numbers = either(sorted(set(pile.next_numbers().values())))
        if pile.suit:
            return _(
                "The {pile} takes the {numbers} of {goods}, or a Duck, but not {card}.",
                pile=pile.text,
                numbers=numbers,
                goods=GOODS_NAMES[pile.suit],
                card=card_name(card),
            )
        return _(
            "The {pile} takes the {numbers} of any goods, or a Duck, but not {card}.",
            pile=pile.text,
            numbers=numbers,
            card=card_name(card),
        )


PACK = _Pack()
CARDS, NUMBERED, NUMBER, GOODS, BIT = PACK.cards, PACK.numbered, PACK.number, PACK.suit, PACK.bit
mask_of, cards_in, card_name = PACK.mask_of, PACK.cards_in, PACK.names.__getitem__
lay = partial(piles.lay, PACK)
arrange = partial(piles.arrange, PACK, place_spare_wilds=True)


def full_deck(ducks: int) -> Cards:
    """The order from which every shuffle starts. Changing it would change every seeded deal."""
    return NUMBERED * 2 + (DUCK,) * ducks


def read_card(text: object) -> Card:
    if not isinstance(text, str) or text.strip().upper() not in BIT:
        raise UnreadableMove(
            _(
                "{text} is not a card. Write A, F, H, P or T and a number from 1 to 10, or D for a Duck.",
                text=quote(text),
            )
        )
    return text.strip().upper()


def check_held(hand: Sequence[Card], cards: Iterable[Card]) -> None:
    for card, wanted in Counter(cards).items():
        held = hand.count(card)
        if not held:
            raise IllegalMove(_("You don't hold {card}.", card=card_name(card)))
        if held < wanted and card == DUCK:
            raise IllegalMove(
                _n(
                    "You hold only {n} Duck, not {wanted}.",
                    "You hold only {n} Ducks, not {wanted}.",
                    held,
                    wanted=wanted,
                )
            )
        if held < wanted:
            raise IllegalMove(
                _(
                    "You hold only {held} of {card}, not {wanted}.",
                    held=held,
                    card=card_name(card),
                    wanted=wanted,
                )
            )
