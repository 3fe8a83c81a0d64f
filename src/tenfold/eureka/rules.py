"""The rules: each takes a state and returns the next, or refuses in a player's words."""

from typing import Literal, NamedTuple

from tenfold.core.errors import IllegalMove
from tenfold.core.messages import _, either
from tenfold.eureka.dealer import Dealer
from tenfold.eureka.entries import guess_key
from tenfold.eureka.view import Result, Stage
from tenfold.eureka.windows import Dice, Opening, follow_ups, openings, stake
from tenfold.words.guesses import agrees
from tenfold.words.turns import plus

STARTING_BANK = 55


class State(NamedTuple):
    banks: tuple[int, ...]
    wins: tuple[int, ...]
    stage: Stage = "next"
    #: Whose turn it is; once a word is finished, who finished it.
    seat: int = -1
    last: Result | None = None
    #: Words solved before the first spoken guess, if there has been one. Records for the two ways stay apart.
    wins_before_aloud: int | None = None

    word: int = 0
    answer: str = ""
    category: str | None = None
    panes: tuple[str, ...] = ()
    #: The numbers of the windows that the dice have opened, in order.
    opened: tuple[int, ...] = ()
    spent: tuple[int, ...] = ()

    #: Rolls so far in the game, and in this word.
    roll: int = 0
    turn: int = 0
    dice: Dice = (0, 0)
    used: tuple[bool, bool] = (False, False)
    lapsed: bool = False
    openings: tuple[Opening, ...] = ()


def start(dealer: Dealer) -> State:
    players = dealer.options.players
    return next_word(State(banks=(STARTING_BANK,) * players, wins=(0,) * players), dealer)


def next_word(state: State, dealer: Dealer) -> State:
    word = state.word + 1
    entry = dealer.entry(word)
    fresh = state._replace(
        stage="play",
        word=word,
        answer=entry.text,
        category=entry.category if dealer.options.categories else None,
        panes=dealer.panes(word, entry.text),
        opened=(),
        spent=(0,) * len(state.banks),
        turn=0,
    )
    return _next_turn(fresh, dealer)


def pass_dice(state: State, dealer: Dealer) -> State:
    if not all(state.used):
        raise IllegalMove(
            _("Both dice must be used before you pass. Open {windows}, or guess.", windows=_choices(state))
        )
    return _next_turn(state, dealer)


def _next_turn(state: State, dealer: Dealer) -> State:
    dice = dealer.dice(state.roll + 1, state.word, state.turn + 1)
    ways = openings(dice, state.opened)
    return state._replace(
        seat=(state.seat + 1) % len(state.banks),
        roll=state.roll + 1,
        turn=state.turn + 1,
        dice=dice,
        used=(not ways, not ways),
        lapsed=not ways,
        openings=ways,
    )


def open_window(state: State, window: int) -> State:
    opening = next((way for way in state.openings if way.window == window), None)
    if opening is None:
        raise IllegalMove(_why_closed(state, window))
    state = state._replace(
        banks=plus(state.banks, state.seat, -opening.cost),
        spent=plus(state.spent, state.seat, opening.cost),
        opened=(*state.opened, window),
        used=(state.dice[0] == window, state.dice[1] == window) if opening.owed else (True, True),
        openings=follow_ups(opening),
    )
    if state.banks[state.seat] < 0:
        return state._replace(stage="over", openings=(), last=_result(state, "bankrupt", None, 0))
    return state


def _why_closed(state: State, window: int) -> str:
    (first, second), windows = state.dice, _choices(state)
    if window in state.opened:
        return _("Window {window} is open already.", window=window)
    if state.lapsed:
        return _(
            "A roll of {first} and {second} can open nothing now. Pass or guess.", first=first, second=second
        )
    if not state.openings:
        return _("Both dice are used. Pass or guess.")
    if any(state.used):
        return _("Only the other die's window can follow: {windows}.", windows=windows)
    if window in state.dice:
        other = first + second - window
        return _(
            "Both dice must be used, and window {other} is open already. Open {windows}.",
            other=other,
            windows=windows,
        )
    return _(
        "A roll of {first} and {second} can't open window {window}. Open {windows}.",
        first=first,
        second=second,
        window=window,
        windows=windows,
    )


def _choices(state: State) -> str:
    # Translators: "window 3, 4 or 7", which is the object of "Open".
    return _("window {numbers}", numbers=either(opening.window for opening in state.openings))


def guess(state: State, dealer: Dealer, text: str) -> State:
    if dealer.options.guessing == "aloud":
        raise IllegalMove(_("Guesses are spoken in this game. Say yours aloud, then reveal the answer."))
    if not (key := guess_key(text)):
        raise IllegalMove(_("The guess is empty: it needs a letter or a digit."))
    # In German, “Muetze” is a way to type Mütze.
    spelt_out = dealer.options.language == "de" and agrees(text, state.answer)
    return judge(state, dealer, key == guess_key(state.answer) or spelt_out, text)


def reveal(state: State, dealer: Dealer) -> State:
    if dealer.options.guessing == "typed":
        raise IllegalMove(_("Guesses are typed in this game, so the answer can't be revealed first."))
    if state.wins_before_aloud is None:
        state = state._replace(wins_before_aloud=sum(state.wins))
    return state._replace(stage="confirm", openings=())


def judge(state: State, dealer: Dealer, right: bool, typed: str | None = None) -> State:
    """Settle a guess, which was spoken unless its text is given."""
    change = stake(state.opened) * (1 if right else -1)
    state = state._replace(
        banks=plus(state.banks, state.seat, change), wins=plus(state.wins, state.seat, right), openings=()
    )
    over = state.banks[state.seat] < 0 or state.word == dealer.options.match
    last = _result(state, "right" if right else "wrong", typed, change)
    return state._replace(stage="over" if over else "next", last=last)


def _result(
    state: State, result: Literal["right", "wrong", "bankrupt"], typed: str | None, change: int
) -> Result:
    return Result(
        word=state.word,
        answer=state.answer,
        category=state.category,
        seat=state.seat,
        result=result,
        way=None if result == "bankrupt" else "aloud" if typed is None else "typed",
        guess=typed,
        change=change,
        opened=state.opened,
        spent=state.spent,
        banks=state.banks,
    )
