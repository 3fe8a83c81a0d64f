"""A match as a record that travels between the server, the terminal and the offline app, and its rematch."""

from dataclasses import replace
from typing import Any, NamedTuple

from tenfold.core import checks
from tenfold.core.chance import fingerprint, seed_text
from tenfold.core.game import LEVELS, Game, Json
from tenfold.core.record import Record
from tenfold.match.catalog import kind_named
from tenfold.match.errors import NotAllowed
from tenfold.match.kind import Kind
from tenfold.match.match import STAND_IN_LEVEL, Match
from tenfold.match.setup import HUMAN, SEAT_KINDS, Setup, read_names

MAX_IMPORTED_MOVES = 20_000


def can_export(match: Match) -> bool:
    """A record holds the seed, which shows every card, so others must have nothing left to lose."""
    return match.game.over or len(match.people) == 1


def export(match: Match, device: int) -> str:
    if not can_export(match):
        raise NotAllowed("A game with other people can be exported only when it is over.")
    record = Record.parse(match.game.record())
    table = {"seats": match.seats, "names": match.names, "seat": match.seat_shown(device)}
    return replace(record, extras={**record.extras, **table, "fingerprint": fingerprint(record.seed)}).text()


class Reading(NamedTuple):
    """A record that has passed every check, seated for one person: computers take other people's seats."""

    kind: Kind[Any]
    game: Game
    seats: list[str]
    names: list[str]


def read(text: str) -> Reading:
    record = Record.parse(text)
    kind = kind_named(record.game)
    promised = fingerprint(seed_text(record.seed))
    if record.extras.get("fingerprint", promised) != promised:
        raise ValueError("The record is damaged: its seed does not match its fingerprint.")
    game = kind.from_record(text)
    try:
        return Reading(kind, game, *_seating(record, game.players))
    except ValueError as error:
        raise ValueError(f"The record is damaged: {error}") from None


def load(text: object) -> Match:
    """A new match from a record, in which the importer takes the exporter's seat."""
    if len(Record.parse(text).moves) > MAX_IMPORTED_MOVES:
        raise ValueError(f"The record is too long to import: the limit is {MAX_IMPORTED_MOVES:,} moves.")
    kind, game, seats, names = read(str(text))
    match = Match(Setup(kind.name, game.options(), game.seed, seats, names, hints=True, counted=False))
    match.restore(game.moves)
    match.play_computers()
    return match


def _seating(record: Record, players: int) -> tuple[list[str], list[str]]:
    mine = checks.whole_number(record.extras.get("seat", 0), "The seat", 0, players - 1)
    listed = checks.items(record.extras.get("seats", [HUMAN] * players), "The seats", players, players)
    kinds = [checks.one_of(kind, "A seat", SEAT_KINDS) for kind in listed]
    seats = [kind if kind in LEVELS else STAND_IN_LEVEL for kind in kinds]
    seats[mine] = HUMAN
    return seats, read_names(record.extras.get("names"), seats)


def rematch(match: Match) -> Match:
    """The same people and rules with a fresh seed, and no lobby."""
    if not match.game.over:
        raise NotAllowed("Finish this game before a rematch.")
    if match.kind.occasion(match.setup.options):
        raise NotAllowed("This game is played once only.")
    options = {key: value for key, value in match.setup.options.items() if key not in match.kind.rigging}
    setup = Setup(
        match.kind.name, options, seed_text(None), match.seats, match.names, match.setup.hints, counted=True
    )
    again = Match(setup)
    again.play_computers()
    return again


def review(record: str, seat: int, round: int | None) -> Json:
    """The coach's review. It takes a record so that a server can run it in another process."""
    kind = kind_named(Record.parse(record).game)
    return kind.review(kind.from_record(record), seat, round)
