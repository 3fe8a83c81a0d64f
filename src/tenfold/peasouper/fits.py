"""Free refusals. They are judged from the signboard alone, so they tell nothing new."""

from collections.abc import Collection, Iterator
from itertools import takewhile

from tenfold.core.errors import quote
from tenfold.core.messages import _, _n
from tenfold.peasouper.sign import Sign
from tenfold.words.entries import spelling_key
from tenfold.words.guesses import plain, readings, spellings, usual
from tenfold.words.letters import DIGRAPHS, base, is_key, is_vowel, letters, spelt_out


def refusal(sign: Sign, guess: str) -> str | None:
    """Why a guess does not fit, or None if some way of reading it does.

    Ask first whether it is right: “Muetze” is the wrong length for five tiles, unless they are Mütze.
    """
    if any(_same(sign, guess, wrong.text) for wrong in sign.wrong):
        return _("{guess} has been guessed already.", guess=quote(guess))
    read = guess if sign.edition == 1 else usual(guess)
    # Two letters stand for a fogged tile only where the guess itself has one such as ß.
    pairs = DIGRAPHS if sign.edition == 1 else {way for cell in letters(read) for way in spellings(cell)}
    faults = [fault for reading in readings(read) for fault in _faults(sign, reading, pairs)]
    if None in faults:
        return None
    if faults:
        return _("{guess} doesn't fit: {why}.", guess=quote(guess), why=faults[0] or "")
    return _n(
        "{guess} has {n} letter, and the word has {tiles}.",
        "{guess} has {n} letters, and the word has {tiles}.",
        len(letters(read)),
        guess=quote(guess),
        tiles=len(sign.tiles),
    )


def may_hold(sign: Sign, place: int, letter: str) -> bool:
    """Whether one tile could be this bare letter, going by all but the driftwood."""
    return _fault(sign, place, letter) is None


def _same(sign: Sign, guess: str, other: str) -> bool:
    if sign.edition > 1:
        guess, other = usual(guess), usual(other)
    # On a player's own list an accent or an apostrophe may be all that was wrong.
    return plain(guess) == plain(other) and (sign.built_in or spelling_key(guess) == spelling_key(other))


def _faults(sign: Sign, reading: str, pairs: Collection[str]) -> list[str | None]:
    """Share a reading out among the tiles in every way that uses it up: the first fault of each, or None."""
    # A way is how much it has read, and the driftwood that it has yet to place.
    ways: dict[tuple[int, str], str | None] = {(0, "".join(map(base, sign.adrift))): None}
    for cell in sign.layout:
        before, ways = ways, {}
        for (start, adrift), fault in before.items():
            for piece in _pieces(sign, cell, reading[start:], pairs):
                fogged = isinstance(cell, int) and sign.tiles[cell] is None
                way = start + len(piece), adrift.replace(piece[0], "", 1) if fogged else adrift
                found = fault or (_fault(sign, cell, piece) if isinstance(cell, int) else None)
                if found is None or way not in ways:
                    ways[way] = found
    return [
        fault or (_unplaced(sign, adrift[0]) if adrift else None)
        for (end, adrift), fault in ways.items()
        if end == len(reading)
    ]


def _pieces(sign: Sign, cell: int | str, rest: str, pairs: Collection[str]) -> Iterator[str]:
    """The beginnings of ``rest`` that could stand for one character of the entry."""
    if isinstance(cell, str):
        yield from (piece for piece in dict.fromkeys(["", spelt_out(cell)]) if rest.startswith(piece))
        return
    longest = min(1, len(rest)) if sign.built_in else len(rest)
    pieces = takewhile(is_key, (rest[: size + 1] for size in range(longest)))
    yield from (
        piece
        for piece in pieces
        if piece not in DIGRAPHS or piece in pairs or piece in spellings(sign.tiles[cell] or " ")
    )


def _fault(sign: Sign, place: int, piece: str) -> str | None:
    tile = sign.tiles[place]
    if tile is not None:
        return None if piece in spellings(tile) else _("letter {n} is “{letter}”", n=place + 1, letter=tile)
    if piece[0] in sign.hailed:
        if any(tile and base(tile) == piece[0] for tile in sign.tiles):
            return _("the word has no more “{letter}”", letter=piece[0])
        return _("the word has no “{letter}”", letter=piece[0])
    if sign.vowels is not None and is_vowel(piece[0], sign.language) != (place in sign.vowels):
        if place in sign.vowels:
            return _("letter {n} is a vowel", n=place + 1)
        return _("letter {n} is not a vowel", n=place + 1)
    return None


def _unplaced(sign: Sign, letter: str) -> str:
    shown = next(adrift for adrift in sign.adrift if base(adrift) == letter)
    return _("it has no place in the fog for the “{letter}” that is adrift", letter=shown)
