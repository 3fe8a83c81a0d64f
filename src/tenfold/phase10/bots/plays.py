"""What a hand can put on the table in one turn: a laying, and the hits that follow one another."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from tenfold.phase10.cards import NUMBER, WILD, make_pile, points
from tenfold.phase10.layings import layings
from tenfold.phase10.moves import hit_text, lay_text
from tenfold.phase10.phases import Phase
from tenfold.phase10.view import View
from tenfold.rummy.cards import Card, without
from tenfold.rummy.groups import ROWS, RUN, SET
from tenfold.rummy.piles import HIGH, LOW, Pile

Cards = tuple[Card, ...]
#: A pile with its owner's seat and its place among that seat's piles.
Placed = tuple[int, int, Pile]

# Loose phases and crowded tables allow thousands of plays that hardly differ.
_MOST_LAYINGS_SEEN = 300
_MOST_LAYINGS = 24
_MOST_RUN_HITS = 200


class Play(NamedTuple):
    """A turn so far: the moves since the draw, and how they leave the hand and the table."""

    moves: tuple[str, ...]
    hand: Cards
    table: tuple[Placed, ...]
    down: bool
    #: The one that these moves lay.
    phase: Phase | None = None

    @classmethod
    def start(cls, view: View, hand: Cards) -> "Play":
        table = tuple(
            (seat, index, pile) for seat, piles in enumerate(view.piles) for index, pile in enumerate(piles)
        )
        return cls((), hand, table, bool(view.piles[view.seat]))

    @property
    def goes_out(self) -> bool:
        """A last card is always discarded, never hit: that goes out under every house rule."""
        return self.down and len(self.hand) <= 1

    @property
    def takes(self) -> frozenset[Card]:
        """The cards that fit some pile."""
        return frozenset().union(*(pile.fits for _, _, pile in self.table))

    def burden(self) -> tuple[int, int]:
        return len(self.hand), points(self.hand)

    def hit(self, card: Card, place: int, end: str | None = None) -> "Play":
        if self.goes_out:
            return self
        seat, index, pile = self.table[place]
        move = hit_text(card, seat, index, end if pile.ends(card)[1:] else None)
        table = (*self.table[:place], (seat, index, pile.plus(card, end)), *self.table[place + 1 :])
        return Play((*self.moves, move), without(self.hand, [card]), table, True, self.phase)


def laid(view: View, start: Play) -> Iterator[Play]:
    """Layings that differ in what they leave or will take, those with fewer Wilds first."""
    for phase in view.layable:
        yield from islice(_laid(view, start, phase), _MOST_LAYINGS)


def _laid(view: View, start: Play, phase: Phase) -> Iterator[Play]:
    seen = set[object]()
    # Among plain sets and runs, the piles' shapes say which numbers are left, and colours don't matter.
    kinds = {pile.kind for _, _, pile in start.table} | {group.kind for group in phase.groups}
    plain = kinds <= {SET, RUN}
    for laying in islice(layings(start.hand, phase), _MOST_LAYINGS_SEEN):
        if plain:
            if (numbers := tuple([NUMBER[card] for cards in laying for card in cards])) in seen:
                continue
            seen.add(numbers)
        piles = list(map(make_pile, phase.groups, laying))
        left = without(start.hand, (card for cards in laying for card in cards))
        loose = [card for card in left if not any(card in p.fits for p in piles if p.kind not in ROWS)]
        alike = tuple(pile.fits for pile in piles), left.count(WILD), () if plain else tuple(loose)
        if alike not in seen:
            seen.add(alike)
            table = start.table + tuple((view.seat, index, pile) for index, pile in enumerate(piles))
            yield Play(
                (lay_text(laying, phase.number if view.rules.any_order else None),), left, table, True, phase
            )


def hits(start: Play) -> Iterator[Play]:
    """Ways to hit. Cards for runs and Wilds may be held back; nothing is gained by holding the others."""
    for play in islice(_run_hits(start, set()), _MOST_RUN_HITS):
        for place, (_, _, pile) in enumerate(play.table):
            if pile.kind not in ROWS:
                for card in play.hand:
                    if card != WILD and card in pile.fits:
                        play = play.hit(card, place)
        yield play
        if WILD in play.hand and not play.goes_out:
            yield from _wild_hits(play)


def _run_hits(play: Play, seen: set[object]) -> Iterator[Play]:
    """Every way to add numbered cards to runs, with Wilds to bridge the gaps. The longest come first."""
    state = play.hand, tuple(pile.fits for _, _, pile in play.table)
    if state in seen:
        return
    seen.add(state)
    wilds = play.hand.count(WILD)
    for place, (_, _, pile) in enumerate(() if play.goes_out else play.table):
        if pile.kind in ROWS:
            for card in dict.fromkeys(play.hand):
                number = NUMBER[card]
                end, gap = (
                    (LOW, pile.low - number - 1) if number < pile.low else (HIGH, number - pile.high - 1)
                )
                if number and 0 <= gap <= wilds and card.startswith(pile.suit):
                    longer = play
                    for added in (WILD,) * gap + (card,):
                        longer = longer.hit(added, place, end)
                    yield from _run_hits(longer, seen)
    yield play


def _wild_hits(play: Play) -> Iterator[Play]:
    """Ways to be rid of the Wilds: on a pile that they don't change, or starting at each end of a run."""
    spots = list(_wild_spots(play.table))
    for first in [spot for spot in spots if not spot[1]][:1] + [spot for spot in spots if spot[1]]:
        rid = play
        for place, end in (first, *spots):
            while WILD in rid.hand and not rid.goes_out and (place, end) in _wild_spots(rid.table):
                rid = rid.hit(WILD, place, end)
        yield rid


def _wild_spots(table: Sequence[Placed]) -> Iterator[tuple[int, str | None]]:
    for place, (_, _, pile) in enumerate(table):
        for end in pile.ends(WILD) if pile.kind in ROWS else [None]:
            yield place, end
