"""Find which columns of a table hold the words and which their categories."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Literal

from tenfold.core.errors import quote
from tenfold.eureka.entries import MAX_CHARACTERS
from tenfold.wordlists import names
from tenfold.wordlists.header import find_header, under_header
from tenfold.wordlists.outline import TITLE, heading_in
from tenfold.wordlists.reading import MAX_CELLS, TOO_MANY_CELLS, Bold, Line
from tenfold.wordlists.rows import (
    Row,
    are_categories,
    are_usual_categories,
    are_wordy,
    cell_at,
    cells_in,
    filled_cells,
    left_out,
    picked,
    repeats,
    text_columns,
    tidy_row,
)

#: Where the rows came from: real columns, a line of prose split at its commas, or flash cards.
Source = Literal["columns", "prose", "cards"]

_FIX = "Add a first row that names the columns “word” and “category”, or put one word on each line."
#: A row with more cells than this is a run of words.
_WIDEST = 50


def lines(rows: list[Row], source: Source = "columns") -> Iterator[Line]:
    """One line for each row of a table, or for each cell where the cells are all words."""
    filled = [row for row in rows if row]
    if source != "prose" and len(filled) * max(map(len, filled), default=0) > MAX_CELLS:
        raise ValueError(TOO_MANY_CELLS)
    if len(filled) == 2 and min(map(len, filled)) > 2 and _is_sideways(filled):
        rows = [tidy_row(column) for column in zip_longest(*filled, fillvalue="")]
    header = find_header(rows)
    if header and (header.sure or source != "prose" or len(rows[header.at]) == 2):
        return under_header(rows, header)
    return _without_header(rows, source)


def run(cells: Sequence[str], category: str | None = None) -> Iterator[Line]:
    """The words of a line such as "cat, dog, and hen."."""
    words = [word for cell in cells if (word := cell.strip())]
    if len(words) > 1:
        # A sentence ends in "hen and pig.", where a bare run may end in "fish and chips".
        if pair := re.fullmatch(r"(\S+) and (\S+\.)", words[-1]):
            words[-1:] = pair.groups()
        words[-1] = re.sub(r"^(and|or|&) ", "", words[-1])
        if words[-1].count(".") == 1:
            words[-1] = words[-1].removesuffix(".")
    return (Line(word, category, in_run=True) for word in words)


def _is_sideways(rows: list[Row]) -> bool:
    return {names.column_name(row[0]) for row in rows} == {"word", "category"}


def _without_header(rows: list[Row], source: Source) -> Iterator[Line]:
    wide = [row for row in rows if filled_cells(row) > 1]
    if source != "cards" and _are_labelled_runs(wide):
        return _runs(rows, labelled=True)
    if any(filled_cells(row) > _WIDEST for row in wide) or (source == "prose" and _is_prose(rows, wide)):
        return _runs(rows)
    # The columns are judged on the full rows, since a row of one cell may be a title or a heading.
    columns = text_columns(wide or rows)
    if len(columns) == 2 and source == "columns" and _is_stepped(rows, *columns):
        return picked(rows, columns[1], columns[0])
    if len(wide) == 1 and len(wide[0]) > 2 and wide[0] is _last(rows) and source == "columns":
        return _runs(rows)
    if not wide or not columns:
        return (Line(cell) for row in rows for cell in [c for c in row if c] or [""])
    if len(columns) == 1:
        # Beside nothing but categories, numbers are the words: "1984,Book".
        if columns == [1] and are_usual_categories(cells_in(wide, 1)) and repeats(cells_in(wide, 1)):
            return _lines_of(rows, 0, 1, [])
        return _lines_of(rows, columns[0], None, [])

    if _stands_out(wide, columns) and not any(repeats(cells_in(wide[1:], i)) for i in columns):
        return _columns_as_categories(rows, wide[0], columns)
    word, category = _roles(wide, columns, source)
    spare = [i for i in columns if i not in (word, category) and not are_wordy(cells_in(wide, i))]
    return _lines_of(rows, word, category, spare if source != "cards" else [], _stands_out(wide, columns))


def _last(rows: list[Row]) -> Row:
    return next(row for row in reversed(rows) if row)


def _is_stepped(rows: list[Row], left: int, right: int) -> bool:
    """Categories in one column, each written once, with its words in the next."""
    heads, words = cells_in(rows, left), cells_in(rows, right)
    bare = sum(not cell_at(row, left) for row in rows if cell_at(row, right))
    return bare * 2 >= len(words) >= len(heads) and not are_categories(words)


def _is_prose(rows: list[Row], wide: list[Row]) -> bool:
    """Whether the commas part words, as in a run that wraps over several lines."""
    if len(wide) <= 1:
        return not (wide and len(wide[0]) == 2 and names.is_usual_category(wide[0][1]))
    columns = text_columns(wide)
    if len(columns) < 2 or any(are_categories(cells_in(wide, i)) for i in columns):
        return False
    if are_wordy([",".join(row[1:]) for row in wide]) and are_wordy(cells_in(wide, columns[1])):
        return False
    headed = any(filled_cells(row) == 1 and heading_in(row[-1].strip()) for row in rows)
    return len(columns) > 2 or headed


def _are_labelled_runs(rows: list[Row]) -> bool:
    """Rows such as "Fruit,apple,pear", of different lengths."""
    labels = cells_in(rows, 0)
    uneven = len(set(map(len, rows))) > 1
    return (
        uneven
        and len(set(labels)) == len(rows)
        and all(map(str.istitle, labels))
        and are_usual_categories(labels)
    )


def _runs(rows: list[Row], labelled: bool = False) -> Iterator[Line]:
    for row in rows:
        if filled_cells(row) > 1:
            yield from run(row[1:], row[0].strip()) if labelled else run(row)
        else:
            yield Line(row[-1] if row else "")


def _roles(rows: list[Row], columns: list[int], source: Source) -> tuple[int, int | None]:
    """The columns of the words and of the categories, judged by what is in them."""
    cells = {i: cells_in(rows, i) for i in columns}
    usual = [i for i in columns if are_usual_categories(cells[i])]
    # A row that is there twice says nothing about its columns.
    different = [list(row) for row in set(map(tuple, rows))]
    repeating = usual or [i for i in columns if repeats(cells_in(different, i))]
    if len(repeating) == len(columns):
        repeating = [min(reversed(columns), key=lambda i: len(set(cells[i])))]
    if repeating and (source != "cards" or repeating[0] != columns[0]):
        return next(i for i in columns if i not in repeating), repeating[0]
    first, *others = columns
    if source == "cards":
        return first, None
    short = [i for i in others if not are_wordy(cells[i]) and len(cells[i]) * 2 > len(rows)]
    if not short:
        return first, None
    if len(short) > 1:
        raise ValueError(f"The list is ambiguous: any of {len(columns)} columns could hold the words. {_FIX}")
    if source == "prose" and len(rows) > 1 and all(cell.islower() for cell in cells[short[0]]):
        raise ValueError(
            f"The list is ambiguous: a line may hold two words, or a word and its category. {_FIX}"
        )
    if are_wordy(cells[first]) and sum(len(cell) > MAX_CHARACTERS for cell in cells[first]) * 2 > len(rows):
        return short[0], None
    return first, short[0]


def _lines_of(
    rows: list[Row], word: int, category: int | None, spare: list[int], headed: bool = False
) -> Iterator[Line]:
    top = True
    for row, line in zip(rows, picked(rows, word, category), strict=True):
        if top and filled_cells(row) > 1:
            top = False
            if headed:
                yield left_out(row, "It looks like the columns' headings.")
                continue
        if top and row and line.left_out:
            yield left_out(row, TITLE)
        else:
            yield line._replace(in_run=True) if filled_cells(row) > 1 and not line.category else line
        if not line.left_out and (extra := [cell for i in spare if (cell := cell_at(row, i))]):
            yield left_out(extra, "It is in a column that holds neither the words nor their categories.")


def _stands_out(rows: list[Row], columns: list[int]) -> bool:
    """Whether the first row is written unlike the rest, as headings are."""
    heads = [cell_at(rows[0], i).strip() for i in columns]
    if len(rows) < 2 or not all(heads):
        return False
    if all(isinstance(rows[0][i], Bold) for i in columns):
        return not any(isinstance(cell, Bold) for cell in rows[1])
    if all(heading_in(head) for head in heads) or all(map(names.is_usual_category, heads)):
        return True
    below = [cell for row in rows[1:] for i in columns if (cell := cell_at(row, i))]
    return all(head[0].isupper() for head in heads) and all(cell.islower() for cell in below)


def _columns_as_categories(rows: list[Row], heads: Row, columns: list[int]) -> Iterator[Line]:
    at = rows.index(heads)
    above, body = rows[:at], rows[at + 1 :]
    cells = [cells_in(body, i) for i in columns]
    usual = any(names.is_usual_category(heads[i]) for i in columns)
    marked = all(heading_in(heads[i].strip()) or names.is_title(heads[i]) for i in columns)
    if not (usual or marked or len(set(map(len, cells))) > 1) or any(map(are_wordy, cells)):
        raise ValueError(
            f"The list is ambiguous: the words could be under {quote(heads[columns[0]].strip())} or "
            f"{quote(heads[columns[1]].strip())}. Head the column that holds them “word”."
        )
    yield from (left_out(row, TITLE) for row in above if row)
    for i, column in zip(columns, cells, strict=True):
        head = heads[i].strip()
        yield from (Line(cell, heading_in(head) or head) for cell in column)
