"""Orders and phases as plain data: a hand's progress towards one, and what one may ask for."""

from collections.abc import Iterable
from typing import NotRequired, TypedDict


class Slot(TypedDict):
    #: For a gap, any card that would fill it.
    card: str
    held: bool


class Progress(TypedDict):
    #: Whether the seat may still lay it.
    open: bool
    lacks: int | None
    #: The cards of the hand that count towards it.
    cards: list[str]
    #: A way to lay it, once it lacks nothing, and the miles that those cards would earn.
    groups: list[list[str]] | None
    miles: NotRequired[int]
    #: The nearest way to fill each group.
    slots: list[list[Slot]]
    #: The face-up piles whose top card would bring it nearer.
    takes: list[int]


def progress_of(lacks: int, places: Iterable[Iterable[tuple[str, bool]]], takes: list[int]) -> Progress:
    """``places`` has each group's slots. With nothing lacking, they are the way to lay it."""
    slots: list[list[Slot]] = [[{"card": card, "held": held} for card, held in group] for group in places]
    cards = [slot["card"] for group in slots for slot in group if slot["held"]]
    groups = None if lacks else [[slot["card"] for slot in group] for group in slots]
    return {"open": True, "lacks": lacks, "cards": cards, "groups": groups, "slots": slots, "takes": takes}


class GroupKind(TypedDict):
    label: str
    #: The fewest cards in a group of this kind.
    least: int


class GroupLimits(TypedDict):
    """What an order or a phase of a player's own may ask for."""

    kinds: dict[str, GroupKind]
    #: The most groups, and the most cards in them all.
    most: int
    cards: int
