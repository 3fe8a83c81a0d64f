"""What the coach makes of a match: a review, a turn to try again, and a figure for skill."""

from collections.abc import Sequence
from typing import Any

from tenfold.core.chance import seed_text
from tenfold.core.game import LEVELS, Game
from tenfold.core.kind import Kind
from tenfold.core.messages import _
from tenfold.core.record import Record
from tenfold.match import fixtures
from tenfold.match.catalog import kind_named
from tenfold.match.match import STAND_IN_LEVEL, Match
from tenfold.match.setup import HUMAN, Setup
from tenfold.rummy.kind import CardKind
from tenfold.rummy.review import report
from tenfold.rummy.review.judge import Judge
from tenfold.rummy.review.practice import set_out
from tenfold.rummy.review.shapes import Review
from tenfold.rummy.review.study import Subject


def practice(match: Match, seat: int, at: int, source: str) -> Match:
    """A game that counts for nothing, from the position after ``at`` moves. Computers play the others."""
    match.setup.check_unsealed()
    game, places = set_out(_judge(match.kind), match.game, seat, at, seed_text(None))
    seats = [match.seats[was] if match.seats[was] in LEVELS else STAND_IN_LEVEL for was in places]
    seats[places.index(seat)] = HUMAN
    setup = Setup(
        match.kind.name,
        game.options(),
        game.seed,
        seats,
        [match.names[was] for was in places],
        hints=True,
        counted=False,
        rivals=[match.setup.rivals[was] for was in places] if match.setup.rivals else (),
        practice=source,
    )
    again = Match(setup)
    again.restore(game.moves)
    return again


def subject(match: Match, seat: int) -> Subject:
    level = fixtures.level_of(match.setup.fixture)
    return Subject(seat, list(match.seats), set(match.stand_ins.moves), guided=bool(level and level.guide))


def review(record: str, subject: Subject, round: int | None, names: Sequence[str]) -> Review:
    """It takes a record so that a server can run it in another process."""
    return report.review(*_judged(record), subject, round, names)


def skills(entries: Sequence[tuple[str, Subject]]) -> list[tuple[int, int]]:
    """The good turns, and all the turns, of each record's subject."""
    return [report.skill(*_judged(record), subject) for record, subject in entries]


def _judged(record: str) -> tuple[Judge[Any, Any], Game]:
    kind = kind_named(Record.parse(record).game)
    return _judge(kind), kind.from_record(record)


def _judge(kind: Kind[Any]) -> Judge[Any, Any]:
    if not isinstance(kind, CardKind):
        raise ValueError(_("{title} has no review.", title=kind.title))
    return kind.judge
