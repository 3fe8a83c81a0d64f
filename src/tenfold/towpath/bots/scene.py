"""A position's chance of winning, by a network that was trained in self-play.

A position is described by adding up rows of the network, from one seat's view alone. The rows read the
orders and the rules, so one network serves every table. training/towpath/features.h is this file's twin.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import floor, log2
from typing import NamedTuple

from tenfold.core.network import Rows, shipped
from tenfold.rummy.cards import Card, Cards, put
from tenfold.rummy.groups import CHAIN, LOAD, ROWS, RUN, SET, Group
from tenfold.rummy.piles import Pile
from tenfold.rummy.state import DRAW
from tenfold.towpath.bots.reading import Unseen, known_cards
from tenfold.towpath.bots.standing import standing
from tenfold.towpath.bots.wants import NO_FIT, roughly, wants_of
from tenfold.towpath.cards import BIT, DUCK, GOODS, GOODS_NAMES, NUMBERED, TOP, mask_of
from tenfold.towpath.options import OUT_MILES
from tenfold.towpath.plays import table_of, takes
from tenfold.towpath.view import View

#: The use of a card that can be added. Lower uses bring an order nearer.
_ADDS = 11
#: Roughly the chance of filling one gap in a group.
_LIKELY = {SET: 0.37, LOAD: 0.53, RUN: 0.41, CHAIN: 0.11}
#: The level of want that a card from the stock has, roughly.
_FRESH = 6
_ROW = (1 << TOP) - 1
_PLACES = {card: divmod(place, TOP) for place, card in enumerate(NUMBERED)}

#: For each open order: how many cards a hand lacks, and the mask of those that would help.
Needs = dict[int, tuple[int, int]]


class Held(NamedTuple):
    """A hand, as rows."""

    rows: Rows
    #: From the greatest use down, with the mask of the cards that have it.
    uses: list[tuple[int, int]]


class _Wharf(NamedTuple):
    """A wharf's rows, by the use that the hand has for its top card, and for the one beneath."""

    top: int
    top_rows: Sequence[Rows]
    under: int
    under_rows: Sequence[Rows]
    #: How much the next player wants its top card.
    want: int


class Setting:
    """What stays the same however a player goes on from one view."""

    def __init__(self, view: View) -> None:
        self.following = following = (view.seat + 1) % view.rules.players
        self.network, self.wants = shipped(__package__, "values"), wants_of(view, following)
        self.unseen, tables, rules = Unseen(view), self.network.tables, view.rules
        twists = (rules.prized, rules.first_claim, rules.wrap, rules.open_hands)
        rows = tables.players[rules.players - 2] + tables.wharves[rules.wharves - 2]
        rows += sum(row for row, on in zip(tables.twists, twists, strict=True) if on)
        rows += tables.ducks[(rules.ducks + 1) // 3] + self.wants.rows(tables)
        #: The fewest cards that a rival who has delivered holds, or 5.
        self.threat = 5
        for seat, piles in enumerate(view.piles):
            if seat != view.seat:
                shown = min(view.hand_sizes[seat], 4) if piles else 5 + min(len(known_cards(view, seat)), 4)
                rows += tables.rival[seat == following][shown]
                self.threat = min(self.threat, shown)
        self.rows = rows + tables.threat[self.threat]


class Scene:
    """All but the hand and the wharves: just before a draw, or just after the discard that is due."""

    def __init__(self, view: View, setting: Setting) -> None:
        self.view, self._wants, self._network = view, setting.wants, setting.network
        self._tables, self._unseen = self._network.tables, setting.unseen
        rules, drawing, called = view.rules, view.stage == DRAW, view.caller is not None
        out = not (drawing or called) and len(view.hand) <= 1
        miles = put(view.miles, view.seat, view.miles[view.seat] + OUT_MILES) if out else view.miles
        self.drawing, self.takes = drawing, takes(table_of(view))
        #: How many more turns this seat can have.
        self.turns = drawing + (0 if out else view.turns_left)
        most = 0 if view.ends_hand else 1 if out or called else 3
        next_turns = min(rules.dusk - view.turns[setting.following], most)
        hand_over = not (drawing or next_turns)
        self._odds, slope = standing(rules, miles, view.seat, view.round, hand_over)
        self.slope = 0 if hand_over else slope
        self._wharves: dict[Cards, _Wharf] = {}
        if hand_over:
            return

        tables = self._tables
        self._rows = (
            setting.rows
            + tables.clock[drawing][min(self.turns, 12)]
            + tables.calling[drawing][2 if out else called]
            + tables.next_left[next_turns]
            + tables.piles[setting.threat] * self._percent(self.takes)
            + self._score_rows(miles)
        )

    def held(self, hand: Cards, needs: Needs) -> Held:
        if not (self.turns and self.slope):
            return Held(self._rows if self.slope else 0, [])
        if self.view.piles[self.view.seat]:
            return Held(self._rows + self._leftover_rows(hand), [(_ADDS, self.takes)])
        tables, rules, cards = self._tables, self.view.rules, mask_of(hand)
        counts = _counts(hand, cards)
        rows, uses, least, nearest = self._rows, [], 5, 0
        for order, (lacks, helps) in needs.items():
            lacks, outs, promise = min(lacks, 5), self._percent(helps), 1.0
            for group in self.view.board[order].groups:
                promise *= sum(map(_promises(group, rules.wrap).__getitem__, counts[group.kind]))
            rows += tables.need[order][lacks][min(outs // 4, 9)] + tables.outs[order][lacks] * outs
            rows += tables.promise[order][lacks] * _within(floor(4 * log2(promise)) + 32, 60)
            uses.append((1 if lacks > 3 else _ADDS - 3 * max(lacks, 1) + order, helps))
            if lacks <= least:
                least, nearest = lacks, helps | nearest * (lacks == least)
        rows += tables.any_outs[least] * self._percent(nearest) + tables.ducks_held[min(hand.count(DUCK), 3)]
        rows += tables.spare[min((cards & self.takes & ~BIT[DUCK]).bit_count(), 3)]
        if rules.prized:
            rows += tables.prized[min(sum(GOODS[card] == rules.prized for card in hand), 5)]
        return Held(rows, sorted(uses, reverse=True))

    def odds(self, held: Held, wharves: Sequence[Cards]) -> float:
        """The log-odds of winning with this hand and these wharves."""
        if not self.slope:
            return self._odds
        (rows, uses), most = held, 0
        for cards in wharves:
            if not cards:
                rows += self._tables.fresh[0]
                continue
            top, top_rows, under, under_rows, want = self._wharves.get(cards[-2:]) or self._wharf(cards[-2:])
            use = _use(uses, under)
            rows += top_rows[_use(uses, top)] + under_rows[(use > 4) + (use > 7)]
            most = want if want > most else most
        rows += self._tables.most_wanted[self.drawing][most]
        return self._odds + self.slope * self._network.value(rows)

    def _wharf(self, cards: Cards) -> _Wharf:
        """Of its top two cards. It is kept, since most plans leave most wharves as they are."""
        tables, want = self._tables, self.want(cards[-1])
        under, hidden = (BIT[cards[0]], roughly(self.want(cards[0]))) if cards[1:] else (0, 3)
        under_rows = tables.under[self.drawing][roughly(want) == 2][hidden]
        self._wharves[cards] = _Wharf(BIT[cards[-1]], tables.top[self.drawing][want], under, under_rows, want)
        return self._wharves[cards]

    def want(self, card: Card) -> int:
        return self._wants.level(card, self.takes)

    def appeal(self, wharf: Cards) -> int:
        """How much the next player would like a wharf left open. An empty one gets a card from the stock."""
        level = self.want(wharf[-1]) if wharf else _FRESH
        return 0 if level == NO_FIT else level

    def _percent(self, cards: int) -> int:
        return min(100 * self._unseen.count(cards) // self._unseen.total, 60)

    def _score_rows(self, miles: tuple[int, ...]) -> Rows:
        tables, view = self._tables, self.view
        mine, best = miles[view.seat], max(miles[: view.seat] + miles[view.seat + 1 :])
        return (
            tables.my_way[_within(view.rules.goal - mine, 15)]
            + tables.their_way[_within(view.rules.goal - best, 15)]
            + tables.lead[_within(mine - best + 10, 20)]
            + tables.hands_left[min(view.rules.hands - view.round, 2)]
            + tables.slope[0] * int(60 * self.slope)
        )

    def _leftover_rows(self, hand: Cards) -> Rows:
        tables, size, nearly = self._tables, min(len(hand), 4), 0
        for pile in table_of(self.view).values():
            nearly |= _one_gap_away(pile)
        rows = tables.left[size] + tables.left_outs[size] * self._percent(self.takes)
        for card in set(hand) - {DUCK}:
            level = self.want(card)
            future = 4 if self.takes & BIT[card] else 3 if level >= NO_FIT else roughly(level)
            rows += tables.left_card[size][bool(nearly & BIT[card])][future]
        return rows


def _within(number: int, most: int) -> int:
    return min(max(number, 0), most)


def _use(uses: list[tuple[int, int]], bit: int) -> int:
    for use, cards in uses:
        if cards & bit:
            return use
    return 0


@lru_cache(maxsize=256)
def _one_gap_away(pile: Pile) -> int:
    cards = 0
    for end in pile.ends(DUCK):
        cards |= pile.plus(DUCK, end).takes & ~pile.takes
    return cards


def _counts(hand: Cards, cards: int) -> dict[str, list[int]]:
    """By kind of group: how many cards each set or load holds, or the mask of the numbers in each row."""
    numbers, goods = [0] * TOP, [0] * len(GOODS_NAMES)
    for card in hand:
        if card != DUCK:
            kind, number = _PLACES[card]
            numbers[number] += 1
            goods[kind] += 1
    a, f, h, p, t = rows = [cards >> start & _ROW for start in range(0, len(NUMBERED), TOP)]
    return {SET: numbers, LOAD: goods, CHAIN: rows, RUN: [a | f | h | p | t]}


@cache
def _promises(group: Group, wrap: bool) -> list[float]:
    """By what :func:`_counts` gives: all the ways to make a group, each worth less the more gaps it has."""
    worth = [_LIKELY[group.kind] ** max(group.size - held, 0) for held in range(TOP)]
    if group.kind not in ROWS:
        return worth
    window, lows = (1 << group.size) - 1, range(TOP if wrap else TOP - group.size + 1)
    return [
        sum(worth[((row << TOP | row) >> low & window).bit_count()] for low in lows)
        for row in range(_ROW + 1)
    ]
