"""The entries of a word list."""

import re
import unicodedata
from typing import NamedTuple

from tenfold.core.checks import line
from tenfold.core.messages import _
from tenfold.words.graphemes import visible
from tenfold.words.guesses import usual
from tenfold.words.letters import APOSTROPHES, letters, unplaced

MAX_ENTRIES = 50_000
MIN_LETTERS = 2
MAX_LETTERS = 24
MAX_CATEGORY_LENGTH = 60
MAX_CLUE_LENGTH = 200
MAX_OTHER_ANSWERS = 8

# A letter may be several code points. This bound keeps every entry short enough to type as a move.
_MAX_CODE_POINTS = 150
_TOO_LONG = _("It is too long: an entry has {n} letters at most.", n=MAX_LETTERS)
_ENTRY, _CATEGORY, _CLUE = _("An entry"), _("A category"), _("A clue")
_APOSTROPHE = re.compile(f"[{APOSTROPHES}]")
#: Latin, Greek and Cyrillic words in which each letter is one code point. A long list is mostly these.
_SIMPLE = re.compile("{0}+(?: {0}+)*".format("[0-9A-Za-zÀ-ÖØ-öø-ıĴ-ľŁ-ňŊ-žΑ-ΡΣ-ώЀ-џ]"))
#: Punctuation that is part of the spelling: C# is not C.
_SPELLING = "'#%@&"


class Entry(NamedTuple):
    text: str
    category: str | None = None
    #: A definition, translation or hint.
    clue: str | None = None


def make_entry(
    text: object, category: object = None, clue: object = None, shortest: int = MIN_LETTERS
) -> Entry:
    """Tidy a word or phrase, or raise a ValueError that tells a player why it cannot be played."""
    if isinstance(text, str) and text.isascii() and text.isalnum():
        tidy, size = text, len(text)
    elif isinstance(text, str) and _SIMPLE.fullmatch(text):
        tidy, size = text, len(text) - text.count(" ")
    else:
        if isinstance(text, str) and len(text := visible(text)) > _MAX_CODE_POINTS:
            raise ValueError(_TOO_LONG)
        tidy = unicodedata.normalize("NFC", line(text, _ENTRY, _MAX_CODE_POINTS))
        size = sum(map(str.isalnum, tidy)) if tidy.isascii() else len(letters(tidy))
    if size > MAX_LETTERS or len(tidy) > _MAX_CODE_POINTS:
        raise ValueError(_TOO_LONG)
    if not size:
        raise ValueError(_("An entry needs a letter or a digit."))
    if size < shortest:
        raise ValueError(_("It is too short: an entry needs {n} letters or digits.", n=shortest))
    return Entry(tidy, _note(category, _CATEGORY, MAX_CATEGORY_LENGTH), _note(clue, _CLUE, MAX_CLUE_LENGTH))


def _note(value: object, what: str, limit: int) -> str | None:
    if isinstance(value, str):
        value = unicodedata.normalize("NFC", visible(value)) or None
    return None if value is None else line(value, what, limit)


def entry_key(text: str) -> str:
    """Entries with equal keys are duplicates. Accents and apostrophes count; case and spacing do not."""
    return spelling_key(usual(text))


def spelling_key(text: str) -> str:
    """Like :func:`entry_key`, but hoà and hòa differ."""
    if text.isascii() and text.isalnum():
        return text.lower()
    if _SIMPLE.fullmatch(text):
        return unplaced(text).replace(" ", "")
    text = _APOSTROPHE.sub("'", unplaced(text))
    return "".join(char for char in text if char in _SPELLING or unicodedata.category(char)[0] not in "PZC")
