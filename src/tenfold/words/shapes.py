"""A word list, and how it was read, as a client is told."""

from typing import NotRequired, TypedDict


class ListEntry(TypedDict):
    text: str
    category: str | None
    clue: NotRequired[str | None]
    #: Other right answers.
    also: NotRequired[list[str]]


def list_entry(text: str, category: str | None, clue: str | None, also: list[str] | None) -> ListEntry:
    entry: ListEntry = {"text": text, "category": category}
    if clue:
        entry["clue"] = clue
    if also:
        entry["also"] = also
    return entry


class LeftOut(TypedDict):
    text: str
    reason: str


class ListGuess(TypedDict):
    text: str
    undo: str
    #: The arguments of ``read_list`` that undo it.
    choices: dict[str, int | str | bool]


class ListTable(TypedDict):
    """The top of a table, and how it was read. Rows and columns count from 1, and 0 is none."""

    rows: list[list[str]]
    header: int
    word: int
    clue: int
    category: int


class ListEncoding(TypedDict):
    name: str
    label: str
    #: A few of the list's words, as this encoding shows them.
    sample: str


class ListSplit(TypedDict):
    card_separator: str
    separator: str
    #: The fields of one card, split in this way.
    sample: list[str]


class ListReading(TypedDict):
    """Of the encodings and the splits, the first is the one in use and the rest are runners-up."""

    entries: list[ListEntry]
    skipped: list[LeftOut]
    guesses: list[ListGuess]
    table: ListTable | None
    encodings: list[ListEncoding]
    splits: list[ListSplit]
    too_short: list[str]
