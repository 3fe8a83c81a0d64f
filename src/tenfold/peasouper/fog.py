"""What each die does to the signboard. ``word`` is always the hidden letters, one a tile."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count

from tenfold.peasouper.sign import Sign
from tenfold.words.entries import Entry
from tenfold.words.letters import base, cells, is_vowel, key, letters, script_of, unplaced

DRIFTWOOD = 2


def hide(entry: Entry, *, built_in: bool, language: str | None = None) -> Sign:
    word, numbers = letters(entry.text), count()
    return Sign(
        layout=tuple(next(numbers) if key(cell) else cell for cell in cells(entry.text)),
        tiles=(None,) * len(word),
        script=script_of(word),
        category=entry.category,
        built_in=built_in,
        has_clue=entry.clue is not None,
        language=language,
    )


def clear(sign: Sign, word: Sequence[str], places: Iterable[int]) -> Sign:
    tiles, adrift = list(sign.tiles), list(sign.adrift)
    for place in places:
        tiles[place] = word[place]
        # Nobody knows which tile a letter floated from, so any tile with that letter takes it back.
        if unplaced(word[place]) in adrift:
            adrift.remove(unplaced(word[place]))
    vowels = sign.vowels and tuple(place for place in sign.vowels if tiles[place] is None)
    return replace(sign, tiles=tuple(tiles), adrift=tuple(adrift), vowels=vowels)


def hail(sign: Sign, word: Sequence[str], letter: str) -> Sign:
    found = [place for place in sign.fogged if base(word[place]) == letter]
    missed = sign.missed if found else (*sign.missed, letter)
    return replace(clear(sign, word, found), hailed=(*sign.hailed, letter), missed=missed)


def sound(sign: Sign, word: Sequence[str]) -> Sign:
    vowels = tuple(place for place in sign.fogged if is_vowel(word[place], sign.language))
    return replace(sign, vowels=vowels)


def drift(sign: Sign, word: Sequence[str], order: Iterable[int]) -> Sign:
    afloat, risen = Counter(sign.adrift), []
    for letter in (unplaced(word[place]) for place in order if sign.tiles[place] is None):
        afloat[letter] -= 1
        if afloat[letter] < 0:
            risen.append(letter)
    return replace(sign, adrift=tuple(sorted([*sign.adrift, *risen[:DRIFTWOOD]])))
