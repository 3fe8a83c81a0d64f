"""A card counter's rules of thumb. They judge a position under any list of phases."""

from typing import NamedTuple

from tenfold.phase10.bots.needs import Core, cores, short_of
from tenfold.phase10.bots.plays import Cards, Play
from tenfold.phase10.bots.sight import Rival, Sight, Throw
from tenfold.phase10.cards import COLOR, HAND_SIZE, NUMBER, WILD, Card, points, without
from tenfold.phase10.phases import PARITY, RUN, RUNS, SET


class Weights(NamedTuple):
    """What each thing is worth, in turns."""

    #: A card that the phase lacks, and one that has no pile to go on.
    lacking: float = 3.0
    stuck: float = 2.0
    #: An unseen card that would help.
    out: float = 0.05
    #: Before the phase is down, a spare card that will hit; after, a card one gap away from a run.
    ready: float = 0.8
    near: float = 0.5
    #: A discard that the next player is sure to want.
    gift: float = 1.6
    point: float = 0.01
    skip: float = 1.5


class Counting:
    def __init__(self, sight: Sight, weights: Weights | None = None) -> None:
        self._sight = sight
        self._weights = weights or Weights()

    def drawing(self, play: Play) -> float:
        weights, sight = self._weights, self._sight
        if play.down:
            value, outs, gain = self._down(play, play.hand), play.takes, weights.stuck
        else:
            found = cores(play.hand, self._sight.me.phase)
            value, gain = self._building(play, play.hand, found), weights.lacking
            outs = frozenset([WILD]).union(*(core.wants for core in found))
        return value + gain * sight.count(outs) / max(1, sum(sight.unseen.values()))

    def discarding(self, play: Play, throws: list[Throw]) -> list[float]:
        if play.down:
            kept = {card: self._down(play, without(play.hand, [card])) for card in play.hand}
        else:
            kept = self._keeping(play)
        return [kept[throw.card] + self._thrown(play, throw) for throw in throws]

    def going_out(self, play: Play) -> float:
        return self._weights.lacking + self._weights.skip

    def _keeping(self, play: Play) -> dict[Card, float]:
        found = cores(play.hand, self._sight.me.phase)
        values = {}
        for card, place in {card: place for place, card in enumerate(play.hand)}.items():
            # A card keeps its place, so that the cores' bits still point at the right cards.
            hand = (*play.hand[:place], "", *play.hand[place + 1 :])
            intact = [core for core in found if not core.used >> place & 1]
            broken = [core._replace(used=core.used ^ 1 << place) for core in found]
            values[card] = self._building(play, hand, intact or broken)
        return values

    def _building(self, play: Play, hand: Cards, found: list[Core]) -> float:
        weights, takes, phase = self._weights, play.takes, self._sight.me.phase
        ready = max(
            sum(
                card != WILD and not core.used >> place & 1 and (card in takes or card in core.takes)
                for place, card in enumerate(hand)
            )
            for core in found
        )
        spare = max(0, HAND_SIZE - phase.size)
        return (
            weights.out * self._sight.count(frozenset().union(*(core.wants for core in found)))
            + weights.ready * min(ready, spare)
            + weights.out * hand.count(WILD)
            - weights.lacking * (short_of(hand, phase, found[0]) + 2)
            - weights.stuck * spare
            - weights.point * points(card for card in hand if card and card != WILD)
        )

    def _down(self, play: Play, hand: Cards) -> float:
        weights = self._weights
        runs = [pile for _, _, pile in play.table if pile.kind in RUNS]
        near = {
            NUMBER[card]
            for card in hand
            for pile in runs
            if NUMBER[card] and NUMBER[card] in (pile.low - 2, pile.high + 2) and card.startswith(pile.suit)
        }
        return weights.near * len(near) - weights.stuck * len(hand) - weights.point * points(hand)

    def _thrown(self, play: Play, throw: Throw) -> float:
        if throw.target:
            return self._weights.skip - 0.05 * self._sight.targets.index(throw.target)
        return -self._weights.gift * appetite(self._sight.rivals[0], throw.card, play.takes)


def appetite(rival: Rival, card: Card, takes: frozenset[Card]) -> float:
    """From 0 to 1, how likely this player is to want a discard. ``takes`` is what fits the table."""
    if not NUMBER[card]:
        return float(card == WILD)
    if rival.down:
        return float(card in takes)
    likely = max(_appetite(kind, rival, card) for kind, _ in rival.phase.groups)
    return max(likely, 0.3 * (card in takes))


def _appetite(kind: str, rival: Rival, card: Card) -> float:
    def alike(cards: list[Card]) -> int:
        if kind in (SET, RUN):
            return sum(NUMBER[other] == NUMBER[card] for other in cards)
        if kind == PARITY:
            return sum(NUMBER[other] % 2 == NUMBER[card] % 2 for other in cards if other != WILD)
        return sum(COLOR[other] == COLOR[card] for other in cards)

    took, refused = alike(rival.holds), alike(rival.threw) + alike(rival.passed)
    if kind == RUN:
        return 0.0 if took or refused else 0.4 - 0.03 * abs(NUMBER[card] - 6.5)
    return (0.9 if took else 0.25) / (1 + 2 * refused)
