"""From a name on the command line to a bot: a built-in level, or a user's ``pkg.module:name``."""

import copy
import importlib
import inspect
import os
import re
import sys
import threading
import traceback
from collections.abc import Callable
from functools import cache, partial, reduce
from pathlib import Path
from typing import Any

from tenfold.core.errors import quote
from tenfold.core.game import LEVELS, RIVALS, View
from tenfold.core.messages import _
from tenfold.match.catalog import OwnBot, kind_called, kind_named
from tenfold.match.setup import MAX_NAME_LENGTH

Choose = Callable[[View], Any]

#: A bot that calls ``sys.exit`` has failed like any other, and must not end the match in silence.
FAILURES = (Exception, SystemExit)


def new_bot(game: str, name: str, seed: int) -> Choose:
    """A fresh bot for one game, so that no game depends on those that its process played before."""
    level, __, rival = name.partition("/")
    if level in LEVELS and rival in ("", *RIVALS):
        return kind_named(game).bot(level, seed, rival or None).choose
    maker = _maker(name)
    try:
        choose: Choose = maker(seed).choose
    except FAILURES as error:
        raise ValueError(
            _("{name} did not give a bot with choose(view): {error}", name=name, error=explain(error))
        ) from None
    return choose


def own_bot(game: str, name: str) -> OwnBot:
    """A user's bot, to play against people. One copy of it makes all the moves, one at a time."""
    game = kind_called(game).name
    choose, lock = new_bot(game, name, 0), threading.Lock()

    def guarded(view: View) -> Any:
        try:
            with lock:
                return choose(view)
        except FAILURES as error:
            raise ValueError(_("{name} raised {error}.", name=name, error=explain(error))) from None

    return OwnBot(game, re.split("[:.]", name)[-1][:MAX_NAME_LENGTH], guarded)


def explain(error: BaseException) -> str:
    """A user's exception on one line, with the place in their code."""
    said = f"{type(error).__name__}: {error}".removesuffix(": ")[:300]
    ours = str(Path(__file__).parents[1])
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if not frame.filename.startswith((ours, "<", str(Path(importlib.__file__).parent))):
            return _(
                "{error} ({file}, line {line})",
                error=said,
                file=Path(frame.filename).name,
                line=str(frame.lineno),
            )
    return said


@cache
def _maker(name: str) -> Callable[[int], Any]:
    found = _look_up(name)
    if hasattr(found, "choose") and not inspect.isclass(found):
        return partial(_copy_of, found)
    if not callable(found):
        raise ValueError(
            _("{name} is not a bot. Name a class, a factory or an object with choose(view).", name=name)
        )
    return (lambda seed: found(seed=seed)) if _takes_seed(found) else (lambda seed: found())


def _look_up(name: str) -> Any:
    module, __, attribute = name.partition(":")
    if not all(part.isidentifier() for part in (*module.split("."), *attribute.split("."))):
        raise ValueError(
            _(
                "{value} is not a bot. Name {choices} or your own pkg.module:name.",
                value=quote(name),
                choices=", ".join(LEVELS),
            )
        )
    # An installed command, unlike ``python -m``, does not look in the current folder by itself.
    if os.getcwd() not in sys.path:
        sys.path.insert(0, os.getcwd())
    try:
        return reduce(getattr, attribute.split("."), importlib.import_module(module))
    except FAILURES as error:
        raise ValueError(_("{name} can't be loaded: {error}", name=name, error=explain(error))) from None


def _takes_seed(factory: Callable[..., Any]) -> bool:
    try:
        return "seed" in inspect.signature(factory).parameters
    except ValueError:  # Compiled classes may have no signature to read.
        return False


def _copy_of(original: Any, seed: int) -> Any:
    try:
        return copy.deepcopy(original)
    except TypeError:  # It holds a file, a lock or the like, so every game has to share it.
        return original
