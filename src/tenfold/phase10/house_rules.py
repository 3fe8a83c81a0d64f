"""A choice of rules in words, with all that a set-up screen offers."""

from collections.abc import Iterable
from typing import TypedDict

from tenfold.core.game import Json
from tenfold.core.messages import _, _n
from tenfold.phase10.cards import HAND_SIZE
from tenfold.phase10.options import DEFAULTS, MAX_HANDS, MAX_PLAYERS, Rules
from tenfold.phase10.phases import MAX_GROUPS, MAX_PHASES, MIN_GROUP_SIZE, STANDARD, Phase
from tenfold.phase10.view import describe_phase
from tenfold.rummy.aids import GroupLimits

_SKIPS: dict[str, str] = {
    "once": _("A player can be skipped once a hand."),
    "again": _("A player can be skipped again, once the lost turn has passed."),
    "next": _("A Skip always falls on the next player."),
}
_KINDS = {
    "set": _("Set: one number"),
    "run": _("Run: numbers in a row"),
    "color": _("One colour"),
    "color_run": _("One-colour run"),
    "parity": _("Even or odd"),
}


class Description(TypedDict):
    options: Json
    #: A sentence for each house rule in force.
    twists: list[str]
    phases: list[Json]
    standard: list[Json]
    defaults: Json
    #: The least and the most of each number.
    limits: dict[str, list[int]]
    #: Each rule for Skips, with its words.
    skips: dict[str, str]
    groups: GroupLimits


def describe(options: Json, rules: Rules) -> Description:
    return {
        "options": {key: value for key, value in options.items() if key != "players"},
        "twists": twists(options),
        "phases": _phases(rules.phases.values()),
        "standard": _phases(STANDARD),
        "defaults": {key: value for key, value in DEFAULTS.items() if key not in ("decks", "position")},
        "limits": {
            "players": [2, MAX_PLAYERS],
            "phases": [1, len(STANDARD)],
            "hands": [1, MAX_HANDS],
            "phase_list": [1, MAX_PHASES],
        },
        "skips": _SKIPS,
        "groups": {
            "kinds": {kind: {"label": label, "least": MIN_GROUP_SIZE} for kind, label in _KINDS.items()},
            "most": MAX_GROUPS,
            "cards": HAND_SIZE + (not rules.must_discard),
        },
    }


def twists(options: Json) -> list[str]:
    """``options`` is what a game's ``options()`` gives, which leaves out every standard choice."""
    hands = options.get("hands", 0)
    sentences = {
        "phase_list": _("The phases are this table’s own."),
        "even_only": _("Only the even phases are played."),
        "any_order": _("Phases may be made in any order."),
        "start": _("Not everyone starts on the first phase."),
        "hands": _n(
            "There is one hand, and the lowest score wins.",
            "There are {n} hands. Everyone moves on after each, and the lowest score wins.",
            hands,
        ),
        "must_discard": _("You must keep a card to discard when you go out."),
        "skips": _SKIPS[options.get("skips", "once")],
    }
    return [sentence for key, sentence in sentences.items() if key in options]


def _phases(phases: Iterable[Phase]) -> list[Json]:
    return [{**describe_phase(phase), "notation": phase.notation()} for phase in phases]
