"""Towpath's actions and observations. Seats count on from the agent's own, so one policy can play any."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import chain, product

from tenfold.env.decision import Decision, Parts, numbered
from tenfold.rummy.cards import Card
from tenfold.rummy.groups import CHAIN, LOAD, RUN, SET
from tenfold.rummy.piles import HIGH, LOW
from tenfold.rummy.state import DRAW
from tenfold.towpath import View
from tenfold.towpath.cards import BIT, CARDS, DUCK, mask_of
from tenfold.towpath.moves import Add, Deliver, parse_move
from tenfold.towpath.orders import HAND_SIZE, MAX_GROUPS
from tenfold.towpath.plays import propose

_DECK_SIZE = 112
_PLACE = numbered(CARDS)


class TowpathDecision(Decision):
    """Every move is one action. ``deliver 1`` lays the cards that the table's own Deliver button would."""

    def __init__(self, view: View) -> None:
        self.view = view
        self._numbers = _numbers(view.rules.players, view.rules.wharves)
        moves = view.legal_moves() if view.to_move == view.seat else []
        self._choices = {self._numbers[self._name(move)]: move for move in moves}

    def _name(self, text: str) -> str:
        match parse_move(text)[0]:
            case Deliver(order):
                return f"deliver {order}"
            case Add(card, seat, pile, end):
                step = (seat - self.view.seat) % self.view.rules.players
                return f"add {card} +{step}.{pile} {end if card == DUCK else ''}".rstrip()
        return text

    def _move(self, action: int) -> str:
        move = parse_move(self._choices[action])[0]
        offer = propose(self.view, move.order) if isinstance(move, Deliver) else None
        return str(offer.move if offer else move)

    def _parts(self) -> Parts:
        view, rules = self.view, self.view.rules
        seats = [(view.seat + step) % rules.players for step in range(rules.players)]
        reaches = [view.reach(order) if order in view.open_orders() else None for order in range(3)]
        piles = [[*view.piles[seat], *[None] * MAX_GROUPS][:MAX_GROUPS] for seat in seats]

        def moved(action: str) -> list[float]:
            events = [event for event in view.history if event.action == action]
            return _blocks(mask_of(e.card for e in events if e.card and e.seat == seat) for seat in seats)

        return {
            "hand": self._shares(view.hand),
            "wharves": _blocks(
                BIT[card] if card else 0 for card in [*view.wharves, *[None] * rules.wharves][: rules.wharves]
            ),
            "covered": self._shares(card for cards in view.covered for card in cards[:-1]),
            "laid": self._shares(card for pile in chain(*view.piles) for card in pile.cards),
            "orders": [value for order in range(3) for value in self._order(order)],
            "lacks": [reach.lacks / (HAND_SIZE + 1) if reach else 1 for reach in reaches],
            "wants": _blocks(reach.wants if reach else 0 for reach in reaches),
            "needs": _blocks(reach.needs if reach else 0 for reach in reaches),
            "takes": _blocks(pile.takes if pile else 0 for pile in chain(*piles)),
            "taken": moved("take"),
            "discarded": moved("discard"),
            "to_move": [view.to_move == seat for seat in seats],
            "hand_sizes": [view.hand_sizes[seat] / (HAND_SIZE + 1) for seat in seats],
            "miles": [min(1, view.miles[seat] / rules.goal) for seat in seats],
            "delivered": [view.delivered[seat] == order for seat in seats for order in range(3)],
            "turn": [
                view.stage == DRAW,
                view.turns_left / rules.dusk,
                view.caller is not None,
                view.stock_size / _DECK_SIZE,
            ],
        }

    def _order(self, order: int) -> list[float]:
        """For each group, its size under its kind."""
        groups = self.view.board[order].groups if self.view.board else ()
        sizes = [
            (group.kind == kind) * group.size / HAND_SIZE
            for group in groups
            for kind in (SET, LOAD, RUN, CHAIN)
        ]
        return sizes + [0] * 4 * (MAX_GROUPS - len(groups))

    def _shares(self, cards: Iterable[Card]) -> list[float]:
        """For each different card, the share of its copies that is among these."""
        copies = [0] * len(CARDS)
        for card in cards:
            copies[_PLACE[card]] += 1
        return [count / 2 for count in copies[:-1]] + [copies[-1] / (self.view.rules.ducks or 1)]


def _blocks(masks: Iterable[int]) -> list[float]:
    return list(chain.from_iterable(map(_block, masks)))


@lru_cache(maxsize=4096)
def _block(mask: int) -> Sequence[float]:
    return tuple(mask >> place & 1 for place in range(len(CARDS)))


@cache
def _numbers(players: int, wharves: int) -> Mapping[str, int]:
    names = ["draw", *(f"take {wharf}" for wharf in range(wharves))]
    names += [f"deliver {order}" for order in range(3)]
    names += [f"discard {card} {wharf}" for wharf in range(wharves) for card in CARDS]
    for step, pile in product(range(players), range(MAX_GROUPS)):
        names += [f"add {card} +{step}.{pile}" for card in CARDS]
        names += [f"add {DUCK} +{step}.{pile} {end}" for end in (LOW, HIGH)]
    return numbered(names)


DECISION = TowpathDecision
