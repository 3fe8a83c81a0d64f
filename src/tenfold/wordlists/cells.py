"""Rows of cells, and the profile by which a column, or any few texts, are judged."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import TypeVar

from tenfold.wordlists import names
from tenfold.words.entries import MAX_CATEGORY_LENGTH, MAX_CLUE_LENGTH, MAX_LETTERS

T = TypeVar("T")
#: A row's cells, with "" for an empty one and none of those at the end.
Row = list[str]
#: Columns are judged on this many rows.
SAMPLE = 2_000
#: A word's sound, as a dictionary prints it.
PRONUNCIATION = r"(?:\[[^\[\]]+\]|/[^/\s][^/]*/)"
IPA = re.compile("[ɐ-ʯˈˌː]")
LETTER = re.compile(r"[^\W\d_]")


class Bold(str):
    """Text that a workbook or a Markdown table shows in bold."""


class Profile:
    """What some texts are mostly like."""

    def __init__(self, cells: list[str]) -> None:
        few, different = cells[:: len(cells) // 100 + 1], list(dict.fromkeys(cells))
        self.cells, self.variety = cells, len(different)
        #: Not numbering, scores or dates.
        self.text = share(LETTER.search, few) >= 0.5
        self.repeats = 0 < len(set(map(str.casefold, different))) * 4 <= len(cells) * 3
        self.usual_categories = share(names.is_usual_category, different[:100]) > 0.5
        self.wordy = are_wordy(*few)
        self.sounds = share(lambda cell: re.fullmatch(PRONUNCIATION, cell) or IPA.search(cell), few) > 0.5
        self.small = share(lambda cell: cell[0].islower(), few)
        self.phrases = share(lambda cell: " " in cell, few)
        self.too_long_for_words = share(lambda cell: len(cell) > MAX_LETTERS, few) > 0.5
        self.too_long_for_clues = sum(map(len, few)) > MAX_CLUE_LENGTH * len(few)
        self.constant = len(cells) > 2 and len(set(cells[1:])) == 1
        #: The scripts that the texts start in, and whether with a capital.
        self.looks = {(_script(cell), cell[0].isupper()) for cell in few}
        self.scripts = {script for script, _capital in self.looks}


def text_columns(rows: Sequence[Row]) -> dict[int, Profile]:
    width = max(map(len, rows), default=0)
    return {i: column for i in range(width) if (column := Profile(cells_in(rows, i))).text}


def share(test: Callable[[T], object], items: Sequence[T]) -> float:
    return sum(1 for item in items if test(item)) / max(len(items), 1)


def are_wordy(*cells: str) -> bool:
    """Whether the cells read as definitions or sentences, rather than as words or categories."""
    words = sum(len(cell.split()) + cell.lower().startswith(("a ", "an ", "to ")) for cell in cells)
    return words >= 3 * len(cells) > 0 or any(len(cell) > MAX_CATEGORY_LENGTH for cell in cells)


def _script(cell: str) -> str:
    script = unicodedata.name(next(filter(str.isalpha, cell), "a"), "").partition(" ")[0]
    return "CJK" if script in ("HIRAGANA", "KATAKANA") else script


def tidy_row(cells: Row) -> Row:
    if all(map(str.strip, cells)):
        return cells
    row = [cell if cell.strip() else "" for cell in cells]
    while row and not row[-1]:
        row.pop()
    return row


def is_wide(row: Row) -> bool:
    return len(row) - row.count("") > 1


def cell_at(row: Row, column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""


def cells_in(rows: Sequence[Row], column: int) -> list[str]:
    return [cell for row in rows if len(row) > column and (cell := row[column].strip())]
