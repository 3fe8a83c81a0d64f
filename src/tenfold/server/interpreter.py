"""Python's own settings, changed so that no table waits long for the interpreter."""

import gc
import sys
import threading
import time
from collections.abc import Callable

_YOUNG_SECONDS = 0.2
_ROUNDS_TO_A_COUNT = 25
_CLOSED_TO_A_COLLECTION = 1_000
_NEVER = 10**9


def tune(closed: Callable[[], int]) -> None:
    """``closed`` counts the connections that have ended."""
    # A thread that thinks for a computer, or reads a long list, gives way to other tables this often.
    sys.setswitchinterval(0.002)
    gc.freeze()
    gc.set_threshold(10_000, 10, _NEVER)
    threading.Thread(target=_collect_garbage, args=(closed,), name="collector", daemon=True).start()


def _collect_garbage(closed: Callable[[], int]) -> None:
    """A collection stops every table, and left to itself Python makes long ones.

    It counts objects made less objects freed, and a move frees as many as it makes, so young ones pile up
    uncounted. They are collected by the clock instead. A full collection walks every game, though only
    closed connections leave cycles, so it waits until many have closed and memory has doubled.
    """
    blocks, cleared = sys.getallocatedblocks(), 0
    while True:
        for _ in range(_ROUNDS_TO_A_COUNT):
            time.sleep(_YOUNG_SECONDS)
            gc.collect(1)
        if closed() > cleared + _CLOSED_TO_A_COLLECTION and sys.getallocatedblocks() > 2 * blocks:
            gc.collect()
            blocks, cleared = sys.getallocatedblocks(), closed()
