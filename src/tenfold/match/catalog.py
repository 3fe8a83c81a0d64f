"""The games that can be played."""

from collections.abc import Callable
from typing import Any

from tenfold.core import checks
from tenfold.core.game import View
from tenfold.match.eureka import EurekaKind
from tenfold.match.kind import Kind
from tenfold.match.phase10 import Phase10Kind

KINDS: dict[str, Kind[Any]] = {kind.name: kind for kind in (Phase10Kind(), EurekaKind())}


def kind_named(name: object) -> Kind[Any]:
    return KINDS[checks.one_of(name, "The game", KINDS)]


def computer_move(game: str, level: str, seat: int, view: View) -> str:
    # The bot's seed owes nothing to the game's, which would be a way to peek.
    return KINDS[game].bot(level, seat).choose(view)


#: Gives what :func:`computer_move` does, perhaps from another process.
Think = Callable[[str, str, int, View], str]
