"""The result of reading a list, and the lines that it is made from."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from tenfold.core.errors import quote
from tenfold.eureka.entries import MAX_ENTRIES, Entry, guess_key, make_entry

#: Room for headings and duplicates beside a full list. More is refused before any of it is examined.
MAX_LINES = 2 * MAX_ENTRIES + 1_000
MAX_CELLS = 1_000_000
TOO_MANY = f"The list is too long: the limit is {MAX_ENTRIES:,} entries."
TOO_MANY_CELLS = f"The list is too big: the limit is {MAX_ENTRIES:,} entries, in {MAX_CELLS:,} cells at most."
_SHOWN_LENGTH = 200
# Web pages and word processors leave these in copied text: the soft hyphen, zero-width space, word joiner,
# byte-order mark and direction marks. They go early, or they would hide a bullet or a heading.
_INVISIBLE = dict.fromkeys([0xAD, 0x200B, 0x2060, 0xFEFF, 0x200E, 0x200F, *range(0x202A, 0x202F)])


class Line(NamedTuple):
    """A place in the list that may hold an entry. Empty text is a blank line."""

    text: str
    category: str | None = None
    #: Why it is already known not to be an entry.
    left_out: str | None = None
    #: One of a run such as "cat, dog, hen", and so never a heading or title.
    in_run: bool = False


class Bold(str):
    """Text that a workbook shows in bold."""

    __slots__ = ()


class Skipped(NamedTuple):
    text: str
    reason: str


@dataclass(frozen=True, slots=True)
class Reading:
    """The entries of a list in their order, and what was left out."""

    entries: tuple[Entry, ...]
    skipped: tuple[Skipped, ...]

    def as_dict(self) -> dict[str, list[dict[str, str | None]]]:
        return {
            "entries": [{"text": text, "category": category} for text, category in self.entries],
            "skipped": [{"text": text, "reason": reason} for text, reason in self.skipped],
        }


def visible(text: str) -> str:
    return text if text.isascii() else text.translate(_INVISIBLE)


def collect(lines: Iterable[Line]) -> Reading:
    """Keep each playable line once, and give the reason for every other."""
    entries: dict[str, Entry] = {}
    skipped: list[Skipped] = []
    for line in lines:
        if reason := line.left_out or _add(line, entries):
            text = " ".join(line.text.split())
            skipped.append(Skipped(text[:_SHOWN_LENGTH] + "…" * (len(text) > _SHOWN_LENGTH), reason))
        if len(entries) > MAX_ENTRIES or len(entries) + len(skipped) > MAX_LINES:
            raise ValueError(TOO_MANY)
    if entries:
        return Reading(tuple(entries.values()), tuple(skipped))
    if not skipped:
        raise ValueError("The list is empty: it has no words in it.")
    text, reason = skipped[-1]
    if "too long" in reason and text.count(" ") > 1:
        reason += " If these are separate words, put commas between them."
    raise ValueError(f"The list has no words that can be played. {quote(text)} was left out. {reason}")


def _add(line: Line, entries: dict[str, Entry]) -> str | None:
    """Add the line's entry, or say why not."""
    try:
        entry = make_entry(line.text, line.category)
    except ValueError as error:
        return str(error)
    first = entries.setdefault(guess_key(entry.text), entry)
    return None if first is entry else f"It is a duplicate of {quote(first.text)}."
