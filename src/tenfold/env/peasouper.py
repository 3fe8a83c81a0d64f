"""Peasouper's actions and observations, on the built-in list."""

from collections.abc import Mapping
from functools import cache
from string import ascii_lowercase

from tenfold.env.decision import Decision, Parts, numbered
from tenfold.peasouper import View
from tenfold.peasouper.dealer import BUILT_IN_LETTERS, built_in
from tenfold.peasouper.sign import FACES, TRAY_SIZE
from tenfold.peasouper.vocabulary import candidates
from tenfold.words.guesses import plain

_TILES = range(max(BUILT_IN_LETTERS))
#: The actions are this edition's words.
_EDITION = 1
_HIGH_SCORE = 200


class PeasouperDecision(Decision):
    """There is an action for each word, and the mask allows those of the category that fit what shows."""

    def __init__(self, view: View) -> None:
        self.view = view
        if view.spoken or not view.sign.built_in:
            raise ValueError("The environment takes typed guesses on the built-in list only.")
        self._numbers = _numbers()
        moves = view.legal_moves() if view.to_move == view.seat else []
        if "hail" in moves:
            moves += [f"hail {letter}" for letter in ascii_lowercase if letter not in view.sign.hailed]
        if "guess" in moves:
            moves += [f"guess {word}" for word in candidates(view.sign)]
        self._choices = {self._numbers[move]: move for move in moves if move not in ("hail", "guess")}

    def _parts(self) -> Parts:
        view, sign, players = self.view, self.view.sign, len(self.view.scores)
        seats = [(view.seat + step) % players for step in range(players)]
        tiles = [(tile or "").lower() for tile in sign.tiles] + [""] * (len(_TILES) - len(sign.tiles))
        ends = {
            cell for cell, after in zip(sign.layout, sign.layout[1:], strict=False) if isinstance(after, str)
        }
        fogged = sign.fogged
        return {
            "tiles": [tile == letter for tile in tiles for letter in ascii_lowercase],
            "fogged": [place in fogged for place in _TILES],
            "breaks": [place in ends for place in _TILES],
            "vowels": [place in (sign.vowels or ()) for place in _TILES],
            "adrift": [sign.adrift.count(letter) / len(_TILES) for letter in ascii_lowercase],
            "hailed": [letter in sign.hailed for letter in ascii_lowercase],
            "category": [sign.category == category for category in _categories()],
            "tray": [view.tray.count(face) / TRAY_SIZE for face in FACES],
            "to_move": [view.to_move == seat for seat in seats],
            "scores": [min(1, view.scores[seat] / _HIGH_SCORE) for seat in seats],
            "turn": [
                view.stage == "guess",
                sign.vowels is not None,
                (view.oil or 0) / (view.oil_max or 1),
                min(1, view.word / (view.match or 20)),
            ],
        }


@cache
def _categories() -> list[str]:
    return sorted({entry.category or "" for entry in built_in(_EDITION)})


@cache
def _numbers() -> Mapping[str, int]:
    names = ["pass", "bow", "stern", "sound", "drift", *(f"spot {place}" for place in _TILES)]
    names += [f"hail {letter}" for letter in ascii_lowercase]
    return numbered(names + [f"guess {plain(entry.text)}" for entry in built_in(_EDITION)])


DECISION = PeasouperDecision
