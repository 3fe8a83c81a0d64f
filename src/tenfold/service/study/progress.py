"""What a player's sittings say of each word, as a tally. A deck is a list, asked in one direction."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from tenfold.core.game import Json
from tenfold.core.tally import Shelf, Tally
from tenfold.service.storage import Listed
from tenfold.words.entries import entry_key

#: The name of this tally in a ledger.
TALLY = "study"
#: The worst first.
GRADES = ("missed", "helped", "known")


class Studied(NamedTuple):
    #: Of the latest sitting, and when that was.
    way: Json
    when: float
    #: By each word's key: when it was asked, in seconds since 1970, and its place in ``GRADES``.
    reviews: dict[str, list[tuple[int, int]]]
    #: By key, where the list is not the player's own and so can't be looked up.
    entries: dict[str, Json]


def count(tally: Tally, listed: Listed) -> None:
    """A class's sittings count too. An imported record may be anybody's."""
    outcome = listed.summary.get("outcome") or {}
    if not outcome.get("studied") or listed.summary.get("imported"):
        return
    way, when = outcome["study"], listed.updated
    deck = "\t".join([way.get("list", ""), way.get("title", ""), "clue" if way.get("ask") == "clue" else ""])
    tally.note(Shelf(deck, 1), when, [way, when])
    for word in outcome["studied"]:
        card = f"{deck}\n{entry_key(word['text'])}"
        tally.sets[card].add(int(when) * len(GRADES) + GRADES.index(word["grade"]))
        if "list" not in way:
            tally.note(Shelf(card, 1), when, {name: its for name, its in word.items() if name != "grade"})


def studied(tally: Tally) -> Iterator[Studied]:
    decks = defaultdict(list)
    for card in tally.sets:
        deck, _, key = card.partition("\n")
        decks[deck].append((card, key))
    for deck, cards in decks.items():
        ((way, when),) = tally.latest(Shelf(deck, 1))
        reviews = {key: [divmod(told, len(GRADES)) for told in tally.sets[card]] for card, key in cards}
        entries = {} if "list" in way else {key: tally.latest(Shelf(card, 1))[0] for card, key in cards}
        yield Studied(way, when, reviews, entries)
