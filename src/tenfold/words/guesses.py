"""When a typed guess agrees with an entry."""

import re
import unicodedata
from collections.abc import Iterable

from tenfold.words.letters import APOSTROPHES, accents, cells, key, spelt_out

#: Thai and Lao "am" typed as its ring and its tail, perhaps with a tone mark between them.
_AM = re.compile("([\u0e4d\u0ecd])([\u0e48-\u0e4b\u0ec8-\u0ecb]?)[\u0e32\u0eb2]")
#: A Vietnamese syllable that ends in oa, oe or uy takes its tone mark on either vowel.
_LATE_TONE = re.compile(r"(?:o[àáảãạèéẻẽẹ]|(?<!q)u[ỳýỷỹỵ])\b", re.IGNORECASE)


def usual(text: str, *, tones: bool = True) -> str:
    """One spelling for what is written in two ways: hòa for hoà. Only ``tones`` changes how it looks."""
    if text.isascii():
        return text
    text = unicodedata.normalize("NFC", text)
    text = _AM.sub(lambda am: am[2] + ("\u0e33" if am[1] == "\u0e4d" else "\u0eb3"), text)
    return _LATE_TONE.sub(_early_tone, text) if tones else text


def _early_tone(vowels: re.Match[str]) -> str:
    first, second, tone = list(unicodedata.normalize("NFD", vowels[0]))
    return unicodedata.normalize("NFC", first + tone + second)


def plain(text: str) -> str:
    """Text without its case, accents, spaces and punctuation."""
    if text.isascii() and text.isalnum():
        return text.lower()
    return "".join(map(key, cells(text)))


def readings(guess: str) -> list[str]:
    """The ways to read a guess: “Müller” may stand for Muller or for Mueller."""
    return list(dict.fromkeys([plain(guess), "".join(map(spelt_out, cells(guess)))]))


def spellings(cell: str) -> set[str]:
    """What a reading may hold for one character of an entry."""
    return {key(cell), spelt_out(cell)}


def agrees(guess: str, text: str, twins: Iterable[str] = ()) -> bool:
    """Whether the guess is this text.

    ``twins`` are the list's entries with the same plain letters. The marks that tell them apart count,
    so the guess must be nearer to this one than to any of them: “coté” is côté, not côte.
    """
    if not _spells(guess, text):
        return False
    typed, wanted = _marks(guess), _marks(text)
    rivals = (_marks(twin) for twin in twins if _spells(guess, twin))
    return all(len(typed ^ wanted) < len(typed ^ marks) for marks in rivals if marks != wanted)


def has_accents_of(guess: str, text: str) -> bool:
    return all(mark == "'" for _, mark in _marks(guess) ^ _marks(text))


def _spells(guess: str, text: str) -> bool:
    rests = set(readings(guess))
    for cell in cells(text):
        rests = {rest[len(way) :] for rest in rests for way in spellings(cell) if rest.startswith(way)}
    return "" in rests


def _marks(text: str) -> set[tuple[int, str]]:
    """Each accent and apostrophe, with its place in the plain text."""
    marks, place = set(), 0
    for cell in cells(text):
        marks |= {(place, mark) for mark in (["'"] if cell in APOSTROPHES else accents(cell))}
        place += len(key(cell))
    return marks
