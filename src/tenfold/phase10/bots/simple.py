"""The two levels that count no cards: ``normal`` is plainly greedy, and ``easy`` overlooks things."""

from tenfold.core.chance import Chance
from tenfold.phase10.bots.masks import BIT, mask_of
from tenfold.phase10.bots.plays import Play, hits, laid
from tenfold.phase10.bots.ways import find_ways, lacking
from tenfold.phase10.cards import NUMBER, POINTS, SKIP, WILD
from tenfold.phase10.view import View
from tenfold.rummy.cards import Card


class Normal:
    """Takes what helps, lays and hits at once, skips the leader, and discards its dearest spare card."""

    def __init__(self, seed: str) -> None:
        self._seed = seed

    def choose(self, view: View) -> str:
        if view.to_move is None:
            return "deal"
        chance = Chance(self._seed, "bot", view.round, len(view.history))
        if view.stage == "draw":
            return "take" if self._takes(view, view.discards[-1], chance) else "draw"
        if moves := self._play(view, chance).moves:
            return moves[0]
        if view.skip_targets:
            return f"skip {self._target(view, chance)}"
        return f"discard {chance.shuffled(self._discards(view, chance))[0]}"

    def _takes(self, view: View, card: Card, chance: Chance) -> bool:
        if not NUMBER[card]:
            return card == WILD
        if view.piles[view.seat]:
            return card in Play.start(view, view.hand).takes
        return lacking((*view.hand, card), view.layable) < lacking(view.hand, view.layable)

    def _play(self, view: View, chance: Chance) -> Play:
        start = Play.start(view, view.hand)
        fullest = [
            min(hits(down), key=Play.burden) for down in ([start] if start.down else laid(view, start))
        ]
        return next((play for play in fullest if play.goes_out), fullest[0] if fullest else start)

    def _target(self, view: View, chance: Chance) -> int:
        return min(view.skip_targets, key=lambda seat: (len(view.todo[seat]), view.scores[seat]))

    def _discards(self, view: View, chance: Chance) -> list[Card]:
        """The cards among which chance decides."""
        spare = spare_cards(view)
        dearest = max(map(POINTS.__getitem__, spare))
        return [card for card in spare if POINTS[card] == dearest]


class Easy(Normal):
    """A beginner: it misses some useful discards and hits, and changes its mind about what to collect."""

    def _takes(self, view: View, card: Card, chance: Chance) -> bool:
        return (card == WILD or chance.below(2) == 0) and super()._takes(view, card, chance)

    def _play(self, view: View, chance: Chance) -> Play:
        play = super()._play(view, chance)
        # A card just taken, or a Wild, that went unplayed would look silly.
        obvious = play.goes_out or WILD in view.hand or view.history[-1].action != "draw"
        overlooked = view.piles[view.seat] and not obvious and chance.below(3) == 0
        return Play.start(view, view.hand) if overlooked else play

    def _target(self, view: View, chance: Chance) -> int:
        return chance.shuffled(view.skip_targets)[0]

    def _discards(self, view: View, chance: Chance) -> list[Card]:
        if SKIP in view.hand:
            return [SKIP]
        taken = view.drawn if view.history[-1].action == "take" else None
        fits = Play.start(view, view.hand).takes if view.piles[view.seat] else ()
        spare = spare_cards(view)
        choices = view.hand if chance.below(6) == 0 else spare
        return [card for card in choices if card not in (WILD, taken, *fits)] or spare


def spare_cards(view: View) -> list[Card]:
    """The cards whose loss leaves the hand lacking the fewest."""
    hand = view.hand
    if view.piles[view.seat]:
        return list(hand)
    found = [find_ways(phase, mask_of(hand), 0) for phase in view.layable]
    enough = max(hand.count(WILD), min(ways.gaps for ways in found))
    nearest = [ways.spare for ways in found if ways.gaps <= enough]
    return [card for card in hand if card == SKIP or any(BIT[card] & spare for spare in nearest)] or list(
        hand
    )
