"""The coach's move: the one that ``hard`` would make, with a reason."""

from collections.abc import Sequence

from tenfold.core.game import Hint
from tenfold.core.messages import _, joined
from tenfold.phase10.bots import advice
from tenfold.phase10.coach.reasons import Reasons
from tenfold.phase10.view import View


def hint(view: View, names: Sequence[str] = ()) -> Hint:
    """``names`` has one for each seat. Without it, players go by their numbers."""
    if view.stage == "deal":
        return Hint("deal", _("Deal the next hand."))
    if view.to_move != view.seat:
        raise ValueError(_("This seat has no move to make."))
    best, *others = advice.options(view)
    reasons = Reasons(view, best.line, names)
    return Hint(best.move, joined([reasons.deed(), reasons.why([other.line for other in others])]))
