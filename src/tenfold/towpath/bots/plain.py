"""The ``normal`` and ``easy`` computers. With no style, ``normal`` is the yardstick: keep it plain."""

from collections.abc import Sequence
from typing import TypeVar

from tenfold.core.chance import Chance
from tenfold.rummy.cards import Card
from tenfold.rummy.solver import Reach
from tenfold.rummy.state import DRAW
from tenfold.towpath.bots.reading import Appetite, Unseen
from tenfold.towpath.bots.styles import Style
from tenfold.towpath.cards import BIT, DUCK
from tenfold.towpath.moves import Deliver, Discard, Draw, Move, Take
from tenfold.towpath.plays import table_of, takes
from tenfold.towpath.view import View

T = TypeVar("T")

#: A favourite order seems this many cards nearer than it is.
_FONDNESS = 1.5


class Plain:
    """Heads for the nearest order. ``lapses`` is the percentage of choices to which it pays no attention."""

    def __init__(self, seed: str, style: Style, lapses: int = 0) -> None:
        self.seed, self.style, self.lapses = seed, style, lapses

    def moves(self, view: View) -> Sequence[Move]:
        return [self._move(view)]

    def _move(self, view: View) -> Move:
        # Chance comes from the position, so the same view always gets the same move.
        chance = Chance(self.seed, view.round, len(view.history), *view.hand)
        careless = chance.below(100) < self.lapses
        if careless and view.stage == DRAW:
            return Draw()
        reaches = {order: view.reach(order) for order in view.open_orders()}
        if view.stage == DRAW:
            return self._begin(view, reaches)
        if view.piles[view.seat]:
            if add := min(view.adds(), key=lambda add: add.card == DUCK, default=None):
                return add
        elif delivery := self._delivery(view, reaches):
            return delivery
        card = _any(self._least_missed(view, reaches, careless), chance)
        return Discard(card, _any(self._wharves(view), chance))

    def _distances(
        self, view: View, reaches: dict[int, Reach], nearer: int = 0, lost: int = 0
    ) -> list[tuple[float, int]]:
        """How far each order seems once a card is gained or lost: nearest first, then heaviest."""
        favourite = self.style.favourite if view.turns_left else None
        return sorted(
            (
                reach.lacks
                - bool(reach.wants & nearer)
                + bool(reach.needs & lost)
                - _FONDNESS * (order == favourite),
                -order,
            )
            for order, reach in reaches.items()
        )

    def _begin(self, view: View, reaches: dict[int, Reach]) -> Move:
        tops = {wharf: BIT[card] for wharf, card in enumerate(view.wharves) if card}
        if view.piles[view.seat]:
            fitting = takes(table_of(view))
            return next((Take(wharf) for wharf, bit in tops.items() if bit & fitting), Draw())
        if not reaches:
            return Draw()
        after = {wharf: self._distances(view, reaches, nearer=bit) for wharf, bit in tops.items()}
        best = min(after, key=after.__getitem__)
        return Take(best) if after[best][0][0] < self._distances(view, reaches)[0][0] else Draw()

    def _delivery(self, view: View, reaches: dict[int, Reach]) -> Deliver | None:
        if all(reach.lacks for reach in reaches.values()):
            return None
        ready = {move.order: move for move in view.deliveries()}
        if self.style.hasty and self.style.favourite in ready:
            return ready[self.style.favourite]
        patient = not self.style.hasty and self.style.favourite is not None
        if patient and -self._distances(view, reaches)[0][1] not in ready:
            return None
        return ready[max(ready)]

    def _least_missed(self, view: View, reaches: dict[int, Reach], careless: bool) -> list[Card]:
        cards = [card for card in dict.fromkeys(view.hand) if card != DUCK] or [DUCK]
        if not reaches:
            return cards
        unseen = Unseen(view) if self.style.counts else None

        def missed(card: Card) -> tuple[float, ...]:
            distances = self._distances(view, reaches, lost=BIT[card])
            if careless:
                return distances[0][:1]
            regret = (*distances[0], sum(distance for distance, _ in distances))
            if unseen is None:
                return regret
            hopes = [way.wants for way in reaches[-distances[0][1]].ways if card not in way.cards]
            return (*regret, -max(map(unseen.count, hopes), default=0))

        regrets = {card: missed(card) for card in cards}
        least = min(regrets.values())
        return [card for card in cards if regrets[card] == least]

    def _wharves(self, view: View) -> Sequence[int]:
        if not self.style.covers:
            return range(len(view.covered))
        wanted = list(map(Appetite(view), view.wharves))
        return [wharf for wharf, appeal in enumerate(wanted) if appeal == max(wanted)]


def _any(things: Sequence[T], chance: Chance) -> T:
    return things[chance.below(len(things))]
