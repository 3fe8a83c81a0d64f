"""How much the next player wants each card, going by what they took, threw and passed over."""

from math import floor

from tenfold.core.network import Rows, shipped
from tenfold.phase10.bots.masks import BIT, DEAR, KIN, PLACES, mask_of, merged
from tenfold.phase10.bots.sight import Sight, collecting
from tenfold.phase10.bots.standing import effort
from tenfold.phase10.cards import COLOR, NUMBER, TOP, WILD
from tenfold.phase10.phases import Phase
from tenfold.rummy.cards import Card
from tenfold.rummy.groups import COLOR_GROUP, COLOR_RUN, PARITY, RUN, SET

#: A want is a level below this while it is a guess. Once that player is down, it is this.
WANTS = 12
KINDS = {SET: 0, RUN: 1, COLOR_GROUP: 2, COLOR_RUN: 3, PARITY: 4}
#: How many of a player's latest discards and passes are told apart by age.
_RECALLED = 4
#: By colour, or "" for any, and by rank: the cards within two places of it in a run, below it, and above it.
_AROUND = {
    color: [
        (sum(places[max(rank - 2, 0) : rank + 3]) - places[rank], sum(places[:rank]), sum(places[rank + 1 :]))
        for rank in range(TOP)
    ]
    for color, places in PLACES.items()
}


def coarse(outs: int) -> int:
    """A count of cards, from 0 to 15."""
    return outs // 2 if outs < 20 else min(6 + outs // 5, 15)


def style(phase: Phase) -> int:
    """A bit for each kind of group."""
    return sum({1 << KINDS[kind] for kind, _ in phase.groups})


def next_rows(sight: Sight, tables: Rows) -> Rows:
    """The next player while they are not down, for both networks."""
    rival, phase = sight.next, sight.next.phase
    pace, collects, wilds = effort(phase) // 3, collecting(phase, False), rival.holds.count(WILD)
    return (
        sum(tables.next_group[KINDS[kind]][size - 2] for kind, size in phase.groups)
        + tables.next_style[style(phase)]
        + tables.next_spare[max(0, min(10 - phase.size, 4))]
        + tables.next_turns[pace][min(rival.turns, 9)]
        + tables.next_holds[pace][min(len(rival.holds) - wilds, 4)]
        + tables.next_wilds[pace][min(wilds, 2)]
        + tables.next_supply[collects][coarse(sight.count(rival.sought(0)))]
        + tables.next_cheap[collects][rival.threw_cheap][min(rival.turns // 2, 2)]
    )


class Wants(dict[Card, int]):
    """The level of each numbered card, worked out when it is first asked for."""

    def __init__(self, sight: Sight) -> None:
        self._sight, rival = sight, sight.next
        if rival.down:
            return
        self._network = shipped(__package__, "wants")
        self._rows = next_rows(sight, self._network.tables)
        self._held, self._threw, self._passed = map(mask_of, (rival.holds, rival.threw, rival.passed))
        self._latest = [
            [BIT[card] for card in cards[::-1][:_RECALLED]] for cards in (rival.threw, rival.passed)
        ]

    def __missing__(self, card: Card) -> int:
        down = self._sight.next.down
        self[card] = level = WANTS if down else max(0, min(floor(1.5 * self.odds(card)) + 7, WANTS - 1))
        return level

    def odds(self, card: Card) -> float:
        """The log-odds that it would bring their phase nearer. They must not be down."""
        rival, tables, rows = self._sight.next, self._network.tables, self._rows
        held, threw, passed = self._held, self._threw, self._passed
        thrown, left = self._latest
        rank, refused = NUMBER[card] - 1, merged(threw, passed)
        for name in dict(rival.phase.groups):
            kind, kin = KINDS[name], KIN[name][card]
            near, lower, higher = _AROUND[COLOR[card] if name == COLOR_RUN else ""][rank]
            since_thrown, since_left = _age(thrown, kin), _age(left, kin)
            others = ~(KIN[COLOR_GROUP][card] if name == COLOR_RUN else kin)
            signs = tables.signs[kind][min((held & kin).bit_count(), 3)]
            unlike = tables.others[kind][min((held & others).bit_count(), 3)]
            rows += (
                signs[min((threw & kin).bit_count(), 2)][min((passed & kin).bit_count(), 2)]
                + tables.lately[kind][since_thrown == 0][_age(thrown[1:], kin) == 0][since_left == 0]
                + tables.ages[kind][since_thrown][since_left]
                + tables.between[kind][min((held & lower).bit_count(), 2)][
                    min((held & higher).bit_count(), 2)
                ]
                + tables.supply[kind][8 * self._sight.count(kin) // kin.bit_count()]
                + tables.number[kind][rank]
                + tables.near[kind][min((held & near).bit_count(), 2)][min((refused & near).bit_count(), 3)]
                + unlike[min((refused & others).bit_count() // 2, 3)]
                + tables.dear[kind][BIT[card] & DEAR > 0][rival.threw_cheap if thrown else 2]
            )
        return self._network.value(rows)


def _age(latest: list[int], kin: int) -> int:
    for age, bit in enumerate(latest):
        if bit & kin:
            return age
    return _RECALLED
