"""What an attentive player remembers of a hand: the cards not yet seen, and each opponent's choices."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain

from tenfold.phase10.bots.masks import ALL, fitting, kin_of, mask_of, shape_of
from tenfold.phase10.cards import DECK, NUMBER, SKIP, WILD
from tenfold.phase10.phases import Phase
from tenfold.phase10.view import View
from tenfold.rummy.cards import Card
from tenfold.rummy.groups import COLOR_GROUP, COLOR_RUN, PARITY, RUN, SET
from tenfold.rummy.piles import Pile

KINDS = {SET: 0, RUN: 1, COLOR_GROUP: 2, COLOR_RUN: 3, PARITY: 4}
_WILDS, _SKIPS = DECK.count(WILD), DECK.count(SKIP)
_ON_SETS, _ON_RUNS, _ON_FAMILIES, _ON_COLOR_RUNS, _IS_DOWN = range(5)


@dataclass(slots=True)
class Player:
    seat: int
    phase: Phase
    down: bool
    cards: int
    turns: int = 0
    #: Cards taken from the discard pile and not seen to leave the hand since.
    holds: list[Card] = field(default_factory=list)
    #: Numbered cards discarded, the latest last.
    threw: list[Card] = field(default_factory=list)
    #: Numbered cards left on the discard pile in favour of the stock.
    passed: list[Card] = field(default_factory=list)
    skipped: bool = False

    @property
    def nearness(self) -> int:
        """The cards left once down, up to 4, and 0 before."""
        return min(self.cards, 4) if self.down else 0

    def sought(self, fit: int) -> int:
        """Cards like those that they have taken. Once down, those that ``fit`` the table."""
        if self.down:
            return fit
        cards, held = 0, mask_of(self.holds)
        for kind, _ in self.phase.groups:
            if kind != RUN:
                cards |= kin_of(COLOR_GROUP if kind == COLOR_RUN else kind, held)
        return cards

    def lets_go(self, card: Card) -> None:
        if card in self.holds:
            self.holds.remove(card)


@lru_cache(maxsize=1024)
def style(phase: Phase) -> int:
    """A bit for each kind of group."""
    return sum({1 << KINDS[kind] for kind, _ in phase.groups})


@lru_cache(maxsize=1024)
def collecting(phase: Phase, down: bool) -> int:
    """Phases that play alike share a number."""
    kinds = dict(phase.groups)
    if down:
        return _IS_DOWN
    if COLOR_GROUP in kinds or PARITY in kinds:
        return _ON_FAMILIES
    return _ON_COLOR_RUNS if COLOR_RUN in kinds else _ON_RUNS if RUN in kinds else _ON_SETS


class Sight:
    """Worked out afresh from one view, so a bot needs no memory of its own."""

    def __init__(self, view: View) -> None:
        self.view = view
        seats = [
            Player(seat, view.rules.phases[number], bool(view.piles[seat]), view.hand_sizes[seat])
            for seat, number in enumerate(view.phases)
        ]
        _recall(view, seats)
        self.me, self.previous = seats[view.seat], seats[view.seat - 1]
        #: In playing order, except that those about to lose a turn come last: the first gets the discard.
        self.rivals = sorted(
            seats[view.seat + 1 :] + seats[: view.seat], key=lambda r: r.seat in view.waiting
        )
        self.next = self.rivals[0]
        #: Whom a Skip could name this turn. The view says so only when one can be played.
        self.targets = [rival for rival in self.rivals if self._can_skip(rival)]

        piles = list(chain(*view.piles))
        self.shapes = list(map(shape_of, piles))
        #: What fitted the table as the turn began. Its end is then worth the same from each of its views.
        self.fit = fitting(map(shape_of, _earlier_piles(view)) if _has_played(view) else self.shapes)
        laid, known = (pile.cards for pile in piles), (rival.holds for rival in self.rivals)
        seen = list(chain(view.hand, view.discards, *laid, *known))
        #: The cards that are in the stock, or unknown in other hands.
        self.unseen = ALL ^ mask_of(seen)
        self.unseen_wilds, self.unseen_skips = _WILDS - seen.count(WILD), _SKIPS - seen.count(SKIP)

        phases = [player.phase for player in seats] + view.layable
        #: Otherwise the cards of one number are as good as each other.
        self.colors_matter = any(kind in (COLOR_GROUP, COLOR_RUN) for p in phases for kind, _ in p.groups)

    def count(self, cards: int) -> int:
        """How many of these are unseen."""
        return (cards & self.unseen).bit_count()

    def _can_skip(self, rival: Player) -> bool:
        view = self.view
        if view.rules.skips == "next":
            return rival.seat == (view.seat + 1) % view.rules.players
        return not rival.skipped if view.rules.skips == "once" else rival.seat not in view.waiting


def _has_played(view: View) -> bool:
    return view.stage == "play" and view.history[-1].action in ("lay", "hit")


def _earlier_piles(view: View) -> Iterable[Pile]:
    """The piles before the laying and hits with which the history ends."""
    events, piles = list(view.history), dict[tuple[int | None, int | None], Pile]()
    while events[-1].action in ("lay", "hit"):
        events.pop()
    for event in events:
        if event.action == "lay":
            piles |= {(event.seat, place): pile for place, pile in enumerate(event.piles)}
        elif event.action == "hit":
            piles[event.target, event.pile] = event.piles[0]
    return piles.values()


def _recall(view: View, seats: list[Player]) -> None:
    top = SKIP
    for event in view.history:
        player, action = seats[event.seat], event.action
        if action == "draw":
            player.turns += 1
            if NUMBER[top]:
                player.passed.append(top)
        elif action == "take":
            player.turns += 1
            player.holds.append(event.card)
        elif action == "discard":
            top = event.card
            player.lets_go(top)
            if NUMBER[top]:
                player.threw.append(top)
        elif action == "deal":
            top = event.card
        elif action == "skip" and event.target is not None:
            top = SKIP
            seats[event.target].skipped = True
        elif action == "hit":
            player.lets_go(event.card)
        elif action == "lay":
            for pile in event.piles:
                for card in pile.cards:
                    player.lets_go(card)
