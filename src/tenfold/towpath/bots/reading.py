"""What a player can work out from the table: which cards are still to come, and what a rival is after."""

from itertools import chain

from tenfold.rummy.cards import Card
from tenfold.rummy.groups import CHAIN, LOAD, RUN, SET
from tenfold.towpath.cards import BIT, DUCK, GOODS, NUMBER, NUMBERED, cards_in, mask_of
from tenfold.towpath.plays import table_of, takes
from tenfold.towpath.view import View

_NUMBERED = mask_of(NUMBERED)


def known_cards(view: View, seat: int) -> list[Card]:
    """The cards that another seat was seen to take and has not parted with, or all of an open hand."""
    if view.open_hands:
        return list(view.open_hands[seat])
    held: list[Card] = []
    # What a boat took before it delivered is mostly on its deck now, and what it took since, on a pile.
    for event in () if view.piles[seat] else view.history:
        if event.seat != seat:
            continue
        if event.action == "take" and event.card:
            held.append(event.card)
        elif event.action == "discard" and event.card in held:
            held.remove(event.card)
    return held


class Unseen:
    """The cards that this seat cannot place: the stock, and the secret part of other hands."""

    def __init__(self, view: View) -> None:
        others = [known_cards(view, seat) for seat in range(view.rules.players) if seat != view.seat]
        laid = [pile.cards for piles in view.piles for pile in piles]
        seen = list(chain(view.hand, *view.covered, *others, *laid))
        once = twice = 0
        for bit in map(BIT.__getitem__, seen):
            twice |= once & bit
            once |= bit
        self.total = max(1, 2 * len(NUMBERED) + view.rules.ducks - len(seen))
        self._ducks = view.rules.ducks - seen.count(DUCK)
        self._once, self._twice = _NUMBERED & ~twice, _NUMBERED & ~once

    def count(self, mask: int) -> int:
        ducks = self._ducks if mask & BIT[DUCK] else 0
        return (mask & self._once).bit_count() + (mask & self._twice).bit_count() + ducks


class Appetite:
    """How likely the next player is to have a use for each card, from 0 to 1."""

    def __init__(self, view: View) -> None:
        self.seat = seat = (view.seat + 1) % view.rules.players
        self._kinds = {group.kind for order in view.board for group in order.groups}
        self._held = [card for card in known_cards(view, seat) if card != DUCK]
        self._thrown = [e.card for e in view.history if e.seat == seat and e.action == "discard" and e.card]
        #: The mask of what it wants, where that is no guess.
        self.certain: int | None = None
        if view.ends_hand:
            self.certain = 0
        elif view.piles[seat]:
            self.certain = takes(table_of(view))
        elif view.open_hands:
            theirs = view._replace(seat=seat, hand=view.open_hands[seat])
            reaches = [theirs.reach(order) for order in theirs.open_orders()]
            nearest = min((reach.lacks for reach in reaches), default=0)
            wanted = {card for reach in reaches if reach.lacks == nearest for card in cards_in(reach.wants)}
            self.certain = sum(map(BIT.__getitem__, wanted))

    def __call__(self, card: Card | None) -> float:
        if card is None:
            return 0.0
        if self.certain is not None:
            return float(bool(self.certain & BIT[card]))
        if card == DUCK:
            return 0.95
        liking = 0.18 + sum(0.3 * self.kinship(card, other) for other in self._held)
        for other in self._thrown[-4:]:
            liking *= 0.2 if other == card else 1 - 0.45 * self.kinship(card, other)
        return min(liking, 0.85)

    def kinship(self, card: Card, other: Card) -> float:
        """How well two cards go together under the orders on the board."""
        apart, same_goods = abs(NUMBER[card] - NUMBER[other]), GOODS[card] == GOODS[other]
        bonds = {
            SET: 1.0 * (apart == 0),
            LOAD: 1.0 * same_goods,
            CHAIN: same_goods * {1: 0.9, 2: 0.7, 3: 0.4}.get(apart, 0.0),
            RUN: 0.15 * (apart in (1, 2)),
        }
        return max(bonds[kind] for kind in self._kinds)
