"""How an operation is declared, and the one place where a request is checked.

A method marked with :func:`operation` is a route of the server, a call of the offline app, and a line of the
client's generated list. Its parameters are the request: those that the path names come from there, and the
rest from the query of a GET or else from the body. Three are special. ``key`` is the caller's key, which may
be missing only if it is ``str | None``. A server fills in ``present``, the seats that are connected, and
``accepted``, the caller's language.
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

SMALL, LARGE = 16_000, 12_000_000


@dataclass(frozen=True)
class Operation:
    name: str
    method: Method
    #: Under /api.
    path: str
    signature: inspect.Signature
    #: The keys that the body may have, or the one parameter that is the whole body.
    body: tuple[str, ...] | str
    query: tuple[str, ...]
    checks: Mapping[str, Check]
    #: The parameters with no default.
    required: frozenset[str]
    status: int
    size: int
    offline: bool
    makes_table: bool
    changes_table: bool
    slow: bool
    guessable: bool

    def check(self, key: object, given: Mapping[str, object]) -> dict[str, Any]:
        """The method's arguments. A null counts as left out."""
        given, arguments = {**given, "key": key}, {}
        for name, check in self.checks.items():
            if (value := given.get(name)) is not None or name == "key":
                arguments[name] = check(value)
            elif name in self.required:
                raise ValueError(_("The request needs “{name}”.", name=name))
        if unknown := given.keys() - self.checks.keys() - {"key"}:
            raise ValueError(_("The request cannot hold {key}.", key=quote(min(unknown))))
        return arguments


#: Every operation that has been declared. The routes, and the client's list of them, are made from this.
OPERATIONS: list[Operation] = []


def operation(
    method: Method,
    path: str,
    *,
    body: str | None = None,
    status: int = 200,
    size: int = SMALL,
    offline: bool = True,
    makes_table: bool = False,
    changes_table: bool = False,
    slow: bool = False,
    guessable: bool = False,
) -> Callable[[F], F]:
    """Declare a method as an operation.

    :param body: the parameter that is the whole body. The others then come from the query.
    :param size: the most bytes that the body may have.
    :param offline: whether it works with no server.
    :param changes_table: whether those who watch the table may have something new to see.
    :param slow: whether it may take long however small the request is.
    :param guessable: whether it takes a code that could be guessed, so that each 404 counts against a limit.
    """

    def declare(function: F) -> F:
        signature = inspect.signature(function)
        __, *parameters = signature.parameters.values()
        names = [each.name for each in parameters if each.name not in ("key", "present", "accepted", body)]
        sent = tuple(name for name in names if f"{{{name}}}" not in path)
        query = sent if body or method != "POST" else ()
        function.__dict__["operation"] = declared = Operation(
            function.__name__,
            method,
            path,
            signature,
            body or (() if query else sent),
            query,
            {
                each.name: _check_for(each, in_url=each.name in query or each.name not in (*sent, body))
                for each in parameters
            },
            frozenset(each.name for each in parameters if each.default is each.empty),
            status,
            size,
            offline,
            makes_table,
            changes_table,
            slow,
            guessable,
        )
        OPERATIONS.append(declared)
        return function

    return declare


def _check_for(parameter: inspect.Parameter, *, in_url: bool) -> Check:
    if parameter.name == "present":
        return lambda seats: seats
    if parameter.name == "key":
        return read_key if parameter.annotation is str else lambda key: None if key is None else read_key(key)
    return check_for(parameter.annotation, parameter.name, in_url=in_url)


class Endpoint:
    """An operation, bound to the object that performs it."""

    def __init__(self, operation: Operation, function: Callable[..., Any]) -> None:
        self.operation, self._function = operation, function
        self._names = [name for name in operation.checks if name != "key"]

    def call(self, key: object, given: Mapping[str, object]) -> Any:
        answer = self._function(**self.operation.check(key, given))
        return {} if answer is None else answer

    def __call__(self, key: object, /, *ordered: object, **named: object) -> Any:
        """As Python calls it: ``service.move(key, id, "deal", version=0)``."""
        return self.call(key, dict(zip(self._names[: len(ordered)], ordered, strict=True), **named))


def operations_of(group: type) -> list[Operation]:
    return [member.operation for member in vars(group).values() if hasattr(member, "operation")]


def endpoints(*groups: object) -> dict[str, Endpoint]:
    found: dict[str, Endpoint] = {}
    for group in groups:
        for declared in operations_of(type(group)):
            assert declared.name not in found, f"Two operations are called {declared.name}."
            found[declared.name] = Endpoint(declared, getattr(group, declared.name))
    return found
