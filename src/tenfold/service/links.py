"""Private links, each of which opens one seat, once, to one more profile."""

from contextlib import suppress
from dataclasses import dataclass

from tenfold.match.errors import NotAllowed
from tenfold.match.shapes import Frame
from tenfold.service import keys
from tenfold.service.access import Access
from tenfold.service.arguments import GameId
from tenfold.service.errors import NotFound
from tenfold.service.operations import operation
from tenfold.service.shapes import Token
from tenfold.service.storage import GONE, Store
from tenfold.service.tables import OpenTable, Tables

#: What a link does, as part of its stored hash: share one's seat, move it, or give someone theirs again.
_SHARE, _MOVE, GIVE = "", "move:", "give:"


@dataclass
class Links:
    store: Store
    tables: Tables
    access: Access

    @operation("POST", "/games/{id}/links", offline=False, changes_table=True)
    def link(self, key: str, id: GameId, move: bool = False, seat: int | None = None) -> Token:
        """A link to one's own seat, which with ``move`` closes it to all earlier keys once it is claimed.

        The host may name another person's ``seat``. Everyone sees that, since the host could use the link.
        """
        party, token = self.access.party(key, id), keys.new_token()
        if seat is None:
            self.store.add_keys(id, {keys.link_hash(token, _MOVE if move else _SHARE): party})
            return {"token": token}
        if move:
            raise NotAllowed("Only a seat's own player can move it.")

        def give(table: OpenTable) -> None:
            table.keys[keys.link_hash(token, GIVE)] = table.match.relink(party, seat)

        self.tables.change(id, give)
        return {"token": token}

    @operation("POST", "/games/{id}/claim", offline=False, changes_table=True)
    def claim(self, key: str, id: GameId, token: str) -> Frame:
        owner, seated = self.access.owner(key), self.store.keys(id)
        held = seated.get(owner)
        for purpose in (_SHARE, _MOVE, GIVE):
            link = keys.link_hash(token, purpose)
            if link in seated and held not in (None, seated[link]):
                raise NotAllowed("This device has another seat at that table.")
            if link in seated and (seat := self.store.swap_key(id, link, owner)) is not None:
                self._hand_over(id, seat, owner, purpose if held is None else _SHARE)
                break
        else:
            if held is None:
                raise NotFound(
                    "That link has been used already. Make a new one on the device that has the seat."
                )
            self.store.add_keys(id, {owner: held})
        party = self.access.party(key, id)
        with self.tables.open(id) as table:
            return table.frame(party)

    def _hand_over(self, table_id: str, seat: int, owner: str, purpose: str) -> None:
        """The seat goes with every rematch that has been offered since."""

        def arrive(table: OpenTable) -> str | None:
            if purpose != _SHARE:
                table.match.note_arrival(seat)
            earlier = self.store.keys(table_id) if purpose == _MOVE else {}
            table.keys |= {**{hashed: GONE for hashed, at in earlier.items() if at == seat}, owner: seat}
            return table.match.rematch

        if rematch := self.tables.change(table_id, arrive):
            with suppress(NotFound):
                self._hand_over(rematch, seat, owner, purpose)
