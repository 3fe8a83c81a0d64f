"""A game in words: what each move did, and a daily result to share."""

from collections.abc import Sequence

from tenfold.eureka.options import DAILY_WORDS
from tenfold.eureka.rules import State, winners
from tenfold.eureka.view import Result
from tenfold.eureka.windows import WINDOWS

# A closed window was won or lost with the guess; the mark at the end says which without colour.
_SQUARES = {"right": ("🟩", "✓"), "wrong": ("🟥", "✗"), "bankrupt": ("⬛", "✗")}


def narrate(state: State, move: str, names: Sequence[str]) -> list[str]:
    """What ``move`` did, given the state that it led to."""
    name = names[state.seat]
    verb = move.partition(" ")[0]
    if verb == "next":
        stop = "" if (state.category or "").endswith((".", "!", "?", "…")) else "."
        category = f" Category: {state.category}{stop}" if state.category else ""
        return [f"Word {state.word} was dealt.{category}", _roll(state, name)]
    if verb == "pass":
        return [_roll(state, name)]
    if verb == "reveal":
        return [f"{name} guessed aloud. The answer was “{state.answer}”."]
    lines = [_opening(state, name)] if verb == "open" else []
    if state.stage != "play" and state.last:
        lines += _verdict(state.last, name)
    return lines + _ending(state, names) if state.stage == "over" else lines


def _roll(state: State, name: str) -> str:
    first, second = state.dice
    dice = f"a double {first}" if first == second else f"{first} and {second}"
    return f"{name} rolled {dice}{', which could open nothing' if state.lapsed else ''}."


def _opening(state: State, name: str) -> str:
    window = state.opened[-1]
    price = "free" if state.dice[0] == state.dice[1] else window or 10
    pane = state.panes[WINDOWS.index(window)]
    found = {"": "a blank", " ": "a space"}.get(pane, f"“{pane}”")
    return f"{name} opened window {window} for {price} and found {found}."


def _verdict(last: Result, name: str) -> list[str]:
    answer = f"The answer was “{last.answer}”."
    if last.result == "bankrupt":
        return [answer]
    if last.result == "right":
        guessed = "right" if last.way == "aloud" else f"“{last.answer}”"
        return [f"{name} guessed {guessed} and won {last.change}."]
    if last.way == "aloud":
        return [f"{name} guessed wrong and lost {-last.change}."]
    return [f"{name} guessed “{last.guess}” and lost {-last.change}.", answer]


def _ending(state: State, names: Sequence[str]) -> list[str]:
    name, bank = names[state.seat], state.banks[state.seat]
    lines = [f"{name} went bankrupt."] if bank < 0 else []
    match winners(state):
        case ():
            solved = f"{name} solved {words(state.wins[0])}"
            return [*lines, f"{solved}." if bank < 0 else f"{solved} and finished with {bank}."]
        case (winner,):
            return [*lines, f"{names[winner]} won with a Bank of {state.banks[winner]}."]
        case _:
            return [f"The match ended in a tie at {bank}."]


def words(count: int) -> str:
    return "1 word" if count == 1 else f"{count} words"


def standing(bank: int) -> str:
    return f"Bank {bank}" if bank >= 0 else "Bankrupt"


def share(day: str, results: Sequence[Result]) -> str:
    """A finished daily puzzle as squares. It shows which windows were opened, never what they held."""
    bank = results[-1].banks[0]
    solved = sum(result.result == "right" for result in results)
    lines = [f"Portholes {day}", f"{solved}/{DAILY_WORDS} solved · {standing(bank)}"]
    for result in results:
        closed, mark = _SQUARES[result.result]
        lines.append("".join("⬜" if window in result.opened else closed for window in WINDOWS) + f" {mark}")
    return "\n".join(lines)
