"""Moves as values, and the notation that they are read from and written in."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tenfold.core.errors import UnreadableMove, quote
from tenfold.core.game import move_words
from tenfold.core.messages import _
from tenfold.phase10.cards import NUMBER
from tenfold.rummy.cards import Card

_FORMS = {
    "deal": "deal",
    "draw": "draw",
    "take": "take",
    "lay": "lay R3 G3 W / B7 B8 W Y10",
    "hit": "hit R9 2.1",
    "discard": "discard R5",
    "skip": "skip 2",
}


class Move(NamedTuple):
    verb: str
    #: The move in its tidy spelling.
    text: str
    card: Card = ""
    #: The seat that is skipped, or whose pile is hit.
    seat: int = 0
    pile: int = 0
    end: str | None = None
    groups: tuple[tuple[Card, ...], ...] = ()
    #: Named only where phases go in any order: ``lay 4: R1 R2 …``.
    phase: int | None = None


def lay_text(groups: Sequence[Sequence[Card]], phase: int | None = None) -> str:
    named = "" if phase is None else f"{phase}: "
    return f"lay {named}{' / '.join(' '.join(cards) for cards in groups)}"


def hit_text(card: Card, seat: int, pile: int, end: str | None = None) -> str:
    return f"hit {card} {seat}.{pile}{f' {end}' if end else ''}"


def parse_card(word: object) -> Card:
    if not isinstance(word, str) or word.upper() not in NUMBER:
        raise UnreadableMove(
            _("{text} is not a card. Cards look like R1, B7, Y10, G12, W and S.", text=quote(word))
        )
    return word.upper()


@lru_cache(maxsize=4096)
def parse_move(text: str) -> Move:
    verb, *words = move_words(text)
    verb, rest = verb.lower(), " ".join(words).lower()
    if verb not in _FORMS:
        raise UnreadableMove(
            _("{text} is not a move. The moves are {moves}.", text=quote(verb), moves=", ".join(_FORMS))
        )
    if verb in ("deal", "draw", "take") and not words:
        return Move(verb, verb)
    if verb == "discard" and len(words) == 1:
        card = parse_card(words[0])
        return Move(verb, f"discard {card}", card)
    if verb == "skip" and re.fullmatch(r"[0-9]{1,3}", rest):
        return Move(verb, f"skip {int(rest)}", seat=int(rest))
    if verb == "hit" and (
        found := re.fullmatch(r"(\S+) ([0-9]{1,3}) ?\. ?([0-9]{1,3})(?: (low|high))?", rest)
    ):
        card, seat, pile = parse_card(words[0]), int(found[2]), int(found[3])
        return Move(verb, hit_text(card, seat, pile, found[4]), card, seat, pile, found[4])
    if verb == "lay" and (found := re.fullmatch(r"(?:([0-9]{1,3}) ?:)?(.+)", " ".join(words))):
        groups = tuple(tuple(map(parse_card, part.split())) for part in found[2].split("/"))
        phase = int(found[1]) if found[1] else None
        return Move(verb, lay_text(groups, phase), groups=groups, phase=phase)
    raise UnreadableMove(
        _("{text} can't be read. Write it like “{example}”.", text=quote(text), example=_FORMS[verb])
    )
