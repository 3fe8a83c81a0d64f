"""Finding the ways in which a hand can lay a phase (R6)."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, islice, product

from tenfold.phase10.cards import COLOR, COLOR_NAMES, NUMBER, TOP, WILD, Card, points, without
from tenfold.phase10.phases import COLOR_GROUP, COLOR_RUN, PARITY, RUNS, SET, Group, Phase
from tenfold.phase10.piles import make_pile

Cards = tuple[Card, ...]
#: The cards of each group, in the phase's order.
Laying = tuple[Cards, ...]

#: Loose phases can be laid in thousands of ways, and a proposal must come at once.
_MOST_COMPARED = 200


def find_laying(hand: Sequence[Card], phase: Phase) -> Laying | None:
    """A laying with as few Wilds as can be and no extra cards, if there is any laying at all."""
    return next(layings(hand, phase), None)


def layings(hand: Sequence[Card], phase: Phase) -> Iterator[Laying]:
    """Every laying without extra cards, those with fewer Wilds first."""
    numbered = tuple(card for card in hand if NUMBER[card])
    wilds = hand.count(WILD)
    if len(numbered) + wilds < phase.size:
        return
    fewest = sum(_shortfall(group, numbered) for group in phase.groups)
    for spent in range(fewest, wilds + 1):
        yield from _lay(phase.groups, numbered, spent, set())


def propose(hand: Sequence[Card], phase: Phase, keep: int = 0) -> Laying | None:
    """A laying to offer a player: it saves Wilds, and takes along the numbered cards that fit.

    ``keep`` cards at least stay in the hand.
    """
    offers = [
        _extend(tuple(hand), phase, found, keep) for found in islice(layings(hand, phase), _MOST_COMPARED)
    ]

    def cost(laying: Laying) -> tuple[int, int, int]:
        laid = [card for cards in laying for card in cards]
        return laid.count(WILD), -len(laid), -points(laid)

    return min(offers, key=cost, default=None)


def _extend(hand: Cards, phase: Phase, laying: Laying, keep: int) -> Laying:
    left = without(hand, (card for cards in laying for card in cards))
    piles = []
    for group, cards in zip(phase.groups, laying, strict=True):
        pile = make_pile(group, cards)
        while len(left) > keep and (card := next((c for c in left if c != WILD and c in pile.takes), None)):
            pile, left = pile.plus(card), without(left, [card])
        piles.append(pile.cards)
    return tuple(piles)


def _shortfall(group: Group, numbered: Cards) -> int:
    """Never more than the Wilds that this group needs. It rules out most hands before any search."""
    if group.kind in RUNS:
        return _run_gaps(frozenset(map(NUMBER.__getitem__, numbered)), group.size)
    return max(0, group.size - max(map(len, _alike(group.kind, numbered)), default=0))


@cache
def _run_gaps(numbers: frozenset[int], size: int) -> int:
    return size - max(len(numbers.intersection(range(low, low + size))) for low in range(1, TOP - size + 2))


def _alike(kind: str, numbered: Cards) -> list[list[Card]]:
    """The cards, sorted into those that could share a set, a colour group or an even or odd group."""
    families: dict[object, list[Card]] = {}
    for card in numbered:
        family = COLOR[card] if kind == COLOR_GROUP else NUMBER[card] % 2 if kind == PARITY else NUMBER[card]
        families.setdefault(family, []).append(card)
    return list(families.values())


def _lay(groups: tuple[Group, ...], numbered: Cards, wilds: int, failed: set[object]) -> Iterator[Laying]:
    """Layings that spend exactly ``wilds`` Wilds. ``failed`` remembers dead ends."""
    if (len(groups), numbered, wilds) in failed:
        return
    found = False
    for spent in range(wilds + 1) if groups[1:] else [wilds]:
        for cards in _fillings(groups[0], numbered, spent):
            left = without(numbered, (card for card in cards if card != WILD))
            for rest in _lay(groups[1:], left, wilds - spent, failed) if groups[1:] else [()]:
                found = True
                yield (cards, *rest)
    if not found:
        failed.add((len(groups), numbered, wilds))


def _fillings(group: Group, numbered: Cards, wilds: int) -> Iterator[Cards]:
    """Ways to fill one group with exactly ``wilds`` Wilds and one numbered card at least."""
    kind, size = group
    if wilds >= size:
        return
    if kind in (SET, COLOR_GROUP, PARITY):
        for family in _alike(kind, numbered):
            for cards in dict.fromkeys(combinations(sorted(family), size - wilds)):
                yield cards + (WILD,) * wilds
        return
    for color in COLOR_NAMES if kind == COLOR_RUN else [""]:
        held: dict[int, list[Card]] = {}
        for card in dict.fromkeys(numbered):
            if color in ("", COLOR[card]):
                held.setdefault(NUMBER[card], []).append(card)
        for low in range(1, TOP - size + 2):
            run = range(low, low + size)
            for filled in combinations([number for number in run if number in held], size - wilds):
                yield from product(*(held[number] if number in filled else [WILD] for number in run))
