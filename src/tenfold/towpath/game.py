"""A game of Towpath: its options, its seed and its moves."""

from collections.abc import Mapping, Sequence
from typing import Any

from tenfold.core.chance import seed_text
from tenfold.rummy.cards import Card
from tenfold.rummy.game import CardGame
from tenfold.towpath import rules, story
from tenfold.towpath.options import DEFAULTS, read_options
from tenfold.towpath.state import State
from tenfold.towpath.view import DRAW, PLAY, View

_PLAYING = (DRAW, PLAY)


def seat_view(state: State, seat: int | None) -> View:
    """Whatever is not named here stays secret."""
    playing = state.stage in _PLAYING
    fields = (
        seat or 0,
        state.stage,
        state.turn if playing else None,
        state.round,
        () if seat is None else state.hands[seat],
        state.drawn if state.turn == seat else None,
        tuple(map(len, state.hands)),
        tuple(state.hands) if state.rules.open_hands and seat is not None else None,
        tuple(state.wharves),
        len(state.stock),
        state.board,
        state.delivered,
        state.piles,
        state.miles,
        tuple(state.turns),
        state.caller,
        state.winners,
        state.history,
        state.news,
        state.results[-1] if state.results and not playing else None,
        state.rules,
    )
    # Twice as quick as View(*fields), and every decision starts here.
    return tuple.__new__(View, fields)


class Game(CardGame[State, View]):
    """``decks`` and ``orders`` choose the cards and the three orders of the first hands.

    The keyword-only arguments are house rules, and ``position`` sets out the first hand card by card: see
    docs/rules.md and docs/programming.md. A bad option raises ValueError.
    """

    name = "towpath"
    option_names = DEFAULTS
    _view_of = staticmethod(seat_view)

    def __init__(
        self,
        players: int = 2,
        goal: int = 20,
        seed: int | str | None = None,
        decks: Sequence[Sequence[Card]] | None = None,
        orders: Sequence[Sequence[str]] | None = None,
        *,
        wharves: int = 3,
        ducks: int = 6,
        dusk: int = 12,
        hands: int | None = None,
        order_list: Sequence[Sequence[str]] | None = None,
        prized: str | None = None,
        first_claim: bool = False,
        wrap: bool = False,
        head_start: Sequence[int] | None = None,
        open_hands: bool = False,
        position: Mapping[str, Any] | None = None,
    ) -> None:
        options = read_options(locals())
        super().__init__(options.rules.players, State.new(options, seed_text(seed)))

    def play(self, text: str) -> None:
        self._moves.append(rules.apply(self._state, text))
        self._seen = None

    def narrate(self, names: Sequence[str]) -> list[str]:
        return story.narrate(self.view(0), names)
