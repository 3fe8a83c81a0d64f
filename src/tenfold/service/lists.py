"""Requests about a player's own word lists."""

import json
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any, TypedDict

from tenfold.core import checks
from tenfold.core.errors import quote
from tenfold.core.messages import _
from tenfold.match.catalog import Offload
from tenfold.service.arguments import ListId, line
from tenfold.service.errors import Damaged, NotFound
from tenfold.service.keys import new_id
from tenfold.service.operations import LARGE, operation
from tenfold.service.storage import Store, WordList
from tenfold.words.entries import MAX_ENTRIES, MAX_OTHER_ANSWERS, make_entry
from tenfold.words.languages import language_tag
from tenfold.words.shapes import ListEntry, ListReading, list_entry

MAX_LISTS = 100
MAX_LIST_NAME_LENGTH = 60
#: A saved list of more characters than this takes long enough to check that it is offloaded.
LONG_LIST = 50_000

ListName = Annotated[str, line(_("A name"), MAX_LIST_NAME_LENGTH)]
Entries = Annotated[list[ListEntry], lambda given: checked_entries(given)]
LanguageTag = Annotated[str, language_tag]


class SavedList(TypedDict):
    id: str
    name: str
    size: int


class SavedLists(TypedDict):
    lists: list[SavedList]


class WholeList(TypedDict):
    id: str
    name: str
    entries: list[ListEntry]
    #: The language of the words, such as "es".
    language: str | None
    #: Whether an answer must have its accents.
    accents: bool


@dataclass
class Lists:
    store: Store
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
        separator: str | None = None,
        card_separator: str | None = None,
    ) -> ListReading:
        """Read a pasted or uploaded list, with the choices of ``wordlists.read``. Nothing is kept."""
        layout = {"encoding": encoding, "header": header, "word": word, "clue": clue, "category": category}
        kept = {"all_words": all_words, "keep_title": keep_title, "keep_headings": keep_headings}
        splits = {"separator": separator, "card_separator": card_separator}
        reading: ListReading = self.offload(_read, data, filename, layout | kept | splits)
        return reading

    @operation("GET", "/lists")
    def lists(self, owner: str) -> SavedLists:
        found = sorted(self.store.word_lists(owner), key=lambda kept: kept.name.casefold())
        return {"lists": [_saved(kept) for kept in found]}

    @operation("POST", "/lists", size=LARGE)
    def save_list(
        self,
        owner: str,
        name: ListName,
        entries: Entries,
        id: ListId | None = None,
        language: LanguageTag | None = None,
        accents: bool = False,
    ) -> SavedList:
        list_id = id or new_id()
        text = json.dumps(entries, separators=(",", ":"))
        kept = WordList(list_id, name, len(entries), language, accents)
        saved = self.store.word_lists(owner)
        others = [other for other in saved if other.id != list_id]
        if namesake := next((other for other in others if other.name.casefold() == name.casefold()), None):
            # The answer to a save may have been lost, and the same request sent again.
            again = kept._replace(id=namesake.id), text
            if id is None and self.store.word_list(owner, namesake.id) == again:
                return _saved(namesake)
            raise ValueError(
                _("You have a list called {name} already. Choose another name.", name=quote(name))
            )
        # A merge can leave more than the limit, and those stay editable.
        if len(others) == len(saved) >= MAX_LISTS:
            raise ValueError(_("You can keep {most} lists at most. Delete one first.", most=MAX_LISTS))
        self.store.put_word_list(owner, kept, text)
        return _saved(kept)

    @operation("GET", "/lists/{id}")
    def show_list(self, owner: str, id: ListId) -> WholeList:
        kept, entries = saved_list(self.store, owner, id)
        return {
            "id": kept.id,
            "name": kept.name,
            "entries": stored_entries(entries),
            "language": kept.language,
            "accents": kept.accents,
        }

    @operation("DELETE", "/lists/{id}")
    def remove_list(self, owner: str, id: ListId) -> None:
        self.store.delete_word_list(owner, id)


def saved_list(store: Store, owner: str, list_id: str) -> tuple[WordList, str]:
    if (found := store.word_list(owner, list_id)) is None:
        raise NotFound(_("There is no such list."))
    return found


def _saved(kept: WordList) -> SavedList:
    return {"id": kept.id, "name": kept.name, "size": kept.size}


def _read(data: bytes, filename: str, choices: dict[str, Any]) -> ListReading:
    # Imported on use: the offline app fetches the readers only when a list is read.
    from tenfold.wordlists import read

    return read(data, filename, **choices).preview()


def stored_entries(text: str) -> list[Any]:
    with suppress(ValueError):
        if isinstance(entries := json.loads(text), list):
            return entries
    raise Damaged(_("This list is damaged, and can't be opened. Delete it, and add it again."))


def checked_entries(entries: object) -> list[ListEntry]:
    return [_entry(item) for item in checks.items(entries, _("The word list"), 1, MAX_ENTRIES)]


def _entry(item: object) -> ListEntry:
    given = checks.fields(item, _("An entry"), ("text", "category", "clue", "also"))
    text, category, clue = given.get("text"), given.get("category"), given.get("clue")
    if not (isinstance(text, str) and isinstance(category, str | None) and isinstance(clue, str | None)):
        raise ValueError(_("An entry's text, category and clue must be text."))
    try:
        entry = make_entry(text, category, clue, shortest=1)
        others = checks.items(given.get("also") or (), _("The list of other answers"), 0, MAX_OTHER_ANSWERS)
        also = [make_entry(other, shortest=1).text for other in others]
    except ValueError as error:
        raise ValueError(_("{word} can't be in a list: {why}", word=quote(text), why=str(error))) from None
    return list_entry(entry.text, entry.category, entry.clue, also)
