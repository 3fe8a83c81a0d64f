"""Two ways to play one turn, set side by side in words. Every card that is named is in the view."""

from collections.abc import Sequence

from tenfold.phase10.cards import WILD
from tenfold.phase10.coach.reasons import Reasons, by_number, named
from tenfold.phase10.piles import make_pile
from tenfold.phase10.view import View
from tenfold.rummy.review.shapes import Lesson, Way


def lesson(view: View, played: Sequence[str], better: Sequence[str], names: Sequence[str] = ()) -> Lesson:
    mine, best = Reasons(view, played, names), Reasons(view, better, names)
    if view.stage == "draw":
        return {"played": _start(mine, past=True), "better": _start(best, past=False), "why": best.why()}
    return {"played": _end(mine, past=True), "better": _end(best, past=False), "why": _why(mine, best)}


def _start(way: Reasons, *, past: bool) -> Way:
    drew = way.moves[0].verb == "draw"
    done = "You drew from the stock." if drew else f"You took {named(way.view.discards[-1])}."
    return {
        "text": done if past else way.deed(),
        "moves": [way.moves[0].text],
        "cards": [],
        "wharf": None if drew else 0,
        "stock": drew,
        "order": None,
    }


def _end(way: Reasons, *, past: bool) -> Way:
    deeds, last, order = list[tuple[str, str]](), way.moves[-1], None
    if way.laying:
        order = [phase.number for phase in way.view.layable].index(way.phase)
        groups = zip(way.view.layable[order].groups, way.laying.groups, strict=True)
        piles = ", ".join(make_pile(*group).text for group in groups)
        deeds.append((f"Lay phase {way.phase} ({piles}).", f"You laid phase {way.phase} ({piles})."))
    if way.hits[2:]:
        deeds.append((f"Hit {len(way.hits)} cards.", f"You hit {len(way.hits)} cards."))
    elif way.hits[1:]:
        one, other = map(named, way.hits)
        deeds.append((f"Hit {one} and {other}.", f"You hit {one} and {other}."))
    elif way.hits:
        deeds.append((f"Hit {named(way.hits[0])}.", f"You hit {named(way.hits[0])}."))
    if last.verb == "skip":
        deeds.append((f"Skip {way.names[last.seat]}.", f"You skipped {way.names[last.seat]}."))
    elif way.thrown:
        deeds.append((f"Discard {named(way.thrown)}.", f"You discarded {named(way.thrown)}."))
    return {
        "text": " ".join(deed[past] for deed in deeds),
        "moves": [move.text for move in way.moves],
        "cards": [way.thrown] if way.thrown else [],
        "wharf": None,
        "stock": False,
        "order": order,
    }


def _why(mine: Reasons, best: Reasons) -> str:
    """The weightiest difference between two ends of a turn."""
    left, worse = len(best.kept), len(mine.kept)
    if not left:
        return best.why()
    if best.laying and not mine.laying:
        return "Until your phase is down, every card counts against you."
    if left < worse:
        return by_number(
            left,
            f"That leaves you 1 card to get rid of, not {worse}.",
            f"That leaves you {left} cards to get rid of, not {worse}.",
        )
    if best.down and best.kept.count(WILD) > mine.kept.count(WILD):
        return "That keeps a Wild, which you can hit later, where it helps most."
    if left > worse:
        return best.holds_back() or "Hold some cards back: a longer pile may help a rival go out."
    if best.moves[-1].verb == "skip" and best.moves[-1] != mine.moves[-1]:
        return best.skip(best.moves[-1].seat)
    if mine.moves[-1].verb == "skip" and mine.thrown in best.kept:
        return "Save the Skip: it may do more harm later."
    facts = best.rather_than([mine.thrown] if mine.thrown else [])
    return next(facts, "There is no one big reason: over many games, this way wins more.")
