"""Computer players. A view goes in and a move comes out."""

from tenfold.core import checks
from tenfold.core.chance import seed_text
from tenfold.core.game import LEVELS, Bot
from tenfold.phase10.bots.hard import Hard
from tenfold.phase10.bots.simple import Easy, Normal


def bot(level: str, seed: int | str | None = None) -> Bot:
    """An ``easy``, ``normal`` or ``hard`` player, for any seat of any game.

    It remembers nothing: the same seed and view always give the same move.
    """
    if checks.one_of(level, "level", LEVELS) == "hard":
        return Hard(seed_text(seed))
    return (Easy if level == "easy" else Normal)(seed_text(seed))
