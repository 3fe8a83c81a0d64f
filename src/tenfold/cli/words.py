"""``tenfold words``: see how a word list will be read."""

import json
import shlex
import sys
from collections.abc import Sequence
from typing import Any, BinaryIO

import click
from rich.cells import cell_len

from tenfold import wordlists
from tenfold.cli.common import option, options, subcommand, tell
from tenfold.core.messages import _, _n, joined
from tenfold.locale.terminal import say

#: Each argument of ``wordlists.read`` that takes a value, with the value's name and its help.
_CHOICES = {
    "word": ("COLUMN", _("The column of words: a number, letter or heading.")),
    "clue": ("COLUMN", _("The column of clues: a number, letter or heading, or 0 for none.")),
    "category": ("COLUMN", _("The column of categories: a number, letter or heading, or 0 for none.")),
    "header": ("ROW", _("The row of headings, or 0 for none.")),
    # Translators: keep the words after the colon in English.
    "separator": ("TEXT", _("What parts a word from its clue, or one of: tab, space, spaces, line, none.")),
    # Translators: keep the words after the colon in English.
    "card_separator": ("TEXT", _("What parts entries, or one of: line, blank-line, two-lines, indent.")),
    "encoding": ("NAME", _("The text encoding, such as utf-8 or cp1250.")),
}
_SWITCHES = {
    "keep_title": _("Read what looks like a title as words."),
    "keep_headings": _("Read what look like category headings as words."),
    "all_words": _("Read every line and cell as a word."),
}


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


reading_options = options(
    *(
        option(_flag(name), metavar=value, type=click.IntRange(0) if name == "header" else None, help=text)
        for name, (value, text) in _CHOICES.items()
    ),
    *(option(_flag(name), is_flag=True, help=text) for name, text in _SWITCHES.items()),
)


def take_choices(given: dict[str, Any]) -> dict[str, Any]:
    """Take ``reading_options`` out of a game's arguments, and return the ones that were used."""
    names = (*_CHOICES, *_SWITCHES)
    used = {name: value for name in names if (value := given.pop(name)) is not None and value is not False}
    if used and not given["words"]:
        first = next(iter(used)).replace("_", "-")
        raise click.UsageError(_("--{option} is about a list: add --words FILE.", option=first))
    return used


def read_file(file: BinaryIO, choices: dict[str, Any]) -> wordlists.Reading:
    try:
        # One byte past the limit is enough to refuse a file of any size.
        return wordlists.read(file.read(wordlists.MAX_BYTES + 1), getattr(file, "name", ""), **choices)
    except OSError as error:
        raise ValueError(_("The file cannot be read: {cause}.", cause=str(error.strerror))) from None


def tell_guesses(reading: wordlists.Reading, left_out: int = 0) -> None:
    if left_out:
        tell(_("Lines left out: {n}. “tenfold words check” says why.", n=left_out), err=True)
    for text, undo, choices in reading.guesses:
        flags = (
            _flag(name) if value is True else f"{_flag(name)} {shlex.quote(str(value))}"
            for name, value in choices.items()
        )
        told = _("{guess} ({undo}? Add {flags})", guess=text, undo=undo, flags=" ".join(flags))
        click.echo(_printable(say(told)), err=True)


@click.group("words", help=say(_("Work with your own word lists.")))
def command() -> None:
    pass


_CHECK = (
    _("Show the entries in FILE, and what is left out and why."),
    _(
        "FILE is text, CSV, TSV, JSON or xlsx. Use - for standard input. Each guess about it goes to "
        "standard error, with the flags that undo it."
    ),
)


@command.add_command
@subcommand("check", joined(_CHECK, "\n\n"))
@click.argument("file", type=click.File("rb"))
@option("--json", "as_json", is_flag=True, help=_("Print the entries and what was left out as JSON."))
@reading_options
def check(file: BinaryIO, as_json: bool, **choices: Any) -> None:
    reading = read_file(file, choices)
    click.echo(json.dumps(reading.as_dict()) if as_json else _report(reading))
    # Output that goes to a file or a program may never be seen.
    if reading.skipped and (as_json or not sys.stdout.isatty()):
        tell(_("Left out: {count}. The output says why.", count=len(reading.skipped)), err=True)
    if short := reading.too_short:
        told = _n(
            "Only Study asks {n} entry of one letter.",
            "Only Study asks {n} entries of one letter.",
            len(short),
        )
        tell(told, err=True)
    tell_guesses(reading)


def _report(reading: wordlists.Reading) -> str:
    rows = [
        (" / ".join([text, *reading.also.get(text, ())]), category or "")
        for text, category in reading.entries
    ]
    if reading.clues:
        clues = [reading.clues.get(entry.text, "") for entry in reading.entries]
        rows = list(zip(_columns(rows), clues, strict=True))
    lines = _columns(rows, 60 if reading.clues else 30)
    counts = [_n("{n} entry", "{n} entries", len(reading.entries))]
    if categories := {entry.category for entry in reading.entries} - {None}:
        # Translators: {entries} is such as "12 entries".
        counts = [
            _n("{entries} in {n} category", "{entries} in {n} categories", len(categories), entries=counts[0])
        ]
    if reading.clues:
        counts.append(_n("{n} clue", "{n} clues", len(reading.clues)))
    if reading.skipped:
        reasons = _columns([(text, say(reason)) for text, reason in reading.skipped])
        lines += ["", say(_("Left out:")), *(f"  {line}" for line in reasons)]
        counts.append(_n("{n} left out", "{n} left out", len(reading.skipped)))
    return "\n".join([*lines, "", say(_("{counts}.", counts=joined(counts, ", ")))])


def _columns(rows: Sequence[tuple[str, str]], widest: int = 30) -> list[str]:
    shown = [(_printable(left), _printable(right)) for left, right in rows]
    # One long line must not push every other line's second column across the screen.
    width = min(max(cell_len(left) for left, _ in shown), widest)
    return [f"{left}{' ' * (width - cell_len(left))}  {right}".rstrip() for left, right in shown]


def _printable(text: str) -> str:
    return "".join(char if char.isprintable() or char in "\u200c\u200d" else "?" for char in text)
