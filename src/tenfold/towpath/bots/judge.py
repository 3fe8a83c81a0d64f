"""The ways to play a turn, each with its chance of winning. ``hard`` and the coach both go by these."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from math import log
from typing import NamedTuple

from tenfold.rummy.cards import Card, Cards, put, without
from tenfold.rummy.solver import Reach
from tenfold.rummy.state import DRAW, PLAY
from tenfold.towpath.bots.reading import Unseen
from tenfold.towpath.bots.scene import Needs, Scene
from tenfold.towpath.bots.standing import chance
from tenfold.towpath.bots.wants import Wants
from tenfold.towpath.cards import BIT, CARDS, DUCK, GOODS
from tenfold.towpath.moves import Discard, Draw, Move, Take
from tenfold.towpath.plays import Unloading, proposals, table_of, takes, unload
from tenfold.towpath.view import View

#: How many of a hand's cards are weighed as discards, and how many ways to deliver one order.
_DISCARDS, _DELIVERIES = 5, 8


class Plan(NamedTuple):
    """The rest of a turn, or just a draw from the stock."""

    moves: tuple[Move, ...]
    #: The log-odds of winning the game.
    odds: float
    #: The position that it leads to, and what the hand then lacks, if it has another turn.
    scene: Scene
    needs: Needs

    @property
    def chance(self) -> float:
        return chance(self.odds)


class Judge:
    """For the seat whose turn it is. One judge serves all the views of that turn."""

    def __init__(self, view: View) -> None:
        self._wants = Wants(view)

    def plans(self, view: View) -> list[Plan]:
        """Those worth a thought. :meth:`discards` weighs any others."""
        if view.stage != DRAW:
            return list(self._endings(view))
        draw, *others = self._beginnings(view)
        # In a hand's very last turn the other plans are exact, and an estimate can't be set beside them.
        return [
            draw if others[-1].scene.slope or view.turns_left else draw._replace(odds=self._last_draw(view)),
            *others,
        ]

    def discards(self, view: View, cards: Sequence[Card], before: tuple[Move, ...] = ()) -> Iterator[Plan]:
        """Ending the turn now with each of these cards, on each wharf. With no cards left, ending it bare."""
        scene = Scene(view, self._wants)
        if not view.hand:
            yield Plan(before, scene.odds(scene.held((), {}), view.covered), scene, {})
        reaches = {order: view.reach(order) for order in view.open_orders()} if scene.turns else {}
        for card in cards:
            kept = without(view.hand, [card])
            needs = {order: _need_without(view, order, reach, card, kept) for order, reach in reaches.items()}
            held = scene.held(kept, needs)
            for wharf, lying in enumerate(view.covered):
                odds = scene.odds(held, put(view.covered, wharf, (*lying, card)))
                yield Plan((*before, Discard(card, wharf)), odds, scene, needs)

    def _last_draw(self, view: View) -> float:
        """The log-odds of a draw, worked out card by card. Most cards come to the same."""
        reaches = [view.reach(order) for order in view.open_orders()]
        laying = view.piles[view.seat] or any(not reach.lacks for reach in reaches)
        unseen, outcomes, alike = Unseen(view), Counter[float](), dict[Card | None, float]()
        for card in filter(lambda card: unseen.count(BIT[card]), CARDS):
            completes = any(reach.lacks == 1 and reach.wants & BIT[card] for reach in reaches)
            earns = laying and (view.caller is None or GOODS[card] == view.rules.prized or card == DUCK)
            if (kind := card if completes or earns else None) not in alike:
                alike[kind] = best_of(self._endings(holding(view, card))).odds
            outcomes[alike[kind]] += unseen.count(BIT[card])
        if len(outcomes) < 2:
            return next(iter(outcomes), 0)
        mean = sum(chance(odds) * copies for odds, copies in outcomes.items()) / outcomes.total()
        return log(mean / (1 - mean))

    def _beginnings(self, view: View) -> Iterator[Plan]:
        scene = Scene(view, self._wants)
        needs = {order: view.reach(order)[:2] for order in view.open_orders()}
        yield Plan((Draw(),), scene.odds(scene.held(view.hand, needs), view.covered), scene, needs)
        helpful = BIT[DUCK] | takes(table_of(view)) * bool(view.piles[view.seat])
        for _, helps in needs.values():
            helpful |= helps
        can_lay, unchanged = view.piles[view.seat] or not all(lacks for lacks, _ in needs.values()), None
        for wharf, (*under, card) in enumerate(view.covered):
            after = holding(view, card)._replace(covered=put(view.covered, wharf, tuple(under)))
            if (helps := helpful & BIT[card]) or can_lay:
                for plan in self._endings(after, None if helps else [card]):
                    yield plan._replace(moves=(Take(wharf), *plan.moves))
                continue
            # A card that is no help may still be worth moving, to cover another. The hand stays as it is.
            if unchanged is None:
                scene = Scene(after, self._wants)
                unchanged = scene.held(view.hand, needs)
            for onto, lying in enumerate(after.covered):
                odds = scene.odds(unchanged, put(after.covered, onto, (*lying, card)))
                yield Plan((Take(wharf), Discard(card, onto)), odds, scene, needs)

    def _endings(self, view: View, only: Cards | list[Card] | None = None) -> Iterator[Plan]:
        if view.piles[view.seat]:
            yield from self._after(view, (), unload(view.hand, table_of(view)))
            return
        yield from self.discards(view, only or _spare_cards(view))
        for order in view.open_orders():
            for offer in islice(proposals(view, order), _DELIVERIES):
                delivered = view._replace(
                    delivered=put(view.delivered, view.seat, order),
                    miles=put(view.miles, view.seat, view.miles[view.seat] + offer.miles),
                )
                yield from self._after(delivered, (offer.move,), offer.then)

    def _after(self, view: View, before: tuple[Move, ...], done: Unloading) -> Iterator[Plan]:
        places = sorted(done.table)
        piles = tuple(
            tuple(done.table[place] for place in places if place[0] == seat)
            for seat in range(len(view.piles))
        )
        after = view._replace(hand=done.left, piles=piles)
        return self.discards(after, list(dict.fromkeys(done.left)), (*before, *done.adds))


def best_of(plans: Iterable[Plan], liking: Callable[[Plan], float] = lambda plan: 0) -> Plan:
    """``liking`` is in miles. Once the game is settled either way, the best plan makes what miles it can."""

    def worth(plan: Plan) -> tuple[float, int, int]:
        after = plan.scene.view
        return plan.odds + plan.scene.slope * liking(plan), after.miles[after.seat], -len(after.hand)

    return max(plans, key=worth)


def holding(view: View, card: Card) -> View:
    """A view from before a draw, as it would be once that card had come."""
    return view._replace(stage=PLAY, hand=(*view.hand, card), drawn=card)


def _spare_cards(view: View) -> list[Card]:
    reaches = [view.reach(order) for order in view.open_orders()]

    def cost(card: Card) -> float:
        needed = sum(0.4**reach.lacks for reach in reaches if reach.needs & BIT[card])
        return needed + (card == DUCK)

    cards = sorted(set(view.hand), key=lambda card: (cost(card), card))
    return [card for rank, card in enumerate(cards) if rank < _DISCARDS or not cost(card)]


def _need_without(view: View, order: int, reach: Reach, card: Card, kept: Cards) -> tuple[int, int]:
    """Most of these follow from the whole hand's ways, which spares the solver."""
    if card == DUCK or reach.needs & BIT[card]:
        return view.reach(order, kept)[:2]
    helps, copies = 0, kept.count(card)
    for way in reach.ways:
        if way.cards.count(card) <= copies:
            helps |= way.wants
    return reach.lacks, helps
