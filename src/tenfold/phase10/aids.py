"""How near a hand is to a phase, and the nearest way to fill each of its groups."""

from collections.abc import Sequence

from tenfold.phase10.cards import BIT, PACK
from tenfold.phase10.layings import propose
from tenfold.phase10.phases import Phase
from tenfold.phase10.view import View
from tenfold.rummy.aids import Progress
from tenfold.rummy.solver import nearest, solver


def progress(view: View, phase: Phase) -> Progress:
    if offer := propose(view.hand, phase, keep=int(view.rules.must_discard)):
        lacks, wants = 0, 0
        places: Sequence[Sequence[tuple[str, bool]]] = [[(card, True) for card in cards] for cards in offer]
    else:
        lacks, wants, places = nearest(solver(PACK, phase.groups), view.hand)
    return {
        "open": True,
        "lacks": lacks,
        "cards": [card for slots in places for card, held in slots if held],
        "groups": [list(cards) for cards in offer] if offer else None,
        "slots": [[{"card": card, "held": held} for card, held in slots] for slots in places],
        "takes": [0] if view.discard and BIT[view.discard] & wants else [],
    }
