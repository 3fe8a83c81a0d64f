"""Two ways to play one turn, set side by side in words. Every card that is named is in the view."""

from collections.abc import Sequence

from tenfold.core.messages import _, _n, joined
from tenfold.rummy.cards import without
from tenfold.rummy.review.shapes import Lesson, Way, pictured
from tenfold.rummy.state import DRAW
from tenfold.towpath.bots.judge import Plan
from tenfold.towpath.bots.reading import Unseen
from tenfold.towpath.cards import card_name
from tenfold.towpath.coach.reasons import Reasons, Want
from tenfold.towpath.moves import Take
from tenfold.towpath.view import View


def lesson(view: View, played: Plan, better: Plan, names: Sequence[str] = ()) -> Lesson:
    mine, best = Reasons(view, played, names), Reasons(view, better, names)
    if view.stage == DRAW:
        return {"played": _start(mine, past=True), "better": _start(best, past=False), "why": best.why()}
    ending = _end(best, past=False)
    if mine.delivery and not best.delivery and (discard := best.discard):
        ending["text"] = _(
            "Just discard {card} onto wharf {wharf}.", card=card_name(discard.card), wharf=discard.wharf + 1
        )
    return {"played": _end(mine, past=True), "better": ending, "why": _why(mine, best)}


def _start(way: Reasons, *, past: bool) -> Way:
    if not isinstance(move := way.plan.moves[0], Take):
        return pictured(_("You drew from the stock.") if past else way.deed(move), [str(move)], None, None)
    card, wharf = card_name(way.view.covered[move.wharf][-1]), move.wharf + 1
    done = _("You took {card} from wharf {wharf}.", card=card, wharf=wharf)
    advised = _("Take {card} from wharf {wharf}.", card=card, wharf=wharf)
    return pictured(done if past else advised, [str(move)], None, move.wharf)


def _end(way: Reasons, *, past: bool) -> Way:
    deeds, discard, delivery = list[str](), way.discard, way.delivery
    if delivery:
        deeds.append(way.delivers(past=past))
    if (added := len(way.added)) > 1:
        deeds.append(
            _n("You added {n} card.", "You added {n} cards.", added)
            if past
            else _n("Add {n} card.", "Add {n} cards.", added)
        )
    elif added:
        card = card_name(way.added[0])
        deeds.append(_("You added {card}.", card=card) if past else _("Add {card}.", card=card))
    if discard:
        card = card_name(discard.card)
        deeds.append(
            _("You discarded {card} onto wharf {wharf}.", card=card, wharf=discard.wharf + 1)
            if past
            else way.deed(discard)
        )
    thrown, wharf = (discard.card, discard.wharf) if discard else (None, None)
    order = delivery.order if delivery else None
    return pictured(joined(deeds), list(map(str, way.plan.moves)), thrown, wharf, order)


def _why(mine: Reasons, best: Reasons) -> str:
    """The weightiest difference between two ends of a turn."""
    seat = mine.view.seat
    extra = best.late.miles[seat] - mine.late.miles[seat]
    if mine.kept and not best.kept:
        return best.goes_out()
    if best.delivery and extra > 0:
        return (
            _n("That makes {n} more mile.", "That makes {n} more miles.", extra)
            if mine.delivery
            else best.why()
        )
    if mine.delivery and not best.delivery:
        return best.holds_back() or _CLOSE
    if len(best.kept) < len(mine.kept):
        return _n(
            "That leaves you {n} card to get rid of, not {other}.",
            "That leaves you {n} cards to get rid of, not {other}.",
            len(best.kept),
            other=len(mine.kept),
        )
    return _why_discard(mine, best) or _why_piles(mine, best) or _CLOSE


_CLOSE = _("There is no one big reason: over many games, this way wins more.")


def _why_discard(mine: Reasons, best: Reasons) -> str:
    if not (mine.discard and best.discard):
        return ""
    thrown, covered = mine.discard.card, mine.late.wharves[mine.discard.wharf]
    other_card, other_wharf = thrown != best.discard.card, mine.discard.wharf != best.discard.wharf
    if other_card and (loss := _hand_loss(mine, best, plainly=True)):
        return loss
    if other_card and (wanted := mine.wanted(thrown)) and not best.wanted(best.discard.card):
        if wanted is Want.SURE:
            return _(
                "That keeps back {card}, which {rival} could use.", card=card_name(thrown), rival=mine.rival
            )
        return _("That keeps back {card}, which {rival} may want.", card=card_name(thrown), rival=mine.rival)
    if other_wharf and best.covers():
        return best.covers()
    if other_wharf and covered and covered != thrown and best.useful(covered):
        return _("That leaves {card} uncovered, and you could use it.", card=card_name(covered))
    if other_wharf and best.late.wharves[best.discard.wharf] is None and best.keeps_open():
        return _("Filling the empty wharf stops a fresh card turning up for the next player.")
    return _hand_loss(mine, best, plainly=False) if other_card else ""


def _hand_loss(mine: Reasons, best: Reasons, *, plainly: bool) -> str:
    """How the better discard leaves a stronger hand: ``plainly`` nearer to a near order, or in any way."""
    view = mine.view
    if mine.delivery or best.delivery or not view.turns_left:
        return ""
    for order in sorted(view.open_orders(), key=lambda order: (view.reach(order, best.kept).lacks, -order)):
        kept, left = view.reach(order, best.kept), view.reach(order, mine.kept)
        if not kept.lacks and left.lacks:
            return _("That keeps {order} whole.", order=best.order(order))
        if kept.lacks < left.lacks and (kept.lacks <= 2 or not plainly):
            return _n(
                "That leaves you {n} card from {order}, not {other}.",
                "That leaves you {n} cards from {order}, not {other}.",
                kept.lacks,
                order=best.order(order),
                other=left.lacks,
            )
        more, fewer = Unseen(view).count(kept.wants), Unseen(view).count(left.wants)
        if kept.lacks == left.lacks and more > fewer and not plainly:
            return _n(
                "Then {n} unseen card helps {order}, not {other}.",
                "Then {n} unseen cards help {order}, not {other}.",
                more,
                order=best.order(order),
                other=fewer,
            )
    return ""


def _why_piles(mine: Reasons, best: Reasons) -> str:
    if best.late.piles[best.view.seat] and (spared := without(best.kept, set(mine.kept) & set(best.kept))):
        return _("That keeps {card}, which may be easier to get rid of.", card=card_name(spared[0]))
    return ""
