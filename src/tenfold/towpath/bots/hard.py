"""The ``hard`` computer: it plays the plan that is likeliest to win, bent a little by its rival's style."""

from collections.abc import Sequence

from tenfold.rummy.state import DRAW
from tenfold.towpath.bots.judge import Judge, Plan
from tenfold.towpath.bots.styles import Style
from tenfold.towpath.bots.wants import roughly
from tenfold.towpath.moves import Discard, Move
from tenfold.towpath.plays import table_of, unload
from tenfold.towpath.view import View

#: In miles: what a style gives to be a card nearer its favourite order, to deliver now, and to cover a want.
_FONDNESS, _HASTE, _SPITE = 3.0, 6.0, 0.4


class Hard:
    def __init__(self, style: Style) -> None:
        self.style = style

    def moves(self, view: View) -> Sequence[Move]:
        # Every plan adds the same cards, so there is nothing to weigh until they are gone.
        if view.stage != DRAW and view.piles[view.seat] and (adds := unload(view.hand, table_of(view)).adds):
            return adds
        return Judge(view, self._liking).best().moves

    def _liking(self, view: View, plan: Plan) -> float:
        style, last, liking = self.style, plan.moves[-1], 0.0
        order = plan.scene.view.delivered[view.seat] if view.delivered[view.seat] is None else None
        if style.hasty and order is not None:
            liking += _HASTE
        if style.favourite is not None and style.favourite in view.open_orders() and view.turns_left:
            if order is None:
                liking -= _FONDNESS * plan.needs[style.favourite][0]
            elif order != style.favourite:
                liking -= _FONDNESS * (view.reach(style.favourite).lacks + 2)
        if style.covers and view.stage != DRAW and isinstance(last, Discard):
            liking += _SPITE * sum(roughly(plan.scene.want(card)) for card in view.covered[last.wharf][-1:])
        return liking
