"""What one seat may know. Players, bots and the coach all get this and nothing else."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from tenfold.core.game import Json
from tenfold.phase10 import legal
from tenfold.phase10.cards import PACK
from tenfold.phase10.history import Event, Result
from tenfold.phase10.options import Rules
from tenfold.phase10.phases import Phase
from tenfold.rummy.cards import Card
from tenfold.rummy.groups import PARITY, ROWS, SET
from tenfold.rummy.piles import Pile
from tenfold.rummy.solver import Reach, solver


class View(NamedTuple):
    seat: int
    stage: str
    to_move: int | None
    #: In the order that the cards arrived.
    hand: tuple[Card, ...]
    #: The card that this seat has just drawn or taken.
    drawn: Card | None
    #: The face-up pile, top card last.
    discards: tuple[Card, ...]
    stock_size: int
    #: Discards until the hand is stopped.
    discards_left: int
    piles: tuple[tuple[Pile, ...], ...]
    hand_sizes: tuple[int, ...]
    phases: tuple[int, ...]
    #: For each seat, the phases still to make.
    todo: tuple[tuple[int, ...], ...]
    scores: tuple[int, ...]
    wins: tuple[int, ...]
    winners: tuple[int, ...]
    #: Seats that will lose their next turn.
    waiting: frozenset[int]
    #: Whom a Skip from this seat could name now. Empty unless it is about to discard and holds one.
    skip_targets: tuple[int, ...]
    #: The number of this hand, from 1.
    round: int
    history: tuple[Event, ...]
    #: Where the last move's events start in the history.
    news: int
    #: How the hand ended, once it has.
    result: Result | None
    rules: Rules

    @property
    def discard(self) -> Card | None:
        return self.discards[-1] if self.discards else None

    @property
    def ending(self) -> str | None:
        """Why the game is over: one player finished the "phases", several did and the lowest "score" won,
        or the last of a fixed number of "hands" was played.
        """
        if not self.winners:
            return None
        return "hands" if self.rules.hands else "score" if self.todo.count(()) > 1 else "phases"

    @property
    def layable(self) -> list[Phase]:
        """The phases that this seat may still lay in this hand: one, unless they go in any order."""
        return [] if self.piles[self.seat] and not self.result else self.rules.layable(self.todo[self.seat])

    def reach(self, phase: Phase, hand: Iterable[Card] | None = None) -> Reach:
        """How near this seat's hand, or another, is to a phase."""
        return solver(PACK, phase.groups).reach(self.hand if hand is None else hand)

    def fits(self, card: Card) -> bool:
        """Whether some pile on the table would take this card."""
        return any(card in pile.fits for piles in self.piles for pile in piles)

    def legal_moves(self) -> list[str]:
        """This seat's moves, with one laying for each phase that it can make. Empty when it must wait."""
        return legal.legal_moves(self, self.seat, self.hand) if self.to_move in (self.seat, None) else []

    def as_dict(self) -> Json:
        """Plain JSON data, which shares nothing with the game or with another call."""
        data = self.moment_data() | self.lasting_data()
        data["phase_list"] = list(map(_own_phase, data["phase_list"]))
        return data

    def lasting_data(self) -> Json:
        """What stays the same all game. Its phases are shared with other calls."""
        rules = self.rules
        return {
            "phase_list": list(map(describe_phase, rules.phases.values())),
            "rules": {
                "skips": rules.skips,
                "must_discard": rules.must_discard,
                "hands": rules.hands,
                "any_order": rules.any_order,
            },
        }

    def moment_data(self) -> Json:
        """The rest of :meth:`as_dict`."""
        return {
            "seat": self.seat,
            "stage": self.stage,
            "to_move": self.to_move,
            "hand": list(self.hand),
            "drawn": self.drawn,
            "discard": self.discard,
            "discard_size": len(self.discards),
            "stock_size": self.stock_size,
            "discards_left": self.discards_left,
            "piles": [
                [{"kind": pile.kind, "cards": list(pile.cards)} for pile in piles] for piles in self.piles
            ],
            "pile_labels": [[_label(pile) for pile in piles] for piles in self.piles],
            "hand_sizes": list(self.hand_sizes),
            "phases": list(self.phases),
            "todo": [list(todo) for todo in self.todo],
            "scores": list(self.scores),
            "wins": list(self.wins),
            "winners": list(self.winners),
            "ending": self.ending,
            "waiting": sorted(self.waiting),
            "round": self.round,
            "layable": [_own_phase(describe_phase(phase)) for phase in self.layable],
            "history": [event.text for event in self.history],
            "events": [event.as_dict() for event in self.history[self.news :]],
            "result": self.result.as_dict() if self.result else None,
        }


@lru_cache(maxsize=1024)
def describe_phase(phase: Phase) -> Json:
    groups = [{"kind": group.kind, "size": group.size, "text": group.describe()} for group in phase.groups]
    return {"number": phase.number, "text": phase.describe(), "groups": groups}


def _own_phase(data: Json) -> Json:
    return {**data, "groups": list(map(dict.copy, data["groups"]))}


def _label(pile: Pile) -> Json:
    run = pile.kind in ROWS
    return {
        "text": pile.text,
        "number": pile.low if pile.kind == SET else None,
        "low": pile.low if run else None,
        "high": pile.high if run else None,
        "color": pile.suit or None,
        "parity": ("even", "odd")[pile.low] if pile.kind == PARITY else None,
    }
