"""Around every route: checks on who sent a request and how, the headers of all answers, and failures."""

import socket
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tenfold.core.messages import _
from tenfold.server.answers import Refused, error_answer
from tenfold.server.protocol import HEAD_BYTES, HEAD_TOO_LARGE

_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"DENY"),
]
#: Proxies and tunnels connect from this computer, and add one of these.
_FORWARDED = {
    b"forwarded",
    b"x-forwarded-for",
    b"x-forwarded-host",
    b"x-forwarded-proto",
    b"x-real-ip",
    b"via",
}
_USUAL_PORTS = {"http": ":80", "https": ":443"}


class Guard:
    def __init__(self, app: ASGIApp, host: str, public_url: str | None, *, private: bool) -> None:
        self._app, self._private = app, private
        public = urlsplit((public_url or "").lower())
        self._public_origin = (
            f"{public.scheme}://{public.netloc.removesuffix(_USUAL_PORTS.get(public.scheme, ''))}"
        )
        machine = socket.gethostname().lower()
        names = ("localhost", machine, f"{machine.partition('.')[0]}.local", host.lower(), public.hostname)
        self._names = frozenset(filter(None, names))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        if scope["type"] == "http":
            try:
                if objection := self._objection(scope):
                    raise objection
                # With an app named, the router raises its refusals, and does not answer in plain text.
                await self._app({**scope, "app": self}, receive, send_with_headers)
            except Exception as error:
                await error_answer(error, scope)(scope, receive, send_with_headers)
        elif scope["type"] == "websocket" and self._objection(scope):
            await send({"type": "websocket.close"})
        else:
            await self._app(scope, receive, send)

    def _objection(self, scope: Scope) -> Refused | None:
        address = len(scope["raw_path"]) + len(scope["query_string"])
        if address + sum(len(name) + len(value) + 4 for name, value in scope["headers"]) > HEAD_BYTES:
            return Refused(431, HEAD_TOO_LARGE)
        headers = dict(scope["headers"])
        if self._private and not _FORWARDED.isdisjoint(headers):
            return Refused(
                403,
                _("This server is for its own computer alone. Its host can open it up with --public-url."),
            )
        host = headers.get(b"host", b"localhost").decode("latin-1").lower()
        if not _is_ours(host, self._names):
            return Refused(
                403,
                _("This server doesn't answer to that name. Its host can allow the name with --public-url."),
            )
        # Programs send neither of these headers, and a page can neither drop nor forge them.
        origin = headers.get(b"origin", b"").decode("latin-1").lower()
        foreign = origin not in ("", f"http://{host}", f"https://{host}", self._public_origin)
        if headers.get(b"sec-fetch-site") in (b"cross-site", b"same-site"):
            is_link = headers.get(b"sec-fetch-mode") == b"navigate" and scope.get("method") == "GET"
            foreign = foreign or not is_link or scope["path"].startswith("/api/")
        return Refused(403, _("Pages from other sites can't use this server.")) if foreign else None


@lru_cache(64)
def _is_ours(host: str, names: frozenset[str]) -> bool:
    """Another site can point its own name at this machine (DNS rebinding), but cannot own a bare address."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
        return "@" not in host and (name in names or name.endswith(".localhost") or bool(ip_address(name)))
    except ValueError:
        return False
