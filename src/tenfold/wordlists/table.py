"""Turn a table's rows into lines, as the user chose or as its columns suggest, and report how."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from tenfold.core.errors import quote
from tenfold.core.messages import _
from tenfold.wordlists import columns, marks, names, runs
from tenfold.wordlists.cells import SAMPLE, Bold, Profile, Row, cell_at, cells_in, is_wide, text_columns
from tenfold.wordlists.choices import Job, some
from tenfold.wordlists.columns import Roles, Source
from tenfold.wordlists.reading import MAX_CELLS, TITLE, Line

#: A row with more cells than this is a run of words.
_WIDEST = 50
_MOST_COLUMNS = 500
_TOO_WIDE = _(
    "The table is too wide: the limit is {columns} columns, and {cells} cells.",
    columns=_MOST_COLUMNS,
    cells=MAX_CELLS,
)
_SHOWN_ROWS, _SHOWN_LENGTH = 12, 60


def lines(rows: list[Row], job: Job, source: Source = "columns") -> Iterator[Line]:
    """One line for each row of a table, or for each cell where the cells are all words."""
    filled = [row for row in rows if row]
    if len(filled) in (2, 3) and len(filled[0]) > 3 and columns.is_sure_header([row[0] for row in filled]):
        rows = filled = [list(column) for column in zip_longest(*filled, fillvalue="")]
    width = max(map(len, filled), default=0)
    if (too_big := len(filled) * width > MAX_CELLS) or width > _MOST_COLUMNS:
        named = job.names_columns or source == "records" or columns.names_its_columns(filled)
        if named or (too_big and source != "prose"):
            raise ValueError(_TOO_WIDE)
        yield from runs.lines(rows, job)
        return
    at = _header(filled, job, source)
    heads = filled[at] if at is not None else []
    # Lists that were joined repeat their header.
    body = [row for row in rows[rows.index(heads) :] if row != heads] if heads else rows
    sample = [row for row in body[:SAMPLE] if row]
    roles = Roles() if job.all_words else _roles(heads, sample, width, job, source)
    if job.table is None and 1 < width <= _WIDEST and len(filled) > 1:
        word, category, clue, header = (0 if i is None else i + 1 for i in (*roles, at))
        top = [[cell.strip()[:_SHOWN_LENGTH] for cell in row] for row in filled[: header + _SHOWN_ROWS]]
        job.table = {"rows": top[:100], "header": header, "word": word, "clue": clue, "category": category}

    yield from (_left_out(row, _("It is above the columns' headings.")) for row in filled[: at or 0])
    if roles.word is None:
        yield from _under_names(heads, body, width) if heads else runs.lines(body, job)
        return
    if heads and job.header is None and source != "records" and not columns.is_sure_header(heads):
        yield _left_out(heads, _("It looks like the columns' headings."))
        text = _("Taken for column headings: {texts}.", texts=some([head for head in heads if head]))
        job.guess(text, _("No, they are not headings"), header=0)
    # A definition has commas of its own, and a list that was typed has no quotation marks round it.
    if (last := roles.clue) and width > last + 1:
        typed = source == "prose" and not heads and roles == (0, None, 1)
        runs_on = last == len(heads) - 1 and all(row[last + 1][:1] == " " for row in body if row[last + 1 :])
        if runs_on or (typed and Profile(cells_in(sample, 1)).wordy):
            body = [[*row[:last], ",".join(row[last:])] if row[last + 1 :] else row for row in body]
    blocks = [roles] if job.word else _side_by_side(heads, roles)
    answers = (i for i, head in enumerate(heads) if names.role(head) in names.ALSO_COLUMNS and i not in roles)
    also = next(answers, None)
    for block in blocks:
        yield from _picked(body, block, also, bool(heads), len(blocks) == 1)
    for i in sorted(set(range(width)).difference([also], *blocks)):
        yield from _unused(cell_at(heads, i).strip(), i, body, job)


def _left_out(row: Row, reason: str) -> Line:
    return Line(", ".join(cell.strip() for cell in row if cell), left_out=reason)


def _header(filled: list[Row], job: Job, source: Source) -> int | None:
    if (row := job.header) is None:
        return 0 if source == "records" else None if job.all_words else columns.find_header(filled, source)
    if not 0 <= row <= (last := len(filled)):
        raise ValueError(
            _("There is no row {row} to be the header: the last is row {last}.", row=row, last=last)
        )
    return row - 1 if row else None


def _roles(heads: Row, body: list[Row], width: int, job: Job, source: Source) -> Roles:
    given = {"word": job.word, "category": job.category, "clue": job.clue}
    chosen = {role: _column(value, heads, width) for role, value in given.items() if value is not None}
    taken = [i for i in chosen.values() if i is not None]
    if len(set(taken)) < len(taken):
        raise ValueError(_("The words, clues and categories must each have a column of their own."))
    found = _likely_roles(heads, body, Job() if chosen else job, source)
    roles = Roles(*(None if i in taken else i for i in found))._replace(**chosen)
    if chosen and roles.word is None and "word" not in chosen:
        return roles._replace(word=next((i for i in text_columns(body) if i not in roles), None))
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
    if 0 < (number := int(name) if re.fullmatch("[0-9]{1,6}", name) else letter) <= width:
        return number - 1
    name = quote(value)
    raise ValueError(
        _("There is no column {name}. Give a heading, or a number from 1 to {last}.", name=name, last=width)
    )


def _likely_roles(heads: Row, body: list[Row], job: Job, source: Source) -> Roles:
    """The roles that the table suggests, with a guess for whatever no heading settles."""
    wide, found = list(filter(is_wide, body)), text_columns(body)
    texts = [i for i in found if cells_in(wide, i)]
    if heads and source != "records" and columns.are_category_names(heads, found):
        text, undo = _("Each column is taken for a category."), _("No, the first has the words")
        job.guess(text, undo, word=min(found) + 1)
        return Roles()
    if not heads and source in ("columns", "prose"):
        if len(found) == 2 and source == "columns" and _is_stepped(len(wide), *found.values()):
            return Roles(max(found), min(found))
        widest = max((len(row) - row.count("") for row in wide), default=0)
        if not 0 < widest <= _WIDEST or (wide == body[-1:] and widest > 2) or runs.are_labelled(wide):
            return Roles()
    roles = columns.find_roles(heads, body, source)
    even = len(set(map(len, wide))) == 1 and len(wide) > max(1, len(body) * 0.75)
    if roles.word is None and len(texts) > 1 and even:
        text, undo = _("Every cell is taken for a word."), _("No, the second column has clues")
        job.guess(text, undo, word=texts[0] + 1, clue=texts[1] + 1)
    for i in (roles.category, roles.clue):
        if i is None or i in columns.named_roles(heads) or not (cells := cells_in(wide[:20], i)):
            continue
        shown = some(list(dict.fromkeys(cells))[:2])
        text = (
            _("Taken for clues: {texts}.", texts=shown)
            if i == roles.clue
            else _("Taken for categories: {texts}.", texts=shown)
        )
        if not heads:
            job.guess(text, _("No, these are all words"), all_words=True)
        elif i == roles.clue:
            job.guess(text, _("No, they are the words"), word=i + 1)
        else:
            job.guess(text, _("No, they are clues"), clue=i + 1)
    return roles


def _is_stepped(rows_with_both: int, left: Profile, right: Profile) -> bool:
    """Categories in one column, each written once, with its words in the next."""
    enough = len(right.cells) >= max(2 * rows_with_both, len(left.cells))
    return enough and not (right.repeats or right.usual_categories)


def _under_names(heads: Row, body: list[Row], width: int) -> Iterator[Line]:
    for i in range(width):
        name = cell_at(heads, i).strip()
        yield from (Line(cell, marks.heading_in(name) or name, in_run=True) for cell in cells_in(body, i))


def _side_by_side(heads: Row, roles: Roles) -> list[Roles]:
    """The roles once for each time that the headings repeat across the page."""
    found = {i: head.strip().casefold() for i, head in enumerate(heads) if head}
    shifts = [i - (roles.word or 0) for i in found if found[i] == found.get(roles.word or 0)]
    return [
        Roles(*(i + by if i is not None and found.get(i + by) == found.get(i) else None for i in roles))
        for by in shifts or [0]
    ]


def _picked(rows: list[Row], roles: Roles, answers: int | None, headed: bool, alone: bool) -> Iterator[Line]:
    """One line for each row."""
    # A missing column reads the empty cell at the end of a padded row.
    word, category, clue, also = (-1 if i is None else i for i in (*roles, answers))
    padding = [""] * (max(word, category, clue, also) + 1)
    # To the left of the words, a category written once stands for the rows below it.
    written = cells_in(rows, category) if 0 <= category < word else []
    carried = len(set(written)) == len(written) > 0
    literal = not marks.mostly_marked(cells_in(rows[:100], word))
    last, top = "", not headed
    for row in rows:
        cells, wide = row + padding, is_wide(row)
        text, name = cells[word], cells[category].strip()
        if carried:
            name = last = name or last
        top = top and not wide
        if text and (wide or (headed and not _is_heading(text))):
            yield Line(text, name, cells[clue], cells[also], True, literal)
        elif text or not row:
            yield Line(text, name)
        elif carried and not wide and cells[category]:
            yield Line(Bold(name))
        elif alone:
            yield _left_out(row, TITLE if top else _("Its row has no word."))


def _is_heading(cell: str) -> bool:
    """Under a header, a word is a word even if it looks like a title or starts with a hash."""
    return isinstance(cell, Bold) or (cell.lstrip()[0] != "#" and marks.heading_in(cell.strip()) is not None)


def _unused(name: str, i: int, body: list[Row], job: Job) -> Iterator[Line]:
    """List a column of text that has no part, unless its heading shows that it needs none."""
    column = Profile(cells_in([row for row in body if len(row) > i and is_wide(row)], i))
    if column.text and name and not job.names_columns:
        text = _("The column {name} is not used.", name=quote(name))
        job.guess(text, _("No, it has the clues"), clue=i + 1)
    if column.text and not (name and (names.role(name) in names.OTHER_COLUMNS or column.repeats)):
        shown = quote(name) if name else i + 1
        reason = _(
            "It is in column {column}, which is not used for words, clues or categories.", column=shown
        )
        yield _left_out(list(dict.fromkeys(column.cells[:100])), reason)
