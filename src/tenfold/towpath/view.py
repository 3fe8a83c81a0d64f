"""All that one seat may know, and the moves that follow from it."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import starmap
from typing import Any, NamedTuple, cast

from tenfold.core.messages import _, _n
from tenfold.rummy.cards import Card, Cards
from tenfold.rummy.groups import CHAIN, LOAD, ROWS, RUN, SET, Group
from tenfold.rummy.piles import Pile
from tenfold.rummy.solver import Reach, solver
from tenfold.towpath import legal
from tenfold.towpath.cards import GOODS, PACK
from tenfold.towpath.events import Event, Result
from tenfold.towpath.moves import Add, Deliver
from tenfold.towpath.options import PRIZED_CARDS, Rules
from tenfold.towpath.orders import Column, Order
from tenfold.towpath.shapes import (
    EventData,
    GroupData,
    LastingData,
    MomentData,
    OrderData,
    PileData,
    ViewData,
)


class View(NamedTuple):
    """Frozen: later moves do not change it. Sizes, miles, turns and the like have one value a seat."""

    seat: int
    stage: str
    to_move: int | None
    #: How many hands have been dealt.
    round: int
    hand: Cards
    #: The card that this seat drew or took, until its turn ends.
    drawn: Card | None
    hand_sizes: tuple[int, ...]
    #: Everybody's cards, in a game that is played with open hands.
    open_hands: tuple[Cards, ...] | None
    #: Each wharf's cards, top last.
    covered: tuple[Cards, ...]
    stock_size: int
    #: The light, middling and heavy order. Empty before the first deal.
    board: Column
    delivered: tuple[int | None, ...]
    piles: tuple[tuple[Pile, ...], ...]
    miles: tuple[int, ...]
    #: Turns finished in this hand.
    turns: tuple[int, ...]
    #: Who sounded the last call in this hand.
    caller: int | None
    winners: tuple[int, ...]
    #: This hand's events.
    history: tuple[Event, ...]
    #: Where in the history the last move's events begin.
    news: int
    #: How the hand ended, until the next is dealt.
    result: Result | None
    rules: Rules

    @property
    def wharves(self) -> list[Card | None]:
        """Each wharf's top card."""
        return [cards[-1] if cards else None for cards in self.covered]

    @property
    def turns_left(self) -> int:
        """The most turns that this seat has after the one that it is playing, or is to play next."""
        return 0 if self.caller is not None else max(0, self.rules.dusk - self.turns[self.seat] - 1)

    @property
    def ends_hand(self) -> bool:
        """Whether the next player has no turn left."""
        following = (self.seat + 1) % self.rules.players
        return following == self.caller or self.turns[following] == self.rules.dusk

    @property
    def ending(self) -> str | None:
        """Why the game is over: a boat reached the "goal", or the last of its "hands" was played."""
        if not self.winners:
            return None
        return "goal" if max(self.miles) >= self.rules.goal else "hands"

    def open_orders(self) -> list[int]:
        """The orders that this seat may still deliver."""
        if self.delivered[self.seat] is not None or not self.board:
            return []
        if self.rules.first_claim:
            return [order for order in range(3) if order not in self.delivered]
        return [0, 1, 2]

    def reach(self, order: int, hand: Iterable[Card] | None = None) -> Reach:
        """How near this seat's hand, or another, is to an order."""
        cards = self.hand if hand is None else tuple(hand)
        return solver(PACK, self.board[order].groups, self.rules.wrap).reach(cards)

    def deliveries(self) -> list[Deliver]:
        """One delivery, with the fewest Ducks, of each open order that the hand makes."""
        return list(starmap(Deliver, legal.deliveries(self, self.hand))) if self.open_orders() else []

    def adds(self) -> Iterator[Add]:
        """Every way in which a card of the hand fits a pile, whether or not this seat has delivered."""
        return legal.adds(self, self.hand)

    def legal_moves(self) -> list[str]:
        """This seat's moves, with one delivery of each order that it can deliver."""
        return legal.legal_moves(self, self.seat, self.hand) if self.to_move in (self.seat, None) else []

    def as_dict(self) -> ViewData:
        """Plain JSON data, which shares nothing with the game or with another call."""
        data: Any = {**self.moment_data(), **self.lasting_data()}
        data["board"], data["history"] = (
            list(map(_own_order, data["board"])),
            list(map(dict.copy, data["history"])),
        )
        return cast(ViewData, data)

    def lasting_data(self) -> LastingData:
        """The bulk of :meth:`as_dict`. Its orders and events are shared with other calls."""
        rules = self.rules
        return {
            "board": self.board_data(),
            "history": list(map(_event_data, self.history)),
            "rules": {
                "players": rules.players,
                "goal": rules.goal,
                "wharves": rules.wharves,
                "ducks": rules.ducks,
                "dusk": rules.dusk,
                "hands": rules.hands,
                "prized": rules.prized,
                "first_claim": rules.first_claim,
                "wrap": rules.wrap,
                "head_start": list(rules.head_start),
                "open_hands": rules.open_hands,
            },
        }

    def board_data(self) -> list[OrderData]:
        claims = self.delivered if self.rules.first_claim else ()
        return [
            order_data(order, claims.index(place) if place in claims else None)
            for place, order in enumerate(self.board)
        ]

    def moment_data(self) -> MomentData:
        """The rest of :meth:`as_dict`."""
        return {
            "seat": self.seat,
            "stage": self.stage,
            "to_move": self.to_move,
            "round": self.round,
            "hand": list(self.hand),
            "drawn": self.drawn,
            "hand_sizes": list(self.hand_sizes),
            "open_hands": list(map(list, self.open_hands)) if self.open_hands else None,
            "wharves": self.wharves,
            "covered": list(map(list, self.covered)),
            "stock_size": self.stock_size,
            "orders": [order.text for order in self.board],
            "delivered": list(self.delivered),
            "piles": [list(map(_pile_data, piles)) for piles in self.piles],
            "miles": list(self.miles),
            "goal": self.rules.goal,
            "turns": list(self.turns),
            "dusk": self.rules.dusk,
            "last_call": self.caller is not None,
            "caller": self.caller,
            "winners": list(self.winners),
            "ending": self.ending,
            "events": [_event_data(event).copy() for event in self.history[self.news :]],
            "result": self.result.as_dict() if self.result else None,
        }


def miles_for(order: Order, cards: Iterable[Card], rules: Rules) -> int:
    """What delivering an order with these cards is worth. A Duck is never prized."""
    prized = sum(GOODS[card] == rules.prized for card in cards) if rules.prized else 0
    return order.miles + (prized >= PRIZED_CARDS)


@lru_cache(maxsize=1024)
def order_data(order: Order, claimed_by: int | None = None) -> OrderData:
    return {
        "text": order.text,
        "name": order.name,
        "customer": order.customer,
        "miles": order.miles,
        "groups": list(map(_group_data, order.groups)),
        "example": list(map(list, order.example)),
        "claimed_by": claimed_by,
    }


def _own_order(data: OrderData) -> OrderData:
    return {
        **data,
        "groups": [group.copy() for group in data["groups"]],
        "example": list(map(list, data["example"])),
    }


def _group_data(group: Group) -> GroupData:
    kind, size = group
    meanings = {
        # Translators: this and the next three say what a group takes. The number counts cards.
        SET: _("{size} of one number", size=size),
        LOAD: _("{size} of one kind of goods", size=size),
        RUN: _n("{n} number in a row", "{n} numbers in a row", size),
        CHAIN: _("{size} in a row, in one kind of goods", size=size),
    }
    return {"kind": kind, "size": size, "text": meanings[kind]}


def _pile_data(pile: Pile) -> PileData:
    in_a_row = pile.kind in ROWS
    return {
        "kind": pile.kind,
        "cards": list(pile.cards),
        "text": pile.text,
        "low": pile.low if in_a_row else None,
        "high": pile.high if in_a_row else None,
        "number": pile.low if pile.kind == SET else None,
        "goods": pile.suit or None,
    }


@cache
def _event_data(event: Event) -> EventData:
    return cast(EventData, {key: value for key, value in event._asdict().items() if value is not None})
