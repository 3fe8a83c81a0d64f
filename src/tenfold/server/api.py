"""From an HTTP request to an operation and back, within the limits."""

import asyncio
from dataclasses import dataclass
from functools import partial
from typing import Any, NotRequired, TypedDict

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from tenfold.core import checks
from tenfold.core.game import Json
from tenfold.core.messages import _
from tenfold.server import cookie
from tenfold.server.answers import Refused, answer, error_answer, from_json, language_of, to_json
from tenfold.server.limits import Allowances, client_of
from tenfold.server.moves import Moves
from tenfold.server.push import Push
from tenfold.server.rooms import Rooms
from tenfold.server.upkeep import Upkeep
from tenfold.server.workers import Workers
from tenfold.service import Service
from tenfold.service.operations import OPERATIONS, SMALL, Operation, endpoints, operation
from tenfold.store.cluster import Cluster

#: How long a client may pause while it sends a body.
STALL_SECONDS = 20
#: The most bytes of an upload that counts as small work.
SMALL_JOB = 64_000
_REQUEST = _("The request")


class Keys(TypedDict):
    key: str | None
    #: Everyone's, where several people share the device.
    keys: NotRequired[list[str]]


class Health(TypedDict):
    ok: bool


class Address(TypedDict):
    address: str | None


@dataclass
class ServerOperations:
    """Those that the service knows nothing of."""

    cluster: Cluster
    address: str | None

    @operation("POST", "/key", offline=False)
    def key(self, key: str | None, keys: list[str] | None = None) -> Keys:
        """``Api`` goes on to put these in a cookie or, with no key, to answer from the cookie."""
        return {"key": key, "keys": keys or []}

    @operation("GET", "/health", offline=False)
    def health(self) -> Health:
        self.cluster.check()
        return {"ok": True}

    @operation("GET", "/server", offline=False)
    def server(self) -> Address:
        return {"address": self.address}


class Api:
    def __init__(
        self,
        service: Service,
        cluster: Cluster,
        workers: Workers,
        rooms: Rooms,
        upkeep: Upkeep,
        push: Push,
        moves: Moves,
        allowances: Allowances,
        address: str | None,
    ) -> None:
        self._workers, self._rooms, self._upkeep, self._allowances = workers, rooms, upkeep, allowances
        self._push, self._moves = push, moves
        own = ServerOperations(cluster, address)
        self._endpoints = service.operations | endpoints(service.access.owner, push, own)

    def routes(self) -> list[Route]:
        """They are tried in order, so the move's comes first."""
        return [
            Route(f"/api{operation.path}", partial(self._serve, operation), methods=[operation.method])
            for operation in sorted(OPERATIONS, key=lambda operation: operation.name != "move")
        ]

    async def _serve(self, operation: Operation, request: Request) -> Response:
        client, allowances = client_of(request.scope), self._allowances
        allowances.requests.spend(client)
        body = await self._body(request, operation.size, client)
        if operation.name == "move":
            checked = operation.check(_key(request), _arguments(operation, request, body))
            if frame := await self._moves.make(language_of(request.scope), **checked):
                return answer(frame)
        if operation.name == "key":
            given = self._endpoints["key"].call(_key(request), _arguments(operation, request, body))
            return cookie.keep_or_recall(request, given["key"], given["keys"])
        if not (operation.guessable or operation.makes_table):
            return await self._perform(operation, request, body, client)
        allowance = allowances.guesses if operation.guessable else allowances.tables
        async with allowance.reserve(client):
            try:
                response = await self._perform(operation, request, body, client)
            except Exception as error:
                response = error_answer(error, request.scope)
            # Only a wrong code is a guess, and only a success makes a table.
            if response.status_code != (404 if operation.guessable else operation.status):
                allowance.refund(client)
            return response

    async def _body(self, request: Request, limit: int, client: str) -> bytes:
        declared = request.headers.get("content-length")
        if declared is None and "transfer-encoding" not in request.headers:
            return b""
        # The HTTP parser has refused any length that is not a number.
        _check_size(int(declared or 0), limit)
        body = bytearray()
        try:
            async with asyncio.timeout(STALL_SECONDS) as timeout:
                async for chunk in request.stream():
                    body += chunk
                    _check_size(len(body), limit)
                    if len(body) > SMALL:
                        self._allowances.megabytes.spend(client, len(chunk) / 1e6)
                        timeout.reschedule(asyncio.get_running_loop().time() + STALL_SECONDS)
        except (TimeoutError, ClientDisconnect):
            raise Refused(408, _("The request's body stopped arriving.")) from None
        return bytes(body)

    async def _perform(self, operation: Operation, request: Request, body: bytes, client: str) -> Response:
        table_id = request.path_params.get("id")
        language = language_of(request.scope)
        extra: Json = {"accepted": language} if "accepted" in operation.checks else {}
        if "present" in operation.checks:
            extra["present"] = self._rooms.connected(str(table_id))

        def work() -> tuple[bytes, Json]:
            arguments = {**_arguments(operation, request, body), **extra}
            result = self._endpoints[operation.name].call(_key(request), arguments)
            return to_json(result, language), result

        if (is_job := operation.slow or len(body) > SMALL) or operation.name == "qr":
            self._allowances.jobs.spend(client)
        if is_job:
            # An upload's size tells how much work it is. Nothing tells that of a review.
            small = operation.size > SMALL and len(body) <= SMALL_JOB
            text, result = await self._workers.job(work, small=small)
        else:
            text, result = await (
                self._workers.at_table(table_id, work) if table_id else self._workers.run(work)
            )
        if operation.changes_table:
            self._upkeep.changed(table_id or result["id"])
        if operation.makes_table and "id" in result:
            # A rematch has no lobby, so it begins with somebody's turn.
            self._push.changed(result["id"])
        return answer(text, operation.status)


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        shown = f"{limit // 10**6} MB" if limit >= 10**6 else f"{limit // 1000} KB"
        raise Refused(413, _("The request is too large: the limit here is {size}.", size=shown))


def _key(request: Request) -> str | None:
    """A header of another scheme is passed over: it may be a reverse proxy's own password."""
    scheme, __, key = request.headers.get("authorization", "").partition(" ")
    return key.strip() if scheme.lower() == "bearer" else None


def _arguments(operation: Operation, request: Request, body: bytes) -> dict[str, Any]:
    arguments: dict[str, Any] = dict(request.path_params)
    for name in operation.query:
        if (value := request.query_params.get(name)) is not None:
            arguments[name] = value
    if isinstance(operation.body, str):
        arguments[operation.body] = body if operation.body == "data" else from_json(body)
    elif body:
        given = from_json(body)
        if not operation.body and given != {}:
            raise ValueError(_("This request takes no body."))
        arguments.update(checks.fields(given, _REQUEST, operation.body))
    return arguments
