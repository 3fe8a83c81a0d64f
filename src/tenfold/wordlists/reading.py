"""The result of reading a list, and the lines that it is made from."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from tenfold.core.errors import quote
from tenfold.core.game import Json
from tenfold.core.messages import _, joined
from tenfold.wordlists import forms
from tenfold.wordlists.choices import Encoding, Guess, Job, Split, Table
from tenfold.words.entries import (
    MAX_CLUE_LENGTH,
    MAX_ENTRIES,
    MAX_LETTERS,
    MIN_LETTERS,
    entry_key,
    make_entry,
)
from tenfold.words.letters import letters

#: Room for headings and duplicates beside a full list. More is refused before any of it is examined.
MAX_LINES = 2 * MAX_ENTRIES + 1_000
MAX_CELLS = 1_000_000
_MOST_ANSWERS = 8
TOO_MANY = _("The list is too long: the limit is {entries} entries.", entries=MAX_ENTRIES)
TOO_MANY_CELLS = _(
    "The list is too big: the limit is {entries} entries, in {cells} cells at most.",
    entries=MAX_ENTRIES,
    cells=MAX_CELLS,
)
_SHOWN_LENGTH = 200
_SHEET_ERROR = re.compile(r"#(N/A|[A-Z/0]{3,}[!?])")
# Web pages and word processors leave these in copied text: the soft hyphen, zero-width space, word joiner,
# byte-order mark and direction marks. They go early, or they would hide a bullet or a heading.
_INVISIBLE = re.compile("[\xad\u200b\u2060\ufeff\u200e\u200f\u202a-\u202e]")
_ODD_SPACE = re.compile("[\xa0\u2002-\u200a\u202f\u3000]")
_HAS_FORMS = re.compile(r"[/;,(]| [-–¨]")


class Line(NamedTuple):
    """A place in the list that may hold an entry. Empty text is a blank line."""

    text: str
    category: str | None = None
    clue: str | None = None
    #: Why it is already known not to be an entry.
    left_out: str | None = None
    #: One of a run such as "cat, dog, hen", or a cell of a full row, and so never a heading or title.
    in_run: bool = False
    #: A cell of a table whose rows have no bullets, so that "1. FC Köln" has none either.
    literal: bool = False
    #: Other right answers, between commas, semicolons or slashes.
    also: str = ""


class Bold(str):
    """Text that a workbook shows in bold."""

    __slots__ = ()


class Skipped(NamedTuple):
    text: str
    reason: str


class Word(NamedTuple):
    text: str
    category: str | None


@dataclass(frozen=True, slots=True)
class Reading:
    """The entries of a list in their order, and what was left out."""

    entries: tuple[Word, ...]
    skipped: tuple[Skipped, ...]
    #: The clue of each entry that has one, by the entry's text.
    clues: Mapping[str, str] = field(default_factory=dict, hash=False)
    #: The other right answers of each entry that has some.
    also: Mapping[str, list[str]] = field(default_factory=dict, hash=False)
    guesses: tuple[Guess, ...] = field(default=(), compare=False)
    table: Table | None = field(default=None, compare=False)
    #: For text that is not Unicode, the ways to read it. The first was used.
    encodings: tuple[Encoding, ...] = field(default=(), compare=False)
    #: For text that does not say what parts it, the best ways to split it. The first was used.
    splits: tuple[Split, ...] = field(default=(), compare=False)

    @property
    def too_short(self) -> list[str]:
        """Entries of one letter, which a list may hold but Peasouper passes over."""
        short = (word.text for word in self.entries if len(word.text) < 5)
        return [text for text in short if len(letters(text)) < MIN_LETTERS]

    def as_dict(self) -> dict[str, list[Json]]:
        """What the list holds, which is the same however it was saved."""
        entries: list[Json] = [{"text": text, "category": category} for text, category in self.entries]
        for name, extras in (("clue", self.clues), ("also", self.also)):
            for entry in entries if extras else ():
                if extra := extras.get(entry["text"]):
                    entry[name] = extra
        return {"entries": entries, "skipped": [skipped._asdict() for skipped in self.skipped]}

    def preview(self) -> Json:
        """``as_dict()``, and how the list was read."""
        how = {"guesses": [guess._asdict() for guess in self.guesses], "encodings": list(self.encodings)}
        return {
            **self.as_dict(),
            **how,
            "splits": list(self.splits),
            "table": self.table,
            "too_short": self.too_short,
        }


def visible(text: str) -> str:
    return text if text.isascii() else _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text))


def collect(lines: Iterable[Line], job: Job) -> Reading:
    """Keep each playable line once, and give the reason for every other."""
    kept = _Kept()
    entries, skipped = kept.entries, kept.skipped
    for count, line in enumerate(lines):
        if reason := line.left_out or kept.add(line):
            kept.skip(line.text, reason)
        if len(entries) > MAX_ENTRIES or count >= MAX_LINES:
            raise ValueError(TOO_MANY)
    if entries:
        how = tuple(job.guesses), job.table, tuple(job.encodings), tuple(job.splits)
        return Reading(kept.words(), tuple(skipped), kept.clues, kept.also, *how)
    if not skipped:
        raise ValueError(_("The list is empty: it has no words in it."))
    text, reason = skipped[-1]
    said = [_("The list has no words that can be played. {text} was left out.", text=quote(text)), reason]
    if len(text) > MAX_LETTERS and text.count(" ") > 1:
        said.append(_("If these are separate words, put commas between them."))
    raise ValueError(joined(said))


class _Kept:
    def __init__(self) -> None:
        self.entries: dict[str, Word] = {}
        self.clues: dict[str, str] = {}
        self.also: dict[str, list[str]] = {}
        self.skipped: list[Skipped] = []
        #: Each category's key by how it was written, and its best spelling by its key.
        self._categories: dict[str | None, str | None] = {None: None}
        self._spellings: dict[str, str] = {}

    def add(self, line: Line) -> str | None:
        """Add the line's entry, or say why not. A fault in its category or clue does not cost the word."""
        if "\ufffd" in line.text:
            return _("A letter in it was lost before the list got here.")
        if line.text.startswith("#") and _SHEET_ERROR.fullmatch(line.text):
            return _("It is a spreadsheet's error.")
        also: list[str]
        text, also, grammar = line.text, [], ""
        if not text.isalpha() and _HAS_FORMS.search(text) and len(text) < _SHOWN_LENGTH:
            text, also, grammar = forms.parted(text, bool(line.clue))
        try:
            text = make_entry(text, shortest=1).text
        except ValueError as error:
            return str(error)
        word = Word(text, self._category(line.category))
        first = self.entries.setdefault(entry_key(text), word)
        if line.clue:
            self._add_clue(first.text, line.clue)
        if grammar:
            self.skip(grammar, _("It is taken for the grammar of {word}.", word=quote(text)))
        if also or line.also:
            self._add_answers(first.text, [*also, *re.split("[,;/]", line.also)])
        return None if first is word else _("It is a duplicate of {word}.", word=quote(first.text))

    def _add_answers(self, text: str, written: list[str]) -> None:
        for answer in filter(str.strip, written):
            try:
                answer = make_entry(answer, shortest=1).text
            except ValueError as error:
                self.skip(answer, str(error))
                continue
            if len(self.also.get(text, ())) >= _MOST_ANSWERS:
                self.skip(answer, _("{word} has too many other answers.", word=quote(text)))
            elif answer not in (text, *self.also.get(text, ())):
                self.also.setdefault(text, []).append(answer)

    def words(self) -> tuple[Word, ...]:
        spelt = self._spellings
        return (
            tuple(Word(text, key and spelt[key]) for text, key in self.entries.values())
            if spelt
            else tuple(self.entries.values())
        )

    def skip(self, text: str, reason: str) -> None:
        if shown := _cut(text, _SHOWN_LENGTH):
            self.skipped.append(Skipped(shown, reason))

    def _category(self, written: str | None) -> str | None:
        if written not in self._categories:
            try:
                name = make_entry("word", written).category
            except ValueError as error:
                self.skip(str(written), joined([str(error), _("Its words are kept.")]))
                name = None
            key = self._categories[written] = name and _category_key(name)
            if key and name:
                self._spellings[key] = min(self._spellings.get(key, name), name, key=_oddity)
        return self._categories[written]

    def _add_clue(self, text: str, written: str) -> None:
        # A word that is listed twice may have a meaning each time.
        earlier = self.clues.get(text)
        if earlier and written.strip() in earlier:
            return
        whole = f"{earlier}; {written}" if earlier else written
        if whole.isascii() and whole.isprintable() and len(whole) <= MAX_CLUE_LENGTH and not whole.isspace():
            self.clues[text] = " ".join(whole.split())
            return
        try:
            clue = make_entry("word", None, _cut(whole, MAX_CLUE_LENGTH)).clue
        except ValueError as error:
            self.skip(written, joined([str(error), _("{word} is kept without it.", word=quote(text))]))
            return
        if clue:
            self.clues[text] = clue
            if clue.endswith("…") and not whole.rstrip().endswith("…"):
                self.skip(
                    written,
                    _(
                        "The clue of {word} is cut to {length} characters.",
                        word=quote(text),
                        length=MAX_CLUE_LENGTH,
                    ),
                )


def _category_key(name: str) -> str:
    """One key for "Animals", "ANIMALS" and "animals."."""
    # Turkish pairs i with İ and ı with I.
    plain = unicodedata.normalize("NFKC", name).replace("İ", "i").replace("ı", "i").casefold()
    return plain.rstrip(".:") or plain


def _oddity(name: str) -> tuple[bool, ...]:
    return (
        not unicodedata.is_normalized("NFKC", name),
        name[-1] in ".:",
        name.isupper() and len(name) > 3,
        name.islower(),
    )


def _cut(text: str, length: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= length else text[: length - 1] + "…"
