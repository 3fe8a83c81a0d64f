"""The hint before a move, and the line about the best die after a word. Both go by the signboard alone."""

from functools import lru_cache
from typing import NamedTuple

from tenfold.core.game import Hint
from tenfold.core.messages import _, _n, joined
from tenfold.peasouper import dice, fog
from tenfold.peasouper.bots import seen
from tenfold.peasouper.sign import Sign
from tenfold.peasouper.view import Throw, View
from tenfold.peasouper.vocabulary import candidates
from tenfold.words.entries import Entry
from tenfold.words.letters import base
from tenfold.words.turns import FINISHED, check_turn

#: A die within this share of the best one's figure is as good.
_CLOSE = 0.25
#: With this much of a word showing, most people can name it.
_ENOUGH = 0.5


def hint(view: View) -> Hint:
    """The best die and why. It never spells a guess: the word is the player's to find."""
    if view.stage == "next":
        return Hint("next", FINISHED)
    check_turn(view.stage, view.to_move, view.seat)
    if view.stage == "confirm":
        return Hint("yes", _("Say yes if that is the word you said, and no if it is not."))
    sign = view.sign
    worth = _n("{n} point", "{n} points", sign.worth)
    if not sign.fogged:
        return Hint("guess", _("Every letter is showing, so call the word for {points}.", points=worth))
    if not view.can_throw:
        if view.oil == 0:
            return Hint(
                "guess",
                _(
                    "Try any word that fits: a right guess scores {points}, "
                    "and passing would end the night too.",
                    points=worth,
                ),
            )
        return Hint(
            "guess",
            _(
                "Try any word that fits: a right guess scores {points}, "
                "and a wrong one costs no more than a pass.",
                points=worth,
            ),
        )
    words = candidates(sign)
    best = dice.uses(sign, view.tray, words)[0]
    ready = view.mode != "match" and len(words) == 1 and seen(sign) >= _ENOUGH
    use = _("Use {die}: {why}.", die=_named(best.move), why=_why(sign, best, len(words)))
    nudge = _("Or call it now for {points}: only one word that I know fits.", points=worth)
    return Hint(best.move, joined([use, nudge]) if ready else use)


class Verdict(NamedTuple):
    #: How far a throw fell short of the best one. Zero if it was as good.
    loss: float
    best: str
    why: str


def after_word(view: View) -> Hint | None:
    """The line for a finished word. A seat that used no die is told the best one to have started with."""
    if not view.last:
        return None
    if own := best_die(view.throws, view.seat):
        return own
    if view.throws:
        return _best_first(view.throws[0].sign, view.throws[0].tray)
    entry = Entry(view.last.answer, view.last.category)
    sign = fog.hide(entry, built_in=view.sign.built_in, language=view.sign.language)
    return _best_first(sign, tuple(sign.shows(face) for face in view.rolled if face))


@lru_cache(maxsize=256)
def _best_first(sign: Sign, tray: tuple[str, ...]) -> Hint:
    words = candidates(sign)
    best = dice.uses(sign, tray, words)[0]
    return Hint(
        best.move,
        _("The best first die was {die}: {why}.", die=_named(best.move), why=_why(sign, best, len(words))),
    )


@lru_cache(maxsize=256)
def best_die(throws: tuple[Throw, ...], seat: int) -> Hint | None:
    """One line on this seat's dice for a word: what its worst choice should have been, or praise."""
    verdicts = [_judge(throw) for throw in throws if throw.seat == seat]
    if not verdicts:
        return None
    worst = max(verdicts, key=lambda verdict: verdict.loss)
    if not worst.loss:
        first = next(throw.move for throw in throws if throw.seat == seat)
        if verdicts[1:]:
            return Hint(first, _("You chose well every time, starting with {die}.", die=_named(first)))
        return Hint(first, _("You chose well: {die}.", die=_named(first)))
    number, die, why = verdicts.index(worst), _named(worst.best), worst.why
    lines = [
        _("Your best first die was {die}: {why}.", die=die, why=why),
        _("Your best second die was {die}: {why}.", die=die, why=why),
        _("Your best third die was {die}: {why}.", die=die, why=why),
        _("At throw {n}, your best die was {die}: {why}.", n=number + 1, die=die, why=why),
    ]
    return Hint(worst.best, lines[min(number, len(lines) - 1)])


def _judge(throw: Throw) -> Verdict:
    sign, words = throw.sign, candidates(throw.sign)
    used = dice.weigh(sign, throw.move, words)
    best = dice.uses(sign, throw.tray, words)[0]
    if used.left - best.left >= max(1, best.left * _CLOSE) and round(used.left) > round(best.left):
        why = _n(
            "it leaves about {left} of {n} possible word, and {die} leaves {other}",
            "it leaves about {left} of {n} possible words, and {die} leaves {other}",
            len(words),
            left=round(best.left),
            die=_named(used.move),
            other=round(used.left),
        )
        # Any shortfall that can be counted ranks above one that is only usual.
        return Verdict(2 - best.left / used.left, best.move, why)
    # A die that narrows the words as well as the best one stands, and so does a hunch that could come off.
    hails = used.move.startswith("hail")
    hopeless = (
        hails and words and not any(word[place] == used.move[-1] for word in words for place in sign.fogged)
    )
    stands = not hopeless and (len(words) > 1 or hails)
    loss = 0 if stands or used.help >= best.help * (1 - _CLOSE) else 1 - used.help / best.help
    return Verdict(loss, best.move, _why(sign, best, 0))


def _narrows(use: dice.Use, fitting: int) -> str:
    return _n(
        "it leaves about {left} of {n} possible word",
        "it leaves about {left} of {n} possible words",
        fitting,
        left=round(use.left),
    )


def _named(move: str) -> str:
    face, detail = move.partition(" ")[::2]
    if face == "spot":
        return _("the Lamp on letter {n}", n=int(detail) + 1)
    if face == "hail":
        return _("a Hail for “{letter}”", letter=detail)
    return {
        "bow": _("the Bow"),
        "stern": _("the Stern"),
        "sound": _("the Sounding"),
        "drift": _("the Driftwood"),
    }[face]


def _why(sign: Sign, use: dice.Use, fitting: int) -> str:
    if round(use.left) < fitting:
        return _narrows(use, fitting)
    place = dice.tile_of(sign, use.move)
    if place is not None:
        return _("the first letter helps most") if place == 0 else _("it is sure to clear a tile")
    if use.move == "sound":
        return _("the vowels give the word its shape")
    if use.move == "drift":
        return _("it brings up letters and leaves the fog's points")
    if use.move[-1] in map(base, sign.adrift):
        return _("that letter is adrift, so the call can't miss")
    return _("it is the likeliest letter left to call")
