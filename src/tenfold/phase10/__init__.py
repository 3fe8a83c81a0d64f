"""Ten Locks: the rules, and opponents that play from one seat's view.

>>> game = Game(players=2, phases=3, seed=1)
>>> game.play("deal")
>>> game.play(bot("hard", seed=1).choose(game.view(0)))
"""

from tenfold.phase10.bots import bot
from tenfold.phase10.game import Game
from tenfold.phase10.view import View

__all__ = ["Game", "View", "bot"]
