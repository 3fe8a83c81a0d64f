"""How much one client may ask for."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import NamedTuple

from starlette.types import Scope

from tenfold.core.messages import _, _n, joined
from tenfold.server.answers import Refused

MINUTE, HOUR = 60, 3600

#: A server that only its own computer can reach allows this many times more, since scripts are quick.
PRIVATE_FACTOR = 20
_RAISED_IN_PRIVATE = ("requests", "tables", "jobs", "megabytes", "sockets")
_CLIENTS_KEPT = 50_000


class Limits(NamedTuple):
    """Each is for one client address, unless it says otherwise."""

    #: In a minute.
    requests: int = 6_000
    #: New games in an hour.
    tables: int = 300
    #: Wrong codes in ten minutes: enough for a class of thirty to mistype one six times each.
    guesses: int = 200
    #: Reviews, readings of lists, QR codes and large requests in a minute.
    jobs: int = 120
    #: Sent in large requests in an hour.
    megabytes: int = 200
    #: Live connections at once.
    sockets: int = 200
    #: Live connections at once, from everyone.
    all_sockets: int = 10_000
    #: On one live connection in a minute.
    messages: int = 120
    #: How long a lobby is kept with no change and nobody in it.
    lobby_hours: int = 72

    @classmethod
    def chosen(cls, given: Mapping[str, int], *, private: bool) -> "Limits":
        raised = {name: getattr(cls(), name) * PRIVATE_FACTOR for name in _RAISED_IN_PRIVATE if private}
        return cls(**{**raised, **given})


class Allowance:
    """A token bucket for each client: ``amount`` can be spent at once, and comes back over ``seconds``."""

    def __init__(
        self, amount: int, seconds: int, refusal: str, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._amount, self._rate, self._refusal, self._clock = amount, amount / seconds, refusal, clock
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()
        self._running: list[str] = []

    def spend(self, client: str, cost: float = 1) -> None:
        """Raises Refused, and takes nothing, if the client has too little left."""
        now = self._clock()
        left, then = self._buckets.get(client, (self._amount, now))
        left = min(self._amount, left + (now - then) * self._rate) - cost
        if left < 0:
            wait = -left / self._rate
            later = _n("Try again in {n} second.", "Try again in {n} seconds.", round(wait + 0.5))
            raise Refused(
                429, joined([self._refusal, later if wait > 2 else _("Try again in a moment.")]), wait
            )
        self._buckets[client] = left, now
        self._buckets.move_to_end(client)
        if len(self._buckets) > _CLIENTS_KEPT:
            self._buckets.popitem(last=False)

    def refund(self, client: str) -> None:
        self.spend(client, -1)

    @asynccontextmanager
    async def reserve(self, client: str) -> AsyncIterator[None]:
        """Spend one on a request that may turn out to be free, and so be refunded before it ends.

        It is spent first, so that a burst cannot outrun the limit. A request that finds it all reserved
        waits for those that are running, and is refused only if none of them gives anything back.
        """
        while True:
            try:
                self.spend(client)
                break
            except Refused:
                if client not in self._running:
                    raise
            await asyncio.sleep(0.02)
        self._running.append(client)
        try:
            yield
        finally:
            self._running.remove(client)


class Allowances:
    def __init__(self, limits: Limits) -> None:
        self.requests = Allowance(
            limits.requests, MINUTE, _("Too many requests have come from your address.")
        )
        self.tables = Allowance(limits.tables, HOUR, _("Too many games have been started from your address."))
        self.guesses = Allowance(limits.guesses, 10 * MINUTE, _("Too many wrong codes have been tried."))
        self.jobs = Allowance(
            limits.jobs, MINUTE, _("Too many reviews and uploads have come from your address.")
        )
        self.megabytes = Allowance(limits.megabytes, HOUR, _("Too much has been uploaded from your address."))


def client_of(scope: Scope) -> str:
    return _household(scope["client"][0]) if scope.get("client") else ""


@lru_cache(1024)
def _household(host: str) -> str:
    """One home has a whole /64 of IPv6 addresses to choose from, so they count as one."""
    try:
        address = ip_address(host)
    except ValueError:
        return ""
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host
