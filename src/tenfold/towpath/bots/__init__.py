"""Computer players. Each gets a seat's view and nothing else, and the same view always gets the same move."""

from dataclasses import dataclass

from tenfold.core import checks
from tenfold.core.chance import seed_text
from tenfold.core.errors import quote
from tenfold.core.game import LEVELS, RIVALS
from tenfold.rummy.state import DEAL
from tenfold.towpath.bots.hard import Hard
from tenfold.towpath.bots.plain import Plain
from tenfold.towpath.bots.styles import STYLES
from tenfold.towpath.view import View

#: The percentage of its choices to which ``easy`` pays no attention.
_LAPSES = 70


@dataclass(frozen=True)
class Computer:
    player: Hard | Plain

    def choose(self, view: View) -> str:
        return self.moves(view)[0]

    def moves(self, view: View) -> list[str]:
        """Its next move, and those that it has settled on to follow."""
        if not isinstance(view, View):
            raise ValueError(f"A computer needs what game.view(seat) returns, not {quote(view)}.")
        if view.stage == DEAL:
            return ["deal"]
        if view.to_move != view.seat:
            raise ValueError("This seat has no move to make.")
        return list(map(str, self.player.moves(view)))


def bot(level: str = "normal", seed: int | str | None = None, rival: str | None = None) -> Computer:
    """``level`` is its strength. ``rival`` is its style: vole, otter, heron, fox or kingfisher."""
    checks.one_of(level, "level", LEVELS)
    style = STYLES[None if rival is None else checks.one_of(rival, "rival", RIVALS)]
    text = seed_text(seed)
    return Computer(Hard(style) if level == "hard" else Plain(text, style, _LAPSES * (level == "easy")))
