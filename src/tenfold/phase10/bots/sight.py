"""What an attentive player remembers of a hand: the cards not yet seen, and each opponent's choices."""

import copy
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tenfold.phase10.bots.needs import aim
from tenfold.phase10.cards import DECK, NUMBER, SKIP, Card
from tenfold.phase10.phases import COLOR_GROUP, COLOR_RUN, Phase
from tenfold.phase10.view import View

_COPIES = dict(Counter(DECK))


@dataclass(slots=True)
class Rival:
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

    def lets_go(self, card: Card) -> None:
        if card in self.holds:
            self.holds.remove(card)


class Throw(NamedTuple):
    """A way to end a turn."""

    card: Card
    #: Whom a Skip names.
    target: Rival | None = None

    @property
    def move(self) -> str:
        return f"skip {self.target.seat}" if self.target else f"discard {self.card}"


class Sight:
    """Worked out afresh from one view, so a bot needs no memory of its own."""

    def __init__(self, view: View) -> None:
        self.view = view
        seats = [
            Rival(seat, view.rules.phases[number], bool(view.piles[seat]), view.hand_sizes[seat])
            for seat, number in enumerate(view.phases)
        ]
        _recall(view, seats)
        self.me = seats[view.seat]
        if not self.me.down:
            self.me.phase = aim(view.hand, view.layable)
        #: In playing order, except that those about to lose a turn come last: the first gets the discard.
        self.rivals = sorted(
            seats[view.seat + 1 :] + seats[: view.seat], key=lambda r: r.seat in view.waiting
        )
        #: How many of each card are in the stock or unknown in other hands.
        self.unseen = unseen = _COPIES.copy()
        laid = (pile.cards for piles in view.piles for pile in piles)
        for cards in (view.hand, view.discards, *laid, *(rival.holds for rival in self.rivals)):
            for card in cards:
                unseen[card] -= 1
        #: Whom a Skip could name this turn, the most dangerous first.
        self.targets = sorted(self._skippable(), key=self._danger)
        kinds = {group.kind for player in seats for group in player.phase.groups}
        self._colors_matter = COLOR_GROUP in kinds or COLOR_RUN in kinds

    def sort_of(self, card: Card) -> Card | int:
        """Cards of one sort are as good as each other: those of one number, unless a phase needs colours."""
        return card if self._colors_matter else NUMBER[card] or card

    def throws(self, hand: Iterable[Card]) -> list[Throw]:
        return [
            Throw(card, target)
            for card in dict.fromkeys(hand)
            for target in (self.targets if card == SKIP and self.targets else [None])
        ]

    def after_taking(self, card: Card) -> "Sight":
        later = copy.copy(self)
        later.me = replace(self.me, holds=[*self.me.holds, card])
        return later

    def after_drawing(self, card: Card) -> "Sight":
        later = copy.copy(self)
        later.unseen = {**self.unseen, card: max(0, self.unseen[card] - 1)}
        return later

    def count(self, cards: Iterable[Card]) -> int:
        return sum(map(self.unseen.__getitem__, cards))

    def _skippable(self) -> list[Rival]:
        view = self.view
        if view.stage == "play" and SKIP in view.hand:
            return [rival for rival in self.rivals if rival.seat in view.skip_targets]
        # The view names targets only when a Skip can be played, so before that they are foreseen.
        if view.rules.skips == "next":
            return [rival for rival in self.rivals if rival.seat == (view.seat + 1) % view.rules.players]
        if view.rules.skips == "once":
            return [rival for rival in self.rivals if not rival.skipped]
        return [rival for rival in self.rivals if rival.seat not in view.waiting]

    def _danger(self, rival: Rival) -> tuple[bool, int, int, int]:
        ends_it_too_soon = rival.down and not self.me.down
        return (
            not ends_it_too_soon,
            len(self.view.todo[rival.seat]),
            rival.cards,
            self.view.scores[rival.seat],
        )


def _recall(view: View, seats: list[Rival]) -> None:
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
