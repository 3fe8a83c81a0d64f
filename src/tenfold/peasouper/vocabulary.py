"""The words that a computer knows. It is never told which were dealt, nor what is on a player's own list."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache, partial
from importlib.resources import files
from itertools import count, product
from math import log
from string import ascii_lowercase

from tenfold.peasouper.fits import may_hold, refusal
from tenfold.peasouper.sign import Sign
from tenfold.words import builtin
from tenfold.words.guesses import plain
from tenfold.words.letters import base

Shape = tuple[int, ...]


def candidates(sign: Sign, share: float = 1.0) -> list[str]:
    """The words that fit the signboard, as plain letters, for someone who knows this share of the words."""
    if sign.script != "latin":
        return []
    known = _built_in(sign.language)[sign.category] if sign.built_in else _everyday(sign.language)
    shaped = known.get(_shape("".join(cell if isinstance(cell, str) else "x" for cell in sign.layout)), ())
    # Each tile is asked about a letter once, since asking again for each word would take too long.
    holds = cache(partial(may_hold, sign))
    adrift, fogged = Counter(map(base, sign.adrift)), sign.fogged
    tried = {plain(wrong.text) for wrong in sign.wrong}
    return [
        word
        for word in shaped
        # A checksum, so that a smaller vocabulary is a fixed part of each larger one.
        if zlib.crc32(word.encode()) < share * 2**32
        and all(map(holds, count(), word))
        and word not in tried
        and (not adrift or adrift <= Counter(word[place] for place in fogged))
    ]


def sound_out(sign: Sign) -> str | None:
    """The spelling that fits and reads most like the language. It tries every letter on each fogged tile."""
    fogged = len(sign.fogged)
    choices = dict.fromkeys([*sign.adrift, *ascii_lowercase * (sign.script == "latin")])
    spellings = [sign.spell(letters) for letters in product(choices, repeat=fogged)]
    spellings.sort(key=partial(_fluency, _letter_runs(sign.language)), reverse=True)
    return next((text for text in spellings if refusal(sign, text) is None), None)


def _shape(text: str) -> Shape:
    """The length of each run of letters."""
    return tuple(map(len, "".join(char if char.isalnum() else " " for char in text).split()))


def _by_shape(texts: Sequence[str]) -> dict[Shape, list[str]]:
    shapes = defaultdict(list)
    for text in texts:
        shapes[_shape(text)].append(plain(text))
    return dict(shapes)


@cache
def _built_in(language: str | None) -> dict[str | None, dict[Shape, list[str]]]:
    texts = defaultdict(list)
    for entry in builtin.entries(language=language):
        texts[entry.category].append(entry.text)
    return {category: _by_shape(listed) for category, listed in texts.items()}


@cache
def _all_words(language: str | None) -> list[str]:
    if language:
        return [entry.text.lower() for entry in builtin.entries(language=language)]
    lines = files(__package__).joinpath("everyday.txt").read_text("ascii").splitlines()
    everyday = {word for line in lines if not line.startswith("#") for word in line.split()}
    return sorted(everyday | {entry.text.lower() for entry in builtin.entries()})


@cache
def _everyday(language: str | None) -> dict[Shape, list[str]]:
    return _by_shape(_all_words(language))


def _fluency(runs: Counter[str], text: str) -> float:
    padded = f" {text.lower()} "
    return sum(log(runs[padded[start : start + 3]] + 0.1) for start in range(len(text)))


@cache
def _letter_runs(language: str | None) -> Counter[str]:
    text = " ".join(_all_words(language))
    return Counter(text[start : start + 3] for start in range(len(text)))
