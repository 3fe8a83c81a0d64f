"""Advice from the open windows and the category. It never spells a guess."""

from tenfold.core.game import Hint
from tenfold.eureka.bots import SURE, SURE_FOR_LIFE, affordable, best_opening, check_turn
from tenfold.eureka.view import View
from tenfold.eureka.vocabulary import Reading
from tenfold.eureka.windows import Opening


def hint(view: View) -> Hint:
    """The best use of the dice, how many words that would leave, and whether to guess instead."""
    if view.stage == "next":
        return Hint("next", "This word is finished. Go on to the next one.")
    check_turn(view)
    if view.stage == "confirm":
        return Hint("yes", "Say yes if that is the answer you gave, and no if it is not.")
    reading = Reading(view, 1.0)
    guess = "guess" if "typed" in view.ways else "reveal"
    if not reading.unread():
        return Hint(guess, "Every letter is showing, so read it off and guess.")
    if opening := best_opening(view, reading):
        move, reasons = f"open {opening.window}", [_why(view, opening), _narrowing(view, reading, opening)]
    elif view.can_pass:
        move, reasons = "pass", [_why_pass(view)]
    else:
        return Hint(guess, "Any window of this roll would bankrupt you, so a guess is your only chance.")
    return Hint(move, " ".join(filter(None, [*reasons, _risk(view, reading)])))


def _why(view: View, best: Opening) -> str:
    window, others = best.window, [opening for opening in affordable(view) if opening != best]
    if best.by == "double":
        return f"Open window {window}: a double makes it free."
    if view.can_pass:
        return f"Open window {window}: you could pass, but it is worth its {best.cost}."
    if best.owed is not None:
        return f"Open windows {window} and {best.owed}: two for {best.price} is the best value."
    if not others and len(view.openings) == 1:
        return f"Open window {window} for {best.cost}: this roll opens no other."
    if not others:
        return f"Open window {window} for {best.cost}: you can afford no other."
    if all(best.cost <= other.price for other in others):
        return f"Open window {window}: at {best.cost} it is the cheapest."
    return f"Open window {window} for {best.cost}: it tells more than the cheaper choice."


def _why_pass(view: View) -> str:
    if view.openings:
        extra = view.openings[0]
        return f"Pass: window {extra.window} is not worth another {extra.cost}."
    return "Pass: this roll can open nothing." if view.lapsed else "Pass: both dice are used."


def _narrowing(view: View, reading: Reading, best: Opening) -> str | None:
    fitting = len(reading.candidates)
    if view.own_list or fitting < 2:
        return None
    left = round(reading.candidates_after(best.windows))
    return f"That cuts {fitting:,} possible words to about {left:,}." if left < fitting else None


def _risk(view: View, reading: Reading) -> str:
    if view.own_list:
        # The list is not in the view, so its words cannot be counted.
        if view.guess_bankrupts:
            return "Guess only when you are sure: a wrong one bankrupts you."
        return f"A guess risks {view.stake}, so make it once only one word on your list fits."
    if reading.confidence >= (SURE_FOR_LIFE if view.guess_bankrupts else SURE):
        return f"Or guess: one word stands out, so it is worth risking {view.stake}."
    if view.guess_bankrupts:
        return "Don't guess yet: a wrong one bankrupts you."
    return f"A guess is not yet worth risking {view.stake}."
