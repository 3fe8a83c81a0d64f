"""A game of Towpath: its options, its seed and its moves."""

from collections.abc import Mapping, Sequence
from typing import Any

from tenfold.core.chance import seed_text
from tenfold.core.game import Json
from tenfold.rummy.cards import Card
from tenfold.rummy.game import CardGame, Rulings, new_view
from tenfold.towpath import legal, rules, story
from tenfold.towpath.options import DEFAULTS, read_options
from tenfold.towpath.state import State
from tenfold.towpath.view import View


class Game(CardGame[State, View]):
    """``decks`` and ``orders`` choose the cards and the three orders of the first hands.

    The keyword-only arguments are house rules, and ``position`` sets out the first hand card by card: see
    docs/rules.md and docs/programming.md. A bad option raises ValueError.
    """

    name = "towpath"
    option_names = DEFAULTS
    _rulings, _why_not_now = Rulings(rules.ruling), rules.why_not_now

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

    def options(self) -> Json:
        return self._state.options.as_dict()

    def legal_moves(self) -> list[str]:
        """Every move, but only one way to deliver each order that the hand makes."""
        state = self._state
        return legal.legal_moves(state, state.turn, state.hands[state.turn])

    def _view_of(self, seat: int | None) -> View:
        """Whatever is not named here stays secret."""
        state, to_move = self._state, self.to_move
        fields = (
            seat or 0,
            state.stage,
            to_move,
            state.round,
            () if seat is None else state.hands[seat],
            state.drawn if state.turn == seat else None,
            tuple(state.hand_sizes),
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
            state.results[-1] if to_move is None and state.results else None,
            state.rules,
        )
        return new_view(View, fields)

    def narrate(self, names: Sequence[str]) -> list[str]:
        return story.narrate(self.view(0), names)
