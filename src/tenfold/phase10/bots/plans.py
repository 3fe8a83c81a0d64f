"""The standard phases as bit patterns, since the network looks at dozens of hands for each decision.

A rank is a card's number less one. A card's family is its rank or, in phase 8, its colour. A tally has bit
``12 * k + family`` set if it holds more than k cards of that family.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from tenfold.phase10.cards import COLOR, COLOR_NAMES, NUMBER, NUMBERED, TOP, Card
from tenfold.phase10.phases import COLOR_GROUP, RUN, SET, STANDARD
from tenfold.phase10.piles import Pile

RANK = {card: NUMBER[card] - 1 for card in NUMBERED}
HUE = {card: list(COLOR_NAMES).index(COLOR[card]) for card in NUMBERED}
#: Each standard phase's place from 0, by its groups.
STAGE = {phase.groups: place for place, phase in enumerate(STANDARD)}
COLOR_STAGE = 7
_EVERY_LEVEL = sum(1 << TOP * level for level in range(8))


class Piles(NamedTuple):
    """Sets, colour groups and runs, with all that does not affect a hit left out."""

    #: A bit for each rank, and for each colour.
    sets: int = 0
    colors: int = 0
    #: The ranks at each run's ends.
    runs: tuple[tuple[int, int], ...] = ()

    @classmethod
    def of(cls, piles: Sequence[Pile]) -> "Piles":
        return cls(
            sum({1 << pile.low - 1 for pile in piles if pile.kind == SET}),
            sum({1 << HUE[f"{pile.suit}1"] for pile in piles if pile.kind == COLOR_GROUP}),
            tuple((pile.low - 1, pile.high - 1) for pile in piles if pile.kind == RUN),
        )

    def fitting_ranks(self) -> int:
        ranks = self.sets
        for low, high in self.runs:
            ranks |= 1 << low >> 1 | 2 << high
        return ranks & (1 << TOP) - 1

    def fits(self, card: Card) -> bool:
        return card in RANK and bool((self.fitting_ranks() >> RANK[card] | self.colors >> HUE[card]) & 1)


class Plan(NamedTuple):
    """One choice of piles that would make a phase."""

    tally: int
    #: The cards of each rank that it uses up.
    uses: tuple[int, ...]
    piles: Piles
    #: The tally of every card whose rank would hit on those piles.
    takes: int


#: Nothing more to lay: the plan of a hand that is down.
NO_PLAN = Plan(0, (0,) * TOP, Piles(), 0)


class Progress(NamedTuple):
    #: The cards held of each family.
    counts: list[int]
    tally: int
    #: The numbered cards that the nearest plans lack.
    gaps: int
    nearest: list[Plan]
    #: The tallies of the nearest plans together, and of those one card further off.
    wanted: int
    wanted_later: int

    def likeliest(self, fitting_ranks: int) -> Plan:
        """The first of the nearest plans that leaves the most spare cards with a pile to go on."""
        tally, takes = self.tally, fitting_ranks * _EVERY_LEVEL
        return max(self.nearest, key=lambda plan: (tally & ~plan.tally & (takes | plan.takes)).bit_count())


def progress(numbered: Iterable[Card], stage: int, among: Sequence[Plan]) -> Progress:
    counts, tally = _tally(map((HUE if stage == COLOR_STAGE else RANK).__getitem__, numbered))
    free = ~tally
    gaps = [(plan.tally & free).bit_count() for plan in among]
    fewest, nearest, wanted, wanted_later = min(gaps), [], 0, 0
    for plan, gap in zip(among, gaps, strict=True):
        if gap == fewest:
            nearest.append(plan)
            wanted |= plan.tally
        elif gap == fewest + 1:
            wanted_later |= plan.tally
    return Progress(counts, tally, fewest, nearest, wanted, wanted_later)


def within_reach(numbered: Iterable[Card], stage: int) -> list[Plan]:
    """The only plans that can be nearest, or one card further off, after a discard from this hand."""
    held = progress(numbered, stage, _plans(stage))
    free, limit = ~held.tally, held.gaps + 2
    return [plan for plan in _plans(stage) if (plan.tally & free).bit_count() <= limit]


def _tally(families: Iterable[int]) -> tuple[list[int], int]:
    counts, tally = [0] * TOP, 0
    for family in families:
        tally |= 1 << TOP * counts[family] + family
        counts[family] += 1
    return counts, tally


@cache
def _plans(stage: int) -> list[Plan]:
    groups = STANDARD[stage].groups
    if stage == COLOR_STAGE:
        tallies = [_tally([hue] * groups[0].size)[1] for hue in range(len(COLOR_NAMES))]
        return [Plan(tally, NO_PLAN.uses, Piles(colors=1 << hue), 0) for hue, tally in enumerate(tallies)]
    found: dict[int, Plan] = {}
    for lows in product(*(range(TOP - size + 1 if kind == RUN else TOP) for kind, size in groups)):
        ranks: list[int] = []
        piles = Piles()
        for (kind, size), low in zip(groups, lows, strict=True):
            if kind == RUN:
                ranks += range(low, low + size)
                piles = piles._replace(runs=((low, low + size - 1),))
            else:
                ranks += [low] * size
                piles = piles._replace(sets=piles.sets | 1 << low)
        uses, tally = _tally(ranks)
        found.setdefault(tally, Plan(tally, tuple(uses), piles, piles.fitting_ranks() * _EVERY_LEVEL))
    return list(found.values())
