"""Moves as values. Each has a text form that reads back as the same move."""

import re
from dataclasses import dataclass
from functools import lru_cache

from tenfold.core.errors import UnreadableMove, quote
from tenfold.core.game import move_words
from tenfold.core.messages import _
from tenfold.rummy.cards import Card, Cards
from tenfold.towpath.cards import read_card


@dataclass(frozen=True, slots=True)
class Deal:
    def __str__(self) -> str:
        return "deal"


@dataclass(frozen=True, slots=True)
class Draw:
    def __str__(self) -> str:
        return "draw"


@dataclass(frozen=True, slots=True)
class Take:
    wharf: int

    def __str__(self) -> str:
        return f"take {self.wharf}"


@dataclass(frozen=True, slots=True)
class Deliver:
    order: int
    groups: tuple[Cards, ...]

    def __str__(self) -> str:
        return delivery_text(self.order, self.groups)


def delivery_text(order: int, groups: tuple[Cards, ...]) -> str:
    return f"deliver {order}: {' / '.join(map(' '.join, groups))}"


@dataclass(frozen=True, slots=True)
class Add:
    card: Card
    #: Whose pile it is.
    seat: int
    pile: int
    #: "low", "high" or nothing.
    end: str = ""

    def __str__(self) -> str:
        return f"add {self.card} {self.seat}.{self.pile} {self.end}".rstrip()


@dataclass(frozen=True, slots=True)
class Discard:
    card: Card
    wharf: int

    def __str__(self) -> str:
        return f"discard {self.card} {self.wharf}"


Move = Deal | Draw | Take | Deliver | Add | Discard

#: For each verb: what follows it, and an example.
_GRAMMAR = {
    "deal": ("", "deal"),
    "draw": ("", "draw"),
    "take": (r" ([0-9]{1,3})", "take 1"),
    "deliver": (r" ([0-9]{1,3}) ?:(.+)", "deliver 1: A3 F3 T3 D / H7 D P9"),
    "add": (r" (\S+) ([0-9]{1,3})\.([0-9]{1,3})(?: (low|high))?", "add A9 2.1"),
    "discard": (r" (\S+) ([0-9]{1,3})", "discard A5 2"),
}


@lru_cache(maxsize=4096)
def parse_move(text: str) -> tuple[Move, str]:
    """The move and its tidy spelling. Text that is no move raises UnreadableMove."""
    words = move_words(text)
    verb = words[0].lower()
    if verb not in _GRAMMAR:
        raise UnreadableMove(
            _("{text} is not a move. The moves are {moves}.", text=quote(words[0]), moves=", ".join(_GRAMMAR))
        )
    pattern, example = _GRAMMAR[verb]
    found = re.fullmatch(verb + pattern, " ".join(words), re.IGNORECASE | re.ASCII)
    if not found:
        raise UnreadableMove(
            _(
                "{text} can't be read. Write it like “{example}”.",
                text=quote(" ".join(words)),
                example=example,
            )
        )
    move: Move
    match verb:
        case "take":
            move = Take(int(found[1]))
        case "deliver":
            groups = tuple(tuple(map(read_card, part.split())) for part in found[2].split("/"))
            move = Deliver(int(found[1]), groups)
        case "add":
            move = Add(read_card(found[1]), int(found[2]), int(found[3]), (found[4] or "").lower())
        case "discard":
            move = Discard(read_card(found[1]), int(found[2]))
        case _:
            move = Deal() if verb == "deal" else Draw()
    return move, str(move)
