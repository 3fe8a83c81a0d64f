"""A game's statistics, without a service."""

from tenfold.core.tally import Tally


def statistics(kind, games, today):
    tally = Tally()
    for game in games:
        kind.count(tally, game)
    return kind.figures(tally, today)
