"""A game in words: what each move did, and a daily result to share."""

from collections.abc import Sequence

from tenfold.core.messages import Value, _, _n, is_reader, joined
from tenfold.eureka.options import DAILY_WORDS, Options
from tenfold.eureka.rules import State
from tenfold.eureka.view import Result
from tenfold.eureka.windows import WINDOWS
from tenfold.words import builtin
from tenfold.words.turns import leaders

# A closed window was won or lost with the guess; the mark at the end says which without colour.
_SQUARES = {"right": ("🟩", "✓"), "wrong": ("🟥", "✗"), "bankrupt": ("⬛", "✗")}


def narrate(state: State, move: str, names: Sequence[str]) -> list[str]:
    """What ``move`` did, given the state that it led to."""
    name = names[state.seat]
    verb = move.partition(" ")[0]
    if verb == "next":
        dealt = _("Word {number} was dealt.", number=state.word)
        if category := state.category:
            stop = "" if category.endswith((".", "!", "?", "…")) else "."
            dealt = joined([dealt, joined([_("Category: {category}", category=category), stop], "")])
        return [dealt, _roll(state, name)]
    if verb == "pass":
        return [_roll(state, name)]
    if verb == "reveal":
        said = _("You guessed aloud.") if is_reader(name) else _("{name} guessed aloud.", name=name)
        return [joined([said, _answer(state.answer)])]
    lines = [_opening(state, name)] if verb == "open" else []
    if state.stage != "play" and state.last:
        lines += _verdict(state.last, name)
    return lines + _ending(state, names) if state.stage == "over" else lines


def _roll(state: State, name: str) -> str:
    first, second = state.dice
    dice: Value = _("a double {number}", number=first) if first == second else [first, second]
    if state.lapsed:
        if is_reader(name):
            # Translators: {dice} is "3 and 4" or "a double 3".
            return _("You rolled {dice}, which could open nothing.", dice=dice)
        return _("{name} rolled {dice}, which could open nothing.", name=name, dice=dice)
    return (
        _("You rolled {dice}.", dice=dice)
        if is_reader(name)
        else _("{name} rolled {dice}.", name=name, dice=dice)
    )


def _opening(state: State, name: str) -> str:
    window = state.opened[-1]
    pane = state.panes[WINDOWS.index(window)]
    # Translators: what is behind a window that holds no letter.
    found = _("a blank") if not pane else _("a space") if pane == " " else _("“{text}”", text=pane)
    told: dict[str, Value] = {"name": name, "window": window, "found": found}
    if state.dice[0] == state.dice[1]:
        if is_reader(name):
            return _("You opened window {window} for free and found {found}.", **told)
        return _("{name} opened window {window} for free and found {found}.", **told)
    if is_reader(name):
        # Translators: {price}, and each sum won or lost in this file, is a number of coins.
        return _("You opened window {window} for {price} and found {found}.", price=window or 10, **told)
    return _("{name} opened window {window} for {price} and found {found}.", price=window or 10, **told)


def _answer(word: str) -> str:
    return _("The answer was “{word}”.", word=word)


def _verdict(last: Result, name: str) -> list[str]:
    if last.result == "bankrupt":
        return [_answer(last.answer)]
    word = last.answer if last.result == "right" else last.guess or ""
    told: dict[str, Value] = {"name": name, "coins": abs(last.change), "word": word}
    verdict = {
        ("aloud", "right", True): _("You guessed right and won {coins}.", **told),
        ("aloud", "right", False): _("{name} guessed right and won {coins}.", **told),
        ("aloud", "wrong", True): _("You guessed wrong and lost {coins}.", **told),
        ("aloud", "wrong", False): _("{name} guessed wrong and lost {coins}.", **told),
        ("typed", "right", True): _("You guessed “{word}” and won {coins}.", **told),
        ("typed", "right", False): _("{name} guessed “{word}” and won {coins}.", **told),
        ("typed", "wrong", True): _("You guessed “{word}” and lost {coins}.", **told),
        ("typed", "wrong", False): _("{name} guessed “{word}” and lost {coins}.", **told),
    }[last.way or "", last.result, is_reader(name)]
    return [verdict, _answer(last.answer)] if (last.way, last.result) == ("typed", "wrong") else [verdict]


def _ending(state: State, names: Sequence[str]) -> list[str]:
    name, bank = names[state.seat], state.banks[state.seat]
    lines: list[str] = []
    if bank < 0:
        lines.append(_("You went bankrupt.") if is_reader(name) else _("{name} went bankrupt.", name=name))
    match leaders(state.stage, state.banks):
        case ():
            return [*lines, _solved(name, state.wins[0], bank)]
        case (winner,) if is_reader(names[winner]):
            return [*lines, _("You won with a Bank of {coins}.", coins=state.banks[winner])]
        case (winner,):
            return [
                *lines,
                _("{name} won with a Bank of {coins}.", name=names[winner], coins=state.banks[winner]),
            ]
    return [_("The match ended in a tie at {coins}.", coins=bank)]


def _solved(name: str, words: int, bank: int) -> str:
    if bank < 0 and is_reader(name):
        return _n("You solved {n} word.", "You solved {n} words.", words)
    if bank < 0:
        return _n("{name} solved {n} word.", "{name} solved {n} words.", words, name=name)
    if is_reader(name):
        return _n(
            "You solved {n} word and finished with {coins}.",
            "You solved {n} words and finished with {coins}.",
            words,
            coins=bank,
        )
    return _n(
        "{name} solved {n} word and finished with {coins}.",
        "{name} solved {n} words and finished with {coins}.",
        words,
        name=name,
        coins=bank,
    )


def standing(bank: int) -> str:
    return _("Bank {coins}", coins=bank) if bank >= 0 else _("Bankrupt")


def share(options: Options, results: Sequence[Result]) -> str:
    """A finished daily puzzle as squares. It shows which windows were opened, never what they held."""
    bank = results[-1].banks[0]
    solved = sum(result.result == "right" for result in results)
    count = _("{solved}/{words} solved", solved=solved, words=DAILY_WORDS)
    title = joined([_("Portholes"), options.daily or ""])
    lines: list[str] = [builtin.titled(title, options.language), joined([count, standing(bank)], " · ")]
    for result in results:
        closed, mark = _SQUARES[result.result]
        lines.append("".join("⬜" if window in result.opened else closed for window in WINDOWS) + f" {mark}")
    return joined(lines, "\n")
