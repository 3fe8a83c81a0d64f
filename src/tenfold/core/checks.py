"""Checks on values from outside. Each returns the value or raises a ValueError that names the cause.

``what`` is the value's key in a request or in a game's options, which is shown in quotation marks and needs
no translation. For a field that people type in, it is a message such as ``_("A name")``.
"""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from tenfold.core.errors import quote
from tenfold.core.messages import Message, _, _n

#: What Python calls printable but draws nothing: fillers, joiners, variation selectors and blank symbols.
_UNSEEN = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200c\u200d\u2800\u3164\ufe00-\ufe0f\uffa0\ufffc"
    "\U00013441\U00013442\U00016fe4\U0001d159\U000e0100-\U000e01ef]"
)


def named(what: str) -> str:
    return quote(what) if what.isidentifier() and not isinstance(what, Message) else what


def whole_number(value: object, what: str, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise ValueError(
            # Translators: {field} is a key in quotation marks, or a label of any gender such as "A name".
            # So here and in the rest of this file, "{field}: ..." may serve you best.
            _(
                "{field} must be a whole number from {low} to {high}, not {value}.",
                field=named(what),
                low=low,
                high=high,
                value=quote(value),
            )
        )
    return value


def of_type(value: object, what: str, kind: type) -> Any:
    if isinstance(value, kind):
        return value
    given = {"field": named(what), "value": quote(value)}
    refusals = {
        bool: _("{field} must be true or false, not {value}.", **given),
        str: _("{field} must be text, not {value}.", **given),
        list: _("{field} must be a list, not {value}.", **given),
        dict: _("{field} must be an object, not {value}.", **given),
        bytes: _("{field} must be a file, not {value}.", **given),
    }
    raise ValueError(refusals[kind])


def flag(value: object, what: str) -> bool:
    return bool(of_type(value, what, bool))


def one_of(value: object, what: str, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise ValueError(
            _(
                "{field} must be one of {choices}, not {value}.",
                field=named(what),
                choices=", ".join(choices),
                value=quote(value),
            )
        )
    return value


def items(value: object, what: str, low: int, high: int) -> Sequence[Any]:
    listed: Sequence[Any] = value if isinstance(value, tuple) else of_type(value, what, list)
    if not low <= len(listed) <= high:
        field, count = named(what), len(listed)
        raise ValueError(
            _n(
                "{field} must hold {n} item, not {count}.",
                "{field} must hold {n} items, not {count}.",
                low,
                field=field,
                count=count,
            )
            if low == high
            else _(
                "{field} must hold {low} to {high} items, not {count}.",
                field=field,
                low=low,
                high=high,
                count=count,
            )
        )
    return listed


def fields(value: object, what: str, known: Collection[str]) -> Mapping[str, Any]:
    """An object with no key outside ``known``, so that a misspelt option is never silently ignored."""
    given: Mapping[str, Any] = of_type(value, what, dict)
    for key in given:
        if key not in known:
            raise ValueError(
                _(
                    "{field} cannot hold {key}. The choices are: {choices}.",
                    field=named(what),
                    key=quote(key),
                    choices=", ".join(known),
                )
            )
    return given


def line(value: object, what: str, limit: int) -> str:
    """One line of a user's text, such as a name, with its spaces tidied."""
    text = " ".join(of_type(value, what, str).split())
    if not text:
        raise ValueError(_("{field} cannot be empty.", field=named(what)))
    if len(text) > limit:
        raise ValueError(_("{field} can be {limit} characters long at most.", field=named(what), limit=limit))
    # The two joiners are part of ordinary spelling in Persian and Indic scripts, and of emoji.
    if not text.replace("\u200c", "").replace("\u200d", "").isprintable():
        raise ValueError(_("{field} cannot hold control characters.", field=named(what)))
    if is_blank(text):
        raise ValueError(_("{field} needs a character that can be seen.", field=named(what)))
    return text


def visible(text: str) -> str:
    """The text as it looks, for telling whether two names can be told apart."""
    return unicodedata.normalize("NFC", " ".join(_UNSEEN.sub("", text).split()))


def is_blank(text: str) -> bool:
    """Whether it holds nothing but spaces, unseen characters and accents with no letter."""
    return all(char == " " or unicodedata.category(char)[0] == "M" for char in visible(text))
