"""Messages: a whole sentence and its values, to be put into the reader's language at the edge.

A message is also a ``str``, in English, so a program that wants only English needs nothing more. Anything
made from it as a string is plain English for good, so never add to one, slice it or format it into another.

A value is text, another message, a number, a date, or a list of them, which reads "a, b and c".
"""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple, Self, TypeAlias

Value: TypeAlias = "str | float | date | Sequence[Value] | Parts"


class Parts(NamedTuple):
    """Values side by side. ``how`` is "or", "capital", or else the text to put between them."""

    how: str
    items: Sequence[Value]


class Message(str):
    __slots__ = ("context", "data", "source", "values")

    #: The English as it is in the catalogue. With plurals it is the singular, and the value ``n`` counts.
    source: str
    context: str | None
    values: Mapping[str, Value]
    #: What :func:`as_data` made of it, since a name or a headline is stored again with every move.
    data: dict[str, Any] | None

    def __new__(cls, english: str, source: str, context: str | None, values: Mapping[str, Value]) -> Self:
        made = str.__new__(cls, english)
        made.source, made.context, made.values, made.data = source, context, values, None
        return made

    def __str__(self) -> str:
        # So that ``str(error)`` keeps the message that an error was raised with.
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str.__str__(self), self.source, self.context, self.values)


def _(text: str, /, **values: Value) -> Message:
    """``_("{name} drew a card.", name=name)``"""
    return Message(_english(text, values), text, None, values)


def _n(one: str, many: str, n: int, /, **values: Value) -> Message:
    """``_n("{n} card is left.", "{n} cards are left.", count)``"""
    values["n"] = n
    return Message(_english(one if n == 1 else many, values), one, None, values)


def _c(context: str, text: str, /, **values: Value) -> Message:
    """For English that is translated in more than one way: ``_c("a group of cards", "Set")``."""
    return Message(_english(text, values), text, context, values)


def joined(items: Iterable[Value], between: str = " ") -> Message:
    """Whole sentences in a row, or labels with something such as " · " between them."""
    return _of(Parts(between, list(items)))


def either(items: Iterable[Value]) -> Message:
    """ "a, b or c"."""
    return _of(Parts("or", list(items)))


def capital(text: str) -> Message:
    """For a name such as "a run of 4" that stands alone."""
    return _of(Parts("capital", [text]))


class Reader(Message):
    """What stands for the name of a player who has given none, and who is the only one to read it."""

    __slots__ = ()


def is_reader(name: str) -> bool:
    """Such a player needs a sentence of their own: "You drew" is not "{name} drew" in most languages."""
    return isinstance(name, Reader)


def as_data(value: Any) -> Any:
    """JSON data with each message as ``{"$": source, ...}``, for storing or for web/ui/i18n.js to word."""
    if isinstance(value, Message):
        if value.data is None:
            values = {name: _value_data(item) for name, item in value.values.items()}
            english = str.__str__(value)
            value.data = {"$": value.source, "context": value.context, "values": values, "english": english}
        return value.data
    if isinstance(value, dict):
        return {key: as_data(item) for key, item in value.items()}
    return list(map(as_data, value)) if isinstance(value, list | tuple) else value


def from_data(data: Any) -> Any:
    """What :func:`as_data` was given."""
    if isinstance(data, list):
        return list(map(from_data, data))
    if not isinstance(data, dict):
        return data
    if "$" in data:
        made = Message(data["english"], data["$"], data["context"], from_data(data["values"]))
        return READER if (made.source, made.context) == (READER.source, None) else made
    if "$how" in data:
        return Parts(data["$how"], from_data(data["items"]))
    if "$date" in data:
        return date.fromisoformat(data["$date"])
    return {key: from_data(item) for key, item in data.items()}


def _value_data(value: Value) -> Any:
    if isinstance(value, (str, int)):
        return as_data(value) if isinstance(value, Message) else value
    if isinstance(value, Parts):
        return {"$how": value.how, "items": list(map(_value_data, value.items))}
    if isinstance(value, date):
        return {"$date": value.isoformat()}
    return list(map(_value_data, value)) if isinstance(value, list | tuple) else value


def _of(parts: Parts) -> Message:
    return Message(_in_english(parts), "{parts}", None, {"parts": parts})


def _english(text: str, values: Mapping[str, Value]) -> str:
    words = {}
    for name, value in values.items():
        words[name] = value if isinstance(value, str) else _in_english(value)
    return text.format_map(words) if values else text


def _in_english(value: Value) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, (int, float)):
        return f"{value:,}"
    if isinstance(value, date):
        return f"{value.day} {value:%B %Y}"
    how, items = value if isinstance(value, Parts) else ("and", value)
    words = list(map(_in_english, items))
    if how == "capital":
        return words[0][:1].upper() + words[0][1:]
    if how not in ("and", "or"):
        return how.join(words)
    return f"{', '.join(words[:-1])} {how} {words[-1]}" if words[1:] else "".join(words)


READER = Reader(_you := _("You"), _you.source, None, {})
