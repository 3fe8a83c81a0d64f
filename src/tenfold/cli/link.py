"""``tenfold link``."""

import time
from contextlib import closing
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tenfold.cli.common import option, store_options, subcommand, tell
from tenfold.core.errors import quote
from tenfold.core.messages import _, joined
from tenfold.locale.terminal import say

if TYPE_CHECKING:
    from tenfold.store.players import Player

LINK_SECONDS = 24 * 3600


@subcommand(
    "link",
    _(
        "Make a link back into a profile.\n\nIt is for a player who has lost their browser, or "
        "whose server has a new address. PLAYER is a name or an id. Without it, everyone is listed."
    ),
)
@click.argument("player", required=False)
@option("--address", metavar="URL", help=_("Where players find the server.  [default: where it last was]"))
@store_options
def command(player: str | None, address: str | None, data: Path | None, database: str | None) -> None:
    from tenfold.server import network
    from tenfold.service import keys
    from tenfold.store import open_store
    from tenfold.store.addresses import PORT, SHARED, Addresses
    from tenfold.store.backup import check_used
    from tenfold.store.database import Database, read_url
    from tenfold.store.players import players

    with closing(Database(read_url(data, database, create=False))) as source:
        check_used(source)
    with closing(open_store(data, database)) as store:
        everyone = players(store.database)
        if player is None:
            click.echo("\n".join(map(_line, everyone)) or say(_("Nobody has played here yet.")))
            return
        owner, token = _choose(everyone, player).owner, keys.new_token()
        if not (kept := store.profiles.profile(owner)).devices and not kept.has_phrase:
            # The key that made the profile is then listed, so that it can be signed out.
            store.profiles.enrol(owner, owner, None)
        store.profiles.set_secret(owner, keys.link_hash(token), time.time() + LINK_SECONDS, None)
        last = Addresses(store.database)
        base = address or last.get(SHARED) or f"http://127.0.0.1:{last.get(PORT) or network.USUAL_PORT}"
    click.echo(f"{base.rstrip('/')}/#/profile/open/{token}")
    tell(_("It works once, for a day, and opens all that is theirs. Send it to them alone."), err=True)


def _choose(everyone: list["Player"], wanted: str) -> "Player":
    found = [each for each in everyone if wanted.casefold() in (each.id, (each.name or each.id).casefold())]
    if not found:
        raise ValueError(
            _("No player here is called {wanted}. “tenfold link” lists them.", wanted=quote(wanted))
        )
    if found[1:]:
        click.echo("\n".join(map(_line, found)), err=True)
        raise ValueError(
            _("Several players are called {wanted}. Give one of these ids instead.", wanted=quote(wanted))
        )
    return found[0]


def _line(player: "Player") -> str:
    played = date.fromtimestamp(player.played).isoformat() if player.played else say(_("never"))
    counts = _("games: {games} last played: {date}", games=str(player.games).ljust(5), date=played.ljust(10))
    return say(joined([player.id, counts, player.name or _("(no name)")], "  "))
