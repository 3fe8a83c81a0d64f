"""Finding the ways in which a hand can lay a phase."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice

from tenfold.phase10.cards import BIT, PACK, WILD, make_pile, points
from tenfold.phase10.phases import Phase
from tenfold.phase10.view import View
from tenfold.rummy.aids import Progress, progress_of
from tenfold.rummy.cards import Card, Cards, without
from tenfold.rummy.groups import ROWS
from tenfold.rummy.solver import nearest, solver

#: The cards of each group, in the phase's order.
Laying = tuple[Cards, ...]

#: Loose phases can be laid in thousands of ways, and a proposal must come at once.
_MOST_COMPARED = 200


def layings(hand: Sequence[Card], phase: Phase) -> Iterator[Laying]:
    """Every laying without extra cards, those with fewer Wilds first."""
    return solver(PACK, phase.groups).layings(hand)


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


#: A hand is asked about again at each move until its next turn.
_proposed = lru_cache(maxsize=2048)(propose)


def progress(view: View, phase: Phase) -> Progress:
    """How near the hand is to a phase, and the nearest way to fill each of its groups."""
    if offer := _proposed(view.hand, phase, int(view.rules.must_discard)):
        return progress_of(0, [[(card, True) for card in cards] for cards in offer], [])
    lacks, wants, places = nearest(solver(PACK, phase.groups), view.hand)
    return progress_of(lacks, places, [0] if view.discard and BIT[view.discard] & wants else [])


def _extend(hand: Cards, phase: Phase, laying: Laying, keep: int) -> Laying:
    left = without(hand, (card for cards in laying for card in cards))
    piles = list(map(make_pile, phase.groups, laying))
    # Runs go first, since a card that a run takes opens the way for another.
    for index in sorted(range(len(piles)), key=lambda index: piles[index].kind not in ROWS):
        while len(left) > keep and (fits := [c for c in left if c != WILD and c in piles[index].fits]):
            piles[index], left = piles[index].plus(fits[0]), without(left, fits[:1])
    return tuple(pile.cards for pile in piles)
