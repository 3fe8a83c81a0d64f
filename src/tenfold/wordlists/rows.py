"""Rows of cells, and what a column's cells look like."""

import re
import unicodedata
from collections.abc import Sequence

from tenfold.wordlists import names
from tenfold.wordlists.reading import Line
from tenfold.words.entries import MAX_CATEGORY_LENGTH

#: A row's cells, with "" for an empty one and none of those at the end.
Row = list[str]

#: A word's sound, as a dictionary prints it.
PRONUNCIATION = r"(?:\[[^\[\]]+\]|/[^/\s][^/]*/)"
IPA = re.compile("[ɐ-ʯˈˌː]")
_LETTER = re.compile(r"[^\W\d_]")


def tidy_row(cells: Sequence[str]) -> Row:
    row = [cell if cell and not cell.isspace() else "" for cell in cells]
    while row and not row[-1]:
        row.pop()
    return row


def filled_cells(row: Row) -> int:
    return len(row) - row.count("")


def cell_at(row: Row, column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""


def cells_in(rows: Sequence[Row], column: int) -> list[str]:
    return [cell for row in rows if len(row) > column and (cell := row[column].strip())]


def left_out(row: Row, reason: str) -> Line:
    return Line(", ".join(cell.strip() for cell in row if cell), left_out=reason)


def text_columns(rows: list[Row]) -> list[int]:
    """The columns that are not mostly numbering, scores or dates."""
    found = []
    for i in sorted({i for row in rows for i, cell in enumerate(row) if cell}):
        cells = cells_in(rows, i)
        if sum(_LETTER.search(cell) is not None for cell in cells) * 2 >= max(len(cells), 1):
            found.append(i)
    return found


def repeats(cells: list[str]) -> bool:
    return len(set(map(str.casefold, cells))) * 4 <= len(cells) * 3


def are_usual_categories(cells: list[str]) -> bool:
    different = set(cells)
    return sum(map(names.is_usual_category, different)) * 2 > len(different)


def are_categories(cells: list[str]) -> bool:
    return repeats(cells) or are_usual_categories(cells)


def are_wordy(cells: list[str]) -> bool:
    """Whether the cells read as definitions or sentences, rather than as words or categories."""
    words = sum(len(cell.split()) + cell.lower().startswith(("a ", "an ", "to ")) for cell in cells)
    return words >= 3 * len(cells) > 0 or any(len(cell) > MAX_CATEGORY_LENGTH for cell in cells)


def are_pronunciations(cells: list[str]) -> bool:
    return sum(bool(re.fullmatch(PRONUNCIATION, cell) or IPA.search(cell)) for cell in cells) * 2 > len(cells)


def look(cell: str) -> tuple[str, bool]:
    """The script and the case that a cell starts in."""
    first = next(filter(str.isalpha, cell), "a")
    script = unicodedata.name(first, "").partition(" ")[0]
    return "CJK" if script in ("HIRAGANA", "KATAKANA") else script, first.isupper()


def are_numbered_labels(cells: list[str]) -> bool:
    """Whether the cells differ only by a number, as "Week 1" and "Woche 2" do from their fellows."""
    stems = {re.sub(r"\d+[a-z]?", "0", cell.casefold()) for cell in cells}
    if len(stems) != 1 or not _LETTER.search(stem := stems.pop()) or "0" not in stem:
        return False
    # "B6" and "B12" are words.
    return (len(set(cells)) > 1 and (len(stem) > 3 or not stem.isascii())) or names.is_title(cells[0])
