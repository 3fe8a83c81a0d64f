"""Which die to use: the one that leaves the fewest words that fit, on average."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from tenfold.peasouper.sign import FACES, Sign
from tenfold.words.letters import ALPHABETS, alphabet, base, is_vowel

#: Longer lists of candidates are thinned to this many.
_SAMPLE = 120
#: What a clue does for a person's eye, in clear tiles. The first letter helps most.
FIRST_TILE, ADRIFT, SOUNDED_TILE = 1.5, 0.4, 0.1
#: Roughly the share of a word's tiles that the commonest letter takes, and how the next ones fall off.
_COMMONEST, _FALL = 0.125, 0.9


class Use(NamedTuple):
    """One way to use a die."""

    move: str
    #: How many of the candidates it leaves, on average.
    left: float
    #: How much it usually helps, in clear tiles. This settles ties, and all else when no word is known.
    help: float


def uses(sign: Sign, tray: Sequence[str], words: Sequence[str]) -> list[Use]:
    """Every sensible use of the tray, the best first. ``words`` are the candidates."""
    found = [weigh(sign, move, words) for move in _moves(sign, tray)]
    return sorted(found, key=lambda use: (use.left, -use.help))


def weigh(sign: Sign, move: str, words: Sequence[str]) -> Use:
    sample = words[:: len(words) // _SAMPLE + 1]
    if move == "drift":
        left = _left_by_drift(sign, sample)
    else:
        left = sum(size**2 for size in Counter(map(_outcome(sign, move), sample)).values())
    # Rounded, so that equal dice tie on every machine.
    return Use(move, round(left * len(words) / (len(sample) or 1) ** 2, 6), _help(sign, move))


def tile_of(sign: Sign, move: str) -> int | None:
    """The tile that a Bow, Stern or Lamp clears."""
    face, _, detail = move.partition(" ")
    if face == "spot":
        return int(detail)
    return {"bow": sign.fogged[0], "stern": sign.fogged[-1]}.get(face)


def _moves(sign: Sign, tray: Sequence[str]) -> Iterator[str]:
    for face in filter(tray.__contains__, FACES):
        if face == "spot":
            yield from (f"spot {place}" for place in sign.fogged)
        elif face == "hail":
            # With no alphabet to go by, the best hope is that a letter which shows comes again.
            seen = [base(letter) for letter in (*sign.adrift, *sign.tiles) if letter]
            usual = alphabet(sign.script, sign.language)
            fresh = [letter for letter in dict.fromkeys([*usual, *seen]) if letter not in sign.hailed]
            yield from (f"hail {letter}" for letter in fresh or [_any_letter(sign)])
        else:
            yield face


def _any_letter(sign: Sign) -> str:
    first = 0x4E00 if sign.script == "han" else 0x3042 if sign.script == "kana" else ord("0")
    letters = (base(chr(code)) for code in range(first, first + 1000))
    return next(letter for letter in letters if letter and letter not in sign.hailed)


def _outcome(sign: Sign, move: str) -> Callable[[str], object]:
    """What a move would show if a word were the answer."""
    place, fogged = tile_of(sign, move), sign.fogged
    if place is not None:
        return lambda word: word[place]
    if move == "sound":
        return lambda word: tuple(is_vowel(word[at], sign.language) for at in fogged)
    return lambda word: tuple(at for at in fogged if word[at] == move[-1])


def _left_by_drift(sign: Sign, words: Sequence[str]) -> float:
    """Summed over the words: how many share a pair of letters that might float up from it."""
    afloat, pairs = Counter(map(base, sign.adrift)), []
    for word in words:
        sunk = sorted((Counter(word[place] for place in sign.fogged) - afloat).elements())
        pairs.append(list(combinations(sunk, min(2, len(sunk)))))
    sharing = Counter(pair for possible in pairs for pair in set(possible))
    return sum(sum(map(sharing.__getitem__, possible)) / len(possible) for possible in pairs)


def _help(sign: Sign, move: str) -> float:
    fogged, place = sign.fogged, tile_of(sign, move)
    if place is not None:
        # A letter tells more the farther it is from those that show.
        gaps = [abs(place - other) for other, tile in enumerate(sign.tiles) if tile]
        return FIRST_TILE if place == 0 else 1 + min([*gaps, 4]) / 100 - place / 1000
    if move == "sound":
        return SOUNDED_TILE * len(fogged)
    if move == "drift":
        return ADRIFT * min(2, len(fogged) - len(sign.adrift))
    letter, usual = move[-1], alphabet(sign.script, sign.language)
    share = _COMMONEST * _FALL ** (usual.index(letter) if letter in usual else len(ALPHABETS["latin"]))
    places = len(fogged)
    if sign.vowels is not None:
        places, share = (
            (len(sign.vowels), share * 2.5)
            if is_vowel(letter, sign.language)
            else (places - len(sign.vowels), share * 1.6)
        )
    return places * share + (1 - ADRIFT) * [base(adrift) for adrift in sign.adrift].count(letter)
