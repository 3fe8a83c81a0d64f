"""What people can do at a table before its game starts. A command that is refused changes nothing."""

from collections.abc import Collection

from tenfold.core import checks
from tenfold.core.game import LEVELS
from tenfold.core.messages import _
from tenfold.match.errors import NotAllowed
from tenfold.match.match import Match
from tenfold.match.setup import read_name


def check_room(match: Match) -> None:
    _check_not_started(match)
    if not match.seating.empty:
        raise NotAllowed(_("This table is full. If one of its seats is yours, ask the host to free it."))


def sit(match: Match, name: str | None) -> int:
    check_room(match)
    seat = match.seating.empty[0]
    match.add(seat, "sit", read_name(name, match.seating.others(seat)))
    return seat


def leave(match: Match, party: int) -> None:
    """A guest gives the seat back, and the host closes the table."""
    match.add(party, "close" if party == match.seating.leader else "leave")


def free_seat(match: Match, party: int, seat: int) -> int:
    """As the host, empty another party's seats. Returns that party."""
    _check_not_started(match)
    other = match.party_at(seat)
    if party != match.seating.leader:
        raise NotAllowed(_("Only the host can free a seat."))
    if other == party or other not in match.people:
        raise NotAllowed(_("Only another person's seat can be freed."))
    if other not in match.seating.empty:
        match.add(other, "leave")
    return other


def take_over(match: Match, party: int, present: Collection[int]) -> None:
    _check_not_started(match)
    if party != match.seating.leader:
        if match.seating.leader in present:
            raise NotAllowed(_("The host is still connected, and can start the game."))
        match.add(party, "lead")


def start(match: Match, party: int, fill: str | None = None) -> None:
    """``fill`` is the level of the computers that take any empty seats."""
    if match.started:
        return
    if party != match.seating.leader:
        raise NotAllowed(_("Only the host can start the game."))
    if match.seating.empty and fill is None:
        raise ValueError(_("A seat is still empty. Wait for your guest, or let a computer take it."))
    for seat in match.seating.empty.copy():
        match.add(seat, "fill", checks.one_of(fill, "fill", LEVELS))
    match.add(party, "start")
    match.play_computers()


def _check_not_started(match: Match) -> None:
    if match.started:
        raise NotAllowed(_("This game has started already."))
