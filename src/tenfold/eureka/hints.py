"""Advice from the open windows and the category. It never spells a guess."""

from tenfold.core.game import Hint
from tenfold.core.messages import _, joined
from tenfold.eureka.bots import SURE, SURE_FOR_LIFE, affordable, best_opening
from tenfold.eureka.view import View
from tenfold.eureka.vocabulary import Reading
from tenfold.eureka.windows import Opening
from tenfold.words.turns import FINISHED, check_turn


def hint(view: View) -> Hint:
    """The best use of the dice, how many words that would leave, and whether to guess instead."""
    if view.stage == "next":
        return Hint("next", FINISHED)
    check_turn(view.stage, view.to_move, view.seat)
    if view.stage == "confirm":
        return Hint("yes", _("Say yes if that is the answer you gave, and no if it is not."))
    reading = Reading(view, 1.0)
    guess = "guess" if "typed" in view.ways else "reveal"
    if not reading.unread():
        return Hint(guess, _("Every letter is showing, so read it off and guess."))
    if opening := best_opening(view, reading):
        move, reasons = f"open {opening.window}", [_why(view, opening), _narrowing(view, reading, opening)]
    elif view.can_pass:
        move, reasons = "pass", [_why_pass(view)]
    else:
        return Hint(guess, _("Any window of this roll would bankrupt you, so a guess is your only chance."))
    return Hint(move, joined(filter(None, [*reasons, _risk(view, reading)])))


def _why(view: View, best: Opening) -> str:
    window, others = best.window, [opening for opening in affordable(view) if opening != best]
    if best.by == "double":
        return _("Open window {window}: a double makes it free.", window=window)
    if view.can_pass:
        return _(
            "Open window {window}: you could pass, but it is worth its {cost}.", window=window, cost=best.cost
        )
    if best.owed is not None:
        return _(
            "Open windows {window} and {owed}: two for {price} is the best value.",
            window=window,
            owed=best.owed,
            price=best.price,
        )
    if not others and len(view.openings) == 1:
        return _("Open window {window} for {cost}: this roll opens no other.", window=window, cost=best.cost)
    if not others:
        return _("Open window {window} for {cost}: you can afford no other.", window=window, cost=best.cost)
    if all(best.cost <= other.price for other in others):
        return _("Open window {window}: at {cost} it is the cheapest.", window=window, cost=best.cost)
    return _(
        "Open window {window} for {cost}: it tells more than the cheaper choice.",
        window=window,
        cost=best.cost,
    )


def _why_pass(view: View) -> str:
    if view.openings:
        extra = view.openings[0]
        return _("Pass: window {window} is not worth another {cost}.", window=extra.window, cost=extra.cost)
    return _("Pass: this roll can open nothing.") if view.lapsed else _("Pass: both dice are used.")


def _narrowing(view: View, reading: Reading, best: Opening) -> str | None:
    fitting = len(reading.candidates)
    if view.own_list or fitting < 2:
        return None
    left = round(reading.candidates_after(best.windows))
    return (
        _("That cuts {fitting} possible words to about {left}.", fitting=fitting, left=left)
        if left < fitting
        else None
    )


def _risk(view: View, reading: Reading) -> str:
    if view.own_list:
        # The list is not in the view, so its words cannot be counted.
        if view.guess_bankrupts:
            return _("Guess only when you are sure: a wrong one bankrupts you.")
        return _("A guess risks {stake}, so make it once only one word on your list fits.", stake=view.stake)
    if reading.confidence >= (SURE_FOR_LIFE if view.guess_bankrupts else SURE):
        return _("Or guess: one word stands out, so it is worth risking {stake}.", stake=view.stake)
    if view.guess_bankrupts:
        return _("Don't guess yet: a wrong one bankrupts you.")
    return _("A guess is not yet worth risking {stake}.", stake=view.stake)
