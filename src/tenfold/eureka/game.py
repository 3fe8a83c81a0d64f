"""A game of Portholes: move text in, views and records out."""

from collections.abc import Mapping, Sequence
from dataclasses import fields

from tenfold.core import game
from tenfold.core.chance import seed_text
from tenfold.core.errors import IllegalMove, UnreadableMove
from tenfold.core.game import Json, move_words, plain
from tenfold.core.messages import _
from tenfold.eureka import rules, story
from tenfold.eureka.dealer import Dealer
from tenfold.eureka.options import WAYS, Options, checked
from tenfold.eureka.view import Result, View
from tenfold.eureka.windows import WINDOWS, stake
from tenfold.words import builtin
from tenfold.words.entries import Entry
from tenfold.words.graphemes import visible
from tenfold.words.turns import FINISHED, OVER, leaders, read_move

#: The stage at which each move is made.
_STAGES = {
    **dict.fromkeys(("open", "pass", "guess", "reveal"), "play"),
    **dict.fromkeys(("yes", "no"), "confirm"),
    "next": "next",
}
_NOT_NOW = {
    "play": _("This word has not been guessed yet. Open a window, pass or guess."),
    "confirm": _("Were you right? Answer yes or no first."),
    "next": FINISHED,
    "over": OVER,
}
_WINDOW_NAMES = frozenset(map(str, WINDOWS))


class Game(game.Game):
    """Portholes for one or two players. Bad options raise a ValueError that names the cause.

    >>> game = Game(words=["strawberry"], dice=[(3, 4)])
    >>> game.play("open 7")
    >>> game.play("guess Strawberry")
    >>> game.view(0).banks
    (86,)
    """

    name = "eureka"
    option_names = tuple(field.name for field in fields(Options))

    def __init__(
        self,
        players: int = 1,
        seed: int | str | None = None,
        words: Sequence[str] | None = None,
        dice: Sequence[Sequence[int]] | None = None,
        guessing: str = "both",
        *,
        entries: Sequence[Mapping[str, str | None] | Entry] | None = None,
        categories: bool = True,
        match: int | None = None,
        daily: str | None = None,
        edition: int | None = None,
        language: str | None = None,
    ) -> None:
        self._options = checked(locals())
        seed = builtin.daily_name(daily, self._options.language) if daily else seed_text(seed)
        self._dealer = Dealer(self._options, seed)
        self._state = rules.start(self._dealer)
        super().__init__(self._options.players, self._dealer.seed)
        self._results: tuple[Result, ...] = ()

    @property
    def to_move(self) -> int | None:
        return self._state.seat if self._state.stage in ("play", "confirm") else None

    @property
    def over(self) -> bool:
        return self._state.stage == "over"

    @property
    def winners(self) -> Sequence[int]:
        return leaders(self._state.stage, self._state.banks)

    @property
    def round(self) -> int:
        return self._state.word

    def options(self) -> Json:
        return self._options.as_dict()

    def legal_moves(self) -> list[str]:
        """Every move. A bare ``guess`` stands for any typed guess, and is itself refused."""
        state = self._state
        if state.stage != "play":
            return [move for move, stage in _STAGES.items() if stage == state.stage]
        moves = [f"open {opening.window}" for opening in state.openings]
        if all(state.used):
            moves.append("pass")
        return moves + ["guess" if way == "typed" else "reveal" for way in WAYS[self._options.guessing]]

    def play(self, text: str) -> None:
        verb, detail = _read(text)
        state, dealer = self._state, self._dealer
        if _STAGES[verb] != state.stage:
            raise IllegalMove(_NOT_NOW[state.stage])
        match verb:
            case "open":
                state = rules.open_window(state, int(detail))
            case "pass":
                state = rules.pass_dice(state, dealer)
            case "guess":
                state = rules.guess(state, dealer, detail)
            case "reveal":
                state = rules.reveal(state, dealer)
            case "next":
                state = rules.next_word(state, dealer)
            case _:
                state = rules.judge(state, dealer, right=verb == "yes")
        if state.last and state.last is not self._state.last:
            self._results += (state.last,)
        self._state = state
        self._moves.append(f"{verb} {detail}".rstrip())

    def view(self, seat: int) -> View:
        # Built up field by field, so that anything added to the state starts out secret.
        state, options = self._state, self._options
        playing = state.stage == "play"
        at_stake = 0 if self.to_move is None else stake(state.opened)
        return View(
            seat=self._checked_seat(seat),
            stage=state.stage,
            to_move=self.to_move,
            dice=state.dice,
            used=state.used,
            windows=tuple(
                None if playing and window not in state.opened else pane
                for window, pane in zip(WINDOWS, state.panes, strict=True)
            ),
            category=state.category,
            answer=None if playing else state.answer,
            banks=state.banks,
            wins=state.wins,
            winners=leaders(state.stage, state.banks),
            openings=state.openings,
            opened=state.opened,
            lapsed=playing and state.lapsed,
            can_pass=playing and all(state.used),
            stake=at_stake,
            guess_bankrupts=self.to_move is not None and at_stake > state.banks[state.seat],
            ways=WAYS[options.guessing],
            roll=state.roll,
            turn=state.turn,
            word=state.word,
            match=options.match,
            own_list=options.own_list,
            categories=options.categories,
            last=state.last,
            wins_before_aloud=state.wins_before_aloud,
            daily=options.daily,
            share=story.share(options, self._results) if options.daily and self.over else None,
            language=options.language,
        )

    def narrate(self, names: Sequence[str]) -> list[str]:
        """What the last move did; before any move, the first deal and roll."""
        return story.narrate(self._state, self._moves[-1] if self._moves else "next", names)

    def sheet(self) -> list[Json]:
        return list(map(plain, self._results))

    def _record_extras(self) -> Json:
        unfinished = [] if self.to_move is None else [self._state.answer]
        return {"dealt": [result.answer for result in self._results] + unfinished}


def _read(text: object) -> tuple[str, str]:
    """A move's verb and what follows it, in their tidy spelling."""
    first, *rest = move_words(text)
    verb, detail = first.lower(), visible(" ".join(rest)).lower()
    if verb != "open":
        return read_move(first, detail, _STAGES)
    if detail not in _WINDOW_NAMES:
        raise UnreadableMove(_("Name one window, from 1 to 9 or 0, as in “open 7”."))
    return verb, detail
