"""A game's options, checked: the phases in play and the house rules."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from tenfold.core import checks
from tenfold.core.game import Json
from tenfold.core.messages import _
from tenfold.phase10.cards import DECK, HAND_SIZE
from tenfold.phase10.phases import MAX_PHASES, STANDARD, Phase, parse_phase
from tenfold.rummy.cards import Card

MAX_PLAYERS = 6
MAX_HANDS = 50
MAX_DECKS = 1_000
_MAX_SCORE = 1_000_000

#: The standard rules. A record names only the options that differ, so these can never change.
DEFAULTS: Mapping[str, Any] = {
    "players": 2,
    "phases": 10,
    "start": None,
    "decks": None,
    "skips": "once",
    "must_discard": False,
    "even_only": False,
    "hands": None,
    "any_order": False,
    "phase_list": None,
    "position": None,
}


@dataclass(frozen=True, slots=True)
class Rules:
    """The choices that everyone at the table knows."""

    players: int
    #: The phases in play by their number, in order.
    phases: Mapping[int, Phase]
    #: "once" a hand, "again" once the lost turn has passed, or always on the "next" player.
    skips: str
    must_discard: bool
    #: A fixed number of hands, in which everyone advances and the lowest score wins.
    hands: int | None
    any_order: bool

    def layable(self, todo: tuple[int, ...]) -> list[Phase]:
        """The phases that a player with these still to do may lay."""
        if todo and not self.any_order:
            return [self.phases[todo[0]]]
        return [self.phases[number] for number in todo]


class Position(NamedTuple):
    """How the seats stand before the first deal."""

    #: The phases still to make, in order.
    todo: tuple[tuple[int, ...], ...]
    scores: tuple[int, ...]
    wins: tuple[int, ...]

    def as_dict(self) -> Json:
        return {"todo": list(map(list, self.todo)), "scores": list(self.scores), "wins": list(self.wins)}


@dataclass(frozen=True, slots=True)
class Options:
    rules: Rules
    start: tuple[int, ...]
    decks: tuple[tuple[Card, ...], ...]
    even_only: bool
    last: int
    custom: tuple[str, ...]
    position: Position | None

    def as_dict(self) -> Json:
        rules = self.rules
        chosen = {
            "start": list(self.start) if set(self.start) != {min(rules.phases)} else None,
            "decks": [list(deck) for deck in self.decks] or None,
            "skips": rules.skips,
            "must_discard": rules.must_discard,
            "even_only": self.even_only,
            "hands": rules.hands,
            "any_order": rules.any_order,
            "phase_list": list(self.custom) or None,
            "position": self.position.as_dict() if self.position else None,
        }
        unusual = {key: value for key, value in chosen.items() if value != DEFAULTS[key]}
        return {"players": rules.players, "phases": self.last, **unusual}


def read_options(values: Mapping[str, Any]) -> Options:
    """``values`` has every key of DEFAULTS. A bad one raises a ValueError that names it."""
    players = checks.whole_number(values["players"], _("The number of players"), 2, MAX_PLAYERS)
    last = checks.whole_number(values["phases"], _("The number of phases"), 1, len(STANDARD))
    must_discard = checks.flag(values["must_discard"], "must_discard")
    even_only = checks.flag(values["even_only"], "even_only")
    custom = _own_phases(values["phase_list"], must_discard)
    if custom and last != len(STANDARD):
        raise ValueError(_("A list of your own phases is played whole, so leave out the number of phases."))
    phases = {p.number: p for p in custom or STANDARD[:last] if p.number % 2 == 0 or not even_only}
    if not phases:
        raise ValueError(_("Even phases only needs two phases at least."))
    hands = values["hands"]
    rules = Rules(
        players=players,
        phases=phases,
        skips=checks.one_of(values["skips"], _("The rule for Skips"), ("once", "again", "next")),
        must_discard=must_discard,
        hands=None if hands is None else checks.whole_number(hands, _("The number of hands"), 1, MAX_HANDS),
        any_order=checks.flag(values["any_order"], "any_order"),
    )
    notations = tuple(phase.notation() for phase in custom)
    if values["position"] is not None and values["start"] is not None:
        # Translators: "start" is the name of an option, so leave it in English.
        raise ValueError(_("A position says which phases each seat has left, so leave out start."))
    position = None if values["position"] is None else _position(values["position"], rules)
    start, decks = _start(values["start"], rules), _decks(values["decks"])
    return Options(rules, start, decks, even_only, last, notations, position)


def _own_phases(texts: object, must_discard: bool) -> tuple[Phase, ...]:
    if texts is None:
        return ()
    most_cards = HAND_SIZE if must_discard else HAND_SIZE + 1
    listed = checks.items(texts, "phase_list", 1, MAX_PHASES)
    return tuple(parse_phase(number, text, most_cards) for number, text in enumerate(listed, 1))


def _start(numbers: object, rules: Rules) -> tuple[int, ...]:
    if numbers is None:
        return (min(rules.phases),) * rules.players
    listed = checks.items(numbers, "start", rules.players, rules.players)
    return tuple(_phase_number(number, _("A first phase"), rules) for number in listed)


def _phase_number(given: object, what: str, rules: Rules) -> int:
    number = checks.whole_number(given, what, 1, max(rules.phases))
    if number not in rules.phases:
        raise ValueError(_("Nobody can start on phase {number}: it is not in this game.", number=number))
    return number


def _position(given: object, rules: Rules) -> Position:
    parts = checks.fields(given, "position", Position._fields)
    todo, scores, wins = (
        checks.items(parts.get(key), f"position.{key}", rules.players, rules.players)
        for key in Position._fields
    )
    lists = [checks.items(numbers, "position.todo[]", 1, len(rules.phases)) for numbers in todo]
    return Position(
        tuple(
            tuple(sorted({_phase_number(number, "position.todo[][]", rules) for number in own}))
            for own in lists
        ),
        tuple(checks.whole_number(score, "position.scores[]", 0, _MAX_SCORE) for score in scores),
        tuple(checks.whole_number(count, "position.wins[]", 0, _MAX_SCORE) for count in wins),
    )


def _decks(decks: object) -> tuple[tuple[Card, ...], ...]:
    stacked = []
    for number, deck in enumerate(checks.items(() if decks is None else decks, "decks", 0, MAX_DECKS), 1):
        listed = checks.items(deck, _("Deck {number}", number=number), len(DECK), len(DECK))
        cards = tuple(card.strip().upper() if isinstance(card, str) else "" for card in listed)
        if missing := Counter(DECK) - Counter(cards):
            raise ValueError(
                _(
                    "Stacked deck {number} is not the 108 cards: it lacks {card}.",
                    number=number,
                    card=next(iter(missing)),
                )
            )
        stacked.append(cards)
    return tuple(stacked)
