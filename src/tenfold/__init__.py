"""Two pocket classics: :mod:`tenfold.phase10` and :mod:`tenfold.eureka`."""

from tenfold.core.errors import IllegalMove, UnreadableMove

__all__ = ["IllegalMove", "UnreadableMove"]
