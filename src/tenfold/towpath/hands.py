"""How a hand starts and ends, and where new cards come from."""

from tenfold.core.chance import Chance
from tenfold.rummy.cards import Card, without
from tenfold.rummy.state import DEAL, DRAW, OVER
from tenfold.towpath.cards import full_deck
from tenfold.towpath.events import Result, event
from tenfold.towpath.orders import HAND_SIZE
from tenfold.towpath.state import State


def deal(state: State) -> None:
    rules, options, number = state.rules, state.options, state.round
    seats = rules.players
    if number < len(options.orders):
        state.board = options.orders[number]
    else:
        chance = Chance(state.seed, "orders", number)
        state.board = tuple([column[chance.below(len(column))] for column in rules.columns])

    chance, pack = Chance(state.seed, "deal", number), full_deck(rules.ducks)
    if (position := options.position) and not number:
        state.hands, state.wharves = list(position.hands), list(position.wharves)
        state.piles, state.delivered = position.piles, position.delivered
        state.stock = [*chance.shuffled(without(pack, position.cards())), *reversed(position.stock)]
    else:
        deck = list(options.decks[number]) if number < len(options.decks) else chance.shuffled(pack)
        dealt = HAND_SIZE * seats
        state.hands = [tuple(deck[start : start + HAND_SIZE]) for start in range(0, dealt, HAND_SIZE)]
        state.wharves = [(card,) for card in deck[dealt : dealt + rules.wharves]]
        state.piles, state.delivered = ((),) * seats, (None,) * seats
        state.stock = deck[: dealt + rules.wharves - 1 : -1]

    state.hand_sizes = list(map(len, state.hands))
    if number:
        clockwise = [(state.starter + step) % seats for step in range(1, seats + 1)]
        state.starter = min(clockwise, key=state.miles.__getitem__)
    state.turn, state.turns, state.caller, state.shuffles = state.starter, [0] * seats, None, 0
    turned_up = [event(state.turn, "turn_up", cards[-1], wharf) for wharf, cards in enumerate(state.wharves)]
    state.history = (event(state.turn, "deal"), *turned_up)
    state.round += 1
    state.stage = DRAW


def from_stock(state: State) -> Card:
    """Hands and piles never hold the whole pack, so an empty stock always finds covered cards to shuffle."""
    if not state.stock:
        covered = [card for cards in state.wharves for card in cards[:-1]]
        state.stock = Chance(state.seed, "shuffle", state.round, state.shuffles).shuffled(covered)
        state.wharves = [cards[-1:] for cards in state.wharves]
        state.shuffles += 1
        state.history += (event(state.turn, "shuffle"),)
    return state.stock.pop()


def finish(state: State, reason: str) -> None:
    before = state.results[-1].miles if state.results else state.rules.head_start
    result = Result(
        number=state.round,
        starter=state.starter,
        reason=reason,
        out=state.caller,
        orders=tuple(order.text for order in state.board),
        delivered=state.delivered,
        turns=tuple(state.turns),
        gained=tuple(now - then for now, then in zip(state.miles, before, strict=True)),
        miles=state.miles,
    )
    state.results += (result,)
    furthest = max(state.miles)
    if furthest >= state.rules.goal or state.round >= state.rules.hands:
        state.winners = tuple(seat for seat, miles in enumerate(state.miles) if miles == furthest)
    state.stage = OVER if state.winners else DEAL
