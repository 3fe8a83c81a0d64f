"""The kinds of group, and their notation: ``chain 3 + set 4``."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from tenfold.core.errors import quote
from tenfold.core.messages import _, _n

SET, RUN, PARITY = "set", "run", "parity"
#: Cards of one suit, and a run in one suit. Each game has its own names for the two, which records hold.
LOAD, CHAIN = "load", "chain"
COLOR_GROUP, COLOR_RUN = "color", "color_run"
#: The kinds whose cards lie in a row, and so have a low end and a high one.
ROWS = (RUN, CHAIN, COLOR_RUN)
SUITED = (LOAD, CHAIN, COLOR_GROUP, COLOR_RUN)


class Group(NamedTuple):
    kind: str
    #: The fewest cards that fill it.
    size: int

    @property
    def text(self) -> str:
        return f"{self.kind} {self.size}"

    def describe(self, count: int = 1) -> str:
        """``set of 3``, or ``2 sets of 3``."""
        return _one(*self) if count == 1 else _several(*self, count)


@cache
def _one(kind: str, size: int) -> str:
    return {
        # Translators: this and the next six are groups of cards, and {size} counts the cards. Each stands
        # alone or in a sentence, with no article. A set shares one number.
        SET: _("set of {size}", size=size),
        # Translators: cards with numbers in a row.
        RUN: _("run of {size}", size=size),
        # Translators: a boat's load: cards with one kind of goods.
        LOAD: _("load of {size}", size=size),
        # Translators: a run in one kind of goods.
        CHAIN: _("chain of {size}", size=size),
        COLOR_GROUP: _("{size} of one colour", size=size),
        COLOR_RUN: _("one-colour run of {size}", size=size),
        # Translators: cards that are all even or all odd.
        PARITY: _("{size} even or odd", size=size),
    }[kind]


def _several(kind: str, size: int, count: int) -> str:
    """Only a phase counts its groups, so Towpath's own kinds are not here."""
    return {
        SET: _n("{n} set of {size}", "{n} sets of {size}", count, size=size),
        RUN: _n("{n} run of {size}", "{n} runs of {size}", count, size=size),
        COLOR_GROUP: _n(
            "{n} group of {size} of one colour", "{n} groups of {size} of one colour", count, size=size
        ),
        COLOR_RUN: _n("{n} one-colour run of {size}", "{n} one-colour runs of {size}", count, size=size),
        PARITY: _n("{n} group of {size} even or odd", "{n} groups of {size} even or odd", count, size=size),
    }[kind]


def read_groups(text: str, smallest: Mapping[str, int], most_groups: int) -> tuple[Group, ...]:
    """Read ``set 4 + run 3``. ``smallest`` has the least size of each of the game's kinds."""
    parts = text.lower().replace("colour", "color").split("+", most_groups)
    if len(parts) > most_groups:
        raise ValueError(
            _("{text} has too many groups: the limit is {most}.", text=quote(text), most=most_groups)
        )
    groups = []
    for part in parts:
        found = re.fullmatch(r"([a-z_]+?) ?(?:of )?([0-9]{1,3})", " ".join(part.split()))
        if not found or found[1] not in smallest:
            raise ValueError(
                # Translators: “run 4” is typed, so leave it in English.
                _(
                    "{text} is not a group. Write one of {kinds}, then a size, as in “run 4”.",
                    text=quote(part.strip()),
                    kinds=", ".join(smallest),
                )
            )
        group = Group(found[1], int(found[2]))
        if group.size < smallest[group.kind]:
            raise ValueError(
                _n(
                    "{text} is too small: it needs {n} card at least.",
                    "{text} is too small: it needs {n} cards at least.",
                    smallest[group.kind],
                    text=quote(group.text),
                )
            )
        groups.append(group)
    return tuple(groups)
