"""All of a game's chance: which word comes when, how the dice fall, and which letters come loose."""

from collections import defaultdict
from dataclasses import replace
from functools import cache, cached_property

from tenfold.core.chance import Chance
from tenfold.core.days import calendar_date
from tenfold.peasouper import fog
from tenfold.peasouper.options import WORDS, Options
from tenfold.peasouper.sign import FACES, TRAY_SIZE, Sign
from tenfold.peasouper.study import Marker, Question, question
from tenfold.words import builtin
from tenfold.words.entries import Entry
from tenfold.words.guesses import agrees, plain, usual
from tenfold.words.letters import letters, lower

BUILT_IN_LETTERS = range(5, 15)
#: Letter tiles that are not in the word.
DECOYS = 2


class Dealer:
    """Each answer depends on the options and the seed alone, so copies of a game share their dealer."""

    def __init__(self, options: Options, seed: str) -> None:
        self.options = options
        self.seed = seed
        self.own_list = bool(options.words or options.entries)
        self._list = options.words or options.entries or built_in(options.edition, options.language)
        if options.categories:
            self._list = tuple(entry for entry in self._list if entry.category in options.categories)
        #: How many words the game has at most. A shuffled list is never dealt twice.
        self.length = options.limit if options.mode == "night" else options.match
        if not options.words:
            self.length = min(self.length or len(self._list), len(self._list))
        #: The words of a sitting, in the order of their first asking.
        self.questions: list[Question] = []
        self.marker: Marker | None = None
        if options.study:
            dealt = map(self.entry, range(1, (self.length or 0) + 1))
            self.questions = [
                question(entry, options.also.get(entry.text, ()), options.study) for entry in dealt
            ]
            self.marker = Marker(self.questions, options.study)

    def entry(self, word: int) -> Entry:
        """The entry for a word, counted from 1."""
        size = len(self._list)
        if self.options.words:
            return self._list[(word - 1) % size]
        if self.options.daily is None:
            return self._list[_draw(self._chance("words"), size, word - 1)]
        # The days walk through one shuffle between them, so that a word does not come back next week.
        lap, day = divmod(calendar_date(self.options.daily).toordinal(), size // WORDS)
        return self._list[_draw(Chance("daily", "daily words", lap), size, day * WORDS + word - 1)]

    def tray(self, roll: int, word: int, turn: int) -> tuple[str, ...]:
        """The game's tray number ``roll``, which is the word's tray number ``turn``. All count from 1."""
        if roll <= len(self.options.dice):
            return self.options.dice[roll - 1]
        # Everyone meets a word with the same dice, however long the last one took.
        chance = self._chance("tray", word, turn)
        return tuple(FACES[chance.below(len(FACES))] for _ in range(TRAY_SIZE))

    def loose(self, word: int, tiles: int, why: str) -> list[int]:
        """The order in which a word's tiles float up, or clear after wrong guesses."""
        return self._chance(why, word).shuffled(range(tiles))

    def is_right(self, guess: str, entry: Entry) -> bool:
        texts = map(self._spelt, (entry.text, *self.options.also.get(entry.text, ())))
        return any(
            agrees(self._spelt(guess), text, self._twins[plain(text)] if self.own_list else ())
            for text in texts
        )

    def sign(self, entry: Entry) -> Sign:
        """An entry's signboard, all in fog."""
        sign = fog.hide(entry, built_in=not self.own_list, language=self.options.language)
        if not self.own_list:
            return sign
        clue = entry.clue if self.options.study else None
        return replace(sign, edition=self.options.edition, clue=clue)

    def bank(self, word: int, entry: Entry) -> tuple[str, ...]:
        """An entry's letters and a few from the sitting's other words, jumbled."""
        chance, own = self._chance("bank", word), letters(lower(entry.text))
        others = {letter for asked in self.questions for letter in letters(lower(asked.shown.text))}
        return tuple(chance.shuffled([*own, *chance.shuffled(sorted(others - set(own)))[:DECOYS]]))

    def _chance(self, purpose: str, *numbers: int) -> Chance:
        # The daily has labels of its own, so its seed deals something else in any other game.
        return Chance(self.seed, f"daily {purpose}" if self.options.daily else purpose, *numbers)

    def _spelt(self, text: str) -> str:
        return text if self.options.edition == 1 else usual(text)

    @cached_property
    def _twins(self) -> dict[str, list[str]]:
        twins = defaultdict(list)
        for text in {self._spelt(entry.text) for entry in self._list}:
            twins[plain(text)].append(text)
        return twins


def _draw(chance: Chance, size: int, turn: int) -> int:
    """One place of a Fisher–Yates shuffle that goes no further, since a list may be long."""
    moved: dict[int, int] = {}
    for place in range(turn + 1):
        other = place + chance.below(size - place)
        moved[place], moved[other] = moved.get(other, other), moved.get(place, place)
    return moved[turn]


@cache
def built_in(edition: int, language: str | None = None) -> tuple[Entry, ...]:
    return tuple(e for e in builtin.entries(edition, language) if len(letters(e.text)) in BUILT_IN_LETTERS)
