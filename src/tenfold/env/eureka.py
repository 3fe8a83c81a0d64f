"""Portholes' actions and observations, on the built-in list."""

from collections.abc import Mapping
from functools import cache
from string import ascii_lowercase

from tenfold.env.decision import Decision, Parts, numbered
from tenfold.eureka.view import View
from tenfold.eureka.vocabulary import Reading
from tenfold.eureka.windows import WINDOWS, stake
from tenfold.words import builtin

#: The actions are this edition's words.
_EDITION = 1
_HIGH_BANK = 500
_HIGH_PRICE = 11


class EurekaDecision(Decision):
    """There is an action for each word, and the mask allows those of the category that fit what shows."""

    def __init__(self, view: View) -> None:
        self.view = view
        if view.own_list or "typed" not in view.ways:
            raise ValueError("The environment takes typed guesses on the built-in list only.")
        self._numbers = _numbers()
        moves = []
        if view.to_move == view.seat and view.stage == "play":
            moves = [f"open {opening.window}" for opening in view.openings] + ["pass"] * view.can_pass
            moves += [f"guess {word}" for word in Reading(view, 1.0).candidates]
        self._choices = {self._numbers[move]: move for move in moves}

    def _parts(self) -> Parts:
        view, players = self.view, len(self.view.banks)
        seats = [(view.seat + step) % players for step in range(players)]
        # A window holds two characters at most.
        panes = [(pane or "").lower().ljust(2, "_") for pane in view.windows]
        prices = {opening.window: opening.price for opening in view.openings}
        return {
            "letters": [
                char == letter for pane in panes for char in pane for letter in ascii_lowercase + " "
            ],
            "closed": [pane is None for pane in view.windows],
            "prices": [prices.get(window, 0) / _HIGH_PRICE for window in WINDOWS],
            "dice": [die == face for die in view.dice for face in range(1, 7)],
            "used": view.used,
            "category": [view.category == category for category in _categories()],
            "to_move": [view.to_move == seat for seat in seats],
            "banks": [min(1, max(0, view.banks[seat]) / _HIGH_BANK) for seat in seats],
            "turn": [view.stake / stake(()), view.guess_bankrupts, min(1, view.word / (view.match or 20))],
        }


@cache
def _categories() -> list[str]:
    return sorted({entry.category or "" for entry in builtin.entries(_EDITION)})


@cache
def _numbers() -> Mapping[str, int]:
    guesses = [f"guess {entry.text.lower()}" for entry in builtin.entries(_EDITION)]
    return numbered(["pass", *(f"open {window}" for window in WINDOWS), *guesses])


DECISION = EurekaDecision
