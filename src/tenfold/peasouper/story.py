"""A game in words: what each move did, and a result to share."""

from collections import Counter
from collections.abc import Iterable, Sequence

from tenfold.peasouper.options import Options
from tenfold.peasouper.rules import State, winners
from tenfold.peasouper.sign import DIE_NAMES, FACES
from tenfold.peasouper.view import Result
from tenfold.peasouper.wording import counted, listed

_PICTURES = dict(zip(FACES, "⏪⏩💡📣⚓🪵", strict=True))
_TITLES = {"night": "a night on the water", "gentle": "gentle", "challenge": "a challenge", "study": "study"}
_ROWS_SHARED = 20


def narrate(before: State, state: State, move: str, names: Sequence[str]) -> list[str]:
    """What ``move`` did, given the states before and after it."""
    name, sign = names[before.seat], state.sign
    verb, _, detail = move.partition(" ")
    if verb == "next":
        category = f" Category: {_sentence(sign.category)}" if sign.category else ""
        return [f"Word {state.word} was dealt: {len(sign.tiles)} letters.{category}"]
    lines = []
    if verb in FACES:
        lines = [f"{name} {_throw(before, state, verb, detail)}."]
    elif verb == "clue":
        lines = [f"{name} asked for the clue: {_sentence(sign.clue or '')}"]
    elif verb == "reveal":
        lines = [f"{name} guessed aloud. The word was “{state.entry.text}”."]
    elif len(sign.wrong) > len(before.sign.wrong):
        lifted = f" That cleared {_cleared(before, state)}." if cleared(before, state) else ""
        lines = [f"{name} guessed “{detail}”, which was wrong.{lifted}"]
    elif verb == "pass":
        lines = [f"{name} {'passed' if len(names) > 1 else 'gave up'}."]
    if state.last:
        lines.append(_verdict(state.last, name, aloud=verb == "no"))
    return [*lines, _ending(state, names)] if state.stage == "over" else lines


def cleared(before: State, state: State) -> tuple[int, ...]:
    """The tiles that a move cleared, while the word goes on."""
    if state.last or before.last:
        return ()
    return tuple(place for place in before.sign.fogged if state.sign.tiles[place])


def _sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?", "…", "。")) else f"{text}."


def _cleared(before: State, state: State) -> str:
    return listed([f"“{state.sign.tiles[place]}” at letter {place + 1}" for place in cleared(before, state)])


def _throw(before: State, state: State, face: str, detail: str) -> str:
    if face == "hail":
        found = len(cleared(before, state))
        return (
            f"hailed “{detail}” and cleared {counted(found, 'tile')}"
            if found
            else f"hailed “{detail}” in vain"
        )
    if face == "sound":
        vowels = len(state.sign.vowels or ())
        return f"took a Sounding and found {counted(vowels, 'vowel') if vowels else 'no vowel'} in the fog"
    if face == "drift":
        risen: Iterable[str] = (Counter(state.sign.adrift) - Counter(before.sign.adrift)).elements()
        return f"used Driftwood, and {listed([f'“{letter}”' for letter in risen])} floated up"
    return f"used the {DIE_NAMES[face]} and found {_cleared(before, state)}"


def _verdict(last: Result, name: str, *, aloud: bool) -> str:
    if last.seat is not None:
        oil = f" and {last.refill} oil" if last.refill else ""
        return f"{name} called “{last.answer}” for {counted(last.points, 'point')}{oil}."
    if aloud:
        return f"{name} did not have it, so the word was dropped."
    return f"{'Nobody called it. ' if last.how == 'dropped' else ''}The word was “{last.answer}”."


def _ending(state: State, names: Sequence[str]) -> str:
    points, best = counted(max(state.scores), "point"), [names[seat] for seat in winners(state)]
    if not best:
        return f"{names[0]} called {counted(state.solved[0], 'word')} for {points}."
    return f"{listed(best)} {'shared the win' if best[1:] else 'won'} with {points}."


def share(options: Options, results: Sequence[Result]) -> str:
    """A finished solo game in pictures: the dice used for each word, and no letter of it."""
    called = sum(result.seat is not None for result in results)
    words = counted(called, "word") if options.mode == "night" else f"{called}/{len(results)} words"
    lines = [
        f"Peasouper {options.daily}" if options.daily else f"Peasouper: {_TITLES[options.mode]}",
        f"{counted(sum(result.points for result in results), 'point')} · {words}",
    ]
    for result in results[:_ROWS_SHARED]:
        used = (
            "".join(_PICTURES[face] for face in result.dice)
            + "❓" * result.asked
            + "❌" * min(result.wrong, 9)
        )
        lines.append(f"{used} {'🌫️' if result.seat is None else '✅'} {result.points}".lstrip())
    return "\n".join(lines + ["…"] * (len(results) > _ROWS_SHARED))
