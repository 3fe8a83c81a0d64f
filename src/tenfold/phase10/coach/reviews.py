"""The review of one finished hand, or of all of them."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from tenfold.core import checks
from tenfold.core.game import Json
from tenfold.phase10.coach.hints import explain
from tenfold.phase10.coach.steps import steps
from tenfold.phase10.coach.study import MOST_TURNS, Choice, Study, study
from tenfold.phase10.coach.summary import GRADES, grade, summary
from tenfold.phase10.coach.words import action
from tenfold.phase10.game import Game
from tenfold.phase10.moves import parse_move
from tenfold.phase10.phases import COLOR_GROUP, PARITY, Phase

#: A game's review covers as many of the latest hands as this much work allows: about two Classic games.
MOST_WORK = 250
_MOST_HANDS = 1_000_000
_MARKS_IN_A_HAND = 3
_MARKS_IN_A_GAME = 5


def review(game: Game, seat: int, round: int | None = None) -> Json:
    """How ``seat`` played the hand numbered ``round``, from 1, or else every finished hand.

    It raises ValueError unless there is such a hand and it is finished.
    """
    checks.whole_number(seat, "The seat", 0, game.players - 1)
    finished = len(game.sheet())
    if round is None and not finished:
        raise ValueError("There is nothing to review until the first hand is finished.")
    if round is not None and checks.whole_number(round, "The hand", 1, _MOST_HANDS) > finished:
        raise ValueError(f"Hand {round} isn't finished, so it can't be reviewed yet.")

    hands = list(_hands(game, round or finished, seat))
    chosen = hands[-1:] if round else _latest(hands)
    studies = [study(hand.start, hand.moves, seat) for hand in chosen]
    marks = [choice for each in studies for choice in _costliest(each.choices, _MARKS_IN_A_HAND)]
    answer: Json = {
        "seat": seat,
        "round": round,
        "finished": finished,
        **_figures(studies),
        "summary": summary(studies),
        "hands": list(map(_hand, studies)),
        "choices": list(map(_choice, _costliest(marks, _MARKS_IN_A_GAME))),
    }
    if round:
        answer |= {"deal": _rounded(studies[0].deal), "turns": _by_turn(studies[0])}
        answer["steps"] = steps(chosen[0].start, chosen[0].moves, seat)
        for choice in studies[0].choices:
            answer["steps"][choice.step]["choice"] = _choice(choice)
    return answer


class _Hand(NamedTuple):
    #: The game before the deal.
    start: Game
    moves: Sequence[str]
    #: The work of judging it, in ordinary turns. The deal counts as one.
    work: int


def _hands(game: Game, count: int, seat: int) -> Iterator[_Hand]:
    again = Game.from_options(game.options(), game.seed)
    deals = [place for place, move in enumerate(game.moves) if move == "deal"]
    for first, end in list(pairwise([*deals, len(game.moves)]))[:count]:
        start, moves, turns = again.copy(), game.moves[first:end], 0
        for move in moves:
            turns += again.to_move == seat and move in ("draw", "take")
            again.play(move)
        yield _Hand(start, moves, (1 + min(turns, MOST_TURNS)) * max(map(_effort, start.view(seat).layable)))


def _effort(phase: Phase) -> int:
    """Many or loose groups can be laid in thousands of ways, which makes each turn far slower to judge."""
    looseness = sum(2 if group.kind in (COLOR_GROUP, PARITY) else 1 for group in phase.groups)
    return 10 if looseness >= 4 else 1


def _latest(hands: list[_Hand]) -> list[_Hand]:
    totals = accumulate(hand.work for hand in reversed(hands))
    return hands[-max(1, sum(total <= MOST_WORK for total in totals)) :]


def _costliest(choices: list[Choice], most: int) -> list[Choice]:
    costly = [choice for choice in choices if choice.lapse.cost >= GRADES["slip"]]
    return sorted(costly, key=lambda choice: -choice.lapse.cost)[:most]


def _rounded(value: float) -> float:
    # Adding 0 turns -0.0 into 0.0.
    return round(value, 3) + 0


def _figures(studies: list[Study]) -> Json:
    turns = [turn for each in studies for turn in each.turns]
    return {
        "luck": _rounded(sum(each.luck for each in studies)),
        "lost": _rounded(sum(each.lost for each in studies)),
        "judged": len(turns),
        "sound": sum(not turn.lost for turn in turns),
    }


def _hand(hand: Study) -> Json:
    view, result = hand.end, hand.end.result
    assert result
    phases = [view.rules.phases[number] for number in result.phases]
    return {
        "round": view.round,
        **_figures([hand]),
        "winner": result.winner,
        "phases": [{"number": phase.number, "text": phase.describe()} for phase in phases],
        "made": list(result.made),
        "points": list(map(sum, result.left)),
    }


def _by_turn(hand: Study) -> list[Json]:
    return [
        {"step": turn.step, "card": turn.card, "luck": _rounded(turn.luck), "lost": _rounded(turn.lost)}
        for turn in hand.turns
    ]


def _choice(choice: Choice) -> Json:
    view, (cost, better, line) = choice.view, choice.lapse
    return {
        "round": view.round,
        "turn": choice.turn,
        "step": choice.step,
        "cost": _rounded(cost),
        "grade": grade(cost),
        "played": {"move": line[0], "text": action(view, parse_move(line[0]))},
        "better": {"move": better, "text": explain(view, better, line)},
    }
