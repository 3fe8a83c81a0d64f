"""What a card table shows of a hand's progress towards an order or a phase."""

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
