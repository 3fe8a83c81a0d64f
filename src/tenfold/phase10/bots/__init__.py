"""Computer players. A view goes in and a move comes out."""

from tenfold.core import checks
from tenfold.core.game import LEVELS, Bot
from tenfold.phase10.view import View


class _First:
    def choose(self, view: View) -> str:
        return view.legal_moves()[0]


def bot(level: str, seed: int | str | None = None) -> Bot:
    checks.one_of(level, "The level", LEVELS)
    return _First()
