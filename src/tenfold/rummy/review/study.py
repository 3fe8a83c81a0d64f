"""A player's hands, gone through again with a judge: where their chance of winning rose and fell, and why.

Chances are whole percentages, and each change is the difference between two of them. So the changes of a
hand, and their sums by cause, add up exactly.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from math import exp, log
from statistics import fmean
from typing import Any, NamedTuple

from tenfold.core.game import Game, View
from tenfold.rummy.review.judge import Judge, Verdict
from tenfold.rummy.review.shapes import Cause, Lesson

#: Log-odds beyond which a judge means that the game is settled.
_CERTAIN = 11
#: How fast a stronger player's gain in a hand shrinks with the number of rivals.
_CROWDING = 0.6


class Subject(NamedTuple):
    """Whose play is studied, and in what company."""

    seat: int
    #: For each seat, a computer's level or anything else for a person. People count as ``normal``.
    levels: Sequence[str] = ()
    #: The places, among the game's moves, of those that stand-ins made.
    stood_in: Collection[int] = ()
    #: Whether a guide told the player what to do, so that no move is their slip.
    guided: bool = False


class Change(NamedTuple):
    cause: Cause
    before: int
    after: int
    #: Its size among equals. Against a far stronger rival, the worst slip hardly moves the chance itself.
    swing: float
    #: The player's turn, from 1, and what they saw: before a choice, and after anything else.
    turn: int
    view: View
    #: How many moves of the game lead to that view.
    at: int
    #: Only for the worse choice of a turn that was not good.
    lesson: Callable[[Sequence[str]], Lesson] | None


class Chance(NamedTuple):
    shown: int
    among_equals: float


@dataclass
class Hand:
    number: int
    start: int
    now: Chance
    changes: list[Change] = field(default_factory=list)
    #: All the seat's turns so far, those that the player made themselves, and how many of those were good.
    turn: int = 0
    turns: int = 0
    good: int = 0

    def note(
        self,
        cause: Cause,
        chance: Chance,
        view: View,
        at: int,
        lesson: Callable[[Sequence[str]], Lesson] | None = None,
    ) -> None:
        # A judge weighs only likely plans, so a player may find a better one. That is no loss, and no gain.
        before, self.now = self.now, min(chance, self.now) if cause == "choice" else chance
        swing = self.now.among_equals - before.among_equals
        self.changes.append(Change(cause, before.shown, self.now.shown, swing, self.turn, view, at, lesson))


def study(judge: Judge[Any, Any], game: Game, subject: Subject, only: int | None = None) -> Iterator[Hand]:
    """Each finished hand, or the one numbered ``only``."""
    again, moves, seat = game.from_options(game.options(), game.seed), game.moves, subject.seat
    rivals = [level for other, level in enumerate(subject.levels) if other != seat] or ["normal"]
    gains = [judge.strength.get(level, 0) / len(rivals) ** _CROWDING for level in rivals]

    def chance(odds: float, exposure: float) -> Chance:
        handicap = log(fmean(exp(gain * exposure) for gain in gains))
        shown = round(_percent(odds - handicap))
        return Chance(shown if abs(odds) > _CERTAIN else min(max(shown, 1), 99), _percent(odds))

    def between_hands() -> Chance:
        if again.winners:
            share = (seat in again.winners) * 100 // len(again.winners)
            return Chance(share, share)
        return chance(*judge.between_hands(again.view(seat)))

    for number in range(1, (only or len(game.sheet())) + 1):
        wanted, start = only in (None, number), between_hands()
        hand = Hand(number, start.shown, start)
        again.play("deal")
        while (mover := again.to_move) is not None:
            at, views = len(again.moves), [again.view(seat)]
            while again.to_move == mover:
                # A Skip can give one player two turns in a row.
                if views[1:] and moves[len(again.moves)].startswith(("draw", "take")):
                    break
                again.play(moves[len(again.moves)])
                views.append(again.view(seat))
            places = range(at, len(again.moves))
            hand.turn += mover == seat
            if mover == seat and wanted and not any(place in subject.stood_in for place in places):
                verdict = judge.turn(views, moves[at : places.stop])
                _note_turn(hand, verdict, chance, views, at, drew=moves[at] == "draw", guided=subject.guided)
        if wanted:
            hand.note("rivals", between_hands(), again.view(seat), len(again.moves))
            yield hand


def _note_turn(
    hand: Hand,
    verdict: Verdict,
    chance: Callable[[float, float], Chance],
    views: Sequence[View],
    at: int,
    *,
    drew: bool,
    guided: bool,
) -> None:
    if guided:
        verdict = verdict._replace(best=verdict.begun, ending=verdict.ended)
        verdict = verdict if drew else verdict._replace(best=verdict.ended, begun=verdict.ended)
    best, begun, ending, ended = (chance(odds, verdict.exposure) for odds in verdict[:4])
    early, late = max(verdict.best - verdict.begun, 0), max(verdict.ending - verdict.ended, 0)
    good = early + late <= verdict.tolerance
    hand.turns += 1
    hand.good += good
    hand.note("rivals" if hand.turn > 1 else "deal", best, views[0], at)
    hand.note("choice", begun, views[0], at, None if good or early <= late else verdict.start_lesson)
    if drew:
        hand.note("draw", ending, views[1], at + 1)
    hand.note("choice", ended, views[1], at + 1, None if good or early > late else verdict.end_lesson)


def _percent(odds: float) -> float:
    return 100 / (1 + exp(-odds))
