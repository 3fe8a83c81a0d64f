"""The service: each group of operations, handed the parts that it uses."""

import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, cast

from tenfold.match.catalog import Offload, OwnBot
from tenfold.service.access import Access
from tenfold.service.challenges import Challenges
from tenfold.service.classes.directory import ClassDirectory
from tenfold.service.classes.pupils import Pupils
from tenfold.service.classes.teaching import Teaching
from tenfold.service.coaching import Coaching
from tenfold.service.crews.directory import CrewDirectory
from tenfold.service.crews.games import CrewGames
from tenfold.service.crews.membership import Membership
from tenfold.service.crews.page import CrewPages
from tenfold.service.guests import Guests
from tenfold.service.history import History
from tenfold.service.journey import Journey
from tenfold.service.keys import is_round
from tenfold.service.ledger import Ledgers
from tenfold.service.links import Links
from tenfold.service.lists import Lists
from tenfold.service.opener import Opener
from tenfold.service.openings import Openings
from tenfold.service.operations import Endpoint, endpoints
from tenfold.service.play import Play
from tenfold.service.profiles import Profiles
from tenfold.service.qr import Codes
from tenfold.service.rounds.kept import KeptRounds
from tenfold.service.rounds.requests import Rounds
from tenfold.service.storage import SharedStore, Store
from tenfold.service.study.sittings import Sittings
from tenfold.service.tables import Clock, Tables
from tenfold.service.transfer import Transfers
from tenfold.service.turns import Turns


class Service:
    """Each operation is a method that takes the caller's key first, checks the rest, and returns JSON data.

    It fails with a ValueError or a StoreFailure, whose message is for the player. It is safe in threads,
    and several services may share a store.
    """

    def __init__(
        self,
        store: Store,
        offload: Offload = lambda function, *arguments: function(*arguments),
        *,
        own_bot: OwnBot | None = None,
        clock: Clock = time.time,
    ) -> None:
        """``offload`` runs large work."""
        tables = Tables(store, own_bot, clock)
        self._store, self.tables = store, tables
        access = Access(store, tables)
        opener, ledgers = Opener(store, tables, access), Ledgers(store, tables)
        # The offline app refuses the operations that need more than its store has.
        shared = cast(SharedStore, store)
        crews = CrewDirectory(shared, tables)
        challenges = Challenges(shared, tables, access, opener, crews, offload)
        classes = ClassDirectory(shared, tables)

        self.operations = endpoints(
            access.owner,
            play := Play(tables, access),
            turns := Turns(store, tables, access),
            guests := Guests(shared, tables, access),
            history := History(store, tables, ledgers),
            challenges,
            teaching := Teaching(shared, classes, challenges),
            pupils := Pupils(shared, classes),
            crew_games := CrewGames(shared, tables, access, crews, challenges),
            crew_pages := CrewPages(shared, crews, challenges),
            membership := Membership(shared, crews, ledgers),
            rounds := Rounds(shared, KeptRounds(shared, tables)),
            Openings(store, tables, access, opener, crew_games, offload),
            Links(shared, tables, access, opener),
            Lists(store, offload),
            Sittings(store, opener, ledgers, pupils),
            Codes(offload),
            coaching := Coaching(store, tables, access, opener, ledgers, history, offload),
            Journey(store, opener, ledgers, offload),
            Profiles(shared, tables, access, guests, membership, ledgers, teaching),
            Transfers(store, tables, crew_pages, offload),
        )
        vars(self).update(self.operations)
        # A caller whose arguments are typed already needs no checks, and gets typed answers from these.
        self.play, self.coaching = play, coaching

        # What a server does by itself, to keep its clients up to date.
        self.access, self._rounds = access, rounds
        self.connect, self.keep_time = turns.connect, turns.keep_time
        self.extend_clocks = turns.extend_clocks
        self.turn, self.turns_waiting = turns.turn, turns.turns_waiting
        self.review_keys = tables.review_keys

    def viewer(self, key: object, id: str) -> int:
        return (self._rounds if is_round(id) else self.access).viewer(key, id)

    def vouches_for(self, hashed_key: str, id: str) -> bool:
        return (self._rounds if is_round(id) else self.access).vouches_for(hashed_key, id)

    def frames(self, id: str, wanted: Sequence[tuple[int, int | None]], fresh: bool = True) -> Sequence[Any]:
        return (self._rounds if is_round(id) else self.play).frames(id, wanted, fresh)

    def forget(self) -> None:
        """Drop every match and round from memory."""
        self.tables.forget()
        self._rounds.kept.forget(None)

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Endpoint: ...
