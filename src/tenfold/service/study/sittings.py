"""Requests about studying: how each deck stands, and the next sitting."""

import re
from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated, Literal, TypedDict

from tenfold.core import checks
from tenfold.core.messages import _
from tenfold.match.catalog import USUAL_WORD_GAME
from tenfold.match.match import Match
from tenfold.match.setup import HUMAN, read_setup
from tenfold.peasouper.options import MAX_WORDS
from tenfold.service.arguments import ListId
from tenfold.service.classes.pupils import Pupils
from tenfold.service.errors import NotFound
from tenfold.service.ledger import Ledgers
from tenfold.service.opener import Opener
from tenfold.service.operations import operation
from tenfold.service.shapes import Opened
from tenfold.service.storage import Store
from tenfold.service.study.decks import Deck, decks_of
from tenfold.service.study.progress import TALLY

USUAL_WORDS = 10
_FARTHEST_ZONE = 16 * 60


def _zone(given: object) -> int:
    # A URL holds only text.
    number = int(given) if isinstance(given, str) and re.fullmatch("-?[0-9]{1,9}", given) else given
    return checks.whole_number(number, "zone", -_FARTHEST_ZONE, _FARTHEST_ZONE)


#: Minutes east of UTC.
Zone = Annotated[int, _zone]
Words = Annotated[int, lambda given: checks.whole_number(given, "words", 1, MAX_WORDS)]


class DeckCard(TypedDict):
    #: A list's id, if the list is the player's own.
    id: str
    own: bool
    title: str
    #: Whether clues are asked for, and not words.
    backwards: bool
    size: int
    #: How many words have been asked, and how many of those are learnt, and due.
    seen: int
    learnt: int
    due: int
    #: The date on which more are due.
    next: str | None


class StudyPage(TypedDict):
    due: int
    decks: list[DeckCard]


@dataclass
class Sittings:
    store: Store
    opener: Opener
    ledgers: Ledgers
    pupils: Pupils

    @operation("GET", "/study")
    def study(self, owner: str, today: date | None = None, zone: Zone = 0) -> StudyPage:
        """Those with most due come first. A list has a backwards deck once it has been asked that way."""
        day = (today or date.today()).toordinal()
        cards = [_card(deck, day) for deck in self._decks(owner, zone) if deck.reviews or not deck.backwards]
        cards.sort(key=lambda card: (-card["due"], card["title"].casefold(), card["backwards"]))
        return {"due": sum(card["due"] for card in cards), "decks": cards}

    @operation("POST", "/study", status=201, makes_table=True)
    def start_study(
        self,
        key: str,
        owner: str,
        deck: ListId | None = None,
        ask: Literal["word", "clue", "sound"] | None = None,
        words: Words = USUAL_WORDS,
        only_due: bool = False,
        tiles: bool | None = None,
        articles: bool | None = None,
        clue_language: str | None = None,
        today: date | None = None,
        zone: Zone = 0,
    ) -> Opened:
        """A sitting on the words that need it most. What is left out is as at the deck's last sitting.

        With no deck, it is on the due words of the deck that has most.
        """
        day = (today or date.today()).toordinal()
        decks = [each for each in self._decks(owner, zone) if deck in (None, each.id)]
        decks = [each for each in decks if ask is None or each.backwards == (ask == "clue")]
        if deck and not decks:
            raise NotFound(_("There is no such list."))
        chosen = max(decks, key=lambda each: len(each.due(day)), default=None)
        queue = chosen and (chosen.due(day) if only_due or not deck else chosen.queue(day))
        if not (chosen and queue):
            raise ValueError(_("No words are due."))
        wishes = {"ask": ask, "tiles": tiles, "articles": articles, "clue_language": clue_language}
        way = chosen.way | {name: wish for name, wish in wishes.items() if wish is not None} | {"test": False}
        if own := chosen.own:
            way |= {"list": own.id, "title": own.name, "language": own.language, "accents": own.accents}
        entries = [chosen.entries[word] for word in queue[:words]]
        if not chosen.own and (for_class := self.pupils.review(owner, way, entries)):
            return self.opener.reopen(key, for_class, 0)
        options = {"study": way, "entries": entries, "match": len(entries)}
        match = Match(
            read_setup({"game": USUAL_WORD_GAME, "seats": [HUMAN], "options": options, "hints": False})
        )
        match.setup = replace(match.setup, options=match.game.options())
        return self.opener.open(key, match)

    def _decks(self, owner: str, zone: int) -> list[Deck]:
        decks = decks_of(self.store, owner, self.ledgers.of(owner).tallies[TALLY], zone)
        if given := [deck for deck in decks if not deck.own]:
            practised = self.pupils.open_decks(owner)
            for deck in given:
                deck.lapses = (deck.title, deck.backwards) not in practised
        return decks


def _card(deck: Deck, today: int) -> DeckCard:
    memories = deck.memories.values()
    later = min((its.due for its in memories if its.due > today), default=None)
    return {
        "id": deck.id,
        "own": deck.own is not None,
        "title": deck.title,
        "backwards": deck.backwards,
        "size": deck.own.size if deck.own else len(deck.given),
        "seen": len(memories),
        "learnt": sum(its.learnt for its in memories),
        "due": len(deck.due(today)),
        "next": date.fromordinal(later).isoformat() if later else None,
    }
