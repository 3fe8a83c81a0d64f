"""What the user has settled about a list, and what the reader guessed for itself."""

from dataclasses import dataclass, field
from typing import NamedTuple

from tenfold.core.errors import quote
from tenfold.core.messages import joined
from tenfold.words.shapes import ListEncoding, ListSplit, ListTable


class Guess(NamedTuple):
    """Something that the reader decided without proof, and how to read the list the other way."""

    text: str
    #: The label of the other reading.
    undo: str
    #: The arguments of ``read`` that give it.
    choices: dict[str, int | str | bool]


@dataclass(slots=True)
class Job:
    """One reading of a list: the arguments of ``read``, and then what it has to report."""

    encoding: str | None = None
    header: int | None = None
    word: int | str | None = None
    clue: int | str | None = None
    category: int | str | None = None
    all_words: bool = False
    keep_title: bool = False
    keep_headings: bool = False
    card_separator: str | None = None
    separator: str | None = None
    #: The file is a CSV or a workbook, where even a single column is likely to have a heading.
    tabular: bool = False

    guesses: list[Guess] = field(default_factory=list)
    table: ListTable | None = None
    encodings: list[ListEncoding] = field(default_factory=list)
    splits: list[ListSplit] = field(default_factory=list)

    @property
    def splits_chosen(self) -> bool:
        return bool(self.card_separator or self.separator)

    @property
    def names_columns(self) -> bool:
        return bool(self.header or self.word or self.clue or self.category)

    def guess(self, text: str, undo: str, **choices: int | str | bool) -> None:
        # Sheets of one workbook tend to lead to the same guesses.
        if len(self.guesses) < 20 and (guess := Guess(text, undo, choices)) not in self.guesses:
            self.guesses.append(guess)


def some(texts: list[str]) -> str:
    """The first few texts, for a guess."""
    return joined([*(quote(text.strip()) for text in texts[:3]), *["…"] * (len(texts) > 3)], ", ")
