"""What the service needs from a store."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol, TypedDict

from tenfold.core.game import Json
from tenfold.match.match import Entry, Match
from tenfold.match.shapes import Summary
from tenfold.service.crews.crew import Crew

#: The seat that each profile, token or link opens, by its hash. To store GONE is to take its seat away.
Keys = Mapping[str, int]
GONE = -1
#: When a table last changed, and its id: what lists of games are ordered by.
Moment = tuple[float, str]


class Table(NamedTuple):
    """What never changes about a table."""

    id: str
    #: The invitation code, if the table has guests.
    code: str | None
    setup: str


class Listed(NamedTuple):
    id: str
    seat: int
    #: Removed from this key's list of games. It still counts in statistics.
    hidden: bool
    #: When the table last changed, in seconds since 1970.
    updated: float
    #: Empty if it is damaged.
    summary: Summary
    finished: bool = False

    @property
    def moment(self) -> Moment:
        return self.updated, self.id


class WordList(NamedTuple):
    id: str
    name: str
    size: int
    #: A language tag, such as "fr".
    language: str | None = None
    #: Whether an answer must have its accents.
    accents: bool = False


class Device(NamedTuple):
    hash: str
    label: str | None
    added: float | None
    knows_phrase: bool | None = None


class Profile(NamedTuple):
    name: str | None
    boat: str | None
    has_phrase: bool
    devices: Sequence[Device]


class Holdings(TypedDict):
    """How many of each a profile has."""

    games: int
    lists: int
    crews: int
    challenges: int


class Arrival(NamedTuple):
    """A key that joins a profile."""

    key_hash: str
    label: str | None
    #: Its profile until now, all of whose things come with it. None for a new key.
    source: str | None = None
    #: Tables that the two profiles would otherwise have twice.
    duplicates: Sequence[str] = ()


class ProfileStore(Protocol):
    """Each method is one transaction. A secret is the hash of a link's token or of a phrase.

    ``by`` is the hash of the key that asks. A method raises NotAllowed if that has left the profile.
    """

    def profile(self, owner: str) -> Profile: ...

    def holdings(self, owner: str) -> Holdings: ...

    def edit(self, owner: str, name: str | None, boat: str | None) -> None:
        """None leaves a value as it is."""

    def enrol(self, owner: str, key_hash: str, label: str | None) -> None:
        """List a device. One that is listed already changes only its label, if one is given."""

    def set_secret(self, owner: str, secret: str, until: float | None, by: str | None) -> None:
        """Replace the profile's link, which works once until that time, or with no time its phrase."""

    def opened_by(self, secret: str) -> str | None: ...

    def admit(self, target: str, secret: str, arrival: Arrival) -> bool:
        """Let a key in, and spend a link. False if the secret no longer works.

        The secrets of the profile that it leaves stop working, and the other devices there are signed out.
        """

    def sign_out(self, owner: str, key_hash: str, by: str) -> None:
        """Its links and seat tokens die. So does a phrase that it knows, unless it signs itself out."""

    def drop_games(self, owner: str, table_ids: Sequence[str]) -> None:
        """Give up the profile's seats at these tables, which go unless somebody else has one."""

    def delete(self, owner: str, by: str) -> None:
        """Games in which others have a seat stay, without the profile's name. All else of its own goes."""


class Challenge(NamedTuple):
    id: str
    code: str
    owner: str
    created: float
    closed: bool
    #: Its title and terms, as its maker chose them.
    details: Json

    @property
    def is_practice(self) -> bool:
        """Only a class's work says whether it is a test."""
        return self.details.get("test") is False


class Entrant(NamedTuple):
    table_id: str
    name: str
    #: What no two entrants of a challenge may share. None once the entry is removed.
    name_key: str | None
    maker: bool
    started: float
    #: Of their game, as it is now or was when the challenge closed. None if the game is gone.
    summary: Summary | None = None


class ChallengeStore(Protocol):
    """Each method is one transaction."""

    def add(self, challenge: Challenge, setup: str) -> None:
        """Raises Conflict if the id or the code is in use."""

    def challenge(self, challenge_id: str) -> Challenge | None: ...

    def with_code(self, code: str) -> str | None: ...

    def setup(self, challenge_id: str) -> str: ...

    def made_by(self, owner: str) -> list[tuple[Challenge, int]]:
        """The latest first, each with its number of players."""

    def enter(self, challenge_id: str, entrant: Entrant, match: Match, holders: list[str], most: int) -> bool:
        """Add an entrant and their game. False if it is closed or full; Conflict if one is there."""

    def entrant(self, challenge_id: str, owner: str) -> Entrant | None:
        """The first whose game this profile has the seat of."""

    def entrants(self, challenge_id: str) -> list[Entrant]: ...

    def entered_by(self, owner: str) -> dict[str, list[Entrant]]:
        """By challenge, the entrants whose games this profile has the seat of, the earliest first."""

    def of_games(self, table_ids: Sequence[str]) -> dict[str, Challenge]:
        """The challenge that each of these games is an entry of, if it is one."""

    def edit(self, challenge_id: str, details: Json) -> None: ...

    def rename_entrant(self, table_id: str, name: str, name_key: str | None) -> None:
        """With no key, the entry is removed. Raises Conflict if another has that key."""

    def forget_entrant(self, challenge_id: str, table_id: str) -> None:
        """As if they had never entered. Their game stays."""

    def close(self, challenge_id: str) -> None: ...

    def delete(self, challenge_id: str) -> None: ...


class RoundSeat(NamedTuple):
    seat: int
    owner: str
    #: None for the host, and once it has been removed.
    name: str | None


class RoundStore(Protocol):
    """Each method is one transaction. A round's set-up and log are read as any table's are."""

    def add(self, table: Table, host: RoundSeat) -> None:
        """Raises Conflict if the code is in use."""

    def append(self, round_id: str, after: int, entries: Sequence[Entry], seat: RoundSeat | None) -> None:
        """Like :meth:`Store.append`, and add or rename a seat."""

    def seats(self, round_id: str) -> list[RoundSeat]: ...

    def hosted(self, owner: str) -> list[Table]:
        """Latest change first."""

    def delete(self, round_id: str) -> None: ...


class CrewStore(Protocol):
    """Each method is one transaction. A table whose summary names a crew is one of its games."""

    def add(self, crew: Crew) -> None: ...

    def crew(self, crew_id: str) -> Crew | None: ...

    def of(self, owner: str) -> list[Crew]:
        """The crews and classes that a profile is in, in the order that it joined them."""

    def editing(self, crew_id: str) -> AbstractContextManager[Crew]:
        """Store what the block does to a crew, which nobody else can change meanwhile.

        A crew that is left with no member is deleted. Raises NotFound if there is no such crew.
        """

    def games(self, crew_id: str, finished: int) -> list[Listed]:
        """Latest first: the games that have not been scored, and so many that have."""

    def score(self, crew_id: str, games: Sequence[Listed], count: Callable[[Crew, Listed], None]) -> None:
        """Like :meth:`editing`, with a call for each of these games that has not been scored before."""

    def drop_game(self, crew_id: str, table_id: str) -> None: ...

    def may_watch(self, table_id: str, owner: str) -> bool:
        """Whether the table is a game of a crew that the profile is in."""

    def finished(self, owners: Collection[str], since: float, naming: str) -> list[tuple[str, Summary]]:
        """The games that these profiles have finished since a time, whose summaries hold a text."""


class LedgerStore(Protocol):
    """Each method is one transaction. A ledger is dropped when one of its games leaves its owner."""

    def read(self, owner: str) -> tuple[str | None, list[Listed]]:
        """The ledger and, if there is one, the owner's games that are not in it, latest change first."""

    def write(self, owner: str, before: str | None, text: str, table_ids: Sequence[str]) -> None:
        """Store a ledger that holds these games, and those of the ledger ``before``.

        Raises Conflict if that one has been replaced, or a game is no longer the owner's.
        """


class Store(Protocol):
    """Each method is one transaction, durable when it returns. Any of them may raise StoreFailure."""

    #: The offline app's store has none of these: see :class:`SharedStore`.
    profiles: ProfileStore | None = None
    challenges: ChallengeStore | None = None
    crews: CrewStore | None = None
    ledgers: LedgerStore | None = None

    def owner(self, key_hash: str) -> str:
        """The key's profile. Unless it has joined or left one, that is known by the same hash."""

    def add_table(
        self,
        table: Table,
        entries: Sequence[Entry],
        summary: Summary,
        keys: Keys,
        updated: float | None = None,
    ) -> None:
        """Raises Conflict if the id or the code is in use. ``updated`` is by default now."""

    def table(self, table_id: str) -> Table | None: ...

    def entries(self, table_id: str, after: int) -> list[Entry]:
        """The log, less its first ``after`` entries. Raises Damaged if some are missing."""

    def append(
        self,
        table_id: str,
        after: int,
        entries: Sequence[Entry],
        summary: Summary,
        keys: Keys,
        updated: float | None = None,
    ) -> None:
        """Extend the log and add keys. ``updated`` is by default now.

        Raises Conflict unless the log holds exactly ``after`` entries.
        """

    def seat(self, table_id: str, key_hash: str) -> int | None: ...

    def keys(self, table_id: str) -> Keys: ...

    def add_keys(self, table_id: str, keys: Keys) -> None:
        """A key that is there already keeps its seat, and is no longer hidden."""

    def hide(self, table_id: str, key_hash: str) -> None: ...

    def tables(self, key_hash: str) -> list[Listed]:
        """Every table that the key opens, latest change first."""

    def tables_after(self, owner: str, after: str, most: int) -> list[Listed]:
        """So many of the owner's tables whose ids come after this one, in the order of their ids."""

    def copies(self, owner: str, origins: Collection[str]) -> list[Listed]:
        """The owner's tables that have one of these ids, or are imported copies of those that do."""

    def tries(self, key_hash: str, occasion: str) -> list[Listed]:
        """Like :meth:`tables`, but it may leave out those whose summary names no such occasion."""

    def recent(self, key_hash: str, finished: int, before: Moment | None) -> list[Listed]:
        """Latest first and none hidden: so many finished tables, and unless ``before`` all the others."""

    def word_lists(self, owner: str) -> list[WordList]: ...

    def word_list(self, owner: str, list_id: str) -> tuple[WordList, str] | None:
        """The list and its entries' JSON."""

    def put_word_list(self, owner: str, word_list: WordList, entries: str) -> None: ...

    def delete_word_list(self, owner: str, list_id: str) -> None: ...


class SharedStore(Store, Protocol):
    """A server's store, which the operations that are not ``offline`` need."""

    profiles: ProfileStore
    challenges: ChallengeStore
    crews: CrewStore
    rounds: RoundStore

    def table_with_code(self, code: str) -> str | None:
        """The table's id."""

    def swap_key(self, table_id: str, old_hash: str, new_hash: str) -> int | None:
        """Replace the old key with the new one, and return their seat. None if there is no old key."""
