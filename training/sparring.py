"""A strong opponent by rules of thumb, to measure ``hard`` against. Training never meets it.

It weighs orders by their miles and chances, and plays against the next seat.
"""

from tenfold.rummy.cards import Card, Cards, without
from tenfold.rummy.state import DRAW
from tenfold.towpath.bots.reading import Appetite, Unseen
from tenfold.towpath.cards import BIT, DUCK
from tenfold.towpath.moves import Discard, Draw, Move, Take
from tenfold.towpath.options import OUT_MILES
from tenfold.towpath.plays import Proposal, Table, propose, table_of, takes, unload
from tenfold.towpath.view import View, miles_for

#: The chance that the last call has not sounded by one's next turn, before and after a rival has delivered.
_CALM, _HURRIED = 0.9, 0.55
#: How many fresh cards a turn shows: the one drawn, and what turns up on the wharves.
_LOOKS = 1.8
#: In miles: what the next player gains from a card that they want.
_GIFT = 0.7
#: What the second and third best orders add to a hand's worth.
_FALLBACKS = (0.3, 0.1)


class Skipper:
    def choose(self, view: View) -> str:
        return str(self._move(view))

    def _move(self, view: View) -> Move:
        turn = _Turn(view)
        if view.stage == DRAW:
            return turn.begin()
        if view.piles[view.seat]:
            adds = unload(view.hand, turn.table).adds
            return adds[0] if adds else turn.discard()
        offer = max(turn.offers(view.hand), key=turn.worth_delivering, default=None)
        if offer and turn.worth_delivering(offer) >= turn.worth_keeping(view.hand):
            return offer.move
        return turn.discard()


class _Turn:
    """One decision. Worth is in miles still to be made in this hand."""

    def __init__(self, view: View) -> None:
        self.view, self.table = view, table_of(view)
        self.unseen, self.orders = Unseen(view), view.open_orders()
        rivals = [bool(piles) for seat, piles in enumerate(view.piles) if seat != view.seat]
        self.calm: float = (_HURRIED if any(rivals) else _CALM) ** (len(rivals) ** 0.5)
        self.bonus = OUT_MILES if view.caller is None else 0

    def _chance(self, lacks: int, wants: int) -> float:
        """The chance of gaining this many cards in time."""
        if lacks > self.view.turns_left:
            return 0.0
        hit = 1 - (1 - min(1.0, self.unseen.count(wants) / self.unseen.total)) ** _LOOKS
        chance = 1.0
        for step in range(lacks):
            # The later cards of a way are harder to find than the first, of which several would do.
            rate = hit * (lacks - step + 1) / (lacks + 1)
            chance *= rate / (1 - (1 - rate) * self.calm * (1 - 1 / (self.view.turns_left + 1)))
            chance *= self.calm if step else 1.0
        return float(chance)

    def worth_holding(self, hand: Cards) -> float:
        """The worth of a hand between turns, before its delivery."""
        worths = []
        for order in self.orders:
            reach = self.view.reach(order, hand)
            miles = miles_for(self.view.board[order], reach.ways[0].cards, self.view.rules)
            prize = miles + 0.6 * self.bonus * self.calm
            worths.append(
                prize * (self._chance(reach.lacks, reach.wants) if reach.lacks else self._waiting())
            )
        worths.sort(reverse=True)
        best = worths[0] if worths else 0.0
        # A fallback is of use only if the best order fails.
        fallback = sum(worth * share for worth, share in zip(worths[1:], _FALLBACKS, strict=False))
        return best + fallback * max(0.0, 1 - best / 6)

    def _waiting(self) -> float:
        """What an order in hand keeps of its worth by being held back for a turn."""
        return 0.0 if not self.view.turns_left else 0.45 if self.view.rules.first_claim else 0.68

    def offers(self, hand: Cards) -> list[Proposal]:
        view = self.view._replace(hand=hand)
        return [offer for order in self.orders if (offer := propose(view, order))]

    def worth_delivering(self, offer: Proposal) -> float:
        return offer.miles + self._worth_left(offer.then.left, offer.then.table)

    def _worth_left(self, left: Cards, table: Table) -> float:
        if len(left) <= 1:
            return self.bonus
        return self.bonus * 0.75 * self.calm * self._chance(len(left) - 1, takes(table))

    def worth_keeping(self, hand: Cards) -> float:
        """The worth of a drawn hand after its best discard."""
        return max(self.worth_holding(without(hand, [card])) for card in self._spare(hand))

    def _spare(self, hand: Cards) -> list[Card]:
        """The cards worth thinking of as a discard: some order that is near enough can do without each."""
        cards = [card for card in dict.fromkeys(hand) if card != DUCK] or [DUCK]
        reaches = [self.view.reach(order, hand) for order in self.orders]
        nearest = min((reach.lacks for reach in reaches), default=0)
        near = [reach for reach in reaches if reach.lacks <= nearest + 1]
        return [card for card in cards if any(not reach.needs & BIT[card] for reach in near)] or cards

    def _worth_drawn(self, hand: Cards) -> float:
        return max([self.worth_keeping(hand), *map(self.worth_delivering, self.offers(hand))])

    def begin(self) -> Move:
        view = self.view
        tops = {wharf: card for wharf, card in enumerate(view.wharves) if card}
        if view.piles[view.seat]:
            left = {wharf: len(unload((*view.hand, card), self.table).left) for wharf, card in tops.items()}
            wharf = min(left, key=left.__getitem__)
            return Take(wharf) if left[wharf] <= len(unload(view.hand, self.table).left) else Draw()
        wanted = 0
        for order in self.orders:
            wanted |= view.reach(order).wants
        after = {
            wharf: self._worth_drawn((*view.hand, card)) for wharf, card in tops.items() if BIT[card] & wanted
        }
        wharf = max(after, key=after.__getitem__, default=0)
        return Take(wharf) if after and after[wharf] > self._worth_of_a_draw() else Draw()

    def _worth_of_a_draw(self) -> float:
        """A blind card is worth what the hand would be with this turn's look still to come."""
        sooner = self.view._replace(caller=None, turns=(self.view.rules.dusk - self.view.turns_left - 2,) * 6)
        turn = _Turn(sooner)
        ready = [self.worth_delivering(offer) for offer in self.offers(self.view.hand)]
        return max([turn.worth_holding(self.view.hand) * (1.05 if self.view.turns_left else 0.55), *ready])

    def discard(self) -> Move:
        view, appetite = self.view, Appetite(self.view)
        choices: dict[Move, float] = {}
        for card in self._spare(view.hand):
            kept = without(view.hand, [card])
            worth, mine = self._keeping(kept)
            for wharf in range(len(view.covered)):
                shown = [card if place == wharf else top for place, top in enumerate(view.wharves)]
                ignored = 1.0
                for top in shown:
                    # An empty wharf is refilled with a card that may be anything.
                    ignored *= 1 - (appetite(top) if top else 0.25 * (appetite.certain != 0))
                left_for_me = any(top and top != card and BIT[top] & mine for top in shown)
                hope = 0.3 * left_for_me * bool(view.turns_left) / (view.rules.players - 1)
                choices[Discard(card, wharf)] = worth - _GIFT * (1 - ignored) + hope
        return max(choices, key=choices.__getitem__)

    def _keeping(self, kept: Cards) -> tuple[float, int]:
        """The worth of the cards kept, and the mask of those that would help them."""
        if self.view.piles[self.view.seat]:
            # A card that is one step from a run's end may yet be added.
            near = sum(not unload((card, DUCK), self.table).left for card in kept)
            return 0.1 * near, takes(self.table)
        reaches = [self.view.reach(order, kept) for order in self.orders]
        nearest = min(reversed(reaches), key=lambda reach: reach.lacks, default=None)
        return self.worth_holding(kept), nearest.wants if nearest else 0
