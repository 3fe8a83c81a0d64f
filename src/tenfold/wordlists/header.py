"""Tables whose columns are named."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tenfold.core.errors import quote
from tenfold.eureka.entries import MAX_CATEGORY_LENGTH
from tenfold.wordlists import names
from tenfold.wordlists.outline import heading_in
from tenfold.wordlists.reading import Bold, Line
from tenfold.wordlists.rows import (
    Row,
    cells_in,
    filled_cells,
    left_out,
    picked,
)

_ROWS_ABOVE_HEADER = 30
_KNOWN = frozenset(names.WORD_COLUMNS + names.CATEGORY_COLUMNS + names.OTHER_COLUMNS)
_TELLING = frozenset({"word", "words", "category", "topic"})


class Header(NamedTuple):
    at: int
    word: int
    category: int | None
    #: More than one of its names is known, so it cannot be a row of words.
    sure: bool


def find_header(rows: Sequence[Row]) -> Header | None:
    filled = [at for at, row in enumerate(rows) if filled_cells(row) > 1][:_ROWS_ABOVE_HEADER]
    for at in filled:
        found = [names.column_name(cell) for cell in rows[at][:100]]
        known = sum(name in _KNOWN for name in found)
        word, category = _best(found, names.WORD_COLUMNS), _best(found, names.CATEGORY_COLUMNS)
        # Further down, "spelling,Subject" is more likely an entry than a header.
        mostly_names = at in filled[:3] and known * 2 > filled_cells(rows[at])
        sure = known > 1 and ("word" in found or "category" in found or mostly_names)
        if len(filled) == 1 and at == len(rows) - 1 and known < filled_cells(rows[at]):
            return None
        # One name alone is trusted only at the top, and only if it is seldom an entry or a category,
        # or heads the only column that is filled in, as on a practice sheet.
        practice = word is not None and len(filled) == 1 and len(cells_in(rows[at + 1 :], word)) > 1
        if not sure and (at != filled[0] or not (practice or _TELLING & set(found))):
            continue
        if word is None and _TELLING & set(found):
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


def under_header(rows: list[Row], header: Header) -> Iterator[Line]:
    heads, body = rows[header.at], rows[header.at + 1 :]
    for row in rows[: header.at]:
        if row:
            yield left_out(row, "It is above the columns' headings.")
    category = header.category
    if not header.sure:
        yield left_out(heads, "It looks like the columns' headings.")
    if category is not None and any(len(cell) > MAX_CATEGORY_LENGTH for cell in cells_in(body, category)):
        # Clues are shown in place of a category only if they all fit.
        category = None if names.column_name(heads[category]) in ("hint", "clue") else category
    # Joined lists repeat their header.
    body = [row for row in body if row != heads]
    for row, line in zip(body, picked(body, header.word, category), strict=True):
        if len(row) > len(heads) and not line.left_out:
            yield Line(line.text, line.category, in_run=True)
            yield left_out(row[len(heads) :], "It is in a column that has no heading.")
        else:
            # Under a header, a word is a word even if it looks like a title.
            yield line._replace(in_run=True) if line.category is None and _is_bare(line) else line


def _is_bare(line: Line) -> bool:
    return not isinstance(line.text, Bold) and not heading_in(line.text.strip())
