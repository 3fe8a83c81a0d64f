"""``tenfold review``."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, BinaryIO

import click

from tenfold.cli.common import data_option, option, subcommand
from tenfold.cli.games import screen_for
from tenfold.core.messages import _
from tenfold.locale.terminal import say

if TYPE_CHECKING:
    from tenfold.match.shapes import Listing


@subcommand("review", _("Review your last card game, or a record: luck, skill, and the turns that mattered."))
@click.argument("file", type=click.File("rb"), required=False)
@option("--saved", metavar="ID", help=_("Review this saved game.  [default: the latest]"))
@option("--hand", type=click.IntRange(min=1), metavar="N", help=_("Review one hand."))
@option("--seat", type=click.IntRange(min=1), metavar="N", help=_("Whose play, at a shared keyboard."))
@option("--retry", type=click.IntRange(min=1), metavar="N", help=_("Practise the review's Nth turn."))
@data_option
def command(
    file: BinaryIO | None,
    saved: str | None,
    hand: int | None,
    seat: int | None,
    retry: int | None,
    data: Path | None,
) -> None:
    from rich.console import Console

    from tenfold.match.catalog import KINDS
    from tenfold.rummy.kind import CardKind
    from tenfold.terminal.files import read_record
    from tenfold.terminal.saves import open_saves
    from tenfold.terminal.screen import WIDTH

    if file and saved:
        raise click.UsageError(_("Choose one of: a record, and --saved."))
    card_games = [kind.name for kind in KINDS.values() if isinstance(kind, CardKind)]
    # A record is only looked at, so it joins no list of games.
    with TemporaryDirectory() as scratch, open_saves(card_games[0], Path(scratch) if file else data) as saves:
        if file:
            saves.service.load(saves.key, read_record(file))
        game = _chosen(saves.games(KINDS if file else card_games), saved)
        review = saves.service.coaching.review(saves.key, game["id"], hand, seat and seat - 1)
        screen, console = screen_for(game["game"]), Console(highlight=False)
        if retry:
            saves.session(game["id"], screen, pace=0.6).retry(review, retry)
            return
        console.print(screen.review(review), width=min(WIDTH, console.width))
        if review["lessons"]:
            again = _("To try the first of these turns again, add --retry 1.")
            console.print("", say(again), sep="\n", style="dim")


def _chosen(games: "Iterator[Listing]", wanted: str | None) -> "Listing":
    """The latest, or the one whose id starts so."""
    found = (
        [game for game in games if game["id"].startswith(wanted.lower())] if wanted else [*islice(games, 1)]
    )
    if wanted and len(found) != 1:
        raise ValueError(
            _("That doesn't name one saved card game. List them with “tenfold play GAME --saved”.")
        )
    if not found:
        raise ValueError(_("There is no saved game to review."))
    return found[0]
