"""The kinds of group, and their notation: ``chain 3 + set 4``."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from tenfold.core.errors import quote

SET, RUN, PARITY = "set", "run", "parity"
#: Cards of one suit, and a run in one suit. Each game has its own names for the two, which records hold.
LOAD, CHAIN = "load", "chain"
COLOR_GROUP, COLOR_RUN = "color", "color_run"
#: The kinds whose cards lie in a row, and so have a low end and a high one.
ROWS = (RUN, CHAIN, COLOR_RUN)
SUITED = (LOAD, CHAIN, COLOR_GROUP, COLOR_RUN)

_NAMES = {
    SET: ("set of {size}", "{count} sets of {size}"),
    RUN: ("run of {size}", "{count} runs of {size}"),
    LOAD: ("load of {size}", "{count} loads of {size}"),
    CHAIN: ("chain of {size}", "{count} chains of {size}"),
    COLOR_GROUP: ("{size} of one colour", "{count} groups of {size} of one colour"),
    COLOR_RUN: ("one-colour run of {size}", "{count} one-colour runs of {size}"),
    PARITY: ("{size} even or odd", "{count} groups of {size} even or odd"),
}


class Group(NamedTuple):
    kind: str
    #: The fewest cards that fill it.
    size: int

    @property
    def text(self) -> str:
        return f"{self.kind} {self.size}"

    def describe(self, count: int = 1) -> str:
        """``set of 3``, or ``2 sets of 3``."""
        one, many = _NAMES[self.kind]
        return (one if count == 1 else many).format(size=self.size, count=count)


def read_groups(text: str, smallest: Mapping[str, int], most_groups: int) -> tuple[Group, ...]:
    """Read ``set 4 + run 3``. ``smallest`` has the least size of each of the game's kinds."""
    parts = text.lower().replace("colour", "color").split("+", most_groups)
    if len(parts) > most_groups:
        raise ValueError(f"{quote(text)} has too many groups: the limit is {most_groups}.")
    groups = []
    for part in parts:
        found = re.fullmatch(r"([a-z_]+?) ?(?:of )?([0-9]{1,3})", " ".join(part.split()))
        if not found or found[1] not in smallest:
            raise ValueError(
                f"{quote(part.strip())} is not a group. "
                f"Write one of {', '.join(smallest)}, then a size, as in “run 4”."
            )
        group = Group(found[1], int(found[2]))
        if group.size < smallest[group.kind]:
            raise ValueError(
                f"{quote(group.text)} is too small: it needs {smallest[group.kind]} cards at least."
            )
        groups.append(group)
    return tuple(groups)
