"""A game's descriptor: all that the rest of Tenfold knows about it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, NotRequired, TypedDict, TypeVar, cast

from tenfold.core.game import Bot, Game, Hint, Json, View
from tenfold.core.messages import _, joined
from tenfold.core.tally import Tally

G = TypeVar("G", bound=Game)


class Target(TypedDict, total=False):
    wharf: int
    order: int
    seat: int
    pile: int
    end: str
    tile: int
    die: int


class Choice(TypedDict):
    """A move as data, so that no client reads or writes move text."""

    #: The text to send.
    move: str
    kind: str
    cards: NotRequired[list[str]]
    groups: NotRequired[list[list[str]]]
    target: NotRequired[Target]
    #: What a delivery of these very cards pays.
    miles: NotRequired[int]


class Mark(TypedDict):
    """How a player did on one word or hand."""

    #: The word, or a name for the hand.
    label: str
    word: bool
    points: int
    missed: bool
    #: Wrong guesses.
    wrong: int


class Marks(TypedDict):
    #: What a challenge's players are ranked by.
    score: int
    rounds: list[Mark]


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
    #: Its good turns and all its turns, once the game has been rated.
    skill: Sequence[int] | None = None
    #: When its table last changed, and the table's id.
    when: float = 0
    id: str = ""


class Kind(ABC, Generic[G]):
    """One for each game, listed in ``catalog``."""

    #: The game's name in requests and records.
    name: ClassVar[str]
    title: ClassVar[str]
    game_class: type[G]
    #: Options that choose the deal. They are refused among other people, and such games count for nothing.
    rigging: ClassVar[frozenset[str]]
    #: What a challenge's score counts.
    unit: ClassVar[str] = "points"
    #: The options, beside ``entries`` and ``match``, of a challenge on a word list.
    list_challenge: ClassVar[Mapping[str, Any]] = {}

    def settle(self, options: Mapping[str, Any], company: Company) -> Json:
        """Fill in or refuse a new game's options, where they depend on who plays."""
        return dict(options)

    def start(self, options: Mapping[str, Any], seed: str) -> G:
        """A new game. ``options`` comes from outside and holds ``players``; bad ones raise ValueError."""
        return self.game_class.from_options(options, seed)

    def from_record(self, text: str) -> G:
        return self.game_class.from_record(text)

    @abstractmethod
    def bot(self, level: str, seed: int, rival: str | None = None) -> Bot:
        """``rival`` is one of ``RIVALS``. A game without styles of play ignores it."""

    def computer_moves(self, level: str, seat: int, view: Any, rival: str | None = None) -> Sequence[str]:
        """A computer's next move, and any that it has settled on to follow, which spares it thinking again.

        Its seed owes nothing to the game's, which would be a way to peek.
        """
        return [self.bot(level, seat, rival).choose(view)]

    def check_entry(self, entry: Mapping[str, Any]) -> object:
        """Raise ValueError if the game cannot deal this entry of a word list."""
        return None

    def playable(self, entries: Sequence[Json]) -> list[Json]:
        """The entries of a player's list that this game can deal. A list serves every game."""
        kept, reason = [], ""
        for entry in entries:
            try:
                self.check_entry(entry)
                kept.append(entry)
            except ValueError as error:
                reason = str(error)
        if not kept:
            raise ValueError(
                joined([_("{game} can play none of the list's words.", game=self.title), reason])
            )
        return kept

    def occasion(self, options: Mapping[str, Any]) -> str | None:
        """A name for a game that each player gets once, such as a day's puzzle."""
        return None

    def describe(self, question: Mapping[str, Any], seed: str) -> Json:
        """Check and word a choice of rules before any game starts."""
        raise ValueError(_("{title} has no house rules.", title=self.title))

    # What a client is told, so that it holds no rule of its own.

    @abstractmethod
    def hint(self, game: G, seat: int, names: Sequence[str] = ()) -> Hint:
        """Advice for the seat to move, from its view alone. ``names`` has one for each seat, or is empty."""

    def move_data(self, view: Any, text: str) -> Choice:
        """A move that is legal from this view, in its tidy spelling, as data. Every seat is shown it."""
        return {"move": text, "kind": text.partition(" ")[0]}

    def aids(self, game: G, seat: int) -> Json:
        """What helps this seat to play but costs a search, from its view alone. It may be anyone's turn."""
        return {}

    def step_data(self, view: Any, latest: Any) -> Json:
        """A view on the way to the latest, as data. It may leave out what :meth:`lasting_data` has."""
        return cast(Json, view.as_dict())

    def lasting_data(self, view: Any) -> Json:
        """The rest of a view's data, which a frame tells once. Its parts may be shared, so change none."""
        return {}

    @abstractmethod
    def public_view(self, game: G) -> View:
        """All that someone with no seat may know."""

    def can_take_back(self, move: str) -> bool:
        """Whether this move shows its maker nothing new."""
        return False

    def ask(self, game: G, seat: int, question: Mapping[str, Any]) -> Json:
        raise ValueError(_("{title} takes no questions.", title=self.title))

    # How games stand, and how they went.

    @abstractmethod
    def headline(self, game: G) -> str:
        """Where the game stands, in a few public words, for a list of games."""

    @abstractmethod
    def outcome(self, game: G) -> Json:
        """Public figures for statistics, of bounded size. Asked at the start and after each round."""

    def outcome_without(self, game: G, seat: int, rounds: Collection[int]) -> Json:
        """The outcome for one seat's statistics, less these rounds (from 1), which a stand-in played in."""
        return self.outcome(game)

    @abstractmethod
    def count(self, tally: Tally, game: Played) -> None:
        """Add a game to the running totals that :meth:`figures` reads."""

    @abstractmethod
    def figures(self, tally: Tally, today: str) -> Mapping[str, Any]:
        """One player's statistics. ``today`` is their calendar date, as YYYY-MM-DD."""

    def scores(self, outcome: Json) -> Sequence[int]:
        """Each seat's score, of which more is better. Without them, only the winners stand out."""
        return ()

    def dealt(self, game: G, names: Sequence[str]) -> list[str]:
        """What a round's deal hid that its narration will never tell. For checking a record."""
        return []

    # Challenges, which hand one deal to many players. A game that has none needs none of this.

    def challenge(self, game: G) -> Json:
        """Options that, with a finished game's seed, give others its deal."""
        raise ValueError(_("{title} has no challenges.", title=self.title))

    def terms(self, game: G) -> str:
        """What a challenge asks, in a few words that give nothing away."""
        raise NotImplementedError

    def marks(self, game: G, seat: int) -> Marks:
        raise NotImplementedError
