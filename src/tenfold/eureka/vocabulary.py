"""What a computer player makes of the open windows. It knows words, never the one that was dealt."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from math import log, log2, prod
from operator import itemgetter
from string import ascii_lowercase
from typing import NamedTuple

from tenfold.eureka.entries import guess_key, long_enough_unaided
from tenfold.eureka.view import View
from tenfold.eureka.windows import WINDOWS, spread
from tenfold.words import builtin

#: How much of a player's own list a computer expects to find in its vocabulary, at best.
_OWN_LIST_OVERLAP = 0.25
#: Roughly how often an unknown word shows the same pane by chance: a blank, one letter, two letters.
_COINCIDENCE = (0.5, 0.12, 0.01)
#: Bits that a window tells about an unknown word. The outer ones are often blank.
_USUAL_BITS = (2.0, 2.6, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 2.6, 2.0)
_SAMPLE = 400
_BEAM = 8
_BLANK = "\0"


class Placing(NamedTuple):
    """One way that a known word can stand behind the windows."""

    panes: tuple[str, ...]
    text: str
    #: The chance of this placing, given the word.
    weight: float


class Vocabulary:
    """Words in every placing, indexed by what each window would show."""

    def __init__(self, texts: Sequence[str]) -> None:
        self.size = len(texts)
        self._placings = [placing for text in texts for placing in _placings(text)]
        self._showing: list[dict[str | None, list[Placing]]] = [{} for _ in WINDOWS]
        for placing in self._placings:
            for showing, pane in zip(self._showing, placing.panes, strict=True):
                showing.setdefault(pane, []).append(placing)

    def fitting(self, windows: Sequence[str | None]) -> list[Placing]:
        places = [place for place, pane in enumerate(windows) if pane is not None]
        if not places:
            return self._placings
        seen = itemgetter(*places)
        wanted = seen(windows)
        fewest = min((self._showing[place].get(windows[place], []) for place in places), key=len)
        return [placing for placing in fewest if seen(placing.panes) == wanted]


class Reading:
    """The words that fit the open windows, for someone who knows ``share`` of the built-in list."""

    def __init__(self, view: View, share: float) -> None:
        # From the opened windows alone, so that a spoken guess can be recalled after the answer is shown.
        self.windows = [
            pane.lower() if pane is not None and window in view.opened else None
            for window, pane in zip(WINDOWS, view.windows, strict=True)
        ]
        self._language = view.language
        category = None if view.own_list else view.category
        known = _known(view.language, category, view.categories or view.own_list, share)
        placings = known.fitting(self.windows)
        self._placings = placings
        self._words: defaultdict[str, float] = defaultdict(float)
        for _, text, weight in placings:
            self._words[text] += weight
        self._fitting = sum(self._words.values())
        unknown = known.size / (share * _OWN_LIST_OVERLAP if view.own_list else share) - known.size
        by_chance = prod(_COINCIDENCE[min(len(pane), 2)] for pane in self.windows if pane is not None)
        self._total = self._fitting + unknown * by_chance

    @property
    def confidence(self) -> float:
        """The chance that the best known word is the answer."""
        return max(self._words.values()) / self._total if self._words else 0.0

    @property
    def candidates(self) -> list[str]:
        """The known words that fit."""
        return list(self._words)

    def candidates_after(self, windows: Sequence[int]) -> float:
        """How many of them opening these windows leaves, on average."""
        seen = itemgetter(*map(WINDOWS.index, windows))
        chances: defaultdict[object, float] = defaultdict(float)
        left: defaultdict[object, set[str]] = defaultdict(set)
        for panes, text, weight in self._placings:
            chances[seen(panes)] += weight / self._fitting
            left[seen(panes)].add(text)
        return sum(chance * len(left[shown]) for shown, chance in chances.items())

    @property
    def letters_seen(self) -> int:
        return sum(len(pane.strip()) for pane in self.windows if pane)

    def unread(self) -> list[int]:
        """The places of the closed windows that could hold a letter: those not cut off by a blank."""
        letters = [place for place, pane in enumerate(self.windows) if pane]
        blanks = [place for place, pane in enumerate(self.windows) if pane == ""] if letters else []
        left = max((place for place in blanks if place < letters[0]), default=-1)
        right = min((place for place in blanks if place > letters[0]), default=len(WINDOWS))
        return [place for place in range(left + 1, right) if self.windows[place] is None]

    def guess(self) -> str:
        """The likeliest known word or, with none, the likeliest spelling."""
        return max(self._words, key=self._words.__getitem__) if self._words else self._sound_out()

    def bits(self, windows: Sequence[int]) -> float:
        """How much opening these windows is expected to tell."""
        unread = self.unread()
        places = [place for place in map(WINDOWS.index, windows) if place in unread]
        usual = sum(_USUAL_BITS[place] for place in places)
        if not places or not self._words:
            return usual
        shown: defaultdict[object, float] = defaultdict(float)
        seen = itemgetter(*places)
        for placing in self._placings[:: len(self._placings) // _SAMPLE + 1]:
            shown[seen(placing.panes)] += placing.weight
        familiar = self._fitting / self._total
        told = min(_entropy(list(shown.values())), _entropy(list(self._words.values())))
        return familiar * told + (1 - familiar) * usual

    def _sound_out(self) -> str:
        """Fill the closed windows with the letters that read most like the language, by beam search."""
        unread, runs = self.unread(), _letter_runs(self._language)
        beam = [(0.0, _BLANK * 2)]
        for place, pane in enumerate([*self.windows, ""]):
            choices = [*ascii_lowercase, " ", _BLANK] if place in unread else [pane or _BLANK]
            grown = [
                (score + _fluency(runs, text, more), text + more) for score, text in beam for more in choices
            ]
            beam = sorted(grown, reverse=True)[:_BEAM]
        spellings = (" ".join(text.replace(_BLANK, " ").split()) for _, text in beam)
        return next((text for text in spellings if guess_key(text)), "porthole")


def _entropy(weights: Sequence[float]) -> float:
    total = sum(weights)
    return -sum(weight * log2(weight / total) for weight in weights) / total


@cache
def _known(language: str | None, category: str | None, short_too: bool, share: float) -> Vocabulary:
    """The known words of a category, or of all."""
    texts = [
        entry.text.lower()
        for entry in builtin.entries(language=language)
        if category in (None, entry.category)
        and (short_too or long_enough_unaided(entry))
        # A checksum, so that a smaller vocabulary is a fixed part of each larger one.
        and zlib.crc32(entry.text.encode()) < share * 2**32
    ]
    return Vocabulary(texts)


@cache
def _placings(text: str) -> list[Placing]:
    layouts = list(_layouts(list(text)))
    return [Placing(panes, text, 1 / len(layouts)) for panes in layouts]


def _layouts(letters: list[str]) -> Iterator[tuple[str, ...]]:
    spare = len(WINDOWS) - len(letters)
    if spare >= 0:
        return (spread(letters, offset, ()) for offset in range(spare + 1))
    return (spread(letters, 0, doubled) for doubled in combinations(range(len(WINDOWS)), -spare))


def _fluency(runs: Counter[str], text: str, more: str) -> float:
    """The log of the chance that ``more`` follows ``text``, from the last two letters and the last one."""
    score = 0.0
    for letter in more:
        two, one = text[-2:], text[-1]
        # Blanks lie at the ends only.
        if one == _BLANK and (letter == _BLANK or text.strip(_BLANK)):
            score += 0.0 if letter == _BLANK else -99.0
        else:
            after_two, after_one = runs[two + letter] / (runs[two] + 1), runs[one + letter] / (runs[one] + 1)
            score += log(0.7 * after_two + 0.3 * after_one + 1e-4)
        text += letter
    return score


@cache
def _letter_runs(language: str | None) -> Counter[str]:
    """How often each run of one to three letters occurs in the built-in list."""
    entries = builtin.entries(language=language)
    text = "".join(_BLANK * 2 + entry.text.lower() for entry in entries) + _BLANK
    return Counter(text[start : start + size] for size in (1, 2, 3) for start in range(len(text)))
