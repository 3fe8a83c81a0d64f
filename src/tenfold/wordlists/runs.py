"""Rows in which every cell is a word, perhaps after a label: "Fruit: apple, pear"."""

import re
from collections.abc import Iterator, Sequence

from tenfold.core.messages import _
from tenfold.wordlists import names
from tenfold.wordlists.cells import LETTER, Bold, Profile, Row, cells_in, is_wide, share
from tenfold.wordlists.choices import Job, some
from tenfold.wordlists.reading import Line

COMMAS = ",;，、،•·"
_COMMA = re.compile(f"[{COMMAS}]")


def run(cells: Sequence[str], category: str = "") -> Iterator[Line]:
    """The words of a line such as "cat, dog, and hen."."""
    words = list(filter(None, map(str.strip, cells)))
    if len(words) > 1:
        # A sentence ends in "hen and pig.", where a bare run may end in "fish and chips".
        if pair := re.fullmatch(r"(\S+) and (\S+\.)", words[-1]):
            words[-1:] = pair.groups()
        words[-1] = re.sub(r"^(and|or|&) ", "", words[-1])
        if words[-1].count(".") == 1:
            words[-1] = words[-1].removesuffix(".")
    return (Line(word, category, in_run=True) for word in words)


def is_run(text: str) -> bool:
    """Whether the text reads like "apple, pear", and not like "a big, striped cat"."""
    parts = len(_COMMA.split(text))
    return parts > 1 and len(text.split()) <= 2 * parts and not text.startswith(("a ", "an ", "to "))


def part_at_spaces(texts: list[str], job: Job) -> bool:
    """Texts of three words or more stay whole unless the user says otherwise, which they are asked."""
    if not texts or any(text.count(" ") < 2 or _COMMA.search(text) for text in texts):
        return False
    if not job.all_words:
        text, undo = _("Each line is taken for one phrase."), _("No, these are all single words")
        job.guess(text, undo, all_words=True)
    return job.all_words


def are_numbered(labels: list[str]) -> bool:
    """Whether the labels differ only by a number, as "Week 1" and "Woche 2" do from their fellows."""
    stems = {re.sub(r"\d+[a-z]?", "0", label.casefold()) for label in labels}
    if len(stems) != 1 or not LETTER.search(stem := stems.pop()) or "0" not in stem:
        return False
    # "B6" and "B12" are words.
    return (len(set(labels)) > 1 and (len(stem) > 3 or not stem.isascii())) or names.is_title(labels[0])


def are_labelled(rows: list[Row], typed: bool = False) -> bool:
    """Whether each row starts with a label. A typed row has its whole run in one cell."""
    labels, widths = cells_in(rows, 0), set(map(len, rows))
    if typed:
        return are_numbered(labels) or share(_has_label, rows) >= 0.5
    if not len(set(labels)) == len(rows) > 1:
        return False
    if are_numbered(labels):
        return names.is_title(labels[0]) or (" " in labels[0] and max(widths) > 2)
    return len(widths) > 1 and all(map(str.istitle, labels)) and Profile(labels).usual_categories


def _has_label(row: Row) -> bool:
    label, rest = row
    return is_run(rest) and (not label.islower() or names.is_usual_category(label) or rest.count(",") > 2)


def lines(rows: list[Row], job: Job, typed: bool = False) -> Iterator[Line]:
    wide = list(filter(is_wide, rows))
    labels = cells_in(wide, 0) if typed or are_labelled(wide) else []
    if typed and labels and not (names.is_title(labels[0]) or job.keep_headings):
        text = _("Taken for categories: {texts}.", texts=some(labels))
        job.guess(text, _("No, they are words with clues"), word=1, clue=2)
    spaced = typed and part_at_spaces(cells_in(wide, 1), job)
    # The number of "1. Woche" is part of its name, which it would not be in "1. Fruit:".
    heading = ("# {}" if are_numbered(labels) else "{}:").format if typed else Bold
    # "Spellings, week 5" is no run of two words.
    first = ",".join(rows[0]) if rows[1:2] == [[]] and not (labels and is_wide(rows[0])) else ""
    if first.count(",") == 1 and names.is_title(first):
        yield Line(first)
        rows = rows[1:]
    for row in rows:
        if spaced and is_wide(row):
            yield from run(row[1].split(), row[0])
        elif labels and is_wide(row):
            yield Line(heading(row[0]))
            yield from run(_COMMA.split(",".join(row[1:])))
        # A run may go on over the next lines.
        elif is_wide(cells := _COMMA.split(row[0]) if typed and row else row) or (typed and cells[1:]):
            yield from run(cells)
        else:
            yield Line(row[-1] if row else "")
