"""The signboard: all that is public about the word in the fog."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from tenfold.core.messages import _c
from tenfold.words.letters import VOWELS

FACES = ("bow", "stern", "spot", "hail", "sound", "drift")
DIE_NAMES = {
    "bow": _c("a die", "Bow"),
    "stern": _c("a die", "Stern"),
    "spot": _c("a die", "Lamp"),
    "hail": _c("a die", "Hail"),
    "sound": _c("a die", "Sounding"),
    "drift": _c("a die", "Driftwood"),
}
TRAY_SIZE = 4


class Wrong(NamedTuple):
    seat: int
    text: str


@dataclass(frozen=True, slots=True)
class Sign:
    #: The entry's characters: a tile's number for a letter, and anything else as it is.
    layout: tuple[int | str, ...]
    #: None is fog.
    tiles: tuple[str | None, ...]
    script: str
    category: str | None
    #: Whether the word is from the built-in list, whose letters are a to z, with or without accents.
    built_in: bool
    has_clue: bool
    #: The clue, once someone has asked for it.
    clue: str | None = None
    #: The places of the fogged vowels, once sounded.
    vowels: tuple[int, ...] | None = None
    #: Letters that are among the fogged tiles, sorted so that their order tells nothing.
    adrift: tuple[str, ...] = ()
    #: Every letter that was called. No fogged tile holds one.
    hailed: tuple[str, ...] = ()
    missed: tuple[str, ...] = ()
    wrong: tuple[Wrong, ...] = ()
    #: Of the list: see ``options.OWN_EDITION``.
    edition: int = 1
    language: str | None = None

    @property
    def fogged(self) -> list[int]:
        return [place for place, tile in enumerate(self.tiles) if tile is None]

    @property
    def worth(self) -> int:
        """The points for a right guess. Asking for the clue halves those for the fog."""
        return 1 + self.tiles.count(None) // (1 if self.clue is None else 2)

    @property
    def can_ask(self) -> bool:
        return self.has_clue and self.clue is None and None in self.tiles

    @property
    def clue_cost(self) -> int:
        return self.worth - 1 - self.tiles.count(None) // 2 if self.can_ask else 0

    def shows(self, face: str) -> str:
        """The face that a die shows. One with nothing new to tell turns into a Lamp."""
        if face == "sound" and (self.vowels is not None or self.script not in VOWELS):
            return "spot"
        if face == "drift" and len(self.adrift) == self.tiles.count(None):
            return "spot"
        return face

    def spell(self, fog: Iterable[str] = ()) -> str:
        """The entry as it shows, with the letters of ``fog`` on the fogged tiles in turn."""
        letters = iter(fog)
        return "".join(
            cell if isinstance(cell, str) else self.tiles[cell] or next(letters) for cell in self.layout
        )
