"""How much the next player wants each card, going by what they took, threw and passed over."""

from functools import cache
from math import floor

from tenfold.core.network import Rows, shipped
from tenfold.rummy.cards import Card
from tenfold.rummy.groups import CHAIN, LOAD, RUN, SET
from tenfold.towpath.bots.reading import known_cards
from tenfold.towpath.cards import BIT, DUCK, GOODS, NUMBER, NUMBERED, TOP, mask_of
from tenfold.towpath.view import View

#: A want is a level below WANTS while it is a guess, and else one of the others.
WANTS = 12
NO_FIT, FITS, IS_DUCK = range(WANTS, WANTS + 3)
KINDS = {SET: 0, LOAD: 1, RUN: 2, CHAIN: 3}


def board_rows(view: View, tables: Rows) -> Rows:
    rows, claims = 0, [order for seat, order in enumerate(view.delivered) if seat != view.seat]
    for place, order in enumerate(view.board):
        if view.rules.first_claim and place in claims:
            rows += tables.closed[place]
            continue
        rows += sum(tables.group[place][KINDS[kind]][size - 2] for kind, size in order.groups)
        rows += tables.order_size[place][max(sum(group.size for group in order.groups) - 4, 0)]
    return rows


class Wants:
    """Holds for a whole turn, since nothing that its player does tells of the next one."""

    def __init__(self, view: View) -> None:
        self.seat = seat = (view.seat + 1) % view.rules.players
        self._view, self._levels = view, {DUCK: IS_DUCK}
        self.delivered = view.delivered[seat] is not None
        if not self.delivered:
            known, reader = known_cards(view, seat), shipped(__package__, "wants")
            self._reaches = [view.reach(order, known) for order in range(3)]
            self._signs = [mask_of(known), *_thrown_and_passed(view, seat)]
            self._rows = self.rows(reader.tables) + board_rows(view, reader.tables)

    def rows(self, tables: Rows) -> Rows:
        """How far along that player seems."""
        if self.delivered:
            return 0
        lacks = tables.next_lacks[self._view.rules.open_hands]
        known = sum(lacks[order][min(reach.lacks, 7)] for order, reach in enumerate(self._reaches))
        return known + tables.next_turns[min(self._view.turns[self.seat], 7)]

    def level(self, card: Card, takes: int) -> int:
        """``takes`` is the mask of the cards that the piles take."""
        if self.delivered and card != DUCK:
            return FITS if takes & BIT[card] else NO_FIT
        if card not in self._levels:
            self._levels[card] = min(max(floor(2.5 * self._odds(card)) + 10, 0), WANTS - 1)
        return self._levels[card]

    def _odds(self, card: Card) -> float:
        reader, bit = shipped(__package__, "wants"), BIT[card]
        tables, (goods, number, beside, near) = reader.tables, _kin(card)
        rows = self._rows + tables.number[min(NUMBER[card] - 1, TOP - NUMBER[card])]
        for sign, cards in enumerate(self._signs):
            rows += tables.itself[sign] if cards & bit else 0
            rows += tables.same_goods[sign][min((cards & goods).bit_count(), 3)]
            rows += tables.same_number[sign][min((cards & number).bit_count(), 3)]
            rows += tables.beside[sign][(cards & beside).bit_count()]
            rows += tables.near[sign][(cards & near).bit_count()]
        for order, reach in enumerate(self._reaches):
            if reach.wants & bit:
                rows += tables.helps_known[self._view.rules.open_hands][order][min(reach.lacks, 7)]
        return reader.value(rows)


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
