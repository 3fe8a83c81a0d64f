"""JSON in and out, and every failure as a status and a sentence."""

import json
import logging
import math
from typing import Any

import orjson
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.types import Scope

from tenfold import locale
from tenfold.core.messages import _
from tenfold.service import Conflict, StoreFailure, status_of

MAX_BRACKETS = 250_000

_log = logging.getLogger(__name__)


class Refused(Exception):
    """The server's own refusal. ``wait`` is the seconds until the same request would be taken."""

    def __init__(self, status: int, message: str, wait: float = 0) -> None:
        super().__init__(message)
        self.status, self.wait = status, wait


def to_json(value: object, language: str = locale.ENGLISH) -> bytes:
    """This is where the server puts messages into the reader's words."""
    words = locale.language(language)

    def plain(odd: Any) -> object:
        if isinstance(odd, str):
            return str.__str__(words.say(odd)) if words else odd
        return dict(odd) if isinstance(odd, dict) else list(odd)

    try:
        return orjson.dumps(value, plain, orjson.OPT_PASSTHROUGH_SUBCLASS if words else 0)
    except TypeError:
        # Slower, but it can write anything that came from outside, such as half a surrogate pair.
        return json.dumps(words.say_all(value) if words else value, separators=(",", ":")).encode()


def language_of(scope: Scope) -> str:
    return locale.accepted(Headers(scope=scope).get("accept-language", ""))


def from_json(text: bytes) -> Any:
    # Empty lists take thirty times their size in memory. The longest word list has a fifth as many.
    if len(text) > MAX_BRACKETS and text.count(b"[") + text.count(b"{") > MAX_BRACKETS:
        raise Refused(
            413, _("The request is too large: the limit is {most} lists and objects.", most=MAX_BRACKETS)
        )
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise Refused(400, _("The request is not valid JSON ({cause}).", cause=str(error))) from None
    except UnicodeError:
        raise Refused(400, _("The request is not valid JSON (it is not UTF-8).")) from None
    except (ValueError, RecursionError):
        raise Refused(400, _("The request holds too deep or too long a value.")) from None


def refusal_of(error: Exception) -> Refused:
    if isinstance(error, Refused):
        return error
    if isinstance(error, ValueError | StoreFailure):
        return Refused(status_of(error), str(error))
    if isinstance(error, Conflict):
        return Refused(409, _("The game changed just then. Try again."))
    _log.error("A request failed through a fault in Tenfold.", exc_info=error)
    return Refused(500, _("Something went wrong in the server. Your game is as it was last saved."))


def answer(text: bytes, status: int = 200) -> Response:
    return Response(
        text, status, {"cache-control": "no-store", "vary": "accept-language"}, "application/json"
    )


def error_answer(error: Exception, scope: Scope) -> Response:
    if not isinstance(error, HTTPException):
        refusal = refusal_of(error)
    elif error.status_code == 405:
        refusal = Refused(405, _("This address doesn't take {method} requests.", method=scope["method"]))
    else:
        refusal = Refused(404, _("There is nothing at this address."))
    response = answer(to_json({"error": str(refusal)}, language_of(scope)), refusal.status)
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    if refusal.wait:
        response.headers["retry-after"] = str(math.ceil(refusal.wait))
    if refusal.status == 401:
        response.headers["www-authenticate"] = "Bearer"
    return response
