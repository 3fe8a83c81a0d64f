"""Who sits where.

A party is the seats that are played from one screen, and is known by the first of them. Keys open a party.
"""

from tenfold.core.game import LEVELS
from tenfold.match.setup import HUMAN, LOCAL, Setup, spare_name


class Seating:
    def __init__(self, setup: Setup) -> None:
        self.seats, self.names = list(setup.seats), list(setup.names)
        #: The seats that are not a computer's.
        self.people = [seat for seat, kind in enumerate(self.seats) if kind not in LEVELS]
        self._first_names = setup.names
        #: The party that made the table, to which any ``local`` seats belong.
        self.host = self.seats.index(HUMAN)
        #: Who acts as host. In a lobby, a guest can take over until the game starts.
        self.leader = self.host
        self.started = not setup.lobby
        self.closed = False
        #: Seats that wait for a guest.
        self.empty = [seat for seat, kind in enumerate(self.seats) if setup.lobby and kind == HUMAN][1:]
        #: Seats that somebody else has made a link to.
        self.relinked: set[int] = set()

    def party_of(self, seat: int) -> int:
        return self.host if self.seats[seat] == LOCAL else seat

    def others(self, seat: int) -> list[str]:
        """The names in every other seat."""
        return self.names[:seat] + self.names[seat + 1 :]

    def sit(self, seat: int, name: str) -> None:
        self.empty.remove(seat)
        self.names[seat] = name

    def fill(self, seat: int, level: str) -> None:
        self.seats[seat] = level
        self.people.remove(seat)
        self.sit(seat, spare_name(level, seat, self.others(seat)))

    def vacate(self, party: int) -> None:
        """Each of the party's seats waits for a guest. The host can go only once another has taken over."""
        for seat in [seat for seat in self.people if self.party_of(seat) == party]:
            others, first = self.others(seat), self._first_names[seat]
            is_free = party != self.host and first not in others
            self.seats[seat], self.names[seat] = HUMAN, first if is_free else spare_name(HUMAN, seat, others)
            self.empty = sorted([*self.empty, seat])
            self.relinked.discard(seat)
        if party == self.host:
            self.host = self.leader
        elif party == self.leader:
            self.leader = self.host

    def start(self) -> None:
        self.started, self.leader = True, self.host
