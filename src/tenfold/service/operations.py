"""How an operation is declared, and the one place where a request is checked.

A method marked with :func:`operation` is a route of the server, a call of the offline app, and a line of the
client's generated list. Its parameters are the request: those that the path names come from there, and the
rest from the query of a GET or else from the body. Four are special. ``key`` is the caller's key, which may
be missing only if it is ``str | None``, and ``owner`` is that key's profile. A server fills in ``present``,
the seats that are connected, and ``accepted``, the caller's language.
"""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from tenfold.core.errors import quote
from tenfold.core.messages import _
from tenfold.service.arguments import Check, check_for
from tenfold.service.keys import read_key

F = TypeVar("F", bound=Callable[..., Any])
Method = Literal["GET", "POST", "DELETE"]
#: Finds a key's profile.
OwnerOf = Callable[[str], str]

SMALL, LARGE = 16_000, 12_000_000
_CALLER = ("key", "owner")
#: The parameters that no client sends.
SPECIAL = (*_CALLER, "present", "accepted")


@dataclass
class Operation:
    """As a decorator, it declares a method and reads the rest from its signature."""

    method: Method
    #: Under /api.
    path: str
    #: The one parameter that is the whole body, when the others come from the query. Else the body's keys.
    body: tuple[str, ...] | str = ()
    status: int = 200
    #: The most bytes that the body may have.
    size: int = SMALL
    #: Whether it works with no server.
    offline: bool = True
    makes_table: bool = False
    #: Whether those who watch the table may have something new to see.
    changes_table: bool = False
    #: Whether it may take long however small the request is.
    slow: bool = False
    #: Whether it takes a code that could be guessed, so that each 404 counts against a limit.
    guessable: bool = False

    def __call__(self, function: F) -> F:
        self.name, self.signature, whole = function.__name__, inspect.signature(function), self.body
        __, *parameters = self.signature.parameters.values()
        names = [each.name for each in parameters if each.name not in (*SPECIAL, whole)]
        sent = tuple(name for name in names if f"{{{name}}}" not in self.path)
        self.query, self.body = (sent, whole) if whole or self.method != "POST" else ((), sent)
        self.checks = {
            each.name: _check_for(each, in_url=each.name in self.query or each.name not in (*sent, whole))
            for each in parameters
        }
        self.required = {each.name for each in parameters if each.default is each.empty}
        function.__dict__["operation"] = self
        OPERATIONS.append(self)
        return function

    def check(self, key: object, given: Mapping[str, object]) -> dict[str, Any]:
        """The method's arguments. A null counts as left out."""
        given, arguments = {**given, **dict.fromkeys(_CALLER, key)}, {}
        for name, check in self.checks.items():
            if (value := given.get(name)) is not None or name in _CALLER:
                arguments[name] = check(value)
            elif name in self.required:
                raise ValueError(_("The request needs “{name}”.", name=name))
        if unknown := given.keys() - self.checks.keys() - {*_CALLER}:
            raise ValueError(_("The request cannot hold {key}.", key=quote(min(unknown))))
        return arguments


#: Every operation that has been declared. The routes, and the client's list of them, are made from this.
OPERATIONS: list[Operation] = []
operation = Operation


def _check_for(parameter: inspect.Parameter, *, in_url: bool) -> Check:
    if parameter.name == "present":
        return lambda seats: seats
    if parameter.name in _CALLER:
        return read_key if parameter.annotation is str else lambda key: None if key is None else read_key(key)
    return check_for(parameter.annotation, parameter.name, in_url=in_url)


class Endpoint:
    """An operation, bound to the object that performs it."""

    def __init__(self, operation: Operation, function: Callable[..., Any], owner_of: OwnerOf) -> None:
        self.operation, self._function, self._owner_of = operation, function, owner_of
        self._names = [name for name in operation.checks if name not in _CALLER]

    def call(self, key: object, given: Mapping[str, object]) -> Any:
        arguments = self.operation.check(key, given)
        if "owner" in arguments:
            arguments["owner"] = self._owner_of(arguments["owner"])
        answer = self._function(**arguments)
        return {} if answer is None else answer

    def __call__(self, key: object, /, *ordered: object, **named: object) -> Any:
        """As Python calls it: ``service.move(key, id, "deal", version=0)``."""
        return self.call(key, dict(zip(self._names[: len(ordered)], ordered, strict=True), **named))


def endpoints(owner_of: OwnerOf, *groups: object) -> dict[str, Endpoint]:
    found: dict[str, Endpoint] = {}
    for group in groups:
        for name, member in vars(type(group)).items():
            if hasattr(member, "operation"):
                assert name not in found, f"Two operations are called {name}."
                found[name] = Endpoint(member.operation, getattr(group, name), owner_of)
    return found
