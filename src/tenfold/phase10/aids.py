"""How near a hand is to a phase, and the nearest way to fill each of its groups."""

from functools import lru_cache

from tenfold.phase10.cards import NUMBERED, SKIP, WILD, Card
from tenfold.phase10.layings import Laying, find_laying, propose
from tenfold.phase10.phases import RUNS, Phase
from tenfold.phase10.piles import make_pile
from tenfold.phase10.view import View
from tenfold.rummy.aids import Progress, Slot


def progress(view: View, phase: Phase) -> Progress:
    lacks, laying = nearest(view.hand, phase)
    offer = None if lacks else propose(view.hand, phase, keep=int(view.rules.must_discard))
    wilds, slots = view.hand.count(WILD), list[list[Slot]]()
    for group, cards in zip(phase.groups, offer or laying, strict=True):
        pile = make_pile(group, cards)
        slots.append([])
        for place, card in enumerate(cards):
            wilds -= card == WILD
            held = card != WILD or wilds >= 0
            if not held and group.kind in RUNS:
                card = f"{pile.suit or 'R'}{pile.low + place}"
            elif not held:
                card = next(other for other in NUMBERED if other in pile.fits)
            slots[-1].append({"card": card, "held": held})
    top = view.discard
    helps = lacks and top and top != SKIP and nearest((*view.hand, top), phase)[0] < lacks
    return {
        "open": True,
        "lacks": lacks,
        "cards": [slot["card"] for group in slots for slot in group if slot["held"]],
        "groups": [list(cards) for cards in offer] if offer else None,
        "slots": slots,
        "takes": [0] if helps else [],
    }


@lru_cache(maxsize=4096)
def nearest(hand: tuple[Card, ...], phase: Phase) -> tuple[int, Laying]:
    """The fewest cards that the hand lacks, and a laying in which extra Wilds stand for them."""
    for lacks in range(phase.size):
        if laying := find_laying(hand + (WILD,) * lacks, phase):
            return lacks, laying
    # Too few numbered cards to start each group.
    lacks, laying = nearest((*hand, NUMBERED[len(hand)]), phase)
    return lacks + 1, laying
