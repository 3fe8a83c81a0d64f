"""A game of Ten Locks: its options, its seed and its moves."""

from collections.abc import Mapping, Sequence
from typing import Any

from tenfold.core.chance import seed_text
from tenfold.phase10 import rules
from tenfold.phase10.cards import SKIP
from tenfold.phase10.history import tell_winners
from tenfold.phase10.options import DEFAULTS, read_options
from tenfold.phase10.state import DRAW, PLAY, State
from tenfold.phase10.view import View
from tenfold.rummy.cards import Card
from tenfold.rummy.game import CardGame


def seat_view(state: State, seat: int | None) -> View:
    """Whatever is not named here stays secret."""
    playing = state.stage in (DRAW, PLAY)
    discarding = state.stage == PLAY and state.turn == seat
    hand = () if seat is None else state.hands[seat]
    fields = (
        seat or 0,
        state.stage,
        state.turn if playing else None,
        hand,
        state.drawn if discarding else None,
        state.discards,
        len(state.stock),
        state.discards_left,
        state.piles,
        tuple(map(len, state.hands)),
        state.phases,
        state.todo,
        state.scores,
        state.wins,
        state.winners,
        state.waiting,
        rules.skip_targets(state) if discarding and SKIP in hand else (),
        state.round,
        state.history,
        state.news,
        state.results[-1] if state.results and not playing else None,
        state.rules,
    )
    # Twice as quick as View(*fields), and every decision starts here.
    return tuple.__new__(View, fields)


class Game(CardGame[State, View]):
    """``phases`` is the last phase, ``start`` each seat's first, and ``decks`` stacks the first hands.

    The keyword-only arguments are house rules; their defaults are the standard game.
    ``position`` gives each seat's ``todo``, ``scores`` and ``wins`` so far. A bad option raises ValueError.
    """

    name = "phase10"
    option_names = DEFAULTS
    _view_of = staticmethod(seat_view)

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

    def play(self, text: str) -> None:
        self._moves.append(rules.apply(self._state, text))
        self._seen = None

    def narrate(self, names: Sequence[str]) -> list[str]:
        state = self._state
        lines = [event.tell(names) for event in state.history[state.news :]]
        if state.results and self.to_move is None:
            lines += state.results[-1].tell(names)
        if state.winners:
            lines.append(tell_winners([names[seat] for seat in state.winners]))
        return lines
