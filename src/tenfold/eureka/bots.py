"""Computer players. Each is given a view and nothing else."""

from typing import NamedTuple

from tenfold.core.chance import Chance, seed_text
from tenfold.core.checks import one_of
from tenfold.core.game import LEVELS, Bot
from tenfold.eureka.entries import guess_key
from tenfold.eureka.view import View
from tenfold.eureka.vocabulary import Reading
from tenfold.eureka.windows import Opening
from tenfold.words.turns import check_turn

#: Points that one bit of information about the word is worth.
BIT_VALUE = 2.0
#: How sure to be before guessing: in general; when passing would hand the word to an opponent; and when
#: a wrong guess would end the game.
SURE, SURE_IN_A_RACE, SURE_FOR_LIFE = 0.75, 0.55, 0.9
#: Rolls to wait for each window still to be read, and in all, before guessing an unknown word.
PATIENCE, MAX_PATIENCE = 7, 40


class Level(NamedTuple):
    #: The share of the built-in list that it knows.
    vocabulary: float
    #: Letters it must see before a word comes to mind. Naming one from fewer would look like cheating.
    letters: int
    #: Whether it weighs the windows, or takes any that it can afford.
    careful: bool


_LEVELS = dict(zip(LEVELS, (Level(0.7, 5, False), Level(0.88, 4, True), Level(1.0, 3, True)), strict=True))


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
        reading = Reading(view, self.level.vocabulary)
        if view.stage == "confirm":
            return "yes" if guess_key(reading.guess()) == guess_key(view.answer or "") else "no"
        if not self._ready(view, reading):
            if opening := self._opening(view, reading):
                return f"open {opening.window}"
            if view.can_pass:
                return "pass"
        return f"guess {reading.guess()}" if "typed" in view.ways else "reveal"

    def _ready(self, view: View, reading: Reading) -> bool:
        unread = len(reading.unread())
        if not unread or view.turn >= MAX_PATIENCE:
            return True
        if view.guess_bankrupts:
            sure = SURE_FOR_LIFE
        elif view.turn >= PATIENCE * unread:
            return True
        else:
            sure = SURE_IN_A_RACE if view.can_pass and len(view.banks) > 1 else SURE
        if reading.confidence < sure:
            return False
        return reading.letters_seen >= min(self.level.letters, len(reading.guess()) - 2)

    def _opening(self, view: View, reading: Reading) -> Opening | None:
        if self.level.careful:
            return best_opening(view, reading)
        choices = affordable(view)
        if view.can_pass or not choices:
            return None
        return choices[Chance(self.seed, "opening", view.roll).below(len(choices))]


def affordable(view: View) -> list[Opening]:
    """The openings that the Bank can pay for in full or, failing those, can at least begin."""
    bank = view.banks[view.seat]
    begun = [opening for opening in view.openings if opening.cost <= bank]
    return [opening for opening in begun if opening.price <= bank] or begun


def best_opening(view: View, reading: Reading) -> Opening | None:
    def worth(opening: Opening) -> tuple[float, int]:
        # A window is paid for twice: from the Bank, and in what a right guess no longer wins.
        price = opening.price + sum(opening.windows)
        # Rounded, so that the two orders of a pair tie and the cheaper die goes first: it may be enough.
        return round(BIT_VALUE * reading.bits(opening.windows) - price, 6), -opening.cost

    best = max(affordable(view), key=worth, default=None)
    return None if best is None or (view.can_pass and worth(best)[0] <= 0) else best
