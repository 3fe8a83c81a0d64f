"""How near a hand is to any phase: which cards count towards it, and which would help."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from tenfold.core.chance import Chance
from tenfold.phase10.cards import COLOR, COLOR_NAMES, DECK, HAND_SIZE, NUMBER, NUMBERED, TOP, WILD, Card
from tenfold.phase10.phases import COLOR_GROUP, COLOR_RUN, PARITY, RUNS, Group, Phase
from tenfold.phase10.piles import fitting

Kinds = frozenset[Card]


class _Target(NamedTuple):
    """One pile that a group could become."""

    #: Which cards fill a place, and how many such places there are.
    places: tuple[tuple[Kinds, int], ...]
    takes: Kinds


class Core(NamedTuple):
    """A largest choice of numbered cards that count towards a phase together."""

    #: Bit i stands for the hand's card i.
    used: int
    #: Numbered cards that would make it larger.
    wants: Kinds
    #: Cards that would hit on its piles once they are laid.
    takes: Kinds


def lacking(hand: Sequence[Card], phases: Iterable[Phase]) -> int:
    """The fewest cards that this hand must gain to lay one of these phases."""
    return min(short_of(hand, phase, cores(hand, phase)[0]) for phase in phases)


def aim(hand: Sequence[Card], phases: Sequence[Phase]) -> Phase:
    """The phase to build where there is a choice. An easy one can wait for a worse hand."""
    if len(phases) == 1:
        return phases[0]
    return min(phases, key=lambda phase: lacking(hand, [phase]) - 0.7 * _usually_lacking(phase))


@lru_cache(maxsize=64)
def _usually_lacking(phase: Phase) -> float:
    deck = Chance("usual", "hands").shuffled(DECK)
    hands = [deck[start : start + HAND_SIZE] for start in range(0, len(deck) - HAND_SIZE, HAND_SIZE)]
    return sum(lacking(hand, [phase]) for hand in hands) / len(hands)


def short_of(hand: Sequence[Card], phase: Phase, core: Core) -> int:
    return max(0, phase.size - core.used.bit_count() - hand.count(WILD))


def cores(hand: Sequence[Card], phase: Phase) -> list[Core]:
    """Every core of the hand. There is one at least, and all are the same size."""
    fillings = [list(_fillings(hand, group)) for group in phase.groups]
    # A first-come choice shows what size can be reached, which rules out most other choices early.
    reached = 0
    for choices in fillings:
        reached = max((reached | used for used, _ in choices), key=int.bit_count)
    most = [max(used.bit_count() for used, _ in choices) for choices in fillings]

    found = {0: Core(0, frozenset(), frozenset())}
    for index, choices in enumerate(fillings):
        needed = reached.bit_count() - sum(most[index + 1 :])
        earlier, found = found, {}
        for before, (used, target) in product(earlier.values(), choices):
            both = before.used | used
            if both.bit_count() >= needed:
                own = [card for place, card in enumerate(hand) if (used & ~before.used) >> place & 1]
                gaps = [kinds for kinds, count in target.places if sum(map(kinds.__contains__, own)) < count]
                twin = found.get(both, before._replace(takes=before.takes | target.takes))
                found[both] = Core(both, twin.wants.union(before.wants, *gaps), twin.takes)
    size = max(map(int.bit_count, found))
    return [core for used, core in found.items() if used.bit_count() == size]


def _fillings(hand: Sequence[Card], group: Group) -> Iterator[tuple[int, _Target]]:
    """Each pile that the group could become, filled as far as the hand allows in each possible way."""
    holders: dict[Kinds, list[int]] = {}
    for target in _targets(group):
        ways = [0]
        for kinds, count in target.places:
            if kinds not in holders:
                holders[kinds] = [1 << place for place, card in enumerate(hand) if card in kinds]
            if held := holders[kinds]:
                picks = list(map(sum, combinations(held, min(count, len(held)))))
                ways = [way | pick for way in ways for pick in picks]
        for way in ways:
            yield way, target


@lru_cache(maxsize=64)
def _targets(group: Group) -> list[_Target]:
    kind, size = group
    colors = list(COLOR_NAMES) if kind in (COLOR_GROUP, COLOR_RUN) else [""]
    if kind in RUNS:
        return [
            _Target(
                tuple((_numbered(number, color), 1) for number in range(low, low + size)),
                fitting(kind, low, low + size - 1, color),
            )
            for color in colors
            for low in range(1, TOP - size + 2)
        ]
    values = {COLOR_GROUP: range(1), PARITY: range(2)}.get(kind, range(1, TOP + 1))
    families = [fitting(kind, value, value, color) for color in colors for value in values]
    return [_Target(((family - {WILD}, size),), family) for family in families]


def _numbered(number: int, color: str) -> Kinds:
    return frozenset(card for card in NUMBERED if NUMBER[card] == number and color in ("", COLOR[card]))
