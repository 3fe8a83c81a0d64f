"""What can hide behind the windows, and when a typed guess agrees with it."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from tenfold.core.checks import line

MAX_ENTRIES = 50_000
#: Ten windows, with two characters behind each at most.
MAX_CHARACTERS = 20
MAX_CATEGORY_LENGTH = 60
# A character may be several code points. This bound keeps every entry short enough to type as a move.
_MAX_CODE_POINTS = 150
_TOO_LONG = f"An entry is too long: the windows hold {MAX_CHARACTERS} characters at most."

# What pasting and right-to-left keyboards slip in unseen: soft hyphens, zero-width spaces, direction marks.
_UNSEEN = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_JOINER = "\u200d"
# Not marks by category, yet part of the character before: the joiners, Thai and Lao "am", half-width
# voicing marks, skin tones, and the vowels and finals of Hangul that has no composed form.
_EXTENDS = re.compile("[\u200c\u200d\u0e33\u0eb3\uff9e\uff9f\U0001f3fb-\U0001f3ff\u1160-\u11ff]")
# Signs that fuse the next consonant into a conjunct: Devanagari, Bengali, Gujarati, Odia, Telugu,
# Kannada, Malayalam, Myanmar and Khmer.
_VIRAMAS = frozenset("\u094d\u09cd\u0acd\u0b4d\u0c4d\u0ccd\u0d4d\u1039\u17d2")
_HALF_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]")

# Marks that writers leave off at will: the accents of Latin, Greek and Cyrillic, the vowel points of
# Hebrew and Arabic, and variation selectors. Any other mark is a letter: कम is not काम, nor かき かぎ.
_ACCENT = re.compile(
    "[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u0591-\u05c7\u0610-\u061a\u064b-\u065f\u0670\ufe00-\ufe0f]"
)
# What Unicode's decomposition gets wrong for a guess.
_SPELT_AS = {
    **dict(zip("øłđðħŧı", "olddhti", strict=True)),
    "æ": "ae",
    "œ": "oe",
    "&": "and",
    # Letters in their own right: мой is not мои.
    **{letter: letter for letter in "йўї"},
    # Signs that are read out: C# is not C.
    **{sign: sign for sign in "#%@"},
    # Apostrophes classed as letters, the minus sign as a hyphen, and Arabic's stretching stroke.
    **dict.fromkeys("ʹʻʼʽʾʿ−\u0640", ""),
}


class Entry(NamedTuple):
    text: str
    category: str | None


def make_entry(text: object, category: object = None) -> Entry:
    """Tidy a word or phrase, or raise a ValueError that tells a player why it cannot be played."""
    if isinstance(text, str):
        text = visible(text)
        if len(text) > _MAX_CODE_POINTS:
            raise ValueError(_TOO_LONG)
        text = unicodedata.normalize("NFC", text)
        if len(text) > MAX_CHARACTERS and len(characters(text)) > MAX_CHARACTERS:
            raise ValueError(_TOO_LONG)
    tidy = line(text, "An entry", _MAX_CODE_POINTS)
    if not any(char.isalnum() and _key_of(char) for char in tidy):
        raise ValueError("An entry needs a letter or a digit.")
    if category is None or (isinstance(category, str) and not category.strip()):
        return Entry(tidy, None)
    return Entry(tidy, unicodedata.normalize("NFC", line(category, "A category", MAX_CATEGORY_LENGTH)))


def visible(text: str) -> str:
    """The text as its writer saw it, with single spaces."""
    return " ".join(_UNSEEN.sub("", text).split())


def long_enough_unaided(entry: Entry) -> bool:
    """Whether a built-in entry is dealt with categories off, when short ones are too hard to tell apart."""
    return sum(map(str.isalpha, entry.text)) >= 8


def characters(text: str) -> list[str]:
    """Split text into what a reader sees as characters, so that no window parts a letter from its marks."""
    if text.isascii():
        return list(text)
    found: list[str] = []
    for char in text:
        if found and _continues(found[-1], char):
            found[-1] += char
        else:
            found.append(char)
    return found


def _continues(before: str, char: str) -> bool:
    category = unicodedata.category(char)
    if category[0] == "M" or _EXTENDS.match(char):
        return True
    if category == "Lo":
        return before.rstrip(_JOINER)[-1:] in _VIRAMAS
    return category == "So" and (
        before[-1] == _JOINER or bool(_HALF_FLAG.fullmatch(before) and _HALF_FLAG.match(char))
    )


def guess_key(text: str) -> str:
    """What is left of text without its case, accents, spaces and punctuation. Equal keys agree."""
    if text.isascii() and text.isalnum():
        return text.lower()
    # Composed again at the end, so that half-width kana and their voicing marks meet the usual spelling.
    return unicodedata.normalize("NFC", "".join(map(_key_of, unicodedata.normalize("NFC", text))))


@lru_cache(maxsize=8192)
def _key_of(char: str) -> str:
    if (folded := char.casefold()) in _SPELT_AS:
        return _SPELT_AS[folded]
    # Pictures and signs such as ™ go before they can decompose into letters.
    if unicodedata.category(char) in ("So", "Sk"):
        return ""
    # Folded last, or the Greek iota subscript would turn from an accent into a letter.
    if (plain := _ACCENT.sub("", unicodedata.normalize("NFKD", char)).casefold()) != char:
        return "".join(map(_key_of, plain))
    return "" if unicodedata.category(char)[0] in "PZC" else char
