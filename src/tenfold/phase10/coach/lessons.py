"""Two ways to play one turn, set side by side in words. Every card that is named is in the view."""

from collections.abc import Sequence

from tenfold.core.messages import _, _n, joined
from tenfold.phase10.cards import WILD, card_name, make_pile
from tenfold.phase10.coach.reasons import Reasons
from tenfold.phase10.view import View
from tenfold.rummy.review.shapes import Lesson, Way, pictured


def lesson(view: View, played: Sequence[str], better: Sequence[str], names: Sequence[str] = ()) -> Lesson:
    mine, best = Reasons(view, played, names), Reasons(view, better, names)
    if view.stage == "draw":
        return {"played": _start(mine, past=True), "better": _start(best, past=False), "why": best.why()}
    return {"played": _end(mine, past=True), "better": _end(best, past=False), "why": _why(mine, best)}


def _start(way: Reasons, *, past: bool) -> Way:
    if way.moves[0].verb == "draw":
        return pictured(_("You drew from the stock.") if past else way.deed(), ["draw"], None, None)
    done = _("You took {card}.", card=card_name(way.view.discards[-1]))
    return pictured(done if past else way.deed(), ["take"], None, 0)


def _end(way: Reasons, *, past: bool) -> Way:
    advised, done, last, order = [], [], way.moves[-1], None
    if way.laying:
        order = [phase.number for phase in way.view.layable].index(way.phase)
        groups = zip(way.view.layable[order].groups, way.laying.groups, strict=True)
        piles = joined((make_pile(*group).text for group in groups), ", ")
        advised.append(_("Lay phase {number} ({piles}).", number=way.phase, piles=piles))
        done.append(_("You laid phase {number} ({piles}).", number=way.phase, piles=piles))
    if len(way.hits) > 2:
        advised.append(_n("Hit {n} card.", "Hit {n} cards.", len(way.hits)))
        done.append(_n("You hit {n} card.", "You hit {n} cards.", len(way.hits)))
    elif cards := list(map(card_name, way.hits)):
        advised.append(_("Hit {cards}.", cards=cards))
        done.append(_("You hit {cards}.", cards=cards))
    if last.verb == "skip":
        advised.append(_("Skip {name}.", name=way.names[last.seat]))
        done.append(_("You skipped {rival}.", rival=way.names[last.seat]))
    elif way.thrown:
        advised.append(_("Discard {card}.", card=card_name(way.thrown)))
        done.append(_("You discarded {card}.", card=card_name(way.thrown)))
    moves = [move.text for move in way.moves]
    return pictured(joined(done if past else advised), moves, way.thrown, None, order)


def _why(mine: Reasons, best: Reasons) -> str:
    """The weightiest difference between two ends of a turn."""
    left, worse = len(best.kept), len(mine.kept)
    if not left:
        return best.why()
    if best.laying and not mine.laying:
        return _("Until your phase is down, every card counts against you.")
    if left < worse:
        return _n(
            "That leaves you {n} card to get rid of, not {other}.",
            "That leaves you {n} cards to get rid of, not {other}.",
            left,
            other=worse,
        )
    if best.down and best.kept.count(WILD) > mine.kept.count(WILD):
        return _("That keeps a Wild, which you can hit later, where it helps most.")
    if left > worse:
        return best.holds_back() or _("Hold some cards back: a longer pile may help a rival go out.")
    if best.moves[-1].verb == "skip" and best.moves[-1] != mine.moves[-1]:
        return best.skip(best.moves[-1].seat)
    if mine.moves[-1].verb == "skip" and mine.thrown in best.kept:
        return _("Save the Skip: it may do more harm later.")
    facts = best.rather_than([mine.thrown] if mine.thrown else [])
    return next(facts, _("There is no one big reason: over many games, this way wins more."))
