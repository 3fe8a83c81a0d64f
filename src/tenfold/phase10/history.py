"""What everyone at the table sees happen, and how it is told."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from tenfold.core.game import Json
from tenfold.phase10.cards import Card, card_name
from tenfold.phase10.piles import Pile


class Event(NamedTuple):
    """One public happening. ``action`` is one of:

    ``deal`` (``seat`` goes first and ``card`` is turned up), ``draw``, ``take``, ``lay``, ``hit``,
    ``discard``, ``skip``, ``miss`` (a lost turn) and ``refill`` (the discards become the stock).
    """

    seat: int
    action: str
    #: Empty for a draw: only its player sees that card.
    card: Card = ""
    #: The seat that is skipped, or whose pile is hit.
    target: int | None = None
    pile: int | None = None
    #: The piles that were laid, or the one that was hit, as they then stood.
    piles: tuple[Pile, ...] = ()

    def text(self) -> str:
        """``0 draw``, ``1 take R5``, ``0 skip 1``, ``0 hit R9 1.0`` or ``1 lay R3 G3 W / B7 B8 W Y10``."""
        if self.action == "lay":
            return f"{self.seat} lay {' / '.join(' '.join(pile.cards) for pile in self.piles)}"
        if self.action == "hit":
            return f"{self.seat} hit {self.card} {self.target}.{self.pile}"
        return f"{self.seat} {self.action} {self.card if self.target is None else self.target}".rstrip()

    def as_dict(self) -> Json:
        return {
            "seat": self.seat,
            "action": self.action,
            "card": self.card or None,
            "target": self.target,
            "pile": self.pile,
        }

    def tell(self, names: Sequence[str]) -> str:
        name = names[self.seat]
        card = card_name(self.card) if self.card else ""
        card = f"the {card}" if self.card[1:] else f"a {card}"
        other = "" if self.target is None else names[self.target]
        match self.action:
            case "deal":
                return f"The cards were dealt, and {card} was turned up."
            case "draw":
                return f"{name} drew from the stock."
            case "take":
                return f"{name} took {card}."
            case "lay":
                return f"{name} laid down: {', '.join(pile.text for pile in self.piles)}."
            case "hit":
                owner = (
                    "your" if other == "You" else "their own" if self.target == self.seat else f"{other}’s"
                )
                return f"{name} hit {card} on {owner} {self.piles[0].text}."
            case "discard":
                return f"{name} discarded {card}."
            case "skip":
                return f"{name} skipped {'you' if other == 'You' else other}."
            case "miss":
                return f"{name} lost a turn."
        return "The discards were shuffled into a new stock."


@cache
def plain_event(seat: int, action: str, card: Card = "") -> Event:
    """There are few of these and every turn needs two, so each is made once."""
    return Event(seat, action, card)


class Result(NamedTuple):
    """How a hand ended. Tuples have one value for each seat."""

    number: int
    first: int
    #: None if the hand ran out of discards.
    winner: int | None
    #: The phase that was laid or, failing that, tried for.
    phases: tuple[int, ...]
    made: tuple[bool, ...]
    #: Turns played up to and with the laying, or in the whole hand without one.
    turns: tuple[int, ...]
    #: What each card left in hand cost. The cards themselves are for the review to show.
    left: tuple[tuple[int, ...], ...]
    scores: tuple[int, ...]

    def as_dict(self) -> Json:
        players = len(self.made)
        # The count starts with the first player, or with the next seat if the first player won.
        start = self.first + (self.winner == self.first)
        return {
            "number": self.number,
            "first": self.first,
            "winner": self.winner,
            "phases": list(self.phases),
            "made": list(self.made),
            "turns": list(self.turns),
            "left": [list(costs) for costs in self.left],
            "points": [sum(costs) for costs in self.left],
            "scores": list(self.scores),
            "count_order": [(start + step) % players for step in range(players)],
        }

    def tell(self, names: Sequence[str]) -> list[str]:
        ending = "The hand ran out of turns." if self.winner is None else f"{names[self.winner]} went out."
        return [ending] + [
            f"{name} {'made' if made else 'missed'} phase {phase} and scored {sum(left)}, for {score} in all."
            for name, made, phase, left, score in zip(
                names, self.made, self.phases, self.left, self.scores, strict=True
            )
        ]
