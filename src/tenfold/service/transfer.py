"""All that a player has, as a file that travels between servers and the offline app.

The file is lines of JSON, called parts. Each stands alone, so that no request grows with a player's history.
"""

import json
import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NotRequired, TypedDict, TypeVar

from tenfold.core import checks
from tenfold.core.errors import quote
from tenfold.core.game import Json
from tenfold.core.record import Record
from tenfold.match import records
from tenfold.match.catalog import Offload
from tenfold.match.errors import NotAllowed, TooNew
from tenfold.match.frames import summary
from tenfold.match.match import Entry
from tenfold.match.setup import read_name
from tenfold.match.shapes import Summary
from tenfold.service import keys
from tenfold.service.access import Access
from tenfold.service.crews.page import CrewPages
from tenfold.service.errors import Conflict, Damaged, NotFound
from tenfold.service.lists import MAX_LIST_NAME_LENGTH, MAX_LISTS, checked_entries, stored_entries
from tenfold.service.operations import LARGE, operation
from tenfold.service.storage import Listed, Store, Table, WordList
from tenfold.service.tables import OpenTable, Tables

T = TypeVar("T")

VERSION = 1
ITEMS_IN_A_PART = 25
#: A part takes no further item once it has this many characters.
_FULL = 500_000


class Packed(TypedDict):
    part: str
    #: How many items this part passed over: running games, challenges' entries, and anything damaged.
    left_out: int
    #: The ``after`` of the next part, if there is one.
    more: NotRequired[str]


class Unpacked(TypedDict):
    games: int
    lists: int
    skipped: list[str]


@dataclass
class Transfers:
    store: Store
    tables: Tables
    access: Access
    crew_pages: CrewPages
    offload: Offload

    @operation("POST", "/everything/export", slow=True)
    def export_all(self, key: str, after: str | None = None, running: bool = False) -> Packed:
        """A running game that counts goes only if ``running`` is true, and then counts no more."""
        owner = self.access.owner(key)
        things: dict[str, Listed | WordList] = {
            **{f"game-{listed.id}": listed for listed in self.tables.repair(self.store.tables(owner))},
            **{f"list-{kept.id}": kept for kept in self.store.word_lists(owner)},
        }
        waiting = sorted(name for name in things if name > (after or ""))
        packed: dict[str, list[Json]] = {"games": [], "lists": []}
        done = size = left_out = 0
        while done < min(len(waiting), ITEMS_IN_A_PART) and size < _FULL:
            thing, done = things[waiting[done]], done + 1
            if isinstance(thing, WordList):
                shelf, item = "lists", self._pack_list(owner, thing)
                left_out += not item
            else:
                shelf, item = "games", self._pack_game(thing, running)
                left_out += not (item or thing.hidden)
            if item:
                length = len(json.dumps(item))
                if size and size + length > _FULL:
                    done -= 1
                    break
                packed[shelf].append(item)
                size += length
        whole: Json = {"tenfold": VERSION, **packed}
        if after is None and self.store.profiles:
            kept = self.store.profiles.profile(owner)
            whole["profile"] = {"name": kept.name, "boat": kept.boat}
        if after is None and (crews := self.crew_pages.exported(owner)):
            whole["crews"] = crews
        answer: Packed = {"part": json.dumps(whole, separators=(",", ":")), "left_out": left_out}
        if done < len(waiting):
            answer["more"] = waiting[done - 1]
        return answer

    @operation("POST", "/everything/import", size=LARGE, slow=True)
    def import_all(self, key: str, part: str) -> Unpacked:
        """Add what the player lacks. Nothing of theirs is replaced, so a part can be sent again."""
        owner = self.access.owner(key)
        had = {
            (listed.summary.get("origin") or listed.id, listed.finished)
            for listed in self.tables.repair(self.store.tables(owner))
        }
        games, lists, (name, boat), skipped = self.offload(_unpack, part)
        added: Unpacked = {"games": 0, "lists": 0, "skipped": skipped}
        for title, entries in lists:
            if len(self.store.word_lists(owner)) >= MAX_LISTS:
                skipped.append(f"The list {quote(title)}: you can keep {MAX_LISTS} lists at most.")
                continue
            kept = WordList(keys.new_id(owner, title, entries), title, len(json.loads(entries)))
            added["lists"] += adopt_list(self.store, owner, kept, entries)
        for setup, log, told, seat, hidden, updated in games:
            origin, over = told["origin"], told["status"] == "over"
            if (origin, over) in had or (origin, True) in had:
                continue
            # Never the id in the file, which might be one that another table is about to need.
            table_id = keys.new_id(owner, "import", origin, told["status"])
            try:
                self.store.add_table(Table(table_id, None, setup), log, told, {owner: seat}, updated)
            except Conflict:
                continue
            if hidden:
                self.store.hide(table_id, owner)
            added["games"] += 1
        if profiles := self.store.profiles:
            mine = profiles.profile(owner)
            profiles.edit(owner, mine.name or name, mine.boat or boat)
        return added

    def _pack_list(self, owner: str, word_list: WordList) -> Json | None:
        found = self.store.word_list(owner, word_list.id)
        try:
            return {"name": word_list.name, "entries": stored_entries(found[1] if found else "")}
        except Damaged:
            return None

    def _pack_game(self, listed: Listed, take_running: bool) -> Json | None:
        told = listed.summary
        item: Json = {}
        if not listed.finished and (listed.hidden or (told["counted"] and not take_running)):
            return None

        def write(table: OpenTable) -> None:
            match = table.match
            record = json.loads(records.export(match, listed.seat))
            item.update(record=record, counted=match.counted, imported=match.setup.imported)

        try:
            self.tables.change(listed.id, write)
        except (NotAllowed, NotFound, TooNew):
            return None
        origin = told.get("origin") or listed.id
        return {"origin": origin, "updated": listed.updated, "hidden": listed.hidden, **item}


def adopt_list(store: Store, owner: str, word_list: WordList, entries: str) -> bool:
    """Keep a list once, with a number after a name that is taken. True if the owner lacked it."""
    found = store.word_list(owner, word_list.id)
    is_here = found is not None and found[1] == entries
    if found:
        word_list = found[0] if is_here else word_list._replace(id=keys.new_id())
    taken = {other.name.casefold(): other for other in store.word_lists(owner) if other.id != word_list.id}
    name, number = word_list.name, 1
    while other := taken.get(name.casefold()):
        if store.word_list(owner, other.id) == (other, entries):
            store.delete_word_list(owner, word_list.id)
            return False
        number += 1
        name = f"{word_list.name[: MAX_LIST_NAME_LENGTH - 6]} ({number})"
    if not is_here or name != word_list.name:
        store.put_word_list(owner, word_list._replace(name=name), entries)
    return not is_here


#: Its setup, log and summary, the player's seat, whether it is off their list, and when it last changed.
_Game = tuple[str, Sequence[Entry], Summary, int, bool, float]


def _unpack(
    part: str,
) -> tuple[list[_Game], list[tuple[str, str]], tuple[str | None, str | None], list[str]]:
    """Check a part and replay its games. A damaged item costs only itself."""
    try:
        given = json.loads(part.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        given = None
    if not isinstance(given, dict) or type(given.get("tenfold")) is not int:
        raise ValueError("This is not a file of everything from Tenfold, or it is damaged.")
    if given["tenfold"] > VERSION:
        raise ValueError("This file is from a newer Tenfold. Upgrade to open it.")
    skipped: list[str] = []

    def each(shelf: str, what: str, read: Callable[[object], T]) -> list[T]:
        found = []
        for item in checks.items(given.get(shelf, []), f"The {shelf}", 0, ITEMS_IN_A_PART):
            try:
                found.append(read(item))
            except ValueError as error:
                skipped.append(f"{what}: {error}")
        return found

    profile = checks.fields(given.get("profile", {}), "The profile", ("name", "boat"))
    name, boat = profile.get("name"), profile.get("boat")
    looks = (
        None if name is None else read_name(name, ()),
        None if boat is None else checks.line(boat, "A boat's paint", 40),
    )
    return each("games", "A game", _read_game), each("lists", "A list", _read_list), looks, skipped


def _read_game(item: object) -> _Game:
    given = checks.fields(item, "It", ("origin", "updated", "hidden", "record", "counted", "imported"))
    counted, imported, hidden = (
        checks.flag(given.get(key), key) for key in ("counted", "imported", "hidden")
    )
    updated = given.get("updated")
    if not isinstance(updated, int | float) or not 0 <= updated < math.inf:
        raise ValueError(f"Its date must be a number of seconds, not {quote(updated)}.")
    text = json.dumps(given.get("record"))
    match = records.load(text)
    seat = match.host
    origin = keys.read_id(given.get("origin"), "game")
    records.bring_home(match, Record.parse(text), origin, counted=counted, imported=imported)
    return match.setup.text(), match.unsaved, summary(match), seat, hidden, min(updated, time.time())


def _read_list(item: object) -> tuple[str, str]:
    given = checks.fields(item, "It", ("name", "entries"))
    name = checks.line(given.get("name"), "Its name", MAX_LIST_NAME_LENGTH)
    return name, json.dumps(checked_entries(given.get("entries")), separators=(",", ":"))
