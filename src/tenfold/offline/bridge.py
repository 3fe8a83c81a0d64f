"""The service as the web worker calls it: JSON in, JSON out."""

import importlib
import json
import pkgutil
import random
from typing import Any

from tenfold.core.game import Json
from tenfold.core.messages import _, as_data
from tenfold.match.catalog import KINDS
from tenfold.match.setup import HUMAN
from tenfold.offline.saves import KEY, Saves, Unread
from tenfold.service import Service, status_of

_NEEDS_SERVER = _("Playing on several devices needs a Tenfold server. Here, everyone shares this device.")


def import_games() -> None:
    """Import now what the games would import on use, so that the worker's memory snapshot holds it."""
    for name in (f"tenfold.{game}" for game in KINDS):
        for module in pkgutil.walk_packages(importlib.import_module(name).__path__, f"{name}."):
            importlib.import_module(module.name)


class Bridge:
    def __init__(self) -> None:
        # Seeds come from `secrets`, which keeps no state. This generator does, and a snapshot repeats it.
        random.seed()
        self.forget()

    def forget(self) -> None:
        """Drop the matches in memory, which are ahead of the saves after writes that were not committed."""
        self._saves = Saves()
        self._service = Service(self._saves)

    def attempt(self, request: str, data: Any = None) -> str:
        """Try ``{operation, args, known}``, where ``known`` pairs queries with what they found.

        ``data`` is the bytes of a file. The outcome is one of ``{read}``, a query to add before trying again;
        ``{lacks}``, a library to load first; ``{error, status}``; and ``{answer, writes, expected}``, which
        holds once it is committed.
        If the request has ``translate``, the messages in an answer or an error are data, to be worded.
        """
        asked, saves = json.loads(request), self._saves
        operation, args = asked["operation"], asked["args"]
        if data is not None:
            args["data"] = bytes(data)
        saves.begin(asked["known"])
        send = as_data if asked.get("translate") else lambda english: english
        try:
            answer = send(self._run(operation, args))
            return json.dumps({"answer": answer, "writes": saves.writes, "expected": saves.expected})
        except Unread as unread:
            outcome: Json = {"read": unread.query}
        except ModuleNotFoundError as missing:
            outcome = {"lacks": missing.name}
        except ValueError as error:
            outcome = {"error": send(str(error)), "status": status_of(error)}
        if saves.writes:
            self.forget()
        return json.dumps(outcome)

    def _run(self, operation: str, args: Json) -> Any:
        endpoint = self._service.operations.get(operation)
        if not (endpoint and endpoint.operation.offline) or _invites_guests(args.get("setup")):
            raise ValueError(_NEEDS_SERVER)
        self._saves.read_ahead(str(args.get("id")))
        return endpoint.call(KEY, args)


def _invites_guests(setup: object) -> bool:
    seats = setup.get("seats") if isinstance(setup, dict) else None
    return isinstance(seats, list) and seats.count(HUMAN) > 1
