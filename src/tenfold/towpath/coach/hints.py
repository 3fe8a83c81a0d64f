"""The coach's move: the one that ``hard`` would make, with a reason."""

from collections.abc import Sequence

from tenfold.core.game import Hint
from tenfold.core.messages import _, joined
from tenfold.rummy.state import DEAL
from tenfold.towpath.bots.judge import Judge
from tenfold.towpath.coach.reasons import Reasons
from tenfold.towpath.view import View


def hint(view: View, names: Sequence[str] = ()) -> Hint:
    """``names`` has one for each seat. Without it, players go by their numbers."""
    if view.stage == DEAL:
        return Hint("deal", _("Deal the next hand."))
    if view.to_move != view.seat:
        raise ValueError(_("This seat has no move to make."))
    plan = Judge(view).best()
    reasons = Reasons(view, plan, names)
    return Hint(str(plan.moves[0]), joined([reasons.deed(plan.moves[0]), reasons.why()]))
