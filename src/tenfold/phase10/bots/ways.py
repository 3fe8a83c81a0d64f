"""How near a hand is to any phase: the ways in which its numbered cards count towards one, Wilds aside.

Unlike the solver, it also finds the ways that are one card further off, so that one search serves for every
discard. training/phase10/ways.h is its twin, and finds them in the same order.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from tenfold.core.chance import Chance
from tenfold.phase10.bots.masks import KIN, PLACES, Shape, bits, folded, kin_of, mask_of, run_shape
from tenfold.phase10.cards import COLOR_NAMES, DECK, HAND_SIZE, TOP, WILD
from tenfold.phase10.phases import Phase
from tenfold.rummy.cards import Card
from tenfold.rummy.groups import COLOR_RUN, ROWS, RUN, Group

#: One group, filled as far as the hand allows: the cards used, the cards that it wants, and its pile.
Fill = tuple[int, int, Shape]
#: The cards that count together, the cards that would add to them, and each group's fill.
Way = tuple[int, int, tuple[Fill, ...]]


class Ways(NamedTuple):
    #: The places that the nearest ways leave open.
    gaps: int
    nearest: list[Way]
    further: list[Way]
    #: The first bit of each card that one of the nearest ways can do without.
    spare: int


def lacking(hand: Sequence[Card], phases: Iterable[Phase]) -> int:
    """The fewest cards that this hand must gain to lay one of these phases."""
    cards = mask_of(hand)
    return max(0, min(find_ways(phase, cards, 0).gaps for phase in phases) - hand.count(WILD))


def aim(hand: Sequence[Card], phases: Sequence[Phase]) -> Phase:
    """The phase to build where there is a choice. An easy one can wait for a worse hand."""
    if len(phases) == 1:
        return phases[0]
    return min(phases, key=lambda phase: lacking(hand, [phase]) - 0.7 * _usually_lacking(phase))


@lru_cache(maxsize=256)
def _usually_lacking(phase: Phase) -> float:
    deck = Chance("usual", "hands").shuffled(DECK)
    hands = [deck[start : start + HAND_SIZE] for start in range(0, len(deck) - HAND_SIZE, HAND_SIZE)]
    return sum(lacking(hand, [phase]) for hand in hands) / len(hands)


@lru_cache(maxsize=128)
def find_ways(phase: Phase, cards: int, slack: int) -> Ways:
    """With a ``slack`` of 0, only the nearest."""
    groups = phase.groups
    counts = [_counts(group, cards) for group in groups]
    most = [min(max(filled), group.size) for filled, group in zip(counts, groups, strict=True)]
    # A first-come choice shows what can be reached, which rules out most other choices early.
    left = cards
    for group, filled in zip(groups, counts, strict=True):
        unused = filled if left == cards else _counts(group, left)
        left &= ~_fills(group.size, _targets(group)[1][unused.index(max(unused))], left)[0][0]
    needed, possible = (cards ^ left).bit_count() - slack, sum(most)
    loss = possible - needed

    found: dict[int, Way] = {0: (0, 0, ())}
    for group, filled, best in zip(groups, counts, most, strict=True):
        least, possible = max(best - loss, cards != 0), possible - best
        fills = [
            fill
            for count, shape in zip(filled, _targets(group)[1], strict=True)
            if count >= least
            for fill in _fills(group.size, shape, cards)
        ]
        found = _joined(found.values(), fills, groups, needed - possible)

    size = max(map(int.bit_count, found))
    nearest = [way for used, way in found.items() if used.bit_count() == size]
    further = [way for used, way in found.items() if used.bit_count() == size - 1] if slack else []
    kept = cards
    for used, _, _ in nearest:
        kept &= used
    return Ways(phase.size - size, nearest, further, folded(cards ^ kept))


def _joined(ways: Iterable[Way], fills: list[Fill], groups: Sequence[Group], least: int) -> dict[int, Way]:
    """Each way with each fill of its next group. Those that use the same cards become one."""
    found: dict[int, Way] = {}
    for before, wanted, earlier in ways:
        for fill in [fill for fill in fills if (before | fill[0]).bit_count() >= least]:
            used, wants = before | fill[0], wanted | fill[1]
            # A card that two groups share leaves a gap in whichever goes without it.
            if shared := before & fill[0]:
                for (kind, _), (own, _, _) in zip(groups, (*earlier, fill), strict=False):
                    wants |= kin_of(kind, shared & own)
            twin = found.get(used)
            found[used] = (used, wants | twin[1], twin[2]) if twin else (used, wants, (*earlier, fill))
    return found


def _counts(group: Group, cards: int) -> list[int]:
    """For each of a group's targets, how many of the cards could go in it."""
    if group.kind in ROWS:
        cards = folded(cards)
    if group.kind == RUN:
        cards = (cards | cards >> TOP | cards >> 2 * TOP | cards >> 3 * TOP) & (1 << TOP) - 1
    return [(cards & span).bit_count() for span in _targets(group)[0]]


def _fills(size: int, shape: Shape, cards: int) -> list[Fill]:
    if not shape.places:
        held = cards & shape.fits
        if held.bit_count() > size:
            return [(sum(chosen), 0, shape) for chosen in combinations(bits(held), size)]
        return [(held, shape.fits if held.bit_count() < size else 0, shape)]
    wants, only, choices = 0, 0, [0]
    for place in shape.places[shape.low : shape.high + 1]:
        if not (held := cards & place):
            wants |= place
        elif held & held - 1:
            choices = [chosen | bit for chosen in choices for bit in bits(held)]
        else:
            only |= held
    return [(only | chosen, wants, shape) for chosen in choices]


@cache
def _targets(group: Group) -> tuple[list[int], list[Shape]]:
    """The piles that a group could become: the cards that belong in each, and its shape."""
    kind, size = group
    if kind not in ROWS:
        families = list(dict.fromkeys(KIN[kind].values()))
        return families, list(map(Shape, families))
    starts = [
        (color, low)
        for color in (COLOR_NAMES if kind == COLOR_RUN else [""])
        for low in range(TOP - size + 1)
    ]
    spans = [sum(PLACES[color][low : low + size]) for color, low in starts]
    return spans, [run_shape(color, low, low + size - 1) for color, low in starts]
