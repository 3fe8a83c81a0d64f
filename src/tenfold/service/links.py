"""Private links, each of which opens one seat, once, to one more profile.

A link is stored with the key that made it, and works only while that key could make it again.
"""

from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from tenfold.core.messages import _
from tenfold.match.errors import NotAllowed
from tenfold.match.frames import summary
from tenfold.match.shapes import Frame
from tenfold.service import keys
from tenfold.service.access import Access
from tenfold.service.arguments import GameId
from tenfold.service.errors import NotFound
from tenfold.service.merging import duplicates
from tenfold.service.opener import Opener
from tenfold.service.operations import operation
from tenfold.service.shapes import Token
from tenfold.service.storage import GONE, Listed, SharedStore
from tenfold.service.tables import OpenTable, Tables

#: What a link does, as part of its stored hash: share one's seat, move it, or give someone theirs again,
#: as the table's host or as a keeper of its crew.
_SHARE, _MOVE, _GIVE, BY_KEEPER = "", "move:", "give:", "keeper:"


def stored_link(token: str, purpose: str, key: str) -> str:
    return keys.link_hash(token, purpose) + keys.MADE_BY + keys.key_hash(key)


class _Link(NamedTuple):
    stored: str
    seat: int
    purpose: str
    #: The hash of the key that made it. Empty for a link from before revision 3 of the database.
    maker: str


@dataclass
class Links:
    store: SharedStore
    tables: Tables
    access: Access
    opener: Opener

    @operation("POST", "/games/{id}/links", offline=False, changes_table=True)
    def link(self, key: str, id: GameId, move: bool = False, seat: int | None = None) -> Token:
        """A link to one's own seat, which with ``move`` closes it to all earlier keys once it is claimed.

        The host may name another person's ``seat``. Everyone sees that, since the host could use the link.
        """
        party, token = self.access.party(key, id), keys.new_token()
        if seat is None:
            with self.tables.open(id) as table:
                if move and table.match.setup.crew and not table.match.game.over:
                    raise NotAllowed(
                        _("A crew's seat stays with its member. Add the device to your profile instead.")
                    )
            self.store.add_keys(id, {stored_link(token, _MOVE if move else _SHARE, key): party})
            return {"token": token}
        if move:
            raise NotAllowed(_("Only a seat's own player can move it."))

        def give(table: OpenTable) -> None:
            table.keys[stored_link(token, _GIVE, key)] = table.match.relink(party, seat)

        self.tables.change(id, give)
        return {"token": token}

    @operation("POST", "/games/{id}/claim", offline=False, changes_table=True)
    def claim(self, key: str, owner: str, id: GameId, token: str) -> Frame:
        link = self._find(id, token)
        held = self.store.seat(id, owner)
        if link and held not in (None, link.seat):
            raise NotAllowed(_("This device has another seat at that table."))
        copies = self._check_arrival(id, owner, link.seat) if link and held is None else []
        if link and self.store.swap_key(id, link.stored, owner) is not None:
            self._hand_over(id, link, owner, arrives=held is None and link.purpose != _SHARE)
            if copies:
                self.store.profiles.drop_games(owner, copies)
        elif held is None:
            raise NotFound(_("That link has been used already, or no longer works. Ask for a new one."))
        else:
            self.store.add_keys(id, {owner: held})
        party = self.access.party(key, id)
        with self.tables.open(id) as table:
            return table.frame(party)

    def _find(self, table_id: str, token: str) -> _Link | None:
        purposes = {keys.link_hash(token, purpose): purpose for purpose in (_SHARE, _MOVE, _GIVE, BY_KEEPER)}
        for stored, seat in self.store.keys(table_id).items():
            hashed, __, maker = stored.partition(keys.MADE_BY)
            if hashed in purposes:
                link = _Link(stored, seat, purposes[hashed], maker)
                return link if self._has_authority(table_id, link) else None
        return None

    def _has_authority(self, table_id: str, link: _Link) -> bool:
        if not link.maker:
            return True
        maker = self.store.owner(link.maker)
        if link.purpose != BY_KEEPER:
            seat = self.store.seat(table_id, maker)
            return seat is not None and (link.purpose == _GIVE or seat == link.seat)
        with self.tables.open(table_id) as table:
            crew_id = table.match.setup.crew
        crew = self.store.crews.crew(crew_id) if crew_id else None
        return crew is not None and crew.is_keeper(maker)

    def _check_arrival(self, table_id: str, owner: str, seat: int) -> list[str]:
        """A game counts once, and a daily has one try. Returns the imported copies that this replaces."""
        with self.tables.open(table_id) as table:
            told = summary(table.match)
        occasion = told.get("occasion")
        own = self.opener.try_at(owner, told["game"], occasion) if occasion else None
        if own and not own.summary.get("untouched") and own.summary.get("origin") != table_id:
            raise NotAllowed(_("You have a try of your own at this daily, so you can't take another."))
        arriving = Listed(table_id, seat, False, 0, told, told["status"] == "over")
        copies = duplicates(
            self.tables, [arriving, *self.store.copies(owner, [told.get("origin") or table_id])]
        )
        if table_id in copies:
            raise NotAllowed(_("You have this game already."))
        return copies

    def _hand_over(self, table_id: str, link: _Link, owner: str, *, arrives: bool) -> None:
        """The seat goes with every rematch since, as far as the link's maker has authority."""

        def arrive(table: OpenTable) -> str | None:
            if arrives:
                table.match.note_arrival(link.seat)
            earlier = self.store.keys(table_id) if arrives and link.purpose == _MOVE else {}
            table.keys |= {hashed: GONE for hashed, at in earlier.items() if at == link.seat}
            table.keys[owner] = link.seat
            return table.match.rematch

        rematch = self.tables.change(table_id, arrive)
        with suppress(NotFound):
            if rematch and self._has_authority(rematch, link):
                self._hand_over(rematch, link, owner, arrives=arrives)
