"""What ``hard`` thinks of a decision, for hints and reviews. All of it comes from one seat's view.

A value is a number of turns, and more is better: a move worth 0.5 less than another gives away as much as
half a turn would.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tenfold.phase10.bots.judge import Judge, Option, best_of, worth_a_thought
from tenfold.phase10.bots.masks import BIT, KIN
from tenfold.phase10.bots.reading import Reading
from tenfold.phase10.bots.sight import Sight
from tenfold.phase10.cards import CARDS, NUMBER, PACK, WILD
from tenfold.phase10.phases import Phase
from tenfold.phase10.view import View
from tenfold.rummy.cards import Card
from tenfold.rummy.groups import COLOR_RUN

__all__ = ["Needs", "Option", "Want", "needs", "options", "wants"]


class Needs(NamedTuple):
    #: The phase that the hand is nearest to, or None once it is down.
    phase: Phase | None
    #: How many more cards that phase needs.
    lacking: int
    #: Each card that would lower ``lacking`` or, once down, could be hit, with its unseen copies (even 0).
    helpers: dict[Card, int]


class Want(NamedTuple):
    seat: int
    #: The chance, to the nearest fifth, that this player would want the card.
    chance: float
    #: Whether they are down and could hit it.
    hits: bool


def options(view: View) -> list[Option]:
    """For the seat to move: every draw, take, discard and Skip, and the good plays, the best first."""
    judge = Judge(view)
    if view.stage == "play":
        likely = judge.endings()
        weighed = {option.move for option in likely}
        rest = [card for card in dict.fromkeys(view.hand) if f"discard {card}" not in weighed]
        others = judge.discards(rest)
    elif view.discard == WILD:
        likely, others = [judge.taking()], [judge.drawing()]
    elif worth_a_thought(view):
        likely, others = [judge.drawing(), judge.taking()], []
    else:
        likely, others = [judge.drawing()], [judge.taking() for _ in view.legal_moves()[1:]]
    # The network has seldom seen the moves that hard never weighs, so none of them is rated above its choice.
    best = best_of(likely).value
    found = likely + [Option(line, min(value, best)) for line, value in others]
    ranked: dict[str, Option] = {}
    for option in sorted(found, key=lambda option: -option.value):
        ranked.setdefault(option.move, option)
    return list(ranked.values())


def needs(view: View, hand: Sequence[Card] | None = None) -> Needs:
    """What the seat's hand, or another such as the one left by a discard, needs. It may be anyone's turn."""
    sight = Sight(view)
    if sight.me.down:
        phase, lacks, helpers = None, 0, [card for card in CARDS if view.fits(card)]
    else:
        held = view.hand if hand is None else tuple(hand)
        phase = min(view.layable, key=lambda phase: view.reach(phase, held).lacks)
        lacks, wanted = view.reach(phase, held)[:2]
        helpers = PACK.cards_in(wanted)
    copies = {
        card: sight.count(KIN[COLOR_RUN][card]) if BIT[card] else sight.unseen_wilds for card in helpers
    }
    return Needs(phase, lacks, copies)


def wants(view: View, card: Card) -> Want:
    """What is known of the player who could take this card if it were discarded now."""
    sight = Sight(view)
    rival, hits = sight.next, sight.next.down and view.fits(card)
    if rival.down or not NUMBER[card]:
        return Want(rival.seat, float(hits or card == WILD), hits)
    return Want(rival.seat, round(5 * (Reading(sight).helps[card] + 0.5) / 64) / 5, hits)
