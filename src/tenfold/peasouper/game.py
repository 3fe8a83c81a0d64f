"""A game of Peasouper: move text in, views and records out."""

import dataclasses
from collections.abc import Mapping, Sequence

from tenfold.core import game
from tenfold.core.chance import seed_text
from tenfold.core.errors import IllegalMove
from tenfold.core.game import Json
from tenfold.core.messages import _
from tenfold.peasouper import moves, rules, story
from tenfold.peasouper.dealer import Dealer
from tenfold.peasouper.options import WORDS, Options, checked
from tenfold.peasouper.view import Result, Sitting, View
from tenfold.words import builtin
from tenfold.words.entries import Entry
from tenfold.words.turns import FINISHED, OVER, leaders

#: The stage that a move needs. Every other move is made while the word is in play.
_STAGES = {"yes": "confirm", "no": "confirm", "next": "next"}
_NOT_NOW = {
    "play": _("This word has not been called yet."),
    "confirm": _("Did you have it? Answer yes or no first."),
    "next": FINISHED,
    "over": OVER,
}


class Game(game.Game):
    """Peasouper for one to six players. Bad options raise a ValueError that names the cause.

    >>> game = Game(words=["lantern"], dice=[["bow", "hail", "sound", "drift"]])
    >>> game.play("hail n")
    >>> game.play("guess Lantern")
    >>> game.view(0).scores
    (6,)
    """

    name = "peasouper"
    option_names = tuple(field.name for field in dataclasses.fields(Options))

    def __init__(
        self,
        players: int = 1,
        seed: int | str | None = None,
        words: Sequence[str] | None = None,
        dice: Sequence[Sequence[str]] | None = None,
        match: int = WORDS,
        *,
        mode: str | None = None,
        spoken: bool = False,
        daily: str | None = None,
        entries: Sequence[Mapping[str, str | None] | Entry] | None = None,
        categories: Sequence[str] | None = None,
        oil: int | None = None,
        limit: int | None = None,
        edition: int | None = None,
        study: Mapping[str, str | bool | None] | None = None,
        language: str | None = None,
    ) -> None:
        arguments = locals()
        options = checked({name: arguments.get(name) for name in self.option_names})
        seed = seed_text(seed)
        self._dealer = Dealer(options, builtin.daily_name(daily, options.language) if daily else seed)
        self._before = self._state = rules.deal(self._dealer)
        super().__init__(options.players, self._dealer.seed)
        self._results: tuple[Result, ...] = ()

    @property
    def to_move(self) -> int | None:
        return None if self._state.last else self._state.seat

    @property
    def over(self) -> bool:
        return self._state.stage == "over"

    @property
    def winners(self) -> Sequence[int]:
        return leaders(self._state.stage, self._state.scores)

    @property
    def round(self) -> int:
        return self._state.word

    def options(self) -> Json:
        return self._dealer.options.as_dict()

    def legal_moves(self) -> list[str]:
        """Every move. Bare ``guess`` and ``hail`` stand for any word and letter, and are refused."""
        return self.view(0).legal_moves()

    def play(self, text: str) -> None:
        verb, detail = moves.read(text)
        state, dealer = self._state, self._dealer
        stage = "play" if state.stage == "guess" else state.stage
        if _STAGES.get(verb, "play") != stage:
            raise IllegalMove(_NOT_NOW[stage])
        match verb:
            case "guess":
                state = rules.guess(state, dealer, detail)
            case "pass":
                state = rules.pass_turn(state, dealer)
            case "clue":
                state = rules.ask(state)
            case "reveal":
                state = rules.reveal(state, dealer)
            case "yes" | "no":
                state = rules.confirm(state, dealer, right=verb == "yes")
            case "next":
                state = rules.deal(dealer, state)
            case _:
                state = rules.throw(state, dealer, verb, detail)
        if state.last:
            self._results += (state.last,)
        self._before, self._state = self._state, state
        self._moves.append(f"{verb} {detail}".rstrip())

    def view(self, seat: int) -> View:
        # Built up field by field, so that anything added to the state starts out secret.
        state, dealer, options = self._state, self._dealer, self._dealer.options
        night = options.mode == "night"
        length = state.word + len(state.waiting) if options.study else dealer.length
        return View(
            seat=self._checked_seat(seat),
            mode=options.mode,
            stage=state.stage,
            to_move=self.to_move,
            word=state.word,
            match=None if night and not (options.limit or options.entries) else length,
            sign=state.sign,
            cleared=story.cleared(self._before, state),
            rolled=state.rolled,
            roll=state.roll,
            throws=state.throws,
            oil=state.oil,
            oil_max=options.oil if night else None,
            refill=rules.refill(state, dealer),
            spoken=options.spoken,
            daily=options.daily,
            answer=None if state.stage in ("play", "guess") else state.entry.text,
            scores=state.scores,
            solved=state.solved,
            winners=leaders(state.stage, state.scores),
            last=state.last,
            results=self._results if self.over else (),
            share=story.share(options, self._results) if self.over and self.players == 1 else None,
            worth=rules.worth(state),
            study=self._sitting(),
        )

    def _sitting(self) -> Sitting | None:
        state, dealer, way = self._state, self._dealer, self._dealer.options.study
        if not (way and dealer.marker):
            return None
        asked, wrong = dealer.questions[state.asked[-1]], state.sign.wrong
        heard = state.last or way.ask == "sound" or not asked.shown.clue
        return Sitting(
            way=way,
            language=asked.language,
            clue_language=asked.prompt_language,
            say=asked.spoken if heard else None,
            bank=dealer.bank(state.word, state.entry) if way.tiles else (),
            again=state.again,
            returns=state.asked[-1] in state.waiting,
            slip=dealer.marker.slip(wrong[-1].text, asked) if wrong else None,
            words=len(dealer.questions),
            done=len(dealer.questions) - len(state.waiting) - (not state.last),
        )

    def narrate(self, names: Sequence[str]) -> list[str]:
        """What the last move did; before any move, the first deal."""
        return story.narrate(self._before, self._state, self._moves[-1] if self._moves else "next", names)

    def sheet(self) -> list[Json]:
        return [result.as_dict() for result in self._results]
