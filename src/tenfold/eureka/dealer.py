"""All of a game's chance: which entry comes when, where it sits, and how the dice fall."""

from collections.abc import Sequence
from functools import cache

from tenfold.core.chance import Chance
from tenfold.core.days import calendar_date
from tenfold.eureka.entries import long_enough_unaided
from tenfold.eureka.options import DAILY_WORDS, Options
from tenfold.eureka.windows import WINDOWS, Dice, spread
from tenfold.words import builtin
from tenfold.words.entries import Entry
from tenfold.words.graphemes import characters


class Dealer:
    """Each answer depends on the options and the seed alone, so copies of a game share their dealer."""

    def __init__(self, options: Options, seed: str) -> None:
        self.options = options
        self.seed = seed
        self._list = (
            options.entries
            or options.words
            or _built_in(options.edition, options.language, options.categories)
        )
        # The days walk through one shuffle between them, so that a word does not come back next week.
        self._order_seed = "daily" if options.daily else seed
        self._first = calendar_date(options.daily).toordinal() * DAILY_WORDS if options.daily else 0
        self._latest: tuple[int, Sequence[Entry]] = (-1, ())

    def entry(self, word: int) -> Entry:
        """The entry for a word, counted from 1."""
        lap, place = divmod(self._first + word - 1, len(self._list))
        if self.options.words:
            return self._list[place]
        latest = self._latest
        if latest[0] != lap:
            latest = self._latest = (lap, self._order(lap))
        return latest[1][place]

    def _order(self, lap: int) -> list[Entry]:
        """One pass through the list, which never starts with the entry that ended the last."""
        if len(self._list) <= 2:
            lap = 0
        order = self._shuffle(lap)
        if lap and order[0] == self._shuffle(lap - 1)[-1]:
            order[0], order[1] = order[1], order[0]
        return order

    def _shuffle(self, lap: int) -> list[Entry]:
        return Chance(self._order_seed, "words", lap).shuffled(self._list)

    def panes(self, word: int, text: str) -> tuple[str, ...]:
        """What stands behind each window."""
        chance = Chance(self.seed, "windows", word)
        letters = characters(text)
        spare = len(WINDOWS) - len(letters)
        if spare >= 0:
            return spread(letters, chance.below(spare + 1), ())
        return spread(letters, 0, chance.shuffled(range(len(WINDOWS)))[:-spare])

    def dice(self, roll: int, word: int, turn: int) -> Dice:
        """The game's roll number ``roll``, which is the word's roll number ``turn``. All count from 1."""
        if roll <= len(self.options.dice):
            return self.options.dice[roll - 1]
        # In the daily puzzle everyone meets a word with the same dice, however long the last one took.
        chance = Chance(self.seed, "dice", *((word, turn) if self.options.daily else (roll,)))
        return chance.below(6) + 1, chance.below(6) + 1


@cache
def _built_in(edition: int, language: str | None, categories: bool) -> tuple[Entry, ...]:
    entries = builtin.entries(edition, language)
    return entries if categories else tuple(filter(long_enough_unaided, entries))
