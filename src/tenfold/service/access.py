"""Who is asking, and which seats they may use."""

from dataclasses import dataclass

from tenfold.core.messages import _
from tenfold.match.errors import NotAllowed
from tenfold.match.match import ONLOOKER
from tenfold.service.errors import NotFound
from tenfold.service.keys import key_hash, read_id, read_key
from tenfold.service.storage import Keys, Store
from tenfold.service.tables import Tables


@dataclass
class Access:
    store: Store
    tables: Tables

    def owner(self, key: str) -> str:
        """The profile that a key belongs to, which owns its seats, lists and all else."""
        return self.store.owner(key_hash(key))

    def party(self, key: str, id: str) -> int:
        """The party that a key opens at a table: its seat or, on a shared device, the first of its seats."""
        seat = self.tables.seat(id, key_hash(key))
        if seat is not None:
            return seat
        if self.store.table(id) is None:
            raise NotFound(_("There is no such game."))
        raise NotAllowed(
            _("You have no seat at this game. Open it from your own device, or by your private link.")
        )

    def viewer(self, key: object, id: str) -> int:
        """The key's party or, if it has no seat at a game of its crew, ONLOOKER."""
        key, id = read_key(key), read_id(id, "game")
        try:
            return self.party(key, id)
        except NotAllowed:
            if self.store.crews and self.store.crews.may_watch(id, self.owner(key)):
                return ONLOOKER
            raise

    def vouches_for(self, hashed_key: str, id: str) -> bool:
        """Whether :meth:`party` found this key's seat, and nothing has put it in doubt. It never waits."""
        return self.tables.known_seat(id, hashed_key) is not None

    def grant(self, seat: int, token: str, key: str | None) -> Keys:
        """What to store so that a new token opens a seat, and so does the caller's key if there is one."""
        return {key_hash(token): seat, **({} if key is None else {self.owner(key): seat})}
