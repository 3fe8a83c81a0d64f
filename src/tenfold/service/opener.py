"""Storing a new match as a table, and the one table that each player has for a daily."""

from contextlib import suppress
from dataclasses import dataclass

from tenfold.match.match import Match
from tenfold.service import dailies, keys
from tenfold.service.access import Access
from tenfold.service.errors import Conflict
from tenfold.service.shapes import Opened
from tenfold.service.storage import Listed, Store
from tenfold.service.tables import Tables


@dataclass
class Opener:
    store: Store
    tables: Tables
    access: Access

    def open(self, key: str | None, match: Match) -> Opened:
        token = keys.seat_token(key)
        while True:
            table_id, code = keys.new_id(), None if match.started else keys.new_code()
            # Now and then a short code is in use already.
            with suppress(Conflict):
                self.tables.add(table_id, code, match, self.access.grant(match.host, token, key))
                return {"id": table_id, "token": token, "code": code}

    def reopen(self, key: str, table_id: str, seat: int) -> Opened:
        """A new token for a seat that the caller has, whose game goes back on their list."""
        token = keys.seat_token(key)
        self.store.add_keys(table_id, self.access.grant(seat, token, key))
        return {"id": table_id, "token": token, "code": None}

    def open_once(self, key: str, match: Match, occasion: str) -> Opened:
        """The player's one table for an occasion, which is this match only if they have none."""
        owner, token = self.access.owner(key), keys.seat_token(key)
        if mine := self.try_at(owner, match.kind.name, occasion):
            return self.reopen(key, mine.id, mine.seat)
        # The id is made from the occasion, so that two requests at once make one table.
        table_id = keys.new_id(owner, match.kind.name, occasion)
        try:
            self.tables.add(table_id, None, match, self.access.grant(match.host, token, key))
        except Conflict:
            return self.reopen(key, table_id, match.host)
        return {"id": table_id, "token": token, "code": None}

    def try_at(self, owner: str, game: str, occasion: str) -> Listed | None:
        """The player's try at a daily."""
        tries = dailies.own_tries(self.tables.repair(self.store.tries(owner, occasion))).get((game, occasion))
        return dailies.first_try(self.tables, tries) if tries else None
