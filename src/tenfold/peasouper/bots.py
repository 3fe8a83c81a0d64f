"""Computer players. Each is given a view and nothing else."""

import zlib
from typing import NamedTuple

from tenfold.core.chance import Chance, seed_text
from tenfold.core.checks import one_of
from tenfold.core.game import LEVELS, Bot
from tenfold.peasouper import dice
from tenfold.peasouper.sign import Sign
from tenfold.peasouper.view import View
from tenfold.peasouper.vocabulary import candidates, sound_out
from tenfold.words.turns import check_turn

#: Some words come to mind sooner than others, by up to this share of their letters either way.
_LUCK = 0.2
#: How much more it takes where no category narrows the choice.
_OWN_LIST = 0.1
#: An unknown word is spelt by ear only if it is this long. Short ones have too many neighbours.
_SOUNDED_OUT = 7


class Level(NamedTuple):
    #: The share of the words that it knows.
    vocabulary: float
    #: How much of a word it must see before the word comes to mind. Less would look like cheating.
    sight: float
    #: Whether it weighs the dice, or takes any.
    careful: bool


_LEVELS = dict(
    zip(LEVELS, (Level(0.7, 0.62, False), Level(0.9, 0.52, True), Level(1.0, 0.46, True)), strict=True)
)


def bot(level: str = "normal", seed: int | str | None = None) -> Bot:
    """A computer player. It keeps no memory: the same seed and view always give the same move."""
    return Computer(_LEVELS[one_of(level, "level", LEVELS)], seed_text(seed))


class Computer(NamedTuple):
    level: Level
    seed: str

    def choose(self, view: View) -> str:
        if view.stage == "next":
            return "next"
        check_turn(view.stage, view.to_move, view.seat)
        if view.stage == "confirm":
            # It has taken over from a person who guessed aloud, and can't know what they said.
            return "no"
        words = candidates(view.sign, self.level.vocabulary)
        if view.mode == "match" and view.can_throw:
            return self._throw(view, words)
        if guess := self._guess(view, words):
            return f"guess {guess}"
        return self._throw(view, words) if view.can_throw else "pass"

    def _guess(self, view: View, words: list[str]) -> str | None:
        sign = view.sign
        if not sign.fogged:
            return sound_out(sign)
        # A wrong guess is free when the other choice is to pass.
        last_chance = not view.can_throw
        needed = self.level.sight + _OWN_LIST * (not sign.built_in)
        recalled = [word for word in words if seen(sign) >= needed + _LUCK * self._luck(word)]
        if recalled and len(words) <= (3 if last_chance else 1):
            return recalled[0]
        by_ear = len(sign.tiles) >= _SOUNDED_OUT and len(sign.fogged) - len(sign.adrift) <= 1
        all_adrift = len(sign.adrift) == len(sign.fogged)
        if not words and (by_ear or all_adrift) and len(sign.fogged) <= 1 + self.level.careful:
            return sound_out(sign)
        return None

    def _luck(self, word: str) -> float:
        """From -1 to 1."""
        return zlib.crc32(f"{word} {self.seed}".encode()) / 2**31 - 1

    def _throw(self, view: View, words: list[str]) -> str:
        if self.level.careful:
            return dice.uses(view.sign, view.tray, words)[0].move
        face = view.tray[Chance(self.seed, "die", view.roll, len(view.tray)).below(len(view.tray))]
        return dice.uses(view.sign, [face], [])[0].move


def seen(sign: Sign) -> float:
    """How much of the word shows, as a share of its letters."""
    fogged = len(sign.fogged)
    clear = len(sign.tiles) - fogged + (dice.FIRST_TILE - 1) * bool(sign.tiles[0])
    hints = dice.ADRIFT * len(sign.adrift) + dice.SOUNDED_TILE * fogged * (sign.vowels is not None)
    return (clear + hints) / len(sign.tiles)
