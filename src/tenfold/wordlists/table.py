"""Turn a table's rows into lines, as the user chose or as its columns suggest, and report how."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from tenfold.core.errors import quote
from tenfold.core.messages import _
from tenfold.wordlists import columns, names
from tenfold.wordlists.choices import Job
from tenfold.wordlists.columns import SAMPLE, Roles, Source
from tenfold.wordlists.marks import LIKELY_MARKER, MARKER, heading_in
from tenfold.wordlists.outline import TITLE, some
from tenfold.wordlists.reading import MAX_CELLS, TOO_MANY_CELLS, Bold, Line
from tenfold.wordlists.rows import (
    Row,
    are_categories,
    are_numbered_labels,
    are_usual_categories,
    are_wordy,
    cell_at,
    cells_in,
    filled_cells,
    left_out,
    repeats,
    text_columns,
    tidy_row,
)

#: A row with more cells than this is a run of words.
_WIDEST = 50
_MOST_COLUMNS = 500
_SHOWN_ROWS, _SHOWN_LENGTH = 12, 60


def lines(rows: list[Row], job: Job, source: Source = "columns") -> Iterator[Line]:
    """One line for each row of a table, or for each cell where the cells are all words."""
    filled = [row for row in rows if row]
    width = max(map(len, filled), default=0)
    if source != "prose" and len(filled) * width > MAX_CELLS:
        raise ValueError(TOO_MANY_CELLS)
    if len(filled) in (2, 3) and width > 3 and columns.is_sure_header([row[0] for row in filled]):
        rows = filled = [tidy_row(column) for column in zip_longest(*filled, fillvalue="")]
        width = len(filled[0])
    if width > _MOST_COLUMNS or len(filled) * width > MAX_CELLS:
        if job.names_columns or source == "records" or columns.names_its_columns(filled):
            raise ValueError(
                _(
                    "The table is too wide: the limit is {columns} columns, and {cells} cells.",
                    columns=_MOST_COLUMNS,
                    cells=MAX_CELLS,
                )
            )
        yield from _all_cells(rows, job)
        return
    at = _header(filled, job, source)
    heads = filled[at] if at is not None else []
    start = next(i for i, row in enumerate(rows) if row is heads) + 1 if heads else 0
    # Lists that were joined repeat their header.
    body = [row for row in rows[start:] if row != heads] if heads else rows
    roles = _roles(heads, [row for row in body[: 2 * SAMPLE] if row], width, job, source)
    if job.table is None and 1 < width <= _WIDEST and len(filled) > 1:
        word, category, clue, header = (0 if i is None else i + 1 for i in (*roles, at))
        top = [[cell.strip()[:_SHOWN_LENGTH] for cell in row] for row in filled[: header + _SHOWN_ROWS]]
        job.table = {"rows": top[:100], "header": header, "word": word, "clue": clue, "category": category}

    yield from (left_out(row, _("It is above the columns' headings.")) for row in filled[: at or 0])
    if roles.word is None:
        yield from _under_names(heads, body) if heads else _all_cells(body, job)
        return
    if heads and job.header is None and source != "records" and not columns.is_sure_header(heads):
        yield left_out(heads, _("It looks like the columns' headings."))
        text = _("Taken for column headings: {texts}.", texts=some([head for head in heads if head]))
        job.guess(text, _("No, they are not headings"), header=0)
    # A definition has commas of its own, and a list that was typed has no quotation marks round it.
    typed = (
        source == "prose" and not heads and roles == (0, None, 1) and are_wordy(cells_in(body[:SAMPLE], 1))
    )
    if (last := roles.clue) and (typed or (last == len(heads) - 1 and _is_ragged(body, last))):
        body = [[*row[:last], ",".join(row[last:])] if len(row) > last + 1 else row for row in body]
    blocks = [roles] if job.word else _side_by_side(heads, roles)
    also = next(
        (i for i, head in enumerate(heads) if names.role(head) in names.ALSO_COLUMNS and i not in roles), None
    )
    for block in blocks:
        yield from _picked(body, block, also, bool(heads), len(blocks) == 1)
    yield from _unused(heads, body, {also, *(i for block in blocks for i in block)}, job)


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


def _header(filled: list[Row], job: Job, source: Source) -> int | None:
    if job.header is None:
        return None if job.all_words and source != "records" else columns.find_header(filled, source)
    if not 0 <= job.header <= len(filled):
        raise ValueError(
            _(
                "There is no row {row} to be the header: the last is row {last}.",
                row=job.header,
                last=len(filled),
            )
        )
    return job.header - 1 if job.header else None


def _roles(heads: Row, body: list[Row], width: int, job: Job, source: Source) -> Roles:
    if job.all_words:
        return Roles()
    given = {"word": job.word, "category": job.category, "clue": job.clue}
    chosen = {role: _column(value, heads, width) for role, value in given.items() if value is not None}
    taken = [i for i in chosen.values() if i is not None]
    if len(set(taken)) < len(taken):
        raise ValueError(_("The words, clues and categories must each have a column of their own."))
    found = _likely_roles(heads, body, job if not chosen else Job(), source)
    if not chosen:
        return found
    roles = Roles(*(None if i in taken else i for i in found))._replace(**chosen)
    if roles.word is None and "word" not in chosen:
        free = (i for i in text_columns(body[:SAMPLE]) if i not in roles)
        return roles._replace(word=next(free, None))
    # Choosing the other side of a card turns it over.
    if "clue" not in chosen and roles.word == found.clue and found.word not in roles:
        return roles._replace(clue=found.word)
    return roles if roles.word is not None else Roles()


def _column(value: int | str, heads: Row, width: int) -> int | None:
    """The index of the column with this number, heading or letter."""
    name = str(value).strip().casefold()
    headings = [head.strip().casefold() for head in heads]
    if name and name in headings and not name.isdecimal():
        return headings.index(name)
    if name in ("0", "none"):
        return None
    letter = ord(name) - 96 if re.fullmatch("[a-z]", name) else 0
    number = int(name) if re.fullmatch("[0-9]{1,6}", name) else letter
    if not 0 < number <= width:
        raise ValueError(
            _(
                "There is no column {name}. Give a heading, or a number from 1 to {last}.",
                name=quote(value),
                last=width,
            )
        )
    return number - 1


def _likely_roles(heads: Row, body: list[Row], job: Job, source: Source) -> Roles:
    """The roles that the table suggests, with a guess for whatever no heading settles."""
    wide = [row for row in body if filled_cells(row) > 1]
    if not heads and source in ("columns", "prose") and any(filled_cells(row) > _WIDEST for row in wide):
        return Roles()
    texts = text_columns(wide[:SAMPLE])
    if heads and source != "records" and columns.are_category_names(heads, body):
        first = texts[0] + 1 if texts else 1
        job.guess(_("Each column is taken for a category."), _("No, the first has the words"), word=first)
        return Roles()
    if not heads and source in ("columns", "prose"):
        texts = text_columns(body[:SAMPLE])
        if len(texts) == 2 and source == "columns" and _is_stepped(body, *texts):
            return Roles(texts[1], texts[0])
        if _are_labelled_runs(wide):
            return Roles()
        if not wide or (len(wide) == 1 and filled_cells(wide[0]) > 2 and wide[0] is body[-1]):
            return Roles()
    roles = columns.find_roles(heads, body, source)
    if roles.word is None:
        if len(texts) > 1 and len(set(map(len, wide))) == 1 and len(wide) > max(1, len(body) * 0.75):
            text, undo = _("Every cell is taken for a word."), _("No, the second column has clues")
            job.guess(text, undo, word=texts[0] + 1, clue=texts[1] + 1)
        return roles
    named = columns.named_roles(heads)
    for i in (roles.category, roles.clue):
        if i is None or i in named or not (cells := list(dict.fromkeys(cells_in(wide[:20], i)))[:2]):
            continue
        if i == roles.clue:
            text = _("Taken for clues: {texts}.", texts=some(cells))
            undo, role = _("No, they are the words"), "word"
        else:
            text = _("Taken for categories: {texts}.", texts=some(cells))
            undo, role = _("No, they are clues"), "clue"
        if heads:
            job.guess(text, undo, **{role: i + 1})
        else:
            job.guess(text, _("No, these are all words"), all_words=True)
    return roles


def _is_ragged(rows: list[Row], last: int) -> bool:
    """Whether some rows run on past a column, each time after a space."""
    over = [row[last + 1] for row in rows if len(row) > last + 1]
    return bool(over) and all(cell.startswith(" ") for cell in over)


def _is_stepped(rows: list[Row], left: int, right: int) -> bool:
    """Categories in one column, each written once, with its words in the next."""
    heads, words = cells_in(rows, left), cells_in(rows, right)
    bare = sum(not cell_at(row, left) for row in rows if cell_at(row, right))
    return bare * 2 >= len(words) >= len(heads) and not are_categories(words)


def _are_labelled_runs(rows: list[Row]) -> bool:
    """Rows such as "Fruit,apple,pear" of different lengths, or "Week 1,cat,dog"."""
    labels = cells_in(rows, 0)
    if not rows or len(set(labels)) != len(rows):
        return False
    if max(map(len, rows)) < 3:
        return len(rows) > 1 and names.is_title(labels[0]) and are_numbered_labels(labels)
    uneven = len(set(map(len, rows))) > 1
    usual = uneven and all(map(str.istitle, labels)) and are_usual_categories(labels)
    return usual or (len(rows) > 1 and " " in labels[0] and are_numbered_labels(labels))


def _all_cells(rows: list[Row], job: Job) -> Iterator[Line]:
    wide = [row for row in rows if filled_cells(row) > 1]
    labelled = not job.keep_headings and _are_labelled_runs(wide)
    if labelled:
        job.guess(
            _("Taken for categories: {texts}.", texts=some(cells_in(wide, 0))),
            _("No, they are words"),
            keep_headings=True,
        )
    for row in rows:
        if filled_cells(row) > 1:
            yield from run(",".join(row[1:]).split(","), row[0].strip()) if labelled else run(row)
        else:
            yield Line(row[-1] if row else "")


def _under_names(heads: Row, body: list[Row]) -> Iterator[Line]:
    for i in range(max(map(len, body), default=0)):
        name = cell_at(heads, i).strip()
        yield from (Line(cell, heading_in(name) or name or None, in_run=True) for cell in cells_in(body, i))


def _side_by_side(heads: Row, roles: Roles) -> list[Roles]:
    """The roles once for each time that the headings repeat across the page."""
    found = [names.role(head) for head in heads]
    if roles.word is None or not (name := cell_at(found, roles.word)):
        return [roles]

    def moved(i: int | None, by: int) -> int | None:
        return (
            i + by if i is not None and i + by >= 0 and cell_at(found, i + by) == cell_at(found, i) else None
        )

    same = heads[roles.word].strip().casefold()
    shifts = [
        i - roles.word for i, head in enumerate(heads) if found[i] == name and head.strip().casefold() == same
    ]
    return [Roles(*(moved(i, by) for i in roles)) for by in shifts]


def _picked(rows: list[Row], roles: Roles, also: int | None, headed: bool, alone: bool) -> Iterator[Line]:
    """One line for each row."""
    word, category, clue = roles
    assert word is not None
    # To the left of the words, a category written once stands for the rows below it.
    written = cells_in(rows, category) if category is not None and category < word else []
    carried = len(set(written)) == len(written) > 0
    words = cells_in(rows[:SAMPLE], word)
    literal = sum(bool(MARKER.match(text) or LIKELY_MARKER.match(text)) for text in words) * 2 <= len(words)
    last, top = "", not headed
    for row in rows:
        text, name = cell_at(row, word), cell_at(row, category).strip()
        if carried:
            name = last = name or last
        full = len(row) - row.count("") > 1
        top = top and not full
        if text and (full or (headed and not isinstance(text, Bold) and not _is_heading(text))):
            yield Line(
                text, name or None, cell_at(row, clue) or None, None, True, literal, cell_at(row, also)
            )
        elif text or not row:
            yield Line(text, name or None)
        elif carried and not full and cell_at(row, category):
            yield Line(Bold(name))
        elif alone:
            yield left_out(row, TITLE if top else _("Its row has no word."))


def _is_heading(cell: str) -> bool:
    """Under a header, a word is a word even if it looks like a title or starts with a hash."""
    return not cell.lstrip().startswith("#") and heading_in(cell.strip()) is not None


def _unused(heads: Row, body: list[Row], used: set[int | None], job: Job) -> Iterator[Line]:
    """List each column of text that has no part, unless its heading shows that it needs none."""
    wide = [row for row in body if len(row) > 1 and filled_cells(row) > 1]
    for i in range(max(map(len, wide), default=0)):
        cells = [] if i in used else cells_in(wide, i)
        if not cells or not text_columns([[cell] for cell in cells[:SAMPLE]]):
            continue
        name = cell_at(heads, i).strip()
        if name and not job.names_columns:
            job.guess(
                _("The column {name} is not used.", name=quote(name)), _("No, it has the clues"), clue=i + 1
            )
        if not (name and (names.role(name) in names.OTHER_COLUMNS or repeats(cells))):
            column = quote(name) if name else i + 1
            reason = _(
                "It is in column {column}, which is not used for words, clues or categories.", column=column
            )
            yield left_out(list(dict.fromkeys(cells[:100])), reason)
