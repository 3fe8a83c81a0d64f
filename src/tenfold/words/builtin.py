"""The built-in word lists, one for each language. Here, as in a game's options, English is None.

A record names the edition that it was dealt from, so a released edition never changes, not even in
its order. A better list is a new edition.

The lists other than English are ``lists/LANGUAGE-EDITION.txt``, read when first wanted. Each paragraph is
a category's name and then its entries. They are model-written and model-labelled. No entry has ß or œ,
since a tile of a built-in word takes one typed letter.
"""

from functools import cache
from importlib.resources import files

from tenfold.core.checks import one_of
from tenfold.core.errors import quote
from tenfold.core.messages import _, joined
from tenfold.words import edition1
from tenfold.words.entries import Entry

#: The edition that new games use.
EDITION = 1
#: Each language's own name, by its code.
LANGUAGES = {"en": "English", "es": "Español", "de": "Deutsch", "fr": "Français", "pt-BR": "Português"}

_ENGLISH = {1: edition1.CATEGORIES}


def checked_language(value: object) -> str | None:
    return None if value in (None, "en") else one_of(value, "language", LANGUAGES)


def daily_name(day: object, language: str | None) -> str:
    """What tells one daily from another. It is the daily's seed, so it never changes."""
    return f"{language} daily {day}" if language else f"daily {day}"


def titled(title: str, language: str | None) -> str:
    """A result's title, which says what language its words were in."""
    return joined([title, LANGUAGES[language]], " · ") if language else title


def entries(edition: int = EDITION, language: str | None = None) -> tuple[Entry, ...]:
    """Every entry of an edition, always in the same order."""
    if type(edition) is not int or edition not in _ENGLISH:
        raise ValueError(
            _("This version of Tenfold has no edition {edition} of the word list.", edition=quote(edition))
        )
    return _entries(edition, checked_language(language))


@cache
def _entries(edition: int, language: str | None) -> tuple[Entry, ...]:
    categories = _read(f"{language}-{edition}.txt") if language else _ENGLISH[edition]
    return tuple(
        Entry(text.strip(), category) for category, texts in categories.items() for text in texts.split(",")
    )


def _read(name: str) -> dict[str, str]:
    paragraphs = files(__package__).joinpath("lists", name).read_text("utf-8").split("\n\n")
    return dict(paragraph.split("\n", 1) for paragraph in paragraphs)
