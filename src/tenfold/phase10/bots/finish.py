"""How near a hand is to laying and going out in one turn, which leaves a rival no time to lay."""

from collections.abc import Sequence
from typing import NamedTuple

from tenfold.phase10.bots.masks import Shape
from tenfold.phase10.bots.ways import Ways
from tenfold.phase10.cards import TOP


class Finish(NamedTuple):
    #: The cards that the hand must still gain.
    needs: int
    #: Whether it needs so few only by a way that is further from the phase.
    roundabout: bool
    #: The cards that would lower ``needs``, those that would lower it by two, and the next best ways'.
    helps: int
    doubles: int
    later: int


#: Spare cards once hit: those left, those that made a run grow, what then fits, and each open end of a run
#: with the place beyond it.
_Hit = tuple[int, int, int, list[tuple[int, int]]]


class Finishes:
    """The hits that follow each way are worked out once, since most discards change none of them."""

    def __init__(self, ways: Ways, table: Sequence[Shape], cards: int, wilds: int) -> None:
        self._cards, self._ways = cards, []
        for further, found in enumerate((ways.nearest, ways.further)):
            gaps = ways.gaps + further - wilds
            for used, wants, fills in found:
                shapes = [*table, *[fill[2] for fill in fills]]
                self._ways.append((used, wants, further, gaps, shapes, _hit(shapes, cards & ~used, -gaps)))

    def without(self, gone: int, skips: int) -> Finish:
        """``gone`` is the bit of a card that is discarded, or 0."""
        helps, doubles, fewest, nearest = [0] * 13, [0] * 13, 11, 11
        for used, wants, further, gaps, shapes, hit in self._ways:
            if used & gone:
                continue
            left, _, fit, ends = _hit(shapes, self._cards & ~used & ~gone, -gaps) if hit[1] & gone else hit
            left &= ~gone
            if (needs := left.bit_count() + skips) > gaps:
                helps[needs] |= wants | fit
            else:
                needs = gaps
                helps[needs] |= wants
            if needs <= fewest:
                fewest = needs
                nearest = nearest if further else needs
                for end, beyond in ends:
                    if left & beyond:
                        doubles[needs] |= end
        return Finish(fewest, nearest > fewest, helps[fewest], doubles[fewest], helps[fewest + 1])


def _hit(shapes: Sequence[Shape], spare: int, wilds: int) -> _Hit:
    """Spare Wilds bridge a gap of one."""
    loose = fit = grown = 0
    for fits, places, _, _ in shapes:
        loose |= 0 if places else fits
    ends = []
    for _, places, low, high in shapes:
        for rank, step in ((low - 1, -1), (high + 1, 1)) if places else ():
            while 0 <= rank < TOP:
                held, place = spare & places[rank], places[rank]
                rank += step
                if held:
                    grown |= held
                    spare ^= held & -held
                    continue
                beyond = places[rank] if 0 <= rank < TOP else 0
                if wilds <= 0 or not spare & ~loose & beyond:
                    fit |= place
                    ends.append((place, beyond))
                    break
                wilds -= 1
    return spare & ~loose, grown, loose | fit, ends
