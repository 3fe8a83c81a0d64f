"""What can hide behind the windows, and when a typed guess agrees with it.

Both differ from those of :mod:`tenfold.words`, and stored games replay only by these.
"""

import unicodedata
from functools import lru_cache

from tenfold.core.checks import line
from tenfold.core.messages import _
from tenfold.words.entries import MAX_CATEGORY_LENGTH, Entry
from tenfold.words.graphemes import ACCENT, characters, visible

#: Ten windows, with two characters behind each at most.
MAX_CHARACTERS = 20
# A character may be several code points. This bound keeps every entry short enough to type as a move.
_MAX_CODE_POINTS = 150
_TOO_LONG = _("An entry is too long: the windows hold {most} characters at most.", most=MAX_CHARACTERS)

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


def make_entry(text: object, category: object = None) -> Entry:
    """Tidy a word or phrase, or raise a ValueError that tells a player why it cannot be played."""
    if isinstance(text, str):
        text = visible(text)
        if len(text) > _MAX_CODE_POINTS:
            raise ValueError(_TOO_LONG)
        text = unicodedata.normalize("NFC", text)
        if len(text) > MAX_CHARACTERS and len(characters(text)) > MAX_CHARACTERS:
            raise ValueError(_TOO_LONG)
    tidy = line(text, _("An entry"), _MAX_CODE_POINTS)
    if not any(char.isalnum() and _key_of(char) for char in tidy):
        raise ValueError(_("An entry needs a letter or a digit."))
    if category is None or (isinstance(category, str) and not category.strip()):
        return Entry(tidy)
    return Entry(tidy, unicodedata.normalize("NFC", line(category, _("A category"), MAX_CATEGORY_LENGTH)))


def long_enough_unaided(entry: Entry) -> bool:
    """Whether a built-in entry is dealt with categories off, when short ones are too hard to tell apart."""
    return sum(map(str.isalpha, entry.text)) >= 8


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
    if (plain := ACCENT.sub("", unicodedata.normalize("NFKD", char)).casefold()) != char:
        return "".join(map(_key_of, plain))
    return "" if unicodedata.category(char)[0] in "PZC" else char
