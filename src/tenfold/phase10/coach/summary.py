"""A review's figures in plain words."""

from math import sqrt

from tenfold.phase10.coach.study import Study
from tenfold.phase10.coach.words import counted

#: The least that each grade of choice costs, in phases.
GRADES = {"close": 0.0, "slip": 0.05, "mistake": 0.15, "blunder": 0.3}
#: The standard deviation of one hand's luck, in phases, as benchmarks/coach.py measures it.
_USUAL_LUCK = 0.58
#: The most phases that each standard of play gives away in a turn. ``normal`` is steady.
_STANDARDS = {"Flawless play": 0.0, "Excellent play": 0.015, "Good play": 0.03, "Steady play": 0.055}
_FRACTIONS = {"a tenth of": 0.1, "a quarter of": 0.25, "a third of": 0.33, "half": 0.5, "two thirds of": 0.67}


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
    return next((words for words, most in _STANDARDS.items() if lost_a_turn <= most), "Room to improve")


def _about(phases: float) -> str:
    if phases < GRADES["slip"]:
        return "next to nothing"
    if phases < 0.8:
        return f"about {min(_FRACTIONS, key=lambda words: abs(_FRACTIONS[words] - phases))} a phase"
    whole, half = divmod(round(2 * phases), 2)
    return f"about {whole}½ phases" if half else f"about {counted(whole, 'phase')}"


def _luck(luck: float) -> str:
    if abs(luck) < GRADES["slip"]:
        return "Your cards were about average."
    return f"Your cards were {_about(abs(luck))} {'better' if luck > 0 else 'worse'} than average."


def _skill(sound: int, turns: int, lost: float) -> str:
    if not turns:
        return "You had no choice to make."
    if sound == turns:
        return "You played every turn as well as the coach."
    if not sound:
        return f"Next to the coach’s, your choices cost {_about(lost)}."
    matched = f"You played {sound} of {counted(turns, 'turn')} as well as the coach"
    return f"{matched}, and the rest cost {_about(lost)}."
