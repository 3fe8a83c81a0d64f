"""A player's decks: their own lists as they are today, and the words that others have set them."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from tenfold.core.game import Json
from tenfold.core.tally import Tally
from tenfold.service import keys
from tenfold.service.errors import Damaged
from tenfold.service.lists import stored_entries
from tenfold.service.storage import Store, WordList
from tenfold.service.study.progress import studied
from tenfold.service.study.schedule import Memory, memory
from tenfold.words.entries import entry_key

#: Nobody can delete the words that they were set, so those stop being due when left for so many days.
LAPSE = 14


@dataclass
class Deck:
    store: Store
    owner: str
    zone: int
    id: str
    backwards: bool
    own: WordList | None
    #: Of the latest sitting.
    way: Json = field(default_factory=dict)
    reviews: defaultdict[str, list[tuple[int, int]]] = field(default_factory=lambda: defaultdict(list))
    given: dict[str, Json] = field(default_factory=dict)
    #: Whether it is neither the player's own nor open practice in one of their classes.
    lapses: bool = False

    @property
    def title(self) -> str:
        return self.own.name if self.own else self.way.get("title", "")

    @cached_property
    def entries(self) -> dict[str, Json]:
        """By key, in the list's order."""
        found = self.own and self.store.word_list(self.owner, self.own.id)
        return (
            {entry_key(entry["text"]): entry for entry in stored_entries(found[1])} if found else self.given
        )

    @cached_property
    def memories(self) -> dict[str, Memory]:
        """Of the words that have been asked, and are still on the list."""
        try:
            return {key: memory(told, self.zone) for key, told in self.reviews.items() if key in self.entries}
        except Damaged:
            # Starting a sitting on the list reports it, and the other decks go on.
            return {}

    def due(self, today: int) -> list[str]:
        """The longest overdue first."""
        earliest = today - LAPSE if self.lapses else 0
        found = [key for key, its in self.memories.items() if earliest <= its.due <= today]
        return sorted(found, key=lambda key: self.memories[key].due)

    def queue(self, today: int) -> list[str]:
        """Every word, in the order of need: the due, the new, and then the rest with today's last."""
        known, due = self.memories, dict.fromkeys(self.due(today))
        rest = [key for key in known if key not in due]
        rest.sort(key=lambda key: (known[key].asked >= today and max(self.reviews[key])[0], known[key].due))
        return [*due, *(key for key in self.entries if key not in known), *rest]


def decks_of(store: Store, owner: str, tally: Tally, zone: int) -> list[Deck]:
    """Each own list in both directions, and whatever else has been studied. A deleted list has none."""
    lists = store.word_lists(owner)
    # Of two copies of a list a merge or an import keeps one, so the other's sittings go by its name.
    by_id, by_name = {kept.id: kept for kept in lists}, {kept.name: kept for kept in lists}
    decks = {
        (kept.id, backwards): Deck(store, owner, zone, kept.id, backwards, kept)
        for kept in lists
        for backwards in (False, True)
    }
    for way, _, reviews, entries in sorted(studied(tally), key=lambda its: its.when):
        own = (by_id.get(way["list"]) or by_name.get(way.get("title", ""))) if "list" in way else None
        if "list" in way and not own:
            continue
        place = own.id if own else keys.new_id("deck", way.get("title", "")), way.get("ask") == "clue"
        deck = decks.setdefault(place, Deck(store, owner, zone, *place, None))
        deck.way = way
        deck.given |= entries
        for key, told in reviews.items():
            deck.reviews[key] += told
    return list(decks.values())
