"""Portholes: roll two dice, open windows, and guess the word behind them."""

from tenfold.eureka.bots import bot
from tenfold.eureka.game import Game

__all__ = ["Game", "bot"]
