"""What the match layer needs to know about a kind of game, beyond its rules."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from tenfold.core.game import Bot, Game, Hint, Json

G = TypeVar("G", bound=Game)


class Company(NamedTuple):
    """Who sits at a table."""

    people: int
    computers: int
    #: How many devices the people play on.
    devices: int


class Played(NamedTuple):
    """One game that counts in a player's statistics. It may be unfinished."""

    seat: int
    #: For each seat: "human", "local" or a computer's level.
    seats: Sequence[str]
    over: bool
    winners: Sequence[int]
    #: What :meth:`Kind.outcome` last said.
    outcome: Json


class Kind(ABC, Generic[G]):
    name: ClassVar[str]
    title: ClassVar[str]
    #: Options that choose the deal. They are refused among other people, and such games count for nothing.
    rigging: ClassVar[frozenset[str]]

    def settle(self, options: Mapping[str, Any], company: Company) -> Json:
        """Fill in or refuse a new game's options, where they depend on who plays."""
        return dict(options)

    @abstractmethod
    def start(self, options: Mapping[str, Any], seed: str) -> G:
        """A new game. ``options`` comes from outside and holds ``players``; bad ones raise ValueError."""

    @abstractmethod
    def from_record(self, text: str) -> G: ...

    @abstractmethod
    def bot(self, level: str, seed: int) -> Bot: ...

    @abstractmethod
    def hint(self, game: G, seat: int) -> Hint:
        """Advice for the seat to move, from its view alone."""

    @abstractmethod
    def headline(self, game: G) -> str:
        """Where the game stands, in a few public words, for a list of games."""

    @abstractmethod
    def outcome(self, game: G) -> Json:
        """Public figures for statistics, of bounded size. Asked at the start and after each round."""

    @abstractmethod
    def statistics(self, games: Sequence[Played], today: str) -> Json:
        """One player's statistics. ``today`` is their calendar date, as YYYY-MM-DD."""

    def dealt(self, game: G, names: Sequence[str]) -> list[str]:
        """What a round's deal hid that its narration will never tell. For checking a record."""
        return []

    def occasion(self, options: Mapping[str, Any]) -> str | None:
        """A name for a game that each player gets once, such as a day's puzzle."""
        return None

    def can_take_back(self, move: str) -> bool:
        """Whether this move shows its maker nothing new."""
        return False

    def ask(self, game: G, seat: int, question: Mapping[str, Any]) -> Json:
        """Answer a client's question about the rules, so that no client holds a rule of its own."""
        raise ValueError(f"{self.title} takes no questions.")

    def describe(self, question: Mapping[str, Any], seed: str) -> Json:
        """Check and word a choice of rules before any game starts."""
        raise ValueError(f"{self.title} has no house rules.")

    def review(self, game: G, seat: int, round: int | None) -> Json:
        """The coach's review of one finished round (from 1), or of all finished rounds."""
        raise ValueError(f"{self.title} has no review.")
