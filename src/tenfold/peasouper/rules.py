"""Turns, oil and scoring. Each rule returns a new state, or refuses in words that a player can act on."""

from dataclasses import dataclass, replace

from tenfold.core.errors import IllegalMove
from tenfold.core.messages import _
from tenfold.peasouper import fog, study
from tenfold.peasouper.dealer import Dealer
from tenfold.peasouper.fits import refusal
from tenfold.peasouper.sign import DIE_NAMES, TRAY_SIZE, Sign, Wrong
from tenfold.peasouper.view import How, Result, Stage, Throw
from tenfold.words.entries import Entry
from tenfold.words.letters import letters
from tenfold.words.turns import plus

#: The oil that each right guess of a night gives back. Later ones give none.
REFILLS = (4, 4, 4, 3, 3, 3, 2, 2, 2, 1, 1, 1)


@dataclass(frozen=True, slots=True)
class State:
    scores: tuple[int, ...]
    solved: tuple[int, ...]
    oil: int | None
    #: Trays rolled in the game.
    roll: int
    word: int
    seat: int
    entry: Entry
    letters: tuple[str, ...]
    sign: Sign
    rolled: tuple[str | None, ...]
    #: Trays rolled for this word.
    trays: int = 1
    stage: Stage = "play"
    throws: tuple[Throw, ...] = ()
    #: Turns in a row that have ended with the word clear and not called.
    idle: int = 0
    last: Result | None = None
    #: In Study, by their places among the dealer's questions: the words asked so far, and those to come.
    asked: tuple[int, ...] = ()
    waiting: tuple[int, ...] = ()

    @property
    def again(self) -> bool:
        return self.asked.count(self.asked[-1]) > 1


def deal(dealer: Dealer, before: State | None = None) -> State:
    """The next word, or the first."""
    options = dealer.options
    word, roll = (before.word + 1, before.roll + 1) if before else (1, 1)
    queue = before.waiting if before else tuple(range(len(dealer.questions)))
    entry, zeros = dealer.questions[queue[0]].shown if queue else dealer.entry(word), (0,) * options.players
    return State(
        scores=before.scores if before else zeros,
        solved=before.solved if before else zeros,
        oil=before.oil if before else options.oil if options.mode == "night" else None,
        roll=roll,
        word=word,
        seat=(word - 1) % options.players,
        entry=entry,
        letters=tuple(letters(entry.text)),
        sign=dealer.sign(entry),
        rolled=(None,) * TRAY_SIZE if _is_test(dealer) else dealer.tray(roll, word, 1),
        asked=(before.asked if before else ()) + queue[:1],
        waiting=queue[1:],
    )


def throw(state: State, dealer: Dealer, face: str, detail: str) -> State:
    """Use a die. ``detail`` is a Lamp's tile or a Hail's letter."""
    slots = [rolled and state.sign.shows(rolled) for rolled in state.rolled]
    if _is_test(dealer):
        raise IllegalMove(_("A test has no dice."))
    if state.stage == "guess":
        raise IllegalMove(_("You have used this turn's die. Guess or pass."))
    if not state.sign.fogged:
        raise IllegalMove(_("No tile is in fog. Call the word."))
    if state.oil == 0:
        raise IllegalMove(_("The lamp has no oil, so you can't use a die. Guess, or pass to end the night."))
    if face not in slots:
        die = DIE_NAMES[face]
        if face in state.rolled:
            raise IllegalMove(
                _("The tray holds no {die}. It had nothing new to tell, so it turned into a Lamp.", die=die)
            )
        raise IllegalMove(_("The tray holds no {die}.", die=die))
    used = Throw(state.seat, f"{face} {detail}".rstrip(), state.sign, tuple(filter(None, slots)))
    state = replace(
        state,
        sign=_tell(state, dealer, face, detail),
        rolled=tuple(None if slot == slots.index(face) else die for slot, die in enumerate(state.rolled)),
        oil=state.oil and state.oil - 1,
        stage="guess" if dealer.options.mode == "match" else "play",
        throws=(*state.throws, used),
    )
    if any(state.rolled):
        return state
    roll, trays = state.roll + 1, state.trays + 1
    return replace(state, roll=roll, trays=trays, rolled=dealer.tray(roll, state.word, trays))


def _tell(state: State, dealer: Dealer, face: str, detail: str) -> Sign:
    sign, word = state.sign, state.letters
    match face:
        case "bow":
            return fog.clear(sign, word, sign.fogged[:1])
        case "stern":
            return fog.clear(sign, word, sign.fogged[-1:])
        case "spot":
            if int(detail) >= len(word):
                raise IllegalMove(_("There is no such tile: the word has {n}.", n=len(word)))
            if int(detail) not in sign.fogged:
                raise IllegalMove(_("That tile is clear already. Choose one that is in fog."))
            return fog.clear(sign, word, [int(detail)])
        case "hail":
            if detail in sign.hailed:
                raise IllegalMove(
                    _("“{letter}” has been hailed already. Call another letter.", letter=detail)
                )
            return fog.hail(sign, word, detail)
        case "sound":
            return fog.sound(sign, word)
        case _:
            return fog.drift(sign, word, dealer.loose(state.word, len(word), "drift"))


def ask(state: State) -> State:
    if not state.sign.has_clue:
        raise IllegalMove(_("This word has no clue."))
    if not state.sign.can_ask:
        raise IllegalMove(_("The clue is showing already.") if state.sign.clue else _("No tile is in fog."))
    return replace(state, sign=replace(state.sign, clue=state.entry.clue))


def guess(state: State, dealer: Dealer, text: str) -> State:
    _check_thrown(state, dealer)
    if dealer.marker:
        return _answer(state, dealer, dealer.marker, text)
    right, reason = dealer.is_right(text, state.entry), refusal(state.sign, text)
    if reason and not (right and dealer.options.edition > 1):
        raise IllegalMove(reason)
    if right:
        return _finish(state, dealer, "typed")
    sign = replace(state.sign, wrong=(*state.sign.wrong, Wrong(state.seat, text)))
    if dealer.options.mode in ("daily", "challenge"):
        sign = _lift(sign, state, dealer)
    state = replace(state, sign=sign)
    if state.oil == 0:
        return _finish(state, dealer, "dark")
    if dealer.options.mode == "match":
        return _end_turn(state, dealer)
    return replace(state, oil=state.oil and state.oil - 1)


def _answer(state: State, dealer: Dealer, marker: study.Marker, text: str) -> State:
    """A guess in Study, where a right answer need not be the one on the signboard."""
    asked, sign = dealer.questions[state.asked[-1]], state.sign
    if marker.is_right(text, asked):
        return _finish(state, dealer, "typed")
    # A wrong article is a wrong answer, though the tiles leave articles out.
    fresh = text not in (wrong.text for wrong in sign.wrong)
    if (reason := refusal(sign, text)) and not (
        fresh and (marker.slip(text, asked) or not refusal(sign, marker.bare(text, asked)))
    ):
        raise IllegalMove(reason)
    sign = replace(sign, wrong=(*sign.wrong, Wrong(state.seat, text)))
    if _is_test(dealer):
        return _finish(replace(state, sign=sign), dealer, "dark")
    return replace(state, sign=_lift(sign, state, dealer))


def _lift(sign: Sign, state: State, dealer: Dealer) -> Sign:
    """Clear a tile, after a wrong guess."""
    order = dealer.loose(state.word, len(state.letters), "wrong")
    return fog.clear(sign, state.letters, [place for place in order if place in sign.fogged][:1])


def _is_test(dealer: Dealer) -> bool:
    return bool(dealer.options.study and dealer.options.study.test)


def worth(state: State) -> int:
    """The points for a right guess now."""
    if not state.asked:
        return state.sign.worth
    return 0 if state.again else max(1, study.WORTH - len(state.throws) - len(state.sign.wrong))


def pass_turn(state: State, dealer: Dealer) -> State:
    _check_thrown(state, dealer)
    return _end_turn(state, dealer) if dealer.options.mode == "match" else _finish(state, dealer, "passed")


def reveal(state: State, dealer: Dealer) -> State:
    if not dealer.options.spoken:
        raise IllegalMove(_("Guesses are typed in this game."))
    _check_thrown(state, dealer)
    return replace(state, stage="confirm")


def confirm(state: State, dealer: Dealer, *, right: bool) -> State:
    return _finish(state, dealer, "spoken" if right else "dropped")


def refill(state: State, dealer: Dealer) -> int | None:
    """The oil that a right guess gives now."""
    if state.oil is None:
        return None
    called = state.solved[0]
    return min(REFILLS[called] if called < len(REFILLS) else 0, dealer.options.oil - state.oil)


def _check_thrown(state: State, dealer: Dealer) -> None:
    if dealer.options.mode == "match" and state.stage == "play" and state.sign.fogged:
        raise IllegalMove(_("Use a die first. Then guess or pass."))


def _end_turn(state: State, dealer: Dealer) -> State:
    players, idle = dealer.options.players, 0 if state.sign.fogged else state.idle + 1
    if idle == players:
        return _finish(state, dealer, "dropped")
    return replace(state, seat=(state.seat + 1) % players, stage="play", idle=idle)


def _finish(state: State, dealer: Dealer, how: How) -> State:
    sign, called = state.sign, how in ("typed", "spoken")
    answer, recall, waiting = state.entry.text, None, state.waiting
    if state.asked:
        place, helps = state.asked[-1], len(state.throws) + len(sign.wrong)
        grade = study.grade(called=called, helps=helps, fogged=len(sign.fogged))
        answer, recall = (
            dealer.questions[place].written,
            study.Recall(dealer.questions[place], grade, state.again),
        )
        if grade != "known" and not _is_test(dealer) and state.asked.count(place) <= study.RETURNS:
            waiting = (*waiting[: study.GAP], place, *waiting[study.GAP :])
    last = Result(
        word=state.word,
        answer=answer,
        category=state.entry.category,
        clue=state.entry.clue,
        seat=state.seat if called else None,
        how=how,
        points=worth(state) if called else 0,
        refill=(refill(state, dealer) or 0) if called else 0,
        dice=tuple(used.move.partition(" ")[0] for used in state.throws),
        wrong=len(sign.wrong),
        asked=sign.clue is not None and not recall,
        fogged=tuple(sign.fogged),
        recall=recall,
    )
    night_ends = state.oil is not None and not called
    is_last = not waiting if recall else state.word == dealer.length
    return replace(
        state,
        scores=plus(state.scores, state.seat, last.points),
        solved=plus(state.solved, state.seat, called and not (recall and recall.again)),
        oil=None if state.oil is None else state.oil + last.refill,
        sign=fog.clear(sign, state.letters, sign.fogged),
        stage="over" if night_ends or is_last else "next",
        waiting=waiting,
        last=last,
    )
