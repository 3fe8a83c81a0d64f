"""A view as numbers from 0 to 1. A policy is trained on their order, so it never changes."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain

from tenfold.env.phase10.actions import most_piles
from tenfold.phase10 import View
from tenfold.phase10.cards import CARDS, DECK, HAND_SIZE, TOP, Card
from tenfold.phase10.hands import DISCARDS_PER_PLAYER
from tenfold.phase10.history import Event

_PLACE = {card: place for place, card in enumerate(CARDS)}
_COPIES = Counter(DECK)
_HIGH_SCORE = 1000


def features(view: View, laying: int | None, picked: Iterable[Card]) -> list[float]:
    """``laying`` is the phase that the seat is in the middle of laying, with the cards ``picked`` so far."""
    rules = view.rules
    values = [
        *_shares(view.hand),
        *_marks(view.discards[-1:]),
        *_shares(view.discards),
        *_shares(card for pile in chain(*view.piles) for card in pile.cards),
        *_shares(picked),
        *(number == laying for number in rules.phases),
        view.stage == "draw",
        view.stock_size / len(DECK),
        view.discards_left / (DISCARDS_PER_PLAYER * rules.players),
        view.round / rules.hands if rules.hands else 0,
    ]
    for step in range(rules.players):
        values += _seat(view, (view.seat + step) % rules.players)
    return values


def _seat(view: View, seat: int) -> list[float]:
    own = [event for event in view.history if event.seat == seat]
    values = [
        view.to_move == seat,
        view.hand_sizes[seat] / (HAND_SIZE + 1),
        min(1, view.scores[seat] / _HIGH_SCORE),
        seat in view.waiting,
        any(event.action == "skip" and event.target == seat for event in view.history),
        *(number == view.phases[seat] for number in view.rules.phases),
        *(number in view.todo[seat] for number in view.rules.phases),
        *_shares(_known_to_hold(own)),
        *_marks(event.card for event in own if event.action == "discard"),
    ]
    for pile in view.piles[seat]:
        values += [1, pile.low / TOP, pile.high / TOP, *_marks(pile.fits)]
    return values + [0] * (3 + len(CARDS)) * (most_piles(view.rules) - len(view.piles[seat]))


def _known_to_hold(events: Iterable[Event]) -> list[Card]:
    """The cards that a seat took from the discards and has not played since."""
    held: list[Card] = []
    for event in events:
        if event.action == "take":
            held.append(event.card)
        elif event.action in ("lay", "hit", "discard"):
            for card in [event.card] if event.card else chain(*(pile.cards for pile in event.piles)):
                if card in held:
                    held.remove(card)
    return held


def _shares(cards: Iterable[Card]) -> list[float]:
    """For each different card, the share of its copies that is among these."""
    values = [0.0] * len(CARDS)
    for card in cards:
        values[_PLACE[card]] += 1 / _COPIES[card]
    return values


def _marks(cards: Iterable[Card]) -> list[float]:
    values = [0.0] * len(CARDS)
    for card in cards:
        values[_PLACE[card]] = 1
    return values
