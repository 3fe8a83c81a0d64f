"""Which of several goals a hand makes right now. Every list of legal moves asks, so it must be quick.

Each pile that a group could become has a counter, all within one big number, so that adding up a hand
counts towards them all at once. Cards are then tried only on the piles whose counters are full.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache

from tenfold.rummy.cards import Card, Cards
from tenfold.rummy.groups import ROWS, RUN, Group
from tenfold.rummy.solver import finder
from tenfold.towpath.cards import BIT, DUCK, NUMBER, NUMBERED, PACK

#: The bits of a counter. It starts just low enough for the group's size to carry into the last of them.
_WIDTH = 5
_FULL = 1 << _WIDTH - 1
#: Below the counters come two bits for each numbered card, which count its copies, and four for Ducks.
_COPY = {card: 1 << 2 * place + 4 for place, card in enumerate(NUMBERED)} | {DUCK: 0}
_ONE_OF_EACH = sum(_COPY.values())
_DUCKS = 15
_RANK = {card: place for place, card in enumerate(BIT)}.__getitem__

#: A pile that a group could become: for each card that belongs in it, a bit for each place that it fits.
_Pile = dict[Card, int]
#: A bit for each copy of a card that some piles want, and those piles.
_Choice = tuple[int, tuple[_Pile, ...]]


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
def _chooser(group: Group, wrap: bool, first_place: int) -> Callable[[int], list[_Choice]]:
    """A function from a group's full counters to their piles. A row wants one copy of a card."""
    copies = 1 if group.kind in ROWS else 3
    piles = [
        (copies * sum(map(_COPY.__getitem__, pile)), (pile,)) for pile in _piles(group, wrap, first_place)
    ]

    @lru_cache(maxsize=1024)
    def choices(full: int) -> list[_Choice]:
        found: list[_Choice] = []
        while full:
            found.append(piles[(full & -full).bit_length() // _WIDTH - 1])
            full &= full - 1
        return found

    return choices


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
            self._groups.append((*counters[group], _chooser(group, wrap, self._size)))
            self._spans.append(slice(self._size, self._size + group.size))
            self._size += group.size
        self._places = [(1 << span.stop) - (1 << span.start) for span in self._spans]

    def laid(self, hand: Sequence[Card], ducks: int, plain: int, helped: int) -> tuple[Cards, ...] | None:
        """The groups, with the fewest Ducks.

        ``plain`` has the counters without Ducks, and ``helped`` with one in each group.
        """
        needed = 0
        for full in self.needs:
            if not plain & full:
                needed += 1
                if needed > ducks or not helped & full:
                    return None
        choices: list[_Choice] = []
        for shift, full, choose in self._groups:
            # With no Duck to spare, a group that can do without one must.
            found = choose(((ducks == needed and plain & full) or helped & full) >> shift)
            # The first group's piles are choices as they are. Where two piles meet, a second copy counts.
            earlier, choices = choices, [] if choices else found
            for wanted, chosen in earlier:
                for own, pile in found:
                    choices.append((wanted | own | (wanted & own & _ONE_OF_EACH) << 1, chosen + pile))
        best, held = None, plain | plain >> 1 & _ONE_OF_EACH
        for wanted, chosen in choices:
            # Piles that each have enough cards mostly fail by counting the same ones.
            if (held & wanted).bit_count() + ducks < self._size:
                continue
            if filled := self._fill(chosen, sorted(hand, key=_RANK), ducks):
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
        return self._share(piles, shared, laid, free, ducks) if free else laid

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
        self._adds = _COPY | {DUCK: 1}
        #: Runs count each number once, so they are kept apart.
        self._run_adds: dict[int, int] = {}
        self._start = self._duck = 0
        shift = _ONE_OF_EACH.bit_length() + 1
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
        made = [_Goal(goal, wrap, counters) for goal in goals]
        #: Each goal, after its place and the counters of its rarest group. Most hands fill none of those.
        self._goals = [(place, goal.needs[0], goal) for place, goal in enumerate(made)]
        #: Runs are counted only once one of these is full. A goal of runs alone has every bit here.
        self._before_runs = 0
        for groups, goal in zip(goals, made, strict=True):
            if runs_in := [group.kind for group in groups].count(RUN):
                self._before_runs |= goal.needs[0] if runs_in < len(groups) else -1

    def completed(self, hand: Sequence[Card]) -> list[tuple[int, tuple[Cards, ...]]]:
        """The place of each goal that the hand makes, with groups that make it with the fewest Ducks."""
        total, adds, found = self._start, self._adds, []
        for card in hand:
            total += adds[card]
        ducks = total & _DUCKS
        helped = total + self._duck if ducks else total
        if helped & self._before_runs:
            runs = sum(map(self._run_adds.__getitem__, {NUMBER[card] for card in hand}))
            total, helped = total + runs, helped + runs
        for place, rarest, goal in self._goals:
            if helped & rarest and (groups := goal.laid(hand, ducks, total, helped)):
                found.append((place, groups))
        return found
