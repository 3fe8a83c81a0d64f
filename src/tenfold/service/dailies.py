"""A daily has one try that counts: the player's own first one with a move in it.

A player gets one table for each daily, but a merge, an import or a link can bring them another.
"""

import math
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress

from tenfold.match.errors import TooNew
from tenfold.match.frames import summary
from tenfold.match.shapes import Summary
from tenfold.service.errors import NotFound
from tenfold.service.storage import Listed
from tenfold.service.tables import OpenTable, Tables


def own_tries(games: Iterable[Listed]) -> dict[tuple[str, str], list[Listed]]:
    """By game and occasion. An imported record is somebody else's try."""
    tries = defaultdict(list)
    for listed in games:
        told = listed.summary
        if (occasion := told.get("occasion")) and not (told.get("imported") or told.get("second_try")):
            tries[told["game"], occasion].append(listed)
    return tries


def first_try(tables: Tables, tries: list[Listed]) -> Listed:
    return min(tries, key=lambda listed: (_first_move(tables, listed), listed.id)) if tries[1:] else tries[0]


def second_tries(tables: Tables, games: Iterable[Listed]) -> list[Listed]:
    """The tries that must stop counting. While none of a daily's has a move in it, any may yet be first."""
    found = []
    for tries in own_tries(games).values():
        if tries[1:] and _first_move(tables, first := first_try(tables, tries)) < math.inf:
            found += [listed for listed in tries if listed is not first]
    return found


def mark_second_try(table: OpenTable) -> Summary:
    """A command for ``Tables.change``."""
    if not table.match.second_try:
        table.match.add(table.match.host, "second_try")
    return summary(table.match)


def _first_move(tables: Tables, listed: Listed) -> float:
    """When it was made, or infinity. Earlier releases kept only the time of a table's last change."""
    with suppress(NotFound, TooNew), tables.open(listed.id) as table:
        return (table.match.began or listed.updated) if table.match.touched else math.inf
    return math.inf
