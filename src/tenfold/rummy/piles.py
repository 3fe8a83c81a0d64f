"""Groups that lie face up: what makes one, and what it takes."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache, lru_cache
from typing import NamedTuple

from tenfold.core.errors import IllegalMove
from tenfold.rummy.cards import Card, Cards
from tenfold.rummy.deck import Deck
from tenfold.rummy.groups import PARITY, ROWS, SET, SUITED, Group

LOW, HIGH = "low", "high"


class Pile(NamedTuple):
    deck: Deck
    kind: str
    #: A row lies low to high.
    cards: Cards
    #: A row's two ends, or a set's number twice. An odd group has 1 twice, and any other 0.
    low: int
    high: int
    #: Empty unless the kind shares one.
    suit: str
    #: Whether a row may go on from the top number to 1.
    wrap: bool
    #: The mask of the cards that can be added.
    takes: int

    @property
    def fits(self) -> frozenset[Card]:
        """The cards that can be added."""
        return _cards_in(self.deck, self.takes)

    @property
    def text(self) -> str:
        """Such as ``set of 7s`` or ``run 3–6``."""
        return _name(self.deck, self.kind, self.low, self.high, self.suit)

    def next_numbers(self) -> dict[str, int]:
        """The number that each open end of a row takes."""
        return _next_numbers(self.deck, self.low, len(self.cards), self.wrap)

    def ends(self, card: Card) -> tuple[str, ...]:
        """The ends of a row at which a card fits. Other piles have no ends."""
        deck = self.deck
        if self.kind not in ROWS or not self.takes & deck.bit[card]:
            return ()
        return tuple([end for end, number in self.next_numbers().items() if deck.number[card] in (0, number)])

    def needs_end(self, card: Card) -> bool:
        """Whether the end matters. The last gap of a wrapping row lies at both, which comes to the same."""
        return card == self.deck.wild and len(self.ends(card)) > 1 and len(self.cards) < self.deck.top - 1

    def plus(self, card: Card, end: str | None = None) -> "Pile":
        """This pile with one card more, or an IllegalMove that says why it does not fit."""
        deck, kind, cards, low, _, suit, wrap, takes = self
        if not takes & deck.bit[card]:
            raise IllegalMove(deck.why_no_fit(self, card))
        ends = self.ends(card)
        if end not in ends if end else self.needs_end(card):
            raise IllegalMove(deck.why_wrong_end(self, card, end))
        if end == LOW or ends == (LOW,):
            return _pile(deck, kind, (card, *cards), deck.wrapped(low - 1), suit, wrap)
        return _pile(deck, kind, (*cards, card), low, suit, wrap)


@cache
def _name(deck: Deck, kind: str, low: int, high: int, suit: str) -> str:
    return deck.pile_name(kind, low, high, suit)


@cache
def _cards_in(deck: Deck, mask: int) -> frozenset[Card]:
    return frozenset(deck.cards_in(mask))


@cache
def _next_numbers(deck: Deck, low: int, length: int, wrap: bool) -> dict[str, int]:
    nexts = {LOW: low - 1, HIGH: low + length} if length < deck.top else {}
    return {end: deck.wrapped(at) for end, at in nexts.items() if wrap or 1 <= at <= deck.top}


@cache
def _fitting(deck: Deck, kind: str, low: int, length: int, suit: str, wrap: bool) -> int:
    """The mask of the cards that a pile of this shape takes."""
    numbers: Sequence[int] = range(1, deck.top + 1)
    if kind in ROWS:
        numbers = list(_next_numbers(deck, low, length, wrap).values())
    elif kind == SET:
        numbers = [low]
    elif kind == PARITY:
        numbers = range(low, deck.top + 1, 2)
    fits = [card for card in deck.numbered if deck.number[card] in numbers and suit in ("", deck.suit[card])]
    return deck.mask_of([*fits, deck.wild]) if fits else 0


def _pile(deck: Deck, kind: str, cards: Cards, low: int, suit: str, wrap: bool) -> Pile:
    high = deck.wrapped(low + len(cards) - 1) if kind in ROWS else low
    return Pile(deck, kind, cards, low, high, suit, wrap, _fitting(deck, kind, low, len(cards), suit, wrap))


def lay(deck: Deck, group: Group, cards: Sequence[Card], wrap: bool = False) -> Pile:
    """The pile that these cards make as they lie, or an IllegalMove that says why they make none."""
    return _lay(deck, group, tuple(cards), wrap)


# The ways to lay one hand share most of their piles.
@lru_cache(maxsize=256)
def _lay(deck: Deck, group: Group, cards: Cards, wrap: bool) -> Pile:
    (kind, size), count = group, len(cards)
    for blank, refusal in deck.blanks.items():
        if blank in cards:
            raise IllegalMove(refusal)
    if count < size or (count > size and not deck.longer_groups):
        raise IllegalMove(deck.why_wrong_size(group, count))
    if cards.count(deck.wild) > deck.most_wilds(count):
        raise IllegalMove(deck.why_too_wild(group))
    first, *rest = [card for card in cards if card != deck.wild]
    number, suit = deck.number[first], deck.suit[first] if kind in SUITED else ""
    for card in rest:
        other = deck.number[card]
        unlike = other != number if kind == SET else kind == PARITY and (other - number) % 2
        if unlike or (suit and deck.suit[card] != suit):
            raise IllegalMove(deck.why_unlike(kind, first, card))
    if kind not in ROWS:
        return _pile(deck, kind, cards, {SET: number, PARITY: number % 2}.get(kind, 0), suit, wrap)
    low = number - cards.index(first)
    in_order = all(deck.number[card] in (0, deck.wrapped(at)) for at, card in enumerate(cards, low))
    if not in_order or not (wrap or 1 <= low <= deck.top - count + 1):
        raise IllegalMove(deck.why_no_row(kind, cards))
    return _pile(deck, kind, cards, deck.wrapped(low), suit, wrap)


def arrange(
    deck: Deck, group: Group, picked: Sequence[Card], wrap: bool = False, *, place_spare_wilds: bool
) -> Pile:
    """Like :func:`lay`, but puts a row in order. The order of picking, up or down, places its wild cards.

    Failing that they fill the gaps. One that is left over could go at either end, so the pick is refused,
    unless ``place_spare_wilds`` sends it to the high end if there is room, or else to the low.
    """
    rising = sorted((card for card in picked if card != deck.wild), key=deck.number.__getitem__)
    if group.kind not in ROWS or not rising:
        return lay(deck, group, picked, wrap)
    rows = []
    for start in range(len(rising) if wrap else 1):
        row, spare = [rising[start]], len(picked) - len(rising)
        for card in rising[start + 1 :] + rising[:start]:
            step = (deck.number[card] - deck.number[row[-1]]) % deck.top
            gap = min(spare, max(0, step - 1))
            row += [deck.wild] * gap + [card]
            spare -= gap
        if place_spare_wilds or not spare:
            rows += [row + [deck.wild] * spare, [deck.wild] * spare + row]
    for attempt in (picked, picked[::-1], *rows):
        with suppress(IllegalMove):
            return lay(deck, group, attempt, wrap)
    return lay(deck, group, rows[0] if rows else picked, wrap)
