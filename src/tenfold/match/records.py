"""A match as a record that travels between the server, the terminal and the offline app, and its rematch."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from tenfold.core import checks
from tenfold.core.chance import fingerprint, seed_text
from tenfold.core.game import LEVELS, Game, Json
from tenfold.core.kind import Kind
from tenfold.core.messages import _
from tenfold.core.record import Record
from tenfold.journey import route
from tenfold.match import fixtures
from tenfold.match.catalog import kind_named
from tenfold.match.errors import NotAllowed
from tenfold.match.match import STAND_IN_LEVEL, Match
from tenfold.match.setup import HUMAN, SEAT_KINDS, Setup, read_names, read_rivals

MAX_IMPORTED_MOVES = 20_000
#: In seconds since 1970.
_LATEST = 10**11


def can_export(match: Match) -> bool:
    """A record holds the seed, which shows every card, so others must have nothing left to lose."""
    return not match.setup.challenge and (match.game.over or len(match.people) == 1)


def stacked(kind: Kind[Any], options: Mapping[str, Any]) -> list[str]:
    """The options that fix part of the deal, for which the seed's fingerprint says nothing."""
    return sorted(kind.rigging.intersection(options))


def export(match: Match, party: int) -> str:
    match.setup.check_unsealed()
    if not can_export(match):
        raise NotAllowed(_("A game with other people can be exported only when it is over."))
    match.stop_counting(party)
    record = Record.parse(match.game.record())
    table: Json = {"seats": match.seats, "names": match.names, "seat": match.seat_shown(party)}
    if match.setup.rivals:
        table["rivals"] = match.setup.rivals
    if match.stand_ins.moves:
        table["stood_in"] = sorted(match.stand_ins.moves)
    if match.setup.fixture:
        table["fixture"] = match.setup.fixture
    if match.began:
        table["began"] = match.began
    return replace(record, extras={**record.extras, **table, "fingerprint": fingerprint(record.seed)}).text()


class CheckedRecord(NamedTuple):
    """A record that has passed every check, seated for one person: computers take other people's seats."""

    kind: Kind[Any]
    game: Game
    seats: list[str]
    names: list[str]
    rivals: Sequence[str | None]


def read(text: str) -> CheckedRecord:
    record = Record.parse(text)
    kind = kind_named(record.game)
    promised = fingerprint(seed_text(record.seed))
    if record.extras.get("fingerprint", promised) != promised:
        raise ValueError(_("The record is damaged: its seed does not match its fingerprint."))
    game = kind.from_record(text)
    try:
        return CheckedRecord(kind, game, *_seating(record, game.players))
    except ValueError as error:
        raise ValueError(_("The record is damaged: {cause}", cause=str(error))) from None


def load(text: str) -> Match:
    """A new match from a record, in which the importer takes the exporter's seat."""
    record = Record.parse(text)
    if len(record.moves) > MAX_IMPORTED_MOVES:
        raise ValueError(
            _("The record is too long to import: the limit is {most} moves.", most=MAX_IMPORTED_MOVES)
        )
    kind, game, seats, names, rivals = read(text)
    options, seed = game.options(), game.seed
    match = Match(
        Setup(kind.name, options, seed, seats, names, hints=True, counted=False, rivals=rivals, imported=True)
    )
    if fixtures.day_of(fixture := record.extras.get("fixture")):
        match.setup = fixtures.claim(match.setup, fixture)
    match.restore(game.moves, set(stand_ins_moves(record)))
    match.play_computers()
    return match


def stand_ins_moves(record: Record) -> list[int]:
    most = len(record.moves)
    places = checks.items(record.extras.get("stood_in", []), "stood_in", 0, most)
    return [checks.whole_number(place, "stood_in", 0, most - 1) for place in places]


def _seating(record: Record, players: int) -> tuple[list[str], list[str], Sequence[str | None]]:
    mine = checks.whole_number(record.extras.get("seat", 0), "seat", 0, players - 1)
    listed = checks.items(record.extras.get("seats", [HUMAN] * players), "seats", players, players)
    kinds = [checks.one_of(kind, "seats", SEAT_KINDS) for kind in listed]
    seats = [kind if kind in LEVELS else STAND_IN_LEVEL for kind in kinds]
    seats[mine] = HUMAN
    rivals = read_rivals(record.extras.get("rivals"), seats)
    names = record.extras.get("names")
    if isinstance(names, list):
        # The first release let in names that can't be seen.
        names = [None if isinstance(name, str) and checks.is_blank(name) else name for name in names]
    return seats, read_names(names, seats, rivals), rivals


def bring_home(match: Match, record: Record, origin: str, *, counted: bool, imported: bool) -> None:
    """Make a match that :func:`load` gave the player's own again. Only a finished one can count."""
    over = match.game.over and len(match.game.moves) == len(record.moves)
    match.setup = fixtures.claim(match.setup, record.extras.get("fixture"))
    match.counted = counted and over and bool(match.setup.fixture or not stacked(match.kind, record.options))
    if isinstance(began := record.extras.get("began"), int | float) and 0 < began < _LATEST:
        match.add(match.host, "began", str(began))
    if over:
        # Nobody is left to move, so people need no computers in their place, and statistics know them.
        listed = record.extras.get("seats", match.seats)
        match.seats[:] = [HUMAN if seat == match.host else kind for seat, kind in enumerate(listed)]
    match.setup = replace(
        match.setup, seats=match.seats, counted=match.counted, imported=imported, origin=origin
    )


def rematch(match: Match) -> Match:
    """The same people and rules with a fresh seed, and no lobby."""
    match.setup.check_unsealed()
    if not match.game.over:
        raise NotAllowed(_("Finish this game before a rematch."))
    if match.setup.occasion or match.setup.practice:
        raise NotAllowed(_("This game is played once only."))
    if level := fixtures.level_of(match.setup.fixture):
        return Match(fixtures.lock_setup(route.find(level.id) or level))
    options = {key: value for key, value in match.setup.options.items() if key not in match.kind.rigging}
    setup = replace(match.setup, options=options, seed=seed_text(None), seats=match.seats, names=match.names)
    again = Match(replace(setup, counted=True, lobby=False, imported=False, origin=None))
    again.play_computers()
    return again
