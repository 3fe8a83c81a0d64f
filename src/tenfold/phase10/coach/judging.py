"""Skill and luck, in phases gained on the others.

Only views of the player's own seat come in, so hindsight cannot.
"""

from collections.abc import Callable
from statistics import fmean
from typing import NamedTuple

from tenfold.core.chance import Chance
from tenfold.phase10.bots import advice
from tenfold.phase10.bots.learned import TURN
from tenfold.phase10.cards import DECK, HAND_SIZE, Card, without
from tenfold.phase10.coach.hints import TIE, best_move, cards_left
from tenfold.phase10.moves import parse_move
from tenfold.phase10.view import View

#: A shuffle gives ten hands that share out nearly all the Wilds, so a few shuffles give a steady mean.
_SHUFFLES = 6
#: Holding a phase back gains much only against opponents who defend, so laying it is never worse than a slip.
_MOST_FOR_LAYING_EARLY = 0.1


class Lapse(NamedTuple):
    """A move that was clearly worse than the coach's."""

    cost: float
    better: str
    #: The move that was made, and the best way to finish the turn after it.
    line: tuple[str, ...]


def lapse(view: View, move: str, after: Callable[[str], View]) -> Lapse | None:
    """What was wrong with this move, if anything.

    ``after`` gives the seat's view once it has laid or hit. Those moves reveal nothing, and each is judged
    by the best that can still follow it, so their order is free.
    """
    better = best_move(view)
    if move == better:
        return None
    listed = {option.move: option for option in advice.options(view)}

    def weighed(text: str) -> advice.Option:
        if not text.startswith(("lay", "hit")):
            return listed[text]
        then = after(text)
        rest = advice.options(then)[0] if then.hand else advice.Option((), advice.going_out(view))
        return advice.Option((text, *rest.line), rest.value)

    played = weighed(move)
    if view.stage == "play" and not cards_left(view, list(map(parse_move, played.line))):
        return None
    turns = weighed(better).value - played.value
    if turns <= TIE:
        return None
    early = move.startswith("lay") and not better.startswith("lay")
    return Lapse(min(TURN * turns, _MOST_FOR_LAYING_EARLY) if early else TURN * turns, better, played.line)


def draw_luck(view: View, card: Card) -> float:
    """The value of the card that the stock gave, less the mean of all that it could have given."""
    draws = advice.draws(view)
    copies, values = zip(*draws.values(), strict=True)
    return TURN * (draws[card].value - fmean(values, copies))


def deal_luck(view: View) -> float:
    """The value of the hand just dealt, less the mean of others that could have been."""
    deck = without(DECK, view.discards)
    # Seeded by the hand: each deal gets its own sample, so that sampling errors cancel over a game.
    chance = Chance(" ".join(view.hand), "other deals")
    others = [
        advice.holding(view, shuffled[start : start + HAND_SIZE])
        for shuffled in (chance.shuffled(deck) for _ in range(_SHUFFLES))
        for start in range(0, len(deck) - HAND_SIZE, HAND_SIZE)
    ]
    return TURN * (advice.holding(view, view.hand) - fmean(others))
