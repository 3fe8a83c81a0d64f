"""``tenfold review``."""

from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import click

from tenfold.cli.places import data_option
from tenfold.core.messages import _
from tenfold.locale.terminal import say

if TYPE_CHECKING:
    from tenfold.terminal.saves import Saves


@click.command(
    "review",
    help=say(_("Review your last card game, or a record: luck, skill, and the turns that mattered.")),
)
@click.argument("file", type=click.File("rb"), required=False)
@click.option("--saved", metavar="ID", help=say(_("Review this saved game.  [default: the latest]")))
@click.option("--hand", type=click.IntRange(min=1), metavar="N", help=say(_("Review one hand.")))
@click.option(
    "--seat", type=click.IntRange(min=1), metavar="N", help=say(_("Whose play, at a shared keyboard."))
)
@click.option(
    "--retry", type=click.IntRange(min=1), metavar="N", help=say(_("Practise the review's Nth turn."))
)
@data_option
def command(
    file: BinaryIO | None,
    saved: str | None,
    hand: int | None,
    seat: int | None,
    retry: int | None,
    data: Path | None,
) -> None:
    from contextlib import nullcontext
    from dataclasses import replace

    from rich.console import Console

    from tenfold.cli.games import screen_for
    from tenfold.core.record import Record
    from tenfold.match.catalog import KINDS
    from tenfold.rummy.kind import CardKind
    from tenfold.service import Service, StoreFailure
    from tenfold.service.keys import new_token
    from tenfold.service.memory import MemoryStore
    from tenfold.terminal.files import read_record
    from tenfold.terminal.saves import Saves, open_saves
    from tenfold.terminal.screen import WIDTH
    from tenfold.terminal.session import Session

    if file and saved:
        raise click.UsageError(_("Choose one of: a record, and --saved."))
    card_games = [kind.name for kind in KINDS.values() if isinstance(kind, CardKind)]
    console = Console(highlight=False)
    try:
        # A record is only looked at, so it joins no list of games.
        scratch = nullcontext(Saves(Service(MemoryStore()), new_token(), card_games[0]))
        with scratch if file else open_saves(card_games[0], data) as saves:
            if file:
                record = read_record(file)
                game = Record.parse(record).game
                table_id = replace(saves, game=game).load(record)
            else:
                game, table_id = _saved(saves, card_games, saved)
            review = saves.service.review(saves.key, table_id, hand, seat and seat - 1)
            if retry:
                Session(saves.service, saves.key, table_id, screen_for(game), pace=0.6).retry(review, retry)
                return
            console.print(screen_for(game).review(review), width=min(WIDTH, console.width))
            if review["lessons"]:
                again = _("To try the first of these turns again, add --retry 1.")
                console.print("", say(again), sep="\n", style="dim")
    except (ValueError, StoreFailure) as error:
        raise click.ClickException(str(error)) from None


def _saved(saves: "Saves", games: list[str], wanted: str | None) -> tuple[str, str]:
    """The latest saved game of these kinds, or the one whose id starts so: its kind and its id."""
    found: list[tuple[str, str]] = []
    before = None
    while wanted or not found:
        page = saves.service.games(saves.key, before)
        listed = sorted(page["games"], key=lambda game: -game["updated"])
        found += [
            (game["game"], game["id"])
            for game in listed
            if game["game"] in games and game["id"].startswith((wanted or "").lower())
        ]
        if (before := page.get("more")) is None:
            break
    if wanted and len(found) != 1:
        raise ValueError(
            _("That doesn't name one saved card game. List them with “tenfold play GAME --saved”.")
        )
    if not found:
        raise ValueError(_("There is no saved game to review."))
    return found[0]
