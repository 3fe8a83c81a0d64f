"""Requests about a player's own word lists."""

import json

from tenfold.core import checks
from tenfold.core.errors import quote
from tenfold.core.game import Json
from tenfold.eureka.entries import MAX_ENTRIES, make_entry
from tenfold.service.errors import NotFound
from tenfold.service.keys import key_hash, new_id, read_id
from tenfold.service.play import Offload
from tenfold.service.storage import Store, WordList

MAX_LISTS = 100
MAX_LIST_NAME_LENGTH = 60


class Lists:
    _store: Store
    _offload: Offload

    def read_list(self, key: object, data: bytes, filename: str = "") -> Json:
        """Read a pasted or uploaded list. Nothing is kept."""
        reading: Json = self._offload(_read, data, filename)
        return reading

    def lists(self, key: object) -> Json:
        found = sorted(self._store.word_lists(key_hash(key)), key=lambda kept: kept.name.casefold())
        return {"lists": [kept._asdict() for kept in found]}

    def save_list(self, key: object, name: object = None, entries: object = None, id: object = None) -> Json:
        owner = key_hash(key)
        title = checks.line(name, "A list's name", MAX_LIST_NAME_LENGTH)
        list_id = new_id() if id is None else read_id(id, "list")
        others = [kept for kept in self._store.word_lists(owner) if kept.id != list_id]
        if len(others) >= MAX_LISTS:
            raise ValueError(f"You can keep {MAX_LISTS} lists at most. Delete one first.")
        if any(kept.name.casefold() == title.casefold() for kept in others):
            raise ValueError(f"You have a list called {quote(title)} already. Choose another name.")
        checked = [_entry(item) for item in checks.items(entries, "A list", 1, MAX_ENTRIES)]
        kept = WordList(list_id, title, len(checked))
        self._store.put_word_list(owner, kept, json.dumps(checked, separators=(",", ":")))
        return kept._asdict()

    def show_list(self, key: object, id: object) -> Json:
        found = self._store.word_list(key_hash(key), read_id(id, "list"))
        if found is None:
            raise NotFound("There is no such list.")
        kept, entries = found
        return {"id": kept.id, "name": kept.name, "entries": json.loads(entries)}

    def remove_list(self, key: object, id: object) -> Json:
        self._store.delete_word_list(key_hash(key), read_id(id, "list"))
        return {}


def _read(data: bytes, filename: str) -> Json:
    # Imported on use: the offline app fetches the readers only when a list is read.
    from tenfold.wordlists import read

    return read(data, filename).as_dict()


def _entry(item: object) -> Json:
    given = checks.fields(item, "An entry", ("text", "category"))
    text, category = given.get("text"), given.get("category")
    if not isinstance(text, str) or not isinstance(category, str | None):
        raise ValueError("An entry's text and category must be text.")
    try:
        return make_entry(text, category)._asdict()
    except ValueError as error:
        raise ValueError(f"{quote(text)} can't be in a list: {error}") from None
