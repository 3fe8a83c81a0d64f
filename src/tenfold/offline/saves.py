"""A store over the browser's IndexedDB, for the one player whose browser it is.

A store must answer at once, and IndexedDB answers later. So a request is attempted with the records that
the worker has read so far. One that needs more is stopped with :class:`Unread`, and attempted again.
What it writes is only collected: the worker commits it all in one transaction, and then answers.

The records, by object store and key:

``games``, id
    ``{id, seat, length, summary, shelf, updated, revision}``
``setups``, id
    the setup's text
``logs``, [id, the log's length after them]
    the entries that one request added
``lists`` and ``words``, id
    ``{id, name, size}``, and the entries' JSON
"""

import time
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from tenfold.core.game import Json
from tenfold.core.messages import as_data
from tenfold.match.frames import stored_summary
from tenfold.match.match import Entry
from tenfold.match.shapes import Summary
from tenfold.service import Conflict
from tenfold.service.errors import Damaged
from tenfold.service.keys import key_hash
from tenfold.service.storage import Keys, Listed, Moment, Store, Table, WordList

#: Whoever can open the database owns it, so no secret is needed, and none can be lost.
KEY = "the-player-of-this-browser"
_OWNER = key_hash(KEY)

#: A method of the worker's database, then its arguments.
Query = tuple[str | int, ...]


class Unread(Exception):
    def __init__(self, query: Query) -> None:
        self.query = query


class Saves(Store):
    def __init__(self) -> None:
        #: How much of each log the service has read.
        self._lengths: dict[str, int] = {}
        self.begin(())

    def begin(self, known: Iterable[tuple[Sequence[Any], Any]]) -> None:
        """Start an attempt."""
        self._known: dict[Query, Any] = {tuple(query): found for query, found in known}
        #: Each is an object store, a key, and a value or None to delete it.
        self.writes: list[tuple[str, Any, Any]] = []
        #: The revision that each changed game must still have, or 0 for a new one.
        self.expected: dict[str, int] = {}

    def read_ahead(self, table_id: str) -> None:
        """Get what is new in a game that the service has open. Stopped later, it would replay it all."""
        if table_id in self._lengths and (game := self._game(table_id)):
            self._log(game, self._lengths[table_id])

    def owner(self, key_hash: str) -> str:
        return key_hash

    def add_table(
        self,
        table: Table,
        entries: Sequence[Entry],
        summary: Summary,
        keys: Keys,
        updated: float | None = None,
    ) -> None:
        # A random id would differ in the next attempt, so it is not looked up. The commit checks it.
        if self._known.get(("get", "games", table.id)):
            raise Conflict
        self._write("setups", table.id, table.setup)
        self._extend(
            {"id": table.id, "seat": keys[_OWNER], "length": 0, "revision": 0}, entries, summary, updated
        )

    def table(self, table_id: str) -> Table | None:
        game = self._game(table_id)
        if game is None:
            return None
        # The log is wanted next. Asking now saves setting the game up twice.
        self._log(game, 0)
        return Table(table_id, None, self._read("get", "setups", table_id))

    def entries(self, table_id: str, after: int) -> list[Entry]:
        game = self._game(table_id)
        added = [Entry(*entry) for entries in self._log(game, after) for entry in entries]
        if len(added) != game["length"] - after:
            raise Damaged("Its log has a gap.")
        self._lengths[table_id] = game["length"]
        return added

    def append(
        self,
        table_id: str,
        after: int,
        entries: Sequence[Entry],
        summary: Summary,
        keys: Keys,
        updated: float | None = None,
    ) -> None:
        game = self._game(table_id)
        if game["length"] != after:
            raise Conflict
        self._extend(game, entries, summary, updated)

    def seat(self, table_id: str, key_hash: str) -> int | None:
        game = self._game(table_id)
        return None if game is None else int(game["seat"])

    def keys(self, table_id: str) -> Keys:
        return {_OWNER: self._game(table_id)["seat"]}

    def add_keys(self, table_id: str, keys: Keys) -> None:
        game = self._game(table_id)
        self._change(game, shelf=_shelf(game["summary"]))

    def hide(self, table_id: str, key_hash: str) -> None:
        self._change(self._game(table_id), shelf="removed")

    def tables(self, key_hash: str) -> list[Listed]:
        return _listed(self._read("all", "games"))

    def tables_after(self, owner: str, after: str, most: int) -> list[Listed]:
        return sorted(_listed(self._read("after", after, most)), key=lambda game: game.id)

    def copies(self, owner: str, origins: Collection[str]) -> list[Listed]:
        return [it for it in self.tables(owner) if it.id in origins or it.summary.get("origin") in origins]

    def tries(self, key_hash: str, occasion: str) -> list[Listed]:
        return self.tables(key_hash)

    def recent(self, key_hash: str, finished: int, before: Moment | None) -> list[Listed]:
        if before is None:
            return _listed(self._read("recent", finished))
        return [it for it in self.tables(key_hash) if it.finished and not it.hidden and it.moment < before][
            :finished
        ]

    def word_lists(self, owner: str) -> list[WordList]:
        return [WordList(**kept) for kept in self._read("all", "lists")]

    def word_list(self, owner: str, list_id: str) -> tuple[WordList, str] | None:
        kept, entries = self._read("get", "lists", list_id), self._read("get", "words", list_id)
        return (WordList(**kept), entries) if kept and entries else None

    def put_word_list(self, owner: str, word_list: WordList, entries: str) -> None:
        self._write("lists", word_list.id, word_list._asdict())
        self._write("words", word_list.id, entries)

    def delete_word_list(self, owner: str, list_id: str) -> None:
        self._write("lists", list_id, None)
        self._write("words", list_id, None)

    def _game(self, table_id: str) -> Any:
        return self._read("get", "games", table_id)

    def _log(self, game: Json, after: int) -> Any:
        return self._read("log", game["id"], after, game["length"]) if after < game["length"] else []

    def _extend(
        self, game: Json, entries: Sequence[Entry], summary: Summary, updated: float | None = None
    ) -> None:
        length = self._lengths[game["id"]] = game["length"] + len(entries)
        if entries:
            self.writes.append(("logs", [game["id"], length], list(entries)))
        shelf = "removed" if game.get("shelf") == "removed" else _shelf(summary)
        self._change(
            game, length=length, summary=as_data(summary), shelf=shelf, updated=updated or time.time()
        )

    def _change(self, game: Json, **changes: Any) -> None:
        self.expected.setdefault(game["id"], game["revision"])
        self._write("games", game["id"], {**game, **changes, "revision": game["revision"] + 1})

    def _read(self, *query: str | int) -> Any:
        if query not in self._known:
            raise Unread(query)
        return self._known[query]

    def _write(self, store: str, key: str, value: Any) -> None:
        self._known["get", store, key] = value
        self.writes.append((store, key, value))


def _listed(games: Iterable[Json]) -> list[Listed]:
    found = [
        Listed(
            game["id"],
            game["seat"],
            game["shelf"] == "removed",
            game["updated"],
            stored_summary(game["summary"]),
            _shelf(game["summary"]) == "finished",
        )
        for game in games
    ]
    return sorted(found, key=lambda listed: listed.moment, reverse=True)


def _shelf(summary: object) -> str:
    return "finished" if isinstance(summary, dict) and summary.get("status") == "over" else "unfinished"
