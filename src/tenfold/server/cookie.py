"""A spare copy of a browser's keys. Safari clears an idle site's storage, but not a cookie set by its server.

The cookie opens nothing by itself: it goes to one route, which only hands it back to Tenfold's own pages.
"""

from collections.abc import Sequence

from starlette.requests import Request
from starlette.responses import Response

from tenfold.server.answers import answer, to_json
from tenfold.service.keys import is_key, key_hash

#: The longest that browsers allow.
_SECONDS = 400 * 24 * 3600
#: A cookie holds about 4,000 bytes.
_MOST_CHARACTERS = 3_800


def keep_or_recall(request: Request, key: str | None, keys: Sequence[str] | None = None) -> Response:
    """``keys`` is those of everyone on the device. They replace the whole copy."""
    # Servers on one machine would share a cookie, since cookies know no ports.
    name = f"tenfold{request.url.port or ''}"
    if key is None:
        kept = [each for each in request.cookies.get(name, "").split(".") if is_key(each)]
        return answer(to_json({"key": kept[0] if kept else None, **({"keys": kept} if kept[1:] else {})}))
    everyone = [key, *(each for each in keys or () if each != key)]
    for each in everyone:
        key_hash(each)
    value = f"{'.'.join(everyone)}."[:_MOST_CHARACTERS].rpartition(".")[0]
    response = answer(to_json({"key": key}))
    secure = request.url.scheme == "https" or request.headers.get("origin", "").startswith("https:")
    response.set_cookie(
        name, value, _SECONDS, path="/api/key", secure=secure, httponly=True, samesite="strict"
    )
    return response
