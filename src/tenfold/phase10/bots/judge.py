"""The ways to play a turn, each with its value. ``hard`` and the coach both go by these."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from tenfold.phase10.bots.masks import BIT, last_copy, mask_of, shape_of
from tenfold.phase10.bots.plays import Cards, Play, hits, laid
from tenfold.phase10.bots.scene import Held, Scene, Turn
from tenfold.phase10.bots.sight import Sight
from tenfold.phase10.bots.ways import aim, find_ways
from tenfold.phase10.cards import NUMBER, SKIP
from tenfold.phase10.view import View
from tenfold.rummy.cards import Card, without

#: A crowded table allows thousands of plays. Those that leave the fewest numbered cards are judged.
_MOST_LAYINGS, _MOST_HITS, _MOST_JUDGED = 40, 100, 8
#: A take is the best of several estimates, and so seems this many turns better than it is.
_FLATTERY = 0.1


class Option(NamedTuple):
    #: The moves from now to the end of the turn, as far as they can be foreseen.
    line: tuple[str, ...]
    #: In turns: what the seat should gain on its rivals in this hand.
    value: float

    @property
    def move(self) -> str:
        return self.line[0]


class Judge:
    """For one view of the seat whose turn it is."""

    def __init__(self, view: View) -> None:
        self._view, self.sight = view, Sight(view)
        self._turn = Turn(self.sight)

    def drawing(self) -> Option:
        view, sight = self._view, self.sight
        phase = sight.me.phase if sight.me.down else aim(view.hand, view.layable)
        scene = Scene(self._turn, phase, sight.me.down, sight.shapes)
        if sight.me.down:
            return Option(("draw",), scene.drawing(scene.unloading(view.hand)))
        ways = find_ways(phase, mask_of(view.hand), 1)
        return Option(("draw",), scene.drawing(scene.building(view.hand, ways, 0, mask_of(sight.me.holds))))

    def taking(self) -> Option:
        card = self._view.discards[-1]
        line, value = best_of(self._endings((*self._view.hand, card), [*self.sight.me.holds, card], card))
        return Option(("take", *line), value - _FLATTERY)

    def endings(self) -> list[Option]:
        """After the draw: those worth a thought. If some go out, only one of them."""
        view = self._view
        taken = view.drawn if view.history[-1].action == "take" else None
        return self._endings(view.hand, self.sight.me.holds, taken)

    def discards(self, cards: Iterable[Card]) -> list[Option]:
        """After the draw: ending the turn now with each of these cards."""
        return list(self._throws(Play.start(self._view, self._view.hand), cards, self.sight.me.holds))

    def _endings(self, hand: Cards, shown: list[Card], taken: Card | None) -> list[Option]:
        start = Play.start(self._view, hand)
        found: dict[object, Play] = {}
        for play in self._plays(start):
            if play.goes_out:
                line = (*play.moves, *(f"discard {card}" for card in play.hand))
                return [Option(line, self._scene(play).going_out())]
            found.setdefault((play.hand, play.takes, play.phase), play)

        options: list[Option] = []
        promising = sorted(found.values(), key=lambda play: mask_of(play.hand).bit_count())
        for play in promising[:_MOST_JUDGED]:
            options += self._throws(play, self._different(play.hand, None if play.moves else taken), shown)
        if not start.down and not (options and self._laying_wins()):
            options += self._throws(start, self._different(self._spare(hand, taken), taken), shown)
        return options

    def _plays(self, start: Play) -> Iterator[Play]:
        downs = [start] if start.down else islice(laid(self._view, start), _MOST_LAYINGS)
        # The first layings spend the fewest Wilds, and so get the most attention.
        for place, down in enumerate(downs, 1):
            yield from islice(hits(down), 4 + _MOST_HITS // place**2)

    def _spare(self, hand: Cards, taken: Card | None) -> Iterable[Card]:
        sight, ways = self.sight, find_ways(aim(hand, self._view.layable), mask_of(hand), 1)
        spare = [card for card in hand if (BIT[card] & ways.spare or card == SKIP) and card != taken]
        # Breaking up the hand may be better than feeding a player who is about to go out.
        return hand if all(sight.next.down and BIT[card] & sight.fit for card in spare) else spare

    def _laying_wins(self) -> bool:
        view = self._view
        finishing = [seat for seat, todo in enumerate(view.todo) if len(todo) == 1]
        return finishing == [view.seat] and not view.rules.hands

    def _different(self, cards: Iterable[Card], taken: Card | None) -> Iterable[Card]:
        """The discards to weigh. Putting back the card just taken would waste the turn."""
        kept = [card for card in cards if card != taken] or cards
        if self.sight.colors_matter:
            return dict.fromkeys(kept)
        return {NUMBER[card] or card: card for card in kept}.values()

    def _scene(self, play: Play) -> Scene:
        sight = self.sight
        shapes = [shape_of(pile) for _, _, pile in play.table] if play.moves else sight.shapes
        phase = play.phase or (sight.me.phase if play.down else aim(play.hand, self._view.layable))
        return Scene(self._turn, phase, play.down, shapes)

    def _throws(self, play: Play, cards: Iterable[Card], shown: list[Card]) -> Iterator[Option]:
        scene = self._scene(play)
        for card in cards:
            held = self._without(scene, play, card, shown)
            if card == SKIP and self.sight.targets:
                for target in self.sight.targets:
                    yield Option((*play.moves, f"skip {target.seat}"), scene.skipping(held, target))
            else:
                yield Option((*play.moves, f"discard {card}"), scene.discarding(held, card))

    def _without(self, scene: Scene, play: Play, card: Card, shown: list[Card]) -> Held:
        kept = without(play.hand, [card])
        if play.down:
            return scene.unloading(kept)
        cards = mask_of(play.hand)
        ways, gone = find_ways(scene.phase, cards, 1), last_copy(cards, card)
        if gone and not BIT[card] & ways.spare:
            ways, gone = find_ways(scene.phase, cards ^ gone, 1), 0
        return scene.building(kept, ways, gone, mask_of(shown))


def worth_a_thought(view: View) -> bool:
    """Whether the discard has any use. Half have none, and weighing a take is the dearest part of a turn."""
    card = view.discards[-1]
    fits = view.fits(card)
    if fits or view.piles[view.seat]:
        return fits
    ways = find_ways(aim(view.hand, view.layable), mask_of(view.hand), 1)
    uses = [wants for _, wants, _ in ways.nearest + ways.further]
    uses += [shape.fits for _, _, fills in ways.nearest for _, _, shape in fills]
    return any(BIT[card] & cards for cards in uses)


def best_of(options: Iterable[Option]) -> Option:
    return max(options, key=lambda option: option.value)
