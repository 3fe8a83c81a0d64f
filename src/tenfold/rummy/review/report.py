"""A study, summed up: the totals, the turns that are worth another look, and a verdict."""

from collections.abc import Sequence
from math import sqrt
from typing import Any

from tenfold.core.game import Game
from tenfold.core.messages import _, joined
from tenfold.core.names import player_names
from tenfold.rummy.review.judge import Judge
from tenfold.rummy.review.shapes import Moment, Review, Totals
from tenfold.rummy.review.study import Change, Hand, Subject, study

#: The luck of a hand that is worth a word. That of several hands spreads as the root of their number.
_PLAIN_LUCK = 7
_LUCK = ("deal", "draw")
#: One for each number of lessons. More at once would teach nothing.
_LESSONS = (
    _("One turn is worth another look."),
    _("Two turns are worth another look."),
    _("Three turns are worth another look."),
)


def review(
    judge: Judge[Any, Any], game: Game, subject: Subject, round: int | None = None, names: Sequence[str] = ()
) -> Review:
    """Of one finished hand, or of all. It holds nothing that the seat did not see."""
    sheet = game.sheet()
    if not sheet:
        raise ValueError(_("Finish a hand, and then it can be reviewed."))
    if round is not None and not 1 <= round <= len(sheet):
        raise ValueError(
            _(
                "Hand {number} can't be reviewed: the last to finish was hand {last}.",
                number=round,
                last=len(sheet),
            )
        )
    names = list(names) or player_names(game.players)
    hands = list(study(judge, game, subject, round))
    changes = [(hand, point, change) for hand in hands for point, change in enumerate(hand.changes)]
    changes.sort(key=lambda found: found[2].swing)

    lessons: list[Moment] = []
    lucky: Moment | None = None
    for hand, point, change in changes:
        if change.lesson and -change.swing >= judge.least_cost and len(lessons) < len(_LESSONS):
            lessons.append({**_moment(judge, hand, point, change), "lesson": change.lesson(names)})
    for hand, point, change in [found for found in changes if found[2].cause == "draw"][-1:]:
        if change.swing >= judge.least_luck:
            lucky = {**_moment(judge, hand, point, change), "at": None, "text": judge.drew(change.view)}

    tied = subject.seat in game.winners and len(game.winners) > 1 and hands[-1].number == len(sheet)
    verdict = _verdict(hands, len(lessons), subject.guided)
    return {
        **_totals(hands),
        "seat": subject.seat,
        "names": names,
        "round": round,
        "finished": len(sheet),
        "verdict": joined([_("The game ended in a tie."), *verdict] if tied else verdict),
        "tied": tied,
        "hands": [
            {
                **_totals([hand]),
                "number": hand.number,
                "miles": sheet[hand.number - 1][judge.totals],
                "curve": [{"cause": change.cause, "chance": change.after} for change in hand.changes],
            }
            for hand in hands
        ],
        "lessons": lessons,
        "lucky": lucky,
    }


def skill(judge: Judge[Any, Any], game: Game, subject: Subject) -> tuple[int, int]:
    """The seat's good turns, and all its turns."""
    hands = [] if judge.is_puzzle(game) else list(study(judge, game, subject))
    return sum(hand.good for hand in hands), sum(hand.turns for hand in hands)


def _totals(hands: Sequence[Hand]) -> Totals:
    def part(*causes: str) -> int:
        return sum(one.after - one.before for hand in hands for one in hand.changes if one.cause in causes)

    return {
        "start": hands[0].start,
        "end": hands[-1].now.shown,
        "parts": {"luck": part(*_LUCK), "rivals": part("rivals"), "choices": part("choice")},
        "turns": sum(hand.turns for hand in hands),
        "good": sum(hand.good for hand in hands),
    }


def _moment(judge: Judge[Any, Any], hand: Hand, point: int, change: Change) -> Moment:
    return {
        "hand": hand.number,
        "turn": change.turn,
        "point": point,
        "before": change.before,
        "after": change.after,
        "view": change.view.as_dict(),
        "orders": judge.progress(change.view),
        "at": None if judge.reshuffled(change.view) else change.at,
    }


def _verdict(hands: Sequence[Hand], lessons: int, guided: bool) -> list[str]:
    if not any(hand.turns for hand in hands):
        return [_("You played no turn here yourself.")]
    luck = sum(one.swing for hand in hands for one in hand.changes if one.cause in _LUCK) / sqrt(len(hands))
    if abs(luck) < _PLAIN_LUCK:
        cards = _("The cards were about even.")
    else:
        cards = _("The cards were kind to you.") if luck > 0 else _("The cards were against you.")
    if guided:
        return [cards, _("This was a guided hand, so I mark no turn.")]
    if lessons:
        return [cards, _LESSONS[lessons - 1]]
    faultless = all(hand.good == hand.turns for hand in hands)
    return [cards, _("I have nothing to teach you here.") if faultless else _("No slip cost you much.")]
