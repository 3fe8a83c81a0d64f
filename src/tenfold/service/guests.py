"""Requests about who sits at a table: invitations, the lobby, leaving and stand-ins."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import TypedDict

from tenfold.core.messages import _
from tenfold.match import lobby, pace
from tenfold.match.errors import TooNew
from tenfold.match.frames import sitters
from tenfold.match.shapes import Frame, Pace, Sitter
from tenfold.service import keys
from tenfold.service.access import Access
from tenfold.service.arguments import GameId
from tenfold.service.errors import NotFound
from tenfold.service.operations import operation
from tenfold.service.shapes import Opened
from tenfold.service.storage import GONE, SharedStore
from tenfold.service.tables import OpenTable, Tables


class Invitation(TypedDict):
    game: str
    seats: list[Sitter]
    pace: Pace | None
    #: None unless the caller sits there already.
    id: str | None


@dataclass
class Guests:
    store: SharedStore
    tables: Tables
    access: Access

    @operation("GET", "/invitations/{code}", offline=False, guessable=True)
    def invitation(self, key: str | None, code: str) -> Invitation:
        table_id = self._invited(code)
        seat = self._seat_if_any(key, table_id)
        with self.tables.open(table_id) as table:
            match = table.match
            if seat is None:
                lobby.check_room(match)
            return {
                "game": match.kind.name,
                "seats": sitters(match, seat),
                "pace": match.setup.pace,
                "id": None if seat is None else table_id,
            }

    @operation("POST", "/invitations/{code}", status=201, offline=False, changes_table=True, guessable=True)
    def join(self, key: str | None, code: str, name: str | None = None) -> Opened:
        """Sit down. Someone who sits there already gets their own seat again."""
        table_id, token = self._invited(code), keys.seat_token(key)

        def sit(table: OpenTable) -> Opened:
            seat = self._seat_if_any(key, table_id)
            table.keys |= self.access.grant(
                lobby.sit(table.match, name) if seat is None else seat, token, key
            )
            return {"id": table_id, "token": token, "code": table.code}

        return self.tables.change(table_id, sit)

    @operation("DELETE", "/games/{id}", changes_table=True)
    def remove(self, key: str, id: GameId) -> None:
        """Take a game off the player's list. In a lobby, a guest leaves and the host closes it."""
        party = self.access.party(key, id)

        def leave(table: OpenTable) -> None:
            if not table.match.started:
                lobby.leave(table.match, party)
                # A closed table keeps its keys, so that its guests can be told.
                if not table.match.seating.closed:
                    self._revoke(table, party)

        # A game that can't be opened can be taken off the list too.
        with suppress(NotFound, TooNew):
            self.tables.change(id, leave)
        self.store.hide(id, self.access.owner(key))

    @operation("DELETE", "/games/{id}/seats/{seat}", offline=False, changes_table=True)
    def free_seat(self, key: str, id: GameId, seat: int) -> Frame:
        """As a lobby's host, empty another person's seat. Anyone with the code can take it again."""
        party = self.access.party(key, id)

        def free(table: OpenTable) -> Frame:
            self._revoke(table, lobby.free_seat(table.match, party, seat))
            return table.frame(party)

        return self.tables.change(id, free)

    @operation("POST", "/games/{id}/start", offline=False, changes_table=True)
    def start(self, key: str, id: GameId, fill: str | None = None) -> Frame:
        party = self.access.party(key, id)
        return self.tables.command(id, party, lambda match: lobby.start(match, party, fill))

    @operation("POST", "/games/{id}/host", offline=False, changes_table=True)
    def take_over(self, key: str, id: GameId, present: Collection[int] = ()) -> Frame:
        """Lead a lobby whose host is not among ``present``, the seats that are connected."""
        party = self.access.party(key, id)
        return self.tables.command(id, party, lambda match: lobby.take_over(match, party, present))

    @operation("POST", "/games/{id}/stand-in", offline=False, changes_table=True)
    def stand_in(self, key: str, id: GameId, seat: int, present: Collection[int] = ()) -> Frame:
        """``present`` is the seats that are connected, which nobody can replace."""
        party = self.access.party(key, id)
        return self.tables.command(id, party, lambda match: pace.stand_in(match, party, seat, present))

    @operation("POST", "/games/{id}/return", offline=False, changes_table=True)
    def come_back(self, key: str, id: GameId) -> Frame:
        party = self.access.party(key, id)
        return self.tables.command(id, party, lambda match: match.come_back(party))

    def _revoke(self, table: OpenTable, party: int) -> None:
        table.keys |= {hashed: GONE for hashed, seat in self.store.keys(table.id).items() if seat == party}

    def _invited(self, code: str) -> str:
        table_id = self.store.table_with_code(keys.read_code(code))
        if table_id is None:
            raise NotFound(_("No table has that code. Check it, or ask the host for a new one."))
        return table_id

    def _seat_if_any(self, key: str | None, table_id: str) -> int | None:
        return None if key is None else self.store.seat(table_id, self.access.owner(key))
