"""A game in words: what just happened, and what the house rules are."""

from collections.abc import Sequence
from functools import lru_cache

from tenfold.core.messages import Value, _, _n, is_reader, joined
from tenfold.core.names import player_names
from tenfold.rummy.groups import CHAIN, LOAD, RUN, SET
from tenfold.rummy.piles import Pile
from tenfold.towpath.cards import GOODS_NAMES, card_name
from tenfold.towpath.events import Event
from tenfold.towpath.options import DEFAULTS, PRIZED_CARDS, Rules
from tenfold.towpath.orders import STANDARD
from tenfold.towpath.view import View

_ORDERS = (
    # Translators: this and the next two are the {order} of "{name} delivered {order} for 2 miles".
    _("the light order"),
    _("the middling order"),
    _("the heavy order"),
)
_KINDS = {
    # Translators: this and the next three are the {groups} of "They ask only for {groups}."
    CHAIN: _("chains"),
    LOAD: _("loads"),
    RUN: _("runs"),
    SET: _("sets"),
}


def narrate(view: View, names: Sequence[str]) -> list[str]:
    """What everyone saw the last move do. Nothing here depends on whose view it is."""
    news = view.history[view.news :]
    if news and news[0].action == "deal":
        name, number = names[news[0].seat], view.round
        dealt = (
            _("Hand {number} was dealt, and you started.", number=number)
            if is_reader(name)
            else _("Hand {number} was dealt, and {name} started.", number=number, name=name)
        )
        orders = joined((order.wording for order in view.board), "; ")
        return [dealt, _("The orders: {orders}.", orders=orders)]
    lines = [
        _tell(event, names[event.seat], names[event.owner or 0], _piles_told(event, view)) for event in news
    ]
    if view.result:
        lines.append(
            _("Dusk fell, and the hand ended.") if view.result.reason == "dusk" else _("The hand ended.")
        )
    if view.winners:
        lines.append(_won([names[seat] for seat in view.winners], max(view.miles)))
    return lines


def _won(winners: Sequence[str], miles: int) -> str:
    names = [name for name in winners if not is_reader(name)]
    you, name = len(names) < len(winners), winners[0]
    if you and not names:
        return _n("You won the game with {n} mile.", "You won the game with {n} miles.", miles)
    if len(winners) == 1:
        return _n(
            "{name} won the game with {n} mile.", "{name} won the game with {n} miles.", miles, name=name
        )
    if you:
        return _n(
            "You shared the win with {names}, at {n} mile.",
            "You shared the win with {names}, at {n} miles.",
            miles,
            names=names,
        )
    return _n(
        "{names} shared the win with {n} mile.", "{names} shared the win with {n} miles.", miles, names=names
    )


def _piles_told(event: Event, view: View) -> tuple[Pile, ...]:
    if event.action == "add":
        return (view.piles[event.owner or 0][event.pile or 0],)
    return view.piles[event.seat] if event.action == "deliver" else ()


# Tables share their sentences. Types count, since the reader's name is spelt like one that can be typed.
@lru_cache(maxsize=4096, typed=True)
def _tell(event: Event, name: str, owner: str, piles: tuple[Pile, ...]) -> str:
    you, miles = is_reader(name), event.miles or 0
    told: dict[str, Value] = {"name": name}
    if event.card:
        told["card"] = card_name(event.card)
    if event.wharf is not None:
        told["wharf"] = event.wharf + 1
    match event.action:
        case "draw":
            return _("You drew from the stock.") if you else _("{name} drew from the stock.", name=name)
        case "take" if you:
            return _("You took {card} from wharf {wharf}.", **told)
        case "take":
            return _("{name} took {card} from wharf {wharf}.", **told)
        case "discard" if you:
            return _("You discarded {card} onto wharf {wharf}.", **told)
        case "discard":
            return _("{name} discarded {card} onto wharf {wharf}.", **told)
        case "turn_up":
            return _("Wharf {wharf} was refilled with {card}.", **told)
        case "deliver":
            told |= {"order": _ORDERS[event.order or 0], "piles": [pile.text for pile in piles]}
            if you:
                return _n(
                    "You delivered {order} for {n} mile: {piles}.",
                    "You delivered {order} for {n} miles: {piles}.",
                    miles,
                    **told,
                )
            return _n(
                "{name} delivered {order} for {n} mile: {piles}.",
                "{name} delivered {order} for {n} miles: {piles}.",
                miles,
                **told,
            )
        case "add":
            told["pile"] = piles[0].text
            if you and is_reader(owner):
                return _("You added {card} to your {pile}.", **told)
            if you:
                return _("You added {card} to {owner}’s {pile}.", owner=owner, **told)
            if is_reader(owner):
                return _("{name} added {card} to your {pile}.", **told)
            if event.owner == event.seat:
                return _("{name} added {card} to their own {pile}.", **told)
            return _("{name} added {card} to {owner}’s {pile}.", owner=owner, **told)
        case "out" if miles and you:
            return _n(
                "You went out, moved {n} mile and sounded the last call.",
                "You went out, moved {n} miles and sounded the last call.",
                miles,
            )
        case "out" if miles:
            return _n(
                "{name} went out, moved {n} mile and sounded the last call.",
                "{name} went out, moved {n} miles and sounded the last call.",
                miles,
                name=name,
            )
        case "out":
            return _("You went out too.") if you else _("{name} went out too.", name=name)
    return _("The covered cards were shuffled into a new stock.")


def twists(rules: Rules, names: Sequence[str] = ()) -> dict[str, str]:
    """A name and a sentence for each way in which these rules are not the standard ones, the goal apart."""
    told: dict[str, str] = {}
    if rules.hands != rules.goal:
        name = _("Short game") if rules.hands < rules.goal else _("Long game")
        told[name] = _n("The game lasts {n} hand.", "The game lasts {n} hands at most.", rules.hands)
    if rules.wharves != DEFAULTS["wharves"]:
        name = _("More wharves") if rules.wharves > DEFAULTS["wharves"] else _("Fewer wharves")
        told[name] = _n("There is {n} wharf.", "There are {n} wharves.", rules.wharves)
    if not rules.ducks:
        told[_("No Ducks")] = _("The pack has no Ducks.")
    elif rules.ducks != DEFAULTS["ducks"]:
        name = _("More Ducks") if rules.ducks > DEFAULTS["ducks"] else _("Fewer Ducks")
        told[name] = _n("The pack has {n} Duck.", "The pack has {n} Ducks.", rules.ducks)
    if rules.dusk != DEFAULTS["dusk"]:
        name = _("Early dusk") if rules.dusk < DEFAULTS["dusk"] else _("Late dusk")
        told[name] = _n("Dusk falls after {n} turn each.", "Dusk falls after {n} turns each.", rules.dusk)
    if rules.prized:
        told[_("Prized goods")] = _(
            "A delivery with {least} or more cards of {goods} earns an extra mile.",
            least=PRIZED_CARDS,
            goods=GOODS_NAMES[rules.prized],
        )
    if rules.first_claim:
        told[_("First claim")] = _("Only the first boat to deliver an order can claim it.")
    if rules.wrap:
        told[_("Wrapping runs")] = _("Runs and chains may wrap round from 10 to 1.")
    if any(rules.head_start):
        starts = zip(names or player_names(rules.players), rules.head_start, strict=True)
        told[_("Head start")] = joined(_head_start(name, miles) for name, miles in starts if miles)
    if rules.open_hands:
        told[_("Open hands")] = _("Everybody’s cards lie face up.")
    if rules.columns != STANDARD:
        kinds = {group.kind for column in rules.columns for order in column for group in order.groups}
        groups = [_KINDS[kind] for kind in sorted(kinds)]
        told[_("Special orders")] = (
            _("They ask only for {groups}.", groups=groups)
            if len(kinds) <= 2
            else _("They are drawn from this table’s own list.")
        )
    return told


def _head_start(name: str, miles: int) -> str:
    if is_reader(name):
        return _n("You start {n} mile up the canal.", "You start {n} miles up the canal.", miles)
    return _n(
        "{name} starts {n} mile up the canal.", "{name} starts {n} miles up the canal.", miles, name=name
    )
