"""The data that clients are sent. docs/http.md has the requests."""

from typing import Literal, NotRequired, TypedDict

from tenfold.core.game import Json
from tenfold.core.kind import Choice, Marks

Status = Literal["lobby", "playing", "over"]
Pace = Literal["live", "day", "three_days"]


class Advice(TypedDict):
    move: str
    reason: str
    choice: Choice


class Sitter(TypedDict):
    name: str
    kind: str
    #: The face to draw for a computer. None for a person.
    rival: str | None
    taken: bool
    mine: bool
    stand_in: bool
    host: bool
    #: Whether the host has handed out a fresh link to this seat.
    relinked: bool
    #: How many of this seat's turns a stand-in has played.
    stand_in_turns: int


class Step(TypedDict):
    version: int
    seat: int
    move: str
    #: None for an undo.
    did: Choice | None
    says: list[str]
    stand_in: bool
    view: Json


class Twist(TypedDict):
    name: str
    text: str
    #: Whether no earlier lock has it.
    new: bool


class Opponent(TypedDict):
    rival: str
    level: str


class LastWords(TypedDict):
    #: For the player's win.
    won: str
    lost: str


class Lock(TypedDict):
    """A level of the journey. Only the journey's own operations can start one."""

    id: str
    reach: int
    title: str
    game: str
    puzzle: bool
    guide: bool
    rivals: list[Opponent]
    #: The rival who speaks ``before`` and ``after``.
    host: str
    goal: str
    aims: list[str]
    teaches: str | None
    twists: list[Twist]
    before: str
    after: LastWords


class LockInPlay(Lock):
    #: This game's three stars, once it is over.
    earned: list[bool] | None
    next: str | None


class Reaction(TypedDict):
    version: int
    seat: int
    say: str


class Frame(TypedDict):
    """All that one device may know. ``view`` and ``aids`` are the game's own."""

    id: str
    #: A lobby's invitation.
    code: str | None
    game: str
    status: Status
    version: int
    seat: int
    view: Json
    #: What costs a search, such as how near the hand is to each order.
    aids: Json
    legal: list[str]
    #: One for each of ``legal``, in its order.
    choices: list[Choice]
    seats: list[Sitter]
    host: bool
    #: Whether hints are allowed. By default they are only where one person plays.
    hints: bool
    #: Whether it counts in statistics.
    counted: bool
    imported: bool
    #: The options that fixed the deal.
    stacked: list[str]
    can_undo: bool
    can_export: bool
    export_ends_counting: bool
    fingerprint: str
    #: Absent until the game is over.
    seed: NotRequired[str]
    #: This hand or word, as sentences.
    log: list[str]
    #: Those after the version ``since``. Empty if that is too long ago.
    steps: list[Step]
    #: The id of the next game.
    rematch: str | None
    level: LockInPlay | None
    #: The date, if this is a daily.
    daily: str | None
    #: Its id. A challenge's game has no seed, hint, review, record or rematch.
    challenge: str | None
    crew: str | None
    #: Whether the caller has no seat, and so only the public view.
    watching: bool
    reactions: list[Reaction]
    #: The game from which this one tries a turn again.
    practice: str | None
    pace: Pace | None
    #: When the turn runs out, in seconds since 1970.
    due: int | None


class Cover(TypedDict):
    """How much of one seat's game a stand-in played."""

    turns: int
    of: int
    #: The game's outcome, less the rounds that the stand-in had a part in.
    outcome: Json


class Summary(TypedDict):
    """Stored beside the log, so that lists and statistics replay nothing. It holds no secret."""

    game: str
    status: Status
    seats: list[str]
    names: list[str]
    to_move: int | None
    winners: list[int]
    headline: str
    counted: bool
    outcome: Json
    #: Without it, the names and the headline are plain English.
    format: NotRequired[int]
    #: The first release stored none of these.
    imported: NotRequired[bool]
    occasion: NotRequired[str | None]
    origin: NotRequired[str | None]
    #: Only in a lock or a daily deal.
    fixture: NotRequired[str]
    earned: NotRequired[list[bool] | None]
    #: Only in a crew's game: the crew, each seat's member, and the seats that a stand-in finished for.
    crew: NotRequired[str]
    members: NotRequired[list[str]]
    stood_in: NotRequired[list[int]]
    #: Only in a crew's game: the people who have never opened it.
    absent: NotRequired[list[int]]
    #: Only in a daily: that it has no move in it yet, or that another of the player's tries came first.
    untouched: NotRequired[bool]
    second_try: NotRequired[bool]
    #: Only in a challenge.
    marks: NotRequired[Marks]
    #: Good turns and all turns, by seat, once the game has been rated.
    skill: NotRequired[dict[str, list[int]]]
    #: Only while a turn's clock runs.
    due: NotRequired[int]
    #: By seat, and only where a stand-in has played.
    stand_ins: NotRequired[dict[str, Cover]]
    #: The parties that a stand-in plays for now, if any.
    away: NotRequired[list[int]]
    rivals: NotRequired[list[str | None]]


class Listing(TypedDict):
    id: str
    game: str
    status: Status
    names: list[str]
    seats: list[str]
    rivals: list[str | None]
    seat: int
    winners: list[int]
    #: None with no winner, if imported, on a shared device, or if a stand-in played too much of it.
    result: Literal["won", "tied", "lost"] | None
    counted: bool
    imported: bool
    headline: str
    your_turn: bool
    #: Only for an entry in one.
    challenge: NotRequired[bool]
    due: int | None
    #: Whether a stand-in plays for this seat or, once the game is over, played too much for it to count.
    stand_in: bool
    updated: float
