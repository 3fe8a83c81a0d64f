"""``tenfold replay``."""

from typing import BinaryIO

import click

from tenfold.core.messages import _
from tenfold.locale.terminal import say


@click.command("replay", help=say(_("Check a game's record, and print the game with every deal.")))
@click.argument("file", type=click.File("rb"))
@click.option(
    "--fingerprint",
    metavar="HEX",
    help=say(_("Check the seed against the fingerprint that the game showed.")),
)
def command(file: BinaryIO, fingerprint: str | None) -> None:
    from tenfold.match.story import story
    from tenfold.terminal.files import read_record

    try:
        for told in story(read_record(file), fingerprint):
            click.echo(say(told))
    except ValueError as error:
        raise click.ClickException(str(error)) from None
