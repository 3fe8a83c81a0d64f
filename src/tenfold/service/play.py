"""Requests about one game, by someone who sits at it or watches it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, NotRequired, TypedDict

from tenfold.core import checks
from tenfold.core.errors import IllegalMove
from tenfold.core.game import Json
from tenfold.core.messages import _
from tenfold.match import records
from tenfold.match.errors import NotAllowed
from tenfold.match.shapes import Advice, Frame
from tenfold.service.access import Access
from tenfold.service.arguments import GameId
from tenfold.service.operations import operation
from tenfold.service.tables import Tables

_MAX_NUMBER = 10**9
#: A wrong one is refused later, as stale.
Version = Annotated[int, lambda given: checks.whole_number(given, "version", -_MAX_NUMBER, _MAX_NUMBER)]


class Sheet(TypedDict):
    rows: list[Json]
    #: For each row, the seats that a stand-in played for. Absent if none did.
    stand_ins: NotRequired[list[list[int]]]


class Exported(TypedDict):
    record: str


@dataclass
class Play:
    tables: Tables
    access: Access

    @operation("GET", "/games/{id}")
    def show(self, key: str, id: GameId, since: int | None = None) -> Frame:
        party = self.access.viewer(key, id)
        return self.frames(id, [(party, since)])[0]

    def frames(self, id: str, watchers: Sequence[tuple[int, int | None]], fresh: bool = True) -> list[Frame]:
        """A frame for each party and the version that it last saw. The caller has checked their keys.

        ``fresh=False`` spares the store a read, when the change to be told was made by this service.
        """
        with self.tables.open(id, fresh=fresh) as table:
            return [table.frame(party, since) for party, since in watchers]

    @operation("POST", "/games/{id}/moves", changes_table=True)
    def move(self, key: str, id: GameId, move: str, version: Version) -> Frame:
        party = self.access.party(key, id)
        return self.tables.command(id, party, lambda match: match.move(party, move, version))

    @operation("POST", "/games/{id}/undo", changes_table=True)
    def undo(self, key: str, id: GameId, version: Version) -> Frame:
        party = self.access.party(key, id)
        return self.tables.command(id, party, lambda match: match.undo(party, version))

    @operation("POST", "/games/{id}/reactions", offline=False, changes_table=True)
    def react(self, key: str, id: GameId, say: str) -> Frame:
        party = self.access.party(key, id)
        return self.tables.command(id, party, lambda match: match.react(party, say))

    @operation("POST", "/games/{id}/ask", body="question")
    def ask(self, key: str, id: GameId, question: Json) -> Json:
        party = self.access.party(key, id)
        with self.tables.open(id) as table:
            match = table.match
            return match.kind.ask(match.game, match.seat_shown(party), question)

    @operation("GET", "/games/{id}/hint")
    def hint(self, key: str, id: GameId) -> Advice:
        party = self.access.party(key, id)
        with self.tables.open(id) as table:
            match = table.match
            if not match.setup.hints:
                raise NotAllowed(_("Hints are off at this table."))
            match.check_turn(party)
            if match.game.to_move is None:
                raise IllegalMove(_("There is nothing to decide just now."))
            seat = match.seat_shown(party)
            move, reason = match.kind.hint(match.game, seat, names=match.names)
            return {"move": move, "reason": reason, "choice": match.kind.move_data(match.view(seat), move)}

    @operation("GET", "/games/{id}/sheet")
    def sheet(self, key: str, id: GameId) -> Sheet:
        self.access.viewer(key, id)
        with self.tables.open(id) as table:
            sheet: Sheet = {"rows": table.match.game.sheet()}
            if covered := table.match.stand_ins.covered:
                sheet["stand_ins"] = [
                    [seat for seat in sorted(covered) if round in covered[seat].values()]
                    for round in range(1, len(sheet["rows"]) + 1)
                ]
            return sheet

    @operation("GET", "/games/{id}/record", changes_table=True)
    def export(self, key: str, id: GameId) -> Exported:
        """A running game stops counting, and that is stored before its record is handed over."""
        party = self.access.party(key, id)
        return {"record": self.tables.change(id, lambda table: records.export(table.match, party))}


def read_since(since: object) -> int | None:
    return None if since is None else checks.whole_number(since, "since", 0, _MAX_NUMBER)
