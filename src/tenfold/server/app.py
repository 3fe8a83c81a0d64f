"""The server, put together and run."""

import gc
import logging
import os
import socket
import sys
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import NamedTuple

import uvicorn
from starlette.routing import Route, Router, WebSocketRoute
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

from tenfold.match.catalog import OwnBot
from tenfold.server.api import Api
from tenfold.server.files import Files, catalogue
from tenfold.server.guard import Guard
from tenfold.server.limits import Allowances, Limits
from tenfold.server.live import Live
from tenfold.server.moves import Moves
from tenfold.server.network import allow_connections
from tenfold.server.protocol import HEAD_BYTES, BoundedHttp
from tenfold.server.push import Push
from tenfold.server.rooms import Rooms
from tenfold.server.timekeeper import Timekeeper
from tenfold.server.upkeep import Upkeep
from tenfold.server.workers import Workers
from tenfold.service import Service
from tenfold.service.operations import SMALL
from tenfold.service.tables import Clock
from tenfold.store import SqlStore
from tenfold.store.cluster import Cluster


class Settings(NamedTuple):
    host: str = "127.0.0.1"
    #: Where others reach the server, for invitations.
    address: str | None = None
    public_url: str | None = None
    trusted_proxies: Sequence[str] = ()
    limits: Limits = Limits()
    own_bot: OwnBot | None = None
    #: Origins to push to, besides the browsers' known services.
    push_services: Sequence[str] = ()
    #: Whether it is meant for this computer alone.
    private: bool = False
    #: What turns are timed by.
    clock: Clock = time.time


def make_app(store: SqlStore, settings: Settings) -> ASGIApp:
    """The app closes the store when it stops."""
    workers, cluster, allowances = Workers(), Cluster(store.database), Allowances(settings.limits)
    service = Service(store, workers.offload, own_bot=settings.own_bot, clock=settings.clock)
    rooms = Rooms(service, workers)
    push = Push(service, store, rooms, settings.push_services, settings.public_url)
    upkeep = Upkeep(service, cluster, rooms, workers, push, settings.limits.lobby_hours)
    timekeeper = Timekeeper(service, cluster, workers, rooms, upkeep, settings.clock)
    moves = Moves(service.tables, store.database, workers, rooms, upkeep.changed)
    api = Api(service, cluster, workers, rooms, upkeep, push, moves, allowances, settings.address)
    live = Live(service, workers, rooms, upkeep, settings.limits, allowances.requests)

    @asynccontextmanager
    async def lifespan(_: object) -> AsyncIterator[None]:
        async with upkeep.running(timekeeper.sweep):
            yield
        workers.close()
        store.close()

    routes = [
        *api.routes(),
        WebSocketRoute("/api/games/{id}/live", live.serve),
        WebSocketRoute("/{anything:path}", WebSocket.close),
        Route("/locale/{code}.json", catalogue),
    ]
    router = Router(routes, redirect_slashes=False, default=Files(), lifespan=lifespan)
    return Guard(router, settings.host, settings.public_url, private=settings.private)


def run(listener: socket.socket, store: SqlStore, settings: Settings) -> None:
    """Serve until interrupted."""
    logging.basicConfig(format="%(asctime)s %(message)s", level=logging.WARNING)
    # Uvicorn's warnings, and this one error, are about what strangers send.
    logging.getLogger("uvicorn.error").addFilter(lambda record: "from client" not in str(record.msg))
    config = uvicorn.Config(
        make_app(store, settings),
        http=BoundedHttp,
        h11_max_incomplete_event_size=HEAD_BYTES,
        loop="tenfold.server.windows:new_loop" if sys.platform == "win32" else "auto",
        log_config=None,
        log_level="error",
        # A request's address may hold an invitation code.
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=list(settings.trusted_proxies),
        # Longer than Caddy's two minutes, so that it never sends a request down a connection that is closing.
        timeout_keep_alive=130,
        timeout_graceful_shutdown=5,
        ws_max_size=SMALL,
        ws_per_message_deflate=False,
    )
    # Otherwise other processes would import from the current folder, where a random.py may be anyone's.
    os.environ["PYTHONSAFEPATH"] = "1"
    allow_connections(3 * settings.limits.all_sockets)
    # A full collection walks every game, and takes a second at 1,000 tables, so it is considered seldom.
    gc.set_threshold(2_000, 0, 2_000)
    uvicorn.Server(config).run([listener])
