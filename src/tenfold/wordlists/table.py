"""Find which columns of a table hold the words and which their categories."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Literal, NamedTuple

from tenfold.core.errors import quote
from tenfold.eureka.entries import MAX_CATEGORY_LENGTH, MAX_CHARACTERS
from tenfold.wordlists import names
from tenfold.wordlists.outline import TITLE, heading_in
from tenfold.wordlists.reading import MAX_CELLS, TOO_MANY_CELLS, Bold, Line

#: A row's cells, with "" for an empty one and none of those at the end.
Row = list[str]
#: Where the rows came from: real columns, a line of prose split at its commas, or flash cards.
Source = Literal["columns", "prose", "cards"]

_FIX = "Add a first row that names the columns “word” and “category”, or put one word on each line."
_ROWS_ABOVE_HEADER = 30
_LETTER = re.compile(r"[^\W\d_]")
_KNOWN = frozenset(names.WORD_COLUMNS + names.CATEGORY_COLUMNS + names.OTHER_COLUMNS)


class Header(NamedTuple):
    at: int
    word: int
    category: int | None
    #: More than one of its names is known, so it cannot be a row of words.
    sure: bool


def tidy_row(cells: Sequence[str]) -> Row:
    row = [cell if cell and not cell.isspace() else "" for cell in cells]
    while row and not row[-1]:
        row.pop()
    return row


def lines(rows: list[Row], source: Source = "columns") -> Iterator[Line]:
    """One line for each row of a table, or for each cell where the cells are all words."""
    filled = [row for row in rows if row]
    if len(filled) * max(map(len, filled), default=0) > MAX_CELLS and source != "prose":
        raise ValueError(TOO_MANY_CELLS)
    if len(filled) == 2 and min(map(len, filled)) > 2 and _is_sideways(filled):
        rows = [tidy_row(column) for column in zip_longest(*filled, fillvalue="")]
    header = find_header(rows)
    if header and (header.sure or source != "prose" or len(rows[header.at]) == 2):
        return _under_header(rows, header)
    return _without_header(rows, source)


def run(cells: Sequence[str], category: str | None = None) -> Iterator[Line]:
    """The words of a line such as "cat, dog, and hen."."""
    words = [cell.strip() for cell in cells if cell.strip()]
    if len(words) > 1:
        words[-1] = re.sub(r"^(and|or|&) ", "", words[-1])
        if words[-1].count(".") == 1:
            words[-1] = words[-1].removesuffix(".")
    return (Line(word, category, in_run=True) for word in words)


def find_header(rows: Sequence[Row]) -> Header | None:
    filled = [at for at, row in enumerate(rows) if _count(row) > 1][:_ROWS_ABOVE_HEADER]
    for at in filled:
        found = [names.column_name(cell) for cell in rows[at][:100]]
        known = sum(name in _KNOWN for name in found)
        word, category = _best(found, names.WORD_COLUMNS), _best(found, names.CATEGORY_COLUMNS)
        sure = known > 1 and ("word" in found or "category" in found or known * 2 > _count(rows[at]))
        if len(filled) == 1 and at == len(rows) - 1 and known < _count(rows[at]):
            return None
        # One name alone is trusted only at the top, and only if it is seldom an entry or a category.
        if not sure and (at != filled[0] or not {"word", "words", "term", "category"} & set(found)):
            continue
        if word is None and "category" in found:
            word = next((i for i, name in enumerate(found) if name and name not in _KNOWN), None)
        if word is None:
            continue
        if found.count(found[word]) > 1:
            raise ValueError(
                f"The list is ambiguous: more than one column is headed {quote(rows[at][word].strip())}. "
                "Keep the words in one column."
            )
        return Header(at, word, category, sure)
    return None


def _best(found: list[str], wanted: list[str]) -> int | None:
    return next((found.index(name) for name in wanted if name in found), None)


def _is_sideways(rows: list[Row]) -> bool:
    return {names.column_name(row[0]) for row in rows} == {"word", "category"}


def _count(row: Row) -> int:
    return len(row) - row.count("")


def _cell(row: Row, column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""


def _whole(row: Row, reason: str) -> Line:
    return Line(", ".join(cell.strip() for cell in row if cell), left_out=reason)


def _under_header(rows: list[Row], header: Header) -> Iterator[Line]:
    heads, body = rows[header.at], rows[header.at + 1 :]
    for row in rows[: header.at]:
        if row:
            yield _whole(row, "It is above the columns' headings.")
    category = header.category
    if not header.sure:
        yield _whole(heads, "It looks like the columns' headings.")
        if category is None:
            others = [i for i in _text_columns(body) if i != header.word and _cell(heads, i)]
            category = next((i for i in others if _repeats(_column(body, i))), None)
    if category is not None and any(len(cell) > MAX_CATEGORY_LENGTH for cell in _column(body, category)):
        # Clues are shown in place of a category only if they all fit.
        category = None if names.column_name(heads[category]) in ("hint", "clue") else category
    # Joined lists repeat their header.
    body = [row for row in body if row != heads]
    for row, line in zip(body, _picked(body, header.word, category), strict=True):
        if len(row) > len(heads) and not line.left_out:
            yield Line(line.text, line.category, in_run=True)
            yield _whole(row[len(heads) :], "It is in a column that has no heading.")
        else:
            # Under a header, a word is a word even if it looks like a title.
            yield line._replace(in_run=True) if line.category is None and _is_bare(line) else line


def _is_bare(line: Line) -> bool:
    return not isinstance(line.text, Bold) and not heading_in(line.text.strip())


def _picked(rows: list[Row], word: int, category: int | None) -> Iterator[Line]:
    """One line for each row."""
    # To the left of the words, a category written once stands for the rows below it.
    carried = category is not None and category < word and not _has_duplicates(_column(rows, category))
    last = ""
    for row in rows:
        text, name = _cell(row, word), _cell(row, category).strip()
        if carried:
            name = last = name or last
        if text:
            yield Line(text, name or None)
        elif not row:
            yield Line("")
        elif carried and _count(row) == 1 and _cell(row, category):
            yield Line(Bold(name), left_out=None if row is not rows[-1] else "Its row has no word.")
        else:
            yield _whole(row, "Its row has no word.")


def _without_header(rows: list[Row], source: Source) -> Iterator[Line]:
    wide = [row for row in rows if _count(row) > 1]
    if source == "prose" and _is_prose(rows, wide):
        return _runs(rows)
    # The columns are judged on the full rows, since a row of one cell may be a title or a heading.
    columns = _text_columns(wide or rows)
    if not wide and len(columns) == 2 and source == "columns" and _is_stepped(rows, *columns):
        return _picked(rows, columns[1], columns[0])
    if len(wide) == 1 and len(wide[0]) > 2 and wide[0] is _last(rows) and source == "columns":
        return _runs(rows)
    if not wide or not columns:
        return (Line(cell) for row in rows for cell in [c for c in row if c] or [""])
    if len(columns) == 1:
        return _lines_of(rows, columns[0], None, [])

    if _stands_out(wide, columns) and not any(_repeats(_column(wide[1:], i)) for i in columns):
        return _columns_as_categories(rows, wide[0], columns)
    word, category = _roles(wide, columns, source)
    spare = [i for i in columns if i not in (word, category) and not _is_wordy(_column(wide, i))]
    return _lines_of(rows, word, category, spare if source != "cards" else [], _stands_out(wide, columns))


def _last(rows: list[Row]) -> Row:
    return next(row for row in reversed(rows) if row)


def _is_stepped(rows: list[Row], left: int, right: int) -> bool:
    """Categories in one column, each with its words below it in the next."""
    filled = [row for row in rows if row]
    return bool(_cell(filled[0], left)) and len(_column(rows, left)) <= len(_column(rows, right))


def _is_prose(rows: list[Row], wide: list[Row]) -> bool:
    """Whether the commas part words, as in a run that wraps over several lines."""
    if len(wide) <= 1:
        return True
    if max(map(len, wide)) > 20:
        return True
    columns = _text_columns(wide)
    if len(columns) < 2 or any(_holds_categories(_column(wide, i)) for i in columns):
        return False
    if _is_wordy([",".join(row[1:]) for row in wide]) and _is_wordy(_column(wide, columns[1])):
        return False
    headed = any(_count(row) == 1 and heading_in(row[-1].strip()) for row in rows)
    return len(columns) > 2 or headed


def _runs(rows: list[Row]) -> Iterator[Line]:
    for row in rows:
        if _count(row) > 1:
            yield from run(row)
        else:
            yield Line(row[-1] if row else "")


def _roles(rows: list[Row], columns: list[int], source: Source) -> tuple[int, int | None]:
    """The columns of the words and of the categories, judged by what is in them."""
    cells = {i: _column(rows, i) for i in columns}
    usual = [i for i in columns if _is_usual(cells[i])]
    repeating = usual or [i for i in columns if _repeats(cells[i]) and not _repeats_as_a_whole(rows, i)]
    if len(repeating) == len(columns):
        repeating = [min(reversed(columns), key=lambda i: len(set(cells[i])))]
    if repeating and (source != "cards" or repeating[0] != columns[0]):
        return next(i for i in columns if i not in repeating), repeating[0]
    first, *others = columns
    if source == "cards":
        return first, None
    short = [i for i in others if not _is_wordy(cells[i])]
    if not short:
        return first, None
    if len(short) > 1:
        raise ValueError(f"The list is ambiguous: any of {len(columns)} columns could hold the words. {_FIX}")
    if _is_wordy(cells[first]) and sum(len(cell) > MAX_CHARACTERS for cell in cells[first]) * 2 > len(rows):
        return short[0], None
    return first, short[0]


def _lines_of(
    rows: list[Row], word: int, category: int | None, spare: list[int], headed: bool = False
) -> Iterator[Line]:
    top = True
    for row, line in zip(rows, _picked(rows, word, category), strict=True):
        if top and _count(row) > 1:
            top = False
            if headed:
                yield _whole(row, "It looks like the columns' headings.")
                continue
        if top and row and line.left_out:
            yield _whole(row, TITLE)
        else:
            yield line._replace(in_run=True) if _count(row) > 1 and not line.category else line
        if not line.left_out and (extra := [cell for i in spare if (cell := _cell(row, i))]):
            yield _whole(extra, "It is in a column that holds neither the words nor their categories.")


def _stands_out(rows: list[Row], columns: list[int]) -> bool:
    """Whether the first row is written unlike the rest, as headings are."""
    heads = [_cell(rows[0], i).strip() for i in columns]
    if len(rows) < 2 or not all(heads):
        return False
    if all(isinstance(rows[0][i], Bold) for i in columns):
        return not any(isinstance(cell, Bold) for cell in rows[1])
    if all(heading_in(head) for head in heads) or all(map(names.is_usual_category, heads)):
        return True
    below = [cell for row in rows[1:] for i in columns if (cell := _cell(row, i))]
    return all(head[0].isupper() for head in heads) and all(cell.islower() for cell in below)


def _columns_as_categories(rows: list[Row], heads: Row, columns: list[int]) -> Iterator[Line]:
    at = rows.index(heads)
    above, body = rows[:at], rows[at + 1 :]
    cells = [_column(body, i) for i in columns]
    usual = any(names.is_usual_category(heads[i]) for i in columns)
    marked = all(heading_in(heads[i].strip()) or names.is_title(heads[i]) for i in columns)
    if not (usual or marked or len(set(map(len, cells))) > 1) or any(map(_is_wordy, cells)):
        raise ValueError(
            f"The list is ambiguous: the words could be under {quote(heads[columns[0]].strip())} or "
            f"{quote(heads[columns[1]].strip())}. Head the column that holds them “word”."
        )
    yield from (_whole(row, TITLE) for row in above if row)
    for i, column in zip(columns, cells, strict=True):
        head = heads[i].strip()
        yield from (Line(cell, heading_in(head) or head) for cell in column)


def _column(rows: list[Row], column: int) -> list[str]:
    return [cell for row in rows if len(row) > column and (cell := row[column].strip())]


def _text_columns(rows: list[Row]) -> list[int]:
    """The columns that are not mostly numbering, scores or dates."""
    found = []
    for i in range(max(map(len, rows), default=0)):
        cells = _column(rows, i)
        if sum(_LETTER.search(cell) is not None for cell in cells) * 2 >= max(len(cells), 1):
            found.append(i)
    return found


def _has_duplicates(cells: list[str]) -> bool:
    return len(set(cells)) < len(cells)


def _repeats(cells: list[str]) -> bool:
    return len(set(cells)) * 4 <= len(cells) * 3


def _repeats_as_a_whole(rows: list[Row], column: int) -> bool:
    """Whether a column repeats only because whole rows do."""
    return not _repeats(_column([list(row) for row in set(map(tuple, rows))], column))


def _is_usual(cells: list[str]) -> bool:
    different = set(cells)
    return sum(map(names.is_usual_category, different)) * 2 > len(different)


def _holds_categories(cells: list[str]) -> bool:
    return _repeats(cells) or _is_usual(cells)


def _is_wordy(cells: list[str]) -> bool:
    """Whether the cells read as definitions or sentences, rather than as words or categories."""
    words = sum(len(cell.split()) + cell.lower().startswith(("a ", "an ", "to ")) for cell in cells)
    return words >= 3 * len(cells) > 0 or any(len(cell) > MAX_CATEGORY_LENGTH for cell in cells)
