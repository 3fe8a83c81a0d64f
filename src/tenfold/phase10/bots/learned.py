"""The judge that learned by playing. It describes a position to the network, for the standard phases.

Each fact picks one row from a table, and the network values their sum. The trainer picks the same rows in
training/selfplay/features.h, so a change here needs the same change there, and new weights.
"""

from math import exp, sqrt
from typing import NamedTuple

from tenfold.phase10.bots.network import Rows, shipped
from tenfold.phase10.bots.plans import (
    COLOR_STAGE,
    HUE,
    NO_PLAN,
    RANK,
    STAGE,
    Piles,
    Plan,
    Progress,
    progress,
    within_reach,
)
from tenfold.phase10.bots.plays import Cards, Play
from tenfold.phase10.bots.sight import Rival, Sight, Throw
from tenfold.phase10.cards import NUMBERED, POINTS, SKIP, TOP, WILD, Card, without
from tenfold.phase10.view import View

#: The network counts in average phases gained on the others. A turn is worth about this much of one.
TURN = 0.07
#: What making each phase, and each point, does for the chance of winning. An easy phase is soon made up,
#: and the last is often made by several players at once, which leaves the points to decide.
_WORTH = (0.5, 0.3, 0.65, 0.55, 0.7, 0.8, 1.85, 1, 1.55, 2.1)
_POINT = 0.0085

# A player's stage is their phase from 0, or 10 once it is down. Stages that play alike share a style.
_DOWN_STAGE = 10
_SETS, _MIXED, _RUN, _COLOR, _DOWN = range(5)
_STYLES = (_SETS, _MIXED, _MIXED, _RUN, _RUN, _RUN, _SETS, _COLOR, _SETS, _SETS, _DOWN)
_DRAWING, _THROWS_NUMBER, _THROWS_WILD, _PLAYS_SKIP, _WASTES_SKIP, _GOES_OUT = range(6)


class _Signs(NamedTuple):
    """What a player has shown of each rank and colour: 4 × the cards held + how firmly it was refused."""

    ranks: list[int]
    colors: list[int]

    @classmethod
    def of(cls, rival: Rival) -> "_Signs":
        ranks, colors = [0] * TOP, [0] * 4
        for firmness, cards in enumerate(
            (rival.passed, rival.threw, rival.threw[-2:] + rival.passed[-1:]), 1
        ):
            for card in cards:
                ranks[RANK[card]] = firmness
        for card in rival.passed + rival.threw:
            colors[HUE[card]] += colors[HUE[card]] < 3
        for card in filter(RANK.__contains__, rival.holds):
            ranks[RANK[card]] += 4 * (ranks[RANK[card]] < 8)
            colors[HUE[card]] += 4 * (colors[HUE[card]] < 8)
        return cls(ranks, colors)


def _stage(rival: Rival) -> int:
    return _DOWN_STAGE if rival.down else STAGE[rival.phase.groups]


def _nearness(rival: Rival) -> int:
    return min(rival.cards, 3) if rival.down else 0


def _lead(view: View, seat: int) -> float:
    left = sum([_WORTH[STAGE[view.rules.phases[number].groups]] for number in view.todo[seat]])
    return -left - _POINT * view.scores[seat]


def _threats(sight: Sight) -> dict[int, int]:
    """By seat, each opponent's share of the danger, in quarters. A lead counts for more near the end."""
    view = sight.view
    leads = {rival.seat: _lead(view, rival.seat) for rival in sight.rivals}
    best, sharpness = max(leads.values()), 0.85 / sqrt(max(1, min(map(len, view.todo))))
    shares = {seat: exp(sharpness * (lead - best)) for seat, lead in leads.items()}
    return {seat: min(int(4 * share / sum(shares.values()) + 0.1), 3) for seat, share in shares.items()}


class Learned:
    def __init__(self, sight: Sight) -> None:
        self._sight = sight
        self._network = shipped(len(sight.rivals) > 1)
        self._rows = self._network.tables
        self._stage = STAGE[sight.me.phase.groups]
        self._next = sight.rivals[0]
        self._next_stage = _stage(self._next)
        self._signs = _Signs.of(self._next)
        self._supplier_signs = _Signs.of(sight.rivals[-1]) if sight.rivals[1:] else self._signs
        self._others_hold = {RANK.get(card) for rival in sight.rivals[1:] for card in rival.holds}
        unseen = [sight.unseen[card] for card in NUMBERED]
        self._unseen_ranks = [sum(unseen[rank::TOP]) for rank in range(TOP)]
        self._unseen_colors = [sum(unseen[start : start + TOP]) for start in range(0, len(unseen), TOP)]
        self._outs_of: dict[tuple[int, int], int] = {}
        self._threats = _threats(sight)
        family_of = HUE if self._stage == COLOR_STAGE else RANK
        self._shown = [family_of.get(card) for card in sight.me.holds]
        self._company = self._company_rows()

    def drawing(self, play: Play) -> float:
        piles, plans = self._setting(play)
        return self._value(self._table_rows(piles) + self._hand_rows(play.hand, piles, plans, _DRAWING))

    def discarding(self, play: Play, throws: list[Throw]) -> list[float]:
        piles, plans = self._setting(play)
        table, values = self._table_rows(piles), []
        for card, target in throws:
            if target:
                ending, rows = _PLAYS_SKIP, self._skip_rows(target, play.down)
            elif card in RANK:
                ending, rows = _THROWS_NUMBER, self._gift_rows(card, piles)
            else:
                ending, rows = _THROWS_WILD if card == WILD else _WASTES_SKIP, 0
            rows += self._hand_rows(without(play.hand, [card]), piles, plans, ending)
            values.append(self._value(table + rows))
        return values

    def going_out(self, play: Play) -> float:
        piles, _ = self._setting(play)
        out = self._rows.made[self._stage] + self._rows.ending[_GOES_OUT][1][self._next.down][0]
        return self._value(self._table_rows(piles) + out)

    def _value(self, rows: Rows) -> float:
        return self._network.value(self._company + rows) / TURN

    def _setting(self, play: Play) -> tuple[Piles, list[Plan]]:
        """The piles, and the plans that the hand could follow: none once it is down."""
        plans = [] if play.down else within_reach(filter(RANK.__contains__, play.hand), self._stage)
        return Piles.of([pile for _, _, pile in play.table]), plans

    def _company_rows(self) -> Rows:
        """How far on the hand and the opponents are, and the Skips."""
        rows, sight, rival = self._rows, self._sight, self._next
        turns = min(rival.turns, 11)
        total = (
            rows.players[len(sight.rivals) - 1][turns]
            + rows.unseen_wilds[sight.unseen[WILD]]
            + rows.unseen[min(sum(sight.unseen.values()) // 8, 11)]
            + rows.skips[sight.unseen[SKIP]][sight.me.skipped][bool(sight.targets)][bool(sight.view.waiting)]
            + rows.rival_turns[self._next_stage][turns]
            + rows.rival_holds[self._next_stage][min(len(rival.holds), 4)]
            + rows.rival_wilds[min(rival.holds.count(WILD), 2)]
            + rows.rival_cards[min(rival.cards, 7)]
        )
        for other in sight.rivals:
            place = 2 if other.seat in sight.view.waiting else other is not rival
            total += rows.threat[place][self._threats[other.seat]][_nearness(other)]
            if other.down:
                total += rows.rival_made[self._threats[other.seat]][STAGE[other.phase.groups]]
        for other in sight.rivals[1:]:
            total += rows.other_rival[_stage(other)][
                min(other.cards - 1 if other.down else len(other.holds), 3)
            ]
        return total

    def _table_rows(self, piles: Piles) -> Rows:
        """How easily the opponents could hit."""
        someone_down = any(rival.down for rival in self._sight.rivals)
        total = self._rows.table_outs[someone_down][min(self._outs(piles) // 2, 15)]
        total += self._rows.rival_ready[min(sum(map(piles.fits, self._next.holds)), 3)]
        return total

    def _outs(self, piles: Piles) -> int:
        """The unseen numbered cards that would hit."""
        ranks, colors = key = piles.fitting_ranks(), piles.colors
        if key not in self._outs_of:
            fitting = [card for card in NUMBERED if (ranks >> RANK[card] | colors >> HUE[card]) & 1]
            self._outs_of[key] = self._sight.count(fitting)
        return self._outs_of[key]

    def _hand_rows(self, hand: Cards, piles: Piles, plans: list[Plan], ending: int) -> Rows:
        rows, stage, down = self._rows, self._stage, not plans
        numbered, wilds = [card for card in hand if card in RANK], hand.count(WILD)
        total = (
            rows.wilds[_DOWN_STAGE if down else stage][min(wilds, 4)]
            + rows.held_skips[down][min(hand.count(SKIP), 2)]
            + rows.dear[down][min(sum([POINTS[card] > 5 for card in numbered]), 6)]
            + rows.cards[len(hand)]
        )
        if self._next_stage == COLOR_STAGE:
            total += sum(rows.held_color[down][self._signs.colors[HUE[card]]] for card in numbered)
        if down:
            stuck, piles = _stuck(numbered, piles, NO_PLAN)
            distance = sum(stuck)
            total += rows.made[stage]
        else:
            held = progress(numbered, stage, plans)
            distance = max(0, held.gaps - wilds)
            plan = held.likeliest(0 if stage == COLOR_STAGE else piles.fitting_ranks())
            stuck, piles = _stuck(numbered, piles, plan)
            total += self._progress_rows(held, distance)
            total += rows.stuck_later[stage][min(distance, 3)][min(sum(stuck), 7)]
        total += rows.ending[ending][down][self._next.down][min(distance, 3)]
        return total + self._stuck_rows(stuck, piles, down)

    def _progress_rows(self, held: Progress, lacking: int) -> Rows:
        """For each family: how many are held and unseen, whether one more helps, and who might throw it."""
        rows, stage, style = self._rows, self._stage, _STYLES[self._stage]
        colors = style == _COLOR
        signs = self._supplier_signs.colors if colors else self._supplier_signs.ranks
        families, supply = rows.family[stage], rows.supply[colors][_STYLES[_stage(self._sight.rivals[-1])]]
        total, outs = 0, 0
        for family, unseen in enumerate(self._unseen_colors if colors else self._unseen_ranks):
            have = held.counts[family]
            place = TOP * have + family
            helps = 2 if held.wanted >> place & 1 else held.wanted_later >> place & 1
            if have or helps:
                total += families[min(have, 7)][helps][min(unseen // 3 if colors else unseen, 7)]
            if have and style in (_MIXED, _RUN):
                total += rows.run_rank[stage][family][min(have - 1, 2)]
            if helps == 2:
                outs += unseen
                total += supply[signs[family]]
                if self._shown:
                    total += rows.shown[style][min(self._shown.count(family), 2)]
        total += rows.lacking[stage][min(lacking, 6)] + rows.plans[style][min(len(held.nearest), 6)]
        total += rows.outs[style][min(lacking, 4)][min(outs // 2, 15)]
        return total

    def _stuck_rows(self, stuck: list[int], piles: Piles, down: bool) -> Rows:
        """The prospects of the cards with no pile: a run may reach them, or an opponent lay their rank."""
        rows, unseen, style = self._rows, self._unseen_ranks, _STYLES[self._next_stage]
        total = rows.stuck_outs[down][min(sum(stuck), 5)][min(self._outs(piles) // 3, 11)]
        for low, high in piles.runs:
            for ahead in (range(low - 1, -1, -1), range(high + 1, TOP)):
                if ahead:
                    beyond = sum([1 << gap for gap, rank in enumerate(ahead[1:4]) if stuck[rank]])
                    total += rows.run_end[down][beyond][min(unseen[ahead[0]], 7)]
                    total += rows.run_room[down][beyond][min(len(ahead), 5) - 1]
        for rank, cards in enumerate(stuck):
            if cards:
                total += rows.stuck[down][style][self._signs.ranks[rank]][min(unseen[rank] // 2, 3)]
                total += rows.stuck_rank[down][self._next_stage][rank]
                if cards > 1:
                    total += rows.stuck_twins[down][style]
                if rank in self._others_hold:
                    total += rows.stuck_wanted[down]
        return total

    def _skip_rows(self, target: Rival, down: bool) -> Rows:
        return self._rows.skip_target[down][target is not self._next][self._threats[target.seat]][
            _nearness(target)
        ]

    def _gift_rows(self, card: Card, piles: Piles) -> Rows:
        """What this discard might do for the next player."""
        rows, rival, rank, signs = self._rows, self._next, RANK[card], self._signs
        gaps = [max(low - rank, rank - high) - 1 for low, high in piles.runs if not low <= rank <= high]
        gap = 0 if piles.fits(card) else min([*gaps, 3])
        total = rows.gift_gap[gap][min(rival.cards, 4) if rival.down else 0]
        wanted = not gap if rival.down else signs.ranks[rank] >= 4
        total += rows.gift_threat[self._threats[rival.seat]][rival.down][wanted]
        if rival.down:
            return total
        style = _STYLES[self._next_stage]
        if style == _COLOR:
            sign, unseen = signs.colors[HUE[card]], self._unseen_colors[HUE[card]] // 3
        else:
            sign, unseen = signs.ranks[rank], self._unseen_ranks[rank]
        total += rows.gift[self._next_stage][sign][min(unseen, 7)]
        total += rows.gift_rank[style][rank][POINTS[rival.threw[-1]] // 5 if rival.threw else 0]
        neighbours = signs.ranks[max(0, rank - 2) : rank] + signs.ranks[rank + 1 : rank + 3]
        held, refused = sum([sign >= 4 for sign in neighbours]), sum([sign % 4 > 0 for sign in neighbours])
        total += rows.gift_neighbours[style][min(held, 2)][min(refused, 3)]
        return total


def _stuck(numbered: list[Card], piles: Piles, plan: Plan) -> tuple[list[int], Piles]:
    """By rank, the cards left once the plan is laid and all that fits is hit; and the piles by then."""
    sets, colors = piles.sets | plan.piles.sets, piles.colors | plan.piles.colors
    spare, loose = [-used for used in plan.uses], [0] * TOP
    for card in numbered:
        rank, hue = RANK[card], HUE[card]
        spare[rank] += not plan.piles.colors >> hue & 1
        loose[rank] += not (colors >> hue | sets >> rank) & 1
    runs = []
    for low, high in piles.runs + plan.piles.runs:
        while low > 0 and spare[low - 1] > 0:
            low -= 1
            spare[low] -= 1
        while high < TOP - 1 and spare[high + 1] > 0:
            high += 1
            spare[high] -= 1
        runs.append((low, high))
    stuck = [min(count, left) if count and left > 0 else 0 for count, left in zip(loose, spare, strict=True)]
    return stuck, Piles(sets, colors, tuple(runs))
