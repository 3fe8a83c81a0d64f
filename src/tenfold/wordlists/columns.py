"""Score a table's first rows as its header, and its columns as the words, the clues and the categories."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tenfold.wordlists import cells, names
from tenfold.wordlists.cells import LETTER, SAMPLE, Bold, Profile, Row, are_wordy, cell_at, cells_in, share
from tenfold.wordlists.marks import heading_in

#: Where rows came from: real columns, prose split at its commas, lines split at a dash or colon, flash
#: cards (whose first column holds the words), or records (whose first row holds their keys).
Source = Literal["columns", "prose", "pairs", "cards", "records"]
_ROWS_ABOVE_HEADER = 30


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
    if not (found & names.SURE_PARTNERS and found.intersection(names.WORD_COLUMNS)):
        return {"Front", "Back"} <= set(row)
    # "word, meaning, letter" may be a run of words.
    typed = all(cell.startswith(" ") and cell.islower() for cell in row[1:])
    return not typed or (found <= names.KNOWN and bool(found & {"category", "clue", "hint", "definition"}))


def find_header(rows: list[Row], source: Source) -> int | None:
    """Which of these rows, none of them empty, names the columns."""
    # With nothing under it, "answer, question, clue" is a run of words.
    if len(rows) == 1 and rows[0][-1].startswith(" "):
        return None
    wide = [at for at, row in enumerate(rows[:SAMPLE]) if cells.is_wide(row)][:_ROWS_ABOVE_HEADER]
    for at in wide:
        # Further down, "answer,Meaning" is more likely an entry than a header.
        if is_sure_header(rows[at]) and (at in wide[:3] or _count(names.SURE, rows[at]) > 1):
            return at
    likely = wide[:1] + [at for at in wide[1:3] if _count(names.KNOWN, rows[at]) > 1]
    return next((at for at in likely if _header_score(rows[at], rows[at + 1 : SAMPLE], source) >= 1), None)


def _count(known: frozenset[str], row: Row) -> int:
    return sum(names.role(cell) in known for cell in row[:100])


def _header_score(row: Row, body: list[Row], source: Source) -> float:
    """How much a row's cells read as names, plus how unlike their columns they are. A header scores 1."""
    heads = [(cell, Profile(cells_in(body, i))) for i, cell in enumerate(row[:100]) if cell]
    if not body or (row not in body and any(it.repeats and head.strip() in it.cells for head, it in heads)):
        return 0
    # A word above a column of numbers can only be its name.
    numbers = (head for head, below in heads if below.cells and not LETTER.search("".join(below.cells)))
    if len(body) > 1 and any(LETTER.search(head) and not are_wordy(head) for head in numbers):
        return 1
    # No list of languages is complete: "English,Zulu".
    titled = source != "prose" and all(head.istitle() and not it.usual_categories for head, it in heads)
    if titled and len(row) == 2 and any(map(names.is_language, row)) > any(map(names.is_language, body[0])):
        return 1
    named, sure = [_name_score(head.strip(), below) for head, below in heads], _count(names.SURE, row) > 0
    # English headings are known by name, so "Paris,Towns" needs more rows against it.
    enough = min(1, len(body) / (4 if "".join(row).isascii() else 3))
    unlike = [_unlikeness(head, below, enough) for head, below in heads]
    # Names count for less in a run of words, without capitals, or where most columns have none.
    trust = 1.7 / len(heads) if source == "prose" else 1 if any(map(str.islower, row)) else 1.35
    trust /= 1 if sure or sum(map(bool, named)) * 2 > sum(bool(it.cells) for _head, it in heads) else 2
    # A sure name that is borne out anywhere in the row says more than either sign does alone.
    borne_out = max(unlike) / 2 if sure and min(unlike) >= 0 else 0
    return (trust * sum(named) + sum(unlike) * (source != "cards" or any(named))) / len(heads) + borne_out


def _name_score(head: str, below: Profile) -> float:
    """Names such as "word" and "school" are words too, so few are enough by themselves."""
    for is_kind, score in ((names.is_language, 1.2), (names.is_level, 1)):
        if is_kind(head):
            return score * (1 - share(is_kind, below.cells[:5]))
    if heading_in(head) or names.is_usual_category(head):
        return 0 if below.repeats or below.usual_categories else 0.8
    return 0.95 if names.role(head) in names.SURE else 0.8 * (names.role(head) in names.KNOWN)


def _unlikeness(head: str, below: Profile, enough: float) -> float:
    if isinstance(head, Bold) and not any(isinstance(cell, Bold) for cell in below.cells[:1]):
        return 1
    if are_wordy(head):
        return -1
    if head.strip()[0].isupper() and below.small == 1:
        return 1 if len(below.cells) > 1 else 0.5
    groups = below.repeats or (below.usual_categories and len(below.cells) > 1 and not below.small)
    other_kind = groups or below.wordy or below.sounds or not below.text
    return enough if other_kind and LETTER.search(head) and not names.is_usual_category(head) else 0


def are_category_names(heads: Row, columns: dict[int, Profile]) -> bool:
    """Whether each column is a category, with its name at the top."""
    named, found = [cell_at(heads, i).strip() for i in columns], list(columns.values())
    if len(found) < 2 or not all(named) or any(column.wordy for column in found):
        return False
    if _count(names.KNOWN, named) or any(map(names.is_language, named)):
        return False
    usual = share(names.is_usual_category, named)
    # One column that repeats holds the categories of another. Several alike are groups padded with repeats.
    alike = len(found) > 2 and found[0].repeats and all(column.looks & found[0].looks for column in found)
    if any(column.repeats for column in found):
        return usual == 1 or alike
    marked = all(heading_in(name) or names.is_title(name) for name in named)
    return marked or usual > 0 or len(found) > 2 or len(found[1].cells) > len(found[0].cells)


def named_roles(heads: Row) -> Roles:
    found = [names.role(cell) for cell in heads]
    wanted = names.WORD_COLUMNS, names.CATEGORY_COLUMNS, names.CLUE_COLUMNS
    return Roles(*(next((found.index(name) for name in each if name in found), None) for each in wanted))


def find_roles(heads: Row, body: list[Row], source: Source) -> Roles:
    """Each column's part: by its heading where that is known, and otherwise by its profile."""
    # A row of one cell may be a title or a heading, and a row that is there twice says nothing new.
    rows = list({tuple(row): row for row in body if cells.is_wide(row)}.values()) or body
    columns, (word, category, clue) = cells.text_columns(rows), named_roles(heads)
    # Beside nothing but categories, numbers are the words: "1984,Book".
    if not heads and list(columns) == [1] and columns[1].usual_categories and columns[1].repeats:
        return Roles(0, 1)
    kinds = {i: names.role(cell_at(heads, i)) for i in columns if i not in (word, category, clue)}
    # Under "Phrase" or "Text" may be sentences that show the words in use.
    if word is not None and not _count(names.SURE, [heads[word]]):
        word = None if any(_are_examples(rows, word, i) for i in kinds) else word
    sounds = {i for i in kinds if kinds[i] in names.SOUND_COLUMNS or columns[i].sounds}
    languages = {i for i in kinds if names.is_language(kinds[i])}
    free = [i for i in kinds if kinds[i] not in names.KNOWN or kinds[i] in names.SOUND_COLUMNS]
    free = [i for i in free if word is None or cell_at(heads, i)]
    if category is None and len(free) > (word is None):
        others = [i for i in free if i not in sounds | languages][source == "cards" and word is None :]
        scores = {i: _category_score(i, columns, bool(heads), source) for i in reversed(others)}
        category = max(filter(scores.get, scores), key=lambda i: scores[i], default=None)
    free = [i for i in free if i != category]
    if word is None:
        word = min(free or kinds, key=lambda i: i in sounds or columns[i].too_long_for_words, default=None)
    if word is None:
        return Roles()
    # What is said of every word is no clue to any.
    free = [i for i in free if i != word and not columns[i].constant]
    if clue is not None or not free:
        return Roles(word, category, clue)
    words = Profile(cells_in(rows, word))

    def faults(i: int) -> tuple[bool, ...]:
        column = columns[i]
        aside = _are_examples(rows, i, word) or column.too_long_for_clues
        return i not in languages, i in sounds, aside, not column.wordy, bool(column.looks & words.looks)

    # Two columns that a program wrote are a table. Any other grid must show that it is one.
    pairs = source == "columns" and len(free) == 1 and 1 < len(rows) >= len(body) * 0.7
    is_table = heads or category is not None or source in ("pairs", "cards") or pairs or sounds
    if is_table or any(_differs(columns[i], words, len(free) == 1) for i in free):
        return Roles(word, category, min(free, key=faults))
    return Roles()


def _category_score(i: int, columns: dict[int, Profile], headed: bool, source: Source) -> float:
    """Usual names beat mere repeats, and then the fewer the better. 0 rules the column out."""
    column, defined = columns[i], any(other.wordy for other in columns.values())
    if i == min(columns):
        # "Noun" and "Verb" are the words when all that stands beside each is one phrase.
        if len(columns) == 2 and not column.repeats and columns[max(columns)].phrases > 0.5:
            return 0
        # A word with several meanings repeats too.
        if defined and not headed and column.small >= 0.5 and not column.usual_categories:
            return 0
    # In a run or a grid, "school" and "space" are only words.
    tight = source != "prose" and (len(columns) == 2 or defined)
    if column.usual_categories and (tight or column.repeats or column.small < 0.5):
        return 1 + 1 / column.variety
    # A few words may share a hint.
    hints = source == "pairs" and column.small > 0.5 and column.variety * 3 > len(column.cells)
    return 1 / column.variety if column.repeats and not hints and not (headed and column.variety == 1) else 0


def _are_examples(rows: list[Row], column: int, word: int) -> bool:
    """Whether the column's cells are sentences that hold the word beside them."""
    both = [(cell_at(row, word).strip().lower()[:5], cell_at(row, column).lower()) for row in rows[:50]]
    holding = [text for start, text in both if start and start in text and text.strip().count(" ") > 1]
    return len(holding) * 2 > len(both) and not are_wordy(*cells_in(rows[:50], word))


def _differs(column: Profile, words: Profile, alone: bool) -> bool:
    """Whether a column is plainly another kind of thing than the words beside it."""
    in_form = not column.looks & words.looks or (column.phrases > 2 / 3 and words.phrases < 1 / 3)
    in_kind = not column.scripts & words.scripts or (alone and in_form)
    return column.wordy > words.wordy or (len(column.cells) > 1 and in_kind)
