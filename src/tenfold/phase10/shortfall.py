"""A quick count of the cards that a hand lacks, which spares nearly every search for a laying."""

from collections.abc import Sequence
from functools import lru_cache

from tenfold.phase10.cards import CARDS, COLOR, COLOR_NAMES, NUMBER, TOP, Card
from tenfold.phase10.phases import COLOR_GROUP, PARITY, RUNS, SET, Group, Phase

# A tally has one byte for each number, each colour and each parity. Adding up cards counts them all at once.
_FAMILIES = {SET: slice(0, TOP), COLOR_GROUP: slice(TOP, TOP + 4), PARITY: slice(TOP + 4, TOP + 6)}
_TALLY_SIZE = TOP + 6
_HELD_OR_NOT = bytes([0] + [1] * 255)


def _tally(card: Card) -> int:
    numbers = [NUMBER[card] == number for number in range(1, TOP + 1)]
    colors = [COLOR[card] == color for color in COLOR_NAMES]
    return int.from_bytes([*numbers, *colors, any(numbers[::2]), any(numbers[1::2])])


_TALLY = {card: _tally(card) for card in CARDS}


def shortfall(hand: Sequence[Card], phase: Phase) -> int:
    """Never more than the Wilds that this hand needs to lay the phase, and seldom fewer."""
    counts = sum(map(_TALLY.__getitem__, hand)).to_bytes(_TALLY_SIZE)
    lacking = 0
    for kind, sizes in _sizes_by_kind(phase.groups):
        if kind in RUNS:
            lacking += _runs_lack(counts[:TOP].translate(_HELD_OR_NOT), sizes)
        else:
            lacking += _groups_lack(bytes(sorted(counts[_FAMILIES[kind]])), sizes)
    return lacking


@lru_cache(maxsize=1024)
def _sizes_by_kind(groups: tuple[Group, ...]) -> tuple[tuple[str, tuple[int, ...]], ...]:
    kinds = dict.fromkeys(group.kind for group in groups)
    return tuple((kind, tuple(group.size for group in groups if group.kind == kind)) for kind in kinds)


@lru_cache(maxsize=32_768)
def _runs_lack(held: bytes, sizes: tuple[int, ...]) -> int:
    return sum(min(held.count(0, low, low + size) for low in range(TOP - size + 1)) for size in sizes)


@lru_cache(maxsize=4096)
def _groups_lack(families: bytes, sizes: tuple[int, ...]) -> int:
    """``families`` counts the cards that could share a group, the largest count last."""
    each_at_best = sum(min(size, families[-1]) for size in sizes)
    together_at_best = sum(families[-len(sizes) :])
    return sum(sizes) - min(each_at_best, together_at_best)
