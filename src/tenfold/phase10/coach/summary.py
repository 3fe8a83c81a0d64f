"""A review's figures in plain words."""

from math import sqrt

from tenfold.phase10.coach.study import Study
from tenfold.phase10.coach.words import counted

#: The least that each grade of choice costs, in turns.
GRADES = {"close": 0.0, "slip": 0.5, "mistake": 2.0, "blunder": 4.0}
#: The standard deviation of one hand's luck, in turns, as benchmarks/coach.py measures it.
_USUAL_LUCK = 6.0


def grade(cost: float) -> str:
    return [name for name, least in GRADES.items() if cost >= least][-1]


def summary(studies: list[Study]) -> dict[str, str]:
    luck, lost = sum(each.luck for each in studies), sum(each.lost for each in studies)
    turns = [turn for each in studies for turn in each.turns]
    sound = sum(not turn.lost for turn in turns)
    cards = _cards(luck / (_USUAL_LUCK * sqrt(len(studies))))
    return {
        "headline": f"{_play(lost / len(turns))}, with {cards}" if turns else "Over before your first turn",
        "luck": _luck(luck),
        "skill": _skill(sound, len(turns), lost),
    }


def _cards(deviations: float) -> str:
    if abs(deviations) < 0.5:
        return "ordinary cards"
    return f"{'very ' * (abs(deviations) > 1.5)}{'lucky' if deviations > 0 else 'unlucky'} cards"


def _play(lost_a_turn: float) -> str:
    for most, words in (
        (0.0, "Flawless play"),
        (0.15, "Excellent play"),
        (0.35, "Good play"),
        (0.65, "Steady play"),
    ):
        if lost_a_turn <= most:
            return words
    return "Room to improve"


def _about(turns: float) -> str:
    if turns < 0.75:
        return "less than a turn"
    return f"about {counted(round(turns), 'turn')}"


def _luck(luck: float) -> str:
    if abs(luck) < 0.75:
        return "The cards that you were dealt and drew were about average."
    effect = "were worth a head start of" if luck > 0 else "set you back"
    return f"Next to average cards, the ones that you were dealt and drew {effect} {_about(abs(luck))}."


def _skill(sound: int, turns: int, lost: float) -> str:
    if not turns:
        return "You had no choice to make."
    if sound == turns:
        return "You played every turn as well as the coach would have."
    return (
        f"You played {sound} of {counted(turns, 'turn')} as well as the coach, and gave away {_about(lost)}."
    )
