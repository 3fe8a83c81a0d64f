"""A game of Ten Locks: its options, its seed and its moves."""

from collections.abc import Mapping, Sequence
from typing import Any

from tenfold.core.chance import seed_text
from tenfold.core.game import Json
from tenfold.phase10 import legal, rules
from tenfold.phase10.cards import SKIP
from tenfold.phase10.history import tell_event, tell_winners
from tenfold.phase10.options import DEFAULTS, read_options
from tenfold.phase10.state import State
from tenfold.phase10.view import View
from tenfold.rummy.cards import Card
from tenfold.rummy.game import CardGame, Rulings, new_view
from tenfold.rummy.state import PLAY


class Game(CardGame[State, View]):
    """``phases`` is the last phase, ``start`` each seat's first, and ``decks`` stacks the first hands.

    The keyword-only arguments are house rules; their defaults are the standard game.
    ``position`` gives each seat's ``todo``, ``scores`` and ``wins`` so far. A bad option raises ValueError.
    """

    name = "phase10"
    option_names = DEFAULTS
    _rulings, _why_not_now = Rulings(rules.ruling), rules.why_not_now

    def __init__(
        self,
        players: int = 2,
        phases: int = 10,
        seed: int | str | None = None,
        start: Sequence[int] | None = None,
        decks: Sequence[Sequence[Card]] | None = None,
        *,
        skips: str = "once",
        must_discard: bool = False,
        even_only: bool = False,
        hands: int | None = None,
        any_order: bool = False,
        phase_list: Sequence[str] | None = None,
        position: Mapping[str, Any] | None = None,
    ) -> None:
        options = read_options(locals())
        super().__init__(options.rules.players, State.new(options, seed_text(seed)))

    def options(self) -> Json:
        return self._state.options.as_dict()

    def legal_moves(self) -> list[str]:
        """Every move, but only one way to lay each phase that the hand makes."""
        state = self._state
        return legal.legal_moves(state, state.turn, state.hands[state.turn])

    def _view_of(self, seat: int | None) -> View:
        """Whatever is not named here stays secret."""
        state, to_move = self._state, self.to_move
        discarding = state.stage == PLAY and state.turn == seat
        hand = () if seat is None else state.hands[seat]
        fields = (
            seat or 0,
            state.stage,
            to_move,
            hand,
            state.drawn if discarding else None,
            state.discards,
            len(state.stock),
            state.discards_left,
            state.piles,
            tuple(state.hand_sizes),
            state.phases,
            state.todo,
            state.scores,
            state.wins,
            state.winners,
            state.waiting,
            state.skip_targets if discarding and SKIP in hand else (),
            state.round,
            state.history,
            state.news,
            state.results[-1] if to_move is None and state.results else None,
            state.rules,
        )
        return new_view(View, fields)

    def narrate(self, names: Sequence[str]) -> list[str]:
        state = self._state
        lines = [
            tell_event(event, names[event.seat], names[event.target or 0])
            for event in state.history[state.news :]
        ]
        if state.results and self.to_move is None:
            lines += state.results[-1].tell(names)
        if state.winners:
            lines.append(tell_winners([names[seat] for seat in state.winners]))
        return lines
