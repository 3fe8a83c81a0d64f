"""Which of several goals a hand makes right now. Every list of legal moves asks, so it must be quick.

Each pile that a group could become has a counter, all within one big number, so that adding up a hand
counts towards them all at once. Cards are then tried only on the piles whose counters are full.
"""

from collections.abc import Sequence
from functools import cache, reduce
from operator import or_

from tenfold.rummy.cards import Card, Cards
from tenfold.rummy.groups import ROWS, RUN, Group
from tenfold.rummy.solver import finder
from tenfold.towpath.cards import BIT, DUCK, NUMBER, NUMBERED, PACK

#: The bits of a counter. It starts just low enough for the group's size to carry into the last of them.
_WIDTH = 5
_FULL = 1 << _WIDTH - 1
#: Below the counters come two bits for each numbered card, which count its copies.
_COPY = {card: 1 << 2 * place for place, card in enumerate(NUMBERED)} | {DUCK: 0}
_ONE_OF_EACH = sum(_COPY.values())

#: A pile that a group could become: for each card that belongs in it, a bit for each place that it fits.
_Pile = dict[Card, int]


@cache
def _piles(group: Group, wrap: bool, first_place: int = 0) -> list[_Pile]:
    return [
        {
            card: sum(1 << at for at, mask in enumerate(places, first_place) if mask & bit)
            for card, bit in BIT.items()
            if any(mask & bit for mask in places)
        }
        for places in finder(PACK, group, wrap).piles()
    ]


@cache
def _masked_piles(group: Group, wrap: bool, first_place: int) -> list[tuple[int, _Pile]]:
    return [(sum(map(_COPY.__getitem__, pile)), pile) for pile in _piles(group, wrap, first_place)]


@cache
def _counters(group: Group, wrap: bool) -> tuple[dict[Card, int], int]:
    """What each card adds to a group's counters, and what adds one to them all."""
    piles = list(enumerate(_piles(group, wrap)))
    adds = {card: sum(1 << _WIDTH * at for at, pile in piles if card in pile) for card in BIT}
    return adds, sum(1 << _WIDTH * at for at, _ in piles)


class _Goal:
    def __init__(self, groups: tuple[Group, ...], wrap: bool, counters: dict[Group, tuple[int, int]]) -> None:
        """``counters`` has each group's shift, and the bits that show its counters to be full."""
        rarest_first = sorted(groups, key=lambda group: (group.kind == RUN, -group.size))
        self.needs = [counters[group][1] for group in rarest_first]
        self._groups, self._spans, self._size = [], list[slice](), 0
        for group in groups:
            piles = _masked_piles(group, wrap, self._size)
            self._groups.append((*counters[group], group.kind in ROWS, piles))
            self._spans.append(slice(self._size, self._size + group.size))
            self._size += group.size
        self._places = [(1 << span.stop) - (1 << span.start) for span in self._spans]

    def laid(
        self, hand: Sequence[Card], ducks: int, needed: int, plain: int, helped: int
    ) -> tuple[Cards, ...] | None:
        """The groups, with the fewest Ducks, of which the counters show ``needed`` to be the least.

        ``plain`` has the counters without Ducks, and ``helped`` with one in each group.
        """
        # Each choice of piles, after the cards of which they want a first copy and a second.
        choices: list[tuple[int, int, tuple[_Pile, ...]]] = [(0, 0, ())]
        for shift, full, in_a_row, piles in self._groups:
            # With no Duck to spare, a group that can do without one must.
            left, found = ((ducks == needed and plain & full) or helped & full) >> shift, []
            while left:
                found.append(piles[(left & -left).bit_length() // _WIDTH - 1])
                left &= left - 1
            earlier, choices = choices, []
            for first, second, chosen in earlier:
                for mask, pile in found:
                    choices.append(
                        (first | mask, second | (mask & first if in_a_row else mask), (*chosen, pile))
                    )
        best, twice = None, plain >> 1 & _ONE_OF_EACH
        once = plain & _ONE_OF_EACH | twice
        for first, second, chosen in choices:
            # Piles that each have enough cards mostly fail by counting the same ones.
            if (once & first).bit_count() + (twice & second).bit_count() + ducks < self._size:
                continue
            cards = [card for card in sorted(hand, key=BIT.__getitem__) if _COPY[card] & first]
            if filled := self._fill(chosen, cards, ducks):
                best, ducks = filled, filled.count(DUCK) - 1
                if ducks < needed:
                    break
        return tuple(map(tuple(best).__getitem__, self._spans)) if best else None

    def _fill(self, piles: Sequence[_Pile], cards: list[Card], ducks: int) -> list[Card] | None:
        laid, free, shared = [DUCK] * self._size, (1 << self._size) - 1, []
        for card in cards:
            fits = 0
            for pile in piles:
                if card in pile:
                    if fits:
                        shared.append(card)
                        break
                    fits = pile[card]
            else:
                if fits := fits & free:
                    place = fits & -fits
                    laid[place.bit_length() - 1], free = card, free ^ place
        return self._share(piles, shared, laid, free, ducks)

    def _share(
        self, piles: Sequence[_Pile], shared: list[Card], laid: list[Card], free: int, ducks: int
    ) -> list[Card] | None:
        """Try each card that several piles want in each of them. A group takes one Duck."""
        if free.bit_count() > len(shared) + ducks:
            return None
        if not (shared and free):
            return None if any((free & places).bit_count() > 1 for places in self._places if free) else laid
        card, *rest = shared
        best, wanted = None, False
        for pile in piles:
            if fits := pile.get(card, 0) & free:
                place, tried, wanted = fits & -fits, laid.copy(), True
                tried[place.bit_length() - 1] = card
                if found := self._share(piles, rest, tried, free ^ place, ducks):
                    best, ducks = found, found.count(DUCK) - 1
                    if ducks < 0:
                        break
        return best if wanted else self._share(piles, rest, laid, free, ducks)


class Sieve:
    """For hands of up to 15 cards, from a pack with two of each numbered card."""

    def __init__(self, goals: Sequence[tuple[Group, ...]], wrap: bool) -> None:
        self._adds = _COPY
        #: Runs count each number once, so they are kept apart.
        self._run_adds: dict[int, int] = {}
        self._start = self._duck = 0
        shift = 2 * len(NUMBERED)
        counters = {}
        for group in dict.fromkeys(group for goal in goals for group in goal):
            adds, ones = _counters(group, wrap)
            if group.kind == RUN:
                runs = self._run_adds
                self._run_adds = {n: runs.get(n, 0) + (adds[card] << shift) for card, n in NUMBER.items()}
            else:
                self._adds = {card: total + (adds[card] << shift) for card, total in self._adds.items()}
            self._start += (_FULL - group.size) * ones << shift
            self._duck += ones << shift
            counters[group] = shift, _FULL * ones << shift
            shift += ones.bit_length() - 1 + _WIDTH
        self._goals = list(enumerate(_Goal(goal, wrap, counters) for goal in goals))
        #: The counters of each goal's rarest group. Most hands fill none of them.
        self._rarest = reduce(or_, (goal.needs[0] for _, goal in self._goals))

    def completed(self, hand: Sequence[Card]) -> list[tuple[int, tuple[Cards, ...]]]:
        """The place of each goal that the hand makes, with groups that make it with the fewest Ducks."""
        ducks, found = hand.count(DUCK), []
        total = sum(map(self._adds.__getitem__, hand), self._start)
        if self._run_adds:
            total = sum(map(self._run_adds.__getitem__, set(map(NUMBER.__getitem__, hand))), total)
        helped = total + self._duck if ducks else total
        for place, goal in self._goals if helped & self._rarest else ():
            spare = ducks
            for full in goal.needs:
                if not total & full:
                    if not (spare and helped & full):
                        break
                    spare -= 1
            else:
                if groups := goal.laid(hand, ducks, ducks - spare, total, helped):
                    found.append((place, groups))
        return found
