"""``tenfold play``."""

import sys
from collections.abc import Sequence
from datetime import date
from importlib import import_module
from pathlib import Path
from typing import Any, BinaryIO

import click

from tenfold.cli.common import data_option, option, options, tell
from tenfold.cli.games import screen_for
from tenfold.cli.words import read_file, reading_options, tell_guesses
from tenfold.core.game import LEVELS, RIVALS, Json
from tenfold.core.messages import _
from tenfold.locale.terminal import language, say
from tenfold.words import builtin

_PERSON = "person"
shared_options = options(
    option(
        "--against",
        multiple=True,
        type=click.Choice([*LEVELS, _PERSON]),
        help=_("An opponent: a computer's level, or a person at this keyboard. Repeat for more."),
    ),
    option("--bot", metavar="MODULE:NAME", help=_("Play against your own bot. Give it again with --resume.")),
    option("--seed", metavar="TEXT", help=_("Deal from this seed.")),
    option("--new", is_flag=True, help=_("Start a new game. Any option of the game does so too.")),
    option("--saved", is_flag=True, help=_("List your games, and stop.")),
    option("--resume", metavar="ID", help=_("Open this game.  [default: the latest unfinished]")),
    option("--import", "source", type=click.File("rb"), metavar="FILE", help=_("Go on from a record.")),
    option(
        "--export",
        type=click.Path(path_type=Path),
        metavar="FILE",
        help=_("Write the latest game's record, and stop."),
    ),
    option(
        "--pace",
        type=click.IntRange(0, 5000),
        default=600,
        metavar="MS",
        help=_("How long each computer move shows.  [default: 600]"),
    ),
    data_option,
)
card_options = options(
    option("--daily", "daily_deal", is_flag=True, help=_("Play today's deal, the same for everyone.")),
    option(
        "--rival",
        "rivals",
        multiple=True,
        type=click.Choice(RIVALS),
        help=_("Who a computer is. Repeat for more."),
    ),
    shared_options,
)
word_options = options(
    option("--words", type=click.File("rb"), metavar="FILE", help=_("Play your own word list.")),
    option(
        "--language",
        metavar="CODE",
        help=_("The words' language, such as es. Built-in words are otherwise in the terminal's."),
    ),
    reading_options,
    shared_options,
)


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


def play_words(game: str, choices: Json, words: BinaryIO | None, daily: bool, **given: Any) -> None:
    """On a file's list, read as ``choices`` say, or else on built-in words in the terminal's language."""
    from tenfold.match.catalog import kind_named

    if words:
        reading = read_file(words, choices)
        entries = given["entries"] = kind_named(game).playable(reading.as_dict()["entries"])
        tell_guesses(reading, len(reading.skipped) + len(reading.entries) - len(entries))
    elif (spoken := language()) and spoken.code in builtin.LANGUAGES:
        given["usual"] = {"language": spoken.code}
    play(game, [], daily=date.today().isoformat() if daily else None, **given)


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
    from tenfold.terminal.files import EXPORT_WARNING, check_writable, read_record, write_record
    from tenfold.terminal.saves import open_saves

    today = date.today().isoformat()
    chosen = {key: value for key, value in given.items() if value is not False and value not in (None, ())}
    chosen |= fixed or {}
    new = new or bool(chosen or against or rivals or (bot and not resume))
    if daily_deal and (chosen or against or rivals or bot):
        raise click.UsageError(_("The daily deal has its own seed, rules and rival."))
    if (new or daily_deal) + bool(source) + bool(resume or export) + saved > 1:
        raise click.UsageError(_("Choose one of: a new game, --import, --saved, and --resume or --export."))
    with open_saves(game, data, own_bot(game, bot) if bot else None) as saves:
        if saved:
            click.echo("\n".join(saves.listing()))
            return
        if export:
            table_id = saves.to_export(resume)
            check_writable(export)
            if saves.service.play.show(saves.key, table_id)["export_ends_counting"]:
                tell(EXPORT_WARNING, err=True)
                if sys.stdin is not None and sys.stdin.isatty():
                    click.confirm(say(_("Go ahead?")), abort=True, err=True)
            write_record(export, saves.service.play.export(saves.key, table_id)["record"])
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
            table_id = saves.start(seats, (usual or {}) | chosen, rivals)
            greeting = _("Welcome. Type help for the rules.")
        saves.session(table_id, screen_for(game), pace / 1000).run(
            greeting, saves.command(table_id, data, bot)
        )
        if daily_deal and (share := saves.service.daily_deal(saves.key, today, game)["share"]):
            click.echo(f"\n{say(share)}")
