"""Requests for the coach's view of play that is over: a review, a turn to try again, and ratings."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from tenfold.core import checks
from tenfold.core.messages import _
from tenfold.match import coaching
from tenfold.match.catalog import Offload
from tenfold.match.errors import NotAllowed, TooNew
from tenfold.match.match import Match
from tenfold.rummy.review.shapes import Review
from tenfold.rummy.review.study import Subject
from tenfold.service.access import Access
from tenfold.service.arguments import GameId
from tenfold.service.errors import Conflict, NotFound
from tenfold.service.history import History, Statistics
from tenfold.service.ledger import Ledgers
from tenfold.service.opener import Opener
from tenfold.service.operations import operation
from tenfold.service.shapes import Opened
from tenfold.service.storage import Listed, Store
from tenfold.service.tables import Tables

_MAX_NUMBER = 10**9
RATED_AT_ONCE = 5


@dataclass
class Coaching:
    store: Store
    tables: Tables
    access: Access
    opener: Opener
    ledgers: Ledgers
    history: History
    offload: Offload

    @operation("GET", "/games/{id}/review", slow=True)
    def review(self, key: str, id: GameId, round: int | None = None, seat: int | None = None) -> Review:
        """``seat`` chooses among the people who share a device."""
        party = self.access.party(key, id)
        number = None if round is None else checks.whole_number(round, "round", 1, _MAX_NUMBER)
        with self.tables.open(id) as table:
            match = table.match
            subject = coaching.subject(match, _own_seat(match, party, seat))
            record, names = match.game.record(), match.names.copy()
        review: Review = self.offload(coaching.review, record, subject, number, names)
        return review

    @operation("POST", "/games/{id}/practice", status=201, makes_table=True)
    def practise(self, key: str, id: GameId, at: int, seat: int | None = None) -> Opened:
        """A practice game is kept off the list of games, since the review can always make another."""
        party = self.access.party(key, id)
        with self.tables.open(id) as table:
            match = coaching.practice(table.match, _own_seat(table.match, party, seat), at, id)
        opened = self.opener.open(key, match)
        self.store.hide(opened["id"], self.access.owner(key))
        return opened

    @operation("POST", "/statistics/ratings", slow=True)
    def rate(self, owner: str, today: date | None = None) -> Statistics:
        """Rate a few of the player's latest games, and give their statistics.

        A rating is kept in the game's summary. If a later change to the table drops it, it is made again.
        """
        found: list[tuple[Listed, int]] = []
        entries: list[tuple[str, Subject]] = []
        for listed in self.ledgers.of(owner).unrated():
            with suppress(NotFound, TooNew), self.tables.open(listed.id) as table:
                found.append((listed, table.match.version))
                entries.append((table.match.game.record(), coaching.subject(table.match, listed.seat)))
            if len(found) == RATED_AT_ONCE:
                break
        skills = self.offload(coaching.skills, entries) if entries else []
        for (listed, version), skill in zip(found, skills, strict=True):
            summary = listed.summary.copy()
            summary["skill"] = {**summary.get("skill", {}), str(listed.seat): list(skill)}
            with suppress(Conflict):
                self.store.append(listed.id, version, [], summary, {}, listed.updated)
        return self.history.statistics(owner, today)


def _own_seat(match: Match, party: int, seat: int | None) -> int:
    match.setup.check_unsealed()
    last = len(match.seats) - 1
    chosen = match.seat_shown(party) if seat is None else checks.whole_number(seat, "seat", 0, last)
    if match.party_of(chosen) != party:
        raise NotAllowed(_("You can review only your own play."))
    return chosen
