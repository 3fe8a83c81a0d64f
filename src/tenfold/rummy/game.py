"""The part of a game that both card games share: hands that are dealt, played in turns and scored."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, Self, TypeVar

from tenfold.core.errors import IllegalMove
from tenfold.core.game import MAX_MOVE_LENGTH, Game, Json, View, move_words
from tenfold.rummy.state import DEAL, OVER, PLAYING, CardState

#: The stage that a move belongs to, the rule that makes it, the move, and its tidy spelling.
Ruling = tuple[str, Callable[[Any, Any], None], Any, str]
_MOST_RULINGS = 4096
#: ``new_view(View, fields)`` is twice as quick as ``View(*fields)``, and every decision starts with one.
new_view = tuple.__new__


class Rulings(dict[str, Ruling]):
    """Each move's text is read once: nearly every move is one of a few hundred."""

    def __init__(self, read: Callable[[str], Ruling]) -> None:
        self.read = read

    def __missing__(self, text: str) -> Ruling:
        # Spaces can make a move any length, and no cache should keep such a text.
        if len(text) > MAX_MOVE_LENGTH:
            return self[" ".join(move_words(text))]
        if len(self) >= _MOST_RULINGS:
            self.clear()
        ruling = self[text] = self.read(text)
        return ruling


S = TypeVar("S", bound=CardState)
V = TypeVar("V", bound=View)


class CardGame(Game, Generic[S, V]):
    to_move: int | None = None
    _rulings: ClassVar[Rulings]
    #: Words a refusal, given the game's stage and the one that the move belongs to.
    _why_not_now: ClassVar[Callable[[str, str], str]]

    def __init__(self, players: int, state: S) -> None:
        super().__init__(players, state.seed)
        self._state = state

    @abstractmethod
    def _view_of(self, seat: int | None) -> V:
        """The one gate between hidden cards and everyone else. None is a watcher, who sees no hand."""

    @property
    def over(self) -> bool:
        return self._state.stage == OVER

    @property
    def winners(self) -> Sequence[int]:
        return self._state.winners

    @property
    def round(self) -> int:
        return self._state.round

    def play(self, text: str) -> None:
        state = self._state
        stage, rule, move, tidy = self._rulings[text if type(text) is str else " ".join(move_words(text))]
        if state.stage != stage:
            raise IllegalMove(type(self)._why_not_now(state.stage, stage))
        news, seat = 0 if stage == DEAL else len(state.history), state.turn
        rule(state, move)
        state.hand_sizes[seat] = len(state.hands[seat])
        state.news = news
        self.to_move = state.turn if state.stage in PLAYING else None
        self._moves.append(tidy)

    def view(self, seat: int) -> V:
        if type(seat) is not int or not 0 <= seat < self.players:
            seat = self._checked_seat(seat)
        return self._view_of(seat)

    def public_view(self) -> V:
        """What someone with no seat may know. It is shaped like seat 0's view, with an empty hand."""
        return self._view_of(None)

    def sheet(self) -> list[Json]:
        return [dict(result.as_dict()) for result in self._state.results]

    def copy(self) -> Self:
        twin = super().copy()
        twin._state = self._state.copy()
        return twin
