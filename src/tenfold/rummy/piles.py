"""Groups that lie face up: what makes one, and what it takes."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from tenfold.core.errors import IllegalMove
from tenfold.rummy.cards import BIT, DUCK, GOODS, GOODS_NAMES, NUMBER, NUMBERED, TOP, Card, Cards, card_name
from tenfold.rummy.groups import CHAIN, LOAD, ROWS, SET, Group

LOW, HIGH = "low", "high"


def wrapped(number: int) -> int:
    """The number from 1 to 10 that is met by counting on past either end."""
    return (number - 1) % TOP + 1


class Pile(NamedTuple):
    kind: str
    #: A run or chain lies low to high.
    cards: Cards
    #: A set's number, or the first of a run or chain. 0 for a load.
    number: int
    #: The goods of a load or chain, else empty.
    goods: str
    #: Whether a run may go on from 10 to 1.
    wrap: bool
    #: The mask of the cards that can be added.
    takes: int

    @property
    def low(self) -> int:
        return self.number

    @property
    def suit(self) -> str:
        return self.goods

    @property
    def high(self) -> int:
        """The last number of a run or chain."""
        return wrapped(self.number + len(self.cards) - 1)

    @property
    def text(self) -> str:
        """``set of 7s``, ``load of Tea``, ``run 3–6`` or ``chain of Fish 3–5``."""
        if self.kind == SET:
            return f"set of {self.number}s"
        goods = f" of {GOODS_NAMES[self.goods]}" if self.goods else ""
        return f"{self.kind}{goods}" if self.kind == LOAD else f"{self.kind}{goods} {self.number}–{self.high}"

    def ends(self, card: Card) -> list[str]:
        """The ends of a run or chain at which a card fits."""
        if self.kind not in ROWS or not self.takes & BIT[card]:
            return []
        nexts = _next_numbers(self.number, len(self.cards), self.wrap)
        return [end for end, number in nexts.items() if NUMBER[card] in (0, number)]

    def needs_end(self, card: Card) -> bool:
        """Whether the end matters. The last gap of a wrapping run lies at both, which comes to the same."""
        return len(self.ends(card)) > 1 and len(self.cards) < TOP - 1

    def plus(self, card: Card, end: str = "") -> "Pile":
        """This pile with one card more, or an IllegalMove that says why it does not fit."""
        if not self.takes & BIT[card]:
            raise IllegalMove(self._misfit(card))
        ends = self.ends(card)
        if end and end not in ends:
            raise IllegalMove(
                f"That card fits only at the {ends[0]} end of the {self.text}."
                if ends
                else f"A {self.kind} has no ends, so leave out “{end}”."
            )
        if not end and self.needs_end(card):
            raise IllegalMove(f"A Duck fits at both ends of the {self.text}. Say which: low or high.")
        if end == LOW or ends == [LOW]:
            return _pile(self.kind, (card, *self.cards), wrapped(self.number - 1), self.goods, self.wrap)
        return _pile(self.kind, (*self.cards, card), self.number, self.goods, self.wrap)

    def _misfit(self, card: Card) -> str:
        if not self.takes:
            return f"The {self.text} is complete, and takes nothing more."
        if self.kind in ROWS:
            numbers = sorted(set(_next_numbers(self.number, len(self.cards), self.wrap).values()))
            wanted = f"the {' or '.join(map(str, numbers))}"
            wanted += f" of {GOODS_NAMES[self.goods]}" if self.goods else " of any goods"
        else:
            wanted = GOODS_NAMES[self.goods] if self.goods else f"{self.number}s"
        return f"The {self.text} takes {wanted}, or a Duck, but not {card_name(card)}."


def _next_numbers(low: int, length: int, wrap: bool) -> dict[str, int]:
    nexts = {LOW: low - 1, HIGH: low + length}
    return {end: wrapped(at) for end, at in nexts.items() if length < TOP and (wrap or 1 <= at <= TOP)}


@cache
def _takes(kind: str, number: int, length: int, goods: str, wrap: bool) -> int:
    numbers = _next_numbers(number, length, wrap).values() if kind in ROWS else [number]
    fits = [
        card for card in NUMBERED if goods in ("", GOODS[card]) and (not number or NUMBER[card] in numbers)
    ]
    return sum(map(BIT.__getitem__, fits)) | BIT[DUCK] if fits else 0


def _pile(kind: str, cards: Cards, number: int, goods: str, wrap: bool) -> Pile:
    return Pile(kind, cards, number, goods, wrap, _takes(kind, number, len(cards), goods, wrap))


def lay(group: Group, cards: Sequence[Card], wrap: bool = False) -> Pile:
    """The pile that these cards make as they lie, or an IllegalMove that says why they make none."""
    kind, size = group
    if len(cards) != size:
        advice = " Deliver that many, then add the rest." if len(cards) > size else ""
        raise IllegalMove(f"The {group.name} needs exactly {size} cards, not {len(cards)}.{advice}")
    if cards.count(DUCK) > 1:
        raise IllegalMove(f"The {group.name} can be delivered with one Duck at most.")
    numbered = [card for card in cards if card != DUCK]
    first = numbered[0]
    if kind == SET:
        if odd := next((card for card in numbered if NUMBER[card] != NUMBER[first]), None):
            raise IllegalMove(f"A set is all one number, but this has {NUMBER[first]}s and {NUMBER[odd]}s.")
        return _pile(kind, tuple(cards), NUMBER[first], "", wrap)
    goods = GOODS[first] if kind in (LOAD, CHAIN) else ""
    if odd := next((card for card in numbered if goods not in ("", GOODS[card])), None):
        mixed = f"{GOODS_NAMES[goods]} and {GOODS_NAMES[GOODS[odd]]}"
        raise IllegalMove(f"A {kind} is all one kind of goods, but this has {mixed}.")
    if kind == LOAD:
        return _pile(kind, tuple(cards), 0, goods, wrap)
    low = NUMBER[first] - cards.index(first)
    if any(NUMBER[card] not in (0, wrapped(low + place)) for place, card in enumerate(cards)):
        numbers = ", ".join(str(NUMBER[card] or "Duck") for card in cards)
        raise IllegalMove(f"A {kind} is numbers in a row, from low to high, but this goes {numbers}.")
    if not wrap and not 1 <= low <= TOP - size + 1:
        raise IllegalMove(f"A {kind} stays within 1 to {TOP}: nothing comes before 1 or after {TOP}.")
    return _pile(kind, tuple(cards), wrapped(low), goods, wrap)


def arrange(group: Group, cards: Sequence[Card], wrap: bool = False) -> Pile:
    """Like :func:`lay`, but puts a run or chain in order. A Duck stays where it is if it can."""
    rising = sorted((card for card in cards if card != DUCK), key=NUMBER.__getitem__)
    ducks = [DUCK] * cards.count(DUCK)
    attempts = [list(cards)]
    for start in range(len(rising) if wrap else 1):
        row = rising[start:] + rising[:start]
        attempts += [row[:place] + ducks + row[place:] for place in range(len(row), -1, -1)]
    for attempt in attempts:
        try:
            return lay(group, attempt, wrap)
        except IllegalMove:
            continue
    return lay(group, rising + ducks, wrap)
