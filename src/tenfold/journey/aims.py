"""What a lock asks of the player, and how that is put to them."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from tenfold.core.messages import _, _n, joined

_AT_MOST = ("hands", "idle_hands", "rival_outs", "draws")
#: By feat and number, where the number is not in the words as a figure.
_SPELT_OUT = {
    # Translators: this file holds the aims that earn a lock's stars. Each is a command to the player.
    ("win", 1): _("Win"),
    ("light", 1): _("Deliver a light (+2) order"),
    ("middling", 1): _("Deliver a middling (+3) order"),
    ("heavy", 1): _("Deliver a heavy (+5) order"),
    ("outs", 1): _("Sound the last call"),
    ("outs", 2): _("Sound the last call twice"),
    ("clean_outs", 1): _("Deliver and empty your hand in one turn"),
    ("shutouts", 1): _("End a hand before any rival delivers"),
    ("shutouts", 2): _("End a hand before any rival delivers twice"),
    ("uncovered", 1): _("Take a card that had been covered"),
    ("covers", 1): _("Cover a card that the next boat could add"),
    ("duckless", 1): _("Deliver without a Duck"),
    ("with_duck", 1): _("Deliver with a Duck"),
    ("two_ducks", 1): _("Deliver with two Ducks"),
    ("quick", 1): _("Deliver in your first two turns"),
    ("first", 1): _("Be the first to deliver in a hand"),
    ("first", 2): _("Be the first to deliver in a hand twice"),
    ("late", 1): _("Deliver during a last call"),
    ("prized", 1): _("Earn the extra mile for prized goods"),
    ("wrapped", 1): _("Deliver a run or chain that wraps"),
    ("idle_hands", 0): _("Deliver in every hand"),
    ("rival_outs", 0): _("Let no rival sound the last call"),
    ("draws", 0): _("Leave the stock alone"),
}
_COUNTED: dict[str, Callable[[int], str]] = {
    "margin": lambda n: _n("Win by {n} mile or more", "Win by {n} miles or more", n),
    "weights": lambda n: _("Deliver orders of {number} different weights", number=n),
    "outs": lambda n: _("Sound the last call {number} times", number=n),
    "first": lambda n: _("Be the first to deliver in a hand {number} times", number=n),
    "best_hand": lambda n: _n("Move {n} mile in one hand", "Move {n} miles in one hand", n),
    "takes": lambda n: _n("Take {n} card from the wharves", "Take {n} cards from the wharves", n),
    "adds": lambda n: _n("Add {n} card to piles", "Add {n} cards to piles", n),
    "rival_adds": lambda n: _n("Add {n} card to a rival’s piles", "Add {n} cards to a rival’s piles", n),
    "words": lambda n: _n("Call {n} word", "Call {n} words", n),
    "points": lambda n: _n("Score {n} point", "Score {n} points", n),
    "best_word": lambda n: _n("Score {n} point with one word", "Score {n} points with one word", n),
    "oil": lambda n: _("End with {number} oil in the lamp", number=n),
    "hands": lambda n: _n("Win within {n} hand", "Win within {n} hands", n),
}


class Aim(NamedTuple):
    """A count from ``feats`` to reach or, where less is better, to keep within."""

    feat: str
    number: int = 1

    @property
    def text(self) -> str:
        if self in _SPELT_OUT:
            return _SPELT_OUT[self]
        if self.feat in _COUNTED:
            return _COUNTED[self.feat](self.number)
        return joined([_SPELT_OUT[self.feat, 1], f"×{self.number}"])

    def met(self, feats: Counter[str]) -> bool:
        return feats[self.feat] <= self.number if self.feat in _AT_MOST else feats[self.feat] >= self.number
