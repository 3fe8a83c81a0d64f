"""``tenfold play``."""

from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import Any, BinaryIO

import click

from tenfold.core.game import LEVELS, Json

_PERSON = "person"
_SHARED = (
    click.option(
        "--against",
        multiple=True,
        type=click.Choice([*LEVELS, _PERSON]),
        help="An opponent: a computer's level, or a person at this keyboard. Repeat for more.",
    ),
    click.option("--seed", metavar="TEXT", help="Deal from this seed."),
    click.option("--new", is_flag=True, help="Start a new game. Any option of the game does so too."),
    click.option("--saved", is_flag=True, help="List your games, and stop."),
    click.option("--resume", metavar="ID", help="Open this game.  [default: the latest unfinished]"),
    click.option("--import", "source", type=click.File("rb"), metavar="FILE", help="Go on from a record."),
    click.option(
        "--export",
        type=click.Path(path_type=Path),
        metavar="FILE",
        help="Write the latest game's record, and stop.",
    ),
    click.option(
        "--pace",
        type=click.IntRange(0, 5000),
        default=600,
        metavar="MS",
        help="How long each computer move shows.  [default: 600]",
    ),
    click.option(
        "--data",
        type=click.Path(path_type=Path),
        metavar="DIR",
        help="Keep games in this folder.  [default: your data folder]",
    ),
)


def _shared_options(function: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_SHARED):
        function = option(function)
    return function


@click.group("play")
def command() -> None:
    """Play in the terminal. Every move is saved, and your last game goes on where it stopped."""


@command.command()
@click.option("--phases", type=int, metavar="N", help="Play phases 1 to N.  [default: 10]")
@click.option(
    "--phase",
    "phase_list",
    multiple=True,
    metavar="TEXT",
    help="A phase of your own, such as 'set 3 + run 4'. Repeat for more.",
)
@click.option(
    "--skips", type=click.Choice(["once", "again", "next"]), help="Whom a Skip can fall on.  [default: once]"
)
@click.option("--must-discard", is_flag=True, help="Going out needs a discard.")
@click.option("--even-only", is_flag=True, help="Play even phases only.")
@click.option("--hands", type=int, metavar="N", help="Play N hands; the lowest score wins.")
@click.option("--any-order", is_flag=True, help="Phases go in any order.")
@_shared_options
def phase10(**given: Any) -> None:
    """Play Phase 10, by default against one normal computer."""
    _play("phase10", ["normal"], **given)


@command.command()
@click.option("--match", type=int, metavar="N", help="Play N words.  [default: until bankruptcy]")
@click.option("--daily", is_flag=True, help="Play today's puzzle.")
@click.option("--words", type=click.File("rb"), metavar="FILE", help="Play your own word list.")
@click.option("--guessing", type=click.Choice(["typed", "aloud", "both"]), help="How guesses are made.")
@click.option("--no-categories", is_flag=True, help="Don't show categories.")
@_shared_options
def eureka(daily: bool, words: BinaryIO | None, no_categories: bool, **given: Any) -> None:
    """Play Eureka, by default alone."""
    if daily:
        if given["seed"] is not None or given["guessing"] not in (None, "typed"):
            raise click.UsageError("The daily puzzle has its own seed, and its guesses are typed.")
        given["daily"] = date.today().isoformat()
    if words:
        given["entries"] = _read_words(words)
    _play("eureka", [], **given, fixed={"categories": False} if no_categories else {})


def _read_words(file: BinaryIO) -> list[Json]:
    from tenfold.wordlists import MAX_BYTES, read

    try:
        reading = read(file.read(MAX_BYTES + 1), file.name).as_dict()
    except ValueError as error:
        raise click.ClickException(str(error)) from None
    if reading["skipped"]:
        click.echo(f"Lines left out: {len(reading['skipped'])}. “tenfold words check” says why.", err=True)
    return list(reading["entries"])


def _play(
    game: str,
    usual_opponents: Sequence[str],
    *,
    against: Sequence[str],
    new: bool,
    saved: bool,
    resume: str | None,
    source: BinaryIO | None,
    export: Path | None,
    pace: int,
    data: Path | None,
    fixed: Json | None = None,
    **given: Any,
) -> None:
    from tenfold.service import StoreFailure
    from tenfold.terminal.files import read_record, write_record
    from tenfold.terminal.saves import open_saves
    from tenfold.terminal.session import Session

    options = {key: value for key, value in given.items() if value is not False and value not in (None, ())}
    options |= fixed or {}
    new = new or bool(options or against)
    if new + bool(source) + bool(resume or export) + saved > 1:
        raise click.UsageError("Choose one of: a new game, --import, --saved, and --resume or --export.")
    try:
        with open_saves(game, data) as saves:
            if saved:
                click.echo("\n".join(saves.listing()))
                return
            if export:
                write_record(export, saves.record(resume))
                return
            if source:
                table_id, greeting = saves.load(read_record(source)), "The record is imported."
            elif not new and (found := saves.find(resume)):
                table_id, greeting = found, "Your saved game goes on. Start another with --new."
            else:
                seats = ["human", *("local" if who == _PERSON else who for who in against or usual_opponents)]
                table_id, greeting = saves.start(seats, options), "Welcome. Type help for the rules."
            again = saves.command(table_id, data)
            Session(saves.service, saves.key, table_id, pace / 1000).run(greeting, again)
    except (ValueError, StoreFailure) as error:
        raise click.ClickException(str(error)) from None
