"""What ``hard`` thinks of a decision, for hints and reviews. All of it comes from one seat's view.

A value is a number of turns, and more is better. Only differences mean anything: a move worth 0.5 less than
another gives away as much as half a turn would. Unless it says otherwise, each function needs the view of
the seat to move.

- What a move cost: ``options(view)[0].value`` less the move's own option. A laying or hit may not be listed,
  since there are too many; it reveals nothing, so use the best option of the view after it, or
  ``going_out(view)`` if it emptied the hand.
- The luck of a draw: ``draws(view)[card].value`` less the value of the ``draw`` option, which is their mean.
- The luck of a deal: ``holding(view, view.hand)`` less the mean of ``holding`` over other hands.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tenfold.phase10.bots import hard
from tenfold.phase10.bots.counting import appetite
from tenfold.phase10.bots.hard import Draw, Option
from tenfold.phase10.bots.needs import cores, lacking, short_of
from tenfold.phase10.bots.plays import Play
from tenfold.phase10.bots.sight import Sight
from tenfold.phase10.cards import CARDS, SKIP, WILD, Card
from tenfold.phase10.phases import Phase
from tenfold.phase10.view import View

__all__ = ["Draw", "Needs", "Option", "Want", "draws", "going_out", "holding", "needs", "options", "wants"]


class Needs(NamedTuple):
    #: The phase that the hand is nearest to, or None once it is down.
    phase: Phase | None
    #: How many more cards that phase needs.
    lacking: int
    #: The cards that count towards it, Wilds too. Once down, the cards that can be hit now.
    useful: tuple[Card, ...]
    #: Each card that would lower ``lacking`` or, once down, could be hit, with its unseen copies (even 0).
    helpers: dict[Card, int]
    #: All the unseen cards.
    unseen: int


class Want(NamedTuple):
    seat: int
    #: From 0 to 1, a rough chance that this player would want the card.
    chance: float
    #: Whether they are down and could hit it.
    hits: bool
    #: Cards that they took from the discard pile and still hold, and cards that they threw or passed over.
    holds: tuple[Card, ...]
    refused: tuple[Card, ...]


def options(view: View) -> list[Option]:
    """The moves with their values, the best first: every draw, take, discard and Skip, and the good plays.

    An option's ``line`` is its ``move`` and the rest of the turn that earns its ``value``.
    """
    sight = Sight(view)
    if view.stage == "draw":
        found = [Option(("draw",), hard.mean(draws(view)))]
        if view.discard != SKIP:
            found += hard.takings(sight, hard.best_judge)
    else:
        judge = hard.best_judge(sight)
        found = hard.endings(sight, judge, view.hand)
        if len(view.hand) > 1:
            found += hard.judged(judge, Play.start(view, view.hand), sight.throws(view.hand))
    ranked: dict[str, Option] = {}
    for option in sorted(found, key=lambda option: -option.value):
        ranked.setdefault(option.move, option)
    return list(ranked.values())


def draws(view: View) -> dict[Card, Draw]:
    """Before the draw: each card that the stock might give."""
    return hard.draws(Sight(view), hard.best_judge)


def holding(view: View, hand: Sequence[Card]) -> float:
    """The value of being about to draw with this hand in place of the seat's own. It may be anyone's turn.

    The hand must be possible: no card in it may be face up or known to be in another hand.
    """
    view = view._replace(hand=tuple(hand))
    return hard.best_judge(Sight(view)).drawing(Play.start(view, view.hand))


def going_out(view: View) -> float:
    """The value of emptying the hand in this turn."""
    return hard.best_judge(Sight(view)).going_out(Play.start(view, view.hand))


def needs(view: View, hand: Sequence[Card] | None = None) -> Needs:
    """What the seat's hand, or another such as the one left by a discard, needs. It may be anyone's turn."""
    sight = Sight(view)
    held = view.hand if hand is None else tuple(hand)
    start, unseen = Play.start(view, held), sum(sight.unseen.values())
    if start.down:
        helpers = {card: sight.unseen[card] for card in CARDS if card in start.takes}
        return Needs(None, 0, tuple(card for card in held if card in helpers), helpers, unseen)
    phase = min(view.layable, key=lambda phase: lacking(held, [phase]))
    core = cores(held, phase)[0]
    short = short_of(held, phase, core)
    useful = tuple(card for place, card in enumerate(held) if card == WILD or core.used >> place & 1)
    helpers = {card: sight.unseen[card] for card in CARDS if lacking((*held, card), [phase]) < short}
    return Needs(phase, short, useful, helpers, unseen)


def wants(view: View, card: Card) -> Want:
    """What is known of the player who could take this card if it were discarded now."""
    rival, takes = Sight(view).rivals[0], Play.start(view, view.hand).takes
    refused = (*rival.threw, *rival.passed)
    hits = rival.down and card in takes
    return Want(rival.seat, appetite(rival, card, takes), hits, tuple(rival.holds), refused)
