"""``tenfold words``: see how a word list will be read."""

import json
import sys
from collections.abc import Sequence
from typing import BinaryIO

import click
from rich.cells import cell_len

from tenfold import wordlists


@click.group("words")
def command() -> None:
    """Work with your own word lists for Eureka."""


@command.command()
@click.argument("file", type=click.File("rb"))
@click.option("--json", "as_json", is_flag=True, help="Print the entries and what was left out as JSON.")
def check(file: BinaryIO, as_json: bool) -> None:
    """Show the entries in FILE, and what is left out and why.

    FILE is text, CSV, TSV or xlsx. Use - for standard input.
    """
    try:
        # One byte past the limit is enough to refuse a file of any size.
        reading = wordlists.read(file.read(wordlists.MAX_BYTES + 1), getattr(file, "name", ""))
    except OSError as error:
        raise click.ClickException(f"The file cannot be read: {error.strerror}.") from None
    except ValueError as error:
        raise click.ClickException(str(error)) from None
    click.echo(json.dumps(reading.as_dict()) if as_json else _encodable(_report(reading)))


def _report(reading: wordlists.Reading) -> str:
    lines = _columns([(text, category or "") for text, category in reading.entries])
    summary = _count(len(reading.entries), "entry", "entries")
    if categories := {entry.category for entry in reading.entries} - {None}:
        summary += f" in {_count(len(categories), 'category', 'categories')}"
    if reading.skipped:
        lines += ["", "Left out:", *(f"  {line}" for line in _columns(reading.skipped))]
        summary += f", {len(reading.skipped):,} left out"
    return "\n".join([*lines, "", f"{summary}."])


def _columns(rows: Sequence[tuple[str, str]]) -> list[str]:
    shown = [(_printable(left), _printable(right)) for left, right in rows]
    # One long line must not push every other line's second column across the screen.
    width = min(max(cell_len(left) for left, _ in shown), 30)
    return [f"{left}{' ' * (width - cell_len(left))}  {right}".rstrip() for left, right in shown]


def _printable(text: str) -> str:
    return "".join(char if char.isprintable() or char in "\u200c\u200d" else "?" for char in text)


def _encodable(text: str) -> str:
    """Output sent to a file on Windows may be in a code page that lacks some of the list's letters."""
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "replace").decode(encoding)


def _count(number: int, one: str, many: str) -> str:
    return f"{number:,} {one if number == 1 else many}"
