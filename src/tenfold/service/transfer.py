"""All that a player has, as a file that travels between servers and the offline app.

The file is lines of JSON, called parts. Each stands alone, so that no request grows with a player's history.
"""

import copy
import json
import math
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Literal, NamedTuple, NotRequired, TypedDict, TypeVar

from tenfold.core import checks
from tenfold.core.errors import quote
from tenfold.core.game import Json
from tenfold.core.messages import _, joined
from tenfold.core.record import Record
from tenfold.match import records
from tenfold.match.catalog import Offload
from tenfold.match.errors import NotAllowed
from tenfold.match.frames import summary
from tenfold.match.match import Entry
from tenfold.match.setup import read_name
from tenfold.match.shapes import Summary
from tenfold.service import keys
from tenfold.service.arguments import line
from tenfold.service.challenges import title_of
from tenfold.service.crews.page import CrewPages
from tenfold.service.errors import Conflict, Damaged
from tenfold.service.lists import MAX_LIST_NAME_LENGTH, MAX_LISTS, checked_entries, stored_entries
from tenfold.service.operations import LARGE, operation
from tenfold.service.storage import Listed, Store, Table, WordList
from tenfold.service.tables import OpenTable, Tables
from tenfold.words.entries import MAX_ENTRIES
from tenfold.words.languages import language_tag

T = TypeVar("T")

VERSION = 1
ITEMS_IN_A_PART = 25
#: A part takes no further item once it has this many characters.
_FULL = 500_000
#: A longer list goes in pieces. However long its clues, a piece then fits in a request.
ENTRIES_IN_A_PIECE = 5_000
#: A game on a word list holds the whole list, so its part is larger than the request that saved the list.
MAX_PART_BYTES = 2 * LARGE

_LeftOut = Literal["unfinished", "sealed", "damaged"]


class Packed(TypedDict):
    part: str
    #: How many items this part passed over, which is the sum of the next three.
    left_out: int
    unfinished: int
    #: Finished games of challenges that are still open. Only their results are in the file.
    sealed: int
    #: Or too large for a record.
    damaged: int
    #: The ``after`` of the next part, if there is one.
    more: NotRequired[str]


class Unpacked(TypedDict):
    games: int
    lists: int
    skipped: list[str]


class _Item(NamedTuple):
    content: Json | None = None
    #: The part's key that it goes under.
    section: str = "games"
    missing: _LeftOut | None = None


class _Piece(NamedTuple):
    """A word list, or some of a long one's entries."""

    #: Its size is the piece's. Its id is the one by which Study knew it where it came from, or empty.
    word_list: WordList
    entries: str
    start: int
    #: The whole list's length, and a digest of its entries.
    of: int
    digest: str


@dataclass
class Transfers:
    store: Store
    tables: Tables
    crew_pages: CrewPages
    offload: Offload

    @operation("POST", "/everything/export", slow=True)
    def export_all(
        self, owner: str, after: Annotated[str, line("after", 200)] | None = None, running: bool = False
    ) -> Packed:
        """A running game that counts goes only if ``running`` is true, and then counts no more."""
        whole: Json = {"tenfold": VERSION, "games": [], "lists": []}
        left_out: Counter[_LeftOut] = Counter()
        size, reached, more = 0, "", False
        for done, (place, pack) in enumerate(self._items(owner, after or "", running)):
            if more := done == ITEMS_IN_A_PART or size >= _FULL:
                break
            item, section, missing = pack()
            length = len(_text(item)) if item else 0
            if more := size > 0 and size + length > _FULL:
                break
            if item:
                whole.setdefault(section, []).append(item)
            left_out.update([missing] if missing else [])
            size, reached = size + length, place
        if after is None and self.store.profiles:
            kept = self.store.profiles.profile(owner)
            whole["profile"] = {"name": kept.name, "boat": kept.boat}
        if after is None and (crews := self.crew_pages.exported(owner)):
            whole["crews"] = crews
        answer: Packed = {
            "part": _text(whole),
            "left_out": left_out.total(),
            "unfinished": left_out["unfinished"],
            "sealed": left_out["sealed"],
            "damaged": left_out["damaged"],
        }
        if more:
            answer["more"] = reached
        return answer

    @operation("POST", "/everything/import", size=MAX_PART_BYTES, slow=True)
    def import_all(self, owner: str, part: str) -> Unpacked:
        """Add what the player lacks. Nothing of theirs is replaced, so a part can be sent again."""
        games, lists, (name, boat), skipped = self.offload(_unpack, part)
        copies = self.store.copies(owner, {told["origin"] for __, __, told, *__ in games})
        had = {(it.summary.get("origin") or it.id, it.finished) for it in self.tables.repair(copies)}
        added: Unpacked = {"games": 0, "lists": 0, "skipped": skipped}
        for piece in lists:
            try:
                added["lists"] += self._add_list(owner, piece)
            except ValueError as error:
                skipped.append(
                    _("The list {value}: {cause}", value=quote(piece.word_list.name), cause=str(error))
                )
        for setup, log, told, seat, hidden, updated in games:
            origin, over = told["origin"], told["status"] == "over"
            if (origin, over) in had or (origin, True) in had:
                continue
            # Never the id in the file, which might be one that another table is about to need.
            table_id = keys.new_id(owner, "import", origin, told["status"])
            # An earlier copy may have been moved to somebody else.
            while (
                self.store.profiles
                and self.store.table(table_id)
                and self.store.seat(table_id, owner) is None
            ):
                table_id = keys.new_id(owner, table_id)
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

    def _items(self, owner: str, after: str, running: bool) -> Iterator[tuple[str, Callable[[], _Item]]]:
        """Where each item after a place is, and how to pack it: games by id, then the pieces of lists."""
        while after < "list-":
            games = self.store.tables_after(owner, after.removeprefix("game-"), ITEMS_IN_A_PART + 1)
            for listed in games:
                yield f"game-{listed.id}", partial(self._pack_game, listed, running)
            after = f"game-{games[-1].id}" if games else "list-"
        for kept in sorted(self.store.word_lists(owner)):
            for start in range(0, max(kept.size, 1), ENTRIES_IN_A_PIECE):
                if (place := f"list-{kept.id}-{start:06}") > after:
                    yield place, partial(self._pack_list, owner, kept, start)

    def _pack_list(self, owner: str, word_list: WordList, start: int) -> _Item:
        __, text = self.store.word_list(owner, word_list.id) or (None, "")
        try:
            entries = stored_entries(text)
        except Damaged:
            return _Item(missing="damaged")
        item: Json = {"name": word_list.name, "entries": entries[start : start + ENTRIES_IN_A_PIECE]}
        item["origin"] = word_list.id
        if word_list.language or word_list.accents:
            item |= {"language": word_list.language, "accents": word_list.accents}
        if len(entries) > ENTRIES_IN_A_PIECE:
            item["piece"] = {"start": start, "of": len(entries), "list": keys.new_id(text)}
        return _Item(item, "lists")

    def _pack_game(self, stored: Listed, take_running: bool) -> _Item:
        listed = next(iter(self.tables.repair([stored])), None)

        def write(table: OpenTable) -> _Item:
            match = table.match
            if match.setup.challenge and match.game.over:
                challenge = self.store.challenges and self.store.challenges.challenge(match.setup.challenge)
                if challenge and not (challenge.closed or challenge.is_practice):
                    # A record would show the deal to those who have yet to play it.
                    result = {"title": title_of(challenge), "game": told["game"], "result": told["headline"]}
                    return _Item({**result, "updated": stored.updated}, "challenges", "sealed")
                match = copy.copy(match)
                match.setup = replace(match.setup, challenge=None)
            item = {
                "origin": told.get("origin") or stored.id,
                "updated": stored.updated,
                "hidden": stored.hidden,
            }
            record = json.loads(records.export(match, stored.seat))
            return _Item(
                {**item, "record": record, "counted": match.counted, "imported": match.setup.imported}
            )

        if stored.hidden and not (listed and listed.finished):
            return _Item()
        if listed is None:
            return _Item(missing="damaged")
        told = listed.summary
        if not listed.finished and told["counted"] and not take_running:
            return _Item(missing="unfinished")
        try:
            return self.tables.change(listed.id, write)
        except NotAllowed:
            return _Item(missing="unfinished")
        except ValueError:
            return _Item(missing="damaged")

    def _add_list(self, owner: str, piece: _Piece) -> bool:
        """True if it begins a list that the owner lacked."""
        given, mine = piece.word_list, self.store.word_lists(owner)
        alike = (self.store.word_list(owner, kept.id) for kept in mine if kept.size == piece.of)
        # An earlier import may have put a number after its name.
        stem = given.name[: MAX_LIST_NAME_LENGTH - 6].casefold()
        for kept, text in filter(None, alike):
            is_namesake = kept.id == given.id or kept.name.casefold().startswith(stem)
            if is_namesake and keys.new_id(text) == piece.digest:
                _copy_language(self.store, owner, kept, text, given)
                return False
        list_id = keys.new_id(owner, given.name, piece.digest)
        begun, text = self.store.word_list(owner, list_id) or (None, "")
        # Once it is whole it takes its old id, and so keeps its progress under any name.
        is_free = piece.start + given.size == piece.of and given.id not in [kept.id for kept in mine]
        new_id = given.id if given.id and is_free else list_id
        if begun and begun.size == piece.start:
            whole = begun._replace(id=new_id, size=begun.size + given.size)
            self.store.put_word_list(owner, whole, f"{text[:-1]},{piece.entries[1:]}")
            if new_id != list_id:
                self.store.delete_word_list(owner, list_id)
        elif piece.start > (begun.size if begun else 0):
            raise ValueError(_("An earlier piece of it is missing."))
        if begun or piece.start:
            return False
        if len(mine) >= MAX_LISTS:
            raise ValueError(_("You can keep {most} lists at most.", most=MAX_LISTS))
        return adopt_list(self.store, owner, given._replace(id=new_id), piece.entries)


def _text(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def _copy_language(store: Store, owner: str, kept: WordList, entries: str, twin: WordList) -> None:
    """Of two copies of a list only one is kept, and the other may be the one that names its language."""
    if not (kept.language or kept.accents) and (twin.language or twin.accents):
        store.put_word_list(owner, kept._replace(language=twin.language, accents=twin.accents), entries)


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
            _copy_language(store, owner, other, entries, word_list)
            store.delete_word_list(owner, word_list.id)
            return False
        number += 1
        name = f"{word_list.name[: MAX_LIST_NAME_LENGTH - 6]} ({number})"
    if not is_here or name != word_list.name:
        store.put_word_list(owner, word_list._replace(name=name), entries)
    return not is_here


#: Its setup, log and summary, the player's seat, whether it is off their list, and when it last changed.
_Game = tuple[str, Sequence[Entry], Summary, int, bool, float]


def _unpack(part: str) -> tuple[list[_Game], list[_Piece], tuple[str | None, str | None], list[str]]:
    """Check a part and replay its games. A damaged item costs only itself."""
    try:
        given = json.loads(part.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        given = None
    if not isinstance(given, dict) or type(given.get("tenfold")) is not int:
        raise ValueError(_("This is not a file of everything from Tenfold, or it is damaged."))
    if given["tenfold"] > VERSION:
        raise ValueError(_("This file is from a newer Tenfold. Upgrade to open it."))
    skipped: list[str] = []

    def each(section: str, what: str, read: Callable[[object], T]) -> list[T]:
        found = []
        for item in checks.items(given.get(section, []), section, 0, ITEMS_IN_A_PART):
            try:
                found.append(read(item))
            except ValueError as error:
                skipped.append(joined([what, str(error)], ": "))
        return found

    profile = checks.fields(given.get("profile", {}), "profile", ("name", "boat"))
    name = None if profile.get("name") is None else read_name(profile["name"], ())
    boat = None if profile.get("boat") is None else checks.line(profile["boat"], "boat", 40)
    return (
        each("games", _("A game"), _read_game),
        each("lists", _("A list"), _read_list),
        (name, boat),
        skipped,
    )


def _read_game(item: object) -> _Game:
    given = checks.fields(item, "games", ("origin", "updated", "hidden", "record", "counted", "imported"))
    counted, imported, hidden = (
        checks.flag(given.get(key), key) for key in ("counted", "imported", "hidden")
    )
    updated = given.get("updated")
    if not isinstance(updated, int | float) or not 0 <= updated < math.inf:
        raise ValueError(_("Its date must be a number of seconds, not {value}.", value=quote(updated)))
    text = _text(given.get("record"))
    match = records.load(text)
    seat = match.host
    origin = keys.read_id(given.get("origin"), "game")
    records.bring_home(match, Record.parse(text), origin, counted=counted, imported=imported)
    return match.setup.text(), match.unsaved, summary(match), seat, hidden, min(updated, time.time())


def _read_list(item: object) -> _Piece:
    given = checks.fields(item, "lists", ("name", "entries", "origin", "piece", "language", "accents"))
    name = checks.line(given.get("name"), _("A name"), MAX_LIST_NAME_LENGTH)
    entries = checked_entries(given.get("entries"))
    text, size = json.dumps(entries, separators=(",", ":")), len(entries)
    language = None if given.get("language") is None else language_tag(given["language"])
    accents = checks.flag(given.get("accents", False), "accents")
    origin = keys.read_id(given["origin"], "list") if "origin" in given else ""
    whole = {"start": 0, "of": size, "list": keys.new_id(text)}
    piece = checks.fields(given.get("piece", whole), "piece", whole)
    total = checks.whole_number(piece.get("of"), "of", size, MAX_ENTRIES)
    start = checks.whole_number(piece.get("start"), "start", 0, total - size)
    digest = keys.read_id(piece.get("list"), "list")
    return _Piece(WordList(origin, name, size, language, accents), text, start, total, digest)
