"""Opponents to measure ``hard`` against, as in ``tenfold arena hard training.sparring:counter``."""

from tenfold.phase10.bots.counting import Counting, Weights
from tenfold.phase10.bots.hard import Hard


def _counter(weights: Weights, seed: int | None) -> Hard:
    return Hard(str(seed), lambda sight: Counting(sight, weights))


def counter(seed: int | None = None) -> Hard:
    """Counts the unseen cards that help, watches the piles, and does not feed the next player."""
    return _counter(Weights(), seed)
