"""Choosing the moves of a table's computers."""

from typing import Any, NamedTuple

from tenfold.core.game import Game
from tenfold.core.kind import Kind
from tenfold.match.catalog import Offload, OwnBot, computer_move, computer_turn


class Computers(NamedTuple):
    #: Runs the turns of ``hard`` computers, perhaps in another process. With none, they think here.
    run_hard: Offload | None = None
    own_bot: OwnBot | None = None

    def moves(self, kind: Kind[Any], game: Game, seat: int, level: str, rival: str | None) -> list[str]:
        """The seat's next move or, if it thinks in another process, perhaps all of its turn."""
        if not (self.run_hard and level == "hard"):
            return [computer_move(kind.name, level, seat, game.view(seat), rival)]
        if kind.travels:
            return list(self.run_hard(computer_turn, kind.name, level, seat, game, rival))
        return [self.run_hard(computer_move, kind.name, level, seat, game.view(seat), rival)]
