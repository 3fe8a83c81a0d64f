"""Tokens, ids and invitation codes. Keys are long and random, so a plain hash protects them."""

import hashlib
import re
import secrets
from typing import TypeGuard

from tenfold.core.messages import _, joined
from tenfold.service.errors import NoKey, NotFound

CODE_LENGTH = 6
#: No vowels, so a code spells no word, and nothing that is misread for something else.
_CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"
_KEY = re.compile(r"[A-Za-z0-9_-]{22,128}")
_ID = re.compile(r"[0-9a-f]{20}")
_SEAT_TOKEN = re.compile(r"seat-([0-9a-f]{20})-[A-Za-z0-9_-]{32}")

#: How stored hashes begin that are no profile's. A seat token's goes on with the id of its device.
LINK, SEAT_TOKEN = "link:", "seat:"
#: Comes between a seat link's hash and the hash of the key that made it.
MADE_BY = "@"
#: How a live round's id begins. It is stored among the tables, but is no match.
ROUND = "round-"


def new_token() -> str:
    return secrets.token_urlsafe(24)


def seat_token(key: str | None) -> str:
    """A token that opens one seat. It names the caller's device, and dies when that is signed out."""
    if key is None:
        return new_token()
    tagged = _SEAT_TOKEN.fullmatch(key)
    return f"seat-{tagged[1] if tagged else device_id(key_hash(key))}-{new_token()}"


def device_id(hashed_key: str) -> str:
    """What a device is called in public."""
    return new_id("device", hashed_key)


def is_key(key: object) -> TypeGuard[str]:
    return isinstance(key, str) and bool(_KEY.fullmatch(key))


def read_key(key: object) -> str:
    if not is_key(key):
        raise NoKey(_("This needs your key, sent as “Authorization: Bearer TOKEN”."))
    return key


def key_hash(key: object) -> str:
    text = read_key(key)
    hashed, tagged = hashlib.sha256(text.encode()).hexdigest(), _SEAT_TOKEN.fullmatch(text)
    return f"{SEAT_TOKEN}{tagged[1]}:{hashed}" if tagged else hashed


def link_hash(token: object, purpose: str = "") -> str:
    """No key hashes to this, so a link's token can be claimed but opens nothing by itself."""
    if not is_key(token):
        raise NotFound(_("That link is not complete. Copy all of it."))
    return LINK + purpose + key_hash(token)


def is_link(stored_hash: str) -> bool:
    return stored_hash.startswith(LINK)


def new_id(*occasion: str) -> str:
    """A random id or, for an occasion, always the same one, so that two requests for it make one table."""
    if not occasion:
        return secrets.token_hex(10)
    return hashlib.sha256("\n".join(occasion).encode(errors="surrogatepass")).hexdigest()[:20]


_NO_SUCH = {
    "game": _("There is no such game."),
    "list": _("There is no such list."),
    "challenge": _("There is no such challenge."),
    "entry": _("There is no such entry."),
    "class": _("There is no such class. Its teacher may have deleted it."),
    "pupil": _("The class has no such pupil."),
    "crew": _("There is no such crew."),
    "member": _("The crew has no such member."),
}
_NO_CODE = {"table": _("No table has that code."), "challenge": _("No challenge has that code.")}


def read_id(text: object, what: str) -> str:
    if not isinstance(text, str) or not _ID.fullmatch(text):
        raise NotFound(_NO_SUCH.get(what) or _("There is nothing at this address."))
    return text


def is_round(table_id: str) -> bool:
    return table_id.startswith(ROUND)


def read_round_id(text: object) -> str:
    return ROUND + read_id(str(text).removeprefix(ROUND) if is_round(str(text)) else None, "round")


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for __ in range(length))


def read_code(text: object, what: str = "table", length: int = CODE_LENGTH) -> str:
    """A code as people type one: in any case, with spaces or a dash."""
    code = re.sub(r"[\s-]", "", text).upper() if isinstance(text, str) else ""
    if len(code) != length or set(code) - set(_CODE_LETTERS):
        missing = _NO_CODE.get(what) or _("Nothing has that code.")
        raise NotFound(joined([missing, _("A code is {length} letters and digits.", length=length)]))
    return code
