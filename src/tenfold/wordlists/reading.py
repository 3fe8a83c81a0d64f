"""The result of reading a list, and the lines that it is made from."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, cast

from tenfold.core.errors import quote
from tenfold.core.messages import _, joined
from tenfold.wordlists import forms
from tenfold.wordlists.choices import Guess, Job
from tenfold.words.entries import (
    MAX_CLUE_LENGTH,
    MAX_ENTRIES,
    MAX_LETTERS,
    MAX_OTHER_ANSWERS,
    MIN_LETTERS,
    entry_key,
    make_entry,
)
from tenfold.words.letters import letters
from tenfold.words.shapes import ListEncoding, ListReading, ListSplit, ListTable, list_entry

#: Room for headings and duplicates beside a full list. More is refused before any of it is examined.
MAX_LINES = 2 * MAX_ENTRIES + 1_000
MAX_CELLS = 1_000_000
TOO_MANY = _("The list is too long: the limit is {entries} entries.", entries=MAX_ENTRIES)
TOO_MANY_CELLS = _(
    "The list is too big: the limit is {entries} entries, in {cells} cells at most.",
    entries=MAX_ENTRIES,
    cells=MAX_CELLS,
)
TITLE = _("It looks like a title.")
_SHOWN_LENGTH = 200
_SHEET_ERROR = re.compile(r"#(N/A|[A-Z/0]{3,}[!?])")
# Web pages and word processors leave these in copied text: the soft hyphen, zero-width space, word joiner,
# byte-order mark and direction marks. They go early, or they would hide a bullet or a heading.
_INVISIBLE = re.compile("[\xad\u200b\u2060\ufeff\u200e\u200f\u202a-\u202e]")
_ODD_SPACE = re.compile("[\xa0\u2002-\u200a\u202f\u3000]")
_HAS_FORMS = re.compile(r"[/|;,(]| [-–¨]")


@dataclass(slots=True, eq=False)
class Line:
    """A place in the list that may hold an entry. Empty text is a blank line."""

    text: str
    category: str = ""
    clue: str = ""
    #: Other right answers, between commas, semicolons or slashes.
    also: str = ""
    #: One of a run such as "cat, dog, hen", or a cell of a full row, and so never a heading or title.
    in_run: bool = False
    #: A cell of a table whose rows have no bullets, so that "1. FC Köln" has none either.
    literal: bool = False
    #: Why it is not an entry.
    left_out: str = ""
    #: The text before its marks came off. The rest is what they said.
    written: str = ""
    after_blank: bool = False
    #: It has a bullet or a number.
    bulleted: bool = False
    heading: bool = False

    @property
    def listed(self) -> bool:
        return self.bulleted or self.in_run

    @property
    def plain(self) -> bool:
        """Nothing about the line itself says what it is."""
        return not (self.listed or self.heading or self.category or self.clue)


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
    table: ListTable | None = field(default=None, compare=False)
    #: For text that is not Unicode, the ways to read it. The first was used.
    encodings: tuple[ListEncoding, ...] = field(default=(), compare=False)
    #: For text that does not say what parts it, the best ways to split it. The first was used.
    splits: tuple[ListSplit, ...] = field(default=(), compare=False)

    @property
    def too_short(self) -> list[str]:
        """Entries of one letter, which a list may hold but Peasouper passes over."""
        short = (word.text for word in self.entries if len(word.text) < 5)
        return [text for text in short if len(letters(text)) < MIN_LETTERS]

    def as_dict(self) -> dict[str, list[Any]]:
        """What the list holds, which is the same however it was saved."""
        entries = [list_entry(*it, self.clues.get(it.text), self.also.get(it.text)) for it in self.entries]
        return {"entries": entries, "skipped": [skipped._asdict() for skipped in self.skipped]}

    def preview(self) -> ListReading:
        """``as_dict()``, and how the list was read."""
        guesses = [guess._asdict() for guess in self.guesses]
        how = {"guesses": guesses, "encodings": list(self.encodings), "splits": list(self.splits)}
        return cast(ListReading, {**self.as_dict(), **how, "table": self.table, "too_short": self.too_short})


def visible(text: str) -> str:
    return text if text.isascii() else _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text))


def not_a_list(kind: str) -> ValueError:
    text = _(
        "This cannot be read as a word list ({kind}). Paste the words in, or save them as text, CSV or xlsx.",
        kind=kind,
    )
    return ValueError(text)


def collect(lines: Iterable[Line], job: Job) -> Reading:
    """Keep each playable line once, and give the reason for every other."""
    kept = _Kept()
    entries, skipped = kept.entries, kept.skipped
    for count, line in enumerate(lines):
        if reason := line.left_out or kept.add(line):
            kept.skip((line.left_out and line.written) or line.text, reason)
        if len(entries) > MAX_ENTRIES or count >= MAX_LINES:
            raise ValueError(TOO_MANY)
    if entries:
        spelt = _best_spellings(kept.categories)
        words = tuple(Word(text, spelt[category]) for text, category in entries.values())
        how = tuple(job.guesses), job.table, tuple(job.encodings), tuple(job.splits)
        return Reading(words, tuple(skipped), kept.clues, kept.also, *how)
    if not skipped:
        raise ValueError(_("The list is empty: it has no words in it."))
    text, reason = skipped[-1]
    said = [_("The list has no words that can be played. {text} was left out.", text=quote(text)), reason]
    if len(text) > MAX_LETTERS and text.count(" ") > 1:
        said.append(_("If these are separate words, put commas between them."))
    raise ValueError(joined(said))


class _Kept:
    def __init__(self) -> None:
        #: Each entry's text and written category, by its key.
        self.entries: dict[str, tuple[str, str]] = {}
        #: Each written category, tidied.
        self.categories: dict[str, str | None] = {}
        self.clues: dict[str, str] = {}
        self.also: dict[str, list[str]] = {}
        self.skipped: list[Skipped] = []

    def add(self, line: Line) -> str | None:
        """Add the line's entry, or say why not. A fault in its category or clue does not cost the word."""
        also: list[str]
        text, also, grammar, key = line.text, [], "", line.text.lower()
        # Most of a long list is such words, which need no tidying.
        if not (text.isascii() and text.isalpha() and len(text) <= MAX_LETTERS):
            if "\ufffd" in text:
                return _("A letter in it was lost before the list got here.")
            if _SHEET_ERROR.fullmatch(text):
                return _("It is a spreadsheet's error.")
            if _HAS_FORMS.search(text) and len(text) < _SHOWN_LENGTH:
                text, also, grammar = forms.parted(text, bool(line.clue))
            try:
                key = entry_key(text := make_entry(text, shortest=1).text)
            except ValueError as error:
                return str(error)
        if line.category not in self.categories:
            self._add_category(line.category)
        first = self.entries.setdefault(key, word := (text, line.category))
        if line.clue:
            self._add_clue(first[0], line.clue)
        if grammar:
            self.skip(grammar, _("It is taken for the grammar of {word}.", word=quote(text)))
        if also or line.also:
            self._add_answers(first[0], [*also, *re.split("[,;/]", line.also)])
        return None if first is word else _("It is a duplicate of {word}.", word=quote(first[0]))

    def skip(self, text: str, reason: str) -> None:
        if shown := _cut(text, _SHOWN_LENGTH):
            self.skipped.append(Skipped(shown, reason))

    def _add_answers(self, text: str, written: list[str]) -> None:
        for answer in filter(str.strip, written):
            try:
                answer = make_entry(answer, shortest=1).text
                if len(self.also.get(text, ())) >= MAX_OTHER_ANSWERS:
                    self.skip(answer, _("{word} has too many other answers.", word=quote(text)))
                elif answer not in (text, *self.also.get(text, ())):
                    self.also.setdefault(text, []).append(answer)
            except ValueError as error:
                self.skip(answer, str(error))

    def _add_category(self, written: str) -> None:
        try:
            self.categories[written] = make_entry("word", written).category
        except ValueError as error:
            self.categories[written] = None
            self.skip(written, joined([str(error), _("Its words are kept.")]))

    def _add_clue(self, text: str, written: str) -> None:
        # A word that is listed twice may have a meaning each time.
        earlier = self.clues.get(text, "")
        if written.strip() in earlier:
            return
        whole = " ".join((f"{earlier}; {written}" if earlier else written).split())
        if whole.isascii() and whole.isprintable() and len(whole) <= MAX_CLUE_LENGTH:
            self.clues[text] = whole
            return
        try:
            if clue := make_entry("word", None, _cut(whole, MAX_CLUE_LENGTH)).clue:
                self.clues[text] = clue
        except ValueError as error:
            self.skip(written, joined([str(error), _("{word} is kept without it.", word=quote(text))]))
            return
        if len(whole) > (most := MAX_CLUE_LENGTH):
            reason = _("The clue of {word} is cut to {length} characters.", word=quote(text), length=most)
            self.skip(written, reason)


def _best_spellings(categories: dict[str, str | None]) -> dict[str, str | None]:
    """The plainest spelling for each of "Animals", "ANIMALS" and "animals."."""

    def key(name: str) -> str:
        # Turkish pairs i with İ and ı with I.
        plain = unicodedata.normalize("NFKC", name).replace("İ", "i").replace("ı", "i").casefold()
        return plain.rstrip(".:") or plain

    def oddity(name: str) -> tuple[bool, ...]:
        shouted = name.isupper() and len(name) > 3
        return not unicodedata.is_normalized("NFKC", name), name[-1] in ".:", shouted, name.islower()

    best = {key(name): name for name in sorted(filter(None, categories.values()), key=oddity)[::-1]}
    return {written: name and best[key(name)] for written, name in categories.items()}


def _cut(text: str, length: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= length else text[: length - 1] + "…"
