"""What a player may know. Nothing is private in Peasouper, so every seat sees the same."""

from typing import Literal, NamedTuple

from tenfold.core.game import Json, plain
from tenfold.peasouper.fits import refusal
from tenfold.peasouper.sign import FACES, Sign
from tenfold.peasouper.study import Recall, Study
from tenfold.words.letters import ALPHABETS, RIGHT_TO_LEFT

Stage = Literal["play", "guess", "confirm", "next", "over"]
#: Called by typing or aloud; given up; dropped by a whole table; or guessed wrong with no oil.
How = Literal["typed", "spoken", "passed", "dropped", "dark"]


class Throw(NamedTuple):
    """A die that was used, and the position in which it was chosen."""

    seat: int
    move: str
    sign: Sign
    tray: tuple[str, ...]


class Result(NamedTuple):
    """A finished word."""

    word: int
    answer: str
    category: str | None
    clue: str | None
    #: Who called it, if anyone did.
    seat: int | None
    how: How
    points: int
    refill: int
    dice: tuple[str, ...]
    #: How many wrong guesses were made.
    wrong: int
    #: Whether the clue was asked for.
    asked: bool
    fogged: tuple[int, ...]
    #: In Study.
    recall: Recall | None = None

    def as_dict(self) -> Json:
        told = {**self._asdict(), "dice": list(self.dice), "fogged": list(self.fogged)}
        del told["recall"]
        return told | (self.recall.as_dict() if self.recall else {})


class Sitting(NamedTuple):
    """What Study adds to a view."""

    way: Study
    #: Of the answer, and of the clue.
    language: str | None
    clue_language: str | None
    #: The answer, to read aloud: once the word has ended, and before that only if its sound is the prompt.
    say: str | None
    #: The letter tiles, if the sitting has them.
    bank: tuple[str, ...]
    #: Whether this word has been asked before.
    again: bool
    #: Whether the word that has ended will be asked again.
    returns: bool
    #: "accents" or "article", if that is all that the last guess had wrong.
    slip: str | None
    #: How many different words the sitting has, and how many of them will not be asked again.
    words: int
    done: int

    def as_dict(self) -> Json:
        return {**self._asdict(), "way": self.way.as_dict(), "bank": list(self.bank)}


class View(NamedTuple):
    seat: int
    mode: str
    stage: Stage
    to_move: int | None
    #: The word's number, from 1, and how many there are. A night has no set number.
    word: int
    match: int | None
    sign: Sign
    #: The tiles that the last move cleared.
    cleared: tuple[int, ...]
    #: The tray's four places, as they were rolled. None is a used die.
    rolled: tuple[str | None, ...]
    #: How many trays the game has had.
    roll: int
    throws: tuple[Throw, ...]
    oil: int | None
    oil_max: int | None
    #: The oil that a right guess would give.
    refill: int | None
    spoken: bool
    daily: str | None
    answer: str | None
    scores: tuple[int, ...]
    solved: tuple[int, ...]
    winners: tuple[int, ...]
    last: Result | None
    #: Every word, once the game is over.
    results: tuple[Result, ...]
    share: str | None
    #: What a right guess scores.
    worth: int
    study: Sitting | None

    @property
    def slots(self) -> list[str | None]:
        return [face and self.sign.shows(face) for face in self.rolled]

    @property
    def tray(self) -> tuple[str, ...]:
        return tuple(face for face in self.slots if face)

    @property
    def can_throw(self) -> bool:
        return self.stage == "play" and self.oil != 0 and None in self.sign.tiles

    def fits(self, guess: str) -> bool:
        """Whether a guess fits the signboard. A wrong one that does not is an illegal move."""
        return refusal(self.sign, guess) is None

    def legal_moves(self) -> list[str]:
        """The moves of whoever is to move. Bare ``guess`` and ``hail`` stand for any word and letter."""
        if self.stage not in ("play", "guess"):
            return {"confirm": ["yes", "no"], "next": ["next"]}.get(self.stage, [])
        moves: list[str] = []
        for face in filter(self.tray.__contains__, FACES if self.can_throw else ()):
            moves += [f"spot {place}" for place in self.sign.fogged] if face == "spot" else [face]
        if self.sign.can_ask:
            moves.append("clue")
        if self.mode == "match" and self.can_throw:
            return moves
        return [*moves, "guess", *["reveal"] * self.spoken, "pass"]

    def as_dict(self) -> Json:
        sign, slots = self.sign, self.slots
        told = self._asdict()
        del told["sign"], told["rolled"], told["throws"]
        return told | {
            **{key: list(told[key]) for key in ("cleared", "scores", "solved", "winners")},
            "tiles": list(sign.tiles),
            "layout": list(sign.layout),
            "script": sign.script,
            "rtl": sign.script in RIGHT_TO_LEFT,
            "alphabet": sorted(ALPHABETS.get(sign.script, "")) or None,
            "category": sign.category,
            "vowels": plain(sign.vowels),
            "adrift": list(sign.adrift),
            "missed": list(sign.missed),
            "hailed": list(sign.hailed),
            "wrong": plain(sign.wrong),
            "has_clue": sign.has_clue,
            "clue": sign.clue,
            "clue_cost": sign.clue_cost,
            "own_list": not sign.built_in,
            "language": sign.language,
            "tray": [face for face in slots if face],
            "slots": slots,
            "turned": [slot for slot, face in enumerate(slots) if face != self.rolled[slot]],
            "last": self.last and self.last.as_dict(),
            "results": [result.as_dict() for result in self.results],
            "study": self.study and self.study.as_dict(),
        }
