"""One move, chosen through numbered actions from a view alone."""

from itertools import chain, islice
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tenfold.core.errors import IllegalMove, quote
from tenfold.env.actions import action_name, action_numbers
from tenfold.env.features import features
from tenfold.phase10 import View
from tenfold.phase10.cards import Card
from tenfold.phase10.layings import layings
from tenfold.phase10.moves import lay_text

Observation = dict[str, NDArray[Any]]


class Decision:
    """What the environment shows an agent, and the move that its actions make.

    Most moves are one action. A laying is ``lay N``, then a ``pick`` wherever its next card is a choice.
    """

    def __init__(self, view: View) -> None:
        self.view = view
        self._numbers = action_numbers(view.rules)
        moves = view.legal_moves() if view.to_move == view.seat else []
        #: What each legal action stands for: a listed move or, in mid-laying, a card.
        self._choices = {self._numbers[action_name(view, move)]: move for move in moves}
        #: In mid-laying: the phase, its layings that are still possible, and the cards that they start with.
        self._phase: int | None = None
        self._layings: list[tuple[Card, ...]] = []
        self._picked: tuple[Card, ...] = ()

    @property
    def action_names(self) -> list[str]:
        """The name of every action, legal now or not, by its number."""
        return list(self._numbers)

    def observation(self) -> Observation:
        mask = np.zeros(len(self._numbers), np.int8)
        mask[list(self._choices)] = 1
        return {"observation": features(self.view, self._phase, self._picked), "action_mask": mask}

    def act(self, action: Any) -> str | None:
        """The move that this action completes, or None if it needs more. A masked one raises IllegalMove."""
        if isinstance(action, np.ndarray) and action.size == 1:
            action = action.item()
        if not isinstance(action, Integral) or int(action) not in self._choices:
            legal = ", ".join(map(str, sorted(self._choices))) or "none"
            raise IllegalMove(f"{quote(action)} is not a legal action now. The mask allows: {legal}.")
        choice = self._choices[int(action)]
        if self._phase is not None:
            self._layings = [cards for cards in self._layings if cards[len(self._picked)] == choice]
        elif choice.startswith("lay"):
            self._phase = int(self.action_names[action].removeprefix("lay "))
            found = layings(self.view.hand, self.view.rules.phases[self._phase])
            self._layings = [tuple(chain(*laying)) for laying in found]
        else:
            return choice
        return self._narrow(self._phase)

    def _narrow(self, phase: int) -> str | None:
        first, last = min(self._layings), max(self._layings)
        if first == last:
            cards = iter(first)
            groups = [list(islice(cards, group.size)) for group in self.view.rules.phases[phase].groups]
            return lay_text(groups, phase if self.view.rules.any_order else None)
        # What the first and the last in order share, all share.
        agreed = next(place for place, card in enumerate(first) if card != last[place])
        self._picked = first[:agreed]
        self._choices = {self._numbers[f"pick {cards[agreed]}"]: cards[agreed] for cards in self._layings}
        return None
