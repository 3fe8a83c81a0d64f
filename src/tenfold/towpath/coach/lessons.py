"""Two ways to play one turn, set side by side in words. Every card that is named is in the view."""

from collections.abc import Sequence

from tenfold.rummy.review.shapes import Lesson, Way
from tenfold.towpath.bots.judge import Plan
from tenfold.towpath.bots.reading import Unseen
from tenfold.towpath.cards import card_name, without
from tenfold.towpath.coach.reasons import Reasons
from tenfold.towpath.moves import Take
from tenfold.towpath.story import count, listed
from tenfold.towpath.view import DRAW, View


def lesson(view: View, played: Plan, better: Plan, names: Sequence[str] = ()) -> Lesson:
    mine, best = Reasons(view, played, names), Reasons(view, better, names)
    if view.stage == DRAW:
        return {"played": _start(mine, past=True), "better": _start(best, past=False), "why": best.why()}
    ending = _end(best, past=False)
    if mine.delivery and not best.delivery:
        ending["text"] = f"Just {ending['text'][0].lower()}{ending['text'][1:]}"
    return {"played": _end(mine, past=True), "better": ending, "why": _why(mine, best)}


def _start(way: Reasons, *, past: bool) -> Way:
    move = way.plan.moves[0]
    wharf = move.wharf if isinstance(move, Take) else None
    if wharf is None:
        text = f"{'You drew' if past else 'Draw'} from the stock."
    else:
        card = card_name(way.view.covered[wharf][-1])
        text = f"{'You took' if past else 'Take'} {card} from wharf {wharf + 1}."
    return {
        "text": text,
        "moves": [str(move)],
        "cards": [],
        "wharf": wharf,
        "stock": wharf is None,
        "order": None,
    }


def _end(way: Reasons, *, past: bool) -> Way:
    ed, deeds, discard, delivery = "ed" * past, [], way.discard, way.delivery
    if delivery:
        deeds.append(f"deliver{ed} {way.delivered()}")
    if way.added:
        deeds.append(
            f"add{ed} {card_name(way.added[0]) if len(way.added) == 1 else count(len(way.added), 'card')}"
        )
    if discard:
        deeds.append(f"discard{ed} {card_name(discard.card)} onto wharf {discard.wharf + 1}")
    text = listed(deeds)
    return {
        "text": f"You {text}." if past else f"{text[0].upper()}{text[1:]}.",
        "moves": list(map(str, way.plan.moves)),
        "cards": [discard.card] if discard else [],
        "wharf": discard.wharf if discard else None,
        "stock": False,
        "order": delivery.order if delivery else None,
    }


def _why(mine: Reasons, best: Reasons) -> str:
    """The weightiest difference between two ends of a turn."""
    seat = mine.view.seat
    extra = best.late.miles[seat] - mine.late.miles[seat]
    if mine.kept and not best.kept:
        return best.goes_out()
    if best.delivery and extra > 0:
        return f"That makes {count(extra, 'more mile')}." if mine.delivery else best.why()
    if mine.delivery and not best.delivery:
        return best.holds_back() or _CLOSE
    if len(best.kept) < len(mine.kept):
        return f"That leaves you {count(len(best.kept), 'card')} to get rid of, not {len(mine.kept)}."
    return _why_discard(mine, best) or _why_piles(mine, best) or _CLOSE


_CLOSE = "There is no one big reason: over many games, this way wins more."


def _why_discard(mine: Reasons, best: Reasons) -> str:
    if not (mine.discard and best.discard):
        return ""
    thrown, covered = mine.discard.card, mine.late.wharves[mine.discard.wharf]
    other_card, other_wharf = thrown != best.discard.card, mine.discard.wharf != best.discard.wharf
    if other_card and (loss := _hand_loss(mine, best, plainly=True)):
        return loss
    if other_card and (wanted := mine.wanted(thrown)) and not best.wanted(best.discard.card):
        return f"That keeps back {card_name(thrown)}, which {wanted}."
    if other_wharf and best.covers():
        return best.covers()
    if other_wharf and covered and covered != thrown and best.useful(covered):
        return f"That leaves {card_name(covered)} uncovered, and you could use it."
    if other_wharf and best.late.wharves[best.discard.wharf] is None and best.keeps_open():
        return "Filling the empty wharf stops a fresh card turning up for the next player."
    return _hand_loss(mine, best, plainly=False) if other_card else ""


def _hand_loss(mine: Reasons, best: Reasons, *, plainly: bool) -> str:
    """How the better discard leaves a stronger hand: ``plainly`` nearer to a near order, or in any way."""
    view = mine.view
    if mine.delivery or best.delivery or not view.turns_left:
        return ""
    for order in sorted(view.open_orders(), key=lambda order: (view.reach(order, best.kept).lacks, -order)):
        kept, left = view.reach(order, best.kept), view.reach(order, mine.kept)
        if not kept.lacks and left.lacks:
            return f"That keeps {best.order(order)} whole."
        if kept.lacks < left.lacks and (kept.lacks <= 2 or not plainly):
            return f"That leaves you {count(kept.lacks, 'card')} from {best.order(order)}, not {left.lacks}."
        more, fewer = Unseen(view).count(kept.wants), Unseen(view).count(left.wants)
        if kept.lacks == left.lacks and more > fewer and not plainly:
            return f"Then {more} unseen cards help {best.order(order)}, not {fewer}."
    return ""


def _why_piles(mine: Reasons, best: Reasons) -> str:
    if best.late.piles[best.view.seat] and (spared := without(best.kept, set(mine.kept) & set(best.kept))):
        return f"That keeps {card_name(spared[0])}, which may be easier to get rid of."
    return ""
