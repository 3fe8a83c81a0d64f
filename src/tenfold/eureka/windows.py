"""The ten windows: how an entry stands behind them, which a roll can open, and at what cost."""

from collections.abc import Collection, Iterable, Sequence
from typing import Literal, NamedTuple

#: The numbers on the windows, from left to right.
WINDOWS = (1, 2, 3, 4, 5, 6, 7, 8, 9, 0)

Dice = tuple[int, int]


class Opening(NamedTuple):
    window: int
    cost: int
    by: Literal["sum", "difference", "die", "double"]
    #: The other die's window, where it can be opened next.
    then: int | None = None

    @property
    def owed(self) -> int | None:
        """The window that must be opened next, because this opening leaves a die unused."""
        return self.then if self.by == "die" else None

    @property
    def windows(self) -> tuple[int, ...]:
        """All that it takes to use both dice this way."""
        return (self.window,) if self.owed is None else (self.window, self.owed)

    @property
    def price(self) -> int:
        """What those windows cost together."""
        return self.cost + (self.owed or 0)


def spread(letters: Sequence[str], offset: int, doubled: Iterable[int]) -> tuple[str, ...]:
    """What each window hides: ``offset`` blanks come first, and two letters share each doubled place."""
    panes = [""] * offset + list(letters)
    for place in sorted(doubled):
        panes[place : place + 2] = [panes[place] + panes[place + 1]]
    return (*panes, *[""] * (len(WINDOWS) - len(panes)))


def openings(dice: Dice, opened: Collection[int]) -> tuple[Opening, ...]:
    """The ways to start on a fresh roll, from left to right. With none, the roll lapses."""
    low, high = sorted(dice)
    total, difference = low + high, high - low
    ways: dict[int, Opening] = {}
    if low == high:
        ways = {window: Opening(window, 0, "double") for window in (low, total, 0) if window in WINDOWS}
    else:
        if low not in opened and high not in opened:
            ways = {low: Opening(low, low, "die", high), high: Opening(high, high, "die", low)}
        if total <= 10:
            ways[total % 10] = Opening(total % 10, total, "sum")
        # With 1-2, 2-4 and 3-6 this replaces the smaller die: both dice are used, and the larger may follow.
        ways[difference] = Opening(difference, difference, "difference", high if difference in ways else None)
    return tuple(ways[window] for window in WINDOWS if window in ways and window not in opened)


def follow_ups(opening: Opening) -> tuple[Opening, ...]:
    """What the same roll can still open after this."""
    return () if opening.then is None else (Opening(opening.then, opening.then, "die"),)


def stake(opened: Collection[int]) -> int:
    """What a guess wins or loses: the numbers on the closed windows."""
    return sum(WINDOWS) - sum(opened)
