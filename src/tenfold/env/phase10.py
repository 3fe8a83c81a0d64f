"""Ten Locks' actions and observations. Seats count on from the agent's own, so one policy can play any."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import chain, islice, product

from tenfold.env.decision import Decision, Parts, numbered
from tenfold.phase10 import View
from tenfold.phase10.cards import CARDS, DECK, HAND_SIZE, NUMBERED, TOP, WILD
from tenfold.phase10.hands import DISCARDS_PER_PLAYER
from tenfold.phase10.history import Event
from tenfold.phase10.layings import layings
from tenfold.phase10.moves import lay_text, parse_move
from tenfold.phase10.options import Rules
from tenfold.rummy.cards import Card
from tenfold.rummy.piles import HIGH, LOW

_COPIES = Counter(DECK)
_HIGH_SCORE = 1000


class Phase10Decision(Decision):
    """A laying is ``lay N``, then a ``pick`` wherever its next card is a choice."""

    def __init__(self, view: View) -> None:
        self.view = view
        self._numbers = _numbers(view.rules.players, tuple(view.rules.phases), _most_piles(view.rules))
        moves = view.legal_moves() if view.to_move == view.seat else []
        # In mid-laying, a choice is a card.
        self._choices = {self._numbers[_action_name(view, move)]: move for move in moves}
        #: In mid-laying: the phase, its layings that are still possible, and the cards that they start with.
        self._phase: int | None = None
        self._layings: list[tuple[Card, ...]] = []
        self._picked: tuple[Card, ...] = ()

    def _parts(self) -> Parts:
        view, rules = self.view, self.view.rules
        return {
            "hand": _shares(view.hand),
            "discard": _marks(view.discards[-1:]),
            "discards": _shares(view.discards),
            "laid": _shares(card for pile in chain(*view.piles) for card in pile.cards),
            "picked": _shares(self._picked),
            "laying": [number == self._phase for number in rules.phases],
            "turn": [
                view.stage == "draw",
                view.stock_size / len(DECK),
                view.discards_left / (DISCARDS_PER_PLAYER * rules.players),
                view.round / rules.hands if rules.hands else 0,
            ],
            **{
                f"seat +{step}": _seat(view, (view.seat + step) % rules.players)
                for step in range(rules.players)
            },
        }

    def _move(self, action: int) -> str | None:
        choice = self._choices[action]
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


def _most_piles(rules: Rules) -> int:
    return max(len(phase.groups) for phase in rules.phases.values())


@lru_cache(maxsize=64)
def _numbers(players: int, phases: tuple[int, ...], piles: int) -> Mapping[str, int]:
    names = ["draw", "take", *(f"discard {card}" for card in CARDS)]
    names += [f"skip +{step}" for step in range(1, players)]
    names += [f"lay {number}" for number in phases]
    names += [f"pick {card}" for card in (*NUMBERED, WILD)]
    for step, pile in product(range(players), range(piles)):
        names += [f"hit {card} +{step}.{pile}" for card in (*NUMBERED, WILD)]
        names += [f"hit {WILD} +{step}.{pile} {end}" for end in (LOW, HIGH)]
    return numbered(names)


def _action_name(view: View, text: str) -> str:
    """The action that makes this listed move or, for a laying, starts it."""
    move = parse_move(text)
    step = (move.seat - view.seat) % view.rules.players
    if move.verb == "lay":
        return f"lay {move.phase or view.phases[view.seat]}"
    if move.verb == "hit":
        return f"hit {move.card} +{step}.{move.pile} {move.end or ''}".rstrip()
    return f"skip +{step}" if move.verb == "skip" else move.text


def _seat(view: View, seat: int) -> list[float]:
    own = [event for event in view.history if event.seat == seat]
    values = [
        view.to_move == seat,
        view.hand_sizes[seat] / (HAND_SIZE + 1),
        min(1, view.scores[seat] / _HIGH_SCORE),
        seat in view.waiting,
        any(event.action == "skip" and event.target == seat for event in view.history),
        *(number == view.phases[seat] for number in view.rules.phases),
        *(number in view.todo[seat] for number in view.rules.phases),
        *_shares(_known_to_hold(own)),
        *_marks(event.card for event in own if event.action == "discard"),
    ]
    for pile in view.piles[seat]:
        values += [1, pile.low / TOP, pile.high / TOP, *_marks(pile.fits)]
    return values + [0] * (3 + len(CARDS)) * (_most_piles(view.rules) - len(view.piles[seat]))


def _known_to_hold(events: Iterable[Event]) -> list[Card]:
    """The cards that a seat took from the discards and has not played since."""
    held: list[Card] = []
    for event in events:
        if event.action == "take":
            held.append(event.card)
        elif event.action in ("lay", "hit", "discard"):
            for card in [event.card] if event.card else chain(*(pile.cards for pile in event.piles)):
                if card in held:
                    held.remove(card)
    return held


def _shares(cards: Iterable[Card]) -> list[float]:
    """For each different card, the share of its copies that is among these."""
    held = Counter(cards)
    return [held[card] / _COPIES[card] for card in CARDS]


def _marks(cards: Iterable[Card]) -> list[float]:
    return list(map(set(cards).__contains__, CARDS))


DECISION = Phase10Decision
