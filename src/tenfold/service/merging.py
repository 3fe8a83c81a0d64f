"""What must be settled before one profile's games join another's."""

from collections import defaultdict
from contextlib import suppress

from tenfold.core.messages import _
from tenfold.match.errors import NotAllowed, TooNew
from tenfold.service.errors import NotFound
from tenfold.service.storage import Listed
from tenfold.service.tables import Tables


def check_seats(mine: list[Listed], theirs: list[Listed]) -> None:
    """A profile has one seat at a table, and must not see two hands."""
    playing = {listed.id: listed.seat for listed in theirs if not (listed.finished or listed.hidden)}
    if any(playing.get(listed.id, listed.seat) != listed.seat for listed in mine if not listed.hidden):
        raise NotAllowed(
            _("Both profiles have a seat at one unfinished game. Finish it, or remove it from one.")
        )


def duplicates(tables: Tables, games: list[Listed]) -> list[str]:
    """The imported copies that hold no move which another of these games lacks."""
    by_origin: defaultdict[str, dict[str, Listed]] = defaultdict(dict)
    for listed in tables.repair(games):
        by_origin[listed.summary.get("origin") or listed.id][listed.id] = listed
    found = []
    for origin, versions in by_origin.items():
        kept: list[Listed] = []
        for listed in sorted(
            versions.values(), key=lambda it: (it.id != origin, not it.finished, not it.summary["counted"])
        ):
            if any(_covers(tables, other, listed) for other in kept):
                found.append(listed.id)
            else:
                kept.append(listed)
    return found


def _covers(tables: Tables, game: Listed, copy: Listed) -> bool:
    # A copy that counts was over when it was exported, so thousands of them need no replaying.
    if copy.summary["counted"]:
        return game.finished
    with suppress(NotFound, TooNew):
        with tables.open(copy.id) as table:
            moves = list(table.match.game.moves)
        with tables.open(game.id) as table:
            return list(table.match.game.moves)[: len(moves)] == moves
    return False
