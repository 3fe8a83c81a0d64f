"""A game in words: what each move did, and a result to share."""

from collections import Counter
from collections.abc import Sequence

from tenfold.core.messages import Value, _, _n, is_reader, joined
from tenfold.peasouper.options import Options
from tenfold.peasouper.rules import State
from tenfold.peasouper.sign import FACES
from tenfold.peasouper.view import Result
from tenfold.words import builtin
from tenfold.words.turns import leaders

_PICTURES = dict(zip(FACES, "⏪⏩💡📣⚓🪵", strict=True))
_TITLES = {
    "night": _("Peasouper: a night on the water"),
    "gentle": _("Peasouper: gentle"),
    "challenge": _("Peasouper: a challenge"),
    "study": _("Peasouper: study"),
}
_ROWS_SHARED = 20


def narrate(before: State, state: State, move: str, names: Sequence[str]) -> list[str]:
    """What ``move`` did, given the states before and after it."""
    name, sign = names[before.seat], state.sign
    you = is_reader(name)
    verb, detail = move.partition(" ")[::2]
    if verb == "next":
        dealt = _n(
            "Word {word} was dealt: {n} letter.",
            "Word {word} was dealt: {n} letters.",
            len(sign.tiles),
            word=state.word,
        )
        return [
            joined([dealt, _("Category: {category}", category=_sentence(sign.category))])
            if sign.category
            else dealt
        ]
    lines: list[str] = []
    if verb in FACES:
        lines = [_throw(before, state, verb, detail, name)]
    elif verb == "clue":
        clue = _sentence(sign.clue or "")
        lines = [
            _("You asked for the clue: {clue}", clue=clue)
            if you
            else _("{name} asked for the clue: {clue}", name=name, clue=clue)
        ]
    elif verb == "reveal":
        aloud = _("You guessed aloud.") if you else _("{name} guessed aloud.", name=name)
        lines = [joined([aloud, _("The word was “{word}”.", word=state.entry.text)])]
    elif len(sign.wrong) > len(before.sign.wrong):
        wrong = (
            _("You guessed “{guess}”, which was wrong.", guess=detail)
            if you
            else _("{name} guessed “{guess}”, which was wrong.", name=name, guess=detail)
        )
        found = _found(before, state)
        lines = [joined([wrong, _("That cleared {letters}.", letters=found)]) if found else wrong]
    elif verb == "pass" and len(names) > 1:
        lines = [_("You passed.") if you else _("{name} passed.", name=name)]
    elif verb == "pass":
        lines = [_("You gave up.") if you else _("{name} gave up.", name=name)]
    if state.last:
        lines.append(_verdict(state.last, name, aloud=verb == "no"))
    return [*lines, _ending(state, names)] if state.stage == "over" else lines


def cleared(before: State, state: State) -> tuple[int, ...]:
    """The tiles that a move cleared, while the word goes on."""
    if state.last or before.last:
        return ()
    return tuple(place for place in before.sign.fogged if state.sign.tiles[place])


def _sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?", "…", "。")) else _("{text}.", text=text)


def _found(before: State, state: State) -> list[str]:
    tiles = state.sign.tiles
    return [
        _("“{letter}” at letter {n}", letter=tiles[place] or "", n=place + 1)
        for place in cleared(before, state)
    ]


def _throw(before: State, state: State, face: str, detail: str, name: str) -> str:
    you = is_reader(name)
    if face == "hail":
        return _hail(name, detail, len(cleared(before, state)))
    if face == "sound":
        return _sounding(name, len(state.sign.vowels or ()))
    if face == "drift":
        risen = [
            _("“{letter}”", letter=letter)
            for letter in (Counter(state.sign.adrift) - Counter(before.sign.adrift)).elements()
        ]
        if you:
            return _n(
                "You used Driftwood, and {letters} floated up.",
                "You used Driftwood, and {letters} floated up.",
                len(risen),
                letters=risen,
            )
        return _n(
            "{name} used Driftwood, and {letters} floated up.",
            "{name} used Driftwood, and {letters} floated up.",
            len(risen),
            name=name,
            letters=risen,
        )
    told: dict[str, Value] = {"name": name, "letters": _found(before, state)}
    return {
        ("bow", True): _("You used the Bow and found {letters}.", **told),
        ("bow", False): _("{name} used the Bow and found {letters}.", **told),
        ("stern", True): _("You used the Stern and found {letters}.", **told),
        ("stern", False): _("{name} used the Stern and found {letters}.", **told),
        ("spot", True): _("You used the Lamp and found {letters}.", **told),
        ("spot", False): _("{name} used the Lamp and found {letters}.", **told),
    }[face, you]


def _hail(name: str, letter: str, found: int) -> str:
    if is_reader(name):
        if not found:
            return _("You hailed “{letter}” in vain.", letter=letter)
        return _n(
            "You hailed “{letter}” and cleared {n} tile.",
            "You hailed “{letter}” and cleared {n} tiles.",
            found,
            letter=letter,
        )
    if not found:
        return _("{name} hailed “{letter}” in vain.", name=name, letter=letter)
    return _n(
        "{name} hailed “{letter}” and cleared {n} tile.",
        "{name} hailed “{letter}” and cleared {n} tiles.",
        found,
        name=name,
        letter=letter,
    )


def _sounding(name: str, vowels: int) -> str:
    if is_reader(name):
        if not vowels:
            return _("You took a Sounding and found no vowel in the fog.")
        return _n(
            "You took a Sounding and found {n} vowel in the fog.",
            "You took a Sounding and found {n} vowels in the fog.",
            vowels,
        )
    if not vowels:
        return _("{name} took a Sounding and found no vowel in the fog.", name=name)
    return _n(
        "{name} took a Sounding and found {n} vowel in the fog.",
        "{name} took a Sounding and found {n} vowels in the fog.",
        vowels,
        name=name,
    )


def _verdict(last: Result, name: str, *, aloud: bool) -> str:
    you, word = is_reader(name), last.answer
    if last.seat is not None:
        points = _n("{n} point", "{n} points", last.points)
        gains = [points, _n("{n} oil", "{n} oil", last.refill)] if last.refill else [points]
        if you:
            return _("You called “{word}” for {gains}.", word=word, gains=gains)
        return _("{name} called “{word}” for {gains}.", name=name, word=word, gains=gains)
    if aloud and you:
        return _("You did not have it, so the word was dropped.")
    if aloud:
        return _("{name} did not have it, so the word was dropped.", name=name)
    was = _("The word was “{word}”.", word=word)
    return joined([_("Nobody called it."), was]) if last.how == "dropped" else was


def _ending(state: State, names: Sequence[str]) -> str:
    score, best = max(state.scores), [names[seat] for seat in leaders(state.stage, state.scores)]
    if not best:
        points, words = _n("{n} point", "{n} points", score), state.solved[0]
        if is_reader(names[0]):
            return _n(
                "You called {n} word for {points}.",
                "You called {n} words for {points}.",
                words,
                points=points,
            )
        return _n(
            "{name} called {n} word for {points}.",
            "{name} called {n} words for {points}.",
            words,
            name=names[0],
            points=points,
        )
    if best[1:]:
        return _n(
            "{names} shared the win with {n} point.",
            "{names} shared the win with {n} points.",
            score,
            names=best,
        )
    if is_reader(best[0]):
        return _n("You won with {n} point.", "You won with {n} points.", score)
    return _n("{name} won with {n} point.", "{name} won with {n} points.", score, name=best[0])


def share(options: Options, results: Sequence[Result]) -> str:
    """A finished solo game in pictures: the dice used for each word, and no letter of it."""
    called = sum(result.seat is not None for result in results)
    points = _n("{n} point", "{n} points", sum(result.points for result in results))
    words = (
        _n("{n} word", "{n} words", called)
        if options.mode == "night"
        else _("{called}/{n} words", called=called, n=len(results))
    )
    title = _("Peasouper {day}", day=options.daily) if options.daily else _TITLES[options.mode]
    lines: list[str] = [builtin.titled(title, options.language), joined([points, words], " · ")]
    for result in results[:_ROWS_SHARED]:
        used = (
            "".join(_PICTURES[face] for face in result.dice)
            + "❓" * result.asked
            + "❌" * min(result.wrong, 9)
        )
        lines.append(f"{used} {'🌫️' if result.seat is None else '✅'} {result.points}".lstrip())
    return joined(lines + ["…"] * (len(results) > _ROWS_SHARED), "\n")
