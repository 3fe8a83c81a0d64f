"""One move, chosen through numbered actions from a view alone."""

from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from itertools import accumulate, chain
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tenfold.core.errors import IllegalMove, quote
from tenfold.match.catalog import KINDS

Observation = dict[str, NDArray[Any]]
#: An observation's values from 0 to 1, in named parts.
Parts = Mapping[str, Sequence[float]]


class Decision:
    """What the environment shows an agent, and the move that its actions make.

    ``Decision(view)`` gives the ``DECISION`` of the module here that is named after the view's game.
    """

    #: Every action's number by its name. A policy is trained on these, so they never change.
    _numbers: Mapping[str, int]
    #: What each legal action stands for.
    _choices: dict[int, str]

    def __new__(cls, view: Any = None) -> "Decision":
        if cls is not Decision:
            return super().__new__(cls)
        game = type(view).__module__.removeprefix("tenfold.").partition(".")[0]
        if game not in KINDS:
            raise ValueError(f"A decision needs what game.view(seat) returns, not {quote(view)}.")
        chosen: type[Decision] = import_module(f"tenfold.env.{game}").DECISION
        return super().__new__(chosen)

    @property
    def action_names(self) -> list[str]:
        """The name of every action, legal now or not, by its number."""
        return list(self._numbers)

    @property
    def observation_parts(self) -> dict[str, slice]:
        """Where each named part lies in the observation."""
        parts = self._parts()
        ends = accumulate(map(len, parts.values()))
        return {name: slice(end - len(parts[name]), end) for name, end in zip(parts, ends, strict=True)}

    def observation(self) -> Observation:
        mask = np.zeros(len(self._numbers), np.int8)
        mask[list(self._choices)] = 1
        return {"observation": np.fromiter(chain(*self._parts().values()), np.float32), "action_mask": mask}

    def act(self, action: Any) -> str | None:
        """The move that this action completes, or None if it needs more. A masked one raises IllegalMove."""
        if isinstance(action, np.ndarray) and action.size == 1:
            action = action.item()
        if not isinstance(action, Integral) or int(action) not in self._choices:
            legal = ", ".join(map(str, sorted(self._choices))) or "none"
            raise IllegalMove(f"{quote(action)} is not a legal action now. The mask allows: {legal}.")
        return self._move(int(action))

    def _move(self, action: int) -> str | None:
        return self._choices[action]

    def _parts(self) -> Parts:
        raise NotImplementedError


def numbered(names: Iterable[str]) -> dict[str, int]:
    return {name: number for number, name in enumerate(names)}
