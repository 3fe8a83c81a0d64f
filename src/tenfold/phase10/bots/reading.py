"""What a rival's choices say of their hidden hand: the cards that they took, threw and passed over.

training/phase10/reading.h is its twin.
"""

from bisect import bisect
from collections.abc import Iterable, Sequence
from itertools import compress, repeat
from math import isqrt, log

from tenfold.core.network import shipped
from tenfold.phase10.bots.masks import ALL, BIT, DEAR, SECOND
from tenfold.phase10.bots.sight import KINDS, Player, Sight, collecting, style
from tenfold.phase10.cards import NUMBERED, TOP, WILD
from tenfold.rummy.cards import Card
from tenfold.rummy.groups import COLOR_GROUP, COLOR_RUN, PARITY, RUN, SET

#: A want is a level below this while it is a guess. Once that player is down, it is this.
WANTS = 8
#: Where each run of the network's outputs starts.
_HELPS, _OFFERED, _HELD, _NEAR = range(0, 4 * SECOND, SECOND)
#: The kinds of choice. Discards and passes go by age, the latest first, and older ones are forgotten.
_TOOK, _THREW, _PASSED = 0, (1, 2, 3, 3, 3, 3), (4, 4, 5, 5, 5, 5)
_PLACE = {card: place for place, card in enumerate(NUMBERED)}
_DIGITS = [bytes(b"01"[number >> digit & 1] for number in range(256)) for digit in range(4)]


def _steps(chances: Iterable[float]) -> list[float]:
    """The log-odds at which a chance passes each of these, so that a guess is rounded with one search."""
    return [log(chance / (1 - chance)) for chance in chances]


_SIXTY_FOURTHS, _TENTHS = (_steps(step / parts for step in range(1, parts)) for parts in (64, 10))
_OFFER_STEPS, _HOLD_STEPS = (_steps((step + 0.5) / parts for step in range(15)) for parts in (256, 16))


class Chances:
    """A number from 0 to 15 for each card. Each binary digit is a mask, so that a sum takes four steps."""

    def __init__(self, odds: Sequence[float], steps: list[float]) -> None:
        numbers = bytes(map(bisect, repeat(steps), reversed(odds))) * 2
        self._digits = [int(numbers.translate(digit), 2) for digit in _DIGITS]

    def total(self, cards: int) -> int:
        one, two, four, eight = self._digits
        low = (cards & one).bit_count() + 2 * (cards & two).bit_count()
        return low + 4 * (cards & four).bit_count() + 8 * (cards & eight).bit_count()


class Reading:
    def __init__(self, sight: Sight) -> None:
        odds = _guess(sight, sight.next)
        #: In sixty-fourths, the chance that each card would bring the next player's phase nearer.
        self.helps = dict(zip(NUMBERED, map(bisect, repeat(_SIXTY_FOURTHS), odds), strict=False))
        #: In tenths, the chances that they lack one card at most, and two at most.
        self.near = [bisect(_TENTHS, each) for each in odds[_NEAR : _NEAR + 2]]
        self._down = sight.next.down
        if sight.previous is not sight.next:
            odds = _guess(sight, sight.previous)
        #: That the player before this seat will discard an unseen card next, and that they hold it.
        self.offered = Chances(odds[_OFFERED:_HELD], _OFFER_STEPS)
        self.held = Chances(odds[_HELD:_NEAR], _HOLD_STEPS)

    def want(self, card: Card) -> int:
        return WANTS if self._down else isqrt(self.helps[card])


def _guess(sight: Sight, rival: Player) -> list[float]:
    network, phase, kinds = shipped(__package__, "wants"), rival.phase, style(rival.phase)
    tables, wilds = network.tables, rival.holds.count(WILD)
    choices = [(_TOOK, card) for card in rival.holds if card != WILD]
    choices += zip(_THREW, reversed(rival.threw), strict=False)
    rows = tables.turns[collecting(phase, rival.down)][min(rival.turns, 9)]
    if rival.down:
        rows += sum([tables.when_down[choice][_PLACE[card] % TOP] for choice, card in choices])
        return network.outputs(rows + tables.cards[min(rival.cards, 6) - 1])

    seen = ALL ^ sight.unseen
    rows += (
        sum([tables.group[KINDS[kind]][size - 2] for kind, size in phase.groups])
        + tables.style[kinds]
        + tables.room[max(0, min(10 - phase.size, 4))]
        + tables.wilds[min(wilds, 2)]
        + tables.takes[min(len(rival.holds) - wilds, 4)]
        + sum(compress(tables.seen * 2, map("1".__eq__, reversed(f"{seen:b}"))))
    )
    longest = max([size for kind, size in phase.groups if kind == RUN], default=0)
    for choice, card in (*choices, *zip(_PASSED, reversed(rival.passed), strict=False)):
        (color, rank), dear = divmod(_PLACE[card], TOP), BIT[card] & DEAR > 0
        if kinds >> KINDS[SET] & 1:
            rows += tables.on_sets[choice][rank]
        if longest:
            rows += tables.on_runs[(longest > 4) + (longest > 6)][choice][rank]
        if kinds >> KINDS[COLOR_GROUP] & 1:
            rows += tables.on_colors[choice][color][dear]
        if kinds >> KINDS[COLOR_RUN] & 1:
            rows += tables.on_color_runs[choice][_PLACE[card]]
        if kinds >> KINDS[PARITY] & 1:
            rows += tables.on_parity[choice][rank % 2][dear]
    return network.outputs(rows)
