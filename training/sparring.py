"""Opponents to measure ``hard`` against, as in ``tenfold arena hard training.sparring:counter``."""

from tenfold.phase10.bots.counting import Counting, Weights
from tenfold.phase10.bots.hard import Hard


def _counter(weights: Weights, seed: int | None) -> Hard:
    return Hard(str(seed), lambda sight: Counting(sight, weights), doubt=0)


def counter(seed: int | None = None) -> Hard:
    """Counts the unseen cards that help, watches the piles, and does not feed the next player."""
    return _counter(Weights(ready=0, near=0), seed)


def planner(seed: int | None = None) -> Hard:
    """The counter, but it also keeps spare cards that will hit, or nearly will."""
    return _counter(Weights(), seed)


def miser(seed: int | None = None) -> Hard:
    """A planner that would break up its own hand before it fed an opponent."""
    return _counter(Weights(gift=3.5), seed)
