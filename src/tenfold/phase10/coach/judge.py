"""Ten Locks' judge for the review. Its unit is the turn: what one more of them is worth."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import chain
from typing import ClassVar

from tenfold.core.messages import _
from tenfold.phase10.bots import advice
from tenfold.phase10.bots.advice import Option
from tenfold.phase10.bots.standing import standing
from tenfold.phase10.cards import DECK, SKIP, card_name
from tenfold.phase10.coach.lessons import lesson
from tenfold.phase10.game import Game
from tenfold.phase10.layings import progress
from tenfold.phase10.moves import hit_text, parse_move
from tenfold.phase10.view import View
from tenfold.rummy.aids import Progress
from tenfold.rummy.review.judge import Judge, Outlook, Verdict
from tenfold.rummy.review.practice import UNSEEN, Trace

_GOOD_TURNS = 0.5
#: A leading player makes a phase in this many hands.
_HANDS_A_PHASE = 1.15
#: The network expects to outplay its rivals by about this many turns a hand, and keeps this share of that
#: with each turn played. Left in, it would make every deal look lucky. benchmarks/coach.py measures the rest.
_EDGE_FOR_TWO, _EDGE_FOR_MORE = (2.8, 0.88), (3.7, 0.97)


class Phase10Judge(Judge[Game, View]):
    strength: ClassVar[Mapping[str, float]] = {"easy": -5.0, "hard": 7.0}
    least_cost, least_luck = 0.3, 3
    totals = "scores"

    def between_hands(self, view: View) -> Outlook:
        odds, slope = standing(view)
        return Outlook(odds, slope * _hands_to_come(view))

    def turn(self, views: Sequence[View], moves: Sequence[str]) -> Verdict:
        view, holding = views[:2]
        starts, ending = advice.options(view), advice.options(holding)[0]
        begun = next(option for option in starts if option.move == moves[0])
        if not views[-1].hand:
            ended = ending
        else:
            value = next(option.value for option in advice.options(views[-2]) if option.move == moves[-1])
            ended = Option(tuple(moves[1:]), value)
            # Holding a phase back gains only against rivals who defend, so laying it is never called a slip.
            if moves[1].startswith("lay") and not ending.move.startswith("lay"):
                rest = advice.options(views[2])[0]
                ending = Option((moves[1], *rest.line), rest.value)

        odds, slope = standing(view)
        turns = sum(event.seat == view.seat and event.action in ("draw", "take") for event in view.history)
        edge, kept = _EDGE_FOR_TWO if view.rules.players == 2 else _EDGE_FOR_MORE
        unplayed = kept**turns
        base = odds - slope * edge * unplayed
        values = [base + slope * option.value for option in (starts[0], begun, ending, ended)]
        if not views[-1].hand:
            # Once going out is in reach, the hand's score says more than an estimate can.
            known = 2 if moves[0] == "draw" else 0
            values[known:] = [standing(views[-1]).odds] * (len(values) - known)
        return Verdict(
            values[0],
            values[1],
            values[2],
            values[3],
            tolerance=_GOOD_TURNS * slope,
            exposure=slope * (unplayed + _hands_to_come(view)),
            start_lesson=partial(lesson, view, moves[:1], starts[0].line),
            end_lesson=partial(lesson, holding, ended.line, ending.line),
        )

    def progress(self, view: View) -> list[Progress]:
        return [progress(view, phase) for phase in view.layable]

    def drew(self, view: View) -> str:
        return _("You drew {card}.", card=card_name(view.hand[-1]))

    def reshuffled(self, view: View) -> bool:
        return any(event.action == "refill" for event in view.history)

    def set_out(
        self, game: Game, views: Sequence[View], moves: Sequence[str], seed: str
    ) -> tuple[Game, list[int]]:
        first, made = views[0], list(map(parse_move, moves))
        seats = [(first.history[0].seat + step) % game.players for step in range(game.players)]
        trace = Trace([first.hand * (seat == first.seat) for seat in range(game.players)], first.hand_sizes)
        for move, before, after in zip(made, views, views[1:], strict=False):
            mover = before.to_move or 0
            if move.verb == "draw":
                trace.drew(mover, after.drawn or UNSEEN)
            elif move.verb == "take":
                trace.took(mover, before.discards[-1])
            else:
                trace.played(mover, chain(*move.groups) if move.groups else [move.card or SKIP])
        rest = trace.fill(DECK, first.discards, seed)

        options = {key: value for key, value in game.options().items() if key != "start"}
        options["decks"] = [
            list(chain(*(trace.hands[old] for old in seats), first.discards, trace.stock, rest))
        ]
        options["position"] = {
            "todo": [list(first.todo[old]) for old in seats],
            "scores": [first.scores[old] for old in seats],
            "wins": [first.wins[old] for old in seats],
        }
        if first.rules.hands:
            options["hands"] = first.rules.hands - first.round + 1
        practice = Game.from_options(options, seed)
        practice.play("deal")
        for move in made:
            seat = seats.index(move.seat)
            renumbered = {"hit": hit_text(move.card, seat, move.pile, move.end), "skip": f"skip {seat}"}
            practice.play(renumbered.get(move.verb, move.text))
        return practice, seats


def _hands_to_come(view: View) -> float:
    """After the one that is being played, if any."""
    if view.rules.hands:
        return view.rules.hands - view.round
    return _HANDS_A_PHASE * min(map(len, view.todo)) - (view.to_move is not None)
