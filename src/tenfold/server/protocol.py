"""Uvicorn's HTTP, which by itself would read a request's headers for ever.

Uvicorn has no setting for this, so its protocol is extended here. That is not its public interface,
which is why pyproject.toml bounds its version: run tests/server/test_limits.py before raising that.
"""

import asyncio
from http import HTTPStatus
from typing import Any

from uvicorn.protocols.http.auto import AutoHTTPProtocol

from tenfold.core.messages import _
from tenfold.server.answers import to_json

HEAD_BYTES = 64_000
HEAD_SECONDS = 30
HEAD_TOO_LARGE = _("The headers are too large: the limit is {size} KB.", size=HEAD_BYTES // 1000)

#: httptools' or, on processors for which that has no wheel, h11's.
_Protocol: Any = AutoHTTPProtocol


class BoundedHttp(_Protocol):  # type: ignore[misc]
    """Bounds what arrives while no request is being answered. The guard measures headers that come whole."""

    #: How much has come of the headers that httptools is reading. h11 keeps its own count.
    _head: int | None = None
    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:
        super().connection_made(transport)
        self._keep_time()

    def connection_lost(self, error: Exception | None) -> None:
        super().connection_lost(error)
        self._keep_time()

    def on_message_begin(self) -> None:
        self._head = 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head = None
        super().on_headers_complete()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        self._keep_time()
        if self._head is not None and not self.transport.is_closing():
            self._head += len(data)
            if self._head > HEAD_BYTES:
                self.send_400_response("")

    def send_400_response(self, _text: str) -> None:
        head = len(self.conn.trailing_data[0]) if hasattr(self, "conn") else self._head or 0
        status, text = (
            (431, HEAD_TOO_LARGE) if head > HEAD_BYTES else (400, _("The request is not valid HTTP."))
        )
        body = to_json({"error": text})
        self.transport.write(
            f"HTTP/1.1 {status} {HTTPStatus(status).phrase}\r\ncontent-type: application/json\r\n"
            f"content-length: {len(body)}\r\nconnection: close\r\n\r\n".encode()
            + body
        )
        self.transport.close()

    def _keep_time(self) -> None:
        """Any byte stops Uvicorn's own clock, even a blank line. One that has become a WebSocket has left."""
        if self in self.connections and (self.cycle is None or self.cycle.response_complete):
            self._deadline = self._deadline or self.loop.call_later(HEAD_SECONDS, self.transport.close)
        elif self._deadline:
            self._deadline.cancel()
            self._deadline = None
