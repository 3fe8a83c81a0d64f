"""Advice for a player: before a move, and after a hand."""

from collections.abc import Collection, Sequence

from tenfold.rummy.review import report
from tenfold.rummy.review.shapes import Review
from tenfold.rummy.review.study import Subject
from tenfold.towpath.coach.hints import hint
from tenfold.towpath.coach.judge import TowpathJudge
from tenfold.towpath.game import Game

__all__ = ["hint", "review"]


def review(
    game: Game,
    seat: int,
    round: int | None = None,
    names: Sequence[str] = (),
    stood_in: Collection[int] = (),
    levels: Sequence[str] = (),
) -> Review:
    """Of one finished hand, or of all. ``levels`` has each seat's level, and sets the rivals' strength."""
    return report.review(TowpathJudge(), game, Subject(seat, levels, stood_in), round, names)
