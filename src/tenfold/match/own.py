"""Seating a user's bot at a new table."""

from dataclasses import replace

from tenfold.core.game import LEVELS
from tenfold.match.catalog import OwnBot
from tenfold.match.match import Match


def seat_own_bot(match: Match, bot: OwnBot) -> None:
    """It takes the last computer's seat after the host's, which has yet to move. The game won't count."""
    setup = match.setup
    seats = [seat for seat, kind in enumerate(match.seats) if kind in LEVELS and seat > match.host]
    arranged = setup.imported or setup.fixture or setup.occasion
    if bot.game != setup.game or not seats or arranged:
        return
    if bot.name.casefold() not in map(str.casefold, match.names):
        match.names[seats[-1]] = bot.name
    match.counted = False
    match.setup = replace(setup, names=match.names.copy(), counted=False, own_seat=seats[-1])
