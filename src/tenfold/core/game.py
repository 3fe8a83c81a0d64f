"""What every game has in common: its options, its seed and its moves."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, Protocol, Self

from tenfold.core import checks
from tenfold.core.errors import IllegalMove, UnreadableMove, quote
from tenfold.core.messages import _
from tenfold.core.record import Record

Json = dict[str, Any]

LEVELS = ("easy", "normal", "hard")
#: A rival is a name, a face and a style of play. Its strength is a level.
RIVALS = ("otter", "heron", "fox", "vole", "kingfisher")
MAX_MOVE_LENGTH = 200


class View(Protocol):
    """All that one seat may know. It is frozen: later moves do not change it."""

    def as_dict(self) -> Mapping[str, Any]: ...


class Game(ABC):
    """A game's constructor takes ``seed`` and its options by name, and raises ValueError for a bad one."""

    #: The game's id in records.
    name: ClassVar[str]
    option_names: ClassVar[Collection[str]]

    def __init__(self, players: int, seed: str) -> None:
        self.players = players
        self.seed = seed
        self._moves: list[str] = []

    @classmethod
    def from_options(cls, options: Mapping[str, Any], seed: str) -> Self:
        """Start a game from what :meth:`options` gave, or from options that came from outside."""
        return cls(**checks.fields(options, "options", cls.option_names), seed=seed)

    @classmethod
    def from_record(cls, text: str) -> Self:
        """The same game again. A bad record raises a ValueError that names the cause."""
        record = Record.parse(text)
        if record.game != cls.name:
            raise ValueError(
                _(
                    "This is a record of the game {value}, not of {name}.",
                    value=quote(record.game),
                    name=cls.name,
                )
            )
        try:
            game = cls.from_options(record.options, record.seed)
        except ValueError as error:
            raise ValueError(_("The record's options are not valid: {cause}", cause=str(error))) from None
        for number, move in enumerate(record.moves, 1):
            try:
                game.play(move)
            except IllegalMove as error:
                raise ValueError(
                    _(
                        "Move {number} of the record, {value}, is illegal: {cause}",
                        number=number,
                        value=quote(move),
                        cause=str(error),
                    )
                ) from None
        if any(record.extras.get(key, value) != value for key, value in game._record_extras().items()):
            raise ValueError(
                _("The record is damaged: its words are not those that its seed and moves deal.")
            )
        return game

    def record(self) -> str:
        return Record(self.name, self.options(), self.seed, self._moves, self._record_extras()).text()

    def _record_extras(self) -> Json:
        """What a record holds besides, which replaying it must give again."""
        return {}

    @property
    def moves(self) -> Sequence[str]:
        """Every move so far, in its tidy spelling."""
        return self._moves

    def copy(self) -> Self:
        """An independent game. A subclass copies whatever else it changes in place."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin._moves = self._moves.copy()
        return twin

    def _checked_seat(self, seat: int) -> int:
        return checks.whole_number(seat, "seat", 0, self.players - 1)

    @property
    @abstractmethod
    def to_move(self) -> int | None:
        """None between rounds, when anyone may go on, and once the game is over."""

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    @abstractmethod
    def winners(self) -> Sequence[int]: ...

    @property
    @abstractmethod
    def round(self) -> int:
        """How many hands or words have been dealt."""

    @abstractmethod
    def options(self) -> Json:
        """The arguments, other than the seed, that start this game again."""

    @abstractmethod
    def legal_moves(self) -> list[str]: ...

    @abstractmethod
    def play(self, text: str) -> None:
        """Make a move and add its tidy spelling to the moves, or raise IllegalMove and change nothing."""

    @abstractmethod
    def view(self, seat: int) -> View: ...

    @abstractmethod
    def narrate(self, names: Sequence[str]) -> list[str]:
        """What everyone saw the last move do, as sentences in the past tense. A name may be ``READER``."""

    @abstractmethod
    def sheet(self) -> list[Json]:
        """One public row for each finished hand or word."""


class Bot(Protocol):
    def choose(self, view: Any) -> str:
        """A move for the seat whose view this is."""


class Hint(NamedTuple):
    move: str
    reason: str


def plain(value: Any) -> Any:
    """A frozen value as JSON data: named tuples become objects, and other tuples lists."""
    if not isinstance(value, tuple):
        return value
    items = [plain(item) if isinstance(item, tuple) else item for item in value]
    return dict(zip(value._fields, items, strict=True)) if hasattr(value, "_fields") else items


def move_words(text: object) -> list[str]:
    """Split move text into its words, of which there is at least one."""
    if not isinstance(text, str):
        raise UnreadableMove(_("A move must be text, not {value}.", value=quote(text)))
    # Extra spaces are forgiven, so only text far past the limit is refused unread.
    words = text.split() if len(text) <= 50 * MAX_MOVE_LENGTH else [text]
    if not words:
        raise UnreadableMove(_("The move is empty."))
    if sum(map(len, words)) + len(words) - 1 > MAX_MOVE_LENGTH:
        raise UnreadableMove(_("A move can be {most} characters long at most.", most=MAX_MOVE_LENGTH))
    return words
