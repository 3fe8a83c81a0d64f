"""A position, described to the network that values it. No phase is known by name, only by its groups.

Each fact picks one row from a table, and the network values their sum. A table of amounts has its row
multiplied by one. The trainer picks the same rows in training/phase10/features.h, so a change here needs the
same change there, and new weights.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tenfold.core.network import Rows, shipped
from tenfold.phase10.bots.finish import Finishes
from tenfold.phase10.bots.masks import BIT, COLORS, RANKS, Shape, cards_in, fitting, kin_of, mask_of
from tenfold.phase10.bots.reading import WANTS, Reading
from tenfold.phase10.bots.sight import KINDS, Player, Sight, collecting, style
from tenfold.phase10.bots.stakes import Stakes
from tenfold.phase10.bots.standing import TURN, effort
from tenfold.phase10.bots.ways import Fill, Ways
from tenfold.phase10.cards import NUMBER, SKIP, TOP, WILD, points
from tenfold.phase10.phases import Phase
from tenfold.rummy.cards import Card
from tenfold.rummy.groups import COLOR_GROUP, COLOR_RUN, ROWS, SET

_DRAWS, _THROWS_NUMBER, _THROWS_WILD, _PLAYS_SKIP, _WASTES_SKIP, _GOES_OUT = range(6)
_SKIP_RULES = {"once": 0, "again": 1, "next": 2}
#: In the tables that go by what a hand lacks, the place of one that is down.
_DOWN = 5


def coarse(outs: int) -> int:
    """A count of cards, from 0 to 15."""
    return outs // 2 if outs < 20 else min(6 + outs // 5, 15)


class Held(NamedTuple):
    """A scene with a hand in it."""

    rows: Rows
    #: The cards that it lacks or, once down, the cards that have no pile.
    distance: int


class Turn:
    """All that does not depend on how a turn is played."""

    def __init__(self, sight: Sight) -> None:
        view, fit = sight.view, sight.fit
        self.sight, self.reading, self.stakes = sight, Reading(sight), Stakes(view)
        self.network = shipped(__package__, "values")
        self.taker = collecting(sight.next.phase, sight.next.down)

        tables, crowd = self.network.tables, len(sight.rivals) > 1
        immune = view.rules.skips == "once" and sight.me.skipped
        rows = (
            tables.players[len(sight.rivals) - 1]
            + tables.stake[self.stakes.points]
            + tables.skip_rule[_SKIP_RULES[view.rules.skips]]
            + tables.caution[crowd][3 + self.stakes.caution]
            + tables.turns[crowd][min(sight.next.turns, 11)]
            + tables.unseen_wilds[sight.unseen_wilds]
            + tables.unseen[min(sight.unseen.bit_count() // 8, 10)]
            + tables.skips[sight.unseen_skips][immune][bool(sight.targets)][bool(view.waiting)]
        )
        self.all_sought = 0
        for rival in sight.rivals:
            self.all_sought |= rival.sought(fit)
            threat, later = self.stakes.threats[rival.seat], rival is not sight.next
            rows += tables.rival[2 if rival.seat in view.waiting else later][threat][rival.nearness]
            rows += tables.rival_worth[rival.down][threat][self.stakes.worth(rival.seat, rival.phase)]
            if later and not rival.down:
                rows += tables.other[effort(rival.phase) // 3][min(len(rival.holds), 3)]
        self.rows = rows if sight.next.down else rows + self._next_player()

    def _next_player(self) -> Rows:
        """While they are not down."""
        tables, rival = self.network.tables, self.sight.next
        phase, pace, wilds = rival.phase, effort(rival.phase) // 3, rival.holds.count(WILD)
        return (
            sum(tables.next_group[KINDS[kind]][size - 2] for kind, size in phase.groups)
            + sum(table[near] for table, near in zip(tables.next_near, self.reading.near, strict=True))
            + tables.next_style[style(phase)]
            + tables.next_spare[max(0, min(10 - phase.size, 4))]
            + tables.next_turns[pace][min(rival.turns, 9)]
            + tables.next_holds[pace][min(len(rival.holds) - wilds, 4)]
            + tables.next_wilds[pace][min(wilds, 2)]
        )


class Scene:
    """The table as a turn leaves it, with this seat's phase down or not. Values are in turns."""

    def __init__(self, turn: Turn, phase: Phase, down: bool, shapes: list[Shape]) -> None:
        self._turn, self.phase, self._down, self._shapes = turn, phase, down, shapes
        self._tables = tables = turn.network.tables
        self._fit = fit = fitting(shapes)
        sight, rival = turn.sight, turn.sight.next
        outs = coarse(sight.count(fit))
        rows = (
            turn.rows
            + tables.worth[down][turn.stakes.worth(sight.me.seat, phase)]
            + tables.table_outs[rival.down][outs]
            + tables.next_ready[min((mask_of(rival.holds) & fit).bit_count(), 3)]
        )
        if rival.down:
            rows += tables.next_cards[min(rival.cards, 6) - 1][outs // 2]
        if opened := sight.count(fit & ~sight.fit):
            rows += sum(
                tables.opened[other.nearness][coarse(opened) // 2] for other in sight.rivals if other.down
            )
        if not down:
            rows += sum(tables.group[KINDS[kind]][size - 2] for kind, size in phase.groups)
        self._rows, self._finishes = rows, dict[tuple[int, int], Finishes]()

    def going_out(self) -> float:
        return self._value(self._rows + self._tables.moment[_GOES_OUT][True][self._turn.sight.next.down][0])

    def drawing(self, held: Held) -> float:
        return self._value(self._at(_DRAWS, held))

    def skipping(self, held: Held, target: Player) -> float:
        later, threat = target is not self._turn.sight.next, self._turn.stakes.threats[target.seat]
        rows = self._tables.target[self._down][later][threat][target.nearness]
        return self._value(self._at(_PLAYS_SKIP, held) + rows)

    def discarding(self, held: Held, card: Card) -> float:
        if not (bit := BIT[card]):
            return self._value(self._at(_THROWS_WILD if card == WILD else _WASTES_SKIP, held))
        turn, tables, rival, rank = self._turn, self._tables, self._turn.sight.next, NUMBER[card] - 1
        fits = self._fit & bit > 0
        nearly = any(
            places and rank in (low - 2, high + 2) and places[rank] & bit
            for _, places, low, high in self._shapes
        )
        level = WANTS + fits if rival.down else turn.reading.want(card)
        rows = self._at(_THROWS_NUMBER, held) + tables.gift[level][turn.stakes.threats[rival.seat]]
        rows += tables.gift_gap[0 if fits else 1 if nearly else 2][rival.nearness]
        if not rival.down:
            rows += tables.gift_chance[turn.taker][turn.reading.near[0] // 3] * turn.reading.helps[card]
            rows += tables.gift_turns[level][min(rival.turns // 3, 2)]
        if turn.all_sought & bit:
            rows += tables.gift_sought[turn.taker]
        return self._value(rows)

    def unloading(self, hand: Sequence[Card]) -> Held:
        """A hand that is down."""
        tables = self._tables
        rows, stuck = self._stuck(self._shapes, mask_of(hand))
        rows += tables.stuck_total[_DOWN][min(stuck.bit_count(), 7)] + tables.cards[min(len(hand), 9)]
        return Held(rows + self._any_hand(hand, _DOWN), stuck.bit_count())

    def building(self, hand: Sequence[Card], ways: Ways, gone: int = 0, shown: int = 0) -> Held:
        """A hand that is not down.

        ``gone`` is a spare card of these ways that it no longer holds, and ``shown`` the cards that it was
        seen to take.
        """
        turn, tables, phase, unseen = self._turn, self._tables, self.phase, self._turn.sight.unseen
        cards, wilds = mask_of(hand), hand.count(WILD)
        wanted = in_use = wanted_later = in_use_later = 0
        most = -1
        for used, wants, fills in ways.nearest:
            if not used & gone:
                fit = self._fit
                for fill in fills:
                    fit |= fill[2].fits
                wanted, in_use = wanted | wants, in_use | used
                promise = 4 * (cards & ~used & fit).bit_count() + (wants & unseen).bit_count()
                if promise > most:
                    most, spare, likeliest, useful = promise, cards & ~used, fills, fit
        for used, wants, _ in ways.further:
            if not used & gone:
                wanted_later |= wants
                in_use_later |= used

        lacks, outs = max(0, min(ways.gaps - wilds, 4)), wanted & unseen
        count, later, guarded = outs.bit_count(), wanted_later & ~wanted & unseen, 0
        for kind, _ in phase.groups if shown & cards else ():
            guarded |= 0 if kind in ROWS else kin_of(kind, shown & cards)
        rows, stuck = self._stuck(self._shapes + [shape for _, _, shape in likeliest], spare)
        roles = (
            spare ^ stuck,
            stuck & in_use,
            stuck & in_use_later & ~in_use,
            stuck & ~in_use_later & ~in_use,
        )
        distance, collects = max(1, min(lacks, 3)) - 1, collecting(phase, False)
        for table, role in zip(tables.spare, roles, strict=True):
            rows += table[distance][collects] * (8 * role.bit_count())
        if not lacks:
            rows += tables.spare_wilds[min(wilds - ways.gaps, 2)]
        rows += (
            tables.lacking[style(phase)][lacks]
            + tables.effort[effort(phase)][lacks]
            + tables.outs[lacks][coarse(count)]
            + tables.each_out[lacks] * count
            + tables.later_out[lacks][min(count // 8, 3)] * later.bit_count()
            + tables.shown_out[lacks] * (outs & guarded).bit_count()
            + tables.held_out[lacks] * (turn.reading.held.total(outs) // 4)
            + tables.offered_out[lacks] * (turn.reading.offered.total(outs) // 2)
            + tables.offered_later[lacks] * (turn.reading.offered.total(later) // 4)
            + tables.useful[min(stuck.bit_count(), 4)][coarse((outs | useful & unseen).bit_count())]
            + tables.stuck_total[lacks][min(stuck.bit_count(), 7)]
        )
        rows += self._groups(cards, likeliest) + self._finish(hand, ways, cards | gone, gone, lacks)
        return Held(rows + self._any_hand(hand, lacks), lacks)

    def _finish(self, hand: Sequence[Card], ways: Ways, cards: int, gone: int, lacks: int) -> Rows:
        tables, unseen, key = self._tables, self._turn.sight.unseen, (cards, hand.count(WILD))
        if key not in self._finishes:
            self._finishes[key] = Finishes(ways, self._shapes, *key)
        needs, roundabout, helps, doubles, later = self._finishes[key].without(gone, hand.count(SKIP))
        far, outs = max(1, min(needs, 5)) - 1, helps & unseen
        return (
            tables.finish[lacks][min(needs, 5)][roundabout]
            + tables.finish_outs[far][coarse(outs.bit_count())]
            + tables.each_finish[far] * outs.bit_count()
            + tables.offered_finish[far] * (self._turn.reading.offered.total(outs) // 2)
            + tables.later_finish[far] * (later & ~outs & unseen).bit_count()
            + tables.double_finish[far][min((doubles & unseen).bit_count(), 8)]
        )

    def _groups(self, cards: int, fills: Sequence[Fill]) -> Rows:
        """What each group lacks in the likeliest way, and what the hand holds for any other."""
        tables, unseen = self._tables, self._turn.sight.unseen
        rows = before = biggest_set = longest_run = 0
        by_color = False
        for (kind, size), (used, wants, _) in zip(self.phase.groups, fills, strict=True):
            gaps = size - (used & ~before).bit_count()
            supply = ((wants | kin_of(kind, used & before)) & unseen).bit_count()
            rows += tables.gap[KINDS[kind]][min(gaps, 3)][supply if supply < 9 else min(8 + supply // 6, 13)]
            before |= used
            biggest_set = max(biggest_set, size * (kind == SET))
            longest_run = max(longest_run, size * (kind in ROWS))
            by_color |= kind in (COLOR_GROUP, COLOR_RUN)
        if biggest_set:
            table = tables.held_rank[min(biggest_set, 5) - 2]
            for rank in RANKS:
                if held := (cards & rank).bit_count():
                    rows += table[min(held, 5) - 1][min((unseen & rank).bit_count(), 7)]
        if longest_run:
            rows += sum(
                [
                    row
                    for row, rank in zip(tables.run_rank[longest_run > 5], RANKS, strict=True)
                    if cards & rank
                ]
            )
        for color in COLORS.values() if by_color else ():
            supply = max(0, min((unseen & color).bit_count() // 2 - 4, 6))
            rows += tables.held_color[min((cards & color).bit_count(), 7)][supply]
        return rows

    def _stuck(self, shapes: Sequence[Shape], spare: int) -> tuple[Rows, int]:
        """The spare cards that would find no pile, when runs grow as they are hit, and their rows."""
        turn, tables, down, unseen = self._turn, self._tables, self._down, self._turn.sight.unseen
        fit, ends = 0, []
        for fits, places, low, high in shapes:
            if not places:
                fit |= fits
                continue
            for rank, step in ((low - 1, -1), (high + 1, 1)):
                while 0 <= rank < TOP and (held := spare & places[rank]):
                    spare ^= held & -held
                    rank += step
                if 0 <= rank < TOP:
                    ends.append((places, rank, step))
        stuck, rows = spare & ~fit, 0
        for places, rank, step in ends:
            fit |= places[rank]
            near, far = rank + step, rank + 2 * step
            beyond = (0 <= near < TOP and stuck & places[near] > 0) + 2 * (
                0 <= far < TOP and stuck & places[far] > 0
            )
            if beyond:
                rows += tables.run_end[down][places is RANKS][beyond][
                    min((unseen & places[rank]).bit_count(), 7)
                ]
        by_want, by_rank, reading = tables.stuck[down], tables.stuck_rank[down][turn.taker], turn.reading
        cards = cards_in(stuck)
        ranks, wants = [NUMBER[card] - 1 for card in cards], list(map(reading.want, cards))
        for rank, want in zip(ranks, wants, strict=True):
            rows += by_want[want // 2][min((unseen & RANKS[rank]).bit_count() // 2, 3)] + by_rank[rank]
        if not turn.sight.next.down:
            rows += tables.stuck_chance[down][turn.taker] * (sum(map(reading.helps.__getitem__, cards)) // 2)
            for table, want in zip(tables.safest[down], sorted(wants), strict=False):
                rows += table[turn.taker][want]
        rows += (
            tables.twin[down][turn.taker] * (8 * (len(ranks) - len(set(ranks))))
            + tables.stuck_sought[down][turn.taker] * (8 * (stuck & turn.all_sought).bit_count())
            + tables.offered_fit[down][min(len(ranks), 4)] * (reading.offered.total(unseen & fit) // 4)
            + tables.stuck_outs[down][min(len(ranks), 3)][coarse((unseen & fit).bit_count())]
        )
        return rows, stuck

    def _any_hand(self, hand: Sequence[Card], lacks: int) -> Rows:
        tables = self._tables
        return (
            self._rows
            + tables.wilds[lacks][min(hand.count(WILD), 3)]
            + tables.held_skips[self._down][min(hand.count(SKIP), 2)]
            + tables.cost[self._down][self._turn.stakes.points] * (points(hand) // 5)
        )

    def _at(self, moment: int, held: Held) -> Rows:
        table = self._tables.moment[moment][self._down][self._turn.sight.next.down]
        return held.rows + table[min(held.distance, 3)]

    def _value(self, rows: Rows) -> float:
        return self._turn.network.value(rows) / TURN
