"""Checks made from type annotations, so that an operation's signature is all that describes its request."""

import re
from collections.abc import Callable
from datetime import date
from functools import partial
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from tenfold.core import checks
from tenfold.core.days import calendar_date
from tenfold.match.setup import read_name
from tenfold.service.keys import read_id

#: Returns a value from outside as its type, or raises a ValueError that names the cause.
Check = Callable[[object], Any]

GameId = Annotated[str, partial(read_id, what="game")]
ListId = Annotated[str, partial(read_id, what="list")]
ChallengeId = Annotated[str, partial(read_id, what="challenge")]
CrewId = Annotated[str, partial(read_id, what="crew")]
MemberId = Annotated[str, partial(read_id, what="member")]
#: What a person is called, in a form that others can read.
Name = Annotated[str, partial(read_name, taken=())]

_MAX_NUMBER = 10**9
_FLAGS = {"true": True, "1": True, "false": False, "0": False}


def line(what: str, limit: int) -> Check:
    """For ``Annotated``: one line of a user's text."""
    return partial(checks.line, what=what, limit=limit)


def check_for(kind: Any, name: str, *, in_url: bool = False) -> Check:
    """``Annotated[T, check]`` brings its own check. An ``int`` is never negative. A URL holds only text."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        (inner,) = set(parts) - {NoneType}
        check = check_for(inner, name, in_url=in_url)
        return lambda value: None if value is None else check(value)
    if origin is Annotated:
        own: Check = parts[1]
        return own
    if origin is NotRequired:
        return check_for(parts[0], name)
    if origin is Literal:
        return partial(checks.one_of, what=name, choices=parts)
    if origin is list:
        item = check_for(parts[0], name)
        return lambda value: [item(each) for each in checks.of_type(value, name, list)]
    if is_typeddict(kind):
        return _fields(kind, name)
    if kind is int:
        number = partial(checks.whole_number, what=name, low=0, high=_MAX_NUMBER)
        return (lambda value: number(_from_digits(value))) if in_url else number
    if kind is bool:
        flag = partial(checks.flag, what=name)
        return (lambda value: flag(_FLAGS.get(str(value).lower(), value))) if in_url else flag
    if kind is str and in_url:
        return lambda value: str(value) if type(value) is int else checks.of_type(value, name, str)
    if kind is date:
        return calendar_date
    return partial(checks.of_type, what=name, kind=origin or kind)


def _fields(shape: Any, what: str) -> Check:
    fields = {
        name: check_for(kind, name) for name, kind in get_type_hints(shape, include_extras=True).items()
    }

    def check(value: object) -> dict[str, Any]:
        given = checks.fields(value, what, fields)
        wanted = (name for name in fields if name in shape.__required_keys__ or given.get(name) is not None)
        return {name: fields[name](given.get(name)) for name in wanted}

    return check


def _from_digits(value: object) -> object:
    return int(value) if isinstance(value, str) and re.fullmatch("-?[0-9]{1,18}", value) else value
