"""``tenfold replay``."""

from typing import BinaryIO

import click

from tenfold.cli.common import option, subcommand, tell
from tenfold.core.messages import _


@subcommand("replay", _("Check a game's record, and print the game with every deal."))
@click.argument("file", type=click.File("rb"))
@option(
    "--fingerprint", metavar="HEX", help=_("Check the seed against the fingerprint that the game showed.")
)
def command(file: BinaryIO, fingerprint: str | None) -> None:
    from tenfold.match.story import story
    from tenfold.terminal.files import read_record

    for told in story(read_record(file), fingerprint):
        tell(told)
