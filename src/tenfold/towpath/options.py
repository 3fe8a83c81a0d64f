"""The choices that make one game differ from another: house rules, and ways to choose the deal."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from operator import is_
from typing import Any, NamedTuple

from tenfold.core import checks
from tenfold.core.game import Json
from tenfold.core.messages import _, _n, joined
from tenfold.rummy.cards import Card, Cards
from tenfold.rummy.groups import ROWS, Group
from tenfold.rummy.piles import Pile
from tenfold.towpath.cards import GOODS_NAMES, full_deck, lay, read_card
from tenfold.towpath.orders import HAND_SIZE, STANDARD, Column, read_order

DEFAULTS: Json = {
    "players": 2,
    "goal": 20,
    "decks": None,
    "orders": None,
    "wharves": 3,
    "ducks": 6,
    "dusk": 12,
    "hands": None,
    "order_list": None,
    "prized": None,
    "first_claim": False,
    "wrap": False,
    "head_start": None,
    "open_hands": False,
    "position": None,
}
LIMITS = {
    "players": (2, 6),
    "goal": (1, 100),
    "wharves": (2, 5),
    "ducks": (0, 12),
    "dusk": (1, 30),
    "hands": (1, 100),
}
MAX_COLUMN = 12
OUT_MILES = 2
#: A delivery with this many cards of the prized goods earns a mile more.
PRIZED_CARDS = 3
#: A position leaves this many cards unplaced, so that the stock and the wharves never both run dry.
_SPARE_CARDS = 20


@dataclass(frozen=True, slots=True)
class Rules:
    """What every player knows before the first deal."""

    players: int
    goal: int
    wharves: int
    ducks: int
    #: The turns that each player gets in a hand.
    dusk: int
    #: The most hands that the game lasts.
    hands: int
    columns: tuple[Column, ...]
    #: The letter of the prized goods.
    prized: str | None
    #: Whether an order is closed to the others once it is delivered.
    first_claim: bool
    #: Whether runs and chains go on from 10 to 1.
    wrap: bool
    head_start: tuple[int, ...]
    open_hands: bool


class Position(NamedTuple):
    """A first hand that is set out card by card. The other cards are shuffled in under ``stock``."""

    hands: tuple[Cards, ...]
    #: Each wharf's cards, top last.
    wharves: tuple[Cards, ...]
    #: Top first.
    stock: Cards
    delivered: tuple[int | None, ...]
    piles: tuple[tuple[Pile, ...], ...]

    def cards(self) -> list[Card]:
        laid = [pile.cards for piles in self.piles for pile in piles]
        return [card for cards in (*self.hands, *self.wharves, self.stock, *laid) for card in cards]

    def as_dict(self) -> Json:
        return {
            "hands": _lists(self.hands),
            "wharves": _lists(self.wharves),
            "stock": list(self.stock),
            "delivered": [
                None if order is None else {"order": order, "piles": _lists(pile.cards for pile in piles)}
                for order, piles in zip(self.delivered, self.piles, strict=True)
            ],
        }


class Options(NamedTuple):
    rules: Rules
    decks: tuple[Cards, ...]
    orders: tuple[Column, ...]
    position: Position | None
    #: The most hands, if that was chosen. Otherwise it follows the goal.
    hands: int | None

    def as_dict(self) -> Json:
        """The players, the goal, and whatever else is not standard."""
        rules = self.rules
        told = {
            **{key: getattr(rules, key) for key in rules.__slots__},
            "hands": self.hands,
            "order_list": None if rules.columns == STANDARD else _texts(rules.columns),
            "head_start": list(rules.head_start) if any(rules.head_start) else None,
            "decks": _lists(self.decks) or None,
            "orders": _texts(self.orders) or None,
            "position": self.position.as_dict() if self.position else None,
        }
        return {
            key: told[key]
            for key, usual in DEFAULTS.items()
            if told[key] != usual or key in ("players", "goal")
        }


def _lists(rows: Iterable[Cards]) -> list[list[Card]]:
    return [list(row) for row in rows]


def _texts(columns: Iterable[Column]) -> list[list[str]]:
    return [[order.text for order in column] for column in columns]


def read_options(given: Mapping[str, Any]) -> Options:
    """``given`` has every key of DEFAULTS. A bad value raises a ValueError that names it."""
    if all(map(is_, map(given.__getitem__, DEFAULTS), DEFAULTS.values())):
        return _STANDARD
    rules = _read_rules(given)
    decks = [] if given["decks"] is None else checks.items(given["decks"], "decks", 0, LIMITS["hands"][1])
    boards = [] if given["orders"] is None else checks.items(given["orders"], "orders", 0, LIMITS["hands"][1])
    orders = tuple(
        tuple(map(read_order, checks.items(board, f"orders[{number}]", 3, 3), range(3)))
        for number, board in enumerate(boards)
    )
    position = None
    if given["position"] is not None:
        if decks or not orders:
            raise ValueError(_("A position needs its hand's orders, and cannot be used with stacked decks."))
        position = _read_position(given["position"], rules, orders[0])
    stacked = tuple(_read_deck(deck, at, rules) for at, deck in enumerate(decks, 1))
    return Options(rules, stacked, orders, position, given["hands"])


def _read_rules(given: Mapping[str, Any]) -> Rules:
    def number(key: str, what: str) -> int:
        return checks.whole_number(given[key], what, *LIMITS[key])

    players, goal = number("players", _("The number of players")), number("goal", _("The goal"))
    start = [0] * players if given["head_start"] is None else given["head_start"]
    return Rules(
        players=players,
        goal=goal,
        wharves=number("wharves", _("The number of wharves")),
        ducks=number("ducks", _("The number of Ducks")),
        dusk=number("dusk", _("The number of turns before dusk")),
        hands=goal if given["hands"] is None else number("hands", _("The number of hands")),
        columns=STANDARD if given["order_list"] is None else _read_columns(given["order_list"]),
        prized=None if given["prized"] is None else checks.one_of(given["prized"], "prized", GOODS_NAMES),
        first_claim=checks.flag(given["first_claim"], "first_claim"),
        wrap=checks.flag(given["wrap"], "wrap"),
        head_start=tuple(
            checks.whole_number(miles, _("A head start"), 0, goal - 1)
            for miles in checks.items(start, "head_start", players, players)
        ),
        open_hands=checks.flag(given["open_hands"], "open_hands"),
    )


def _read_columns(given: object) -> tuple[Column, ...]:
    columns = checks.items(given, "order_list", 3, 3)
    return tuple(
        tuple(
            read_order(text, weight) for text in checks.items(column, f"order_list[{weight}]", 1, MAX_COLUMN)
        )
        for weight, column in enumerate(columns)
    )


def _read_cards(given: object, what: str, low: int, high: int) -> Cards:
    cards = checks.items(given, what, low, high)
    try:
        return tuple(map(read_card, cards))
    except ValueError as error:
        raise ValueError(joined([checks.named(what), str(error)], ": ")) from None


def _check_copies(cards: Iterable[Card], what: str, rules: Rules) -> None:
    pack = Counter(full_deck(rules.ducks))
    for card, count in Counter(cards).items():
        if count > pack[card]:
            raise ValueError(
                _(
                    "{field} holds {count} of {card}, but the pack has {most}.",
                    field=checks.named(what),
                    count=count,
                    card=card,
                    most=pack[card],
                )
            )


def _read_deck(given: object, number: int, rules: Rules) -> Cards:
    size = len(full_deck(rules.ducks))
    what = _("Deck {number}", number=number)
    deck = _read_cards(given, what, size, size)
    _check_copies(deck, what, rules)
    return deck


def _read_position(given: object, rules: Rules, board: Column) -> Position:
    parts = checks.fields(given, "position", ("hands", "wharves", "stock", "delivered"))
    players, most = rules.players, len(full_deck(rules.ducks)) - _SPARE_CARDS
    hands = checks.items(parts.get("hands"), "position.hands", players, players)
    wharves = checks.items(parts.get("wharves"), "position.wharves", rules.wharves, rules.wharves)
    made = checks.items(parts.get("delivered", [None] * players), "position.delivered", players, players)
    deliveries = [(None, ()) if one is None else _read_delivery(one, rules, board) for one in made]
    position = Position(
        hands=tuple(_read_cards(hand, "position.hands[]", 1, HAND_SIZE) for hand in hands),
        wharves=tuple(_read_cards(wharf, "position.wharves[]", 1, most) for wharf in wharves),
        stock=_read_cards(parts.get("stock", []), "position.stock", 0, most),
        delivered=tuple(order for order, _piles in deliveries),
        piles=tuple(piles for _order, piles in deliveries),
    )
    _check_copies(position.cards(), "position", rules)
    if len(position.cards()) > most:
        raise ValueError(
            _n("A position can set out {n} card at most.", "A position can set out {n} cards at most.", most)
        )
    return position


def _read_delivery(given: object, rules: Rules, board: Column) -> tuple[int, tuple[Pile, ...]]:
    """A pile may be longer than its group, as if cards had been added."""
    parts = checks.fields(given, "position.delivered[]", ("order", "piles"))
    order = checks.whole_number(parts.get("order"), "order", 0, 2)
    groups, piles = board[order].groups, []
    laid = checks.items(parts.get("piles"), "piles", len(groups), len(groups))
    for (kind, size), listed in zip(groups, laid, strict=True):
        cards = _read_cards(listed, "piles[]", size, 10 if kind in ROWS else 20)
        try:
            piles.append(lay(Group(kind, len(cards)), cards, rules.wrap))
        except ValueError as error:
            raise ValueError(_("A pile of the position is not valid: {reason}", reason=str(error))) from None
    return order, tuple(piles)


_STANDARD = Options(_read_rules(DEFAULTS), (), (), None, None)
