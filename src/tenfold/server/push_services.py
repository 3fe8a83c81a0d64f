"""Speaking to browsers' push services. A client chooses the address, so only known ones are taken.

pywebpush takes long to import and is missing where it has no wheels, so it is imported on use.
"""

import base64
import re
import secrets
import time
from collections.abc import Collection
from contextlib import suppress
from importlib.util import find_spec
from urllib.parse import urlsplit

from tenfold.core.errors import quote
from tenfold.core.messages import _
from tenfold.store.push import Subscription

MAX_ENDPOINT_LENGTH = 2_000
_SEND_SECONDS = 10
_SIGNATURE_SECONDS = 12 * 3_600
#: Apple asks for a new token no more than once an hour.
_TOKEN_REUSE_SECONDS = 3_600
#: For each signing key and service: when its token was made, and its headers.
_tokens: dict[tuple[str, str], tuple[float, dict[str, str]]] = {}
#: Chrome and its relatives, Chromium's own builds, Firefox, Safari, and Edge.
_KNOWN = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.push\.apple\.com|[a-z0-9-]+\.notify\.windows\.com)"
)
#: So narrow that every parser finds the same host in it.
_ENDPOINT = re.compile(r"(https?://[a-z0-9.-]+(?::[0-9]{1,5})?)/[A-Za-z0-9._~%/?&=:+,;!*$-]*")


def is_available() -> bool:
    return find_spec("pywebpush") is not None


def read_origin(text: str) -> str:
    """A push service that the host allows. Plain HTTP is only for one on this computer."""
    origin = text.lower().removesuffix("/")
    if origin == origin_of(f"{origin}/") and (
        origin.startswith("https:") or urlsplit(origin).hostname in ("127.0.0.1", "localhost")
    ):
        return origin
    raise ValueError(
        _("--push-service must look like https://push.example.org, not {value}.", value=quote(text))
    )


def origin_of(endpoint: str) -> str | None:
    found = len(endpoint) <= MAX_ENDPOINT_LENGTH and _ENDPOINT.fullmatch(endpoint)
    return found[1] if found else None


def is_allowed(endpoint: str, others: Collection[str] = ()) -> bool:
    origin = origin_of(endpoint)
    return origin is not None and (origin in others or bool(_KNOWN.fullmatch(origin)))


def read_keys(p256dh: object, auth: object) -> tuple[str, str]:
    from cryptography.hazmat.primitives.asymmetric import ec

    with suppress(ValueError):
        point, secret = _decoded(p256dh, 65), _decoded(auth, 16)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        return _encoded(point), _encoded(secret)
    raise ValueError(_("A subscription's keys must be “p256dh” and “auth”, as the browser gives them."))


def new_signing_key() -> str:
    # With its top bit clear, the number is below the order of the curve.
    return _encoded((1 + secrets.randbits(255)).to_bytes(32))


def public_key(signing_key: str) -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid

    key = Vapid.from_raw(signing_key.encode()).public_key
    return _encoded(key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))


def contact(public_url: str | None) -> str:
    """Whom a push service may complain to. It must be named, even where there is nobody."""
    host = urlsplit(public_url or "").hostname or ""
    return f"https://{host}" if "." in host else "mailto:tenfold@example.org"


def send(
    to: Subscription, text: bytes, *, signing_key: str, contact: str, topic: str, ttl: int
) -> tuple[int | None, float]:
    """The service's status, or None if it gave no answer, and the seconds that it asks to be left alone.

    A redirect is an answer, and is not followed.
    """
    import requests
    from pywebpush import WebPusher
    from urllib3.exceptions import InvalidHeader
    from urllib3.util import Retry

    token = _tokens.get(audience := (signing_key, str(origin_of(to.endpoint))))
    if token is None or token[0] < time.time() - _TOKEN_REUSE_SECONDS:
        token = _tokens[audience] = time.time(), _signed(*audience, contact)
    # A later message with the same topic replaces one that still waits for the device.
    headers = {**token[1], "Topic": topic, "Urgency": "high"}
    subscription = {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}}
    with requests.Session() as session:
        session.max_redirects = 0
        try:
            answer = WebPusher(subscription, session).send(text, headers, ttl, timeout=_SEND_SECONDS)
        except requests.RequestException as error:
            if (answer := error.response) is None:
                return None, 0
    try:
        return answer.status_code, Retry().parse_retry_after(answer.headers.get("Retry-After", "0"))
    except InvalidHeader:
        return answer.status_code, 0


def _signed(signing_key: str, service: str, contact: str) -> dict[str, str]:
    from py_vapid import Vapid

    claims = {"aud": service, "sub": contact, "exp": int(time.time()) + _SIGNATURE_SECONDS}
    return dict(Vapid.from_raw(signing_key.encode()).sign(claims))


def _decoded(text: object, size: int) -> bytes:
    data = base64.urlsafe_b64decode(f"{text}==") if isinstance(text, str) else b""
    if len(data) != size:
        raise ValueError
    return data


def _encoded(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")
