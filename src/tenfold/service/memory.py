"""A store that lives in memory."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from tenfold.match.match import Entry
from tenfold.match.shapes import Summary
from tenfold.service.errors import Conflict
from tenfold.service.storage import GONE, Keys, Listed, SmallStore, Table, WordList, after_id


@dataclass
class _Kept:
    table: Table
    summary: Summary
    entries: list[Entry] = field(default_factory=list)
    keys: dict[str, int] = field(default_factory=dict)
    hidden: set[str] = field(default_factory=set)
    updated: float = 0
    is_over: bool = False


class MemoryStore(SmallStore):
    def __init__(self) -> None:
        self._tables: dict[str, _Kept] = {}
        self._lists: dict[tuple[str, str], tuple[WordList, str]] = {}

    def add_table(
        self,
        table: Table,
        entries: Sequence[Entry],
        summary: Summary,
        keys: Keys,
        updated: float | None = None,
    ) -> None:
        if table.id in self._tables or (table.code and self.table_with_code(table.code)):
            raise Conflict
        self._tables[table.id] = _Kept(table, summary)
        self.append(table.id, 0, entries, summary, keys, updated)

    def table(self, table_id: str) -> Table | None:
        return self._tables[table_id].table if table_id in self._tables else None

    def table_with_code(self, code: str) -> str | None:
        return next((kept.table.id for kept in self._tables.values() if kept.table.code == code), None)

    def entries(self, table_id: str, after: int) -> list[Entry]:
        return self._tables[table_id].entries[after:]

    def append(
        self,
        table_id: str,
        after: int,
        entries: Sequence[Entry],
        summary: Summary,
        keys: Keys,
        updated: float | None = None,
    ) -> None:
        kept = self._tables[table_id]
        if len(kept.entries) != after:
            raise Conflict
        kept.entries += entries
        kept.summary, kept.updated = summary, time.time() if updated is None else updated
        kept.is_over = summary.get("status") == "over"
        self.add_keys(table_id, keys)

    def seat(self, table_id: str, key_hash: str) -> int | None:
        return self.keys(table_id).get(key_hash)

    def keys(self, table_id: str) -> Keys:
        return self._tables[table_id].keys if table_id in self._tables else {}

    def add_keys(self, table_id: str, keys: Keys) -> None:
        kept = self._tables[table_id]
        kept.keys = {key: seat for key, seat in {**keys, **kept.keys}.items() if keys.get(key) != GONE}
        kept.hidden.difference_update(keys)

    def swap_key(self, table_id: str, old_hash: str, new_hash: str) -> int | None:
        seat = self.seat(table_id, old_hash)
        if seat is not None:
            del self._tables[table_id].keys[old_hash]
            self.add_keys(table_id, {new_hash: seat})
        return seat

    def hide(self, table_id: str, key_hash: str) -> None:
        self._tables[table_id].hidden.add(key_hash)

    def tables(self, key_hash: str) -> list[Listed]:
        found = [
            Listed(id, it.keys[key_hash], key_hash in it.hidden, it.updated, it.summary, it.is_over)
            for id, it in self._tables.items()
            if key_hash in it.keys
        ]
        return sorted(found, key=lambda listed: listed.updated, reverse=True)

    def tables_after(self, owner: str, after: str, most: int) -> list[Listed]:
        return after_id(self.tables(owner), after, most)

    def word_lists(self, owner: str) -> list[WordList]:
        return [word_list for (whose, _), (word_list, _) in self._lists.items() if whose == owner]

    def word_list(self, owner: str, list_id: str) -> tuple[WordList, str] | None:
        return self._lists.get((owner, list_id))

    def put_word_list(self, owner: str, word_list: WordList, entries: str) -> None:
        self._lists[owner, word_list.id] = word_list, entries

    def delete_word_list(self, owner: str, list_id: str) -> None:
        self._lists.pop((owner, list_id), None)
