"""Phases as data, and their notation: ``set 3 + run 4``."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from tenfold.core.chance import Chance
from tenfold.core.errors import quote
from tenfold.core.messages import _, _n, joined
from tenfold.phase10.cards import HAND_SIZE
from tenfold.rummy.groups import COLOR_GROUP, COLOR_RUN, PARITY, RUN, SET, Group, read_groups

MIN_GROUP_SIZE = 2
MAX_GROUPS = 4
MAX_PHASES = 20
_SMALLEST = dict.fromkeys((SET, RUN, COLOR_GROUP, COLOR_RUN, PARITY), MIN_GROUP_SIZE)


class Phase(NamedTuple):
    number: int
    groups: tuple[Group, ...]

    @property
    def size(self) -> int:
        return sum(group.size for group in self.groups)

    def notation(self) -> str:
        return " + ".join(group.text for group in self.groups)

    def describe(self) -> str:
        """``2 sets of 3``, or ``set of 3 + run of 4``."""
        return _describe(self.groups)


@lru_cache(maxsize=1024)
def _describe(groups: tuple[Group, ...]) -> str:
    # Only neighbours are counted together, so that the words keep the order in which groups are laid.
    return joined((group.describe(len(list(alike))) for group, alike in groupby(groups)), " + ")


def parse_phase(number: int, text: object, most_cards: int = HAND_SIZE + 1) -> Phase:
    """Read a phase, refusing one that no hand of ``most_cards`` could make."""
    if not isinstance(text, str):
        # Translators: “set 3 + run 4” is typed, so leave it in English.
        raise ValueError(
            _(
                "Phase {number} must be text such as “set 3 + run 4”, not {text}.",
                number=number,
                text=quote(text),
            )
        )
    try:
        phase = Phase(number, read_groups(text, _SMALLEST, MAX_GROUPS))
    except ValueError as error:
        raise ValueError(_("Phase {number}: {text}", number=number, text=str(error))) from None
    # With eight Wilds in the deck, every phase that fits in a hand can be made.
    if phase.size > most_cards:
        raise ValueError(
            _n(
                "Phase {number} can't be made: it needs {n} card, and you can lay only {most}.",
                "Phase {number} can't be made: it needs {n} cards, and you can lay only {most}.",
                phase.size,
                number=number,
                most=most_cards,
            )
        )
    return phase


STANDARD = tuple(
    parse_phase(number, text)
    for number, text in enumerate(
        (
            "set 3 + set 3",
            "set 3 + run 4",
            "set 4 + run 4",
            "run 7",
            "run 8",
            "run 9",
            "set 4 + set 4",
            "color 7",
            "set 5 + set 2",
            "set 5 + set 3",
        ),
        1,
    )
)

#: The sizes at which each kind is fair in a made-up phase, and roughly how hard each of its cards is to find.
_FAIR = {
    SET: (range(2, 6), 1.3),
    RUN: (range(3, 10), 1.0),
    COLOR_GROUP: (range(3, 8), 1.1),
    COLOR_RUN: (range(3, 6), 1.7),
    PARITY: (range(4, 10), 0.85),
}


def random_phases(seed: str, count: int) -> list[str]:
    """Different phases about as hard as the standard ones, the easier first."""
    chance = Chance(seed, "phases")
    effort: dict[str, float] = {}
    while len(effort) < count:
        kinds = chance.shuffled([*_FAIR, SET, RUN])[: 1 + chance.below(3)]
        groups = [Group(kind, chance.shuffled(_FAIR[kind][0])[0]) for kind in kinds]
        phase = Phase(0, tuple(sorted(groups, key=lambda group: (-group.size, group.kind))))
        hardness = sum(_FAIR[kind][1] * size for kind, size in groups)
        if phase.size <= 9 and 6.7 <= hardness <= 10.5:
            effort[phase.notation()] = hardness
    return sorted(effort, key=effort.__getitem__)
