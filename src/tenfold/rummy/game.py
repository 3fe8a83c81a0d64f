"""The part of a game that both card games share: hands that are dealt, played in turns and scored."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, Protocol, Self, TypeVar

from tenfold.core.game import Game, Json


class _Row(Protocol):
    def as_dict(self) -> Mapping[str, Any]: ...


class _View(_Row, Protocol):
    def legal_moves(self) -> list[str]: ...


class _State(Protocol):
    seed: str
    stage: str
    turn: int
    round: int
    winners: tuple[int, ...]

    @property
    def options(self) -> _Row: ...

    @property
    def results(self) -> Sequence[_Row]: ...

    def copy(self) -> Self: ...


S = TypeVar("S", bound=_State)
V = TypeVar("V", bound=_View)


class CardGame(Game, Generic[S, V]):
    def __init__(self, players: int, state: S) -> None:
        super().__init__(players, state.seed)
        self._state = state
        #: The latest view, which is nearly always asked for twice, and its seat. A move must clear it.
        self._seen: V | None = None
        self._seen_by = 0

    @staticmethod
    @abstractmethod
    def _view_of(state: S, seat: int | None) -> V:
        """The one gate between hidden cards and everyone else. None is a watcher, who sees no hand."""

    @property
    def to_move(self) -> int | None:
        state = self._state
        return state.turn if state.stage in ("draw", "play") else None

    @property
    def over(self) -> bool:
        return self._state.stage == "over"

    @property
    def winners(self) -> Sequence[int]:
        return self._state.winners

    @property
    def round(self) -> int:
        return self._state.round

    def options(self) -> Json:
        return dict(self._state.options.as_dict())

    def legal_moves(self) -> list[str]:
        """Every move, but only one way to lay each order or phase that the hand makes."""
        seen, seat = self._seen, self._state.turn
        return (seen if seen and self._seen_by == seat else self.view(seat)).legal_moves()

    def view(self, seat: int) -> V:
        if type(seat) is not int or not 0 <= seat < self.players:
            seat = self._checked_seat(seat)
        seen = self._seen
        if seen is None or self._seen_by != seat:
            seen = self._seen = self._view_of(self._state, seat)
            self._seen_by = seat
        return seen

    def public_view(self) -> V:
        """What someone with no seat may know. It is shaped like seat 0's view, with an empty hand."""
        return self._view_of(self._state, None)

    def sheet(self) -> list[Json]:
        return [dict(result.as_dict()) for result in self._state.results]

    def copy(self) -> Self:
        twin = super().copy()
        twin._state = self._state.copy()
        return twin
