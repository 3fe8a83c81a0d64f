"""The choices that start a game, checked once."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tenfold.core.checks import fields, flag, items, one_of, whole_number
from tenfold.core.days import calendar_date
from tenfold.core.errors import quote
from tenfold.core.game import Json
from tenfold.core.messages import _
from tenfold.eureka.entries import guess_key, make_entry
from tenfold.eureka.windows import Dice
from tenfold.words import builtin
from tenfold.words.entries import MAX_ENTRIES, Entry

#: The ways to guess that each choice of ``guessing`` allows.
WAYS = {"both": ("typed", "aloud"), "typed": ("typed",), "aloud": ("aloud",)}
DAILY_WORDS = 5
MAX_MATCH = 1000
MAX_ROLLS = 100_000


@dataclass(frozen=True, slots=True)
class Options:
    players: int
    words: tuple[Entry, ...]
    dice: tuple[Dice, ...]
    guessing: str
    entries: tuple[Entry, ...]
    categories: bool
    match: int | None
    daily: str | None
    edition: int
    language: str | None

    @property
    def own_list(self) -> bool:
        return bool(self.words or self.entries)

    def as_dict(self) -> Json:
        chosen = {
            "words": [entry.text for entry in self.words],
            "dice": [list(roll) for roll in self.dice],
            "entries": [{"text": entry.text, "category": entry.category} for entry in self.entries],
            "match": self.match,
            "daily": self.daily,
            "language": self.language,
        }
        return {
            "players": self.players,
            "guessing": self.guessing,
            "categories": self.categories,
            "edition": self.edition,
            **{name: value for name, value in chosen.items() if value},
        }


def checked(given: Mapping[str, Any]) -> Options:
    """``given`` has every field of Options. A bad value raises a ValueError that names it."""
    words, entries, dice, match, daily = map(given.get, ("words", "entries", "dice", "match", "daily"))
    if words is not None and entries is not None:
        raise ValueError(_("Give either words, to deal in order, or entries, to shuffle, but not both."))
    guessing = one_of(given["guessing"], "guessing", WAYS)
    if daily is not None:
        if given["players"] != 1:
            raise ValueError(_("The daily puzzle is for one player."))
        if words or entries or dice or given["categories"] is not True or match not in (None, DAILY_WORDS):
            raise ValueError(
                _(
                    "The daily puzzle is the same for everyone: its words, dice, categories and length "
                    "are fixed."
                )
            )
        guessing, match = "typed", DAILY_WORDS
    return Options(
        players=whole_number(given["players"], "players", 1, 2),
        words=() if words is None else _words(words),
        dice=() if dice is None else _dice(dice),
        guessing=guessing,
        entries=() if entries is None else _entries(entries),
        categories=flag(given["categories"], "categories"),
        match=None if match is None else whole_number(match, "match", 1, MAX_MATCH),
        daily=None if daily is None else calendar_date(daily).isoformat(),
        edition=builtin.EDITION if given["edition"] is None else _edition(given["edition"]),
        language=builtin.checked_language(given["language"]),
    )


def _edition(edition: object) -> int:
    if isinstance(edition, int) and edition > builtin.EDITION:
        raise ValueError(_("That edition of the word list is from a newer Tenfold. Upgrade to play it."))
    return whole_number(edition, "edition", 1, builtin.EDITION)


def _dice(rolls: object) -> tuple[Dice, ...]:
    pairs = (items(roll, "dice", 2, 2) for roll in items(rolls, "dice", 0, MAX_ROLLS))
    return tuple((whole_number(a, "dice", 1, 6), whole_number(b, "dice", 1, 6)) for a, b in pairs)


def _words(words: object) -> tuple[Entry, ...]:
    return tuple(_entry(text, None) for text in _listed(words))


def _entries(entries: object) -> tuple[Entry, ...]:
    distinct: dict[str, Entry] = {}
    for item in _listed(entries):
        if isinstance(item, Entry):
            entry = _entry(item.text, item.category)
        else:
            given = fields(item, "entries", (*Entry._fields, "also"))
            entry = _entry(given.get("text", ""), given.get("category"))
        distinct.setdefault(guess_key(entry.text), entry)
    return tuple(distinct.values())


def _listed(value: object) -> Sequence[object]:
    return items(value, _("The word list"), 1, MAX_ENTRIES)


def _entry(text: object, category: object) -> Entry:
    try:
        return make_entry(text, category)
    except ValueError as error:
        raise ValueError(
            _("The word list cannot hold {value}. {cause}", value=quote(text), cause=str(error))
        ) from None
