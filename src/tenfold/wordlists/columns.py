"""Find a table's header, and which columns hold the words, the clues and the categories."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tenfold.wordlists import names
from tenfold.wordlists.marks import heading_in
from tenfold.wordlists.reading import Bold
from tenfold.wordlists.rows import (
    Row,
    are_pronunciations,
    are_usual_categories,
    are_wordy,
    cell_at,
    cells_in,
    filled_cells,
    look,
    repeats,
    text_columns,
)
from tenfold.words.entries import MAX_CLUE_LENGTH, MAX_LETTERS

#: Where rows came from: real columns, prose split at its commas, lines split at a dash or colon, flash
#: cards (whose first column holds the words), or records (whose first row holds their keys).
Source = Literal["columns", "prose", "pairs", "cards", "records"]

#: Columns are judged on this many rows.
SAMPLE = 2_000
_ROWS_ABOVE_HEADER = 30
_SURE_PARTNERS = frozenset(names.SURE_CATEGORY_COLUMNS + names.SURE_CLUE_COLUMNS)


class Roles(NamedTuple):
    """Columns by their index. With no column of words, every cell is a word."""

    word: int | None = None
    category: int | None = None
    clue: int | None = None


def names_its_columns(rows: Sequence[Row]) -> bool:
    return any(map(is_sure_header, rows[:_ROWS_ABOVE_HEADER]))


def is_sure_header(row: Row) -> bool:
    """Whether a row names the words and their categories or clues, as no row of words would."""
    found = {names.role(cell) for cell in row[:100] if cell}
    if {"Front", "Back"} <= set(row):
        return True
    if not (found & _SURE_PARTNERS and found.intersection(names.WORD_COLUMNS)):
        return False
    # "word, meaning, letter" may be a run of words.
    typed = all(cell.startswith(" ") and cell.islower() for cell in row[1:])
    return not typed or (found <= names.KNOWN and bool(found & {"category", "clue", "hint", "definition"}))


def find_header(rows: list[Row], source: Source) -> int | None:
    """Which of these rows, none of them empty, names the columns."""
    if source == "records":
        return 0
    # With nothing under it, "answer, question, clue" is a run of words.
    if len(rows) == 1 and rows[0][-1].startswith(" "):
        return None
    wide = [at for at, row in enumerate(rows[:SAMPLE]) if filled_cells(row) > 1][:_ROWS_ABOVE_HEADER]
    for at in wide:
        # Further down, "answer,Meaning" is more likely an entry than a header.
        if is_sure_header(rows[at]) and (at in wide[:3] or _count_known(rows[at], surest=True) > 1):
            return at
    for at in wide[:3]:
        if (at == wide[0] or _count_known(rows[at]) > 1) and _is_header(
            rows[at], rows[at + 1 : SAMPLE], source
        ):
            return at
    return None


def _count_known(row: Row, surest: bool = False) -> int:
    known = _SURE_PARTNERS.union(names.SURE_WORD_COLUMNS) if surest else names.KNOWN
    return sum(names.role(cell) in known for cell in row[:100])


def _is_header(row: Row, body: list[Row], source: Source) -> bool:
    """Names such as "word" and "letter" are words too, so the rows below must bear a header out."""
    heads = {i: cell.strip() for i, cell in enumerate(row[:100]) if cell}
    below = {i: cells_in(body, i) for i in heads}
    filled = [i for i in heads if below[i]]
    if not filled or any(heads[i] in below[i] for i in filled if repeats(below[i]) and row not in body):
        return False
    languages = sum(map(names.is_language, heads.values()))
    if languages > 1 and not any(names.is_language(below[i][0]) for i in filled):
        return source != "prose" or all(not head.islower() for head in heads.values()) or len(heads) == 2
    # No list of languages is complete.
    if languages and len(heads) == 2 and source != "prose" and all(map(str.istitle, heads.values())):
        others = [*heads.values(), *(below[i][0] for i in filled)]
        if sum(map(names.is_language, others)) == 1 and not any(map(names.is_usual_category, others)):
            return True
    if all(isinstance(row[i], Bold) for i in heads) and not any(isinstance(cell, Bold) for cell in body[0]):
        return True
    if source != "prose" and all(names.column_name(head) in names.LEVELS for head in heads.values()):
        return True
    texts = [i for i in text_columns(body) if i in heads]
    small = [i for i in texts if heads[i][0].isupper() and all(cell[0].islower() for cell in below[i])]
    # Unlike the first row's, these columns' cells are numbers, sentences, sounds or one of a few categories.
    unlike = [
        i
        for i in heads
        if not names.is_usual_category(heads[i])
        and not are_wordy([heads[i]])
        and any(map(str.isalpha, heads[i]))
        and (i not in texts or _are_groups(below[i]) or are_wordy(below[i]) or are_pronunciations(below[i]))
    ]
    # A word above a column of numbers can only be its name.
    if len(body) > 1 and any(i in filled and not any(map(str.isalpha, "".join(below[i]))) for i in unlike):
        return True
    known = [i for i in heads if names.role(heads[i]) in names.KNOWN or names.is_language(heads[i])]
    surest = _count_known(row, surest=True)
    if known and (surest or len(known) * 2 > len(heads)):
        return bool(small or unlike) or (
            source != "prose" and len(known) == len(heads) and not row[0].islower()
        )
    if known and len(filled) == 1 and len(heads) > 1:
        # A practice sheet, with empty columns beside the words.
        return filled[0] in known and len(body) > 1
    if source == "cards" or not texts:
        return False
    if len(texts) > 1 and small == texts and len(body) > 1:
        return True
    if all(heading_in(head) for head in heads.values()) or all(
        names.is_usual_category(h) and not h.islower() for h in heads.values()
    ):
        return not any(repeats(below[i]) for i in texts)
    # English headings are known by name, so "Paris,Towns" needs more rows against it.
    return len(body) > 2 + "".join(row).isascii() and texts[0] in small and set(small + unlike) == set(heads)


def _are_groups(cells: list[str]) -> bool:
    return repeats(cells) or (are_usual_categories(cells) and len(cells) > 1 and not cells[0].islower())


def are_category_names(heads: Row, body: list[Row]) -> bool:
    """Whether each column is a category, with its name at the top."""
    columns = text_columns(body[:SAMPLE])
    named = [cell_at(heads, i).strip() for i in columns]
    cells = [cells_in(body[:SAMPLE], i) for i in columns]
    if len(columns) < 2 or not all(named) or any(map(are_wordy, cells)):
        return False
    # One column that repeats holds the categories of another. Several alike are groups padded with repeats.
    alike = len(columns) > 2 and len({look(each[0]) for each in cells}) == 1 and repeats(cells[0])
    if any(map(repeats, cells)) and not (alike or all(map(names.is_usual_category, named))):
        return False
    if any(names.role(name) in names.KNOWN or names.is_language(name) for name in named):
        return False
    marked = all(heading_in(name) or names.is_title(name) for name in named)
    return (
        marked or len(named) > 2 or any(map(names.is_usual_category, named)) or len(cells[1]) > len(cells[0])
    )


def named_roles(heads: Row) -> Roles:
    found = [names.role(cell) for cell in heads]
    wanted = names.WORD_COLUMNS, names.CATEGORY_COLUMNS, names.CLUE_COLUMNS
    return Roles(*(next((found.index(name) for name in each if name in found), None) for each in wanted))


def find_roles(heads: Row, body: list[Row], source: Source) -> Roles:
    """Each column's part: by its heading where that is known, and otherwise by what is in it."""
    named = named_roles(heads)
    # Under "Phrase" or "Text" may be sentences that show the words in use.
    if named.word is not None and names.role(heads[named.word]) not in names.SURE_WORD_COLUMNS:
        others = (i for i in text_columns(body[:SAMPLE]) if i not in named)
        if any(_are_examples(body, named.word, i) for i in others):
            named = named._replace(word=None)
    word, category, clue = named
    # A row of one cell may be a title or a heading, and a row that is there twice says nothing new.
    rows = [list(row) for row in dict.fromkeys(tuple(row) for row in body[:SAMPLE] if filled_cells(row) > 1)]
    rows = rows or body[:SAMPLE]
    columns = text_columns(rows)
    cells = {i: cells_in(rows, i) for i in (columns if word is None else [*columns, word])}
    kinds = {i: names.role(cell_at(heads, i)) for i in columns}
    # Beside nothing but categories, numbers are the words: "1984,Book".
    if not heads and columns == [1] and are_usual_categories(cells[1]) and repeats(cells[1]):
        return Roles(0, 1)
    free = [
        i
        for i in columns
        if i not in named and (kinds[i] not in names.KNOWN or kinds[i] in names.SOUND_COLUMNS)
    ]
    if heads:
        free = [i for i in free if cell_at(heads, i) or word is None]
    sounds = [i for i in free if kinds[i] in names.SOUND_COLUMNS or are_pronunciations(cells[i])]
    if category is None and len(free) > (word is None):
        groups = [i for i in free if i not in sounds and not names.is_language(cell_at(heads, i))]
        category = _category_column(groups[source == "cards" and word is None :], cells, bool(heads), source)
        free = [i for i in free if i != category]
    if word is None:
        word = next((i for i in free if i not in sounds and not _too_long(cells[i])), None)
        word = word if word is not None else next(iter(free or [i for i in columns if i not in named]), None)
    if word is None:
        return Roles()
    # What is said of every word is no clue to any.
    free = [i for i in free if i != word and not (len(cells[i]) > 2 and len(set(cells[i][1:])) == 1)]
    if clue is None and free:
        free = [i for i in free if names.is_language(cell_at(heads, i))] or free
        clue = min(
            free,
            key=lambda i: (
                i in sounds,
                _are_examples(rows, i, word) or sum(map(len, cells[i])) > MAX_CLUE_LENGTH * len(cells[i]),
                not are_wordy(cells[i]),
                look(cells[i][0]) in map(look, cells[word][:1]),
            ),
        )
        if not (heads or category is not None or source in ("pairs", "cards")):
            plain_pair = source == "columns" and len(free) == 1 and 1 < len(rows) >= len(body[:SAMPLE]) * 0.7
            if not (
                plain_pair
                or sounds
                or any(_read_as_clues(cells[i], cells[word], len(free) == 1) for i in free)
            ):
                return Roles()
    return Roles(word, category, clue)


def _category_column(
    columns: list[int], cells: dict[int, list[str]], headed: bool, source: Source
) -> int | None:
    # In a run or a grid, "school" and "space" are only words.
    defined = any(map(are_wordy, cells.values()))
    tight = source != "prose" and (len(cells) == 2 or defined)
    # A word with several meanings repeats too.
    if defined and not headed and cells[first := min(cells)][0].islower():
        columns = [i for i in columns if i != first or are_usual_categories(cells[i])]
    # "Noun" and "Verb" are the words when all that stands beside each is one phrase.
    if len(cells) == 2 and not repeats(cells[min(cells)]) and _are_phrases(cells[max(cells)]):
        columns = [i for i in columns if i != min(cells)]
    usual = [
        i
        for i in columns
        if are_usual_categories(cells[i]) and (tight or repeats(cells[i]) or not cells[i][0].islower())
    ]
    repeating = usual or [
        i for i in columns if cells[i] and repeats(cells[i]) and not (headed and len(set(cells[i])) == 1)
    ]
    if source == "pairs" and not usual:
        # A few words may share a hint.
        repeating = [
            i for i in repeating if not cells[i][0].islower() or len(set(cells[i])) * 3 <= len(cells[i])
        ]
    return min(reversed(repeating), key=lambda i: len(set(cells[i])), default=None)


def _are_examples(rows: list[Row], column: int, word: int) -> bool:
    """Whether the column's cells are sentences that hold the word beside them."""
    both = [(cell_at(row, word).strip().lower()[:5], cell_at(row, column).lower()) for row in rows[:50]]
    holding = [text for start, text in both if start and start in text and text.strip().count(" ") > 1]
    return len(holding) * 2 > len(both) and not are_wordy(cells_in(rows[:50], word))


def _are_phrases(cells: list[str]) -> bool:
    return sum(" " in cell for cell in cells) * 2 > len(cells)


def _too_long(cells: list[str]) -> bool:
    return sum(len(cell) > MAX_LETTERS for cell in cells) * 2 > len(cells)


def _read_as_clues(cells: list[str], words: list[str], alone: bool) -> bool:
    """Whether the cells are plainly another kind of thing than the words beside them."""
    if are_wordy(cells) and not are_wordy(words):
        return True
    if len(cells) < 2:
        return False
    phrases, phrases_in_words = (sum(" " in cell for cell in each) / len(each) for each in (cells, words))
    if alone and phrases > 2 / 3 and phrases_in_words < 1 / 3:
        return True
    looks, word_looks = ({look(cell)[: 1 + alone] for cell in each} for each in (cells, words))
    return not looks & word_looks
