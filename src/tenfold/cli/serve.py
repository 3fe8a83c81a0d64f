"""``tenfold serve``."""

import os
import socket
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import ip_network
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import click

from tenfold.cli.common import option, store_options, subcommand, tell
from tenfold.core.errors import quote
from tenfold.core.messages import _

if TYPE_CHECKING:
    from tenfold.match.catalog import OwnBot
    from tenfold.store.addresses import Addresses

_LOOPBACK, _EVERYWHERE = "127.0.0.1", "0.0.0.0"


@subcommand("serve", _("Serve the games, and open them in your browser."))
@option("--share", is_flag=True, help=_("Let the home network in, and print the address and its QR code."))
@option("--host", metavar="ADDRESS", help=_("Listen on this address.  [default: 127.0.0.1]"))
@option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=_("Listen on this port; 0 takes any.  [default: the same as last time, or 8010]"),
)
@store_options
@option("--no-open", is_flag=True, help=_("Don't open a browser."))
@option("--public-url", metavar="URL", help=_("The address that players use, behind a reverse proxy."))
@option(
    "--trusted-proxy",
    multiple=True,
    metavar="ADDRESS",
    help=_("Believe X-Forwarded-For from this address or network. May be repeated."),
)
@option(
    "--limit",
    multiple=True,
    metavar="NAME=N",
    help=_("Change a limit, such as tables=1000. May be repeated."),
)
@option("--bot", metavar="GAME=MODULE:NAME", help=_("Your own bot takes a computer's seat in that game."))
@option(
    "--push-service",
    multiple=True,
    metavar="URL",
    help=_("Send turn alerts through this service too, besides the browsers' own. May be repeated."),
)
def command(
    share: bool,
    host: str | None,
    port: int | None,
    data: Path | None,
    database: str | None,
    no_open: bool,
    public_url: str | None,
    trusted_proxy: Sequence[str],
    limit: Sequence[str],
    bot: str | None,
    push_service: Sequence[str],
) -> None:
    # Imported on use, so that the help for all commands does not wait for a web server.
    from tenfold.server import app, network, push_services
    from tenfold.server.limits import Limits
    from tenfold.store import open_store
    from tenfold.store.addresses import SHARED, Addresses

    host = host or (_EVERYWHERE if share else _LOOPBACK)
    public_url = None if public_url is None else _read_public_url(public_url)
    proxies = [_read_proxy(proxy) for proxy in trusted_proxy]
    pushed_to = [push_services.read_origin(text) for text in push_service]
    given = dict(_read_limit(text, Limits._fields) for text in limit)
    own_bot = None if bot is None else _read_bot(bot)
    store = open_store(data, database)
    addresses = Addresses(store.database)
    listener = network.listen(host, [port]) if port is not None else _usual_listener(host, addresses)
    if share and network.is_private(listener):
        raise ValueError(_("Nobody else can reach {host}, so leave out --host or --share.", host=host))

    url, address = network.own_url(listener), public_url or network.shared_url(listener)
    tell(_("Tenfold is at {url}", url=str(url)))
    if port is None and (taken := listener.getsockname()[1]) != network.USUAL_PORT:
        tell(
            _(
                "It keeps to port {taken}, because {usual_port} was busy when it first started.",
                taken=str(taken),
                usual_port=str(network.USUAL_PORT),
            )
        )
    if address:
        tell(_("Others can join at {address}", address=address))
    before = addresses.replace(SHARED, address) if address and (share or public_url) else None
    if before and before != address:
        tell(
            _(
                "Last time that was {before}, and a browser keeps its games by address. Go back to it if "
                "you can, or give each player a link to their profile with “tenfold link”.",
                before=before,
            )
        )
    if share:
        _show_code(address)
    if own_bot:
        tell(
            _(
                "{name} takes the last computer's seat in new games of {game}.",
                name=own_bot.name,
                game=own_bot.game,
            )
        )
    tell(_("Every move is saved. Press Ctrl-C to stop."))
    if not no_open:
        threading.Thread(target=_open_browser, args=(url,), daemon=True).start()
    private = network.is_private(listener) and not (public_url or proxies)
    limits = Limits.chosen(given, private=private)
    app.run(
        listener, store, app.Settings(host, address, public_url, proxies, limits, own_bot, pushed_to, private)
    )


def _usual_listener(host: str, addresses: "Addresses") -> socket.socket:
    """A browser keeps its key for one port. So another is taken only while nobody has a game to lose."""
    from tenfold.server.network import USUAL_PORT, PortInUse, listen
    from tenfold.store.addresses import PORT

    kept = addresses.get(PORT)
    ports = [int(kept or USUAL_PORT)]
    if not addresses.has_games():
        ports = [*range(USUAL_PORT, min(USUAL_PORT + 20, 65536)), 0]
    try:
        listener = listen(host, ports)
    except PortInUse:
        raise ValueError(
            _(
                "Port {port} is in use, and browsers keep their games by it. If Tenfold is running "
                "already, it is at http://127.0.0.1:{port}/. If not, stop the other program, or choose "
                "another port with --port and bring players back with “tenfold link”.",
                port=str(ports[0]),
            )
        ) from None
    addresses.replace(PORT, str(listener.getsockname()[1]))
    return listener


def _read_public_url(text: str) -> str:
    with suppress(ValueError):
        url = urlsplit(text)
        plain = text.isascii() and text.isprintable() and not set(text) & set("@?# ") and len(text) <= 200
        if plain and url.scheme in ("http", "https") and url.hostname and url.port != 0:
            return f"{url.geturl().rstrip('/')}/"
    raise ValueError(_("--public-url must look like https://games.example.org."))


def _read_bot(text: str) -> "OwnBot":
    from tenfold.arena.entrants import own_bot

    game, __, name = text.rpartition("=")
    if not game:
        raise ValueError(_("--bot names a game and a bot, as in: --bot towpath=mybot:Bot"))
    return own_bot(game, name)


def _read_proxy(text: str) -> str:
    try:
        return str(ip_network(text, strict=False))
    except ValueError:
        raise ValueError(
            _("--trusted-proxy must be an IP address or network, not {value}.", value=quote(text))
        ) from None


def _read_limit(text: str, fields: Sequence[str]) -> tuple[str, int]:
    name, __, number = text.replace("-", "_").partition("=")
    if name not in fields:
        names = ", ".join(fields).replace("_", "-")
        raise ValueError(
            _(
                "There is no limit called {value}. The limits are: {names}.",
                value=quote(text.partition("=")[0]),
                names=names,
            )
        )
    if not (number.isdecimal() and len(number) <= 9 and int(number)):
        raise ValueError(
            _("A limit is a name and a number from 1 to 999999999, not {value}.", value=quote(text))
        )
    return name, int(number)


def _show_code(address: str | None) -> None:
    from tenfold.server import qr

    if address is None:
        tell(_("This computer is on no network, so nobody can join yet. Connect it, then start again."))
        return
    # The colours are set because a camera may not read the code in a light terminal's own.
    lines = (click.style(line, fg="bright_white", bg="black") for line in qr.as_blocks(address))
    with suppress(UnicodeEncodeError):
        click.echo("\n".join(lines), color=False if os.environ.get("NO_COLOR") else None)


def _open_browser(url: str) -> None:
    import webbrowser

    # With no desktop, Python would start a text browser over the server's own terminal.
    desktop = any(map(os.environ.get, ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")))
    if desktop or sys.platform != "linux":
        with suppress(webbrowser.Error):
            webbrowser.open(url)
