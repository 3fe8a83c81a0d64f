"""One finished hand, replayed and judged for one seat."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tenfold.phase10.cards import Card
from tenfold.phase10.coach.judging import Lapse, deal_luck, draw_luck, lapse
from tenfold.phase10.game import Game
from tenfold.phase10.view import View

#: Later turns of a hand are shown but not judged. The coach has no experience of hands so long.
MOST_TURNS = 25


class Choice(NamedTuple):
    #: The move's place in its hand, where the deal is 0, and the player's turn that it belongs to, from 1.
    step: int
    turn: int
    view: View
    lapse: Lapse


@dataclass
class Turn:
    #: Where the turn's draw or take is among the hand's moves.
    step: int
    #: The card that the stock gave, if the player drew.
    card: Card | None = None
    luck: float = 0.0
    lost: float = 0.0


@dataclass
class Study:
    deal: float
    #: The player's view once the hand is over.
    end: View
    turns: list[Turn] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)

    @property
    def luck(self) -> float:
        return self.deal + sum(turn.luck for turn in self.turns)

    @property
    def lost(self) -> float:
        return sum(turn.lost for turn in self.turns)


def study(start: Game, moves: Sequence[str], seat: int) -> Study:
    """``start`` is the game before the deal, and ``moves`` run from the deal to the end of the hand."""
    game = start.copy()
    game.play(moves[0])
    deal, turns, choices = deal_luck(game.view(seat)), list[Turn](), []

    def after(move: str) -> View:
        trial = game.copy()
        trial.play(move)
        return trial.view(seat)

    for step, move in enumerate(moves[1:], 1):
        view = game.view(seat)
        if view.to_move == seat and view.stage == "draw":
            turns.append(Turn(step))
        if view.to_move == seat and len(turns) <= MOST_TURNS:
            if found := lapse(view, move, after):
                turns[-1].lost += found.cost
                choices.append(Choice(step, len(turns), view, found))
            if move == "draw" and (card := after(move).drawn):
                turns[-1].card, turns[-1].luck = card, draw_luck(view, card)
        game.play(move)
    return Study(deal, game.view(seat), turns[:MOST_TURNS], choices)
