"""A game in words: what just happened, and what the house rules are."""

from collections.abc import Sequence

from tenfold.towpath.cards import GOODS_NAMES, card_name
from tenfold.towpath.events import Event
from tenfold.towpath.options import DEFAULTS, PRIZED_CARDS, Rules
from tenfold.towpath.orders import STANDARD, WEIGHTS
from tenfold.towpath.view import View


def count(number: int, thing: str) -> str:
    return f"{number} {thing}{'s' * (number != 1)}"


def listed(things: Sequence[str], word: str = "and") -> str:
    return f"{', '.join(things[:-1])} {word} {things[-1]}" if len(things) > 1 else "".join(things)


def in_a_sentence(name: str) -> str:
    return "you" if name == "You" else name


def whose(name: str) -> str:
    return "your" if name == "You" else f"{name}’s"


def narrate(view: View, names: Sequence[str]) -> list[str]:
    """What everyone saw the last move do. Nothing here depends on whose view it is."""
    news = view.history[view.news :]
    if news and news[0].action == "deal":
        orders = "; ".join(order.text for order in view.board)
        starter = in_a_sentence(names[news[0].seat])
        return [f"Hand {view.round} was dealt, and {starter} started.", f"The orders: {orders}."]
    lines = [_tell(event, view, names) for event in news]
    if view.result:
        lines.append("Dusk fell, and the hand ended." if view.result.reason == "dusk" else "The hand ended.")
    if view.winners:
        first, *others = (names[seat] for seat in view.winners)
        won = "shared the win" if others else "won the game"
        lines.append(
            f"{listed([first, *map(in_a_sentence, others)])} {won} with {count(max(view.miles), 'mile')}."
        )
    return lines


def _tell(event: Event, view: View, names: Sequence[str]) -> str:
    name, card = names[event.seat], card_name(event.card) if event.card else ""
    wharf, miles = f"wharf {(event.wharf or 0) + 1}", count(event.miles or 0, "mile")
    match event.action:
        case "draw":
            return f"{name} drew from the stock."
        case "take":
            return f"{name} took {card} from {wharf}."
        case "discard":
            return f"{name} discarded {card} onto {wharf}."
        case "turn_up":
            return f"{wharf.capitalize()} was refilled with {card}."
        case "deliver":
            weight = event.order or 0
            cargo = listed([f"a {pile.text}" for pile in view.piles[event.seat]])
            return f"{name} delivered the {WEIGHTS[weight]} order for {miles}: {cargo}."
        case "add":
            owner = event.owner or 0
            own = owner == event.seat and name != "You"
            pile = view.piles[owner][event.pile or 0]
            return f"{name} added {card} to {'their own' if own else whose(names[owner])} {pile.text}."
        case "out":
            return (
                f"{name} went out, moved {miles} and sounded the last call."
                if event.miles
                else f"{name} went out too."
            )
    return "The covered cards were shuffled into a new stock."


def twists(rules: Rules, names: Sequence[str] = ()) -> dict[str, str]:
    """A name and a sentence for each way in which these rules are not the standard ones, the goal apart."""
    told = {}
    if rules.hands != rules.goal:
        lasts = (
            "The game lasts 1 hand." if rules.hands == 1 else f"The game lasts {rules.hands} hands at most."
        )
        told["Short game" if rules.hands < rules.goal else "Long game"] = lasts
    if rules.wharves != DEFAULTS["wharves"]:
        more = "More" if rules.wharves > DEFAULTS["wharves"] else "Fewer"
        told[f"{more} wharves"] = f"There are {rules.wharves} wharves."
    if rules.ducks != DEFAULTS["ducks"]:
        more = "More" if rules.ducks > DEFAULTS["ducks"] else "Fewer" if rules.ducks else "No"
        told[f"{more} Ducks"] = f"The pack has {count(rules.ducks, 'Duck') if rules.ducks else 'no Ducks'}."
    if rules.dusk != DEFAULTS["dusk"]:
        early = "Early" if rules.dusk < DEFAULTS["dusk"] else "Late"
        told[f"{early} dusk"] = f"Dusk falls after {count(rules.dusk, 'turn')} each."
    if rules.prized:
        cards = f"{PRIZED_CARDS} or more cards of {GOODS_NAMES[rules.prized]}"
        told["Prized goods"] = f"A delivery with {cards} earns an extra mile."
    if rules.first_claim:
        told["First claim"] = "Only the first boat to deliver an order can claim it."
    if rules.wrap:
        told["Wrapping runs"] = "Runs and chains may wrap round from 10 to 1."
    if any(rules.head_start):
        called = names or [f"Player {seat + 1}" for seat in range(rules.players)]
        told["Head start"] = " ".join(
            f"{name} start{'s' * (name != 'You')} {count(miles, 'mile')} up the canal."
            for name, miles in zip(called, rules.head_start, strict=True)
            if miles
        )
    if rules.open_hands:
        told["Open hands"] = "Everybody’s cards lie face up."
    if rules.columns != STANDARD:
        kinds = {group.kind for column in rules.columns for order in column for group in order.groups}
        told["Special orders"] = (
            f"They ask only for {' and '.join(f'{kind}s' for kind in sorted(kinds))}."
            if len(kinds) <= 2
            else "They are drawn from this table’s own list."
        )
    return told
