"""Requests about a player's own word lists."""

import json
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any, TypedDict

from tenfold.core import checks
from tenfold.core.errors import quote
from tenfold.core.game import Json
from tenfold.match.catalog import Offload
from tenfold.service.access import Access
from tenfold.service.arguments import ListId, line
from tenfold.service.errors import Damaged, NotFound
from tenfold.service.keys import new_id
from tenfold.service.operations import LARGE, operation
from tenfold.service.shapes import Done
from tenfold.service.storage import Store, WordList
from tenfold.words import MAX_ENTRIES, make_entry

MAX_LISTS = 100
MAX_LIST_NAME_LENGTH = 60
#: A saved list of more characters than this takes long enough to check that it is offloaded.
LONG_LIST = 50_000

ListName = Annotated[str, line("A list's name", MAX_LIST_NAME_LENGTH)]
Entries = Annotated[list[Json], lambda given: checked_entries(given)]


class SavedList(TypedDict):
    id: str
    name: str
    size: int


class SavedLists(TypedDict):
    lists: list[SavedList]


class WholeList(TypedDict):
    id: str
    name: str
    entries: list[Json]


@dataclass
class Lists:
    store: Store
    access: Access
    offload: Offload

    @operation("POST", "/lists/read", body="data", size=LARGE, slow=True)
    def read_list(
        self,
        data: bytes,
        filename: str = "",
        encoding: str | None = None,
        header: int | None = None,
        word: str | None = None,
        clue: str | None = None,
        category: str | None = None,
        all_words: bool = False,
        keep_title: bool = False,
        keep_headings: bool = False,
    ) -> Json:
        """Read a pasted or uploaded list, with the choices of ``wordlists.read``. Nothing is kept."""
        layout = {"encoding": encoding, "header": header, "word": word, "clue": clue, "category": category}
        kept = {"all_words": all_words, "keep_title": keep_title, "keep_headings": keep_headings}
        reading: Json = self.offload(_read, data, filename, {**layout, **kept})
        return reading

    @operation("GET", "/lists")
    def lists(self, key: str) -> SavedLists:
        found = sorted(self.store.word_lists(self.access.owner(key)), key=lambda kept: kept.name.casefold())
        return {"lists": [_saved(kept) for kept in found]}

    @operation("POST", "/lists", size=LARGE)
    def save_list(self, key: str, name: ListName, entries: Entries, id: ListId | None = None) -> SavedList:
        owner, list_id = self.access.owner(key), id or new_id()
        text = json.dumps(entries, separators=(",", ":"))
        saved = self.store.word_lists(owner)
        others = [kept for kept in saved if kept.id != list_id]
        if namesake := next((kept for kept in others if kept.name.casefold() == name.casefold()), None):
            # The answer to a save may have been lost, and the same request sent again.
            if (
                id is None
                and namesake.name == name
                and self.store.word_list(owner, namesake.id) == (namesake, text)
            ):
                return _saved(namesake)
            raise ValueError(f"You have a list called {quote(name)} already. Choose another name.")
        # A merge can leave more than the limit, and those stay editable.
        if len(others) == len(saved) >= MAX_LISTS:
            raise ValueError(f"You can keep {MAX_LISTS} lists at most. Delete one first.")
        kept = WordList(list_id, name, len(entries))
        self.store.put_word_list(owner, kept, text)
        return _saved(kept)

    @operation("GET", "/lists/{id}")
    def show_list(self, key: str, id: ListId) -> WholeList:
        found = self.store.word_list(self.access.owner(key), id)
        if found is None:
            raise NotFound("There is no such list.")
        kept, entries = found
        return {"id": kept.id, "name": kept.name, "entries": stored_entries(entries)}

    @operation("DELETE", "/lists/{id}")
    def remove_list(self, key: str, id: ListId) -> Done:
        self.store.delete_word_list(self.access.owner(key), id)
        return {}


def _saved(kept: WordList) -> SavedList:
    return {"id": kept.id, "name": kept.name, "size": kept.size}


def _read(data: bytes, filename: str, choices: dict[str, Any]) -> Json:
    # Imported on use: the offline app fetches the readers only when a list is read.
    from tenfold.wordlists import read

    return read(data, filename, **choices).preview()


def stored_entries(text: str) -> list[Json]:
    with suppress(ValueError):
        if isinstance(entries := json.loads(text), list):
            return entries
    raise Damaged("This list is damaged, and can't be opened. Delete it, and add it again.")


def checked_entries(entries: object) -> list[Json]:
    return [_entry(item) for item in checks.items(entries, "A list", 1, MAX_ENTRIES)]


def _entry(item: object) -> Json:
    given = checks.fields(item, "An entry", ("text", "category", "clue"))
    text, category, clue = given.get("text"), given.get("category"), given.get("clue")
    if not (isinstance(text, str) and isinstance(category, str | None) and isinstance(clue, str | None)):
        raise ValueError("An entry's text, category and clue must be text.")
    try:
        text, category, clue = make_entry(text, category, clue, shortest=1)
    except ValueError as error:
        raise ValueError(f"{quote(text)} can't be in a list: {error}") from None
    return {"text": text, "category": category, **({"clue": clue} if clue else {})}
