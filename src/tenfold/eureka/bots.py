"""Computer players and the hint. Each is given a view and nothing else."""

from typing import NamedTuple

from tenfold.core.chance import Chance, seed_text
from tenfold.core.checks import one_of
from tenfold.core.game import LEVELS, Bot, Hint
from tenfold.eureka.entries import guess_key
from tenfold.eureka.view import View
from tenfold.eureka.vocabulary import Reading
from tenfold.eureka.windows import Opening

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
    return Computer(_LEVELS[one_of(level, "The level", LEVELS)], seed_text(seed))


class Computer(NamedTuple):
    level: Level
    seed: str

    def choose(self, view: View) -> str:
        if view.stage == "next":
            return "next"
        _check_turn(view)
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
            return _best_opening(view, reading)
        choices = _affordable(view)
        if view.can_pass or not choices:
            return None
        return choices[Chance(self.seed, "opening", view.roll).below(len(choices))]


def _check_turn(view: View) -> None:
    if view.to_move != view.seat:
        raise ValueError("The game is over." if view.stage == "over" else "It is the other player's turn.")


def _affordable(view: View) -> list[Opening]:
    """The openings that the Bank can pay for in full or, failing those, can at least begin."""
    bank = view.banks[view.seat]
    begun = [opening for opening in view.openings if opening.cost <= bank]
    return [opening for opening in begun if opening.cost + (opening.owed or 0) <= bank] or begun


def _best_opening(view: View, reading: Reading) -> Opening | None:
    def worth(opening: Opening) -> tuple[float, int]:
        windows = [opening.window] if opening.owed is None else [opening.window, opening.owed]
        # A window is paid for twice: from the Bank, and in what a right guess no longer wins.
        price = opening.cost + (opening.owed or 0) + sum(windows)
        # Rounded, so that the two orders of a pair tie and the cheaper die goes first: it may be enough.
        return round(BIT_VALUE * reading.bits(windows) - price, 6), -opening.cost

    best = max(_affordable(view), key=worth, default=None)
    return None if best is None or (view.can_pass and worth(best)[0] <= 0) else best


def hint(view: View) -> Hint:
    """The best opening and why. It never spells a guess: the word is the player's to find."""
    if view.stage == "next":
        return Hint("next", "This word is finished. Go on to the next one.")
    _check_turn(view)
    if view.stage == "confirm":
        return Hint("yes", "Say yes if that is the answer you gave, and no if it is not.")
    reading = Reading(view, _LEVELS["hard"].vocabulary)
    guess = "guess" if "typed" in view.ways else "reveal"
    if not reading.unread():
        return Hint(guess, "Every letter is showing, so read it off and guess.")
    nudge = f" If you can think of a word that fits, a guess now wins {view.stake}."
    nudge = nudge if reading.confidence >= SURE_FOR_LIFE else ""
    if opening := _best_opening(view, reading):
        return Hint(f"open {opening.window}", _why(view, reading, opening) + nudge)
    if not view.can_pass:
        return Hint(guess, "Any window of this roll would bankrupt you, so a guess is your only chance.")
    if view.openings:
        extra = view.openings[0]
        why = f"both dice are used, and window {extra.window} is not worth another {extra.cost}"
    else:
        why = "this roll can open nothing, and that costs nothing" if view.lapsed else "both dice are used"
    return Hint("pass", f"Pass: {why}.{nudge}")


def _why(view: View, reading: Reading, best: Opening) -> str:
    start = f"Open window {best.window}"
    if best.by == "double":
        return f"{start}: a double makes it free, and a right guess still wins {view.stake - best.window}."
    if view.can_pass:
        return f"{start}: you could pass, but one more window is worth {best.cost}."
    if best.owed is not None:
        return (
            f"{start}, then {best.owed} unless you can guess by then: two windows for "
            f"{best.cost + best.owed} are this roll's best value."
        )
    others = [opening for opening in _affordable(view) if opening != best]
    if not others:
        limit = "this roll opens" if len(view.openings) == 1 else "you can afford"
        return f"{start}: it costs {best.cost}, and it is the only choice that {limit}."
    if all(best.cost <= other.cost + (other.owed or 0) for other in others):
        left = view.stake - best.window
        return f"{start}: at {best.cost} it is the cheapest way to use both dice, and leaves {left} to win."
    return f"{start}: it costs {best.cost}, but should tell you more than the cheaper choice."
