"""Whom a computer plays for, which turns it has played, and when the present turn runs out."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from tenfold.core.messages import _
from tenfold.match.shapes import Summary

#: A game's result is a player's own unless a stand-in played more than this share of their turns.
MOST_COVERED = 1 / 4


def is_own_game(told: Summary, seat: int) -> bool:
    cover = told.get("stand_ins", {}).get(str(seat))
    return cover is None or cover["turns"] <= MOST_COVERED * cover["of"]


def marked(names: Sequence[str], seat: int) -> list[str]:
    """The names with which to tell a stand-in's move."""
    return [_("{name} (stand-in)", name=name) if other == seat else name for other, name in enumerate(names)]


class StandIns:
    def __init__(self) -> None:
        #: Parties that a computer stands in for. No command leaves it to play for everyone.
        self.away: set[int] = set()
        #: Of those, the ones who asked for it, which merely connecting does not end.
        self.wished: set[int] = set()
        #: Of those, the ones who are no longer in the game's crew.
        self.dismissed: set[int] = set()
        self.away_at_end: list[int] = []
        #: Parties that have missed a turn and not moved since.
        self.late: set[int] = set()
        #: Parties that have had the table in front of them.
        self.attended: set[int] = set()
        #: When the turn runs out, in seconds since 1970.
        self.due: int | None = None
        #: The version at which this turn, or this pause between rounds, began.
        self.turn_began = 0
        #: For each seat, how many turns it has had.
        self.turns: Counter[int] = Counter()
        #: For each seat, the round of each turn that a stand-in played, by when the turn began.
        self.covered: defaultdict[int, dict[int, int]] = defaultdict(dict)
        #: The places in ``game.moves`` of the moves that stand-ins made.
        self.moves: set[int] = set()
        self._last_turn_counted = -1

    def count_move(self, seat: int, party: int, round: int, place: int, *, covered: bool) -> None:
        """A move was made in the seat's turn."""
        if self._last_turn_counted != self.turn_began:
            self._last_turn_counted = self.turn_began
            self.turns[seat] += 1
        if covered:
            self.moves.add(place)
            self.covered[seat][self.turn_began] = round
        else:
            self.late.discard(party)
            self.attended.add(party)

    def begin_turn(self, version: int) -> None:
        self.turn_began, self.due = version, None

    def release(self, party: int) -> None:
        for parties in self.away, self.wished, self.dismissed:
            parties.discard(party)
