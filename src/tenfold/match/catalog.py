"""The games that can be played. Nothing else outside a game's own modules names one."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from tenfold.core.errors import quote
from tenfold.core.game import View
from tenfold.core.kind import Kind
from tenfold.core.messages import _
from tenfold.eureka.kind import EurekaKind
from tenfold.peasouper.kind import PeasouperKind
from tenfold.phase10.kind import Phase10Kind
from tenfold.towpath.kind import TowpathKind

_ALL: tuple[Kind[Any], ...] = (Phase10Kind(), EurekaKind(), TowpathKind(), PeasouperKind())
KINDS: dict[str, Kind[Any]] = {kind.name: kind for kind in _ALL}
#: What a challenge on words is played in, unless it names another game.
USUAL_WORD_GAME = PeasouperKind.name


def kind_named(name: object) -> Kind[Any]:
    if isinstance(name, str) and name in KINDS:
        return KINDS[name]
    raise ValueError(
        _("The game must be one of {choices}, not {value}.", choices=", ".join(KINDS), value=quote(name))
    )


def command_name(kind: Kind[Any]) -> str:
    """The title as it is typed: ``ten-locks``."""
    return kind.title.lower().replace(" ", "-")


def kind_called(name: object) -> Kind[Any]:
    """The game that a person means by its id or its title."""
    typed = re.sub("[ _-]+", "-", name.strip().lower()) if isinstance(name, str) else None
    for kind in KINDS.values():
        if typed in (kind.name, command_name(kind)):
            return kind
    raise ValueError(
        _(
            "The game must be one of {choices}, not {value}.",
            choices=", ".join(map(command_name, KINDS.values())),
            value=quote(name),
        )
    )


#: Calls ``function(*arguments)``, perhaps in another process.
Offload = Callable[..., Any]


class OwnBot(NamedTuple):
    """A user's bot, which takes a computer's seat in new games of one kind."""

    game: str
    #: Its name at the table.
    name: str
    choose: Callable[[View], Any]
