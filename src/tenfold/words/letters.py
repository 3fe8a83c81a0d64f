"""Letters: which characters are letters, how each may be typed, and what script they belong to.

A letter's *key* is what is left of it without case, accents or a choice of form: É is e, ß is ss, ネ is ね.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from tenfold.words.graphemes import ACCENT, characters

#: Two keys that one letter may stand for: ß, æ, œ, and an umlaut, å or ø that is spelt out.
DIGRAPHS = frozenset({"ss", "ae", "oe", "ue", "aa"})
APOSTROPHES = "'’‘`´′׳ʹʻʼʽʾʿ"
RIGHT_TO_LEFT = frozenset({"arabic", "hebrew", "syriac", "thaana", "nko", "adlam"})
#: Only alphabets are here. In other scripts a letter is a consonant, a syllable or a word.
VOWELS = {
    "latin": "aeiouəɛɔ",
    "greek": "αεηιουω",
    "cyrillic": "аеиоуыэюяієїәөүұ",
    "armenian": "աեէըիոօ",
    "georgian": "აეიოუ",
}
#: The keys of each alphabet's usual letters, the commonest first.
ALPHABETS = {
    "latin": "eartoinslchpudmgbfkywvxzjq",
    "greek": "αοιετσνηυρπκμλωδγχθφβξζψ",
    "cyrillic": "оаеинтсрвлкмдпуяыьгзбчйхжшюцщэфъ",
    "hebrew": "יוהמלראתבשנעדחקפכסגטצז",
    "arabic": "اليمونرهتبعدسفكقحجشطصخزثضغذظ",
}
_LATIN_ORDERS = {
    "es": "aeorinlctsmpdubgvhfjzqyxkw",
    "de": "earnstlhiucokmbgfpdwzvjyqx",
    "fr": "eariontlucspmdghbvfqyxzjkw",
    "pt-BR": "aoreicntlsmudphbgvfzqjxkwy",
}

#: More code points than any real conjunct has. It bounds the ways in which a guess can be read.
_LONGEST_KEY = 12
#: Letters that are written differently at the end of a word.
_FINALS = str.maketrans("ςךםןףץ", "σכמנפצ")
#: Accented or joined letters that Unicode does not take apart.
_MARKED = {**dict(zip("øłđðħŧı", "olddhti", strict=True)), "æ": "ae", "œ": "oe", "ß": "ss"}
_KEYS = {
    **_MARKED,
    # Persian and Urdu keyboards have their own kaf, yeh and heh, and Arabic's two dots are often left off.
    **dict(zip("کیىةەہ", "كييههه", strict=True)),
    **{chr(katakana): chr(katakana - 0x60) for katakana in range(0x30A1, 0x30F7)},
    # Letters in their own right: мой is not мои. Thai and Lao "am" would come apart into two characters.
    **{letter: letter for letter in "йўї\u0e33\u0eb3"},
    # Apostrophes that are classed as letters, and Arabic's stretching stroke.
    **dict.fromkeys(APOSTROPHES + "\u0640", ""),
}
_SPELT_OUT = {"ä": "ae", "ö": "oe", "ü": "ue", "å": "aa", "ø": "oe", "&": "and"}
_ALL_VOWELS = frozenset("".join(VOWELS.values()))
_SCRIPTS = {"hiragana": "kana", "katakana": "kana", "cjk": "han", "ideographic": "han"}
_ACCENTED = re.compile(f"{ACCENT.pattern}|[{''.join(_MARKED)}]")


def lower(text: str) -> str:
    """Small letters, with Turkish İ as i."""
    return unicodedata.normalize("NFC", text.replace("İ", "i").lower())


def unplaced(text: str) -> str:
    """Letters without the capitals and final forms that would tell where they stand."""
    return lower(text).translate(_FINALS)


def cells(text: str) -> list[str]:
    """The characters of a text, with ligatures such as ﬁ taken apart into their letters."""
    if text.isascii():
        return list(text)
    found: list[str] = []
    for cell in characters(unicodedata.normalize("NFC", text)):
        joined = cell[0].isalnum() and not key(cell)
        found += characters(unicodedata.normalize("NFKC", cell)) if joined else [cell]
    return found


def letters(text: str) -> list[str]:
    """The letters and digits of a text, as it spells them."""
    return [cell for cell in cells(text) if key(cell)]


@lru_cache(maxsize=8192)
def key(cell: str) -> str:
    """A letter's key. It is empty for spaces, punctuation and pictures."""
    if not cell[0].isalnum():
        return ""
    # Composed again, so that half-width kana meet their voicing marks.
    folded = unicodedata.normalize("NFC", "".join(map(_fold, cell)))
    return folded if is_key(folded) else ""


@lru_cache(maxsize=8192)
def is_key(text: str) -> bool:
    """Whether this part of a folded text could be the key of one letter."""
    return text in DIGRAPHS or (
        text[:1].isalnum() and len(text) <= _LONGEST_KEY and len(characters(text)) == 1
    )


def _fold(char: str) -> str:
    char = unplaced(char)
    if char in _KEYS:
        return _KEYS[char]
    if char.isdecimal():
        return str(int(char))
    if (plain := ACCENT.sub("", unicodedata.normalize("NFKD", char))) != char:
        return "".join(map(_fold, plain))
    return "" if unicodedata.category(char[0])[0] in "PZC" else char


def spelt_out(cell: str) -> str:
    """A character as it is typed on a keyboard that lacks it: ue for ü. Most are just their key."""
    return _SPELT_OUT.get(lower(cell)) or key(cell)


def base(letter: str) -> str:
    """The bare letter that is called to find this one: e for É, क for कि."""
    return key(letter)[:1]


def accents(cell: str) -> list[str]:
    return _ACCENTED.findall(unicodedata.normalize("NFD", lower(cell)))


def is_vowel(letter: str, language: str | None = None) -> bool:
    """French counts y among its vowels."""
    return base(letter) in _ALL_VOWELS or (language == "fr" and base(letter) == "y")


def alphabet(script: str, language: str | None = None) -> str:
    """The keys of the usual letters, the commonest first. It is empty for a script with no alphabet."""
    return _LATIN_ORDERS[language] if language and script == "latin" else ALPHABETS.get(script, "")


def script_of(word: Sequence[str]) -> str:
    """The script of most of these letters, such as "latin" or "kana". Without any, it is "digits"."""
    names = (unicodedata.name(base(letter), "other") for letter in word if base(letter).isalpha())
    firsts = (re.split("[ -]", name)[0].lower() for name in names)
    counts = Counter(_SCRIPTS.get(first, first) for first in firsts)
    return max(counts, key=counts.__getitem__, default="digits")
