"""Each game in the terminal: a module named by its id, with its ``command`` and its ``SCREEN``."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tenfold.terminal.screen import Screen


def screen_for(game: str) -> "Screen":
    screen: Screen = import_module(f"tenfold.cli.games.{game}").SCREEN()
    return screen
