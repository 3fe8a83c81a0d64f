"""Groups on the table, with the Ten Locks deck."""

from functools import cache, partial

from tenfold.phase10.cards import PACK, Card
from tenfold.rummy import piles
from tenfold.rummy.piles import HIGH as HIGH
from tenfold.rummy.piles import LOW as LOW
from tenfold.rummy.piles import Pile as Pile

make_pile = partial(piles.lay, PACK)
arrange = partial(piles.arrange, PACK, place_spare_wilds=False)


@cache
def fitting(kind: str, low: int, high: int, color: str) -> frozenset[Card]:
    """The cards that can be hit on a pile of this shape."""
    return frozenset(PACK.cards_in(piles.fitting(PACK, kind, low, high - low + 1, color, False)))
