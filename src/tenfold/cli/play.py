"""``tenfold play``."""

import sys
from collections.abc import Callable, Sequence
from datetime import date
from importlib import import_module
from pathlib import Path
from typing import Any, BinaryIO

import click

from tenfold.cli.games import screen_for
from tenfold.cli.places import data_option
from tenfold.core.game import LEVELS, RIVALS, Json
from tenfold.core.messages import _
from tenfold.locale.terminal import say

_PERSON = "person"
_SHARED = (
    click.option(
        "--against",
        multiple=True,
        type=click.Choice([*LEVELS, _PERSON]),
        help=say(_("An opponent: a computer's level, or a person at this keyboard. Repeat for more.")),
    ),
    click.option(
        "--bot", metavar="MODULE:NAME", help=say(_("Play against your own bot. Give it again with --resume."))
    ),
    click.option("--seed", metavar="TEXT", help=say(_("Deal from this seed."))),
    click.option("--new", is_flag=True, help=say(_("Start a new game. Any option of the game does so too."))),
    click.option("--saved", is_flag=True, help=say(_("List your games, and stop."))),
    click.option("--resume", metavar="ID", help=say(_("Open this game.  [default: the latest unfinished]"))),
    click.option(
        "--import", "source", type=click.File("rb"), metavar="FILE", help=say(_("Go on from a record."))
    ),
    click.option(
        "--export",
        type=click.Path(path_type=Path),
        metavar="FILE",
        help=say(_("Write the latest game's record, and stop.")),
    ),
    click.option(
        "--pace",
        type=click.IntRange(0, 5000),
        default=600,
        metavar="MS",
        help=say(_("How long each computer move shows.  [default: 600]")),
    ),
    data_option,
)


def shared_options(function: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_SHARED):
        function = option(function)
    return function


def card_options(function: Callable[..., None]) -> Callable[..., None]:
    daily = click.option(
        "--daily", "daily_deal", is_flag=True, help=say(_("Play today's deal, the same for everyone."))
    )
    rival = click.option(
        "--rival",
        "rivals",
        multiple=True,
        type=click.Choice(RIVALS),
        help=say(_("Who a computer is. Repeat for more.")),
    )
    return daily(rival(shared_options(function)))


class Games(click.Group):
    """Each game of the catalogue is the ``command`` of its module in ``tenfold.cli.games``."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        from tenfold.match.catalog import KINDS, command_name

        return list(map(command_name, KINDS.values()))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        from tenfold.match.catalog import kind_called

        try:
            kind = kind_called(cmd_name)
        except ValueError as error:
            raise click.UsageError(str(error)) from None
        game: click.Command = import_module(f"tenfold.cli.games.{kind.name}").command
        return game


@click.group(
    "play",
    cls=Games,
    help=say(_("Play in the terminal. Every move is saved, and your last game goes on where it stopped.")),
)
def command() -> None:
    pass


def read_words(file: BinaryIO, game: str, **choices: Any) -> list[Json]:
    from tenfold.cli.words import tell_guesses
    from tenfold.match.catalog import kind_named
    from tenfold.wordlists import MAX_BYTES, read

    try:
        reading = read(file.read(MAX_BYTES + 1), file.name, **choices)
        entries = kind_named(game).playable(reading.as_dict()["entries"])
    except ValueError as error:
        raise click.ClickException(str(error)) from None
    if left_out := len(reading.skipped) + len(reading.entries) - len(entries):
        click.echo(
            say(_("Lines left out: {left_out}. “tenfold words check” says why.", left_out=left_out)), err=True
        )
    tell_guesses(reading)
    return entries


def play(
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
    bot: str | None = None,
    fixed: Json | None = None,
    usual: Json | None = None,
    rivals: Sequence[str] = (),
    daily_deal: bool = False,
    **given: Any,
) -> None:
    """``given`` holds the game's options, less those not given. ``fixed`` holds those that are false.

    ``usual`` holds a new game's defaults, which do not themselves ask for a new game.
    """
    from tenfold.arena.entrants import own_bot
    from tenfold.service import StoreFailure
    from tenfold.terminal.files import EXPORT_WARNING, check_writable, read_record, write_record
    from tenfold.terminal.saves import open_saves
    from tenfold.terminal.session import Session

    today = date.today().isoformat()
    options = {key: value for key, value in given.items() if value is not False and value not in (None, ())}
    options |= fixed or {}
    new = new or bool(options or against or rivals or (bot and not resume))
    if daily_deal and (options or against or rivals or bot):
        raise click.UsageError(_("The daily deal has its own seed, rules and rival."))
    if (new or daily_deal) + bool(source) + bool(resume or export) + saved > 1:
        raise click.UsageError(_("Choose one of: a new game, --import, --saved, and --resume or --export."))
    try:
        with open_saves(game, data, own_bot(game, bot) if bot else None) as saves:
            if saved:
                click.echo("\n".join(saves.listing()))
                return
            if export:
                table_id = saves.to_export(resume)
                check_writable(export)
                if saves.service.show(saves.key, table_id)["export_ends_counting"]:
                    click.echo(say(EXPORT_WARNING), err=True)
                    if sys.stdin is not None and sys.stdin.isatty():
                        click.confirm(say(_("Go ahead?")), abort=True, err=True)
                write_record(export, saves.record(table_id))
                return
            if source:
                table_id, greeting = saves.load(read_record(source)), _("The record is imported.")
            elif daily_deal:
                table_id = saves.service.start_daily_deal(saves.key, today, game)["id"]
                greeting = _("This is today's deal. Type help for the rules.")
            elif not new and (found := saves.find(resume)):
                table_id, greeting = found, _("Your saved game goes on. Start another with --new.")
            else:
                if bot:
                    # Its seat comes after those of the other opponents and the rivals.
                    computers = sum(who != _PERSON for who in against)
                    against = [*against, *["normal"] * (1 + max(0, len(rivals) - computers))]
                seats = ["human", *("local" if who == _PERSON else who for who in against or usual_opponents)]
                table_id, greeting = (
                    saves.start(seats, (usual or {}) | options, rivals),
                    _("Welcome. Type help for the rules."),
                )
            again = saves.command(table_id, data, bot)
            Session(saves.service, saves.key, table_id, screen_for(game), pace / 1000).run(
                say(greeting), again
            )
            if daily_deal and (share := saves.service.daily_deal(saves.key, today, game)["share"]):
                click.echo(f"\n{say(share)}")
    except (ValueError, StoreFailure) as error:
        raise click.ClickException(str(error)) from None
