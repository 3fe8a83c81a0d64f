"""Groups on the table: which cards make one, and which may be added."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from tenfold.core.errors import IllegalMove
from tenfold.phase10.cards import COLOR, COLOR_NAMES, NUMBER, NUMBERED, SKIP, TOP, WILD, Card, card_name
from tenfold.phase10.phases import COLOR_GROUP, COLOR_RUN, PARITY, RUNS, SET, Group

LOW, HIGH = "low", "high"


class Pile(NamedTuple):
    kind: str
    #: A run's cards go from low to high.
    cards: tuple[Card, ...]
    #: A run's two ends, or a set's number twice. In an even or odd group both are 0 or 1.
    low: int
    high: int
    #: Empty unless the kind shares a colour.
    color: str
    #: Every card that can be hit on it now.
    takes: frozenset[Card]

    @property
    def fits(self) -> frozenset[Card]:
        return self.takes

    @property
    def suit(self) -> str:
        return self.color

    @property
    def text(self) -> str:
        return self.describe()

    def describe(self) -> str:
        """``set of 5s``, ``run 3–6``, ``red group``, ``red run 3–6`` or ``even group``."""
        if self.kind == SET:
            return f"set of {self.low}s"
        if self.kind == PARITY:
            return "odd group" if self.low else "even group"
        shape = f"run {self.low}–{self.high}" if self.kind in RUNS else "group"
        return f"{COLOR_NAMES[self.color]} {shape}" if self.color else shape

    def ends(self, card: Card) -> tuple[str, ...]:
        """The ends of a run that take this card. Other piles have no ends."""
        if self.kind not in RUNS or card not in self.takes:
            return ()
        low = self.low > 1 and (card == WILD or NUMBER[card] < self.low)
        high = self.high < TOP and (card == WILD or NUMBER[card] > self.high)
        return (LOW,) * low + (HIGH,) * high

    def plus(self, card: Card, end: str | None = None) -> "Pile":
        """The pile after a hit. ``end`` is needed only where both ends fit."""
        if card not in self.takes:
            raise IllegalMove(self._refusal(card))
        if self.kind not in RUNS:
            if end:
                raise IllegalMove(f"Only a run has a {end} end.")
            return self._replace(cards=(*self.cards, card))
        ends = self.ends(card)
        if end is None and len(ends) > 1:
            raise IllegalMove("That Wild fits both ends of the run. Which end: low or high?")
        if end and end not in ends:
            raise IllegalMove(f"The {card_name(card)} fits only the {ends[0]} end of that run.")
        if (end or ends[0]) == LOW:
            return _pile(self.kind, (card, *self.cards), self.low - 1, self.high, self.color)
        return _pile(self.kind, (*self.cards, card), self.low, self.high + 1, self.color)

    def _refusal(self, card: Card) -> str:
        number = NUMBER[card]
        if card == SKIP:
            return "A Skip never goes on a pile. Discard it instead."
        if not self.takes:
            return "A run of 1–12 takes nothing more."
        if self.kind not in RUNS or self.color not in ("", COLOR[card]):
            return f"The {card_name(card)} doesn't belong on the {self.describe()}."
        if not self.low <= number <= self.high:
            return f"A run can't skip the {self.low - 1 if number < self.low else self.high + 1}."
        if self.cards[number - self.low] == WILD:
            return f"The Wild in that run is the {number}, and a laid Wild is never taken back."
        return f"That run has its {number} already."


@cache
def fitting(kind: str, low: int, high: int, color: str) -> frozenset[Card]:
    """The cards that can be hit on a pile of this shape."""
    numbers: Sequence[int] = range(1, TOP + 1)
    if kind in RUNS:
        numbers = (low - 1, high + 1)
    elif kind == SET:
        numbers = (low,)
    elif kind == PARITY:
        numbers = range(low, TOP + 1, 2)
    cards = {card for card in NUMBERED if NUMBER[card] in numbers and color in ("", COLOR[card])}
    return frozenset(cards | {WILD} if cards else ())


def _pile(kind: str, cards: tuple[Card, ...], low: int, high: int, color: str) -> Pile:
    return Pile(kind, cards, low, high, color, fitting(kind, low, high, color))


def make_pile(group: Group, cards: Sequence[Card]) -> Pile:
    """The pile that these cards make in this order, or IllegalMove with why they don't fill the group."""
    kind = group.kind
    numbered = [card for card in cards if NUMBER[card]]
    if SKIP in cards:
        raise IllegalMove("A Skip never goes in a group.")
    if len(cards) < group.size:
        raise IllegalMove(f"That group ({group.describe()}) needs {group.size} cards, not {len(cards)}.")
    if not numbered:
        raise IllegalMove("A group can't be all Wilds: it needs one numbered card at least.")
    first = numbered[0]
    color = COLOR[first] if kind in (COLOR_GROUP, COLOR_RUN) else ""
    for card in numbered:
        if color and COLOR[card] != color:
            raise IllegalMove(
                f"That group shares one colour, and the {card_name(card)} isn't {COLOR_NAMES[color]}."
            )
        if kind == SET and NUMBER[card] != NUMBER[first]:
            raise IllegalMove(
                f"A set shares one number, so it can't mix {NUMBER[first]}s and {NUMBER[card]}s."
            )
        if kind == PARITY and (NUMBER[card] - NUMBER[first]) % 2:
            raise IllegalMove(
                f"That group is all even or all odd, so it can't mix {NUMBER[first]}s and {NUMBER[card]}s."
            )
    if kind in RUNS:
        low = _run_start(cards, first)
        return _pile(kind, tuple(cards), low, low + len(cards) - 1, color)
    value = {SET: NUMBER[first], PARITY: NUMBER[first] % 2}.get(kind, 0)
    return _pile(kind, tuple(cards), value, value, color)


def _run_start(cards: Sequence[Card], first: Card) -> int:
    numbers = [NUMBER[card] for card in cards if card != WILD]
    for earlier, number in pairwise(numbers):
        if numbers.count(number) > 1:
            raise IllegalMove(f"A run can't hold two {number}s.")
        if number < earlier:
            raise IllegalMove(
                f"A run goes from low to high and never wraps, so the {number} can't follow the {earlier}."
            )
    low = NUMBER[first] - cards.index(first)
    for wanted, card in enumerate(cards, low):
        if NUMBER[card] > wanted:
            raise IllegalMove(f"A run can't skip the {wanted}.")
        if card != WILD and NUMBER[card] < wanted:
            raise IllegalMove(
                f"There are more Wilds than gaps before the {NUMBER[card]}. Move one to an end."
            )
    if low < 1:
        raise IllegalMove("A run can't go below 1. Move the Wild to the high end.")
    if low + len(cards) - 1 > TOP:
        raise IllegalMove(f"A run can't go past {TOP}. Move the Wild to the low end.")
    return low


def arrange(group: Group, picked: Sequence[Card]) -> Pile:
    """The pile that a player means by picking these cards.

    The order of picking places a run's Wilds. It may go down as well as up, and is free
    where every Wild is needed for a gap, since only one run can be meant.
    """
    try:
        return make_pile(group, picked)
    except IllegalMove:
        numbered = sorted((card for card in picked if card != WILD), key=NUMBER.__getitem__)
        if group.kind not in RUNS or not numbered:
            raise
        with suppress(IllegalMove):
            return make_pile(group, picked[::-1])
        wilds = len(picked) - len(numbered)
        ordered = numbered[:1]
        for card in numbered[1:]:
            gap = min(wilds, max(0, NUMBER[card] - NUMBER[ordered[-1]] - 1))
            ordered += [WILD] * gap + [card]
            wilds -= gap
        if wilds:
            raise
    return make_pile(group, ordered)
