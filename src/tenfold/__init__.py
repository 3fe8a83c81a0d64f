"""Four pocket games: ``phase10`` (Ten Locks), ``eureka`` (Portholes), ``towpath``, ``peasouper``."""

from tenfold.core.errors import IllegalMove, UnreadableMove

__all__ = ["IllegalMove", "UnreadableMove"]
