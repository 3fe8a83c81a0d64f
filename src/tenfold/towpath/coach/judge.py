"""Towpath's judge for the review. Its unit is the mile."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import ClassVar

from tenfold.core.messages import _
from tenfold.rummy.aids import Progress
from tenfold.rummy.review.judge import Judge, Outlook, Verdict
from tenfold.rummy.review.practice import UNSEEN, Trace
from tenfold.towpath.bots import judge as planning
from tenfold.towpath.bots.judge import Plan
from tenfold.towpath.bots.standing import standing
from tenfold.towpath.cards import card_name, full_deck
from tenfold.towpath.coach.lessons import lesson
from tenfold.towpath.game import Game
from tenfold.towpath.moves import Add, Deliver, Discard, Draw, Move, parse_move
from tenfold.towpath.options import OUT_MILES
from tenfold.towpath.plays import progress
from tenfold.towpath.view import View

_GOOD_MILES = 0.5
#: What the leading boat makes in a hand.
_MILES_A_HAND = 3.7
#: The network expects to outplay its rivals, by about this many miles a hand at each size of table. Left in,
#: that would make every deal look lucky. benchmarks/coach.py measures what remains.
_EDGE = {2: 1.1, 3: 0.65, 4: 0.45, 5: 0.35, 6: 0.3}
_EDGE_KEPT_A_TURN, _EDGE_TURNS = 0.85, 11


class TowpathJudge(Judge[Game, View]):
    strength: ClassVar[Mapping[str, float]] = {"easy": -1.4, "hard": 2.4}
    least_cost, least_luck = 1.5, 8
    totals = "miles"

    def between_hands(self, view: View) -> Outlook:
        odds, slope = standing(view.rules, view.miles, view.seat, view.round, hand_over=True)
        return Outlook(odds, slope * _hands_to_come(view, 0.5))

    def turn(self, views: Sequence[View], moves: Sequence[str]) -> Verdict:
        (view, holding), made = views[:2], [parse_move(move)[0] for move in moves]
        planner = planning.Judge(view)
        best, ending = planner.best(), planning.Judge(holding).best()
        begun = (
            planner.draw() if isinstance(made[0], Draw) else ending._replace(moves=(made[0], *ending.moves))
        )
        ended = _as_played(views, made)
        slope = standing(view.rules, view.miles, view.seat, view.round, hand_over=False).slope
        # Skill counts for less as the hand is played, and with fewer turns left to show it in.
        unplayed = _EDGE_KEPT_A_TURN ** view.turns[view.seat] * min(view.turns_left / _EDGE_TURNS, 1)
        edge = _EDGE[view.rules.players] * unplayed * slope
        return Verdict(
            best.odds - edge,
            begun.odds - edge,
            ending.odds - edge,
            ended.odds - edge,
            tolerance=_GOOD_MILES * slope,
            exposure=slope * (unplayed + _hands_to_come(view, -0.5)),
            start_lesson=partial(lesson, view, begun, best),
            end_lesson=partial(lesson, holding, ended, ending),
        )

    def progress(self, view: View) -> list[Progress]:
        return [progress(view, order) for order in range(len(view.board))]

    def drew(self, view: View) -> str:
        return _("You drew {card}.", card=card_name(view.hand[-1]))

    def reshuffled(self, view: View) -> bool:
        return any(event.action == "shuffle" for event in view.history)

    def is_puzzle(self, game: Game) -> bool:
        return "position" in game.options()

    def set_out(
        self, game: Game, views: Sequence[View], moves: Sequence[str], seed: str
    ) -> tuple[Game, list[int]]:
        first, made = views[0], [parse_move(move)[0] for move in moves]
        seats = [(first.history[0].seat + step) % game.players for step in range(game.players)]
        trace, laid = _trace(views, made), [pile.cards for piles in first.piles for pile in piles]
        rest = trace.fill(full_deck(first.rules.ducks), chain(*first.covered, *laid), seed)
        dealt = [trace.hands[old] for old in seats]

        options = {key: value for key, value in game.options().items() if key not in ("decks", "position")}
        options["orders"] = [[order.text for order in first.board]]
        options["head_start"] = [first.miles[old] for old in seats]
        options["hands"] = first.rules.hands - first.round + 1
        if first.round == 1 and (position := game.options().get("position")):
            options["position"] = {**position, "hands": dealt, "stock": trace.stock}
        else:
            options["decks"] = [list(chain(*dealt, *first.covered, trace.stock, rest))]
        practice = Game.from_options(options, seed)
        practice.play("deal")
        for move in made:
            practice.play(str(replace(move, seat=seats.index(move.seat)) if isinstance(move, Add) else move))
        return practice, seats


def _hands_to_come(view: View, more: float) -> float:
    by_miles = (view.rules.goal - max(view.miles)) / _MILES_A_HAND + more
    return max(0, min(by_miles, view.rules.hands - view.round))


def _as_played(views: Sequence[View], moves: Sequence[Move]) -> Plan:
    """A turn after its draw or take."""
    before, after = views[-2:]
    if isinstance(moves[-1], Discard):
        return planning.Judge(before).ending(tuple(moves[1:]))
    # The planner adds the last call's miles itself.
    bonus = OUT_MILES * (before.caller is None)
    miles = tuple(made - bonus * (seat == after.seat) for seat, made in enumerate(after.miles))
    bare = before._replace(hand=(), piles=after.piles, delivered=after.delivered, miles=miles)
    return planning.Judge(bare).ending(tuple(moves[1:]))


def _trace(views: Sequence[View], moves: Sequence[Move]) -> Trace:
    def shown(view: View) -> Sequence[Sequence[str]]:
        return view.open_hands or [view.hand * (seat == view.seat) for seat in range(view.rules.players)]

    trace = Trace(shown(views[0]), views[0].hand_sizes)
    for move, after in zip(moves, views[1:], strict=True):
        mover = after.history[after.news].seat
        for event in after.history[after.news :]:
            if event.action == "turn_up" and event.card:
                trace.stock.append(event.card)
            elif event.action == "take" and event.card:
                trace.took(mover, event.card)
            elif event.action == "draw":
                trace.drew(mover, (UNSEEN, *shown(after)[mover])[-1])
        if isinstance(move, Deliver):
            trace.played(mover, chain(*move.groups))
        elif isinstance(move, Add | Discard):
            trace.played(mover, [move.card])
    return trace
