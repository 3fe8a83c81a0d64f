"""The ``tenfold`` command."""

import importlib
import io
import sys

import click

from tenfold.cli.built_in import translate_click
from tenfold.core.messages import _
from tenfold.locale.terminal import language, say

#: Each is the ``command`` of a module in this package, imported on use so that starting stays quick.
COMMANDS = ("serve", "play", "review", "replay", "words", "arena", "site", "backup", "restore", "link")


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"tenfold.cli.{cmd_name}").command
        return command


@click.group(
    cls=Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    help=say(_("Pocket games on a canal. With no command, serves the games and opens your browser.")),
)
@click.version_option(package_name="tenfold", prog_name="tenfold", help=say(_("Show the version and exit.")))
@click.pass_context
def tenfold(ctx: click.Context) -> None:
    if ctx.invoked_subcommand is None:
        ctx.invoke(importlib.import_module("tenfold.cli.serve").command)


def main() -> None:
    """Run the command. A user's mistake is one line on standard error, never a traceback."""
    for stream in (sys.stdin, sys.stdout):
        # A terminal or pipe that is not UTF-8 gets a question mark for what it cannot carry.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    if language():
        translate_click()
    try:
        status = tenfold(prog_name="tenfold", standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(error.exit_code)
    except click.ClickException as error:
        words = "".join(c if c.isprintable() else " " for c in say(error.format_message())).split()
        click.echo(f"tenfold: {' '.join(words)}", err=True)
        sys.exit(error.exit_code)
    except click.Abort:
        sys.exit(130)
    sys.exit(status if isinstance(status, int) else 0)
