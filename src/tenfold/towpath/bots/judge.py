"""The ways to play a turn, each with its chance of winning. ``hard`` and the coach both go by these."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from math import log
from operator import itemgetter
from typing import NamedTuple

from tenfold.rummy.cards import Card, Cards, put, without
from tenfold.rummy.solver import Reach
from tenfold.rummy.state import DRAW, PLAY
from tenfold.towpath.bots.scene import Held, Needs, Scene, Setting
from tenfold.towpath.bots.standing import chance
from tenfold.towpath.cards import BIT, CARDS, DUCK
from tenfold.towpath.moves import Discard, Draw, Move, Take
from tenfold.towpath.plays import Proposal, Unloading, proposals, table_of, takes, unload
from tenfold.towpath.view import View

#: How many of a hand's cards are weighed as discards.
_DISCARDS = 5
#: How many ways to deliver one order are looked at, and how many of those are weighed.
_DELIVERIES, _BEST_DELIVERIES = 5, 2
#: In miles: what a line may gain on its first ending by the choice of a card, and by that of a wharf alone.
_CARD_MARGIN, _WHARF_MARGIN = 2.0, 0.1

#: A plan's odds, as they are liked. Once the game is settled either way, it makes what miles it can.
Worth = tuple[float, int, int]


class Plan(NamedTuple):
    """The rest of a turn, or just a draw from the stock."""

    moves: tuple[Move, ...]
    #: The log-odds of winning the game.
    odds: float
    #: The position that it leads to, and what the hand then lacks, if it has another turn.
    scene: Scene
    needs: Needs


class Line:
    """A turn up to its discard. ``view`` is the position then, and ``cards`` are those worth discarding."""

    def __init__(self, setting: Setting, view: View, moves: tuple[Move, ...], cards: Sequence[Card]) -> None:
        self.scene, self.moves, self.cards = Scene(view, setting), moves, cards
        self.margin = self.scene.slope * (_CARD_MARGIN if cards[1:] else _WHARF_MARGIN)
        self._reaches: dict[int, Reach] = {}
        self._held: dict[Card, tuple[Held, Needs]] = {}
        self._plans: dict[tuple[Card, int], Plan] = {}

    def plan(self, card: Card, wharf: int) -> Plan:
        scene, view = self.scene, self.scene.view
        if card not in self._held:
            kept = without(view.hand, [card])
            needs = self._needs(card, kept) if scene.turns else {}
            self._held[card] = scene.held(kept, needs), needs
        if (card, wharf) not in self._plans:
            held, needs = self._held[card]
            odds = scene.odds(held, put(view.covered, wharf, (*view.covered[wharf], card)))
            self._plans[card, wharf] = Plan((*self.moves, Discard(card, wharf)), odds, scene, needs)
        return self._plans[card, wharf]

    def first(self) -> Plan:
        """Its first card, on the wharf that the next player would like most. With none, no discard."""
        scene, view = self.scene, self.scene.view
        if not view.hand:
            return Plan(self.moves, scene.odds(scene.held((), {}), view.covered), scene, {})
        appeals = list(map(scene.appeal, view.covered)) if scene.slope else [0]
        return self.plan(self.cards[0], appeals.index(max(appeals)))

    def improved(self, first: Plan, worth: Callable[[Plan], Worth]) -> Plan:
        """The card and the wharf hardly affect each other, so each is chosen in turn."""
        if not (isinstance(discard := first.moves[-1], Discard) and self.scene.slope):
            return first
        card = max(self.cards, key=lambda card: worth(self.plan(card, discard.wharf)))
        return max((self.plan(card, wharf) for wharf in range(len(self.scene.view.covered))), key=worth)

    def _needs(self, card: Card, kept: Cards) -> Needs:
        """Most follow from the whole hand's ways, which spares the solver."""
        view, needs = self.scene.view, {}
        self._reaches = self._reaches or {order: view.reach(order) for order in view.open_orders()}
        for order, reach in self._reaches.items():
            if card == DUCK or reach.needs & BIT[card]:
                needs[order] = view.reach(order, kept)[:2]
            else:
                needs[order] = reach.lacks, reach.wants_without(card)
        return needs


class Judge:
    """For one decision of the seat whose view this is. ``liking`` bends it, by so many miles for a plan."""

    def __init__(self, view: View, liking: Callable[[View, Plan], float] = lambda view, plan: 0) -> None:
        self._view, self._setting, self._liking = view, Setting(view), liking

    def best(self) -> Plan:
        view = self._view
        if view.stage != DRAW:
            return self._search(view, self._lines(view))
        lines = list(self._takes())
        best = self._search(view, lines)
        if not isinstance(take := best.moves[0], Take):
            return best
        return self._search(taking(view, take.wharf), [line for line in lines if line.moves[0] == take])

    def _search(self, view: View, lines: Iterable[Line]) -> Plan:
        """Each line is tried with one ending, and with others only if it then comes near the best.

        Before the draw, it stops as soon as the first move is settled.
        """

        def worth(plan: Plan) -> Worth:
            after, liking = plan.scene.view, self._liking(view, plan)
            return plan.odds + plan.scene.slope * liking, after.miles[after.seat], -len(after.hand)

        drawing = view.stage == DRAW
        firsts = [(worth(first := line.first()), first, line) for line in lines]
        firsts.sort(key=itemgetter(0), reverse=True)
        leaders = [first for _, first, _ in firsts[:1]]
        best = max([self.draw(), *leaders] if drawing else leaders, key=worth)
        waiting = [(odds + line.margin, first, line) for (odds, _, _), first, line in firsts]
        while True:
            least = worth(best)[0]
            waiting = [each for each in waiting if each[0] >= least]
            if not waiting or (drawing and all(first.moves[0] == best.moves[0] for _, first, _ in waiting)):
                return best
            _, first, line = waiting.pop(0)
            best = max(best, line.improved(first, worth), key=worth)

    def draw(self) -> Plan:
        view, scene = self._view, Scene(self._view, self._setting)
        needs = {order: view.reach(order)[:2] for order in view.open_orders()}
        # In a hand's very last turn the other plans are exact, and an estimate can't be set beside them.
        odds = self._last_draw() if view.ends_hand else scene.odds(scene.held(view.hand, needs), view.covered)
        return Plan((Draw(),), odds, scene, needs)

    def ending(self, moves: tuple[Move, ...]) -> Plan:
        """Of these moves, all are made but the discard, if there is one."""
        if isinstance(last := moves[-1], Discard):
            return Line(self._setting, self._view, moves[:-1], ()).plan(last.card, last.wharf)
        return Line(self._setting, self._view, moves, ()).first()

    def _last_draw(self) -> float:
        """The log-odds of a draw, worked out card by card. Most cards come to the same."""
        view, unseen = self._view, self._setting.unseen
        outcomes, alike = Counter[float](), dict[object, float]()
        reaches = [view.reach(order) for order in view.open_orders()]
        # Otherwise nothing earns but the order that is delivered.
        which_matters = view.caller is None or view.rules.prized
        for card in filter(lambda card: unseen.count(BIT[card]), CARDS):
            completes = tuple([reach.lacks == 1 and reach.wants & BIT[card] > 0 for reach in reaches])
            stands_out = which_matters and (any(completes) or _could_lay(view, holding(view, card)))
            if (kind := card if stands_out else completes) not in alike:
                alike[kind] = max(line.first().odds for line in self._lines(holding(view, card)))
            outcomes[alike[kind]] += unseen.count(BIT[card])
        if len(outcomes) < 2:
            return next(iter(outcomes), 0)
        mean = sum(chance(odds) * copies for odds, copies in outcomes.items()) / outcomes.total()
        return log(mean / (1 - mean))

    def _takes(self) -> Iterator[Line]:
        """A card that is no help could be moved to cover another, but a draw is nearly always better."""
        view, helpful = self._view, BIT[DUCK]
        for order in view.open_orders():
            helpful |= view.reach(order).wants
        for wharf, cards in enumerate(view.covered):
            after = taking(view, wharf)
            if helpful & BIT[cards[-1]] or not view.turns_left or _could_lay(view, after):
                yield from self._lines(after, (Take(wharf),))

    def _lines(self, view: View, before: tuple[Move, ...] = ()) -> Iterator[Line]:
        if view.piles[view.seat]:
            yield self._unloaded(view, before, unload(view.hand, table_of(view)))
            return
        reaches = {order: view.reach(order) for order in view.open_orders()}
        yield Line(self._setting, view, before, _spare_cards(view.hand, reaches.values()))
        for order in [order for order, reach in reaches.items() if not reach.lacks]:
            for offer in _best_deliveries(view, order):
                delivered = view._replace(
                    delivered=put(view.delivered, view.seat, order),
                    miles=put(view.miles, view.seat, view.miles[view.seat] + offer.miles),
                )
                yield self._unloaded(delivered, (*before, offer.move), offer.then)

    def _unloaded(self, view: View, before: tuple[Move, ...], done: Unloading) -> Line:
        places = sorted(done.table)
        piles = tuple(
            tuple(done.table[place] for place in places if place[0] == seat)
            for seat in range(len(view.piles))
        )
        after = view._replace(hand=done.left, piles=piles)
        return Line(self._setting, after, (*before, *done.adds), list(dict.fromkeys(done.left)))


def holding(view: View, card: Card) -> View:
    """A view from before a draw, as it would be once that card had come."""
    return view._replace(stage=PLAY, hand=(*view.hand, card), drawn=card)


def taking(view: View, wharf: int) -> View:
    card, covered = view.covered[wharf][-1], put(view.covered, wharf, view.covered[wharf][:-1])
    return view._replace(stage=PLAY, hand=(*view.hand, card), drawn=card, covered=covered)


def _could_lay(view: View, after: View) -> bool:
    """Whether a new card might go down this turn. One that could be in a delivery can be added to it."""
    card = after.hand[-1]
    ready = [order for order in view.open_orders() if not view.reach(order).lacks]
    if view.piles[view.seat] or (ready and (takes(table_of(view)) | BIT[DUCK]) & BIT[card]):
        return True
    return any(card in way.cards for order in ready for way in after.reach(order).ways)


def _spare_cards(hand: Cards, reaches: Iterable[Reach]) -> list[Card]:
    """Those that the nearer orders need least come first."""
    costs = {card: float(card == DUCK) for card in sorted(hand)}
    for lacks, _, needs, _ in reaches:
        for card in costs:
            if needs & BIT[card]:
                costs[card] += 0.4**lacks
    cards = sorted(costs, key=costs.__getitem__)
    return [card for rank, card in enumerate(cards) if rank < _DISCARDS or not costs[card]]


def _best_deliveries(view: View, order: int) -> list[Proposal]:
    """Those that leave the same cards, and piles that take the same, count as one."""
    offers: dict[object, Proposal] = {}
    for offer in islice(proposals(view, order), _DELIVERIES):
        offers.setdefault((offer.miles, offer.then.left, takes(offer.then.table)), offer)
    return sorted(offers.values(), key=lambda offer: (-offer.miles, len(offer.then.left)))[:_BEST_DELIVERIES]
