"""How much the next player wants each card, going by what they took, threw and passed over."""

from functools import cache, lru_cache
from math import floor
from typing import NamedTuple

from tenfold.core.network import Rows, shipped
from tenfold.rummy.cards import Card, Cards, put
from tenfold.rummy.groups import CHAIN, LOAD, RUN, SET
from tenfold.rummy.solver import solver
from tenfold.towpath.bots.reading import known_cards
from tenfold.towpath.cards import BIT, DUCK, GOODS, NUMBER, NUMBERED, PACK, TOP, mask_of
from tenfold.towpath.orders import Column, Order
from tenfold.towpath.view import View

#: A want is a level below WANTS while it is a guess, and else one of the others.
WANTS = 12
NO_FIT, FITS, IS_DUCK = range(WANTS, WANTS + 3)
KINDS = {SET: 0, LOAD: 1, RUN: 2, CHAIN: 3}


class Signs(NamedTuple):
    """All that tells of the next player. Nothing that is done in a turn changes it."""

    board: Column
    #: The orders that rivals have closed.
    closed: tuple[int | None, ...]
    wrap: bool
    open_hands: bool
    delivered: bool
    turns: int
    known: Cards
    #: The masks of :func:`_thrown_and_passed`.
    passed: tuple[int, ...]


def wants_of(view: View, seat: int) -> "Wants":
    rules, delivered = view.rules, view.delivered[seat] is not None
    closed = put(view.delivered, view.seat, None) if rules.first_claim else ()
    seen = ((), ()) if delivered else (tuple(known_cards(view, seat)), _thrown_and_passed(view, seat))
    return _wants(Signs(view.board, closed, rules.wrap, rules.open_hands, delivered, view.turns[seat], *seen))


class Wants:
    def __init__(self, signs: Signs) -> None:
        self._signs, self._levels = signs, {DUCK: IS_DUCK}
        self._reader = shipped(__package__, "wants")
        orders = () if signs.delivered else signs.board
        self._needs = [_needs(order, signs.wrap, signs.known) for order in orders]
        self._masks = [mask_of(signs.known), *signs.passed]
        self._rows = self.rows(self._reader.tables)

    def rows(self, tables: Rows) -> Rows:
        """The board, and how far along that player seems."""
        signs = self._signs
        rows = 0 if signs.delivered else tables.next_turns[min(signs.turns, 7)]
        for place, (lacks, _) in enumerate(self._needs):
            rows += tables.next_lacks[signs.open_hands][place][min(lacks, 7)]
        for place, order in enumerate(signs.board):
            if place in signs.closed:
                rows += tables.closed[place]
                continue
            cards = 0
            for kind, size in order.groups:
                rows, cards = rows + tables.group[place][KINDS[kind]][size - 2], cards + size
            rows += tables.order_size[place][max(cards - 4, 0)]
        return rows

    def level(self, card: Card, takes: int) -> int:
        """``takes`` is the mask of the cards that the piles take."""
        if self._signs.delivered and card != DUCK:
            return FITS if takes & BIT[card] else NO_FIT
        if card not in self._levels:
            self._levels[card] = min(max(floor(2.5 * self._odds(card)) + 10, 0), WANTS - 1)
        return self._levels[card]

    def _odds(self, card: Card) -> float:
        reader, bit = self._reader, BIT[card]
        tables, (goods, number, beside, near) = reader.tables, _kin(card)
        rows = self._rows + tables.number[min(NUMBER[card] - 1, TOP - NUMBER[card])]
        for sign, cards in enumerate(self._masks):
            rows += tables.itself[sign] if cards & bit else 0
            rows += tables.same_goods[sign][min((cards & goods).bit_count(), 3)]
            rows += tables.same_number[sign][min((cards & number).bit_count(), 3)]
            rows += tables.beside[sign][(cards & beside).bit_count()]
            rows += tables.near[sign][(cards & near).bit_count()]
        for order, (lacks, wants) in enumerate(self._needs):
            if wants & bit:
                rows += tables.helps_known[self._signs.open_hands][order][min(lacks, 7)]
        return reader.value(rows)


#: Each decision of a turn asks about the same cards.
_wants = lru_cache(maxsize=16)(Wants)


@lru_cache(maxsize=4096)
def _needs(order: Order, wrap: bool, known: Cards) -> tuple[int, int]:
    """What these cards alone lack and want. Most often they are none or one."""
    return solver(PACK, order.groups, wrap).reach(known)[:2]


def roughly(level: int) -> int:
    """0 for hardly, 1 for perhaps and 2 for likely."""
    return 2 if level >= FITS else 0 if level == NO_FIT else level // 4


@cache
def _kin(card: Card) -> tuple[int, int, int, int]:
    """The other cards of its goods, of its number, and one and two steps away in its goods."""
    steps = {other: abs(NUMBER[other] - NUMBER[card]) for other in NUMBERED if other != card}
    goods = [other for other in steps if GOODS[other] == GOODS[card]]
    beside, near = (mask_of(other for other in goods if steps[other] == apart) for apart in (1, 2))
    return mask_of(goods), mask_of(other for other in steps if not steps[other]), beside, near


def _thrown_and_passed(view: View, seat: int) -> tuple[int, int, int]:
    """What a seat discarded, what it left on the wharves to draw instead, and what it left last turn."""
    wharves: list[list[Card]] = [[] for _ in view.covered]
    thrown = passed = just_passed = 0
    for event in view.history:
        if event.seat == seat and event.action in ("draw", "take"):
            just_passed = mask_of(cards[-1] for cards in wharves if cards and event.action == "draw")
            passed |= just_passed
        if event.wharf is None or event.card is None:
            continue
        if event.action == "take":
            del wharves[event.wharf][-1:]
        else:
            wharves[event.wharf].append(event.card)
            thrown |= BIT[event.card] * (event.action == "discard" and event.seat == seat)
    return thrown, passed, just_passed
