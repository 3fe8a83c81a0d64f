"""Rows of cells, and what a column's cells look like."""

import re
from collections.abc import Iterator, Sequence

from tenfold.eureka.entries import MAX_CATEGORY_LENGTH
from tenfold.wordlists import names
from tenfold.wordlists.reading import Bold, Line

#: A row's cells, with "" for an empty one and none of those at the end.
Row = list[str]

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


def picked(rows: list[Row], word: int, category: int | None) -> Iterator[Line]:
    """One line for each row."""
    # To the left of the words, a category written once stands for the rows below it.
    written = cells_in(rows, category) if category is not None and category < word else []
    carried = len(set(written)) == len(written) > 0
    last = ""
    for row in rows:
        text, name = cell_at(row, word), cell_at(row, category).strip()
        if carried:
            name = last = name or last
        if text:
            yield Line(text, name or None)
        elif not row:
            yield Line("")
        elif carried and filled_cells(row) == 1 and cell_at(row, category):
            yield Line(Bold(name))
        else:
            yield left_out(row, "Its row has no word.")


def text_columns(rows: list[Row]) -> list[int]:
    """The columns that are not mostly numbering, scores or dates."""
    found = []
    for i in sorted({i for row in rows for i, cell in enumerate(row) if cell}):
        cells = cells_in(rows, i)
        if sum(_LETTER.search(cell) is not None for cell in cells) * 2 >= max(len(cells), 1):
            found.append(i)
    return found


def repeats(cells: list[str]) -> bool:
    return len(set(cells)) * 4 <= len(cells) * 3


def are_usual_categories(cells: list[str]) -> bool:
    different = set(cells)
    return sum(map(names.is_usual_category, different)) * 2 > len(different)


def are_categories(cells: list[str]) -> bool:
    return repeats(cells) or are_usual_categories(cells)


def are_wordy(cells: list[str]) -> bool:
    """Whether the cells read as definitions or sentences, rather than as words or categories."""
    words = sum(len(cell.split()) + cell.lower().startswith(("a ", "an ", "to ")) for cell in cells)
    return words >= 3 * len(cells) > 0 or any(len(cell) > MAX_CATEGORY_LENGTH for cell in cells)
